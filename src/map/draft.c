#include "map/draft.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

void draft_init(Draft *draft, int width, int height)
{
    *draft = (Draft){.width = width, .height = height};
    draft->legend = legend_over(&draft->own_legend, DIALECT_NATIVE);
    draft->cells = memory_new(width * height, sizeof *draft->cells);
    for (int i = 0; i < width * height; i++)
        draft->cells[i] = ' ';
}

void draft_copy(Draft *copy, const Draft *draft)
{
    *copy = *draft;
    copy->above = copy->below = (Buffer){0};
    buffer_add(&copy->above, draft->above.data, draft->above.length);
    buffer_add(&copy->below, draft->below.data, draft->below.length);
    copy->cells = memory_copy(draft->cells, draft->width * draft->height, sizeof *draft->cells);
    copy->row_lines = memory_copy(draft->row_lines, draft->row_line_count, sizeof(int));
}

void draft_free(Draft *draft)
{
    buffer_free(&draft->above);
    buffer_free(&draft->below);
    free(draft->cells);
    free(draft->row_lines);
    *draft = (Draft){0};
}

int draft_count_ascii(const Draft *draft, int counts[LEGEND_ASCII])
{
    int other_walls = 0;

    memset(counts, 0, LEGEND_ASCII * sizeof *counts);
    for (int i = 0; i < draft->width * draft->height; i++) {
        if (draft->cells[i] < LEGEND_ASCII)
            counts[draft->cells[i]]++;
        else
            other_walls += legend_find(&draft->own_legend, draft->cells[i]) == MEANING_WALL;
    }
    return other_walls;
}

void draft_count(const Draft *draft, int counts[MEANING_COUNT])
{
    memset(counts, 0, MEANING_COUNT * sizeof *counts);
    for (int i = 0; i < draft->width * draft->height; i++)
        counts[legend_find(&draft->legend, draft->cells[i])]++;
}

bool draft_has_walls(const Draft *draft)
{
    if (draft->dialect == DIALECT_MOVINGAI)
        return true;
    for (int i = 0; i < draft->width * draft->height; i++)
        if (legend_find(&draft->legend, draft->cells[i]) == MEANING_WALL)
            return true;
    return false;
}

void draft_report_no_walls(const Draft *draft, Findings *findings)
{
    char mend[FINDING_TEXT_SIZE];

    snprintf(mend, sizeof mend, "draw them with 'w' or '#', or add a line such as \"legend: %s\"",
             *draft->wall_legend ? draft->wall_legend : "X=wall");
    findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, mend, "the map has no walls");
}

/* The count of a character, unless the draft's own legend gives it another meaning. */
static int count_as(const Draft *draft, const int *counts, int character, Meaning meaning)
{
    Meaning own = (Meaning)draft->own_legend.ascii[character];

    return own == MEANING_NONE || own == meaning ? counts[character] : 0;
}

Dialect draft_guess_dialect(const Draft *draft)
{
    int counts[LEGEND_ASCII];

    if (draft->dialect == DIALECT_MOVINGAI)
        return DIALECT_MOVINGAI;
    int named_walls = draft_count_ascii(draft, counts);
    int hashes = count_as(draft, counts, '#', MEANING_WALL);
    int percents = count_as(draft, counts, '%', MEANING_WALL);

    for (int c = 0; c < LEGEND_ASCII; c++)
        if (draft->own_legend.ascii[c] == MEANING_WALL && c != '#' && c != '%')
            named_walls += counts[c];
    /* A legend's own wall character stands in for 'w', unless it is only a trimming. */
    if (count_as(draft, counts, 'w', MEANING_WALL) || count_as(draft, counts, 'W', MEANING_WALL) ||
        named_walls >= hashes + percents)
        return DIALECT_NATIVE;

    bool has_p =
        count_as(draft, counts, 'p', MEANING_SAM) || count_as(draft, counts, 'P', MEANING_SAM);
    return percents && has_p && !counts['@'] ? DIALECT_BERKELEY : DIALECT_MAZE;
}

Point draft_lone_a(const Draft *draft)
{
    int found = -1;

    if (legend_find(&draft->legend, 'a') != MEANING_NONE)
        return POINT_NOWHERE;
    for (int i = 0; i < draft->width * draft->height; i++) {
        if (draft->cells[i] != 'a' && draft->cells[i] != 'A')
            continue;
        if (found >= 0)
            return POINT_NOWHERE;
        found = i;
    }
    return found < 0 ? POINT_NOWHERE : (Point){found % draft->width, found / draft->width};
}

Place draft_place(const Draft *draft, Point cell)
{
    int known = int_min(cell.y, draft->row_line_count - 1);
    int line = known < 0 ? cell.y + 1 : draft->row_lines[known] + cell.y - known;

    return (Place){line,         cell.x, draft_cell(draft, (Point){0, cell.y}),
                   draft->width, cell,   draft->margin};
}

static void add_actor(const Draft *draft, Map *map, Point cell, Meaning meaning, Findings *findings)
{
    if (meaning == MEANING_SAM && map->sam.x < 0) {
        map->sam = cell;
    } else if (meaning == MEANING_SAM) {
        findings_add(findings, PROBLEM_SECOND_SAM, draft_place(draft, cell), "remove one of them",
                     "a second Sam: the first is at line %d, column %d",
                     draft_place(draft, map->sam).line, draft->margin + map->sam.x + 1);
    } else if (map->wolf_count < MAP_MAX_WOLVES) {
        map_add_wolf(map,
                     (MapWolf){cell, meaning_specs[meaning].actor, meaning == MEANING_SLEEPER});
    } else if (!findings->totals[PROBLEM_LIMIT]) {
        findings_add(findings, PROBLEM_LIMIT, draft_place(draft, cell), "remove some",
                     "too many wolves: the limit is %d", MAP_MAX_WOLVES);
    }
}

void draft_to_map(const Draft *draft, Map *map, Findings *findings)
{
    const Header *header = &draft->header;
    const char *name = header->values[HEADER_NAME];

    *map = (Map){.night = header_choice(header, HEADER_LIGHT, draft->dialect),
                 .depth = header_choice(header, HEADER_DEPTH, draft->dialect) + 1,
                 .forest = (Forest)header_choice(header, HEADER_FOREST, draft->dialect),
                 .goal = (Goal)header_choice(header, HEADER_GOAL, draft->dialect),
                 .sam = POINT_NOWHERE};
    memcpy(map->name, *name ? name : *draft->title ? draft->title : draft->stem, sizeof map->name);
    memcpy(map->author, header->values[HEADER_AUTHOR], sizeof map->author);
    grid_init(&map->grid, draft->width, draft->height, TILE_GROUND);
    map->grid.tunnels = (Tunnels)header_choice(header, HEADER_TUNNELS, draft->dialect);

    for (int y = 0; y < draft->height; y++) {
        const uint32_t *row = draft_cell(draft, (Point){0, y});
        uint8_t *tiles = &map->grid.tiles[grid_index(&map->grid, (Point){0, y})];

        for (int x = 0, width = draft->width; x < width; x++) {
            Meaning meaning = legend_find(&draft->legend, row[x]);
            tiles[x] = (uint8_t)meaning_specs[meaning].tile;
            if (meaning >= MEANING_SAM)
                add_actor(draft, map, (Point){x, y}, meaning, findings);
        }
    }
}
