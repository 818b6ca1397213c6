/*
 * What earlier releases stored must open whole. Each fixture comes with a description, written at
 * the same time, that names everything and so depends on neither the enums nor the rules.
 *
 * To add one, run this with WOLFWOOD_FIXTURE set to an empty folder, and see docs/storage.md.
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

#include "base/file.h"
#include "game/world.h"
#include "store/export.h"
#include "store/snapshot.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char *const fixtures[] = {"v1"};

static Error error;

static void add_digest(Buffer *out, const char *name, Buffer *text)
{
    buffer_printf(out, "  %s %08lx\n", name, crc32(0, (const Bytef *)text->data, text->length));
    buffer_free(text);
}

static void spell_grid(Buffer *text, const Grid *grid)
{
    for (Point at = {0, 0}; at.y < grid->height; at.y++)
        for (at.x = 0; at.x < grid->width; at.x++)
            buffer_printf(text, "%s ", tile_specs[grid_at(grid, at)].name);
}

static void describe_replay(Buffer *out, Replay *replay)
{
    Buffer text = {0};
    Event e;

    ck_assert_msg(replay, "%s", error.text);
    for (int tick = 0; tick <= replay_last_tick(replay); tick++) {
        while (replay_next(replay, tick, &e)) {
            const EventSpec *spec = &event_specs[e.kind];

            buffer_printf(&text, "%d %s %d %d,%d %s %s %d %d\n", e.tick, spec->name, e.actor,
                          e.cell.x, e.cell.y, words_name(&dir_words, e.dir),
                          spec->words ? words_name(spec->words, e.what) : "", e.amount, e.total);
            if (e.kind == EVENT_LEVEL)
                spell_grid(&text, &e.stage->terrain);
        }
    }
    add_digest(out, "events", &text);
    replay_free(replay);
}

static void describe_world(Buffer *out, const World *world)
{
    const Hero *hero = &world->hero;
    Buffer text = {0};

    buffer_printf(out, "  %s at %d, random %" PRIx64 ", fuel %d, %d steps to go, wave turns %d\n",
                  words_name(&phase_words, world->phase), world->clock, world->rng.state,
                  hero->fuel_ticks, world->travel.count, world->pack.turn_at);
    for (const Actor *a = world->actors; a < world->actors + world->actor_count; a++)
        buffer_printf(out, "  %s %d,%d life %d, %s until %d, %s\n", actor_specs[a->kind].name,
                      a->body.cell.x, a->body.cell.y, a->body.life,
                      words_name(&body_state_words, a->body.state), a->body.due,
                      words_name(&mood_words, a->mind.mood));
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        if (hero->charms[charm])
            buffer_printf(out, "  holds %s\n", charm_specs[charm].name);
    spell_grid(&text, &world->stage.terrain);
    spell_grid(&text, &world->stage.memory);
    for (int i = 0; i < world->map_count; i++)
        spell_grid(&text, &world->maps[i].grid);
    add_digest(out, "tiles", &text);
}

static void describe_run(Buffer *out, const Run *run)
{
    buffer_printf(
        out, "%s '%s' '%s' by '%s', seed %" PRIu64 ": %d in %d ticks, depth %d, %s %s%s\n",
        words_name(&run_mode_words, run->mode), run->day, run->map, run->player, run->seed,
        run->score, run->ticks, run->depth, run->outcome, run->killer, run->slow ? " slow" : "");
}

/* Of the fixture in the current folder. Each save is then played on, which changes it. */
static Buffer describe(void)
{
    Store *store = store_new(".");
    Buffer out = {0};
    Runs runs = {0};

    for (RunList list = RUNS_SAVED; list <= RUNS_RECENT; list++) {
        ck_assert_msg(runs_list(store, list, -1, &runs, &error), "%s", error.text);
        for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
            describe_run(&out, run);
            describe_replay(&out, replay_load(store, run->id, &error));
        }
    }
    ck_assert(runs_list(store, RUNS_SAVED, -1, &runs, &error));
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        Outing outing = outing_resume(store, run->id, false, &error);

        ck_assert_msg(outing.journal, "%s", error.text);
        describe_world(&out, outing.world);
        outing_play(&outing, SECONDS(5));

        Replay *longer = replay_load(store, outing_end(&outing, &error), &error);
        ck_assert(longer && replay_last_tick(longer) > run->ticks);
        replay_free(longer);
    }

    Replay *exported = export_read("run.wolfrun", &error);
    ck_assert_msg(exported, "%s", error.text);
    describe_run(&out, replay_run(exported));
    describe_replay(&out, exported);
    runs_free(&runs);
    store_free(store);
    return out;
}

