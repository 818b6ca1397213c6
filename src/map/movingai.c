#include "map/movingai.h"

#include <stdio.h>
#include <strings.h>

#include "base/text.h"
#include "map/glyph.h"

typedef struct Pair {
    char word[16], value[16];
    int count; /* of the words on the line, up to three */
} Pair;

static Pair split(Place line)
{
    char text[64], more[2];
    Pair pair = {0};

    glyph_encode(text, sizeof text, line.characters, line.length);
    pair.count = sscanf(text, "%15s %15s %1s", pair.word, pair.value, more);
    return pair;
}

bool movingai_starts(Place line)
{
    int first = glyph_indent(line.characters, line.length);

    if (first == line.length || glyph_lower(line.characters[first]) != 't')
        return false;
    Pair pair = split(line);
    return pair.count == 2 && strcasecmp(pair.word, "type") == 0 &&
           strcasecmp(pair.value, "octile") == 0;
}

/* The next line that is neither empty nor a comment. */
static bool next_content(Lines *lines, Buffer *comments)
{
    while (lines_next(lines)) {
        if (lines->place.length > 0 && !lines_is_comment(lines))
            return true;
        if (lines->place.length > 0)
            lines_keep(lines, comments);
    }
    return false;
}

static bool read_size(Lines *lines, Point *size, Buffer *comments, Findings *findings)
{
    static const char mend[] = "after \"type octile\" come \"height N\", \"width N\" and \"map\"";

    while (next_content(lines, comments)) {
        Pair pair = split(lines->place);
        int *side = strcasecmp(pair.word, "width") == 0    ? &size->x
                    : strcasecmp(pair.word, "height") == 0 ? &size->y
                                                           : NULL;
        uint64_t cells;

        if (pair.count == 1 && strcasecmp(pair.word, "map") == 0 && size->x && size->y)
            return true;
        if (!side || pair.count != 2 || !text_to_number(pair.value, UINT64_MAX, &cells) || !cells)
            return findings_add(findings, PROBLEM_FILE, lines->place, mend,
                                "this line does not belong in the head of a Moving AI map");
        *side = cells > GRID_MAX_SIDE ? GRID_MAX_SIDE + 1 : (int)cells;
        if (*side > GRID_MAX_SIDE || size->x * size->y > GRID_MAX_CELLS)
            return findings_add(
                findings, PROBLEM_LIMIT, lines->place, "make the map smaller",
                "the map is too large: the limits are %d cells a side and %d in all", GRID_MAX_SIDE,
                GRID_MAX_CELLS);
    }
    return findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, mend,
                        "the file ends in the head of a Moving AI map");
}

void movingai_read(Lines *lines, Rows *rows, Buffer *comments, Findings *findings)
{
    static const char mend[] = "make the rows and the size at the top agree";
    Point size = {0, 0};

    if (!read_size(lines, &size, comments, findings))
        return;
    while (next_content(lines, comments)) {
        Place line = lines->place;

        if (rows->count == size.y) {
            findings_add(findings, PROBLEM_FILE, line, mend,
                         "there are more rows than the height, %d", size.y);
            return;
        }
        if (line.length != size.x) {
            line.at = int_min(line.length, size.x);
            findings_add(findings, PROBLEM_FILE, line, mend,
                         "this row has %d cells, but the width is %d", line.length, size.x);
            return;
        }
        rows_add(rows, line, findings);
    }
    if (rows->count < size.y)
        findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, "the file may have been cut short",
                     "there are %d rows, but the height is %d", rows->count, size.y);
}

void movingai_write_head(Buffer *out, int width, int height)
{
    buffer_printf(out, "type octile\nheight %d\nwidth %d\nmap\n", height, width);
}
