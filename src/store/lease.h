/*
 * The right to play a run. A lease is a random number, kept in the run's row, and a lock on the
 * byte at that offset of an empty file. The kernel drops the lock however its holder ends, and
 * says who holds it. Changing the number in the row shuts out a holder that hangs.
 */
#ifndef WOLFWOOD_STORE_LEASE_H
#define WOLFWOOD_STORE_LEASE_H

#include "store/store.h"

/* Inside a transaction: a new lease, which is never 0, and whether another process holds one. */
int64_t lease_take(Store *store);
bool lease_is_held(Store *store, int64_t lease);

/* Outside a transaction. Dropping 0 does nothing. */
void lease_drop(Store *store, int64_t lease);

/* Ask the holder to save and go, and wait a little while for it. Call lease_is_held() first. */
void lease_evict(Store *store, int64_t lease);

#endif
