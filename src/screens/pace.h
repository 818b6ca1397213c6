/* When each tick of a game is due. It is given the time, and never reads a clock itself. */
#ifndef WOLFWOOD_SCREENS_PACE_H
#define WOLFWOOD_SCREENS_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* A zeroed Pace is stopped. */
typedef struct Pace {
    bool running;
    int64_t tick_us;
    int64_t next_us; /* when the next tick is due */
    int64_t wake_us; /* when the caller meant to be back */
} Pace;

/* Go on from now, unless it is running already. Time that passed while it was stopped is lost. */
void pace_start(Pace *pace, int64_t now_us, int ticks_per_second);
void pace_stop(Pace *pace);

/* Whether a tick is due, which the caller then plays. Time lost in a stall is dropped. */
bool pace_take(Pace *pace, int64_t now_us);

/* Take the next tick early, for a key. Only one can be owed, so keys never speed the game. */
bool pace_borrow(Pace *pace, int64_t now_us);

/* The time at which this many more ticks are due; or with 0, at which one can be borrowed. */
int64_t pace_plan(Pace *pace, int ticks);

#endif
