/* The player's keys: named in text as they are bound, and the screen that binds them. */
#ifndef WOLFWOOD_SCREENS_KEYS_H
#define WOLFWOOD_SCREENS_KEYS_H

#include "screens/dialog.h"

/*
 * Copy text with each "{action}" replaced by the action's first key, and "{run}" by the four that
 * move Sam. Returns `out`.
 */
const char *keys_expand(const App *app, const char *text, char *out, size_t size);

/* Changes app->settings.bindings, and leaves the saving to the caller. */
void keys_edit(App *app, Backdrop backdrop);

#endif
