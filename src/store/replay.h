/*
 * A recorded run, ready to watch. It holds what happened, so it needs none of the rules. All of it
 * is checked as it is opened: after that nothing can fail, and every event is safe to draw.
 */
#ifndef WOLFWOOD_STORE_REPLAY_H
#define WOLFWOOD_STORE_REPLAY_H

#include "base/buffer.h"
#include "game/event.h"
#include "store/runs.h"

typedef struct Replay Replay;

enum { REPLAY_MAX_BYTES = 128 << 20 }; /* of events, before they are compressed */

/* A place where the scene starts afresh: a new level, or the same one after a resume. */
typedef struct ReplayMark {
    int tick;
    int level, depth;
    int offset; /* in the stream of events */
} ReplayMark;

/* Each returns NULL on failure. replay_new() takes the stream over, and leaves it empty. */
Replay *replay_new(const Run *run, Buffer *stream, Error *error);
Replay *replay_load(Store *store, RunId id, Error *error);
void replay_free(Replay *replay);

const Run *replay_run(const Replay *replay);
const Buffer *replay_stream(const Replay *replay);
int replay_first_tick(const Replay *replay);
int replay_last_tick(const Replay *replay);

/* There is at least one. */
const ReplayMark *replay_marks(const Replay *replay, int *count);

/*
 * Give the next event that a scene needs to show `tick`, or return false once it has them all.
 * Whole levels on the way are skipped. To go back, rewind: the next event is then an EVENT_LEVEL.
 */
bool replay_next(Replay *replay, int tick, Event *event);
void replay_rewind(Replay *replay);

/* After replay_next() has returned false: when it will have more to give, or INT_MAX. */
int replay_due_tick(const Replay *replay);

#endif
