/* A guest's way in: their name if they are new, and then what they came for. */
#ifndef WOLFWOOD_SCREENS_WELCOME_H
#define WOLFWOOD_SCREENS_WELCOME_H

#include "screens/app.h"

typedef struct Arrival {
    char *name;      /* of STORE_NAME_SIZE bytes; if it is empty, it is filled in */
    Error trouble;   /* why nothing of theirs can be kept, or "" */
    const Run *hung; /* a run of theirs that another connection has open, or NULL */
    bool daily;      /* they asked for today's forest, not the title */
} Arrival;

/* Returns `path`. It is empty for a guest with no name, whose settings last only for the visit. */
const char *welcome_settings_path(const Store *store, char path[FILE_PATH_SIZE]);

/* Returns when the guest leaves. */
void welcome_guest(App *app, Arrival *arrival);

#endif
