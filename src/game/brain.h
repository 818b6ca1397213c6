/* The body decides nothing: it asks its brain. Sam's is the player, and a wolf's is its AI. */
#ifndef WOLFWOOD_GAME_BRAIN_H
#define WOLFWOOD_GAME_BRAIN_H

#include "game/world.h"

typedef struct Brain {
    /* Questions. DIR_NONE means "not now". */
    Dir (*victim)(World *world, Actor *self);
    Dir (*step)(World *world, Actor *self);
    int (*pace_ticks)(const World *world, const Actor *self);
    bool (*shoves)(World *world, Actor *self, Actor *in_the_way);

    /* News. */
    void (*entered)(World *world, Actor *self); /* its cell has changed */
    void (*arrived)(World *world, Actor *self); /* the picture has caught up; may be NULL */
    void (*attacks)(World *world, Actor *self); /* the wind-up is over */

    int idle_ticks; /* how soon a body with nothing to do asks again */
} Brain;

extern const Brain pilot_brain, wolf_brain;

static inline const Brain *brain_of(const Actor *actor)
{
    return actor->kind == ACTOR_SAM ? &pilot_brain : &wolf_brain;
}

#endif
