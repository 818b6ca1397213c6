#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "game/world.h"
#include "store/export.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/view.h"

enum { RUN_TICKS = SECONDS(240), RESUME_TICK = SECONDS(100), SHOT_TICKS = 7 };

/* A digest of the screen. A fresh camera leaves out the gliding, which follows the wall clock. */
static uint64_t screen_of(Scene *scene, int tick)
{
    static Canvas canvas;
    static Theme theme;
    View view = {0};
    uint64_t digest = 0, bits;

    if (!canvas.glyphs) {
        canvas_resize(&canvas, 80, 24);
        theme_init(&theme, (Display){256, true}, 0);
    }
    scene_advance(scene, tick + 1);
    view_draw(&view, &canvas, canvas_bounds(&canvas), &theme, scene, 0);
    for (int i = 0; i < canvas.width * canvas.height; i++) {
        memcpy(&bits, &canvas.glyphs[i], sizeof bits);
        digest = rng_mix(digest + bits);
    }
    return digest;
}

static void show(Outing *outing, Scene *scene, const Events *events)
{
    journal_record(outing->journal, events);
    scene_apply_all(scene, events);
}

/* Play with wolves this much slower than the rules have them, leaving and resuming once. */
static RunId play_live(Store *store, int slower_ticks, uint64_t *screens)
{
    Outing outing = {game_new(11, NULL, 0), NULL};
    Scene scene = {0};
    Error error;

    outing.journal = journal_begin(store, outing.world, NULL);
    show(&outing, &scene, game_describe(outing.world));
    for (int tick = 0; tick < RUN_TICKS; tick++) {
        if (tick == RESUME_TICK) {
            RunId id = outing_end(&outing, &error);

            outing.journal = journal_resume(store, id, false, &outing.world, &error);
            show(&outing, &scene, game_describe(outing.world));
        }

        const DepthSpec *depth = depth_spec(outing.world->stage.depth);
        outing.world->pack.pulse_ticks = depth->pulse_ticks + slower_ticks;
        outing.world->pack.hunt_ticks = depth->hunt_tenths / 10 + slower_ticks;
        show(&outing, &scene, rover_step(outing.world, true));
        if (tick % SHOT_TICKS == 0)
            screens[tick] = screen_of(&scene, tick);
    }
    ck_assert_int_gt(outing.world->stage.number, 1);
    scene_free(&scene);
    return outing_end(&outing, &error);
}

static void require_screen(Replay *replay, Scene *scene, int tick, const uint64_t *screens)
{
    Event event;

    while (replay_next(replay, tick, &event))
        scene_apply(scene, &event);
    if (screen_of(scene, tick) != screens[tick] || replay_due_tick(replay) <= tick)
        ck_abort_msg("the screens differ at tick %d", tick);
}

static void require_screens(Replay *replay, const uint64_t *screens)
{
    Rng rng = rng_new(1, RNG_DECOR, 0);
    Scene scene = {0};

    ck_assert_ptr_nonnull(replay);
    for (int tick = 0; tick < RUN_TICKS; tick += SHOT_TICKS)
        require_screen(replay, &scene, tick, screens);
    for (int seek = 0; seek < 50; seek++) {
        replay_rewind(replay);
        require_screen(replay, &scene, SHOT_TICKS * rng_below(&rng, RUN_TICKS / SHOT_TICKS),
                       screens);
    }
    scene_free(&scene);
    replay_free(replay);
}

START_TEST(screens_equal_the_live_ones_whatever_the_pace_of_wolves)
{
    Store *store = store_new(scratch_folder().text);
    uint64_t *today = memory_new(RUN_TICKS, sizeof *today);
    uint64_t *once = memory_new(RUN_TICKS, sizeof *once);
    RunId under_old_rules = play_live(store, 9, once), under_these = play_live(store, 0, today);
    Error error;

    ck_assert_mem_ne(today, once, RUN_TICKS * sizeof *once);
    require_screens(replay_load(store, under_these, &error), today);

    Replay *old = replay_load(store, under_old_rules, &error);
    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    ck_assert(export_write(old, "old.wolfrun", &error));
    require_screens(old, once);
    require_screens(export_read("old.wolfrun", &error), once);
    free(today);
    free(once);
    store_free(store);
}
END_TEST

