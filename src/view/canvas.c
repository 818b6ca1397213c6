#include "view/canvas.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

enum { TEXT_MAX_CHARACTERS = 2048 };

/* Text as it will be shown: each character is one or two columns wide, or a line break. */
typedef struct Shown {
    uint32_t characters[TEXT_MAX_CHARACTERS];
    int count;
} Shown;

void canvas_resize(Canvas *canvas, int width, int height)
{
    free(canvas->glyphs);
    canvas->width = int_max(width, 0);
    canvas->height = int_max(height, 0);
    canvas->glyphs = memory_new((size_t)canvas->width * canvas->height, sizeof(Glyph));
    canvas_fill(canvas, canvas_bounds(canvas), ' ', (Pen){.flags = PEN_OWN_FG | PEN_OWN_BG});
}

void canvas_free(Canvas *canvas)
{
    free(canvas->glyphs);
    *canvas = (Canvas){0};
}

/* Half of a wide character cannot stand alone: blank one that straddles the left side of x. */
static void split_at(Canvas *canvas, int x, int y)
{
    if (x <= 0 || x >= canvas->width)
        return;
    Glyph *second = canvas_at(canvas, x, y);
    if (second->character == 0)
        second[-1].character = second->character = ' ';
}

void canvas_put(Canvas *canvas, int x, int y, uint32_t character, Pen pen)
{
    if (!rect_has(canvas_bounds(canvas), (Point){x, y}))
        return;
    split_at(canvas, x, y);
    split_at(canvas, x + 1, y);
    *canvas_at(canvas, x, y) = (Glyph){character, pen};
}

void canvas_fill(Canvas *canvas, Rect rect, uint32_t character, Pen pen)
{
    int left = int_max(rect.x, 0), right = int_min(rect.x + rect.width, canvas->width);
    int top = int_max(rect.y, 0), bottom = int_min(rect.y + rect.height, canvas->height);

    for (int y = top; y < bottom && left < right; y++) {
        Glyph *row = canvas_at(canvas, 0, y);

        split_at(canvas, left, y);
        split_at(canvas, right, y);
        if (y > top) {
            memcpy(row + left, canvas_at(canvas, left, top), (right - left) * sizeof *row);
            continue;
        }
        for (int x = left; x < right; x++)
            row[x] = (Glyph){character, pen};
    }
}

static int columns_of(uint32_t character)
{
    return character < 0x80 ? 1 : wcwidth((wchar_t)character);
}

static void decode(Shown *shown, const Canvas *canvas, const char *text, bool keep_breaks)
{
    uint32_t *out = shown->characters;
    size_t length = strlen(text), count = 0;

    while (length > 0 && count < TEXT_MAX_CHARACTERS) {
        count += text_decode(&text, &length, out + count, TEXT_MAX_CHARACTERS - count);
        if (length > 0 && count < TEXT_MAX_CHARACTERS) {
            out[count++] = '?';
            text++;
            length--;
        }
    }
    shown->count = 0;
    for (size_t i = 0; i < count; i++) {
        int columns = columns_of(out[i]);
        bool control = text_is_control(out[i]) && !(keep_breaks && out[i] == '\n');

        if (control || columns < 0 || (out[i] >= 0x80 && !canvas->unicode))
            out[shown->count++] = '?';
        else if (columns > 0) /* a glyph has no room for combining marks */
            out[shown->count++] = out[i];
    }
}

static int draw(Canvas *canvas, int x, int y, int width, Pen pen, const uint32_t *text, int count)
{
    int used = 0;

    for (int i = 0; i < count && used + columns_of(text[i]) <= width; i++) {
        Point at = {x + used, y};

        used += columns_of(text[i]);
        if (columns_of(text[i]) == 1) {
            canvas_put(canvas, at.x, y, text[i], pen);
        } else if (rect_has((Rect){0, 0, canvas->width - 1, canvas->height}, at)) {
            canvas_fill(canvas, (Rect){at.x, y, 2, 1}, text[i], pen);
            canvas_at(canvas, at.x + 1, y)->character = 0;
        }
    }
    return used;
}

int canvas_text(Canvas *canvas, int x, int y, int width, Pen pen, const char *text)
{
    Shown shown;

    decode(&shown, canvas, text, false);
    return draw(canvas, x, y, width, pen, shown.characters, shown.count);
}

int canvas_printf(Canvas *canvas, int x, int y, int width, Pen pen, const char *format, ...)
{
    char text[TEXT_MAX_CHARACTERS];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return canvas_text(canvas, x, y, width, pen, text);
}

void canvas_abridge(Canvas *canvas, int x, int y, int width, Pen pen, const char *text)
{
    canvas_text(canvas, x, y, width, pen, text);
    if (width > 0 && canvas_text_width(canvas, text) > width)
        canvas_put(canvas, x + width - 1, y, '~', pen);
}

void canvas_centre(Canvas *canvas, int x, int y, int width, Pen pen, const char *text)
{
    int indent = int_max(0, width - canvas_text_width(canvas, text)) / 2;

    canvas_text(canvas, x + indent, y, width - indent, pen, text);
}

int canvas_text_width(const Canvas *canvas, const char *text)
{
    Shown shown;
    int columns = 0;

    decode(&shown, canvas, text, false);
    for (int i = 0; i < shown.count; i++)
        columns += columns_of(shown.characters[i]);
    return columns;
}

/* Where the line that begins at `start` ends. A word longer than the line is cut. */
static int line_end(const Shown *shown, int start, int width)
{
    int space = start, columns = 0;

    for (int i = start; i < shown->count; i++) {
        if (shown->characters[i] == '\n')
            return i;
        if (shown->characters[i] == ' ')
            space = i;
        columns += columns_of(shown->characters[i]);
        if (columns > width)
            return space > start ? space : int_max(i, start + 1);
    }
    return shown->count;
}

int canvas_wrap(Canvas *canvas, Rect rect, Pen pen, const char *text)
{
    Shown shown;
    int lines = 0;

    decode(&shown, canvas, text, true);
    for (int start = 0; start < shown.count; lines++) {
        int end = line_end(&shown, start, rect.width);

        if (lines < rect.height)
            draw(canvas, rect.x, rect.y + lines, rect.width, pen, shown.characters + start,
                 end - start);
        while (end < shown.count && shown.characters[end] == ' ')
            end++;
        start = end + (end < shown.count && shown.characters[end] == '\n');
    }
    return lines;
}
