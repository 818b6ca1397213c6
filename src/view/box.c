#include "view/box.h"

void box_open(Canvas *canvas, Rect box, const Theme *theme, const char *title)
{
    Rect inside = {box.x + 1, box.y + 1, box.width - 2, box.height - 2};
    Pen rim = theme->pens[ROLE_BORDER], ink = theme->pens[ROLE_TITLE];

    if (theme_is_shaded(theme)) {
        canvas_fill(canvas, box, ' ', theme->pens[ROLE_TEXT]);
        if (title)
            canvas_fill(canvas, (Rect){box.x, box.y, box.width, 1}, ' ', theme->pens[ROLE_BUTTON]);
        ink = pen_over(ink, theme->pens[ROLE_BUTTON]);
    } else {
        canvas_fill(canvas, box, '+', rim);
        canvas_fill(canvas, (Rect){inside.x, box.y, inside.width, box.height}, '-', rim);
        canvas_fill(canvas, (Rect){box.x, inside.y, box.width, inside.height}, '|', rim);
        canvas_fill(canvas, inside, ' ', rim);
    }
    if (title) {
        int width = int_min(canvas_text_width(canvas, title) + 2, inside.width);

        canvas_printf(canvas, box.x + (box.width - width) / 2, box.y, width, ink, " %s ", title);
    }
}

void box_close(Canvas *canvas, Rect box, const Theme *theme)
{
    for (Point p = {0, box.y}; p.y < box.y + box.height && theme_is_shaded(theme); p.y++) {
        for (p.x = box.x; p.x < box.x + box.width; p.x++) {
            if (!rect_has(canvas_bounds(canvas), p))
                continue;
            Pen *pen = &canvas_at(canvas, p.x, p.y)->pen;

            *pen = theme_over(theme, *pen, theme->pens[ROLE_PANEL]);
        }
    }
}