START_TEST(twenty_minutes_take_under_300_kb)
{
    Store *store = store_new(scratch_folder().text);
    int64_t ticks = 0;
    Error error;
    char name[STORE_NAME_SIZE];

    /* The quota counts what is stored, so it serves as the measure. */
    ck_assert(store_admit_guest(store, "key", (Quota){300000, 0}, name, &error));
    ck_assert(store_name_guest(store, "Sam", &error));
    for (uint64_t seed = 1; ticks < SECONDS(20 * 60); seed++) {
        Outing outing = outing_begin(store, seed, NULL);

        while (outing.world->phase != PHASE_OVER && ticks < SECONDS(20 * 60)) {
            outing_play(&outing, SECONDS(3));
            ck_assert(journal_flush(outing.journal, &error));
            ticks += SECONDS(3);
        }
        ck_assert(outing_end(&outing, &error));
    }
    ck_assert(store_has_room(store, &error));
    store_free(store);
}
END_TEST

static Replay *short_replay(void)
{
    Outing outing = outing_begin(NULL, UINT64_MAX, NULL);
    Error error;

    outing_play(&outing, SECONDS(12));
    outing_die(&outing, 42);

    Replay *replay = journal_replay(outing.journal, &error);
    outing_end(&outing, &error);
    return replay;
}

START_TEST(the_last_moments_need_no_store)
{
    Replay *replay = short_replay();
    Event event, last = {0};

    ck_assert_int_ge(replay_last_tick(replay) - replay_first_tick(replay), SECONDS(10));
    while (replay_next(replay, INT32_MAX, &event))
        last = event;
    ck_assert(last.kind == EVENT_END && last.total == 42);
    replay_free(replay);
}
END_TEST

START_TEST(an_export_never_replaces_a_file)
{
    Replay *replay = short_replay();
    Buffer kept = {0};
    char name[64];
    Error error;

    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    scratch_write(".", export_name(3, name, sizeof name), "mine");
    ck_assert(!export_write(replay, name, &error));
    ck_assert_str_eq(error.text, "wolfwood-3.wolfrun: File exists");
    ck_assert(buffer_read_file(&kept, name, 100, &error));
    ck_assert_str_eq(kept.data, "mine");
    ck_assert_ptr_null(export_read(name, &error));
    ck_assert_str_eq(error.text, "wolfwood-3.wolfrun: not a Wolfwood replay");

    ck_assert_str_eq(export_name(3, name, sizeof name), "wolfwood-3-2.wolfrun");
    ck_assert(export_write(replay, name, &error));
    replay_free(replay);
    replay = export_read(name, &error);
    ck_assert(replay_run(replay)->seed == UINT64_MAX && replay_run(replay)->score == 42);
    ck_assert_str_eq(replay_run(replay)->killer, "grey");
    replay_free(replay);
    buffer_free(&kept);
}
END_TEST

START_TEST(every_cut_and_flipped_byte_is_noticed)
{
    Replay *replay = short_replay();
    Buffer file = {0};
    Error error;

    export_encode(replay, &file);
    for (int at = 0; at < file.length; at++) {
        ck_assert_ptr_null(export_decode(file.data, at, &error));
        file.data[at] ^= 0x5a;

        /* A change in the padding of a compressed block changes nothing. */
        Replay *changed = export_decode(file.data, file.length, &error);
        if (changed)
            ck_assert_mem_eq(replay_stream(changed)->data, replay_stream(replay)->data,
                             replay_stream(replay)->length);
        replay_free(changed);
        file.data[at] ^= 0x5a;
    }
    file.data[strlen("Wolfwood replay\n")]++;
    ck_assert_ptr_null(export_decode(file.data, file.length, &error));
    ck_assert_str_eq(error.text, "the replay is from a newer Wolfwood");
    ck_assert_ptr_null(export_read("/dev/zero", &error));
    replay_free(replay);
    buffer_free(&file);
}
END_TEST

SUITE("replay", screens_equal_the_live_ones_whatever_the_pace_of_wolves,
      twenty_minutes_take_under_300_kb, the_last_moments_need_no_store,
      an_export_never_replaces_a_file, every_cut_and_flipped_byte_is_noticed)