static void write_file(const char *path, Buffer *bytes)
{
    ck_assert_msg(file_replace(path, bytes->data, bytes->length, &error), "%s", error.text);
    buffer_free(bytes);
}

static Buffer read_file(const char *folder, const char *name)
{
    char path[FILE_PATH_SIZE];
    Buffer bytes = {0};

    snprintf(path, sizeof path, "%s/%s", folder, name);
    ck_assert_msg(buffer_read_file(&bytes, path, 1 << 20, &error), "%s", error.text);
    return bytes;
}

static Buffer describe_copy_of(const char *folder)
{
    Buffer database = read_file(folder, "wolfwood.db"), run = read_file(folder, "run.wolfrun");

    ck_assert_int_eq(chdir(scratch_folder().text), 0);
    write_file("wolfwood.db", &database);
    write_file("run.wolfrun", &run);
    return describe();
}

/* Leave a save, and its bytes as the fuzzer takes them. */
static void leave(Outing *outing, const char *seed_name)
{
    Buffer campaign = {0}, seed = {0};

    snapshot_put_campaign(&campaign, outing->world);
    wire_put_block(&seed, campaign.data, campaign.length);
    snapshot_put(&seed, outing->world);
    write_file(seed_name, &seed);
    buffer_free(&campaign);
    ck_assert(outing_end(outing, &error));
}

static void write_fixture(void)
{
    Store *store = store_new(".");
    Map maps[] = {rover_field("Één", 21, 2), rover_field("Two", 25, 4)};
    Outing outing = outing_begin(store, UINT64_MAX, NULL);
    char name[STORE_NAME_SIZE];
    Buffer stream = {0};

    while (outing.world->stage.number < 2)
        outing_play(&outing, SECONDS(20));
    leave(&outing, "forest.save");

    outing = outing_begin(store, 2, &(RunPlan){NULL, maps, 2});
    while (outing.world->phase != PHASE_CHOOSING)
        outing_play(&outing, 1);
    leave(&outing, "campaign.save");

    ck_assert(store_admit_guest(store, "SHA256:key", (Quota){0}, name, &error));
    ck_assert(store_name_guest(store, "Guest", &error));
    outing = outing_begin(store, 3, &(RunPlan){.day = "2027-01-04"});
    journal_mark_slow(outing.journal);
    outing_play(&outing, SECONDS(30));
    outing_die(&outing, 1234);

    Replay *replay = replay_load(store, outing_end(&outing, &error), &error);
    ck_assert(export_write(replay, "run.wolfrun", &error));
    buffer_add(&stream, replay_stream(replay)->data, replay_stream(replay)->length);
    write_file("run.stream", &stream);
    replay_free(replay);
    store_free(store);
    unlink("wolfwood.db-leases");
    map_free(&maps[0]);
    map_free(&maps[1]);
}

START_TEST(earlier_releases_open_whole)
{
    char folder[FILE_PATH_SIZE], *sources = realpath(getenv("SRCDIR"), NULL);

    ck_assert_ptr_nonnull(sources);
    for (int i = 0; i < COUNT_OF(fixtures); i++) {
        snprintf(folder, sizeof folder, "%s/tests/store/fixtures/%s", sources, fixtures[i]);

        Buffer expected = read_file(folder, "description.txt"), found = describe_copy_of(folder);
        ck_assert_str_eq(found.data, expected.data);
        buffer_free(&expected);
        buffer_free(&found);
    }
    free(sources);
}
END_TEST

START_TEST(this_release_can_write_a_fixture)
{
    ScratchPath scratch = scratch_folder();
    const char *wanted = getenv("WOLFWOOD_FIXTURE");
    char folder[FILE_PATH_SIZE];

    ck_assert(chdir(wanted ? wanted : scratch.text) == 0 && getcwd(folder, sizeof folder));
    ck_assert_int_ne(access("wolfwood.db", F_OK), 0);
    write_fixture();

    Buffer description = describe_copy_of(folder);
    ck_assert_ptr_nonnull(strstr(description.data, "by 'Guest', seed 3: 1234"));
    ck_assert_int_eq(chdir(folder), 0);
    write_file("description.txt", &description);
}
END_TEST

SUITE("fixtures", this_release_can_write_a_fixture, earlier_releases_open_whole)
