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

static inline int64_t clock_earlier(int64_t a_us, int64_t b_us)
{
    return a_us < b_us ? a_us : b_us;
}

static inline int64_t clock_later(int64_t a_us, int64_t b_us)
{
    return a_us > b_us ? a_us : b_us;
}

#endif
