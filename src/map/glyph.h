/* The characters of a map file. No answer here depends on the user's locale. */
#ifndef WOLFWOOD_MAP_GLYPH_H
#define WOLFWOOD_MAP_GLYPH_H

#include <stdint.h>

#include "base/buffer.h"

enum { GLYPH_NAME_SIZE = 24 };

uint32_t glyph_lower(uint32_t character);

/* The columns that it takes on a screen: 0, 1 or 2. */
int glyph_width(uint32_t character);

/*
 * Undo what copying from a web page adds: make its odd spaces plain, and drop marks that cannot be
 * seen and blanks at the end. Returns the new count.
 */
int glyph_tidy(uint32_t *characters, int count);

/* Write it for a message: quoted, or as U+0301 if it cannot be shown alone. Returns `out`. */
const char *glyph_name(uint32_t character, char out[GLYPH_NAME_SIZE]);

/* Write as many as fit as a UTF-8 string. Returns `out`. */
char *glyph_encode(char *out, size_t size, const uint32_t *characters, int count);

void glyph_add(Buffer *buffer, const uint32_t *characters, int count);

static inline bool glyph_is_blank(uint32_t character)
{
    return character == ' ' || character == '\t';
}

/* The first index from `at` on that is not blank, or `count`. */
static inline int glyph_skip_blanks(const uint32_t *characters, int count, int at)
{
    while (at < count && glyph_is_blank(characters[at]))
        at++;
    return at;
}

static inline int glyph_indent(const uint32_t *characters, int count)
{
    return glyph_skip_blanks(characters, count, 0);
}

#endif
