#include <string.h>

#include "base/memory.h"
#include "game/game.h"
#include "support/suite.h"
#include "view/easel.h"
#include "view/overview.h"

static const Point start = {10, 5};

static void set_up(Easel *easel, bool night)
{
    easel_init(easel);
    easel_stage(easel, (Point){39, 21}, start, night);
}

static void add_wolf(Easel *easel, Point cell)
{
    TELL(easel, EVENT_SPAWN, .actor = 1, .cell = cell, .dir = DIR_LEFT, .what = ACTOR_GREY);
}

static bool shows(Easel *easel, const char *text)
{
    return easel_find(easel, text).x >= 0;
}

START_TEST(a_step_shows_at_once_and_sideways_by_halves)
{
    Easel easel;

    set_up(&easel, false);
    ck_assert_str_eq(easel_cell(&easel, start, 4), "@>  ");
    easel_step(&easel, SAM, DIR_RIGHT);
    ck_assert_str_eq(easel_cell(&easel, start, 4), "'@> ");
    ck_assert_int_eq(easel.view.next_tick, SAM_STEP_TICKS / 2);
    scene_advance(&easel.scene, SAM_STEP_TICKS / 2);
    ck_assert_str_eq(easel_cell(&easel, (Point){11, 5}, 2), "@>");
    easel_step(&easel, SAM, DIR_UP);
    ck_assert_str_eq(easel_cell(&easel, (Point){11, 4}, 2), "@^");
    easel_free(&easel);
}
END_TEST

START_TEST(sam_slides_in_from_a_tunnel_with_his_sign_showing)
{
    Easel easel;

    set_up(&easel, false);
    TELL(&easel, EVENT_STEP, .cell = {0, 5}, .dir = DIR_RIGHT, .amount = 12, .total = 12);
    ck_assert_int_eq(easel_find(&easel, "@").x, 1);
    ck_assert(!shows(&easel, "@>"));
    TELL(&easel, EVENT_STEP, .cell = {38, 5}, .dir = DIR_LEFT, .amount = 12, .total = 12);
    ck_assert_int_eq(easel_find(&easel, "@").x, 78);
    scene_advance(&easel.scene, 6);
    ck_assert_int_eq(easel_find(&easel, "<@").x, 77);
    easel_free(&easel);
}
END_TEST

static void check_frames(int actor, int frames, int frame_ticks)
{
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        char seen[3][3] = {0};
        Easel easel;

        set_up(&easel, false);
        add_wolf(&easel, (Point){20, 9});
        TELL(&easel, EVENT_STATE, .actor = actor, .dir = dir, .what = BODY_MOVING);
        for (int tick = 0; tick < 2 * frames * frame_ticks; tick++) {
            int frame = tick / frame_ticks % frames;

            scene_advance(&easel.scene, tick);
            const char *text = easel_cell(&easel, easel.scene.actors[actor].cell, 2);
            if (!seen[frame][0])
                memcpy(seen[frame], text, 2);
            for (int other = 0; other < frames; other++)
                ck_assert_int_eq(strcmp(seen[other], text) == 0, other == frame);
            ck_assert_ptr_nonnull(strchr(text, actor == SAM ? '@' : 'd'));
        }
        easel_free(&easel);
    }
}

START_TEST(sam_has_two_frames_of_400_ms_and_a_wolf_three_of_100)
{
    check_frames(SAM, 2, 24);
    check_frames(1, 3, 6);
}
END_TEST

START_TEST(a_lunge_is_marked_until_it_ends)
{
    Easel easel;

    set_up(&easel, true);
    add_wolf(&easel, (Point){12, 5});
    TELL(&easel, EVENT_STATE, .actor = 1, .what = BODY_ATTACK_START, .amount = 36);
    TELL(&easel, EVENT_AIM, .actor = 1, .cell = {12, 5}, .dir = DIR_LEFT, .amount = 4);
    ck_assert_str_eq(easel_cell(&easel, (Point){7, 5}, 12), "  !!!!@>!!=d");
    ck_assert(shows(&easel, "Turn off the line"));
    TELL(&easel, EVENT_STATE, .actor = 1, .what = BODY_DAMAGE);
    ck_assert_str_eq(easel_cell(&easel, (Point){7, 5}, 12), "      @>  *d");
    easel_free(&easel);
}
END_TEST

