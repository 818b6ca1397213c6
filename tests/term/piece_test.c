#include <limits.h>
#include <locale.h>

#include "support/pattern.h"
#include "support/suite.h"
#include "term/piece.h"

static const Point size = {80, 24};
static const Pen red = {.fg = 196, .flags = PEN_OWN_BG}, blue = {.fg = 21, .flags = PEN_OWN_BG};
static Canvas canvas;
static Piece piece;

static void start(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    canvas.unicode = true;
    canvas_resize(&canvas, size.x, size.y);
    piece_restart(&piece, size);
}

static bool is_shown(Rect rect)
{
    for (int y = rect.y; y < rect.y + rect.height; y++)
        for (int x = rect.x; x < rect.x + rect.width; x++)
            if (!pattern_looks_same(*canvas_at(&canvas, x, y), *canvas_at(&piece.shown, x, y)))
                return false;
    return true;
}

START_TEST(only_visible_changes_are_sent)
{
    start();
    canvas_fill(&canvas, canvas_bounds(&canvas), ' ', red);
    canvas_put(&canvas, 5, 6, '@', red);
    piece_choose(&piece, &canvas, (Point){0, 0}, INT_MAX);
    ck_assert_int_eq(piece.count, 1);
    ck_assert(point_equal(piece.spans[0].at, (Point){5, 6}) && piece.spans[0].length == 1);
    piece_choose(&piece, &canvas, (Point){0, 0}, INT_MAX);
    ck_assert_int_eq(piece.count, 0);
}
END_TEST

START_TEST(the_word_at_the_focus_goes_first_and_whole)
{
    start();
    pattern_draw(&canvas, 1, 256);
    canvas_text(&canvas, 37, 12, 6, red, "Paused");
    piece_choose(&piece, &canvas, (Point){40, 12}, 1);
    ck_assert(piece.cut && piece.count == 1 && is_shown((Rect){37, 12, 6, 1}));
}
END_TEST

START_TEST(pieces_keep_to_their_room_and_add_up)
{
    start();
    for (int seed = 0; seed < 20; seed++) {
        pattern_draw(&canvas, seed, 256);
        do {
            piece_choose(&piece, &canvas, (Point){seed * 4, seed}, 200);
            ck_assert_int_le(piece.bytes, 260);
        } while (piece.cut);
        ck_assert(is_shown(canvas_bounds(&canvas)));
    }
}
END_TEST

START_TEST(a_busy_focus_does_not_starve_the_far_rows)
{
    start();
    canvas_text(&canvas, 0, 23, 80, red, "Hearts 3");
    for (int frame = 0; frame < 60; frame++) {
        canvas_fill(&canvas, (Rect){30, 5, 20, 8}, 'a' + frame % 26, frame % 2 ? red : blue);
        piece_choose(&piece, &canvas, (Point){40, 8}, 60);
        ck_assert(piece.cut);
    }
    ck_assert(is_shown((Rect){0, 23, 80, 1}));
}
END_TEST

static void pan_to(Point corner)
{
    pattern_pan(&canvas, corner, 256);
    piece_choose(&piece, &canvas, (Point){0, 0}, INT_MAX);
    ck_assert(is_shown(canvas_bounds(&canvas)));
}

START_TEST(a_pan_sends_only_what_comes_into_view)
{
    start();
    piece.slides_sideways = true;
    pan_to((Point){50, 50});

    int whole = piece.bytes;
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        Point by = point_step((Point){0, 0}, dir, 2);

        pan_to(point_step(canvas.pan.corner, dir, 2));
        ck_assert(point_equal(piece.slide.by, by));
        ck_assert_int_lt(piece.bytes, whole / 8);
    }
    piece.slides_sideways = false;
    pan_to((Point){52, 50});
    ck_assert_int_eq(piece.slide.by.x, 0);
}
END_TEST

START_TEST(a_wrong_hint_is_ignored)
{
    start();
    pan_to((Point){0, 0});
    canvas.pan.corner.y++;
    piece_choose(&piece, &canvas, (Point){0, 0}, INT_MAX);
    ck_assert_int_eq(piece.bytes, 0);
    canvas.pan = (Pan){20, 99, {0, 2}};
    piece_choose(&piece, &canvas, (Point){0, 0}, INT_MAX);
    ck_assert_int_eq(piece.bytes, 0);
}
END_TEST

SUITE("piece", a_pan_sends_only_what_comes_into_view, a_wrong_hint_is_ignored,
      only_visible_changes_are_sent, the_word_at_the_focus_goes_first_and_whole,
      pieces_keep_to_their_room_and_add_up, a_busy_focus_does_not_starve_the_far_rows)
