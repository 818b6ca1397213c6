/* The settings screen. Each change shows at once, and is saved at once. */
#ifndef WOLFWOOD_SCREENS_OPTIONS_H
#define WOLFWOOD_SCREENS_OPTIONS_H

#include "screens/dialog.h"

void options_show(App *app, Backdrop backdrop);

#endif
