#include "view/layout.h"

#include "view/panel.h"

enum {
    PANEL_GAP = 2,
    MIN_COLUMNS_BESIDE_PANEL = 78, /* the panel never leaves less forest than 80x24 shows */
    ROWS_ENOUGH = 37,              /* more rows of forest than this are worth less than a sky */
    MIN_SKY_ROWS = 5,
    MAX_SKY_ROWS = 16,
    MAX_BUTTON_BAR_COLUMNS = 80,
};

static Rect cut_top(Rect *rest, int rows)
{
    Rect part = {rest->x, rest->y, rest->width, int_clamp(rows, 0, rest->height)};

    rest->y += part.height;
    rest->height -= part.height;
    return part;
}

static Rect cut_bottom(Rect *rest, int rows)
{
    rows = int_clamp(rows, 0, rest->height);
    rest->height -= rows;
    return (Rect){rest->x, rest->y + rest->height, rest->width, rows};
}

/* The middle of a rectangle, at most so wide. */
static Rect narrowed(Rect rect, int width)
{
    width = int_clamp(width, 0, rect.width);
    return (Rect){rect.x + (rect.width - width) / 2, rect.y, width, rect.height};
}

Layout layout_plan(const View *view, Rect area, const Theme *theme, Point map)
{
    Layout layout = {0};
    Rect rest = area;
    bool roams = view->mode == CAMERA_CENTRED;

    if (view->buttons)
        layout.buttons =
            narrowed(cut_bottom(&rest, area.height >= 30 ? 4 : 2), MAX_BUTTON_BAR_COLUMNS);

    /* The sky has what is left when the meters, the message and a good window have theirs. */
    int rows = int_clamp(map.y, VIEW_MIN_HEIGHT, ROWS_ENOUGH) + 2;
    if (rest.height - rows >= MIN_SKY_ROWS && !theme->lean)
        layout.sky = cut_top(&rest, int_min(rest.height - rows, MAX_SKY_ROWS));

    /* On a large screen the lines stay by the forest, where the eye is. */
    int columns = roams ? rest.width : int_max(map.x, MIN_COLUMNS_BESIDE_PANEL) + 2;
    bool panel = !theme->lean && rest.width >= MIN_COLUMNS_BESIDE_PANEL + PANEL_GAP + PANEL_WIDTH &&
                 (rest.width >= 2 * MIN_COLUMNS_BESIDE_PANEL ||
                  rest.width >= map.x + PANEL_GAP + PANEL_WIDTH);
    rest = narrowed(rest, columns + (panel ? PANEL_GAP + PANEL_WIDTH : 0));
    int spare = roams ? 0 : rest.height - int_max(map.y + 4, 24);
    cut_top(&rest, spare / 3);
    cut_bottom(&rest, spare - spare / 3);

    int line_columns = rest.width > VIEW_MIN_WIDTH ? rest.width - 2 : rest.width;
    layout.meters = narrowed(cut_top(&rest, 1), line_columns);
    layout.message = narrowed(cut_bottom(&rest, 1), line_columns);
    if (panel) {
        rest.width -= PANEL_GAP + PANEL_WIDTH;
        layout.panel =
            (Rect){rest.x + rest.width + PANEL_GAP - 1, rest.y + 1, PANEL_WIDTH, rest.height - 2};
    }
    layout.forest = rest;
    return layout;
}
