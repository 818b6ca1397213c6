#include "term/gauge.h"

#include "base/geometry.h"
#include "term/clock.h"

#define NEW_ROUTE_US CLOCK_MS(20)
#define SHORTEST_LEAN_US CLOCK_MS(5000)

/* Bytes a second. */
enum { SLOWEST = 120, LEAN_BELOW = 4500, RICH_ABOVE = 9000 };

enum { FAST_TESTS_NEEDED = 3, MOST_DOUBLINGS = 4 };

void gauge_set_speed(Gauge *gauge, int64_t speed)
{
    gauge->speed = int64_max(speed, SLOWEST);
    for (int at = 0; at < GAUGE_SPEED_SAMPLES; at++)
        gauge->speeds[at] = at == 0 ? gauge->speed : 0;
}

/* The look changes only on the word of several tests in a row. Each relapse doubles the wait. */
static void choose_look(Gauge *gauge, int64_t now_us)
{
    int fast_tests = 0;

    for (int at = 0; at < GAUGE_SPEED_SAMPLES; at++)
        fast_tests += gauge->speeds[at] >= RICH_ABOVE;
    gauge->slow_tests = gauge->speed < LEAN_BELOW ? gauge->slow_tests + 1 : 0;

    if (!gauge->lean && gauge->slow_tests >= GAUGE_SPEED_SAMPLES) {
        gauge->lean = true;
        gauge->lean_until_us =
            now_us + (SHORTEST_LEAN_US << int_min(gauge->relapses++, MOST_DOUBLINGS));
    } else if (gauge->lean && fast_tests >= FAST_TESTS_NEEDED) {
        gauge->lean = now_us < gauge->lean_until_us;
    }
}

/* Jitter only ever lowers a sample, so the best of the last few holds. */
void gauge_add_speed(Gauge *gauge, int64_t speed, bool test, int64_t now_us)
{
    /* A few bytes' delay is mostly round trip: one lucky answer must not flood a slow line. */
    if (!test && (gauge->lean || gauge->speed < GAUGE_AMPLE || speed <= gauge->speed))
        return;
    if (gauge->lean)
        speed = int64_min(speed, int64_min(2 * gauge->speed, GAUGE_AMPLE));

    gauge->speed = int64_max(speed, SLOWEST);
    for (int at = GAUGE_SPEED_SAMPLES - 1; at > 0; at--) {
        gauge->speeds[at] = gauge->speeds[at - 1];
        gauge->speed = int64_max(gauge->speed, gauge->speeds[at]);
    }
    gauge->speeds[0] = speed;
    if (test)
        choose_look(gauge, now_us);
}

/* The round trip is the shortest ever seen, until several bare probes agree on a longer one. */
void gauge_add_trip(Gauge *gauge, int64_t trip_us, bool bare)
{
    int64_t shortest_us = CLOCK_NEVER, longest_us = 0;

    if (gauge->trip_count == 0 || trip_us < gauge->trip_us)
        gauge->trip_us = trip_us;
    if (!bare)
        return;
    gauge->trips_us[gauge->trip_count++ % GAUGE_TRIP_SAMPLES] = trip_us;
    for (int at = 0; at < GAUGE_TRIP_SAMPLES; at++) {
        shortest_us = int64_min(shortest_us, gauge->trips_us[at]);
        longest_us = int64_max(longest_us, gauge->trips_us[at]);
    }
    if (shortest_us - gauge->trip_us > NEW_ROUTE_US + 2 * (longest_us - shortest_us))
        gauge->trip_us = shortest_us;
}
