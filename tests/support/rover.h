/*
 * A player for the tests of storage. It heads for the hint and mashes keys on the way. What it
 * does follows from the world alone, so a copy of a world gets the same commands as the original.
 */
#ifndef WOLFWOOD_TESTS_ROVER_H
#define WOLFWOOD_TESTS_ROVER_H

#include "store/journal.h"

/* Play one tick. A tireless rover is healed, and shown the way if lost, so he sees every depth. */
const Events *rover_step(World *world, bool tireless);

typedef struct RunPlan {
    const char *day; /* YYYY-MM-DD for the daily forest, else NULL */
    const Map *maps; /* as given to game_new() */
    int map_count;
} RunPlan;

/* A game, and the journal that keeps it. */
typedef struct Outing {
    World *world;
    Journal *journal;
} Outing;

/* `plan` may be NULL, for the forests. */
Outing outing_begin(Store *store, uint64_t seed, const RunPlan *plan);

/* Its journal is NULL on failure. */
Outing outing_resume(Store *store, RunId id, bool take_over, Error *error);

/* Play tirelessly for so many ticks, or to the end. */
void outing_play(Outing *outing, int ticks);

/* Have Sam killed by a grey wolf, with this score. */
void outing_die(Outing *outing, int score);

/* Close the journal and free the world. Returns the run's id, or 0 if it was not all stored. */
RunId outing_end(Outing *outing, Error *error);

/* Play a second or two, die and end. */
RunId outing_score(Store *store, uint64_t seed, const RunPlan *plan, int score);

/* A walled field at night, with trees, crystals and wolves strewn over it. */
Map rover_field(const char *name, int side, int wolves);

/* Whether two events agree in every member that their kind uses. */
bool rover_same_event(const Event *a, const Event *b);

#endif
