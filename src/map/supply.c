#include "map/supply.h"

#include <limits.h>

#include "base/memory.h"
#include "base/rng.h"

enum {
    /* A huge map is played in the part round the start, so that no level takes all evening. */
    ARENA_CELLS = 2400,
    ARENA_STEPS = 160,

    CELLS_PER_CRYSTAL = 45,
    MOST_CRYSTALS = 8,
    CELLS_PER_WOLF = 100,
    LOOPS_PER_WOLF = 4,
    MOST_WOLVES = 6,
    WOLF_LEAST_STEPS = 4,
    WOLF_FAIR_STEPS = 12,
    TRIES = 16, /* each thing goes to the loneliest of this many cells */
};

/* Notes on a copy of the tiles. A visited cell is VISITED, which blocks. */
enum { VISITED = TILE_UNKNOWN, NEAR_WOLF = TILE_WALL, ON_WOLF = TILE_ICE };

/* An open area, as a stretch of the flood's queue. */
typedef struct Area {
    int first, size;
    int goals; /* crystals and exits */
} Area;

static Area flood(const Grid *grid, uint8_t *notes, int *queue, int first, int seed)
{
    const int offsets[] = {-grid->stride, -1, 1, grid->stride};
    int end = first, goals = 0;

    queue[end++] = seed;
    notes[seed] = VISITED;
    for (int next = first; next < end; next++) {
        int index = queue[next];
        goals += grid->tiles[index] == TILE_CRYSTAL || grid->tiles[index] == TILE_EXIT;
        for (int i = 0; i < COUNT_OF(offsets); i++) {
            if (tile_blocks(notes[index + offsets[i]]))
                continue;
            notes[index + offsets[i]] = VISITED;
            queue[end++] = index + offsets[i];
        }
    }
    return (Area){first, end - first, goals};
}

/* Whether it is an empty strip down the whole left side, as the spaces before every row make. */
static bool is_indent(const Grid *grid, const int *queue, Area area)
{
    for (int i = area.first; i < area.first + area.size; i++)
        if (grid_point(grid, queue[i]).x >= area.size / grid->height)
            return false;
    return area.goals == 0;
}

/* An area with a goal beats a larger one without, which may be only the margin round a maze. */
static Area best_area(const Grid *grid, uint8_t *notes, int *queue)
{
    Area best = {0}, indent = {0};

    for (int index = 0, used = 0, slots = grid_slots(grid); index < slots; index++) {
        if (tile_blocks(notes[index]))
            continue;
        Area area = flood(grid, notes, queue, used, index);
        used += area.size;
        bool has_room = area.size > area.goals;
        if (is_indent(grid, queue, area))
            indent = area;
        else if (has_room && (!area.goals == !best.goals ? area.size > best.size : area.goals))
            best = area;
    }
    return best.size ? best : indent;
}

static void note_wolves(const Map *map, uint8_t *notes)
{
    enum { NEAR = 5 };

    for (int i = 0; i < map->wolf_count; i++) {
        Point wolf = map->wolves[i].cell;
        for (Point p = {0, wolf.y - NEAR}; p.y <= wolf.y + NEAR; p.y++)
            for (p.x = wolf.x - NEAR; p.x <= wolf.x + NEAR; p.x++)
                if (grid_has(&map->grid, p))
                    notes[grid_index(&map->grid, p)] = NEAR_WOLF;
    }
    for (int i = 0; i < map->wolf_count; i++)
        notes[grid_index(&map->grid, map->wolves[i].cell)] = ON_WOLF;
}

static int ways_out(const Grid *grid, Point cell)
{
    int ways = 0;

    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++)
        ways += !tile_blocks(grid_at(grid, point_step(cell, dir, 1)));
    return ways;
}

/* How poor a start this is, as so many cells from the middle. INT_MAX if it cannot be one. */
static int start_cost(const Grid *grid, Point cell, int note)
{
    Tile tile = grid_at(grid, cell);

    if (note == ON_WOLF || tile == TILE_CRYSTAL || tile == TILE_EXIT)
        return INT_MAX / 2;
    return (note == NEAR_WOLF) * 2 * GRID_MAX_SIDE + (tile != TILE_GROUND) * 8 +
           (ways_out(grid, cell) < 3) * 6;
}

