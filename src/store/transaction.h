/*
 * All work on the database is done between these two calls, which make it one transaction and keep
 * other threads out. The first opens the file, and makes, migrates or checks it as need be. After a
 * failure the statements in between do nothing and find no rows, so only the end needs checking.
 */
#ifndef WOLFWOOD_STORE_TRANSACTION_H
#define WOLFWOOD_STORE_TRANSACTION_H

#include "store/database.h"

typedef enum Access {
    ACCESS_READ,
    ACCESS_LEASE, /* a write of one number, for which the player waits */
    ACCESS_WRITE,
} Access;

void transaction_begin(Store *store, Access access);
bool transaction_end(Store *store, Error *error);

#endif
