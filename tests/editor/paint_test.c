#include <string.h>

#include "base/rng.h"
#include "editor/paint.h"
#include "map/writer.h"
#include "support/map_text.h"
#include "support/suite.h"

#define ROOM    \
    "wwwwwww\n" \
    "w@    w\n" \
    "w     w\n" \
    "w     w\n" \
    "wwwwwww\n"

static Sketch sketch_of(const char *text)
{
    Draft draft = map_text_draft(text);
    Sketch sketch;

    sketch_init(&sketch, &draft);
    return sketch;
}

static Buffer text_of(const Sketch *sketch)
{
    Buffer text = {0};

    writer_add_draft(&text, &sketch->draft);
    return text;
}

static void assert_text(const Sketch *sketch, const char *expected)
{
    Buffer text = text_of(sketch);

    ck_assert_str_eq(text.data, expected);
    buffer_free(&text);
}

static void assert_stroke(const char *before, Stroke stroke, const char *after)
{
    Sketch sketch = sketch_of(before);

    paint_stroke(&sketch, stroke);
    assert_text(&sketch, after);
    sketch_free(&sketch);
}

START_TEST(a_line_can_be_walked_and_a_box_is_hollow)
{
    assert_stroke(ROOM, (Stroke){TOOL_LINE, MEANING_SHARD, MIRROR_OFF, {5, 1}, {2, 3}},
                  "wwwwwww\nw@  ..w\nw  .. w\nw ..  w\nwwwwwww\n");
    assert_stroke(ROOM, (Stroke){TOOL_BOX, MEANING_WATER, MIRROR_OFF, {5, 3}, {2, 1}},
                  "wwwwwww\nw@~~~~w\nw ~  ~w\nw ~~~~w\nwwwwwww\n");
}
END_TEST

START_TEST(a_fill_goes_round_corners_but_not_between_them)
{
    assert_stroke("wwwwwww\nw w  ww\nw   w w\nww Xwww\nwwwwwww\n",
                  (Stroke){TOOL_FILL, MEANING_SHARD, MIRROR_OFF, {0, 0}, {4, 1}},
                  "wwwwwww\nw.w..ww\nw...w w\nww.Xwww\nwwwwwww\n");
}
END_TEST

START_TEST(a_mirror_repeats_a_stroke_but_there_is_one_sam)
{
    assert_stroke(ROOM, (Stroke){TOOL_PEN, MEANING_WOLF, MIRROR_BOTH, {2, 1}, {2, 1}},
                  "wwwwwww\nw@d d w\nw     w\nw d d w\nwwwwwww\n");
    assert_stroke(ROOM, (Stroke){TOOL_BOX, MEANING_SAM, MIRROR_BOTH, {1, 1}, {2, 3}},
                  "wwwwwww\nw     w\nw     w\nw @   w\nwwwwwww\n");
}
END_TEST

START_TEST(a_half_is_reflected_without_sam)
{
    Sketch sketch = sketch_of("wwwwwww\nw@*  ww\n w~   w\nwwwwwww\n");

    paint_reflect(&sketch, MIRROR_ACROSS);
    assert_text(&sketch, "wwwwwww\nw@* * w\n w~ ~w\nwwwwwww\n");
    sketch_free(&sketch);
}
END_TEST

START_TEST(painting_keeps_the_files_own_words_and_characters)
{
    assert_stroke("; mine\nlegend: X=wall\n\nWWXXW\nW@ é*\nWWWWW\n; end\n",
                  (Stroke){TOOL_LINE, MEANING_WALL, MIRROR_OFF, {0, 0}, {4, 0}},
                  "; mine\nlegend: X=wall\n\nWWXXW\nW@ é*\nWWWWW\n; end\n");
    assert_stroke("; mine\n\nwwwww\nw@h w\nwwwww\n",
                  (Stroke){TOOL_PEN, MEANING_STALKER, MIRROR_OFF, {3, 1}, {3, 1}},
                  "; mine\nlegend: s=stalker\n\nwwwww\nw@hsw\nwwwww\n");
}
END_TEST

START_TEST(a_resize_adds_walled_ground_and_knows_the_limits)
{
    Sketch sketch = sketch_of("www\nw@w\nwww\n");
    Error error;

    ck_assert(sketch_resize(&sketch, 5, 3, &error));
    assert_text(&sketch, "wwwww\nw@w w\nwwwww\n");
    ck_assert(sketch_resize(&sketch, 2, 2, &error));
    ck_assert(!sketch_resize(&sketch, 0, 2, &error));
    ck_assert(!sketch_resize(&sketch, GRID_MAX_SIDE, GRID_MAX_SIDE, &error));
    ck_assert(!sketch_set_header(&sketch, HEADER_LIGHT, "dusk", &error));
    assert_text(&sketch, "ww\nw@\n");
    sketch_free(&sketch);
}
END_TEST

