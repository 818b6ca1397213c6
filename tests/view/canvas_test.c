#include <locale.h>

#include "support/suite.h"
#include "view/easel.h"

static const Pen pen = {7, 0, 0};

START_TEST(text_is_clipped_and_stays_text)
{
    Canvas canvas = {0};

    canvas_resize(&canvas, 10, 2);
    ck_assert_int_eq(canvas_text(&canvas, 0, 0, 8, pen, "a\033[2J\xff\nbcdef"), 8);
    ck_assert_str_eq(easel_read(&canvas, 0, 0, 10), "a?[2J??b  ");
    canvas_text(&canvas, -2, 1, 99, pen, "0123456789abcdef");
    canvas_text(&canvas, 0, 2, 99, pen, "below");
    canvas_fill(&canvas, (Rect){8, -5, 50, 6}, '-', pen);
    ck_assert_str_eq(easel_read(&canvas, 0, 0, 10), "a?[2J??b--");
    ck_assert_str_eq(easel_read(&canvas, 0, 1, 10), "23456789ab");
    canvas_free(&canvas);
}
END_TEST

START_TEST(wide_characters_are_never_left_in_halves)
{
    Canvas canvas = {0};

    ck_assert(setlocale(LC_CTYPE, "C.UTF-8") || setlocale(LC_CTYPE, "en_US.UTF-8"));
    canvas_resize(&canvas, 5, 1);
    ck_assert_int_eq(canvas_text_width(&canvas, "森林"), 2);
    canvas.unicode = true;
    ck_assert_int_eq(canvas_text_width(&canvas, "森林e\u0301"), 5);
    ck_assert_int_eq(canvas_text(&canvas, 0, 0, 5, pen, "森林森"), 4);
    ck_assert_uint_eq(canvas_at(&canvas, 2, 0)->character, 0x6797);
    ck_assert_uint_eq(canvas_at(&canvas, 3, 0)->character, 0);
    canvas_put(&canvas, 1, 0, 'x', pen);
    canvas_fill(&canvas, (Rect){2, 0, 1, 1}, 'y', pen);
    ck_assert_str_eq(easel_read(&canvas, 0, 0, 5), " xy  ");
    canvas_free(&canvas);
}
END_TEST

START_TEST(paragraphs_break_at_spaces)
{
    static const char text[] = "the black forest\n\nwolfwolfwolf";
    static const char *const lines[] = {"the black", "forest   ", "         ", "wolfwolfw",
                                        "olf      "};
    Canvas canvas = {0};

    canvas_resize(&canvas, 9, 5);
    ck_assert_int_eq(canvas_wrap(&canvas, (Rect){0, 0, 9, 0}, pen, text), 5);
    ck_assert_str_eq(easel_read(&canvas, 0, 0, 3), "   ");
    canvas_wrap(&canvas, canvas_bounds(&canvas), pen, text);
    for (int y = 0; y < COUNT_OF(lines); y++)
        ck_assert_str_eq(easel_read(&canvas, 0, y, 9), lines[y]);
    ck_assert_int_eq(canvas_wrap(&canvas, (Rect){0, 0, 0, 5}, pen, "abc"), 3);
    canvas_free(&canvas);
}
END_TEST

SUITE("canvas", text_is_clipped_and_stays_text, wide_characters_are_never_left_in_halves,
      paragraphs_break_at_spaces)
