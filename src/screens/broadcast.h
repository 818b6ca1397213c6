/* Puts each run that this process plays on a live feed. */
#ifndef WOLFWOOD_SCREENS_BROADCAST_H
#define WOLFWOOD_SCREENS_BROADCAST_H

#include "screens/app.h"
#include "store/feed.h"

typedef struct Broadcast {
    char player[STORE_NAME_SIZE]; /* if it is empty when a run begins, the account's name */
    Feed *feed;
    RunHook hook;
} Broadcast;

/* Returns the hook for an AppPlan. The Broadcast must last as long as the App. */
const RunHook *broadcast_init(Broadcast *broadcast);

#endif