START_TEST(the_dark_hides_wolves_but_not_sounds_or_the_hint)
{
    Point far = {30, 15};
    Easel easel;

    set_up(&easel, true);
    add_wolf(&easel, far);
    ck_assert(!shows(&easel, "<d"));
    TELL(&easel, EVENT_SOUND, .cell = far, .what = SOUND_GROWL);
    TELL(&easel, EVENT_HINT, .cell = {35, 2});
    ck_assert_str_eq(easel_cell(&easel, far, 2), "gr");
    ck_assert_str_eq(easel_cell(&easel, (Point){35, 2}, 2), "*?");
    scene_advance(&easel.scene, 60);
    canvas_resize(&easel.canvas, 40, 16);
    ck_assert(!shows(&easel, "gr") && shows(&easel, "*>"));
    ck_assert_int_eq(easel.view.next_tick, VIEW_NEVER);
    easel_free(&easel);
}
END_TEST

START_TEST(a_key_that_did_nothing_is_answered_for_a_moment)
{
    Easel easel;

    set_up(&easel, false);
    easel.view.message = "A lesson";
    TELL(&easel, EVENT_NOTICE, .what = NOTICE_NO_WAY);
    ck_assert_int_eq(easel_find(&easel, "No way through").y, 23);
    scene_advance(&easel.scene, 60);
    ck_assert_int_eq(easel_find(&easel, "A lesson").y, 23);
    easel_free(&easel);
}
END_TEST

START_TEST(the_route_is_rubbed_out_as_sam_walks_it)
{
    Easel easel;

    set_up(&easel, false);
    TELL(&easel, EVENT_ROUTE, .cell = {11, 5}, .dir = DIR_RIGHT, .amount = 3);
    ck_assert_str_eq(easel_cell(&easel, start, 8), "@> : :()");
    TELL(&easel, EVENT_TILE, .cell = {11, 5}, .what = TILE_EXIT);
    ck_assert_str_eq(easel_cell(&easel, start, 8), "@>[] :()");
    easel_step(&easel, SAM, DIR_RIGHT);
    easel_step(&easel, SAM, DIR_RIGHT);
    ck_assert(!shows(&easel, ":") && shows(&easel, "()"));
    TELL(&easel, EVENT_ROUTE, .amount = 0);
    ck_assert(!shows(&easel, "()"));
    easel_free(&easel);
}
END_TEST

START_TEST(a_click_finds_its_cell_under_every_camera_and_size)
{
    static const Point sizes[] = {{40, 16}, {80, 24}, {81, 25}, {200, 60}};
    Point target = {102, 47};
    Command command;
    Easel easel;

    for (int n = 0; n < CAMERA_MODE_COUNT * COUNT_OF(sizes); n++) {
        easel_init(&easel);
        canvas_resize(&easel.canvas, sizes[n % COUNT_OF(sizes)].x, sizes[n % COUNT_OF(sizes)].y);
        easel.view = (View){.mode = n / COUNT_OF(sizes), .buttons = true};
        easel_stage(&easel, (Point){200, 100}, (Point){100, 50}, false);
        TELL(&easel, EVENT_TILE, .cell = target, .what = TILE_ICE);
        easel_step(&easel, SAM, DIR_LEFT);
        for (int column = 0; column < CELL_COLUMNS; column++) {
            Point place = point_step(easel_find(&easel, "XX"), DIR_RIGHT, column);

            ck_assert(view_click(&easel.view, place, &command));
            ck_assert(command.kind == COMMAND_GOTO && point_equal(command.cell, target));
        }
        ck_assert(view_click(&easel.view, easel_find(&easel, " \\/ "), &command));
        ck_assert(command.kind == COMMAND_MOVE && command.dir == DIR_DOWN);
        ck_assert(view_click(&easel.view, easel_find(&easel, "Strike"), &command));
        ck_assert_int_eq(command.kind, COMMAND_STRIKE);
        ck_assert(!view_click(&easel.view, (Point){0, 0}, &command));
        easel_free(&easel);
    }
}
END_TEST

