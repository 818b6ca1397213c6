#include "store/journal.h"

#include <stdio.h>

#include "base/memory.h"
#include "content/ticks.h"
#include "store/lease.h"
#include "store/scribe.h"
#include "store/snapshot.h"
#include "store/stream.h"
#include "store/transaction.h"

/* At a slower speed, the same ticks take longer to play. */
enum { SAVE_TICKS = SECONDS(4), SLOW_SAVE_TICKS = SECONDS(2) };

enum { BRIEF_SECONDS = 2 };

struct Journal {
    const World *world;
    Scribe *scribe; /* NULL if nothing is stored */
    Run run;
    Phase phase;
    Buffer campaign; /* until the first save */
    int saved_tick;
    bool unsaved;

    StreamWriter *writer;
    Buffer level;  /* the recording since the last EVENT_LEVEL */
    Buffer events; /* the recording since the last save */
    int room;      /* how many more bytes may be recorded; negative once it has ended */
};

static void take_standing(Run *run, const Standing *standing)
{
    run->ticks = standing->tick;
    run->depth = standing->depth;
    run->level = standing->level;
    run->score = standing->score;
    if (standing->phase != PHASE_OVER)
        return;
    snprintf(run->outcome, sizeof run->outcome, "%s",
             words_name(&outcome_words, standing->outcome));
    if (standing->outcome == OUTCOME_DEAD && standing->killer != ACTOR_SAM)
        snprintf(run->killer, sizeof run->killer, "%s", words_name(&actor_words, standing->killer));
}

static Journal *journal_new(const World *world, const Run *run, Scribe *scribe, int recorded)
{
    Journal *journal = memory_new(1, sizeof *journal);
    Standing now = game_standing(world);

    journal->world = world;
    journal->scribe = scribe;
    journal->run = *run;
    take_standing(&journal->run, &now);
    journal->phase = now.phase;
    journal->saved_tick = now.tick;
    journal->writer = stream_writer_new();
    journal->room = REPLAY_MAX_BYTES - 1 - recorded;
    return journal;
}

Journal *journal_begin(Store *store, const World *world, const char *day)
{
    Run run = {.seed = game_standing(world).seed, .own = true};
    int map_count;
    const Map *maps = game_maps(world, &map_count);

    if (map_count > 0) {
        run_set_maps(&run, maps, map_count);
    } else if (day) {
        run.mode = RUN_DAILY;
        snprintf(run.day, sizeof run.day, "%s", day);
    }

    Journal *journal = journal_new(world, &run, store ? scribe_new(store, 0, 0) : NULL, 0);
    if (store)
        snapshot_put_campaign(&journal->campaign, world);
    return journal;
}

static int64_t lease_of(Store *store, RunId id)
{
    return database_run(store, "SELECT lease FROM runs WHERE id = ? AND player = ?",
                        WITH(NUMBER(id), NUMBER(store->player)));
}

/* Returns the lease that may now be overridden, or 0. */
static int64_t evict(Store *store, RunId id)
{
    Error unused;

    transaction_begin(store, ACCESS_READ);

    int64_t lease = lease_of(store, id);
    bool held = lease_is_held(store, lease);
    if (!transaction_end(store, &unused) || !held)
        return 0;
    lease_evict(store, lease);
    return lease;
}

static Wire unpack(Store *store, const char *sql, RunId id, Buffer *plain)
{
    sqlite3_stmt *query = database_query(store, sql, WITH(NUMBER(id)));

    while (database_next(store, query))
        if (!wire_unpack(plain, database_blob(query, 0), SNAPSHOT_MAX_BYTES))
            database_refuse(store, "the save is damaged");
    return wire_of(plain->data, plain->length);
}

static World *load_world(Store *store, RunId id)
{
    Buffer save = {0}, maps = {0};
    Wire snapshot = unpack(store, "SELECT data FROM saves WHERE run = ?", id, &save);
    Wire campaign = unpack(store, "SELECT data FROM campaigns WHERE run = ?", id, &maps);
    Error error;
    World *world = snapshot_get(snapshot, campaign, &error);

    if (!world)
        database_refuse(store, "%s", error.text);
    buffer_free(&save);
    buffer_free(&maps);
    return world;
}

