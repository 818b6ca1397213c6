#include "view/skyline.h"

#include "base/rng.h"

enum { TREE_KINDS = 3, STAR_RARITY = 41, MAX_RIDGE_ROWS = 8, MOON_LEAST_COLUMNS = 60 };

/* Trees are sunk into the ground to make them shorter. */
/* clang-format off */
static Drawing pine = {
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
static Drawing spruce = {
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
static Drawing oak = {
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
static Drawing elm = {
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
static Drawing willow = {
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
static Drawing snag = {
    "    #",
    "(\\  #  #",
    " (\\ # /)",
    "  (###)",
    "    #",
    " | /#\\ ||",
};
static Drawing sapling = {
    "  /\\",
    " /##\\",
    " /##\\",
    "/####\\",
    "  ##",
};
static Drawing reeds = {
    "   #",
    "#  |  #",
    "| #|  | #",
    "| || ||||",
};
static Drawing hazel = {
    " /####\\",
    "(######)",
    "  (##)",
    "   ##",
};
/* clang-format on */

/* The shortest first. */
static const char *const *const forest_trees[FOREST_COUNT][TREE_KINDS] = {
    [FOREST_PINES] = {sapling, spruce, pine},
    [FOREST_FEN] = {reeds, snag, willow},
    [FOREST_OLDWOOD] = {hazel, elm, oak},
};

/* Each must divide the loop. */
static const int columns_a_tree[SKYLINE_LAYERS] = {[SKYLINE_FAR] = 8, [SKYLINE_NEAR] = 15};

/* A small sky has no room for one. */
static int moon_rows(Rect area)
{
    if (area.width < MOON_LEAST_COLUMNS)
        return 0;
    return area.height >= 22 ? 5 : area.height >= 15 ? 4 : area.height >= 9 ? 3 : 0;
}

/* The trees keep under the moon: some fonts' quadrants leave streaks on what they slide over. */
static int rows_above_trees(Rect area)
{
    return int_max(moon_rows(area) + (area.height >= 15), 1);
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

    int rows = moon_rows(area);
    brush.pen = theme->skies[forest][SKY_MOON];
    brush.texture = '#';
    brush_disc(
        &brush,
        (Point){area.x + area.width * 7 / 8 - rows + 1, area.y + rows_above_trees(area) - rows},
        rows);
}

/* A tree sunk by more than a third would lose its shape. */
static const char *const *choose_tree(Forest forest, uint64_t grain, int room_rows)
{
    int kind = (int)(grain % TREE_KINDS);

    while (kind > 0 && brush_rows(forest_trees[forest][kind]) * 2 / 3 >= room_rows)
        kind--;
    return forest_trees[forest][kind];
}

void skyline_draw_trees(Brush brush, Forest forest, SkylineLayer layer, int scroll, int clearing)
{
    enum { WIDEST = 20 };
    Rect area = brush.area;
    int spacing = columns_a_tree[layer], bottom = area.y + area.height;
    int offset = (scroll % SKYLINE_LOOP_COLUMNS + SKYLINE_LOOP_COLUMNS) % SKYLINE_LOOP_COLUMNS;
    bool far = layer == SKYLINE_FAR;
    int ridge = far ? int_min(area.height / 4, MAX_RIDGE_ROWS) : 0;

    /* With no colour to set them back, the far trees are only outlines. */
    brush.texture = (char)(!far ? 'w' : brush.theme->display.colours > 0 ? ':' : ' ');

    /* Starting a loop to the left brings in the trees that hang over the edge. */
    for (int start = -SKYLINE_LOOP_COLUMNS; start - offset < area.width; start += spacing) {
        int slot = (start + SKYLINE_LOOP_COLUMNS) % SKYLINE_LOOP_COLUMNS;
        uint64_t grain = rng_mix((uint64_t)(slot + 1) * SKYLINE_LAYERS + layer);
        const char *const *tree = choose_tree(forest, grain, area.height - ridge);
        int tallest = int_min(brush_rows(tree), area.height - ridge);
        int rows = tallest - (int)(grain >> 8 & 0xff) % (tallest / 4 + 1);
        int x = start - offset + (int)(grain >> 16 & 0xff) % (spacing / 2);

        if (x > -WIDEST && abs(2 * x + WIDEST / 2 - area.width) >= clearing)
            brush_stamp(&brush, (Point){area.x + x, bottom - rows - ridge}, tree);
    }

    /* The far trees stand on a ridge. */
    for (int y = bottom - ridge - 1; y < bottom && far; y++) {
        for (int x = area.x; x < area.x + area.width; x++)
            brush_dab(&brush, (Point){x, y}, '#');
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
    brush.pen = theme->skies[forest][layer == SKYLINE_FAR ? SKY_FAR_TREES : SKY_NEAR_TREES];
    brush.area.y += rows_above_trees(area);
    brush.area.height -= rows_above_trees(area);
    skyline_draw_trees(brush, forest, layer, scroll, 0);
}

void skyline_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int scroll)
{
    for (SkylineLayer layer = 0; layer < SKYLINE_LAYERS; layer++)
        skyline_draw_layer(canvas, area, theme, forest, scroll, layer);
}
