#include "map/walls.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "map/glyph.h"
#include "map/lines.h"

enum { MOST_SUSPECTS = 16, LEAST_BORDER_CELLS = 3 };

typedef struct Suspects {
    uint32_t characters[MOST_SUSPECTS];
    int count;
} Suspects;

static void suspect(Suspects *suspects, uint32_t character)
{
    for (int i = 0; i < suspects->count; i++)
        if (suspects->characters[i] == character)
            return;
    if (suspects->count < MOST_SUSPECTS)
        suspects->characters[suspects->count++] = character;
}

/* In ASCII, or from Unicode's box drawing and block elements. */
static bool is_stroke(uint32_t c)
{
    return c == '+' || c == '-' || c == '|' || c == '_' || (c >= 0x2500 && c <= 0x259f);
}

/* The character that starts and ends a line and fills most of it, or 0. */
static uint32_t border_of(Place line)
{
    int first = glyph_indent(line.characters, line.length), count = 0;

    for (int i = first; i < line.length; i++)
        count += line.characters[i] == line.characters[first];
    if (count < LEAST_BORDER_CELLS || 2 * count <= line.length - first)
        return 0;
    uint32_t c = line.characters[first];
    return c == line.characters[line.length - 1] && !text_is_control(c) ? c : 0;
}

void walls_suggest(const char *text, size_t length, char *out, size_t size)
{
    Suspects strokes = {0}, border = {0};
    int stroke_count = 0, mark_count = 0;
    char bare[8];
    Lines lines;

    for (lines_start(&lines, text, length); lines_next(&lines);) {
        if (lines_is_comment(&lines))
            continue;
        for (int i = 0; i < lines.place.length; i++) {
            mark_count += !glyph_is_blank(lines.characters[i]);
            stroke_count += is_stroke(lines.characters[i]);
            if (is_stroke(lines.characters[i]))
                suspect(&strokes, lines.characters[i]);
        }
        uint32_t filler = border.count ? 0 : border_of(lines.place);
        if (filler && filler != '`')
            suspect(&border, filler);
    }

    const Suspects *walls = 2 * stroke_count > mark_count ? &strokes : &border;
    *out = '\0';
    for (int i = 0; i < walls->count; i++)
        snprintf(out + strlen(out), size - strlen(out), "%s%s=wall", i ? " " : "",
                 glyph_encode(bare, sizeof bare, &walls->characters[i], 1));
}
