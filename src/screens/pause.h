/* What a player can look at or choose while a run stands still. */
#ifndef WOLFWOOD_SCREENS_PAUSE_H
#define WOLFWOOD_SCREENS_PAUSE_H

#include "screens/session.h"

typedef enum PauseChoice { PAUSE_RESUME, PAUSE_AGAIN, PAUSE_QUIT } PauseChoice;

/* It saves first, so as to say truly whether quitting is safe. A bot's run is not `stored`. */
PauseChoice pause_show_menu(Session *session, bool stored);

/* All that Sam knows of the forest. Returns the input that closed it. */
Input pause_show_map(Session *session);

#endif
