/* How hard a map is, by how the careful bot fares on it. A zeroed Trial has played no game. */
#ifndef WOLFWOOD_BOT_TRIAL_H
#define WOLFWOOD_BOT_TRIAL_H

#include "game/event.h"

enum { TRIAL_GAMES = 20 };

typedef struct Trial {
    int games, won, stalled;
    int bites;         /* in all games */
    int winning_ticks; /* in all those won */
} Trial;

/* Play one more game, on the next seed from 1. One that gets nowhere, or lasts an hour, stalls. */
Outcome trial_play(Trial *trial, const Map *map);

/* "easy", "fair", "hard", "cruel" or "unbeaten". */
const char *trial_rating(const Trial *trial);

#endif
