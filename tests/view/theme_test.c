#include <string.h>

#include "support/suite.h"
#include "view/box.h"
#include "view/easel.h"
#include "view/guide.h"
#include "view/sprite.h"

static const int colour_counts[] = {256, 16, 8, 0};
static const unsigned flag_sets[] = {0, THEME_CONTRAST, THEME_LEAN};

enum { THEMES = 2 * COUNT_OF(colour_counts) * COUNT_OF(flag_sets) };

static Theme nth_theme(int n)
{
    Theme theme;

    theme_init(&theme, (Display){colour_counts[n / 2 % COUNT_OF(colour_counts)], n % 2},
               flag_sets[n / 2 / COUNT_OF(colour_counts)]);
    return theme;
}

static void check_pen(const Theme *theme, Pen pen)
{
    bool own_fg = pen.flags & PEN_OWN_FG, own_bg = pen.flags & PEN_OWN_BG;

    ck_assert(own_fg || pen.fg < theme->display.colours);
    ck_assert(own_bg || pen.bg < theme->display.colours);

    /* The terminal's own paper may be black or white, and its ink too. */
    ck_assert(!own_fg || own_bg);
    if (own_bg)
        ck_assert(own_fg || (pen.fg > 0 && pen.fg < 7));
    else
        ck_assert(pen.fg != pen.bg || (pen.flags & PEN_BOLD));
}

START_TEST(every_pen_can_be_read_on_any_background)
{
    for (int n = 0; n < THEMES; n++) {
        Theme theme = nth_theme(n);

        for (Role role = 0; role < ROLE_COUNT; role++)
            check_pen(&theme, theme.pens[role]);
        for (Forest forest = 0; forest < FOREST_COUNT; forest++)
            for (int i = 0; i < SURFACE_COUNT * LIGHT_COUNT; i++)
                check_pen(&theme, theme.surfaces[forest][i / LIGHT_COUNT][i % LIGHT_COUNT]);
    }
}
END_TEST

static bool same_marks(Sprite a, Sprite b)
{
    return a.glyphs[0].character == b.glyphs[0].character &&
           a.glyphs[1].character == b.glyphs[1].character;
}

START_TEST(nothing_is_told_by_colour_alone)
{
    for (int n = 0; n < THEMES; n++) {
        Theme theme = nth_theme(n);
        Sprite all[TILE_COUNT + ACTOR_KIND_COUNT * BODY_STATE_COUNT + 1];
        int count = 0;

        for (Tile tile = TILE_WALL; tile < TILE_COUNT; tile++)
            all[count++] = sprite_tile(&theme, FOREST_FEN, tile, (Point){n, 3}, LIGHT_MID);
        for (ActorKind kind = 0; kind < ACTOR_KIND_COUNT; kind++)
            for (BodyState state = BODY_MOVING; state < BODY_STATE_COUNT; state++)
                all[count++] = sprite_actor(&theme, (Pose){kind, DIR_RIGHT, state, MOOD_PROWL, 0});
        all[count++] = sprite_actor(&theme, (Pose){.kind = ACTOR_GREY, .mood = MOOD_SLEEP});
        for (int a = 0; a < count; a++)
            for (int b = 0; b < a; b++)
                ck_assert_msg(!same_marks(all[a], all[b]), "theme %d: %d and %d", n, a, b);
    }
}
END_TEST

START_TEST(every_mood_has_its_own_marks_on_screen)
{
    for (int n = 0; n < THEMES; n++) {
        char seen[MOOD_COUNT][5] = {0};
        Easel easel;

        easel_init(&easel);
        easel.theme = nth_theme(n);
        easel_stage(&easel, (Point){20, 10}, (Point){2, 2}, false);
        TELL(&easel, EVENT_SPAWN, .actor = 1, .cell = {5, 5}, .what = ACTOR_GREY);
        for (Mood mood = 0; mood < MOOD_COUNT; mood++) {
            TELL(&easel, EVENT_MOOD, .actor = 1, .what = mood);
            memcpy(seen[mood], easel_cell(&easel, (Point){5, 4}, 2), 2);
            memcpy(seen[mood] + 2, easel_cell(&easel, (Point){5, 5}, 2), 2);
            for (Mood other = 0; other < mood; other++)
                ck_assert_str_ne(seen[mood], seen[other]);
        }
        easel_free(&easel);
    }
}
END_TEST

START_TEST(lit_and_remembered_differ_but_in_the_lean_look)
{
    for (int n = 0; n < THEMES; n++) {
        Theme theme = nth_theme(n);

        for (Tile tile = TILE_WALL; tile <= TILE_GROUND; tile += TILE_GROUND - TILE_WALL) {
            Sprite lit = sprite_tile(&theme, FOREST_PINES, tile, (Point){0, 0}, LIGHT_FULL);
            Sprite dark = sprite_tile(&theme, FOREST_PINES, tile, (Point){0, 0}, LIGHT_MEMORY);

            ck_assert(theme.lean || memcmp(&lit, &dark, sizeof lit) != 0);
        }
    }
}
END_TEST

START_TEST(a_running_sam_is_marked_in_the_lean_look)
{
    for (int n = 0; n < THEMES; n++) {
        Theme theme = nth_theme(n);
        Sprite sam = sprite_actor(&theme, (Pose){.kind = ACTOR_SAM, .state = BODY_MOVING});

        ck_assert(!theme.lean || sam.glyphs[0].pen.flags & PEN_REVERSE);
    }
}
END_TEST

START_TEST(the_legend_fits_its_width)
{
    Theme theme = nth_theme(0);
    Canvas canvas = {0};

    canvas_resize(&canvas, 80, guide_count());
    for (int line = 0; line < guide_count(); line++) {
        guide_draw_line(&canvas, 0, line, canvas.width, &theme, line);
        ck_assert_str_eq(easel_read(&canvas, GUIDE_WIDTH, line, 3), "   ");
    }
    ck_assert_str_eq(easel_read(&canvas, 0, 1, 6), "@> Sam");
    canvas_free(&canvas);
}
END_TEST

START_TEST(a_box_is_set_apart_by_a_tint_or_a_rim)
{
    Rect box = {1, 1, 10, 4};
    Canvas canvas = {0};

    for (int n = 0; n < THEMES; n++) {
        Theme theme = nth_theme(n);
        bool shaded = theme_is_shaded(&theme);

        canvas_resize(&canvas, 12, 4);
        box_open(&canvas, box, &theme, "Keys");
        canvas_text(&canvas, 3, 2, 2, theme.pens[ROLE_KEY], "Up");
        box_close(&canvas, box, &theme);
        ck_assert_str_eq(easel_read(&canvas, 1, 1, 10), shaded ? "   Keys   " : "+- Keys -+");
        ck_assert_str_eq(easel_read(&canvas, 1, 2, 10), shaded ? "  Up      " : "| Up     |");
        ck_assert_int_eq(canvas_at(&canvas, 3, 2)->pen.bg != theme.pens[ROLE_TEXT].bg, shaded);
    }
    canvas_free(&canvas);
}
END_TEST

SUITE("theme", a_box_is_set_apart_by_a_tint_or_a_rim, every_pen_can_be_read_on_any_background,
      nothing_is_told_by_colour_alone, every_mood_has_its_own_marks_on_screen,
      lit_and_remembered_differ_but_in_the_lean_look, a_running_sam_is_marked_in_the_lean_look,
      the_legend_fits_its_width)
