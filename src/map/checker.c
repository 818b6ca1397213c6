#include "map/checker.h"

#include <stdio.h>

#include "base/text.h"
#include "map/glyph.h"

enum { CLOSE_STEPS = 2, MOST_STRANGERS = 64, LIKELY_PACK = 12 };

/* A character with no meaning. */
typedef struct Stranger {
    uint32_t lower;
    Point first;
    int count;
} Stranger;

/* List them in the order of the file, and return how many. The last also counts all that follow. */
static int find_strangers(const Draft *draft, Point start, Stranger *strangers)
{
    int count = 0;

    for (Point p = {0, 0}; p.y < draft->height; p.y++) {
        for (p.x = 0; p.x < draft->width; p.x++) {
            if (draft_meaning(draft, p) != MEANING_NONE)
                continue;
            uint32_t lower = glyph_lower(*draft_cell(draft, p));
            if (lower == 'a' && point_equal(p, start) && point_equal(p, draft_lone_a(draft)))
                continue;

            int at = 0;
            while (at < count && at < MOST_STRANGERS - 1 && strangers[at].lower != lower)
                at++;
            if (at == count)
                strangers[count++] = (Stranger){lower, p, 0};
            strangers[at].count++;
        }
    }
    return count;
}

/* Mazes from elsewhere often mark their start and end. Our own have the wolves' letters. */
static Meaning likely_meaning(const Draft *draft, Point start, const Stranger *stranger)
{
    bool may_be_a_mark = stranger->count == 1 && draft_meaning(draft, start) != MEANING_SAM;

    if (may_be_a_mark && (stranger->lower == 's' || stranger->lower == 'e'))
        return stranger->lower == 's' ? MEANING_SAM : MEANING_EXIT;
    for (Meaning wolf = MEANING_WOLF; wolf < MEANING_COUNT; wolf++)
        if (draft->dialect == DIALECT_NATIVE && stranger->count <= LIKELY_PACK &&
            stranger->lower == (uint32_t)meaning_specs[wolf].symbol)
            return wolf;
    return MEANING_GROUND;
}

static void check_characters(const Draft *draft, Point start, Findings *findings)
{
    Stranger strangers[MOST_STRANGERS];
    int count = find_strangers(draft, start, strangers);

    for (const Stranger *stranger = strangers; stranger < strangers + count; stranger++) {
        const uint32_t *character = draft_cell(draft, stranger->first);
        char name[GLYPH_NAME_SIZE], bare[8], times[32] = "", mend[FINDING_TEXT_SIZE];
        Meaning likely = likely_meaning(draft, start, stranger);

        if (stranger->count > 1)
            snprintf(times, sizeof times, ", here and %d more time%s", stranger->count - 1,
                     stranger->count > 2 ? "s" : "");
        snprintf(mend, sizeof mend, "give it a meaning above the grid, as in \"legend: %s=%s\"",
                 glyph_encode(bare, sizeof bare, character, 1), meaning_specs[likely].name);
        findings_add(findings, PROBLEM_UNKNOWN, draft_place(draft, stranger->first),
                     *character == ';' ? "remove it: a comment has a line of its own" : mend,
                     "unknown character %s is read as ground%s", glyph_name(*character, name),
                     times);
    }
}

void checker_note(const Draft *draft, Point start, char *out, size_t size)
{
    enum { MOST_NAMED = 6 };
    Stranger strangers[MOST_STRANGERS];
    int count = find_strangers(draft, start, strangers);
    Buffer line = {0};

    buffer_printf(&line, "Unknown character%s read as ground:", count > 1 ? "s" : "");
    for (int i = 0; i < int_min(count, MOST_NAMED); i++) {
        buffer_add(&line, " ", 1);
        glyph_add(&line, draft_cell(draft, strangers[i].first), 1);
    }
    buffer_add_text(&line, count > MOST_NAMED ? " and more" : "");
    text_clean(out, size, count ? line.data : "");
    buffer_free(&line);
}

static bool reaches(Field *from_sam, Point cell)
{
    return field_distance(from_sam, cell, GRID_MAX_CELLS) != FIELD_FAR;
}

static void check_goals(const Draft *draft, const Map *map, Field *from_sam, Findings *findings)
{
    const Grid *grid = &map->grid;

    for (int index = 0, slots = grid_slots(grid); index < slots; index++) {
        Tile tile = (Tile)grid->tiles[index];
        bool is_needed_shard = tile == TILE_SHARD && map->goal == GOAL_ALL;

        if ((tile != TILE_CRYSTAL && tile != TILE_EXIT && !is_needed_shard) ||
            reaches(from_sam, grid_point(grid, index)))
            continue;
        Place place = draft_place(draft, grid_point(grid, index));
        if (is_needed_shard)
            findings_add(findings, PROBLEM_LOST_SHARD, place, "open a way to it, or remove it",
                         "Sam cannot reach this shard, so it is not needed");
        else
            findings_add(findings, PROBLEM_UNREACHABLE, place, "open a way to it, or move it",
                         "Sam cannot reach this %s", tile_specs[tile].name);
    }
}

