#include "game/travel.h"

#include <limits.h>

#include "base/memory.h"
#include "game/move.h"

/* Of the cells that Sam knows a way to, the nearest to the target as the crow flies. */
static Point nearest_known(World *world)
{
    Point target = world->travel.target, best = world_sam(world)->body.cell, cell;
    int best_square = INT_MAX, least_square = tile_blocks(grid_at(&world->stage.memory, target));

    field_start(world->cache.known_ways, best, FIELD_FROM_SOURCE);
    for (int n = 0; best_square > least_square && field_nth(world->cache.known_ways, n, &cell);
         n++) {
        int dx = cell.x - target.x, dy = cell.y - target.y;
        if (dx * dx + dy * dy < best_square) {
            best_square = dx * dx + dy * dy;
            best = cell;
        }
    }
    return best;
}

/* The plan stops at a tunnel with several exits: there is no knowing where Sam comes out. */
static void plan(World *world)
{
    Travel *travel = &world->travel;
    const Grid *terrain = &world->stage.terrain;
    Field *ways = world->cache.known_ways;
    const Body *body = &world_sam(world)->body;
    Point goal = nearest_known(world), cell = body->cell;
    Dir dir = body->facing;

    field_start(ways, goal, FIELD_TO_SOURCE);
    int steps = field_distance(ways, cell, FIELD_FAR), planned = 0;
    if (steps == FIELD_FAR)
        steps = 0;
    travel->dirs = memory_grow(travel->dirs, &travel->capacity, steps + 1, 1);
    for (bool certain = true; certain && planned < steps; planned++) {
        dir = field_downhill(ways, cell, dir, FIELD_FAR);
        travel->dirs[planned] = (uint8_t)dir;
        Point next = field_best_exit(ways, cell, dir, FIELD_FAR);
        certain = grid_exit_count(terrain, cell, dir) == 1 &&
                  point_equal(grid_exit(terrain, cell, dir, 0), next);
        cell = next;
    }
    for (int i = 0, j = planned - 1; i < j; i++, j--) {
        uint8_t first = travel->dirs[i];
        travel->dirs[i] = travel->dirs[j];
        travel->dirs[j] = first;
    }
    travel->count = planned;
    travel->active = planned > 0;
    world_emit(world, (Event){.kind = EVENT_ROUTE});
    travel_describe(world);
}

void travel_start(World *world, Point target)
{
    const Grid *grid = &world->stage.terrain;

    world->travel.target =
        (Point){int_clamp(target.x, 0, grid->width - 1), int_clamp(target.y, 0, grid->height - 1)};
    plan(world);
}

void travel_cancel(World *world)
{
    if (world->travel.active)
        world_emit(world, (Event){.kind = EVENT_ROUTE});
    world->travel.active = false;
    world->travel.count = 0;
}

/* Where a plan runs out short of the target, the lantern may have shown a way on. */
Dir travel_next(World *world)
{
    Travel *travel = &world->travel;
    Point cell = world_sam(world)->body.cell;

    if (travel->active &&
        (travel->count == 0 || !move_is_open(world, cell, travel->dirs[travel->count - 1])))
        plan(world);
    return travel->active ? travel->dirs[travel->count - 1] : DIR_NONE;
}

void travel_advance(World *world)
{
    if (world->travel.count > 0)
        world->travel.count--;
}

void travel_describe(World *world)
{
    const Travel *travel = &world->travel;
    Point cell = world_sam(world)->body.cell;
    Event leg = {.kind = EVENT_ROUTE};

    for (int i = travel->count - 1; i >= 0; i--) {
        Dir dir = travel->dirs[i];
        if (grid_exit_count(&world->stage.terrain, cell, dir) != 1)
            break;
        if (leg.amount > 0 && (dir != leg.dir || move_is_tunnel(world, cell, dir))) {
            world_emit(world, leg);
            leg.amount = 0;
        }
        cell = grid_exit(&world->stage.terrain, cell, dir, 0);
        if (leg.amount++ == 0) {
            leg.cell = cell;
            leg.dir = dir;
        }
    }
    if (leg.amount > 0)
        world_emit(world, leg);
}
