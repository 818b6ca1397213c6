#include "map/load.h"

#include <string.h>

#include "map/checker.h"
#include "map/reader.h"
#include "map/supply.h"

static bool holds(const Grid *grid, Tile tile)
{
    return memchr(grid->tiles, tile, grid_slots(grid)) != NULL;
}

/* Find Sam a start if he has none, and link the tunnels from it. */
static bool place_sam(Map *map, const Draft *draft, Findings *findings)
{
    if (map->sam.x < 0)
        map->sam = draft_lone_a(draft);
    if (map->sam.x < 0 && !supply_sam(map))
        return findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, "leave some open ground",
                            "there is no room for Sam");
    grid_link(&map->grid, map->grid.tunnels, map->sam);
    return true;
}

static void complete(Map *map, const Draft *draft, bool needs_wolves, Findings *findings)
{
    Field *from_sam = field_new(&map->grid);

    field_start(from_sam, map->sam, FIELD_FROM_SOURCE);
    if (!holds(&map->grid, TILE_CRYSTAL) &&
        !supply_goal(map, from_sam, holds(&map->grid, TILE_SHARD)))
        findings_add(findings, PROBLEM_UNREACHABLE, draft_place(draft, map->sam),
                     "give him open ground, a shard or a crystal",
                     "Sam has nothing to collect, and no room for a crystal");
    if (needs_wolves)
        supply_wolves(map, from_sam);
    checker_run(draft, map, from_sam, findings);
    field_free(from_sam);
}

bool load_draft(Map *map, const Draft *draft, Findings *findings)
{
    draft_to_map(draft, map, findings);

    /* Whoever placed Sam chose the wolves too, even if they chose none. */
    bool needs_wolves = map->sam.x < 0 && map->wolf_count == 0;
    if (!draft_has_walls(draft))
        draft_report_no_walls(draft, findings);
    else if (place_sam(map, draft, findings))
        complete(map, draft, needs_wolves, findings);
    findings_sort(findings);
    return findings->errors == 0;
}

/* Release all but a sound map. */
static bool conclude(Map *map, Draft *draft, Findings *findings, const char *path, Error *error)
{
    bool ok = findings_pass(findings, path, error);

    if (!ok)
        map_free(map);
    draft_free(draft);
    findings_free(findings);
    return ok;
}

bool load_map(Map *map, const char *source, const char *legend, Error *error)
{
    Findings findings = {0};
    Draft draft;

    *map = (Map){0};
    if (reader_read(&draft, source, legend, &findings))
        load_draft(map, &draft, &findings);
    return conclude(map, &draft, &findings, source, error);
}

bool load_map_text(Map *map, const char *name, const char *text, size_t length, const char *legend,
                   Error *error)
{
    Findings findings = {0};
    Draft draft;

    *map = (Map){0};
    if (reader_read_text(&draft, name, text, length, legend, &findings))
        load_draft(map, &draft, &findings);
    return conclude(map, &draft, &findings, name, error);
}

bool load_map_as_written(Map *map, const char *source, const char *legend, Error *error)
{
    Findings findings = {0}, ignored = {0};
    Draft draft;

    *map = (Map){0};
    if (reader_read(&draft, source, legend, &findings)) {
        if (!draft_has_walls(&draft))
            draft_report_no_walls(&draft, &findings);
        draft_to_map(&draft, map, &ignored);
        /* Only the tunnels need Sam, and finding him a start in a large map takes time. */
        if (map->grid.tunnels != TUNNELS_OFF)
            place_sam(map, &draft, &ignored);
    }
    findings_free(&ignored);
    return conclude(map, &draft, &findings, source, error);
}
