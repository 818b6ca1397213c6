#include "view/skyline.h"

#include <string.h>

#include "base/rng.h"

enum { MAX_TREE_ROWS = 12, TREE_KINDS = 3, STAR_RARITY = 41 };

/*
 * Trees are drawn from the top, and sunk into the ground to make them shorter. '#' is solid, '/'
 * and '\' are upper slopes, '(' and ')' lower ones, and '|' is a stem.
 */
typedef const char *const Tree[MAX_TREE_ROWS];

/* clang-format off */
static Tree pine = {
    "      /\\",
    "     /##\\",
    "     /##\\",
    "    /####\\",
    "   /######\\",
    "    /####\\",
    "   /######\\",
    "  /########\\",
    " /##########\\",
    "  /########\\",
    "/############\\",
    "      ##",
};
static Tree spruce = {
    "   /\\",
    "   /\\",
    "  /##\\",
    "  /##\\",
    " /####\\",
    "  /##\\",
    " /####\\",
    "/######\\",
    " /####\\",
    "/######\\",
    "   ##",
};
static Tree oak = {
    "     /####\\",
    "  /#########\\",
    " /############\\",
    "/###############\\",
    "(###############)",
    "  (###) ##(###)",
    "     (####)",
    "       ##",
    "       ##",
    "      /##\\",
    "     /####\\",
};
static Tree elm = {
    "   /##\\",
    " /######\\",
    "/########\\",
    "##########",
    "(########)",
    "  (####)",
    "    ##",
    "    ##",
    "   /##\\",
};
static Tree willow = {
    "    /#####\\",
    " /##########\\",
    "/#############\\",
    "#|#|#(###)#|#|#",
    "| |#| ### |#| |",
    "| | | (#) | | |",
    "  | |  #  |   |",
    "  |    #  |",
    "      /#\\",
};
static Tree snag = {
    "    #",
    "(\\  #  #",
    " (\\ # /)",
    "  (###)",
    "    #",
    " | /#\\ ||",
};
static Tree sapling = {
    "  /\\",
    " /##\\",
    " /##\\",
    "/####\\",
    "  ##",
};
static Tree reeds = {
    "   #",
    "#  |  #",
    "| #|  | #",
    "| || ||||",
};
static Tree hazel = {
    " /####\\",
    "(######)",
    "  (##)",
    "   ##",
};
static const char *const moon[] = {" /####\\", "/######\\", "(######)", " (####)", NULL};
static const char *const small_moon[] = {" /##\\", "######", " (##)", NULL};
/* clang-format on */

/* The shortest first. */
static const char *const *const forest_trees[FOREST_COUNT][TREE_KINDS] = {
    [FOREST_PINES] = {sapling, spruce, pine},
    [FOREST_FEN] = {reeds, snag, willow},
    [FOREST_OLDWOOD] = {hazel, elm, oak},
};

/* Each must divide the loop. */
static const int columns_a_tree[SKYLINE_LAYERS] = {[SKYLINE_FAR] = 8, [SKYLINE_NEAR] = 15};

typedef struct Brush {
    Canvas *canvas;
    const Theme *theme;
    Rect area;
    Pen pen;
    char texture; /* of what is solid, where there are no shades to fill it with */
} Brush;

static void dab(const Brush *brush, Point place, char stroke)
{
    static const char slopes[] = "/\\()|", plain_slopes[] = "/\\\\/|";
    static const uint32_t quadrants[] = {0x259f, 0x2599, 0x259c, 0x259b, 0x2590};
    const char *slope = strchr(slopes, stroke);

    if (stroke == ' ' || !rect_has(brush->area, place))
        return;
    Pen pen = pen_over(brush->pen, canvas_at(brush->canvas, place.x, place.y)->pen);
    bool solid = theme_is_shaded(brush->theme) && brush->theme->display.unicode;
    uint32_t character = solid ? ' ' : (uint8_t)brush->texture;

    if (slope)
        character = solid ? quadrants[slope - slopes] : (uint8_t)plain_slopes[slope - slopes];
    else if (solid)
        pen.bg = pen.fg;
    canvas_put(brush->canvas, place.x, place.y, character, pen);
}

static int rows_of(const char *const *drawing)
{
    int rows = 0;

    while (rows < MAX_TREE_ROWS && drawing[rows])
        rows++;
    return rows;
}

