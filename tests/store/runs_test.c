#include <string.h>

#include "content/ticks.h"
#include "game/world.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"

static Runs runs;
static Error error;

/* The scores of a list, each after its place if it has one: "1:30 2:20". */
static const char *listed(Store *store, RunList list)
{
    static Buffer text;

    text.length = 0;
    buffer_add(&text, "", 0);
    ck_assert_msg(runs_list(store, list, -1, &runs, &error), "%s", error.text);
    for (int i = 0; i < runs.count; i++) {
        buffer_printf(&text, runs.items[i].place ? "%s%d:" : "%s", i ? " " : "",
                      runs.items[i].place);
        buffer_printf(&text, "%d", runs.items[i].score);
    }
    return text.data;
}

START_TEST(scores_are_listed_by_run_day_and_map)
{
    Store *store = store_new(scratch_folder().text);
    Map maps[] = {rover_field("b'); DROP TABLE runs;--", 41, 0), rover_field("A", 41, 0),
                  rover_field("A", 43, 0)};
    char text[MAP_NAME_SIZE];

    RunId low = outing_score(store, UINT64_MAX, NULL, 10);
    outing_score(store, 2, NULL, 30);
    outing_score(store, 3, &(RunPlan){.day = "2030-01-01"}, 40);
    RunId daily = outing_score(store, 4, &(RunPlan){.day = "2030-01-02"}, 5);
    outing_score(store, 4, &(RunPlan){.day = "2030-01-02"}, 20);
    outing_score(store, 1, &(RunPlan){NULL, &maps[0], 1}, 70);
    outing_score(store, 1, &(RunPlan){NULL, &maps[1], 1}, 0);
    outing_score(store, 1, &(RunPlan){NULL, &maps[0], 1}, 90);
    outing_score(store, 1, &(RunPlan){NULL, &maps[1], 2}, 60);

    ck_assert_str_eq(listed(store, RUNS_BEST), "1:40 2:30 3:20 4:10 5:5");
    ck_assert(runs.items[3].seed == UINT64_MAX);
    ck_assert_str_eq(run_title(&runs.items[1], text, sizeof text), "Seed 2");
    ck_assert_str_eq(run_fate(&runs.items[1], text, sizeof text), "killed by a grey wolf");
    ck_assert_str_eq(run_clock(runs.items[1].ticks, text, sizeof text), "0:02");
    ck_assert_uint_eq(strlen(run_date(&runs.items[1], text, sizeof text)), 10);
    ck_assert_str_eq(listed(store, RUNS_BY_DAY), "1:20 2:5 1:40");
    ck_assert_str_eq(run_title(&runs.items[0], text, sizeof text), "Daily 2030-01-02");
    ck_assert_str_eq(listed(store, RUNS_BY_MAP), "1:0 1:60 1:90 2:70");
    ck_assert_str_eq(run_title(&runs.items[1], text, sizeof text), "A and 1 more");
    ck_assert_int_eq(run_reach(&runs.items[1]), 1);
    ck_assert_str_eq(runs.items[2].map, maps[0].name);
    ck_assert_str_eq(listed(store, RUNS_SAVED), "");

    ck_assert_int_eq(runs_rank(store, low), 4);
    ck_assert_int_eq(runs_rank(store, daily), 2);
    ck_assert_int_eq(runs_best_on(store, &maps[0], 1), 90);
    ck_assert_int_eq(runs_best_on(store, &maps[1], 1), 0);
    ck_assert_int_eq(runs_best_on(store, &maps[2], 1), -1);
    for (int i = 0; i < COUNT_OF(maps); i++)
        map_free(&maps[i]);
    store_free(store);
}
END_TEST

static RunId leave_unfinished(Store *store, int score, const RunPlan *plan)
{
    Outing outing = outing_begin(store, 1, plan);

    outing_play(&outing, SECONDS(1));
    outing.world->hero.score = score;
    journal_record(outing.journal, game_step(outing.world, NULL, 0));
    return outing_end(&outing, &error);
}

START_TEST(each_run_has_its_own_save_until_death)
{
    Store *store = store_new(scratch_folder().text);
    Map map = rover_field("Gone", 41, 2);
    RunId first = leave_unfinished(store, 100, &(RunPlan){NULL, &map, 1});
    RunId second = leave_unfinished(store, 200, NULL);
    Run run;

    map_free(&map);
    ck_assert_str_eq(listed(store, RUNS_SAVED), "200 100");
    ck_assert_int_eq(runs_rank(store, first), 0);

    Outing outing = outing_resume(store, first, false, &error);
    ck_assert_int_eq(outing.world->tick, SECONDS(1) + 1);
    ck_assert_str_eq(outing.world->maps[0].name, "Gone");
    journal_mark_slow(outing.journal);
    outing_die(&outing, 150);
    ck_assert_int_eq(outing_end(&outing, &error), first);
    ck_assert_str_eq(listed(store, RUNS_SAVED), "200");
    ck_assert(runs_find(store, first, &run, &error) && run.slow && run.score == 150);
    ck_assert_ptr_null(outing_resume(store, first, true, &error).journal);
    ck_assert_str_eq(error.text, "that run is over");

    ck_assert(runs_delete(store, second, &error));
    ck_assert(!runs_delete(store, second, &error));
    ck_assert_ptr_null(replay_load(store, second, &error));
    ck_assert_str_eq(error.text, "there is no run 2");
    ck_assert_int_eq(leave_unfinished(store, 1, NULL), second + 1);
    store_free(store);
}
END_TEST

