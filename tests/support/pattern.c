#include "support/pattern.h"

#include "base/rng.h"

static Pen random_pen(Rng *rng, int colours)
{
    static const uint16_t styles[] = {0, 0, PEN_BOLD, PEN_REVERSE, PEN_UNDERLINE};
    Pen pen = {.flags = styles[rng_below(rng, COUNT_OF(styles))]};

    if (colours && rng_percent(rng, 80))
        pen.fg = (uint8_t)rng_below(rng, colours);
    else
        pen.flags |= PEN_OWN_FG;
    if (colours && rng_percent(rng, 50))
        pen.bg = (uint8_t)rng_below(rng, colours);
    else
        pen.flags |= PEN_OWN_BG;
    return pen;
}

void pattern_draw(Canvas *canvas, int seed, int colours)
{
    static const char *const texts[] = {
        "w",   "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww", "          ", "a few words", "狼の森",
        "Zoë",
    };
    Rng rng = rng_new(seed, RNG_DECOR, 0);

    for (int strokes = canvas->width * canvas->height / 16; strokes > 0; strokes--) {
        int x = rng_below(&rng, canvas->width);
        int y = rng_below(&rng, canvas->height);
        Pen pen = random_pen(&rng, colours);

        canvas_text(canvas, x, y, canvas->width - x, pen, texts[rng_below(&rng, COUNT_OF(texts))]);
    }
}

void pattern_pan(Canvas *canvas, Point corner, int colours)
{
    canvas->pan = (Pan){1, canvas->height - 2, corner};
    for (int y = 1; y < canvas->height - 1; y++) {
        for (int x = 0; x < canvas->width; x++) {
            uint64_t cell = (uint64_t)(corner.y + y) << 32 | (uint32_t)(corner.x + x) / 2;
            Rng rng = rng_new(cell, RNG_DECOR, 0);
            Pen pen = random_pen(&rng, colours / 2); /* eight colours come with only 64 pairs */

            canvas_put(canvas, x, y, (uint8_t) "ww  .#"[rng_below(&rng, 6)], pen);
        }
    }
}

Point pattern_steer(Point corner, int letter)
{
    static const Point moves[] = {{0, 1},  {0, -1}, {1, 0},  {-2, 0}, {26, 0},
                                  {0, -5}, {-9, 2}, {3, -1}, {90, 30}};
    Point move = moves[letter - 'a'];

    return (Point){corner.x + move.x, corner.y + move.y};
}

static Glyph as_seen(Glyph glyph)
{
    if (glyph.character == 0)
        return (Glyph){0};
    if (glyph.character == ' ' && !(glyph.pen.flags & (PEN_REVERSE | PEN_UNDERLINE)))
        glyph.pen = (Pen){.bg = glyph.pen.bg, .flags = glyph.pen.flags & PEN_OWN_BG};
    return glyph;
}

bool pattern_looks_same(Glyph a, Glyph b)
{
    a = as_seen(a);
    b = as_seen(b);
    return a.character == b.character && a.pen.flags == b.pen.flags && a.pen.fg == b.pen.fg &&
           a.pen.bg == b.pen.bg;
}
