#include <string.h>

#include "support/suite.h"
#include "view/art.h"
#include "view/skyline.h"
#include "view/vista.h"
#include "view/walk.h"

enum { ROWS = 14 };

static void draw(Canvas *canvas, int width, Forest forest, int scroll, SkylineLayer layer)
{
    Theme theme;

    theme_init(&theme, (Display){256, true}, 0);
    canvas_resize(canvas, width, ROWS);
    skyline_draw_layer(canvas, canvas_bounds(canvas), &theme, forest, scroll, layer);
}

/* Whether `after` is `before` moved so many columns to the left. */
static bool has_moved(const Canvas *before, const Canvas *after, int columns)
{
    for (int y = 0; y < ROWS; y++) {
        if (memcmp(canvas_at(before, columns, y), canvas_at(after, 0, y),
                   (before->width - columns) * sizeof(Glyph)) != 0)
            return false;
    }
    return true;
}

/* A seam would show as a column that does not come from its neighbour. */
static void check_two_loops(int width, Forest forest, SkylineLayer layer, int slowness)
{
    int loop = SKYLINE_LOOP_COLUMNS * slowness;
    Canvas first = {0}, before = {0}, after = {0};

    draw(&first, width, forest, -loop, layer);
    for (int scroll = -loop + 1; scroll <= loop; scroll++) {
        draw(&before, width, forest, scroll - 1, layer);
        draw(&after, width, forest, scroll, layer);
        ck_assert(has_moved(&before, &after, scroll % slowness == 0));
        ck_assert(!has_moved(&before, &after, scroll % slowness != 0));
        ck_assert(scroll % loop != 0 || has_moved(&first, &after, 0));
    }
    canvas_free(&first);
    canvas_free(&before);
    canvas_free(&after);
}

START_TEST(the_far_layer_moves_at_a_quarter_and_neither_has_a_seam)
{
    static const int widths[FOREST_COUNT] = {40, 200, 83};

    for (Forest forest = 0; forest < FOREST_COUNT; forest++) {
        check_two_loops(widths[forest], forest, SKYLINE_NEAR, 1);
        check_two_loops(widths[forest], forest, SKYLINE_FAR, 4);
    }
}
END_TEST

START_TEST(pictures_keep_to_their_area)
{
    Canvas canvas = {0};
    Theme theme;

    theme_init(&theme, (Display){256, true}, 0);
    for (int size = 0; size < 24; size++) {
        Rect area = {2, 2, 3 * size, size};

        canvas_resize(&canvas, 80, 30);
        walk_draw(&canvas, area, &theme, size % FOREST_COUNT, size * 7777);
        if (vista_fits(&theme, size))
            vista_draw(&canvas, area, &theme, size % FOREST_COUNT, size % 2);
        for (Art art = 0; art < ART_COUNT; art++)
            ck_assert(art_draw(&canvas, area, &theme, art) > 0 || size < 7);
        for (int i = 0; i < canvas.width * canvas.height; i++)
            ck_assert(rect_has(area, (Point){i % canvas.width, i / canvas.width}) ||
                      canvas.glyphs[i].pen.flags == (PEN_OWN_FG | PEN_OWN_BG));
    }
    canvas_free(&canvas);
}
END_TEST

START_TEST(no_tree_slides_over_the_moon)
{
    Canvas sky = {0}, all = {0};
    Theme theme;

    theme_init(&theme, (Display){256, true}, 0);
    for (int rows = 9; rows < 30; rows++) {
        Forest forest = rows % FOREST_COUNT;
        int moon = 0;

        canvas_resize(&sky, 80, rows);
        canvas_resize(&all, 80, rows);
        skyline_draw_layer(&sky, canvas_bounds(&sky), &theme, forest, 0, SKYLINE_SKY);
        for (int scroll = 0; scroll < SKYLINE_LOOP_COLUMNS * SKYLINE_FAR_SLOWNESS; scroll += 17) {
            skyline_draw(&all, canvas_bounds(&all), &theme, forest, scroll);
            for (int i = 0; i < sky.width * sky.height; i++) {
                if (sky.glyphs[i].pen.bg != theme.skies[forest][SKY_MOON].fg)
                    continue;
                ck_assert_mem_eq(&sky.glyphs[i], &all.glyphs[i], sizeof(Glyph));
                moon++;
            }
        }
        ck_assert_int_gt(moon, 0);
    }
    canvas_free(&sky);
    canvas_free(&all);
}
END_TEST

START_TEST(a_calm_walk_stands_still)
{
    Canvas early = {0}, late = {0};
    Theme theme;

    canvas_resize(&early, 80, ROWS);
    canvas_resize(&late, 80, ROWS);
    for (int calm = 0; calm <= 1; calm++) {
        theme_init(&theme, (Display){256, true}, calm ? THEME_CALM : 0);
        int wait_ms = walk_draw(&early, canvas_bounds(&early), &theme, FOREST_FEN, 50);
        walk_draw(&late, canvas_bounds(&late), &theme, FOREST_FEN, 50 + (calm ? 9000 : wait_ms));
        ck_assert_int_eq(wait_ms < 0, calm);
        ck_assert_int_eq(has_moved(&early, &late, 0), calm);
    }
    canvas_free(&early);
    canvas_free(&late);
}
END_TEST

SUITE("skyline", the_far_layer_moves_at_a_quarter_and_neither_has_a_seam,
      pictures_keep_to_their_area, no_tree_slides_over_the_moon, a_calm_walk_stands_still)
