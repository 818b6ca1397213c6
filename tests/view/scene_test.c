#include "base/rng.h"
#include "support/suite.h"
#include "view/crowd.h"
#include "view/easel.h"
#include "view/overview.h"

START_TEST(sam_remembers_what_his_lantern_showed)
{
    Easel easel;
    const Scene *scene = &easel.scene;
    Point behind = {4, 5}, ahead = {17, 5};

    easel_init(&easel);
    easel_stage(&easel, (Point){30, 11}, (Point){10, 5}, true);
    TELL(&easel, EVENT_SPAWN, .actor = 1, .cell = ahead, .what = ACTOR_GREY);
    ck_assert(scene_sees(scene, behind) && !scene_shows(scene, scene_actor(scene, 1)));
    ck_assert_int_eq(grid_at(&scene->stage.memory, ahead), TILE_UNKNOWN);
    easel_step(&easel, SAM, DIR_RIGHT);
    ck_assert(!scene_sees(scene, behind) && scene_shows(scene, scene_actor(scene, 1)));
    ck_assert_int_eq(grid_at(&scene->stage.memory, behind), TILE_GROUND);

    TELL(&easel, EVENT_POWER, .actor = SAM, .what = POWER_GLIMPSE);
    ck_assert(scene_sees(scene, (Point){29, 0}));
    scene_advance(&easel.scene, power_specs[POWER_GLIMPSE].ticks);
    ck_assert(!scene_sees(scene, (Point){29, 0}));
    ck_assert_int_eq(grid_at(&scene->stage.memory, (Point){29, 0}), TILE_WALL);
    easel_free(&easel);
}
END_TEST

static int count_by_search(const Scene *scene, Rect area)
{
    int count = 0;

    for (CrowdSearch search = {.area = area}; crowd_search(scene, &search);)
        count++;
    return count;
}

START_TEST(a_search_finds_just_the_actors_in_its_area)
{
    static const EventKind kinds[] = {EVENT_SPAWN, EVENT_STEP, EVENT_LEAP, EVENT_GONE};
    Rng rng = rng_new(2, RNG_DECOR, 0);
    Easel easel;

    easel_init(&easel);
    easel_stage(&easel, (Point){70, 50}, (Point){1, 1}, true);
    for (int round = 0; round < 3000; round++) {
        Event event = {.kind = kinds[rng_below(&rng, COUNT_OF(kinds))]};
        int count = 0;

        event.actor = rng_below(&rng, 200);
        event.cell.x = rng_below(&rng, 70);
        event.cell.y = rng_below(&rng, 50);
        scene_apply(&easel.scene, &event);
        Rect area = {event.cell.x - 20, event.cell.y - 9, round % 60, round % 37};
        for (int i = 0; i < easel.scene.actor_count; i++)
            count += scene_actor(&easel.scene, i) && rect_has(area, easel.scene.actors[i].cell);
        ck_assert_int_eq(count_by_search(&easel.scene, area), count);
    }
    easel_free(&easel);
}
END_TEST

static int wild(Rng *rng, int usual)
{
    static const int extremes[] = {INT_MIN, INT_MIN + 1, -1, 40000, 1 << 30, INT_MAX};

    return rng_percent(rng, 6) ? extremes[rng_below(rng, COUNT_OF(extremes))]
                               : rng_below(rng, usual);
}

static Event wild_event(Rng *rng, int tick)
{
    Event event = {.kind = (EventKind)wild(rng, EVENT_KIND_COUNT), .tick = tick};

    if (rng_below(rng, 500) == 0)
        event.tick = wild(rng, 1);
    event.actor = wild(rng, 4);
    event.cell.x = wild(rng, 45);
    event.cell.y = wild(rng, 25);
    event.dir = (Dir)wild(rng, DIR_COUNT + 1);
    event.what = wild(rng, rng_percent(rng, 60) ? 6 : METER_COUNT + 1);
    event.amount = wild(rng, 20);
    event.total = wild(rng, 20);
    return event;
}

/* Most of what this can find, it finds under the sanitizers. */
START_TEST(wild_events_are_harmless_at_any_size)
{
    Rng rng = rng_new(3, RNG_DECOR, 0);
    Easel easel;

    for (int round = 0; round < 150; round++) {
        int width = rng_below(&rng, round % 2 ? 200 : 12);
        int height = rng_below(&rng, round % 3 ? 60 : 6);

        easel_init(&easel);
        canvas_resize(&easel.canvas, width, height);
        easel.view = (View){.mode = round % CAMERA_MODE_COUNT, .buttons = round % 7 == 0};
        easel.scene.tick = round % 10 ? 0 : INT_MAX;
        easel_stage(&easel, (Point){1 + round % 44, 1 + round % 25}, (Point){0, 0}, round % 4);
        for (int i = 0; i < 200; i++) {
            Event event = wild_event(&rng, easel.scene.tick + i % 2);

            scene_apply(&easel.scene, &event);
            easel_draw(&easel);
            const SceneActor *actor = scene_actor(&easel.scene, event.actor);
            ck_assert(!actor || (grid_has(&easel.scene.stage.terrain, actor->cell) &&
                                 actor->kind < ACTOR_KIND_COUNT && actor->dir < DIR_COUNT));
            ck_assert_int_gt(easel.view.next_tick, easel.scene.tick);
        }
        overview_draw(&easel.canvas, canvas_bounds(&easel.canvas), &easel.theme, &easel.scene);
        easel_free(&easel);
    }
}
END_TEST

SUITE("scene", sam_remembers_what_his_lantern_showed, a_search_finds_just_the_actors_in_its_area,
      wild_events_are_harmless_at_any_size)
