/* A line's speed and round trip, steadied from noisy samples, and the look that they allow. */
#ifndef WOLFWOOD_TERM_GAUGE_H
#define WOLFWOOD_TERM_GAUGE_H

#include <stdbool.h>
#include <stdint.h>

enum { GAUGE_SPEED_SAMPLES = 8, GAUGE_TRIP_SAMPLES = 6 };

/* Bytes a second that carry anything the game draws. */
enum { GAUGE_AMPLE = 20000 };

typedef struct Gauge {
    int64_t speed; /* bytes a second */
    int64_t trip_us;
    bool lean;

    int64_t speeds[GAUGE_SPEED_SAMPLES];
    int64_t trips_us[GAUGE_TRIP_SAMPLES], trip_count;
    int slow_tests, relapses;
    int64_t lean_until_us;
} Gauge;

/* Forget all earlier speeds. A zeroed Gauge needs this first. */
void gauge_set_speed(Gauge *gauge, int64_t speed);

/* A speed that the line has at least. It is a `test` if it is about all that the line has. */
void gauge_add_speed(Gauge *gauge, int64_t speed, bool test, int64_t now_us);

/* The delay of any answer. It is `bare` if nothing was sent ahead of its probe. */
void gauge_add_trip(Gauge *gauge, int64_t trip_us, bool bare);

#endif
