/* The thread that writes a run to the database, so that the game never waits for the disk. */
#ifndef WOLFWOOD_STORE_SCRIBE_H
#define WOLFWOOD_STORE_SCRIBE_H

#include "store/journal.h"

typedef struct Scribe Scribe;

/* All of an entry is written in one transaction, so a save and its recording always agree. */
typedef struct Entry {
    Run run;
    Buffer snapshot; /* empty once the run has an outcome */
    Buffer campaign; /* only in the first entry of a new run */
    Buffer events;   /* since the entry before */
} Entry;

/* For a new run, the id and the lease are 0. The scribe gives up the lease when it is freed. */
Scribe *scribe_new(Store *store, RunId id, int64_t lease);
void scribe_free(Scribe *scribe);

/* Take over the entry's buffers and return at once. What failed before is tried again with it. */
void scribe_submit(Scribe *scribe, Entry *entry);

/* Wait until all that was submitted has been tried. False if the time runs out first. */
bool scribe_wait(Scribe *scribe, int seconds);

JournalState scribe_state(Scribe *scribe, Error *why);
RunId scribe_run_id(Scribe *scribe);

#endif
