/*
 * Keeps one run safe as it is played: its save, its recording and at last its score.
 *
 *     journal = journal_begin(store, world, day);        or journal_resume()
 *     journal_record(journal, game_describe(world));
 *     journal_record(journal, game_step(world, ...));    each tick
 *     journal_save(journal);                             on a pause or a suspend
 *     journal_close(journal, &error);                    on every way out, before game_free()
 *
 * A thread does the writing, and sleeps while there is none. The journal borrows the store and the
 * world, and holds a lease on the run so that no other copy of the game can play it.
 */
#ifndef WOLFWOOD_STORE_JOURNAL_H
#define WOLFWOOD_STORE_JOURNAL_H

#include "game/game.h"
#include "store/replay.h"

typedef struct Journal Journal;

typedef enum JournalState {
    JOURNAL_SAFE,
    JOURNAL_FAILING,    /* the last save failed. Play on: the next one tries again */
    JOURNAL_LEASE_LOST, /* another copy has taken the run over: stop playing it */
} JournalState;

/*
 * This cannot fail, and does not wait for the disk. A run is stored once Sam has moved. With a
 * NULL store, as for bots, the tutorial and test-play, it only serves journal_replay(). `day` is
 * YYYY-MM-DD for the daily forest, else NULL.
 */
Journal *journal_begin(Store *store, const World *world, const char *day);

/*
 * Load a save into a new *world, which the caller frees; or return NULL. If the run is in play,
 * that is an error unless `take_over` is set. Then the other copy gets SIGHUP, on which it must
 * close its journal and go. If it has not within two seconds, it loses the lease all the same.
 */
Journal *journal_resume(Store *store, RunId id, bool take_over, World **world, Error *error);

/*
 * Take everything that game_describe() and game_step() return, at once and in order, even when
 * there are no events. It saves every few seconds and at each depth, and when the game is over it
 * ends the run and stores the score.
 */
void journal_record(Journal *journal, const Events *events);

/* Call it whenever the game runs at a slower speed. The mark stays with the run. */
void journal_mark_slow(Journal *journal);

/* Save now, if anything has happened since the last save, without waiting for the disk. */
void journal_save(Journal *journal);

/* Save, and wait until it is written, as before a suspend. */
bool journal_flush(Journal *journal, Error *error);

/* The same, for a player who is waiting: if the database is busy, the save goes on unwatched. */
bool journal_flush_briefly(Journal *journal, Error *error);

/* Cheap enough for every frame. Unless all is safe, *why is a line such as "cannot save: ...". */
JournalState journal_state(Journal *journal, Error *why);

/* The run as it stands. Its id is 0 until its first save is written. */
Run journal_run(Journal *journal);

/* This level so far, from memory, even if nothing could be stored; or NULL. The caller frees it. */
Replay *journal_replay(Journal *journal, Error *error);

/* Flush, give up the lease and free the journal. False if the run's last moments are not stored. */
bool journal_close(Journal *journal, Error *error);

#endif
