#include "game/hint.h"

#include <limits.h>

#include "base/memory.h"

static bool is_wanted(const World *world, Tile tile)
{
    return world->taken < world->needed ? stage_needs(&world->stage, tile) : tile == TILE_EXIT;
}

void hint_index(World *world)
{
    const Grid *grid = &world->stage.terrain;
    Cache *cache = &world->cache;

    cache->wanted_count = 0;
    for (int i = 0, slots = grid_slots(grid); i < slots; i++) {
        if (is_wanted(world, grid->tiles[i])) {
            cache->wanted = memory_grow(cache->wanted, &cache->wanted_capacity,
                                        cache->wanted_count + 1, sizeof *cache->wanted);
            cache->wanted[cache->wanted_count++] = i;
        }
    }
}

/* The place in the list of the first cell at or after this grid_index(). */
static int bisect(const Cache *cache, int index)
{
    int low = 0, high = cache->wanted_count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        if (cache->wanted[middle] < index)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

typedef struct Nearest {
    int index; /* its grid_index(), or -1 */
    int cells;
} Nearest;

/* Look both ways along a row from Sam's column. Of cells equally near, the first listed wins. */
static void search_row(const World *world, int y, Nearest *best)
{
    const Grid *grid = &world->stage.terrain;
    const Cache *cache = &world->cache;
    Point sam = world_sam(world)->body.cell;
    int start = grid_index(grid, (Point){0, y}), middle = bisect(cache, start + sam.x);

    for (int way = 1; way >= -1; way -= 2) {
        for (int i = middle - (way < 0); i >= 0 && i < cache->wanted_count; i += way) {
            int index = cache->wanted[i];
            Point cell = {index - start, y};
            int cells = point_distance(cell, sam);

            if (!grid_has(grid, cell) || cells > best->cells)
                break;
            if (is_wanted(world, grid->tiles[index]) &&
                (cells < best->cells || index < best->index))
                *best = (Nearest){index, cells};
        }
    }
}

/* The first row from `y` on, going up or down, that has anything in the list; or -1. */
static int next_row(const World *world, int y, int way)
{
    const Grid *grid = &world->stage.terrain;
    const Cache *cache = &world->cache;
    int at = bisect(cache, grid_index(grid, (Point){0, y + (way < 0)})) - (way < 0);

    return at >= 0 && at < cache->wanted_count ? grid_point(grid, cache->wanted[at]).y : -1;
}

/* The search spreads from Sam's row, and stops at rows farther off than the best so far. */
static Point nearest_wanted(const World *world)
{
    const Grid *grid = &world->stage.terrain;
    int sam_y = world_sam(world)->body.cell.y;
    Nearest best = {-1, INT_MAX};

    for (int way = 1; way >= -1; way -= 2)
        for (int y = next_row(world, sam_y - (way < 0), way);
             y >= 0 && abs(y - sam_y) <= best.cells; y = next_row(world, y + way, way))
            search_row(world, y, &best);
    return best.index < 0 ? POINT_NOWHERE : grid_point(grid, best.index);
}

/* It holds to its mark until another is clearly nearer, so that it does not dither between two. */
void hint_update(World *world)
{
    Point sam = world_sam(world)->body.cell, nearest = nearest_wanted(world);

    if (point_equal(nearest, POINT_NOWHERE) ||
        (is_wanted(world, world_tile(world, world->hint)) &&
         3 * point_distance(sam, nearest) >= 2 * point_distance(sam, world->hint)))
        return;
    world->hint = nearest;
    world_emit(world, (Event){.kind = EVENT_HINT, .cell = nearest});
}
