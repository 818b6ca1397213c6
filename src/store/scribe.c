#include "store/scribe.h"

#include <time.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/thread.h"
#include "store/lease.h"
#include "store/quota.h"
#include "store/transaction.h"

struct Scribe {
    Store *store;
    pthread_t thread;
    bool started;

    pthread_mutex_t mutex; /* guards this paragraph */
    pthread_cond_t changed;
    Entry next;
    bool has_next, writing, leaving;
    RunId id;
    JournalState state;
    Error why;

    /* Only the thread uses these. */
    Entry unwritten;
    int64_t lease;
    bool recording_cut;
};

static void move_onto(Buffer *to, Buffer *from)
{
    if (to->length > 0) {
        buffer_add(to, from->data, from->length);
        buffer_free(from);
        return;
    }
    buffer_free(to);
    *to = *from;
    *from = (Buffer){0};
}

static void merge(Entry *older, Entry *newer)
{
    older->run = newer->run;
    buffer_free(&older->snapshot);
    move_onto(&older->snapshot, &newer->snapshot);
    move_onto(&older->campaign, &newer->campaign);
    move_onto(&older->events, &newer->events);
}

static void clear(Entry *entry)
{
    buffer_free(&entry->snapshot);
    buffer_free(&entry->campaign);
    buffer_free(&entry->events);
}

static Buffer packed(const Buffer *plain)
{
    Buffer out = {0};

    if (plain->length > 0)
        wire_pack(&out, plain);
    return out;
}

