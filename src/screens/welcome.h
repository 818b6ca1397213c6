/* A new guest's first screen, where they pick their name. */
#ifndef WOLFWOOD_SCREENS_WELCOME_H
#define WOLFWOOD_SCREENS_WELCOME_H

#include "screens/app.h"

/* Ask until the store takes a name. False if the guest would rather leave. */
bool welcome_ask_name(App *app, char name[STORE_NAME_SIZE]);

#endif
