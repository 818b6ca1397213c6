#include "base/rng.h"
#include "support/suite.h"
#include "view/camera.h"

enum { WIDTH = 80, HEIGHT = 22, MAP_WIDTH = 400, MAP_HEIGHT = 100 };

static Shot shot_of(CameraMode mode, int x)
{
    return (Shot){.mode = mode, {WIDTH, HEIGHT}, {MAP_WIDTH, MAP_HEIGHT}, {x, MAP_HEIGHT / 2}};
}

/* The window's left edge once Sam is at this column. */
static int follow(Camera *camera, CameraMode mode, int x)
{
    Shot shot = shot_of(mode, x);

    camera_follow(camera, &shot, 0);
    return camera->corner.x;
}

START_TEST(the_default_is_fixed_only_if_the_map_fits)
{
    Shot shot = shot_of(CAMERA_AUTO, 0);

    ck_assert_int_eq(camera_mode(&shot), CAMERA_EDGE);
    shot.map = shot.window;
    ck_assert_int_eq(camera_mode(&shot), CAMERA_FIXED);
    shot.map.y++;
    ck_assert_int_eq(camera_mode(&shot), CAMERA_EDGE);
}
END_TEST

START_TEST(fixed_stands_still_and_turns_pages)
{
    Camera camera = {0};
    int pages = 0;

    for (int x = 0, was = 0; x <= MAP_WIDTH - CELL_COLUMNS; x++) {
        int left = follow(&camera, CAMERA_FIXED, x);

        if (left != was) {
            ck_assert(left - was > WIDTH / 2 || left == MAP_WIDTH - WIDTH);
            ck_assert_int_eq(follow(&camera, CAMERA_FIXED, x - 2 * CELL_COLUMNS), left);
            pages++;
        }
        was = left;
    }
    ck_assert_int_eq(pages, 6);
}
END_TEST

START_TEST(centred_holds_sam_still_even_at_the_border)
{
    Camera camera = {0};

    for (int x = 0; x <= MAP_WIDTH - CELL_COLUMNS; x++)
        ck_assert_int_eq(x - follow(&camera, CAMERA_CENTRED, x), 39);
}
END_TEST

START_TEST(clamped_is_centred_until_the_border_shows)
{
    Camera camera = {0};

    for (int x = 0; x <= MAP_WIDTH - CELL_COLUMNS; x++)
        ck_assert_int_eq(follow(&camera, CAMERA_CLAMPED, x), int_clamp(x - 39, 0, 320));
}
END_TEST

START_TEST(edge_is_still_until_sam_nears_a_side_and_then_centres_him)
{
    Camera camera = {0};

    for (int x = 0; x <= 64; x++)
        ck_assert_int_eq(follow(&camera, CAMERA_EDGE, x), 0);
    for (int x = 65; x <= 90; x++)
        ck_assert_int_eq(follow(&camera, CAMERA_EDGE, x), 65 - 39);
    for (int x = 90; x >= 40; x--)
        ck_assert_int_eq(follow(&camera, CAMERA_EDGE, x), 65 - 39);
    ck_assert_int_eq(follow(&camera, CAMERA_EDGE, 39), 0);
}
END_TEST

START_TEST(edge_follows_up_and_down_row_by_row)
{
    Camera camera = {0};
    Shot shot = shot_of(CAMERA_EDGE, 0);

    shot.glide = true;
    for (shot.sam.y = 0; shot.sam.y < MAP_HEIGHT; shot.sam.y++) {
        camera_follow(&camera, &shot, 0);
        ck_assert_int_eq(camera.corner.y, int_clamp(shot.sam.y - 14, 0, MAP_HEIGHT - HEIGHT));
    }
}
END_TEST

/* Sam takes half a step sideways in 100 ms, and a whole one up or down in 200. */
START_TEST(edge_always_shows_six_cells_round_a_running_sam)
{
    Rng rng = rng_new(2, RNG_DECOR, 0);
    Camera camera = {0};
    Shot shot = shot_of(CAMERA_EDGE, MAP_WIDTH / 2);
    Dir dir = DIR_RIGHT;

    for (int ms = 0; ms < 600000; ms += 20) {
        if (ms % 200 == 0 && rng_percent(&rng, 15))
            dir = (Dir)rng_between(&rng, DIR_UP, DIR_LEFT);
        if (ms % (dir == DIR_UP || dir == DIR_DOWN ? 200 : 100) == 0)
            shot.sam = point_step(shot.sam, dir, 1);
        shot.sam.x = int_clamp(shot.sam.x, 12, MAP_WIDTH - 14);
        shot.sam.y = int_clamp(shot.sam.y, 6, MAP_HEIGHT - 7);
        shot.thrifty = ms >= 400000;
        shot.glide = !shot.thrifty;
        camera_follow(&camera, &shot, ms);

        Rect safe = {camera.corner.x + 12, camera.corner.y + 6, WIDTH - 25, HEIGHT - 12};
        ck_assert(rect_has(safe, shot.sam));
    }
}
END_TEST

START_TEST(a_glide_goes_by_time_and_not_by_frames)
{
    Camera often = {0}, seldom = {0};
    Shot shot = shot_of(CAMERA_CENTRED, 100);

    shot.glide = true;
    for (int ms = 0; ms <= 100; ms++) {
        shot.sam.x = ms == 0 ? 100 : 130;
        camera_follow(&often, &shot, ms);
        if (ms <= 1 || ms == 100)
            camera_follow(&seldom, &shot, ms);
    }
    ck_assert_int_eq(often.corner.x, seldom.corner.x);
    ck_assert(often.corner.x > 100 - 39 && often.corner.x < 130 - 39);
    camera_follow(&seldom, &shot, 301);
    ck_assert_int_eq(seldom.corner.x, 130 - 39);
}
END_TEST

START_TEST(sam_is_always_in_the_window)
{
    Rng rng = rng_new(1, RNG_DECOR, 0);
    Camera camera = {0};
    Shot shot = shot_of(CAMERA_AUTO, 0);

    shot.glide = true;
    for (int ms = 0; ms < 200000; ms += 17) {
        int reach = rng_percent(&rng, 5) ? MAP_WIDTH : 1;

        shot.mode =
            rng_percent(&rng, 2) ? (CameraMode)rng_below(&rng, CAMERA_MODE_COUNT) : shot.mode;
        shot.sam.x = int_clamp(shot.sam.x + rng_between(&rng, -reach, reach), 0, MAP_WIDTH - 2);
        shot.sam.y = int_clamp(shot.sam.y + rng_between(&rng, -reach, reach), 0, MAP_HEIGHT - 1);
        camera_follow(&camera, &shot, ms);
        ck_assert(rect_has((Rect){camera.corner.x, camera.corner.y, WIDTH - 1, HEIGHT}, shot.sam));
    }
}
END_TEST

SUITE("camera", the_default_is_fixed_only_if_the_map_fits, fixed_stands_still_and_turns_pages,
      centred_holds_sam_still_even_at_the_border, clamped_is_centred_until_the_border_shows,
      edge_is_still_until_sam_nears_a_side_and_then_centres_him,
      edge_follows_up_and_down_row_by_row, edge_always_shows_six_cells_round_a_running_sam,
      a_glide_goes_by_time_and_not_by_frames, sam_is_always_in_the_window)
