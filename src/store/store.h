/*
 * The database of saves, scores and replays, as one player sees it. A process has one Store.
 *
 * Nothing touches the disk until it must, and reading never makes the database: with none, every
 * list is empty. A database that is damaged or from a later release is left exactly as it is, and
 * each call says so. docs/storage.md describes the format.
 */
#ifndef WOLFWOOD_STORE_STORE_H
#define WOLFWOOD_STORE_STORE_H

#include <stdint.h>

#include "base/error.h"

typedef struct Store Store;

enum { STORE_NAME_SIZE = 64 }; /* of a guest's name, in bytes */

/* Past either, no new run is stored. Runs under way still keep their saves and scores. */
typedef struct Quota {
    int64_t guest_bytes, host_bytes; /* 0 for no limit */
} Quota;

/* For the local player. `folder` is NULL for $XDG_DATA_HOME/wolfwood. This cannot fail. */
Store *store_new(const char *folder);

/* Close every journal first. */
void store_free(Store *store);

/*
 * Act from now on for the guest with this public key: only their saves are offered, only their
 * runs can be deleted, and no message names a path. Their name comes back empty if they are new,
 * and then nothing is stored until store_name_guest() succeeds.
 */
bool store_admit_guest(Store *store, const char *key, Quota quota, char name[STORE_NAME_SIZE],
                       Error *error);

/* Give a new guest a name that nobody else has, whatever the case of its ASCII letters. */
bool store_name_guest(Store *store, const char *name, Error *error);

bool store_is_guest(const Store *store);

/* A number for the player that never changes: 0 for the local one, -1 for a guest with no name. */
int64_t store_player(const Store *store);

/* Whether the quota leaves room for another run. If not, the error says so politely. */
bool store_has_room(Store *store, Error *error);

#endif