static int64_t now_ms(void)
{
    struct timespec now;

    timespec_get(&now, TIME_UTC);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static RunId insert_run(Scribe *scribe, const Entry *entry)
{
    Store *store = scribe->store;
    const Run *run = &entry->run;

    if (store->player < 0)
        database_refuse(store, "a guest needs a name first");
    quota_require(store);
    if (!scribe->lease)
        scribe->lease = lease_take(store);

    RunId id =
        database_run(store,
                     "INSERT INTO runs (player, mode, seed, day, map, map_key, lease) "
                     "VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
                     WITH(NUMBER(store->player), TEXT(words_name(&run_mode_words, run->mode)),
                          NUMBER((int64_t)run->seed), TEXT(run->day), TEXT(run->map),
                          TEXT(run->map_key), NUMBER(scribe->lease)));
    if (entry->campaign.length > 0)
        database_run(store, "INSERT INTO campaigns (run, data) VALUES (?, ?)",
                     WITH(NUMBER(id), BLOB(&entry->campaign)));
    return id;
}

/* False if the lease is no longer ours. */
static bool update_run(Scribe *scribe, RunId id, const Run *run)
{
    return database_run(
               scribe->store,
               "UPDATE runs SET played_ms = ?, ticks = ?, depth = ?, score = ?, level = ?, "
               "level_count = ?, slow = ?, outcome = ?, killer = ? "
               "WHERE id = ? AND lease = ? RETURNING id",
               WITH(NUMBER(now_ms()), NUMBER(run->ticks), NUMBER(run->depth), NUMBER(run->score),
                    NUMBER(run->level), NUMBER(run->level_count), NUMBER(run->slow),
                    TEXT(run->outcome), TEXT(run->killer), NUMBER(id), NUMBER(scribe->lease))) ||
           scribe->store->failed;
}

/* A recording cannot go on after a gap, so it stays cut until a resume describes the level anew. */
static void add_chunk(Scribe *scribe, RunId id, const Buffer *chunk)
{
    Store *store = scribe->store;

    if (scribe->id && quota_reached(store))
        scribe->recording_cut = true;
    if (scribe->recording_cut || chunk->length == 0)
        return;
    database_run(store, "INSERT INTO chunks (run, data) VALUES (?, ?)",
                 WITH(NUMBER(id), BLOB(chunk)));
    database_run(store, "UPDATE runs SET bytes = bytes + ?, recorded = recorded + ? WHERE id = ?",
                 WITH(NUMBER(chunk->length), NUMBER(scribe->unwritten.events.length), NUMBER(id)));
}

static JournalState write_entry(Scribe *scribe, RunId *id, Error *error)
{
    Store *store = scribe->store;
    const Entry *plain = &scribe->unwritten;
    Entry entry = {plain->run, packed(&plain->snapshot), packed(&plain->campaign),
                   packed(&plain->events)};

    transaction_begin(store, ACCESS_WRITE);
    *id = scribe->id ? scribe->id : insert_run(scribe, &entry);

    bool leased = update_run(scribe, *id, &entry.run);
    if (!leased)
        database_refuse(store, "this run has been taken over by another copy of the game");
    add_chunk(scribe, *id, &entry.events);
    if (*entry.run.outcome) {
        database_run(store, "DELETE FROM saves WHERE run = ?", WITH(NUMBER(*id)));
        database_run(store, "DELETE FROM campaigns WHERE run = ?", WITH(NUMBER(*id)));
    } else {
        database_run(store, "REPLACE INTO saves (run, data) VALUES (?, ?)",
                     WITH(NUMBER(*id), BLOB(&entry.snapshot)));
    }

    bool written = transaction_end(store, error);
    clear(&entry);
    return written ? JOURNAL_SAFE : leased ? JOURNAL_FAILING : JOURNAL_LEASE_LOST;
}

/* Called with the mutex held, and lets go of it for the writing. */
static void write_next(Scribe *scribe)
{
    Error error = {""};
    RunId id;

    merge(&scribe->unwritten, &scribe->next);
    scribe->has_next = false;
    scribe->writing = true;
    pthread_mutex_unlock(&scribe->mutex);

    JournalState state = write_entry(scribe, &id, &error);
    if (state != JOURNAL_FAILING)
        clear(&scribe->unwritten);

    pthread_mutex_lock(&scribe->mutex);
    if (state == JOURNAL_SAFE)
        scribe->id = id;
    scribe->state = state;
    error_set(&scribe->why, "%s%s", state == JOURNAL_FAILING ? "cannot save: " : "", error.text);
    scribe->writing = false;
    pthread_cond_broadcast(&scribe->changed);
}

/* Making or checking the database is best done while the level waits for Sam's first key. */
static void open_early(Store *store)
{
    Error told_at_the_first_save;

    transaction_begin(store, ACCESS_WRITE);
    transaction_end(store, &told_at_the_first_save);
}

static void *serve(void *argument)
{
    Scribe *scribe = argument;

    open_early(scribe->store);
    pthread_mutex_lock(&scribe->mutex);
    while (scribe->has_next || !scribe->leaving) {
        if (scribe->has_next)
            write_next(scribe);
        else
            pthread_cond_wait(&scribe->changed, &scribe->mutex);
    }
    pthread_mutex_unlock(&scribe->mutex);
    text_end_thread();
    return NULL;
}

Scribe *scribe_new(Store *store, RunId id, int64_t lease)
{
    Scribe *scribe = memory_new(1, sizeof *scribe);

    scribe->store = store;
    scribe->id = id;
    scribe->lease = lease;
    pthread_mutex_init(&scribe->mutex, NULL);
    pthread_cond_init(&scribe->changed, NULL);
    scribe->started = thread_start(&scribe->thread, serve, scribe);
    return scribe;
}

void scribe_free(Scribe *scribe)
{
    pthread_mutex_lock(&scribe->mutex);
    scribe->leaving = true;
    pthread_cond_broadcast(&scribe->changed);
    pthread_mutex_unlock(&scribe->mutex);
    if (scribe->started)
        pthread_join(scribe->thread, NULL);
    lease_drop(scribe->store, scribe->lease);
    clear(&scribe->unwritten);
    pthread_cond_destroy(&scribe->changed);
    pthread_mutex_destroy(&scribe->mutex);
    free(scribe);
}

void scribe_submit(Scribe *scribe, Entry *entry)
{
    pthread_mutex_lock(&scribe->mutex);
    merge(&scribe->next, entry);
    scribe->has_next = true;

    /* At the limit on processes, a hitch is better than a lost run. */
    if (!scribe->started)
        write_next(scribe);
    pthread_mutex_unlock(&scribe->mutex);
    pthread_cond_broadcast(&scribe->changed);
}

bool scribe_wait(Scribe *scribe, int seconds)
{
    struct timespec deadline;
    int late = 0;

    timespec_get(&deadline, TIME_UTC);
    deadline.tv_sec += seconds;
    pthread_mutex_lock(&scribe->mutex);
    while ((scribe->has_next || scribe->writing) && !late)
        late = pthread_cond_timedwait(&scribe->changed, &scribe->mutex, &deadline);
    pthread_mutex_unlock(&scribe->mutex);
    return !late;
}

JournalState scribe_state(Scribe *scribe, Error *why)
{
    pthread_mutex_lock(&scribe->mutex);

    JournalState state = scribe->state;
    if (state != JOURNAL_SAFE)
        *why = scribe->why;
    pthread_mutex_unlock(&scribe->mutex);
    return state;
}

RunId scribe_run_id(Scribe *scribe)
{
    pthread_mutex_lock(&scribe->mutex);

    RunId id = scribe->id;
    pthread_mutex_unlock(&scribe->mutex);
    return id;
}