START_TEST(a_run_that_never_began_is_not_stored)
{
    Store *store = store_new(scratch_folder().text);
    Outing outing = outing_begin(store, 1, NULL);

    for (int tick = 0; tick < SECONDS(10); tick++)
        journal_record(outing.journal, game_step(outing.world, NULL, 0));
    outing_end(&outing, &error);
    ck_assert_str_eq(listed(store, RUNS_SAVED), "");
    store_free(store);
}
END_TEST

static Store *guest(const char *folder, const char *key, const char *name, Quota quota)
{
    Store *store = store_new(folder);
    char known[STORE_NAME_SIZE];

    ck_assert(store_admit_guest(store, key, quota, known, &error));
    if (*known)
        ck_assert_str_eq(known, name);
    else if (name)
        ck_assert_msg(store_name_guest(store, name, &error), "%s", error.text);
    return store;
}

START_TEST(guests_share_scores_but_not_saves)
{
    ScratchPath folder = scratch_folder();
    Store *ann = guest(folder.text, "SHA256:a", "Ann", (Quota){0});
    RunId save = leave_unfinished(ann, 7, NULL), score = outing_score(ann, 1, NULL, 9);
    Store *bo = guest(folder.text, "SHA256:b", NULL, (Quota){0});

    ck_assert_int_eq(leave_unfinished(bo, 1, NULL), 0);
    ck_assert(!store_name_guest(bo, "ANN", &error));
    ck_assert_str_eq(error.text, "the name 'ANN' is taken");
    ck_assert(!store_name_guest(bo, "\033[2J", &error) && !store_name_guest(bo, "", &error));
    ck_assert(store_name_guest(bo, "Bo", &error) && !store_name_guest(bo, "Cy", &error));
    ck_assert(store_is_guest(bo) && store_player(bo) > store_player(ann));

    ck_assert_str_eq(listed(bo, RUNS_SAVED), "");
    ck_assert_ptr_null(outing_resume(bo, save, true, &error).journal);
    ck_assert_ptr_null(replay_load(bo, save, &error));
    ck_assert(!runs_delete(bo, save, &error) && !runs_delete(bo, score, &error));
    ck_assert_str_eq(listed(bo, RUNS_BEST), "1:9");
    ck_assert(strcmp(runs.items[0].player, "Ann") == 0 && !runs.items[0].own);

    Replay *replay = replay_load(bo, score, &error);
    ck_assert_ptr_nonnull(replay);
    replay_free(replay);
    store_free(bo);
    store_free(ann);
    ann = guest(folder.text, "SHA256:a", "Ann", (Quota){0});
    ck_assert_str_eq(listed(ann, RUNS_SAVED), "7");
    store_free(ann);
}
END_TEST

START_TEST(a_full_quota_stops_new_runs_but_loses_none)
{
    ScratchPath folder = scratch_folder();
    Store *store = guest(folder.text, "a", "Ann", (Quota){.guest_bytes = 100});
    RunId begun = leave_unfinished(store, 1, NULL);

    ck_assert(!store_has_room(store, &error));
    ck_assert_int_eq(leave_unfinished(store, 2, NULL), 0);
    ck_assert_ptr_nonnull(strstr(error.text, "cannot save: your share of this host is full"));

    Outing outing = outing_resume(store, begun, false, &error);
    outing_play(&outing, SECONDS(10));
    outing_die(&outing, 50);
    ck_assert_int_eq(outing_end(&outing, &error), begun);
    ck_assert_str_eq(listed(store, RUNS_BEST), "1:50");

    Replay *replay = replay_load(store, begun, &error);
    ck_assert_int_le(replay_last_tick(replay), SECONDS(2));
    replay_free(replay);
    ck_assert(runs_delete(store, begun, &error) && store_has_room(store, &error));
    store_free(store);

    store = guest(folder.text, "b", NULL, (Quota){.host_bytes = 4096});
    ck_assert(!store_name_guest(store, "Bo", &error));
    ck_assert_str_eq(error.text, "sorry, this host has no room for more");
    store_free(store);
}
END_TEST

SUITE("runs", scores_are_listed_by_run_day_and_map, each_run_has_its_own_save_until_death,
      a_run_that_never_began_is_not_stored, guests_share_scores_but_not_saves,
      a_full_quota_stops_new_runs_but_loses_none)
