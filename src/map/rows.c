#include "map/rows.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/glyph.h"

static bool is_cell(uint32_t c)
{
    return (c >= ' ' && c <= '~') || (!text_is_control(c) && glyph_width(c) > 0);
}

static void check_characters(Place line, Findings *findings)
{
    char name[GLYPH_NAME_SIZE];

    while (line.at < line.length && is_cell(line.characters[line.at]))
        line.at++;
    if (line.at == line.length)
        return;

    uint32_t c = line.characters[line.at];
    if (c == '\t')
        findings_add(findings, PROBLEM_CHARACTER, line, "use one space for each cell",
                     "a tab inside the grid could be any number of cells");
    else
        findings_add(findings, PROBLEM_CHARACTER, line, "delete it", "the %s %s cannot be a cell",
                     text_is_control(c) ? "control code" : "combining mark", glyph_name(c, name));
}

bool rows_add(Rows *rows, Place line, Findings *findings)
{
    static const char mend[] = "make the map smaller";
    int width = int_max(rows->width, line.length);

    if (rows->count == GRID_MAX_SIDE)
        return findings_add(findings, PROBLEM_LIMIT, line, mend,
                            "the map is too tall: the limit is %d rows", GRID_MAX_SIDE);
    if (width * (rows->count + 1) > GRID_MAX_CELLS)
        return findings_add(findings, PROBLEM_LIMIT, line, mend,
                            "the map is too large: the limit is %d cells", GRID_MAX_CELLS);
    check_characters(line, findings);

    rows->characters =
        memory_grow(rows->characters, &rows->capacity, rows->used + line.length, sizeof(uint32_t));
    memcpy(rows->characters + rows->used, line.characters, line.length * sizeof(uint32_t));
    rows->used += line.length;
    rows->indent =
        int_min(rows->count ? rows->indent : width, glyph_indent(line.characters, line.length));
    rows->width = width;
    rows->lengths[rows->count] = line.length;
    rows->lines[rows->count++] = line.line;
    return true;
}

static void cut_margin(Draft *draft, int margin)
{
    const uint32_t *from = draft->cells + margin;

    draft->margin = margin;
    draft->width -= margin;
    for (int y = 0; y < draft->height; y++, from += draft->width + margin)
        memmove(draft_cell(draft, (Point){0, y}), from, draft->width * sizeof *from);
}

/* The rows spread out in place, last first, so that a large map is never held twice. */
void rows_lay_out(Rows *rows, int margin, Draft *draft)
{
    draft->width = rows->width;
    draft->height = draft->row_line_count = rows->count;
    draft->row_lines = memory_copy(rows->lines, rows->count, sizeof *rows->lines);
    draft->cells =
        memory_grow(rows->characters, &rows->capacity, rows->width * rows->count, sizeof(uint32_t));
    rows->characters = NULL;

    for (int y = rows->count - 1; y >= 0; y--) {
        uint32_t *row = draft_cell(draft, (Point){0, y});
        rows->used -= rows->lengths[y];
        memmove(row, draft->cells + rows->used, rows->lengths[y] * sizeof *row);
        for (int x = rows->lengths[y]; x < rows->width; x++)
            row[x] = ' ';
    }
    if (margin > 0 && margin <= rows->indent)
        cut_margin(draft, margin);
}
