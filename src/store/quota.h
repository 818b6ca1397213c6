/* The limits on what guests store. Both calls belong inside a transaction. */
#ifndef WOLFWOOD_STORE_QUOTA_H
#define WOLFWOOD_STORE_QUOTA_H

#include "store/store.h"

/* A polite line on which limit has been reached, or NULL if neither has. */
const char *quota_reached(Store *store);

/* Fail the transaction with that line. */
void quota_require(Store *store);

#endif
