/* Playing a run, from its first frame to its closing screen, for as long as the player likes. */
#ifndef WOLFWOOD_SCREENS_PLAY_H
#define WOLFWOOD_SCREENS_PLAY_H

#include "bot/bot.h"
#include "map/shelf.h"
#include "screens/app.h"

/* Everything here is borrowed. */
typedef struct PlayPlan {
    bool seeded; /* else each run draws a seed of its own */
    uint64_t seed;
    bool daily;      /* the seed is today's, by UTC */
    const Map *maps; /* or NULL for the nine forests */
    int map_count;
    const ShelfItem *items; /* or NULL; one a map, for their notes */
    const BotKind *bot;     /* one that plays instead, storing nothing; or NULL */
} PlayPlan;

/* The seed of today's run, by UTC, such as 20270104. Its name goes in `day`. */
uint64_t play_daily_seed(char day[RUN_WORD_SIZE]);

/* Today's run among these, or NULL. */
const Run *play_saved_daily(const Runs *saves);

void play_new(App *app, const PlayPlan *plan);

/* Go on with a save, paused. If another copy of the game has it, a local player is asked first. */
void play_saved(App *app, const Run *run);

/* Try a map that is ready to play, storing nothing. The menu key comes straight back. */
void play_test(App *app, const Map *map);

#endif