static void stamp(const Brush *brush, Point corner, const char *const *drawing)
{
    for (int row = 0, rows = rows_of(drawing); row < rows; row++) {
        for (int column = 0; drawing[row][column]; column++)
            dab(brush, (Point){corner.x + column, corner.y + row}, drawing[row][column]);
    }
}

static void draw_sky(Brush brush, Forest forest)
{
    const Theme *theme = brush.theme;
    Rect area = brush.area;

    for (int row = 0; row < area.height; row++) {
        Pen pen = theme->skies[forest][SKY_HIGH + (SKY_LOW - SKY_HIGH + 1) * row / area.height];

        canvas_fill(brush.canvas, (Rect){area.x, area.y + row, area.width, 1}, ' ', pen);
        for (int column = 0; column < area.width && row < area.height * 2 / 3; column++) {
            uint64_t star = rng_mix((uint64_t)row << 32 | (uint32_t)(column + 1));

            if (star % STAR_RARITY == 0)
                canvas_put(brush.canvas, area.x + column, area.y + row, "....'+"[star % 6], pen);
        }
    }
    brush.pen = theme->skies[forest][SKY_MOON];
    brush.texture = '#';
    stamp(&brush, (Point){area.x + area.width * 7 / 8 - 2, area.y + (area.height > 8)},
          area.height >= 16 ? moon : small_moon);
}

/* A tree sunk by more than a third would lose its shape. */
static const char *const *choose_tree(Forest forest, uint64_t grain, int sky_rows)
{
    int kind = (int)(grain % TREE_KINDS);

    while (kind > 0 && rows_of(forest_trees[forest][kind]) >= sky_rows)
        kind--;
    return forest_trees[forest][kind];
}

static void draw_trees(Brush brush, Forest forest, SkylineLayer layer, int scroll)
{
    enum { WIDEST = 20 };
    Rect area = brush.area;
    int spacing = columns_a_tree[layer], bottom = area.y + area.height;
    int offset = (scroll % SKYLINE_LOOP_COLUMNS + SKYLINE_LOOP_COLUMNS) % SKYLINE_LOOP_COLUMNS;
    bool far = layer == SKYLINE_FAR;

    brush.pen = brush.theme->skies[forest][far ? SKY_FAR_TREES : SKY_NEAR_TREES];
    brush.texture = far ? ':' : 'w';

    /* Starting a loop to the left brings in the trees that hang over the edge. */
    for (int start = -SKYLINE_LOOP_COLUMNS; start - offset < area.width; start += spacing) {
        int slot = (start + SKYLINE_LOOP_COLUMNS) % SKYLINE_LOOP_COLUMNS;
        uint64_t grain = rng_mix((uint64_t)(slot + 1) * SKYLINE_LAYERS + layer);
        const char *const *tree = choose_tree(forest, grain, area.height);
        int tallest = int_min(rows_of(tree), area.height * 3 / 4);
        int rows = tallest - (int)(grain >> 8 & 0xff) % (tallest / 4 + 1);
        int x = start - offset + (int)(grain >> 16 & 0xff) % (spacing / 2);

        if (x > -WIDEST)
            stamp(&brush, (Point){area.x + x, bottom - rows - (far ? area.height / 5 : 0)}, tree);
    }

    /* The far trees stand on a ridge. */
    for (int y = bottom - area.height / 5 - 1; y < bottom && far; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            dab(&brush, (Point){x, y}, '#');
    }
}

void skyline_draw_layer(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int scroll,
                        SkylineLayer layer)
{
    Brush brush = {.canvas = canvas, .theme = theme, .area = area};

    if (area.height <= 0)
        return;
    if (layer == SKYLINE_SKY) {
        draw_sky(brush, forest);
        return;
    }
    if (layer == SKYLINE_FAR) /* rounded down, or it would stall on passing zero */
        scroll = (scroll - (scroll < 0 ? SKYLINE_FAR_SLOWNESS - 1 : 0)) / SKYLINE_FAR_SLOWNESS;
    draw_trees(brush, forest, layer, scroll);
}

void skyline_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int scroll)
{
    for (SkylineLayer layer = 0; layer < SKYLINE_LAYERS; layer++)
        skyline_draw_layer(canvas, area, theme, forest, scroll, layer);
}
