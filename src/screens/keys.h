/* The screen that binds the player's keys. */
#ifndef WOLFWOOD_SCREENS_KEYS_H
#define WOLFWOOD_SCREENS_KEYS_H

#include "screens/dialog.h"

/* Changes app->settings.bindings, and leaves the saving to the caller. */
void keys_edit(App *app, Backdrop backdrop);

#endif
