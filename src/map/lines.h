/* A file's text, a line at a time, whichever line ends it has. It borrows the text. */
#ifndef WOLFWOOD_MAP_LINES_H
#define WOLFWOOD_MAP_LINES_H

#include "map/findings.h"
#include "map/grid.h"

/* A longer line is cut, which still leaves it too long for a row. */
enum { LINES_MAX_CHARACTERS = 3 * GRID_MAX_SIDE };

typedef struct Lines {
    const char *next, *end;
    const char *bytes; /* of the current line, as written but for its trailing blanks */
    size_t byte_count;
    Place place; /* its number, and its characters after glyph_tidy() */
    bool is_cut;
    uint32_t characters[LINES_MAX_CHARACTERS];
} Lines;

/* What a file's editor chose without being asked. Zeroed, it is plain LF. */
typedef struct LinesStyle {
    bool has_mark; /* of byte order */
    bool has_crlf;
} LinesStyle;

/* False, with a finding, unless this is UTF-8 text with something in it. */
bool lines_check(const char *text, size_t length, Findings *findings);

void lines_start(Lines *lines, const char *text, size_t length);

/* Start `ahead` on the lines that `lines` has yet to give. */
void lines_look_ahead(Lines *ahead, const Lines *lines);

/* False at the end of the text. */
bool lines_next(Lines *lines);

bool lines_is_comment(const Lines *lines);

/* Add the current line to `out`, with a '\n'. */
void lines_keep(const Lines *lines, Buffer *out);

/* The first line decides. */
LinesStyle lines_style(const char *text, size_t length);

/* Add lines that each end in '\n', in that style. */
void lines_add_styled(Buffer *out, const Buffer *text, LinesStyle style);

#endif