Journal *journal_resume(Store *store, RunId id, bool take_over, World **world, Error *error)
{
    int64_t evicted = take_over ? evict(store, id) : 0;
    Run run;

    transaction_begin(store, ACCESS_LEASE);
    runs_fetch(store, id, &run);
    if (*run.outcome)
        database_refuse(store, "that run is over");
    if (run.in_play && lease_of(store, id) != evicted)
        database_refuse(store, "that run is being played in another window");
    *world = load_world(store, id);

    int64_t lease = lease_take(store);
    int64_t recorded = database_run(
        store, "UPDATE runs SET lease = ? WHERE id = ? RETURNING max(0, min(recorded, ?))",
        WITH(NUMBER(lease), NUMBER(id), NUMBER(REPLAY_MAX_BYTES)));
    if (transaction_end(store, error)) {
        run.in_play = false;
        return journal_new(*world, &run, scribe_new(store, id, lease), (int)recorded);
    }
    lease_drop(store, lease);
    game_free(*world);
    *world = NULL;
    return NULL;
}

static void record(Journal *journal, const Event *event)
{
    if (event->kind == EVENT_LEVEL) {
        journal->run.level_count = event->stage->count;
        journal->level.length = 0;
    }
    if (journal->room < 0)
        return;

    int start = journal->level.length;
    stream_write(journal->writer, event, &journal->level);

    int count = journal->level.length - start;
    journal->room -= count;
    if (journal->room < 0)
        buffer_free(&journal->level);
    else if (journal->scribe)
        buffer_add(&journal->events, journal->level.data + start, count);
}

void journal_record(Journal *journal, const Events *events)
{
    Standing now = game_standing(journal->world);
    Run *run = &journal->run;
    bool turned = now.phase != journal->phase || now.level != run->level;
    bool moved = now.tick != run->ticks && now.phase == PHASE_PLAYING;

    if (*run->outcome)
        return;
    for (int i = 0; i < events->count; i++)
        record(journal, &events->items[i]);
    take_standing(run, &now);
    journal->phase = now.phase;
    journal->unsaved |= turned || moved;
    if (turned || now.tick - journal->saved_tick >= (run->slow ? SLOW_SAVE_TICKS : SAVE_TICKS))
        journal_save(journal);
}

void journal_mark_slow(Journal *journal)
{
    journal->run.slow = true;
}

void journal_save(Journal *journal)
{
    Error unused;

    if (!journal->scribe ||
        (!journal->unsaved && journal_state(journal, &unused) != JOURNAL_FAILING))
        return;

    Entry entry = {.run = journal->run, .campaign = journal->campaign, .events = journal->events};
    if (!*journal->run.outcome)
        snapshot_put(&entry.snapshot, journal->world);
    scribe_submit(journal->scribe, &entry);
    journal->campaign = journal->events = (Buffer){0};
    journal->saved_tick = journal->run.ticks;
    journal->unsaved = false;
}

bool journal_flush(Journal *journal, Error *error)
{
    journal_save(journal);
    while (journal->scribe && !scribe_wait(journal->scribe, BRIEF_SECONDS))
        continue;
    return journal_state(journal, error) == JOURNAL_SAFE;
}

bool journal_flush_briefly(Journal *journal, Error *error)
{
    journal_save(journal);
    if (journal->scribe && !scribe_wait(journal->scribe, BRIEF_SECONDS))
        return error_set(error, "still saving: the database is busy");
    return journal_state(journal, error) == JOURNAL_SAFE;
}

JournalState journal_state(Journal *journal, Error *why)
{
    return journal->scribe ? scribe_state(journal->scribe, why) : JOURNAL_SAFE;
}

Run journal_run(Journal *journal)
{
    if (journal->scribe)
        journal->run.id = scribe_run_id(journal->scribe);
    return journal->run;
}

Replay *journal_replay(Journal *journal, Error *error)
{
    Run run = journal_run(journal);
    Buffer stream = {0};

    if (journal->room < 0) {
        error_set(error, "this run is too long to record");
        return NULL;
    }
    buffer_add(&stream, journal->level.data, journal->level.length);
    return replay_new(&run, &stream, error);
}

bool journal_close(Journal *journal, Error *error)
{
    bool stored = journal_flush(journal, error);

    if (journal->scribe)
        scribe_free(journal->scribe);
    stream_writer_free(journal->writer);
    buffer_free(&journal->campaign);
    buffer_free(&journal->level);
    buffer_free(&journal->events);
    free(journal);
    return stored;
}