START_TEST(undo_finds_the_saved_state_until_a_new_edit_cuts_it_off)
{
    Sketch sketch = sketch_of(ROOM);
    Point where = POINT_NOWHERE;

    sketch_put(&sketch, (Point){3, 2}, '*');
    sketch_mark_saved(&sketch);
    ck_assert(sketch_undo(&sketch, &where) && !sketch_is_saved(&sketch));
    ck_assert(point_equal(where, (Point){3, 2}));
    ck_assert(sketch_redo(&sketch, &where) && sketch_is_saved(&sketch));
    ck_assert(sketch_undo(&sketch, &where));
    sketch_put(&sketch, (Point){3, 2}, '+');
    ck_assert(!sketch_is_saved(&sketch) && !sketch_redo(&sketch, &where));
    sketch_free(&sketch);
}
END_TEST

static Point any_cell(Rng *rng, const Draft *draft)
{
    int index = rng_below(rng, draft->width * draft->height);
    return (Point){index % draft->width, index / draft->width};
}

static void edit_at_random(Sketch *sketch, Rng *rng)
{
    static const char *const values[] = {"", "night", "3", "all", "q=howler", "off"};
    int kind = rng_below(rng, 10), a = rng_below(rng, 12), b = rng_below(rng, 12);
    Stroke stroke = {(Tool)(a % TOOL_COUNT), .mirror = (Mirror)(b % MIRROR_COUNT)};
    Error error;

    stroke.brush = (Meaning)rng_between(rng, MEANING_WALL, MEANING_COUNT - 1);
    stroke.from = any_cell(rng, &sketch->draft);
    stroke.to = any_cell(rng, &sketch->draft);
    if (kind == 0)
        sketch_resize(sketch, a, b, &error);
    else if (kind == 1)
        sketch_set_header(sketch, (HeaderKey)(a % HEADER_KEY_COUNT), values[b % 6], &error);
    else if (kind == 2)
        paint_reflect(sketch, stroke.mirror);
    else
        paint_stroke(sketch, stroke);
}

/* Each step that is undone or redone must give the text that it gave at first. */
static void check_history(const char *original, Rng *rng)
{
    enum { EDITS = 30 };
    Sketch sketch = sketch_of(original);
    Buffer texts[EDITS + 1] = {text_of(&sketch)};
    int steps = 0;
    Point where;

    for (int i = 0; i < EDITS; i++) {
        while (rng_percent(rng, 15) && sketch_undo(&sketch, &where))
            steps--;

        int done = sketch.done;
        edit_at_random(&sketch, rng);
        if (rng_percent(rng, 20))
            edit_at_random(&sketch, rng);
        sketch_end_step(&sketch);
        if (sketch.done != done) {
            buffer_free(&texts[++steps]);
            texts[steps] = text_of(&sketch);
        }
    }
    for (int step = steps; step > 0; step--) {
        ck_assert(sketch_undo(&sketch, &where));
        assert_text(&sketch, texts[step - 1].data);
    }
    ck_assert(!sketch_undo(&sketch, &where) && sketch_is_saved(&sketch));
    assert_text(&sketch, original);
    for (int step = 1; step <= steps; step++) {
        ck_assert(sketch_redo(&sketch, &where));
        assert_text(&sketch, texts[step].data);
    }
    for (int i = 0; i <= EDITS; i++)
        buffer_free(&texts[i]);
    sketch_free(&sketch);
}

START_TEST(any_edits_undone_give_the_original)
{
    static const char *const originals[] = {
        ROOM,
        "; note\nname: Odd\nlegend: é=water\n\nWWWWWW\nw@X é*\nww.www\n; end\n",
        "#####\n#@ *#\n#####\n",
        "%%%%%%\n%P.oG%\n%%%%%%\n",
        "type octile\nheight 3\nwidth 4\nmap\n@TT@\n.GS.\n@@@@\n",
    };
    Rng rng = {1};

    for (int round = 0; round < 250; round++)
        check_history(originals[round % COUNT_OF(originals)], &rng);
}
END_TEST

SUITE("paint", a_line_can_be_walked_and_a_box_is_hollow,
      a_fill_goes_round_corners_but_not_between_them,
      a_mirror_repeats_a_stroke_but_there_is_one_sam, a_half_is_reflected_without_sam,
      painting_keeps_the_files_own_words_and_characters,
      a_resize_adds_walled_ground_and_knows_the_limits,
      undo_finds_the_saved_state_until_a_new_edit_cuts_it_off, any_edits_undone_give_the_original)
