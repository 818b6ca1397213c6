/* FORESTS=N in the environment checks that many forests, in place of a quick sample. */
#include <inttypes.h>
#include <string.h>

#include "base/text.h"
#include "map/field.h"
#include "map/generate.h"
#include "map/load.h"
#include "map/reader.h"
#include "map/sight.h"
#include "map/writer.h"
#include "support/grids.h"
#include "support/map_same.h"
#include "support/suite.h"

typedef struct Sample {
    uint64_t seed;
    const DepthSpec *spec;
    Map map;
    Field *field;
} Sample;

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : ck_abort_msg("seed %" PRIu64 ", depth %d: %s", sample->seed, sample->map.depth, \
                                #condition))

static bool is_open(const Grid *grid, Point cell)
{
    return !tile_blocks(grid_at(grid, cell));
}

static void check_finishable(const Sample *sample)
{
    const Grid *grid = &sample->map.grid;
    int counts[TILE_COUNT] = {0}, open = 0;

    for (FieldSense sense = FIELD_TO_SOURCE; sense <= FIELD_FROM_SOURCE; sense++) {
        field_start(sample->field, sample->map.sam, sense);
        EACH_CELL (p, grid)
            REQUIRE(is_open(grid, p) == (field_distance(sample->field, p, FIELD_FAR) != FIELD_FAR));
    }
    EACH_CELL (p, grid) {
        counts[grid_at(grid, p)]++;
        open += is_open(grid, p);
        if (grid_at(grid, p) == TILE_EXIT)
            REQUIRE(field_distance(sample->field, p, FIELD_FAR) >= grid->width / 2);
    }
    REQUIRE(counts[TILE_EXIT] == 1);
    REQUIRE(counts[TILE_CRYSTAL] == sample->spec->crystals);
    REQUIRE(counts[TILE_MUSHROOM] == sample->spec->mushrooms);
    REQUIRE(counts[TILE_THICKET] >= 5);
    REQUIRE(counts[TILE_SHARD] >= open / 4 && counts[TILE_SHARD] <= open / 3);
    REQUIRE(grid->openings[DIR_LEFT].count >= 2 && grid->openings[DIR_RIGHT].count >= 2);
}

static void check_room_to_dodge(const Sample *sample)
{
    const Grid *grid = &sample->map.grid;

    EACH_CELL (p, grid) {
        int ways = 0;
        for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
            Dir side = dir_turned(dir, 1);
            int run = 0;
            for (Point at = p; is_open(grid, at) && !is_open(grid, point_step(at, side, 1)) &&
                               !is_open(grid, point_step(at, side, -1));
                 at = point_step(at, dir, 1))
                run++;
            REQUIRE(run <= GENERATE_MAX_RUN_CELLS);
            ways += grid_exit_count(grid, p, dir) > 0;
        }
        REQUIRE(!is_open(grid, p) || ways >= 2);
    }
}

static bool is_near(const Grid *grid, Point cell, Tile tile, int cells)
{
    EACH_CELL (p, grid)
        if (grid_at(grid, p) == tile && point_distance(p, cell) <= cells)
            return true;
    return false;
}

static void check_wolves(const Sample *sample)
{
    const Map *map = &sample->map;
    int awake[ACTOR_KIND_COUNT] = {0}, asleep = 0;
    Sight sight;

    sight_cast(&sight, &map->grid, map->sam, SIGHT_MAX_RADIUS);
    field_start(sample->field, map->sam, FIELD_TO_SOURCE);
    for (const MapWolf *wolf = map->wolves; wolf < map->wolves + map->wolf_count; wolf++) {
        REQUIRE(!sight_has(&sight, wolf->cell));
        REQUIRE(field_distance(sample->field, wolf->cell, FIELD_FAR) >= GENERATE_SAFE_STEPS);
        REQUIRE(!wolf->asleep || is_near(&map->grid, wolf->cell, TILE_CRYSTAL, 2));
        REQUIRE(wolf->kind != ACTOR_STALKER || is_near(&map->grid, wolf->cell, TILE_THICKET, 1));
        awake[wolf->kind] += !wolf->asleep;
        asleep += wolf->asleep;
    }
    REQUIRE(memcmp(awake, sample->spec->pack, sizeof awake) == 0);
    REQUIRE(asleep == sample->spec->sleepers);
}

static void check_loads_back(const Sample *sample)
{
    Buffer text = {0};
    Findings findings = {0};
    Draft draft;
    Map again;

    writer_add_map(&text, &sample->map);
    REQUIRE(reader_read_text(&draft, "forest", text.data, text.length, NULL, &findings));
    REQUIRE(load_draft(&again, &draft, &findings));
    REQUIRE(findings.warnings == 0);
    REQUIRE(map_same(&sample->map, &again));
    map_free(&again);
    draft_free(&draft);
    findings_free(&findings);
    buffer_free(&text);
}

START_TEST(forests_are_fair_and_can_be_finished)
{
    const char *wanted = getenv("FORESTS");
    uint64_t count = 270;

    ck_assert(!wanted || text_to_number(wanted, UINT64_MAX, &count));
    for (uint64_t i = 0; i < count; i++) {
        int depth = (int)(i % DEPTH_COUNT) + 1;
        Sample sample = {.seed = i, .spec = depth_spec(depth)};

        generate_forest(&sample.map, sample.seed, depth);
        sample.field = field_new(&sample.map.grid);
        check_finishable(&sample);
        check_room_to_dodge(&sample);
        check_wolves(&sample);
        check_loads_back(&sample);
        field_free(sample.field);
        map_free(&sample.map);
    }
}
END_TEST

START_TEST(a_forest_depends_on_all_of_its_seed_and_on_nothing_else)
{
    for (int depth = 1; depth <= DEPTH_COUNT; depth++) {
        Map first, other, again;
        generate_forest(&first, 7, depth);
        generate_forest(&other, 7 + (UINT64_C(1) << 63), depth);
        generate_forest(&again, 7, depth);
        ck_assert(map_same(&first, &again));
        ck_assert(!map_same(&first, &other));
        map_free(&first);
        map_free(&other);
        map_free(&again);
    }
}
END_TEST

SUITE("generate", forests_are_fair_and_can_be_finished,
      a_forest_depends_on_all_of_its_seed_and_on_nothing_else)
