/* Time, in microseconds. */
#ifndef WOLFWOOD_TERM_CLOCK_H
#define WOLFWOOD_TERM_CLOCK_H

#include <stdint.h>

#define CLOCK_MS(count) ((int64_t)(count)*1000)
#define CLOCK_SECOND CLOCK_MS(1000)
#define CLOCK_NEVER INT64_MAX

/* Since some fixed moment. It never goes back. */
int64_t clock_now_us(void);

/* Seconds since 1970, for dates. */
int64_t clock_unix_seconds(void);

#endif
