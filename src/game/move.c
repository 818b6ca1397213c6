#include "game/move.h"

#include "game/body.h"
#include "game/brain.h"

enum { SHOVED_TICKS = 18 };

bool move_is_open(const World *world, Point cell, Dir dir)
{
    return dir != DIR_NONE && grid_exit_count(&world->stage.terrain, cell, dir) > 0;
}

bool move_is_tunnel(const World *world, Point cell, Dir dir)
{
    return !grid_has(&world->stage.terrain, point_step(cell, dir, 1));
}

int move_free_cells(const World *world, Point from, Dir dir, int limit)
{
    int cells = 0;

    while (cells < limit && world_is_free(world, point_step(from, dir, cells + 1)))
        cells++;
    return cells;
}

int move_walked_ticks(const World *world, const Actor *actor)
{
    return actor->body.step_ticks - (actor->body.due - world->clock);
}

void move_report(World *world, const Actor *actor)
{
    world_emit(world, (Event){.kind = EVENT_STEP,
                              .actor = world_number(world, actor),
                              .cell = actor->body.cell,
                              .dir = actor->body.facing,
                              .amount = actor->body.due - world->clock,
                              .total = actor->body.step_ticks});
}

/* Water at either end slows a step, so that it takes as long in both directions. */
int move_step_ticks(const World *world, const Actor *actor, Point from, Dir dir, Point to)
{
    int ticks = brain_of(actor)->pace_ticks(world, actor);
    bool is_sam = actor->kind == ACTOR_SAM;
    bool wades = world_tile(world, from) == TILE_WATER || world_tile(world, to) == TILE_WATER;

    if (wades && !(is_sam && world->hero.charms[CHARM_OTTER_SKIN]))
        ticks = move_wading_ticks(ticks);
    if (!is_sam && move_is_tunnel(world, from, dir))
        ticks *= 2;
    return int_min(ticks, WORLD_MAX_STEP_TICKS);
}

static void take_step(World *world, Actor *actor, Point from, Dir dir, Point to, int walked_ticks)
{
    Body *body = &actor->body;

    body->from = from;
    body->facing = dir;
    body->step_ticks = move_step_ticks(world, actor, from, dir, to);
    world_place(world, actor, to);
    body_enter(world, actor, BODY_MOVING, int_max(1, body->step_ticks - walked_ticks));
    move_report(world, actor);
    brain_of(actor)->entered(world, actor);
}

static Point draw_exit(World *world, Point from, Dir dir)
{
    int count = grid_exit_count(&world->stage.terrain, from, dir);

    return grid_exit(&world->stage.terrain, from, dir,
                     count > 1 ? rng_below(&world->rng, count) : 0);
}

bool move_start(World *world, Actor *actor, Dir dir)
{
    Point from = actor->body.cell;

    if (!move_is_open(world, from, dir))
        return false;

    Point to = draw_exit(world, from, dir);
    Actor *other = world_occupant(world, to);
    if (other && (other == actor || !brain_of(actor)->shoves(world, actor, other)))
        return false;

    take_step(world, actor, from, dir, to, 0);
    if (other) {
        move_leap(world, other, from, LEAP_SHOVED);
        body_startle(world, other);
        if (other->body.state == BODY_STAY)
            other->body.due = int_max(other->body.due, world->clock + SHOVED_TICKS);
    }
    return true;
}

bool move_reverse(World *world, Actor *actor)
{
    const Body *body = &actor->body;

    if (!world_is_free(world, body->from))
        return false;
    take_step(world, actor, body->cell, dir_opposite(body->facing), body->from,
              body->due - world->clock);
    return true;
}

bool move_redirect(World *world, Actor *actor, Dir dir)
{
    Point from = actor->body.from;

    if (!world_is_free(world, from) || !move_is_open(world, from, dir))
        return false;

    Point to = draw_exit(world, from, dir);
    if (!world_is_free(world, to))
        return false;
    take_step(world, actor, from, dir, to, move_walked_ticks(world, actor));
    return true;
}

void move_leap(World *world, Actor *actor, Point cell, Leap how)
{
    world_place(world, actor, cell);
    actor->body.from = cell;
    world_emit(world, (Event){.kind = EVENT_LEAP,
                              .actor = world_number(world, actor),
                              .cell = cell,
                              .dir = actor->body.facing,
                              .what = how});
    if (actor->body.state == BODY_MOVING)
        body_enter(world, actor, BODY_STAY, 0);
    brain_of(actor)->entered(world, actor);
}
