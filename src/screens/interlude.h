/* The walk between depths, on which Sam picks a charm. */
#ifndef WOLFWOOD_SCREENS_INTERLUDE_H
#define WOLFWOOD_SCREENS_INTERLUDE_H

#include "screens/session.h"

/* After SESSION_CLEARED: go on to the next level. False if the player wants the menu instead. */
bool interlude_show(Session *session);

#endif