START_TEST(the_overview_shows_sam_and_the_hint_on_any_map)
{
    for (int side = 12; side <= 1500; side *= 5) {
        Easel easel;
        int found = 0;

        easel_init(&easel);
        easel_stage(&easel, (Point){side, side}, (Point){side - 2, side - 2}, true);
        TELL(&easel, EVENT_HINT, .cell = {1, 1});
        overview_draw(&easel.canvas, canvas_bounds(&easel.canvas), &easel.theme, &easel.scene);
        for (int y = 0; y < easel.canvas.height; y++)
            found += strpbrk(easel_read(&easel.canvas, 0, y, 80), "@*") != NULL;
        ck_assert_int_eq(found, 2);
        easel_free(&easel);
    }
}
END_TEST

START_TEST(the_overview_of_a_huge_map_misses_no_crystal)
{
    Easel easel;
    int found = 0;

    easel_init(&easel);
    easel_stage(&easel, (Point){2000, 2000}, (Point){1, 1990}, false);
    for (int n = 1; n <= 12; n++) {
        TELL(&easel, EVENT_TILE, .cell = {151 * n, 157 * n - 1}, .what = TILE_MUSHROOM);
        TELL(&easel, EVENT_TILE, .cell = {151 * n, 157 * n}, .what = TILE_COLOURED);
    }
    overview_draw(&easel.canvas, canvas_bounds(&easel.canvas), &easel.theme, &easel.scene);
    for (int y = 0; y < easel.canvas.height; y++)
        found += strchr(easel_read(&easel.canvas, 0, y, 80), '*') != NULL;
    ck_assert_int_eq(found, 12);
    easel_free(&easel);
}
END_TEST

START_TEST(the_lean_score_catches_up_every_two_seconds)
{
    Easel easel;

    set_up(&easel, false);
    theme_init(&easel.theme, easel.theme.display, THEME_LEAN);
    scene_advance(&easel.scene, 120);
    TELL(&easel, EVENT_METER, .what = METER_SCORE, .amount = 710);
    ck_assert(shows(&easel, "710"));
    TELL(&easel, EVENT_METER, .what = METER_SCORE, .amount = 720);
    ck_assert(shows(&easel, "710"));
    ck_assert_int_eq(easel.view.next_tick, 240);
    scene_advance(&easel.scene, 240);
    ck_assert(shows(&easel, "720"));
    easel_free(&easel);
}
END_TEST

START_TEST(a_lean_growl_is_exact_only_when_it_is_near)
{
    Easel easel;

    easel_init(&easel);
    theme_init(&easel.theme, easel.theme.display, THEME_LEAN);
    easel_stage(&easel, (Point){39, 21}, start, true);
    TELL(&easel, EVENT_METER, .what = METER_LIGHT, .amount = 2);
    TELL(&easel, EVENT_SOUND, .cell = {14, 4}, .what = SOUND_GROWL);
    TELL(&easel, EVENT_SOUND, .cell = {30, 14}, .what = SOUND_GROWL);
    ck_assert_str_eq(easel_cell(&easel, (Point){14, 4}, 2), "gr");
    ck_assert_str_eq(easel_cell(&easel, (Point){31, 15}, 2), "gr");
    easel_free(&easel);
}
END_TEST

START_TEST(a_shrunken_overview_keeps_the_paths_between_walls)
{
    Easel easel;

    easel_init(&easel);
    canvas_resize(&easel.canvas, 6, 3);
    easel_stage(&easel, (Point){6, 6}, (Point){1, 2}, false);
    overview_draw(&easel.canvas, canvas_bounds(&easel.canvas), &easel.theme, &easel.scene);
    ck_assert_str_eq(easel_read(&easel.canvas, 0, 0, 6), "w\"\"\"\"w");
    ck_assert_str_eq(easel_read(&easel.canvas, 0, 1, 6), "w@   w");
    ck_assert_str_eq(easel_read(&easel.canvas, 0, 2, 6), "w____w");
    easel_free(&easel);
}
END_TEST

/* Unicode's East Asian Width gives each of these as Neutral. */
static bool is_narrow_everywhere(uint32_t character)
{
    return (character >= ' ' && character <= '~') || character == 0x2219 || character == 0x2590 ||
           character == 0x2666 || character == 0x2764 || character == 0x25b0 ||
           character == 0x25b1 || (character >= 0x2596 && character <= 0x259f);
}

