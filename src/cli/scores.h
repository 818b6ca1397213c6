/* The score tables as text, for `wolfwood scores` and for guests. */
#ifndef WOLFWOOD_CLI_SCORES_H
#define WOLFWOOD_CLI_SCORES_H

#include "store/store.h"

/* Print the best by run, day and map on standard output, and return the exit status. */
int scores_print(Store *store);

#endif
