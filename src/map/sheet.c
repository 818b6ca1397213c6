#include "map/sheet.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/glyph.h"
#include "map/movingai.h"
#include "map/prose.h"

/* Past this, the file is plainly something else, and reading on would only waste time. */
enum { MAX_ERRORS = 1000 };

typedef struct Sheet {
    Draft *draft;
    Findings *findings;
    const Legend *option; /* from --legend */
    Legend known;         /* all that could have a meaning, before the dialect is certain */
    Lines lines, ahead;
    Rows rows;
    int gap_line;      /* the first empty line since the last row, or 0 */
    int header_indent; /* of the first header line, or -1 */
    uint32_t fence;    /* the character of the Markdown fence that is open, or 0 */
} Sheet;

static bool is_header(Place line)
{
    int key;

    return header_split(&line, &key);
}

/* The line after the current one, comments aside. At the end of the text it is empty. */
static Place peek(Sheet *sheet)
{
    Lines *ahead = &sheet->ahead;

    lines_look_ahead(ahead, &sheet->lines);
    while (lines_next(ahead))
        if (!lines_is_comment(ahead))
            return ahead->place;
    return PLACE_NOWHERE;
}

/* Whether an empty line or a header line parts the current line from more that follows. */
static bool is_set_apart(Sheet *sheet)
{
    Place next = peek(sheet);

    if (next.length)
        return is_header(next);
    while (lines_next(&sheet->ahead))
        if (sheet->ahead.place.length && !lines_is_comment(&sheet->ahead))
            return true;
    return false;
}

static void refuse_key(Sheet *sheet, Place line)
{
    char word[40], choices[128], mend[FINDING_TEXT_SIZE];

    line.at = glyph_indent(line.characters, line.length);
    glyph_encode(word, sizeof word, line.characters + line.at, line.length - line.at);
    snprintf(mend, sizeof mend, "use %s, or start a comment with ';'",
             words_list(&header_words, choices, sizeof choices));
    findings_add(sheet->findings, PROBLEM_HEADER, line, mend, "unknown header key '%.*s'",
                 (int)strcspn(word, ": \t"), word);
}

/* `line` is at the value, as header_split() leaves it. */
static void read_header(Sheet *sheet, Place line, HeaderKey key)
{
    Draft *draft = sheet->draft;
    const char *name = header_specs[key].name;
    char value[MAP_NAME_SIZE];
    Error error;
    int sign = 0;

    while (line.characters[sign] != ':' && line.characters[sign] != '=')
        sign++;
    glyph_encode(value, sizeof value, line.characters + line.at, line.length - line.at);

    if (sign == line.at)
        findings_add(sheet->findings, PROBLEM_HEADER, line, "write ':' in place of '='",
                     "a header line has the form \"%s: ...\"", name);
    else if (key == HEADER_LEGEND)
        legend_parse(&draft->own_legend, line, sheet->findings);
    else if (*draft->header.values[key])
        findings_add(sheet->findings, PROBLEM_HEADER, line, "remove one of the two lines",
                     "%s is given twice", name);
    else if (!header_set(&draft->header, key, value, &error))
        findings_add(sheet->findings, PROBLEM_HEADER, line, "choose one, or remove the line", "%s",
                     error.text);
}

static void refuse_stray(Sheet *sheet, const char *message)
{
    Place line = sheet->lines.place;

    line.at = glyph_indent(line.characters, line.length);
    findings_add(sheet->findings, PROBLEM_STRAY_TEXT, line,
                 "start it with ';' to make it a comment, or give its characters a legend", "%s",
                 message);
}

static void guess_meanings(Sheet *sheet, Dialect dialect)
{
    sheet->known = legend_over(&sheet->draft->own_legend, dialect);
    legend_merge(&sheet->known, sheet->option);
}

/*
 * Whether the line opens a block of Markdown. Tildes are also water, so they must be matched by the
 * last line of the file, and have no legend.
 */
static bool opens_fence(Sheet *sheet, bool is_prose)
{
    uint32_t mark = prose_fence(sheet->lines.place);
    Lines *ahead = &sheet->ahead;
    uint32_t last = 0;

    if (sheet->fence || !mark || legend_find(&sheet->draft->own_legend, mark) ||
        legend_find(sheet->option, mark))
        return false;
    lines_look_ahead(ahead, &sheet->lines);
    while (mark == '~' && lines_next(ahead))
        if (ahead->place.length && !lines_is_comment(ahead))
            last = prose_fence(ahead->place);
    if (mark == '~' ? last == mark : is_prose)
        sheet->fence = mark;
    return sheet->fence;
}