static void check_glyphs(const Easel *easel)
{
    bool sam = false, sound = true;

    for (int i = 0; i < easel->canvas.width * easel->canvas.height; i++) {
        uint32_t character = easel->canvas.glyphs[i].character;

        sam |= character == '@';
        sound &=
            is_narrow_everywhere(character) && (easel->theme.display.unicode || character < 0x80);
    }
    ck_assert(sound && (sam || !scene_actor(&easel->scene, SAM)));
}

/* A loop that sleeps until next_tick must miss nothing. */
static void watch_game(uint64_t seed, Point size, Display display, unsigned flags)
{
    World *world = game_new(seed, NULL, 0);
    size_t bytes = sizeof(Glyph) * size.x * size.y;
    Glyph *before = memory_new(1, bytes);
    Easel easel;

    easel_init(&easel);
    theme_init(&easel.theme, display, flags);
    canvas_resize(&easel.canvas, size.x, size.y);
    scene_apply_all(&easel.scene, game_describe(world));
    for (int tick = 0; tick < 1500 && !easel.scene.over; tick++, easel.now_ms += 17) {
        Command command = {tick % 100 ? COMMAND_GOTO : COMMAND_USE, .cell = easel.scene.hint};
        const Events *events = game_step(world, &command, tick % 50 == 0);

        scene_apply_all(&easel.scene, events);
        scene_advance(&easel.scene, game_standing(world).tick);
        bool asleep = events->count == 0 && easel.scene.tick < easel.view.next_tick &&
                      easel.view.next_ms == VIEW_NEVER;
        memcpy(before, easel.canvas.glyphs, bytes);
        easel_draw(&easel);
        ck_assert(!asleep || memcmp(before, easel.canvas.glyphs, bytes) == 0);
        check_glyphs(&easel);
    }
    free(before);
    game_free(world);
    easel_free(&easel);
}

START_TEST(a_real_game_changes_only_when_it_says_and_never_shifts)
{
    watch_game(1, (Point){80, 24}, (Display){256, true}, 0);
    watch_game(2, (Point){40, 16}, (Display){0, false}, 0);
    watch_game(3, (Point){130, 40}, (Display){256, true}, THEME_CALM);
    watch_game(4, (Point){130, 40}, (Display){8, false}, 0);
    watch_game(5, (Point){80, 24}, (Display){256, true}, THEME_LEAN);
}
END_TEST

START_TEST(the_staff_is_named_on_a_phone_and_bracketed_until_ready)
{
    Easel easel;

    easel_init(&easel);
    canvas_resize(&easel.canvas, VIEW_MIN_WIDTH, VIEW_MIN_HEIGHT);
    easel_stage(&easel, (Point){20, 10}, (Point){2, 2}, true);
    TELL(&easel, EVENT_METER, .what = METER_STAFF, .amount = 1);

    Point ready = easel_find(&easel, " Staff ");
    ck_assert_int_eq(ready.y, 0);
    TELL(&easel, EVENT_METER, .what = METER_STAFF, .amount = 0);
    ck_assert(point_equal(easel_find(&easel, "(Staff)"), ready));
    easel_free(&easel);
}
END_TEST

SUITE("view", the_staff_is_named_on_a_phone_and_bracketed_until_ready,
      a_step_shows_at_once_and_sideways_by_halves,
      sam_slides_in_from_a_tunnel_with_his_sign_showing,
      sam_has_two_frames_of_400_ms_and_a_wolf_three_of_100, a_lunge_is_marked_until_it_ends,
      the_dark_hides_wolves_but_not_sounds_or_the_hint,
      a_key_that_did_nothing_is_answered_for_a_moment, the_route_is_rubbed_out_as_sam_walks_it,
      a_click_finds_its_cell_under_every_camera_and_size,
      the_overview_shows_sam_and_the_hint_on_any_map, the_overview_of_a_huge_map_misses_no_crystal,
      the_lean_score_catches_up_every_two_seconds, a_lean_growl_is_exact_only_when_it_is_near,
      a_shrunken_overview_keeps_the_paths_between_walls,
      a_real_game_changes_only_when_it_says_and_never_shifts)