bool supply_sam(Map *map)
{
    Grid *grid = &map->grid;
    uint8_t *notes = memory_copy(grid->tiles, grid_slots(grid), 1);
    int *queue = memory_new(grid->width * grid->height, sizeof *queue);
    Area area = best_area(grid, notes, queue);
    Point middle = {grid->width / 2, grid->height / 2};
    int least = INT_MAX / 2;

    note_wolves(map, notes);
    for (int i = area.first; i < area.first + area.size; i++) {
        Point cell = grid_point(grid, queue[i]);
        int cost = point_distance(cell, middle);
        if (cost < least && (cost += start_cost(grid, cell, notes[queue[i]])) < least) {
            least = cost;
            map->sam = cell;
        }
    }
    free(queue);
    free(notes);
    if (map->sam.x < 0)
        return false;
    grid_set(grid, map->sam, TILE_GROUND);
    return true;
}

/* The cells that things may be put on, nearest first. */
typedef struct Arena {
    Point cells[ARENA_CELLS];
    int count;
    int loops; /* how many ways round there are */
    Point taken[1 + MOST_CRYSTALS + MOST_WOLVES];
    int taken_count;
    Rng rng;
} Arena;

static bool has_wolf(const Map *map, Point cell)
{
    for (int i = 0; i < map->wolf_count; i++)
        if (point_equal(map->wolves[i].cell, cell))
            return true;
    return false;
}

static void survey(Arena *arena, const Map *map, Field *from_sam, int least_steps, int stream)
{
    const Grid *grid = &map->grid;
    Point cell;

    *arena = (Arena){.taken = {map->sam}, .taken_count = 1, .rng = rng_new(0, RNG_SUPPLY, stream)};
    for (int n = 1; n < ARENA_CELLS && field_nth(from_sam, n, &cell); n++) {
        int steps = field_distance(from_sam, cell, ARENA_STEPS);
        Tile tile = grid_at(grid, cell);

        if (steps == FIELD_FAR)
            break;
        /* Each way to a cell beyond its first closes a loop. */
        for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++)
            arena->loops += field_distance(from_sam, point_step(cell, dir, 1), steps) < steps;
        arena->loops = int_max(0, arena->loops - 1);
        if (steps >= least_steps && (tile == TILE_GROUND || tile == TILE_SHARD))
            arena->cells[arena->count++] = cell;
    }
}

static int loneliness(const Arena *arena, Point cell)
{
    int nearest = INT_MAX;

    for (int i = 0; i < arena->taken_count; i++)
        nearest = int_min(nearest, point_distance(cell, arena->taken[i]));
    return nearest;
}

/* The first thing goes farthest from Sam; the rest spread out by Mitchell's best candidate. */
static Point take(Arena *arena)
{
    int best = arena->count - 1;

    for (int try = 0; try < TRIES && arena->taken_count > 1; try++) {
        int other = rng_below(&arena->rng, arena->count);
        if (loneliness(arena, arena->cells[other]) > loneliness(arena, arena->cells[best]) || !try)
            best = other;
    }
    Point cell = arena->cells[best];
    arena->cells[best] = arena->cells[--arena->count];
    return arena->taken[arena->taken_count++] = cell;
}

static bool reaches_a_shard(const Map *map, Field *from_sam)
{
    Point cell;

    for (int n = 0; field_nth(from_sam, n, &cell); n++)
        if (grid_at(&map->grid, cell) == TILE_SHARD)
            return true;
    return false;
}

bool supply_goal(Map *map, Field *from_sam, bool has_shards)
{
    Arena arena;
    int placed = 0;

    if (has_shards && reaches_a_shard(map, from_sam)) {
        map->goal = GOAL_ALL;
        return true;
    }
    survey(&arena, map, from_sam, 1, 0);
    int wanted = int_min(1 + arena.count / CELLS_PER_CRYSTAL, MOST_CRYSTALS);
    while (placed < wanted && arena.count > 0) {
        Point cell = take(&arena);
        bool is_last_chance = !placed && !arena.count;

        if (has_wolf(map, cell) && !is_last_chance) {
            arena.taken_count--;
            continue;
        }
        grid_set(&map->grid, cell, TILE_CRYSTAL);
        placed++;
    }
    return placed > 0;
}

void supply_wolves(Map *map, Field *from_sam)
{
    Arena arena;

    survey(&arena, map, from_sam, WOLF_FAIR_STEPS, 1);
    if (arena.count == 0)
        survey(&arena, map, from_sam, WOLF_LEAST_STEPS, 1);

    /* Without loops there is no dodging a wolf, only fighting it. */
    int wanted = 1 + int_min(arena.count / CELLS_PER_WOLF, arena.loops / LOOPS_PER_WOLF);
    while (map->wolf_count < int_min(wanted, MOST_WOLVES) && arena.count > 0)
        map_add_wolf(map, (MapWolf){take(&arena), ACTOR_GREY, false});
}
