#include "store/run.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "base/text.h"
#include "content/ticks.h"
#include "game/event.h"

static const char *const run_mode_names[RUN_MODE_COUNT] = {"forest", "daily", "map"};
const Words run_mode_words = WORDS_OF(run_mode_names);

/* FNV-1a, a word at a time. Stored keys depend on it. */
static uint64_t hashed(uint64_t hash, uint64_t word)
{
    hash = (hash ^ word) * UINT64_C(0x100000001b3);
    return hash ^ hash >> 32;
}

/* Only the name and the walls count: a later release may supply the rest differently. */
static uint64_t hash_map(uint64_t hash, const Map *map)
{
    const Grid *grid = &map->grid;

    for (const char *c = map->name; *c; c++)
        hash = hashed(hash, (unsigned char)*c);
    for (int y = 0; y < grid->height; y++) {
        const uint8_t *row = &grid->tiles[grid_index(grid, (Point){0, y})];

        for (int left = 0; left < grid->width; left += 32) {
            uint64_t walls = 1;

            for (int x = left, end = int_min(left + 32, grid->width); x < end; x++)
                walls = walls << 1 | (row[x] == TILE_WALL);
            hash = hashed(hash, walls);
        }
    }
    return hash;
}

void run_set_maps(Run *run, const Map *maps, int map_count)
{
    char more[RUN_WORD_SIZE] = "", first[MAP_NAME_SIZE];
    uint64_t hash = UINT64_C(0xcbf29ce484222325);

    for (int i = 0; i < map_count; i++)
        hash = hash_map(hash, &maps[i]);
    if (map_count > 1)
        snprintf(more, sizeof more, " and %d more", map_count - 1);
    run->mode = RUN_MAP;
    snprintf(run->map, sizeof run->map, "%s%s",
             text_clean(first, sizeof first - strlen(more), maps[0].name), more);
    snprintf(run->map_key, sizeof run->map_key, "%016" PRIx64, hash);
}

int run_reach(const Run *run)
{
    return run->mode == RUN_MAP ? run->level : run->depth;
}

const char *run_title(const Run *run, char *out, size_t size)
{
    if (run->mode == RUN_MAP)
        text_clean(out, size, *run->map ? run->map : "A map");
    else if (run->mode == RUN_DAILY)
        snprintf(out, size, "Daily %s", run->day);
    else
        snprintf(out, size, "Seed %" PRIu64, run->seed);
    return out;
}

const char *run_fate(const Run *run, char *out, size_t size)
{
    int outcome = words_find(&outcome_words, run->outcome);
    int killer = words_find(&actor_words, run->killer);

    if (outcome == OUTCOME_DEAD && *run->killer)
        snprintf(out, size, "killed by %s", killer < 0 ? run->killer : actor_specs[killer].title);
    else
        snprintf(out, size, "%s", *run->outcome ? run->outcome : "unfinished");
    return out;
}

const char *run_clock(int ticks, char *out, size_t size)
{
    int seconds = ticks / TICKS_PER_SECOND;

    snprintf(out, size, "%d:%02d", seconds / 60, seconds % 60);
    return out;
}

const char *run_date(const Run *run, char *out, size_t size)
{
    time_t when = (time_t)run->played_at;
    struct tm date;

    if (!localtime_r(&when, &date) || strftime(out, size, "%Y-%m-%d", &date) == 0)
        *out = '\0';
    return out;
}
