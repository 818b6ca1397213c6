/* Timing a function by the processor's clock. */
#ifndef WOLFWOOD_TESTS_STOPWATCH_H
#define WOLFWOOD_TESTS_STOPWATCH_H

#include <time.h>

/* Microseconds a call: the least of several rounds, since other work can only add to it. */
static inline double stopwatch_us(void (*work)(void *context), void *context)
{
    enum { ROUNDS = 7, ROUND_CLOCKS = CLOCKS_PER_SEC / 100 };
    double least = 0;

    for (int round = 0, calls = 1; round < ROUNDS;) {
        clock_t start = clock();
        for (int i = 0; i < calls; i++)
            work(context);
        clock_t spent = clock() - start;

        if (spent < ROUND_CLOCKS && round == 0) {
            calls *= 2;
            continue;
        }
        double each = 1e6 * (double)spent / CLOCKS_PER_SEC / calls;
        least = round++ == 0 || each < least ? each : least;
    }
    return least;
}

#endif
