#include "game/travel.h"

#include <limits.h>

#include "base/memory.h"
#include "game/move.h"

/* Of the cells that a search from Sam reaches, the nearest to the target as the crow flies. */
static Point nearest_reached(Field *ways, Point target, bool target_blocks)
{
    Point best = POINT_NOWHERE, cell;
    int best_square = INT_MAX;

    for (int n = 0; best_square > target_blocks && field_nth(ways, n, &cell); n++) {
        int dx = cell.x - target.x, dy = cell.y - target.y;
        if (dx * dx + dy * dy < best_square) {
            best_square = dx * dx + dy * dy;
            best = cell;
        }
    }
    return best;
}

static bool borders_the_dark(const Grid *memory, Point cell)
{
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        Point next = point_step(cell, dir, 1);
        if (grid_has(memory, next) && grid_at(memory, next) == TILE_UNKNOWN)
            return true;
    }
    return false;
}

/* The way from a cell into a tunnel with an exit that Sam has not seen, or DIR_NONE. */
static Dir dark_tunnel(const Stage *stage, Point cell)
{
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        if (grid_has(&stage->terrain, point_step(cell, dir, 1)))
            continue;
        for (int i = 0, exits = grid_exit_count(&stage->terrain, cell, dir); i < exits; i++)
            if (grid_at(&stage->memory, grid_exit(&stage->terrain, cell, dir, i)) == TILE_UNKNOWN)
                return dir;
    }
    return DIR_NONE;
}

static Point nearest_dark_tunnel(World *world)
{
    Point cell;

    for (int n = 0; field_nth(world->cache.known_ways, n, &cell); n++)
        if (dark_tunnel(&world->stage, cell) != DIR_NONE)
            return cell;
    return POINT_NOWHERE;
}

/* The likeliest place to find a way on, if any. A step in the dark is taken to cost two. */
static Point best_edge_of_the_dark(World *world)
{
    Field *ways = world->cache.known_ways;
    Point best = POINT_NOWHERE, cell;
    int least = INT_MAX;

    for (int n = 1; field_nth(ways, n, &cell); n++) {
        if (!borders_the_dark(&world->stage.memory, cell))
            continue;

        int cost =
            field_distance(ways, cell, FIELD_FAR) + 2 * point_distance(cell, world->travel.target);
        if (cost < least) {
            least = cost;
            best = cell;
        }
    }
    return least < INT_MAX ? best : nearest_dark_tunnel(world);
}

/* Whether Sam knows a way to a cell. If so, the field of known ways now leads there. */
static bool find_way_to(World *world, Point goal)
{
    Field *ways = world->cache.known_ways;

    if (tile_blocks(grid_at(&world->stage.memory, goal)))
        return false;
    field_start(ways, goal, FIELD_TO_SOURCE);
    return field_distance(ways, world_sam(world)->body.cell, FIELD_FAR) != FIELD_FAR;
}

/* The steps stop at a tunnel with several exits: there is no knowing where Sam comes out. */
static void lay_steps(World *world, bool exploring)
{
    Travel *travel = &world->travel;
    const Grid *terrain = &world->stage.terrain;
    Field *ways = world->cache.known_ways;
    Point cell = world_sam(world)->body.cell;
    Dir dir = world_sam(world)->body.facing;
    int steps = field_distance(ways, cell, FIELD_FAR), planned = 0;

    if (steps == FIELD_FAR)
        steps = 0;
    travel->dirs = memory_grow(travel->dirs, &travel->capacity, steps + 1, 1);
    if (exploring && steps == 0)
        travel->dirs[planned++] = (uint8_t)dark_tunnel(&world->stage, cell);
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
    travel->exploring = exploring;
    world_emit(world, (Event){.kind = EVENT_ROUTE});
    travel_describe(world);
}

/* To the target if Sam knows a way, else to where he may find one, else as near as he can get. */
static void plan(World *world)
{
    Field *ways = world->cache.known_ways;

    if (find_way_to(world, world->travel.target)) {
        lay_steps(world, false);
        return;
    }
    field_start(ways, world_sam(world)->body.cell, FIELD_FROM_SOURCE);

    Point edge = best_edge_of_the_dark(world);
    bool exploring = !point_equal(edge, POINT_NOWHERE);
    field_start(ways, exploring ? edge : nearest_reached(ways, world->travel.target, false),
                FIELD_TO_SOURCE);
    lay_steps(world, exploring);
}

/*
 * The real terrain settles where he is going, though never by which way. Otherwise a click on a
 * tree that no lantern can show would send him through the whole forest.
 */
static Point nearest_reachable(World *world, Point target)
{
    Chart *spare = &world->cache.charts[CHART_SPARE];

    spare->valid = false;
    field_start(spare->field, world_sam(world)->body.cell, FIELD_FROM_SOURCE);
    return nearest_reached(spare->field, target, tile_blocks(world_tile(world, target)));
}

void travel_start(World *world, Point target)
{
    const Grid *grid = &world->stage.terrain;
    Travel *travel = &world->travel;

    travel->target =
        (Point){int_clamp(target.x, 0, grid->width - 1), int_clamp(target.y, 0, grid->height - 1)};
    if (find_way_to(world, travel->target)) {
        lay_steps(world, false);
        return;
    }
    travel->target = nearest_reachable(world, travel->target);
    plan(world);
    if (!travel->active)
        world_notice(world, NOTICE_NO_WAY, 0);
}

void travel_cancel(World *world)
{
    if (world->travel.active)
        world_emit(world, (Event){.kind = EVENT_ROUTE});
    world->travel.active = false;
    world->travel.count = 0;
}

/* In the dark, each step may show a better way. */
Dir travel_next(World *world)
{
    Travel *travel = &world->travel;
    Point cell = world_sam(world)->body.cell;

    if (travel->active && (travel->exploring || travel->count == 0 ||
                           !move_is_open(world, cell, travel->dirs[travel->count - 1])))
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
