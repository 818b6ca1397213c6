/*
 * The rules, as the rest of the program sees them: commands in, events out. There is no clock,
 * input, output or wording in here, and the same plan and commands always give the same events.
 */
#ifndef WOLFWOOD_GAME_GAME_H
#define WOLFWOOD_GAME_GAME_H

#include "game/command.h"
#include "game/event.h"

typedef struct World World;

typedef enum Phase {
    PHASE_WAITING, /* the level is frozen until Sam's first command */
    PHASE_PLAYING,
    PHASE_CHOOSING, /* between levels, until COMMAND_CHOOSE */
    PHASE_OVER,
} Phase;

/* Where a run stands. */
typedef struct Standing {
    Phase phase;
    uint64_t seed;
    int tick; /* how many have been played */
    int depth, level;
    int score;
    Outcome outcome;  /* once it is over */
    ActorKind killer; /* who bit Sam last; ACTOR_SAM if nobody has */
} Standing;

/* Start a run through copies of these maps, or with none, through the nine forests of the seed. */
World *game_new(uint64_t seed, const Map *maps, int map_count);
void game_free(World *world);

/*
 * The events that build a scene of the world as it stands, starting with EVENT_LEVEL: call it
 * after game_new() or loading a save. Like those of game_step(), they belong to the world and last
 * until the next call of either.
 */
const Events *game_describe(World *world);

/* Play one tick. Only in PHASE_PLAYING does anything happen without a command. */
const Events *game_step(World *world, const Command *commands, int command_count);

/* End the game as a timeout, unless it is over. */
const Events *game_time_out(World *world);

Standing game_standing(const World *world);

/* The world's own copies of the maps that it was started with; none in a run of forests. */
const Map *game_maps(const World *world, int *count);

#endif