static void read_title(Sheet *sheet, Place line)
{
    char *title = sheet->draft->title;
    int first = glyph_indent(line.characters, line.length);

    if (*title) {
        refuse_stray(sheet, "more stray text above the grid, which can have only one title");
        return;
    }
    glyph_encode(title, MAP_NAME_SIZE, line.characters + first, line.length - first);
    text_clean(title, MAP_NAME_SIZE, title);
}

/* False if the line turns out to be the first row. */
static bool read_above(Sheet *sheet)
{
    Buffer *above = &sheet->draft->above;
    Place line = sheet->lines.place;
    int first = glyph_indent(line.characters, line.length), key;

    if (header_split(&line, &key)) {
        if (key < 0)
            refuse_key(sheet, line);
        else
            read_header(sheet, line, (HeaderKey)key);
        if (sheet->header_indent < 0)
            sheet->header_indent = first;
        /* Kept flush left, as the rows will be. */
        glyph_add(above, line.characters + first, line.length - first);
        buffer_add(above, "\n", 1);
        return true;
    }
    if (line.length > 0 && !lines_is_comment(&sheet->lines)) {
        guess_meanings(sheet, DIALECT_MAZE);
        bool is_title = prose_is_title(line, &sheet->known, is_set_apart(sheet));
        bool is_fence = opens_fence(sheet, is_title);
        if (!is_title && !is_fence) {
            guess_meanings(sheet, line.characters[first] == '%' ? DIALECT_BERKELEY : DIALECT_MAZE);
            return false;
        }
        if (!is_fence)
            read_title(sheet, line);
    }
    lines_keep(&sheet->lines, above);
    return true;
}

/* A line from the first row on. False if reading must stop. */
static bool read_below(Sheet *sheet)
{
    Place line = sheet->lines.place, value = line;
    int key = -1;
    bool ends_fence = sheet->fence && prose_fence(line) == sheet->fence && peek(sheet).length == 0;

    if (line.length == 0 || lines_is_comment(&sheet->lines) || ends_fence) {
        if (line.length == 0 && !sheet->gap_line)
            sheet->gap_line = line.line;
        lines_keep(&sheet->lines, &sheet->draft->below);
        return true;
    }
    if (header_split(&value, &key) && key >= 0) {
        findings_add(sheet->findings, PROBLEM_STRAY_TEXT, line, "move it above the first row",
                     "a header line comes after the grid has begun");
        return true;
    }
    if (prose_is_stray(line, &sheet->known, peek(sheet).length == 0)) {
        refuse_stray(sheet, "stray text, which does not look like a row of the grid");
        return true;
    }
    if (sheet->gap_line)
        findings_add(sheet->findings, PROBLEM_EMPTY_LINE,
                     (Place){.line = sheet->gap_line, .cell = POINT_NOWHERE},
                     "delete it, or put a wall or a shard in it",
                     "an empty line inside the grid could be a row or a break");
    sheet->gap_line = 0;
    return rows_add(&sheet->rows, line, sheet->findings);
}

static bool fits(Sheet *sheet)
{
    Place line = sheet->lines.place;

    if (sheet->findings->errors >= MAX_ERRORS)
        return findings_add(sheet->findings, PROBLEM_FILE, line, "is this a map?",
                            "too many errors: reading stops here");
    if ((line.length <= GRID_MAX_SIDE && !sheet->lines.is_cut) || lines_is_comment(&sheet->lines))
        return true;
    line.at = int_min(line.length, GRID_MAX_SIDE);
    return findings_add(sheet->findings, PROBLEM_LIMIT, line, "make the map smaller",
                        "the line is too long: the limit is %d cells", GRID_MAX_SIDE);
}

static void read_lines(Sheet *sheet)
{
    Draft *draft = sheet->draft;
    Lines *lines = &sheet->lines;

    while (lines_next(lines) && fits(sheet)) {
        if (sheet->rows.count == 0 && movingai_starts(lines->place)) {
            draft->dialect = DIALECT_MOVINGAI;
            movingai_read(lines, &sheet->rows, &draft->below, sheet->findings);
            return;
        }
        bool is_above = sheet->rows.count == 0 && read_above(sheet);
        if (!is_above && !read_below(sheet))
            return;
    }
}

void sheet_read(Draft *draft, const char *text, size_t length, const Legend *option,
                Findings *findings)
{
    Sheet *sheet = memory_new(1, sizeof *sheet);

    sheet->draft = draft;
    sheet->findings = findings;
    sheet->option = option;
    sheet->header_indent = -1;
    lines_start(&sheet->lines, text, length);
    read_lines(sheet);
    rows_lay_out(&sheet->rows, int_max(0, sheet->header_indent), draft);
    legend_merge(&draft->own_legend, option);
    draft->dialect = draft_guess_dialect(draft);
    draft->legend = legend_over(&draft->own_legend, draft->dialect);
    free(sheet);
}
