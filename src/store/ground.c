#include "store/ground.h"

#include "store/bounds.h"

static const Member cell_members[] = {{"cell", .size = sizeof(Point), MEMBER_CELL}};
static const Shape cell_shape = SHAPE_OF(Point, cell_members);

static const Member grid_members[] = {
    {"width", IN(Grid, width), MEMBER_NUMBER, 1, GRID_MAX_SIDE},
    {"height", IN(Grid, height), MEMBER_NUMBER, 1, GRID_MAX_SIDE},
    {"tunnels", IN(Grid, tunnels), MEMBER_WORD, .words = &tunnels_words},
};
static const Shape grid_shape = SHAPE_OF(Grid, grid_members);

static const Member stage_members[] = {
    {"name", IN(Stage, name), MEMBER_TEXT},
    {"forest", IN(Stage, forest), MEMBER_WORD, .words = &forest_words},
    {"depth", IN(Stage, depth), MEMBER_NUMBER, 1, DEPTH_COUNT},
    {"level", IN(Stage, number), MEMBER_NUMBER, 1, BOUNDS_MAX_LEVELS},
    {"level_count", IN(Stage, count), MEMBER_NUMBER, 1, BOUNDS_MAX_LEVELS},
    {"night", IN(Stage, night), MEMBER_FLAG},
    {"goal", IN(Stage, goal), MEMBER_WORD, .words = &goal_words},
};
static const Shape stage_shape = SHAPE_OF(Stage, stage_members);

static const Member map_members[] = {
    {"name", IN(Map, name), MEMBER_TEXT},
    {"author", IN(Map, author), MEMBER_TEXT},
    {"night", IN(Map, night), MEMBER_FLAG},
    {"depth", IN(Map, depth), MEMBER_NUMBER, 1, DEPTH_COUNT},
    {"forest", IN(Map, forest), MEMBER_WORD, .words = &forest_words},
    {"goal", IN(Map, goal), MEMBER_WORD, .words = &goal_words},
    {"sam", IN(Map, sam), MEMBER_CELL},
};
static const Shape map_shape = SHAPE_OF(Map, map_members);

static const Member wolf_members[] = {
    {"cell", IN(MapWolf, cell), MEMBER_CELL},
    {"kind", IN(MapWolf, kind), MEMBER_WORD, .words = &actor_words},
    {"asleep", IN(MapWolf, asleep), MEMBER_FLAG},
};
static const Shape wolf_shape = SHAPE_OF(MapWolf, wolf_members);

static const char *const edge_fields[DIR_COUNT] = {
    [DIR_UP] = "top_openings",
    [DIR_RIGHT] = "right_openings",
    [DIR_DOWN] = "bottom_openings",
    [DIR_LEFT] = "left_openings",
};

static void put_tiles(Buffer *out, const char *name, const Grid *grid)
{
    int field = wire_begin_field(out, name);

    wire_put_names(out, &tile_words);
    for (int y = 0; y < grid->height; y++)
        wire_put_runs(out, &grid->tiles[grid_index(grid, (Point){0, y})], grid->width);
    wire_end_field(out, field);
}

static bool get_tiles(Reading *reading, Wire record, const char *name, Grid *grid)
{
    Wire field = wire_field(record, name);
    uint8_t meanings[UINT8_MAX + 1], highest = 0;
    Names names;

    wire_get_names(&field, &tile_words, &names);
    for (int i = 0; i < COUNT_OF(meanings); i++)
        meanings[i] = i < names.count ? (uint8_t)names.values[i] : UINT8_MAX;
    for (int y = 0, width = grid->width; y < grid->height && !field.bad; y++) {
        uint8_t *row = &grid->tiles[grid_index(grid, (Point){0, y})];

        wire_get_runs(&field, row, width);
        for (int x = 0; x < width; x++) {
            row[x] = meanings[row[x]];
            highest = row[x] > highest ? row[x] : highest;
        }
    }
    return shape_check(reading, !field.bad && highest < TILE_COUNT, name);
}

static void put_grid(Buffer *out, const Grid *grid)
{
    shape_put(out, &grid_shape, grid);
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++)
        shape_put_array(out, edge_fields[edge], &cell_shape, grid->openings[edge].cells,
                        grid->openings[edge].count);
    put_tiles(out, "terrain", grid);
}

static bool lie_along(const Grid *grid, Dir edge)
{
    const Openings *openings = &grid->openings[edge];

    for (int i = 0; i < openings->count; i++)
        if (grid_has(grid, point_step(openings->cells[i], edge, 1)))
            return false;
    return true;
}

static bool get_grid(Reading *reading, Wire record, Grid *grid)
{
    Grid size;

    if (!shape_get(reading, record, &grid_shape, &size) ||
        !shape_check(reading, size.width * size.height <= GRID_MAX_CELLS, "height"))
        return false;
    grid_init(grid, size.width, size.height, TILE_UNKNOWN);
    grid->tunnels = size.tunnels;
    reading->grid = grid;
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++) {
        Openings *openings = &grid->openings[edge];

        openings->cells = shape_get_array(reading, record, edge_fields[edge], &cell_shape,
                                          GRID_MAX_SIDE, &openings->count);
        shape_check(reading, lie_along(grid, edge), edge_fields[edge]);
    }
    return get_tiles(reading, record, "terrain", grid);
}

void ground_put_stage(Buffer *out, const Stage *stage)
{
    shape_put(out, &stage_shape, stage);
    put_grid(out, &stage->terrain);
    put_tiles(out, "memory", &stage->memory);
}

bool ground_get_stage(Reading *reading, Wire record, Stage *stage)
{
    *stage = (Stage){0};
    if (!shape_get(reading, record, &stage_shape, stage) ||
        !shape_check(reading, stage->number <= stage->count, "level") ||
        !get_grid(reading, record, &stage->terrain))
        return false;
    grid_init_unknown(&stage->memory, &stage->terrain);
    return get_tiles(reading, record, "memory", &stage->memory);
}

void ground_put_map(Buffer *out, const Map *map)
{
    shape_put(out, &map_shape, map);
    put_grid(out, &map->grid);
    shape_put_array(out, "wolves", &wolf_shape, map->wolves, map->wolf_count);
}

bool ground_get_map(Reading *reading, Wire record, Map *map)
{
    *map = (Map){0};
    if (!get_grid(reading, record, &map->grid) || !shape_get(reading, record, &map_shape, map))
        return false;
    map->wolves =
        shape_get_array(reading, record, "wolves", &wolf_shape, MAP_MAX_WOLVES, &map->wolf_count);
    map->wolf_capacity = map->wolf_count;
    for (int i = 0; i < map->wolf_count; i++)
        shape_check(reading, map->wolves[i].kind != ACTOR_SAM, "wolves");
    return !reading->fault;
}
