#include "map/reader.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/glyph.h"
#include "map/movingai.h"
#include "map/prose.h"
#include "map/shipped.h"

/* Past this, the file is plainly something else, and reading on would only waste time. */
enum { MAX_ERRORS = 1000 };

typedef struct Reader {
    Draft *draft;
    Findings *findings;
    Legend option; /* from --legend */
    Legend known;  /* all that could have a meaning, before the dialect is certain */
    Lines lines, ahead;
    Rows rows;
    int gap_line; /* the first empty line since the last row, or 0 */
} Reader;

static int indent(Place line)
{
    return glyph_skip_blanks(line.characters, line.length, 0);
}

static bool is_header(Place line)
{
    int key;

    return header_split(&line, &key);
}

/* The line after the current one, comments aside. At the end of the text it is empty. */
static Place peek(Reader *reader)
{
    Lines *ahead = &reader->ahead;

    lines_start(ahead, reader->lines.next, reader->lines.end - reader->lines.next);
    while (lines_next(ahead))
        if (ahead->place.length == 0 || ahead->characters[0] != ';')
            return ahead->place;
    return PLACE_NOWHERE;
}

static void refuse_key(Reader *reader, Place line)
{
    char word[40], choices[128], mend[FINDING_TEXT_SIZE];

    line.at = indent(line);
    glyph_encode(word, sizeof word, line.characters + line.at, line.length - line.at);
    snprintf(mend, sizeof mend, "use %s, or start a comment with ';'",
             words_list(&header_words, choices, sizeof choices));
    findings_add(reader->findings, PROBLEM_HEADER, line, mend, "unknown header key '%.*s'",
                 (int)strcspn(word, ": \t"), word);
}

/* `line` is at the value, as header_split() leaves it. */
static void read_header(Reader *reader, Place line, HeaderKey key)
{
    Draft *draft = reader->draft;
    const char *name = header_specs[key].name;
    char value[MAP_NAME_SIZE];
    Error error;
    int sign = 0;

    while (line.characters[sign] != ':' && line.characters[sign] != '=')
        sign++;
    glyph_encode(value, sizeof value, line.characters + line.at, line.length - line.at);

    if (sign == line.at)
        findings_add(reader->findings, PROBLEM_HEADER, line, "write ':' in place of '='",
                     "a header line has the form \"%s: ...\"", name);
    else if (key == HEADER_LEGEND)
        legend_parse(&draft->own_legend, line, reader->findings);
    else if (*draft->header.values[key])
        findings_add(reader->findings, PROBLEM_HEADER, line, "remove one of the two lines",
                     "%s is given twice", name);
    else if (!header_set(&draft->header, key, value, &error))
        findings_add(reader->findings, PROBLEM_HEADER, line, "choose one, or remove the line", "%s",
                     error.text);
}

static void refuse_stray(Reader *reader, const char *message)
{
    Place line = reader->lines.place;

    line.at = indent(line);
    findings_add(reader->findings, PROBLEM_STRAY_TEXT, line,
                 "start it with ';' to make it a comment, or give its characters a legend", "%s",
                 message);
}

static void guess_meanings(Reader *reader, Dialect dialect)
{
    reader->known = legend_over(&reader->draft->own_legend, dialect);
    legend_merge(&reader->known, &reader->option);
}

/* False if the line turns out to be the first row. */
static bool read_above(Reader *reader)
{
    Draft *draft = reader->draft;
    Place line = reader->lines.place;
    int first = indent(line), key;

    if (line.length == 0 || line.characters[first] == ';')
        return true;
    if (header_split(&line, &key)) {
        if (key < 0)
            refuse_key(reader, line);
        else
            read_header(reader, line, (HeaderKey)key);
        return true;
    }

    Place next = peek(reader);
    guess_meanings(reader, DIALECT_MAZE);
    if (!prose_is_title(line, &reader->known, next.line && (!next.length || is_header(next)))) {
        guess_meanings(reader, line.characters[first] == '%' ? DIALECT_BERKELEY : DIALECT_MAZE);
        return false;
    }
    if (*draft->title) {
        refuse_stray(reader, "more stray text above the grid, which can have only one title");
        return true;
    }
    glyph_encode(draft->title, sizeof draft->title, line.characters + first, line.length - first);
    text_clean(draft->title, sizeof draft->title, draft->title);
    return true;
}

/* A line from the first row on. False if reading must stop. */
static bool read_below(Reader *reader)
{
    Place line = reader->lines.place, value = line;
    int key = -1;

    if (line.length == 0 || line.characters[0] == ';') {
        if (line.length == 0 && !reader->gap_line)
            reader->gap_line = line.line;
        lines_keep(&reader->lines, &reader->draft->below);
        return true;
    }
    if (header_split(&value, &key) && key >= 0) {
        findings_add(reader->findings, PROBLEM_STRAY_TEXT, line, "move it above the first row",
                     "a header line comes after the grid has begun");
        return true;
    }
    if (prose_is_stray(line, &reader->known, peek(reader).length == 0)) {
        refuse_stray(reader, "stray text, which does not look like a row of the grid");
        return true;
    }
    if (reader->gap_line)
        findings_add(reader->findings, PROBLEM_EMPTY_LINE,
                     (Place){.line = reader->gap_line, .cell = POINT_NOWHERE},
                     "delete it, or put a wall or a shard in it",
                     "an empty line inside the grid could be a row or a break");
    reader->gap_line = 0;
    return rows_add(&reader->rows, line, reader->findings);
}

