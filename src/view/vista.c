#include "view/vista.h"

#include "view/skyline.h"

enum { LEAST_ROWS = 14, MOST_DISC_ROWS = 16, FIGURE_COLUMNS = 24 };

/* clang-format off */
static Drawing sam = {
    "           /\\    |",
    "         ,/##\\.  |",
    "          (##)   |",
    "         /####\\./#",
    "       ,/######)'|",
    "      /#######   |",
    "       `(#)(#)   |",
    "         #  #    |",
    "         #. #.   |",
    "    ,/###########\\.",
    ",/###################\\.",
};
static Drawing wolf = {
    "                 /)",
    "              ,/#)/)",
    "          (\\/#####'",
    "           (#####'",
    "          ,#####)",
    "         /#######",
    "       ,/#######)",
    "      /#########",
    "     /######) ##",
    "(\\.,/#######\\ ##.",
    "  ,/###############\\.",
    ",/###################\\.",
};
/* clang-format on */

/* They stand low, to leave the sky in view. */
static void draw_trees(Brush brush, Forest forest, SkylineLayer layer, Pen pen, int clearing)
{
    int sky_rows = brush.area.height / (layer == SKYLINE_FAR ? 2 : 4);

    brush.pen = pen;
    brush.area.y += sky_rows;
    brush.area.height -= sky_rows;
    skyline_draw_trees(brush, forest, layer, 0, clearing);
}

bool vista_fits(const Theme *theme, int rows)
{
    return brush_is_solid(theme) && rows >= LEAST_ROWS;
}

void vista_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, bool won)
{
    const VistaPens *pens = won ? &theme_dawn : &theme_blood_moon;
    const char *const *figure = won ? sam : wolf;
    Brush brush = {.canvas = canvas, .theme = theme, .area = area};
    int middle = area.x + area.width / 2, ground = area.y + area.height - area.height / LEAST_ROWS;
    int disc_rows = int_min(area.height - 2, MOST_DISC_ROWS);

    for (int row = 0; row < area.height; row++)
        canvas_fill(canvas, (Rect){area.x, area.y + row, area.width, 1}, ' ',
                    pens->bands[VISTA_BANDS * row / area.height]);
    brush.pen = pens->disc;
    brush_disc(&brush, (Point){middle - disc_rows, ground - disc_rows}, disc_rows);

    draw_trees(brush, forest, SKYLINE_FAR, pens->far, 2 * disc_rows + 4);
    draw_trees(brush, forest, SKYLINE_NEAR, pens->near, 2 * disc_rows + 12);
    brush.pen = pens->near;
    brush_stamp(&brush, (Point){middle - FIGURE_COLUMNS / 2, ground - brush_rows(figure)}, figure);
    canvas_fill(canvas, (Rect){area.x, ground, area.width, area.y + area.height - ground}, ' ',
                theme->pens[ROLE_TEXT]);
}
