#include "game/roam.h"

#include "game/chase.h"
#include "game/move.h"
#include "game/senses.h"

enum { FLEE_STEPS = 24 };

/* How much a wolf likes a step into a cell: more is better, and 0 is not at all. */
typedef int Liking(World *world, const Actor *wolf, Dir dir, Point to);

/* Of a tunnel's exits, the first stands for all. */
static Dir best_step(World *world, const Actor *wolf, Liking *liking, int *most)
{
    Dir best = DIR_NONE;

    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        if (!move_is_open(world, wolf->body.cell, dir))
            continue;

        Point to = grid_exit(&world->stage.terrain, wolf->body.cell, dir, 0);
        int liked = liking(world, wolf, dir, to);
        if (liked > *most) {
            *most = liked;
            best = dir;
        }
    }
    return best;
}

static int like_scent(World *world, const Actor *wolf, Dir dir, Point to)
{
    (void)dir;
    return senses_scent(world, wolf, to);
}

Dir roam_track(World *world, Actor *wolf)
{
    Mind *mind = &wolf->mind;

    mind->scent_at = int_max(mind->scent_at, senses_scent(world, wolf, wolf->body.cell));
    int freshest = mind->scent_at;
    return best_step(world, wolf, like_scent, &freshest);
}

/* Stalkers seek thickets out, and the rest go round them. Chance settles ties. */
static int like_novelty(World *world, const Actor *wolf, Dir dir, Point to)
{
    const Actor *other = world_occupant(world, to);
    int liking = 100 + rng_below(&world->rng, 10);

    if (world_tile(world, to) == TILE_THICKET)
        liking += actor_has(wolf, TRAIT_AMBUSHES) ? 10 : -10;
    if (dir == wolf->body.facing)
        liking += 2;
    if (dir == dir_opposite(wolf->body.facing))
        liking -= 30;
    if (other && other->kind != ACTOR_SAM)
        liking -= 60;
    return liking;
}

Dir roam_wander(World *world, const Actor *wolf)
{
    int most = 0;

    return best_step(world, wolf, like_novelty, &most);
}

static int like_distance(World *world, const Actor *wolf, Dir dir, Point to)
{
    if (world_occupant(world, to))
        return 0;

    int steps = int_min(field_distance(chase_field(world), to, FLEE_STEPS), FLEE_STEPS);
    return 2 * steps + (dir != dir_opposite(wolf->body.facing));
}

Dir roam_flee(World *world, const Actor *wolf)
{
    int most = 0;

    return best_step(world, wolf, like_distance, &most);
}