static bool fits(Reader *reader)
{
    Place line = reader->lines.place;

    if (reader->findings->errors >= MAX_ERRORS)
        return findings_add(reader->findings, PROBLEM_FILE, line, "is this a map?",
                            "too many errors: reading stops here");
    if ((line.length <= GRID_MAX_SIDE && !reader->lines.is_cut) || line.characters[0] == ';')
        return true;
    line.at = int_min(line.length, GRID_MAX_SIDE);
    return findings_add(reader->findings, PROBLEM_LIMIT, line, "make the map smaller",
                        "the line is too long: the limit is %d cells", GRID_MAX_SIDE);
}

static void read_lines(Reader *reader)
{
    Draft *draft = reader->draft;
    Lines *lines = &reader->lines;

    while (lines_next(lines) && fits(reader)) {
        if (reader->rows.count == 0 && lines->place.length && movingai_starts(lines->place)) {
            draft->dialect = DIALECT_MOVINGAI;
            movingai_read(lines, &reader->rows, &draft->below, reader->findings);
            return;
        }
        if (reader->rows.count == 0 && read_above(reader))
            lines_keep(lines, &draft->above);
        else if (!read_below(reader))
            return;
    }
}

/* A file with no wall is seldom a map at all, so say that, and not what is wrong with each line. */
static void sum_up_if_wallless(const Draft *draft, Findings *findings)
{
    Findings instead = {0};

    if (findings->totals[PROBLEM_LEGEND] || findings->totals[PROBLEM_LIMIT] ||
        draft_has_walls(draft, &instead))
        return;
    findings_free(findings);
    *findings = instead;
}

static void set_stem(Draft *draft, const char *path)
{
    const char *slash = strrchr(path, '/');
    char *dot = strrchr(text_clean(draft->stem, sizeof draft->stem, slash ? slash + 1 : path), '.');

    if (dot && dot != draft->stem)
        *dot = '\0';
}

static void parse(Draft *draft, const char *path, const char *text, size_t length,
                  const char *legend, Findings *findings)
{
    Reader *reader = memory_new(1, sizeof *reader);
    Error error;

    reader->draft = draft;
    reader->findings = findings;
    if (legend && !legend_parse_text(&reader->option, legend, &error)) {
        findings_add(findings, PROBLEM_LEGEND, PLACE_NOWHERE, "", "%s", error.text);
    } else if (lines_check(text, length, findings)) {
        set_stem(draft, path);
        lines_start(&reader->lines, text, length);
        read_lines(reader);
        rows_lay_out(&reader->rows, draft);
        legend_merge(&draft->own_legend, &reader->option);
        draft->dialect = draft_guess_dialect(draft);
        draft->legend = legend_over(&draft->own_legend, draft->dialect);
        if (findings->errors || draft->height == 0)
            sum_up_if_wallless(draft, findings);
    }
    free(reader);
}

/* Keep the draft only if no more than `tolerated` errors were found. */
static bool settle(Draft *draft, Findings *findings, int tolerated)
{
    if (findings->errors <= tolerated)
        return true;
    findings_sort(findings);
    draft_free(draft);
    return false;
}

static void refuse_source(const char *source, const Error *error, Findings *findings)
{
    /* The error starts with the path, which a finding leaves to whoever prints it. */
    size_t skipped = strlen(source) + strlen(": ");
    const char *cause =
        skipped < strlen(error->text) ? error->text + skipped : "the file cannot be read";
    char names[160], mend[FINDING_TEXT_SIZE] = "";

    if (!strpbrk(source, "/.") && access(source, F_OK) != 0)
        snprintf(mend, sizeof mend, "name a file, or one of %s",
                 words_list(&shipped_words, names, sizeof names));
    findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, mend, "%s", cause);
}

static void parse_source(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    int shipped = words_find(&shipped_words, source);
    struct stat status;
    Buffer text = {0};
    Error error;

    if (shipped >= 0 && (stat(source, &status) != 0 || S_ISDIR(status.st_mode))) {
        const char *compiled = shipped_maps[shipped].text;
        parse(draft, source, compiled, strlen(compiled), legend, findings);
    } else if (buffer_read_file(&text, source, READER_MAX_BYTES, &error)) {
        parse(draft, source, text.data, text.length, legend, findings);
    } else {
        refuse_source(source, &error, findings);
    }
    buffer_free(&text);
}

bool reader_read(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse_source(draft, source, legend, findings);
    return settle(draft, findings, 0);
}

bool reader_read_text(Draft *draft, const char *path, const char *text, size_t length,
                      const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse(draft, path, text, length, legend, findings);
    return settle(draft, findings, 0);
}

bool reader_survey(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse_source(draft, source, legend, findings);
    return settle(draft, findings, findings->totals[PROBLEM_HEADER]);
}
