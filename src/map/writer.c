#include "map/writer.h"

#include <stdio.h>
#include <string.h>

#include "map/amend.h"
#include "map/glyph.h"
#include "map/movingai.h"
#include "map/prose.h"

static int row_length(const Draft *draft, int y)
{
    int length = draft->width;

    while (length > 0 && *draft_cell(draft, (Point){length - 1, y}) == ' ')
        length--;
    return length;
}

static void show_ground(Draft *draft, Point cell)
{
    uint32_t symbol = legend_symbol(&draft->legend, MEANING_GROUND);

    *draft_cell(draft, cell) = symbol ? symbol : amend_new_symbol(draft, MEANING_GROUND);
}

/* Empty lines and trailing spaces mean nothing to a reader, and Moving AI rows must be full. */
static void keep_size(Draft *draft)
{
    int widest = 0;

    for (int y = 0; y < draft->height; y++) {
        for (int x = 0; draft->dialect == DIALECT_MOVINGAI && x < draft->width; x++)
            if (*draft_cell(draft, (Point){x, y}) == ' ')
                show_ground(draft, (Point){x, y});
        if (row_length(draft, y) == 0)
            show_ground(draft, (Point){0, y});
        widest = int_max(widest, row_length(draft, y));
    }
    if (widest < draft->width)
        show_ground(draft, (Point){draft->width - 1, 0});
}

static void set_choice(Draft *draft, HeaderKey key, int choice, Dialect dialect)
{
    Error error;

    if (choice != header_choice(&draft->header, key, dialect))
        amend_header(draft, key, words_name(header_specs[key].choices, choice), &error);
}

/* Without its last 'w' or its 'P', a grid reads as another dialect. Spell out what would change. */
static void keep_meanings(Draft *draft)
{
    Dialect guess = draft_guess_dialect(draft);
    char entry[32];
    Error error;

    /* Until it has seen a '%', a reader takes Berkeley's letters for those of a title. */
    if (guess == DIALECT_BERKELEY && draft->dialect == guess && draft->cells[0] != '%')
        guess = DIALECT_MAZE;
    if (guess == draft->dialect)
        return;

    Legend guessed = legend_over(&draft->own_legend, guess);
    for (int i = 0; i < draft->width * draft->height; i++) {
        Meaning meant = legend_find(&draft->legend, draft->cells[i]);
        if (draft->cells[i] >= LEGEND_ASCII || meant == legend_find(&guessed, draft->cells[i]))
            continue;
        snprintf(entry, sizeof entry, "%c=%s", (char)draft->cells[i],
                 meaning_specs[meant == MEANING_NONE ? MEANING_GROUND : meant].name);
        amend_header(draft, HEADER_LEGEND, entry, &error);
        guessed = legend_over(&draft->own_legend, guess);
    }
    guess = draft_guess_dialect(draft);
    for (HeaderKey key = HEADER_TUNNELS; key <= HEADER_GOAL; key++)
        set_choice(draft, key, header_choice(&draft->header, key, draft->dialect), guess);
}

/* A first row of three tildes could open a block of Markdown, unless they have a legend. */
static void keep_tildes(Draft *draft)
{
    Place first_row = {.characters = draft->cells, .length = row_length(draft, 0)};
    Error error;

    if (prose_fence(first_row) == '~' && draft->legend.ascii['~'] == MEANING_WATER &&
        !draft->own_legend.ascii['~'])
        amend_header(draft, HEADER_LEGEND, "~=water", &error);
}

/* Rows that were not next to each other in the file had the first lines of `below` between them. */
static void add_rows(Buffer *out, const Draft *draft)
{
    const char *below = draft->below.length ? draft->below.data : "";

    for (int y = 0; y < draft->height; y++) {
        bool was_read = y > 0 && y < draft->row_line_count;
        int between = was_read ? draft->row_lines[y] - draft->row_lines[y - 1] - 1 : 0;

        for (; between > 0 && *below; between--) {
            size_t length = strcspn(below, "\n") + 1;
            buffer_add(out, below, length);
            below += length;
        }
        glyph_add(out, draft_cell(draft, (Point){0, y}), row_length(draft, y));
        buffer_add(out, "\n", 1);
    }
    buffer_add_text(out, below);
}

static void add_and_free(Buffer *out, Draft *draft)
{
    Buffer *text = &draft->above;

    keep_size(draft);
    keep_tildes(draft);
    keep_meanings(draft);
    if (draft->dialect == DIALECT_MOVINGAI)
        movingai_write_head(text, draft->width, draft->height);
    add_rows(text, draft);
    lines_add_styled(out, text, draft->style);
    draft_free(draft);
}

void writer_add_draft(Buffer *out, const Draft *draft)
{
    Draft copy;

    draft_copy(&copy, draft);
    add_and_free(out, &copy);
}

static Meaning meaning_of_tile(Tile tile)
{
    for (Meaning meaning = MEANING_WALL; meaning < MEANING_CRYSTAL; meaning++)
        if (meaning_specs[meaning].tile == tile)
            return meaning;
    return tile_is_crystal(tile) ? MEANING_CRYSTAL : MEANING_WALL;
}

static Meaning meaning_of_wolf(MapWolf wolf)
{
    for (Meaning meaning = MEANING_STALKER; meaning < MEANING_COUNT; meaning++)
        if (meaning_specs[meaning].actor == wolf.kind)
            return meaning;
    return wolf.asleep ? MEANING_SLEEPER : MEANING_WOLF;
}

void writer_add_map(Buffer *out, const Map *map)
{
    const Grid *grid = &map->grid;
    Draft draft;
    Error error;

    draft_init(&draft, grid->width, grid->height);
    amend_header(&draft, HEADER_NAME, map->name, &error);
    amend_header(&draft, HEADER_AUTHOR, map->author, &error);
    set_choice(&draft, HEADER_LIGHT, map->night, DIALECT_NATIVE);
    set_choice(&draft, HEADER_DEPTH, map->depth - 1, DIALECT_NATIVE);
    set_choice(&draft, HEADER_FOREST, map->forest, DIALECT_NATIVE);
    set_choice(&draft, HEADER_TUNNELS, grid->tunnels, DIALECT_NATIVE);
    set_choice(&draft, HEADER_GOAL, map->goal, DIALECT_NATIVE);

    for (Point p = {0, 0}; p.y < grid->height; p.y++)
        for (p.x = 0; p.x < grid->width; p.x++)
            *draft_cell(&draft, p) = amend_symbol(&draft, meaning_of_tile(grid_at(grid, p)));
    for (int i = 0; i < map->wolf_count; i++)
        *draft_cell(&draft, map->wolves[i].cell) =
            amend_symbol(&draft, meaning_of_wolf(map->wolves[i]));
    if (grid_has(grid, map->sam))
        *draft_cell(&draft, map->sam) = amend_symbol(&draft, MEANING_SAM);
    add_and_free(out, &draft);
}