static const char *gap_mend(const Grid *grid, Dir edge)
{
    if (grid_edge_has_tunnels(grid->tunnels, edge))
        return "close it with a wall, or open the far edge to make a tunnel";
    return grid_edge_is_side(edge) ? "close it with a wall, or write \"tunnels: sides\""
                                   : "close it with a wall, or write \"tunnels: all\"";
}

/* Cells side by side are one gap. */
static void check_edge(const Draft *draft, const Map *map, Field *from_sam, Dir edge,
                       Findings *findings)
{
    static const char *const names[DIR_COUNT] = {"", "top", "right", "bottom", "left"};
    const Grid *grid = &map->grid;
    bool in_gap = false;
    Point cell;

    for (int along = 0; grid_has(grid, cell = grid_edge_cell(grid, edge, along)); along++) {
        Tile tile = grid_at(grid, cell);
        bool is_gap = !tile_blocks(tile) && tile != TILE_EXIT &&
                      !grid_exit_count(grid, cell, edge) && reaches(from_sam, cell);

        if (is_gap && !in_gap)
            findings_add(findings, PROBLEM_GAP, draft_place(draft, cell), gap_mend(grid, edge),
                         "this gap in the %s border leads nowhere", names[edge]);
        in_gap = is_gap;
    }
}

static void check_wolves(const Draft *draft, const Map *map, Field *from_sam, Findings *findings)
{
    for (int i = 0; i < map->wolf_count; i++)
        if (field_distance(from_sam, map->wolves[i].cell, CLOSE_STEPS) != FIELD_FAR)
            findings_add(findings, PROBLEM_CLOSE_WOLF, draft_place(draft, map->wolves[i].cell),
                         "move it three or more steps from Sam", "a wolf starts beside Sam");
}

/* One stray 'w' turns all the walls of a '#' maze into thickets. */
static void check_thicket_walls(const Draft *draft, Findings *findings)
{
    int counts[MEANING_COUNT];

    if (draft->dialect != DIALECT_NATIVE || draft->cells[0] != '#')
        return;
    draft_count(draft, counts);
    if (counts[MEANING_THICKET] <= 4 * counts[MEANING_WALL])
        return;
    for (int i = 0; i < draft->width * draft->height; i++)
        if (legend_find(&draft->legend, draft->cells[i]) == MEANING_WALL)
            findings_add(findings, PROBLEM_THICKET_WALLS,
                         draft_place(draft, (Point){i % draft->width, i / draft->width}),
                         "if '#' is meant for walls, write \"legend: #=wall\"",
                         "because of this wall, every '#' is a thicket, which does not block");
}

static Point find_character(const Draft *draft, uint32_t character)
{
    for (int i = 0; i < draft->width * draft->height; i++)
        if (draft->cells[i] == character)
            return (Point){i % draft->width, i / draft->width};
    return POINT_NOWHERE;
}

/* The screen shows a dire wolf as 'D', which invites "legend: D=dire". That takes 'd' as well. */
static void check_letter_case(const Draft *draft, Meaning usual, Findings *findings)
{
    char small = meaning_specs[usual].symbol, capital = (char)(small - 'a' + 'A');
    Meaning given = legend_find(&draft->own_legend, small);

    if (given == MEANING_NONE || given == usual || find_character(draft, capital).x < 0)
        return;

    Point cell = find_character(draft, small);
    if (cell.x >= 0)
        findings_add(findings, PROBLEM_CASE, draft_place(draft, cell),
                     "if they are to differ, choose another letter for the legend",
                     "'%c' and '%c' both mean %s, since letter case does not matter", small,
                     capital, meaning_specs[given].name);
}

/* Spaces before a row are ground, so an opening in the left wall lets Sam out among them. */
static bool check_indent(const Draft *draft, Field *from_sam, Findings *findings)
{
    Point cell = {0, 0};

    for (; cell.y < draft->height; cell.y++)
        if (*draft_cell(draft, cell) != ' ')
            return true;
    cell.y = 0;
    return !reaches(from_sam, cell) ||
           findings_add(findings, PROBLEM_INDENT, draft_place(draft, cell),
                        "remove the spaces that all the rows start with, or wall them off",
                        "every row is indented, and the indent is ground that Sam can walk on");
}

void checker_run(const Draft *draft, const Map *map, Field *from_sam, Findings *findings)
{
    check_characters(draft, map->sam, findings);
    check_thicket_walls(draft, findings);
    check_letter_case(draft, MEANING_WALL, findings);
    check_letter_case(draft, MEANING_WOLF, findings);
    check_goals(draft, map, from_sam, findings);
    check_wolves(draft, map, from_sam, findings);
    /* Moving AI maps are cut out of larger places, and have no border. */
    if (draft->dialect == DIALECT_MOVINGAI || !check_indent(draft, from_sam, findings))
        return;
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++)
        check_edge(draft, map, from_sam, edge, findings);
}
