#include "screens/textline.h"

#include <string.h>

#include "base/text.h"

static size_t step(const TextLine *line, size_t from, int way)
{
    if (way < 0 ? from == 0 : !line->text[from])
        return from;
    do
        from += way;
    while (from > 0 && (line->text[from] & 0xc0) == 0x80);
    return from;
}

static void replace(TextLine *line, size_t from, size_t to, const char *with)
{
    size_t length = strlen(with), tail = strlen(line->text + to) + 1;

    if (from + length + tail > line->size)
        return;
    memmove(line->text + from + length, line->text + to, tail);
    for (line->cursor = from; *with; with++)
        line->text[line->cursor++] = *with;
}

void textline_edit(TextLine *line, Input input)
{
    size_t at = line->cursor;

    if (input.key == KEYCODE_LEFT || input.key == KEYCODE_RIGHT)
        line->cursor = step(line, at, input.key == KEYCODE_LEFT ? -1 : 1);
    else if (input.key == KEYCODE_HOME || input.key == KEYCODE_CTRL('a'))
        line->cursor = 0;
    else if (input.key == KEYCODE_END || input.key == KEYCODE_CTRL('e'))
        line->cursor = strlen(line->text);
    else if (input.key == KEYCODE_BACKSPACE)
        replace(line, step(line, at, -1), at, "");
    else if (input.key == KEYCODE_DELETE)
        replace(line, at, step(line, at, 1), "");
    else if (input.key == KEYCODE_CTRL('u'))
        replace(line, 0, at, "");
    else if (input.character && !text_is_control(input.character))
        replace(line, at, at, keycode_spell(input.character).text);
}

Point textline_draw(const TextLine *line, App *app, Rect row)
{
    Canvas *canvas = &app->canvas;
    Pen pen = app->theme.pens[ROLE_KEY];
    int after = canvas_text_width(canvas, line->text + line->cursor), column;
    size_t first = 0;

    /* Slide the text left until the cursor shows. */
    while ((column = canvas_text_width(canvas, line->text + first) - after) > row.width - 2)
        first = step(line, first, 1);
    pen.flags |= PEN_UNDERLINE;
    canvas_fill(canvas, row, ' ', pen);
    canvas_text(canvas, row.x, row.y, row.width, pen, line->text + first);
    canvas_at(canvas, row.x + column, row.y)->pen = app->theme.pens[ROLE_SELECTED];
    return (Point){row.x + column, row.y};
}
