#include "store/replay.h"

#include <inttypes.h>
#include <limits.h>

#include "base/memory.h"
#include "game/command.h"
#include "map/sight.h"
#include "store/stream.h"
#include "store/transaction.h"

/* A few bytes can stand for a lot of work, so a small file could otherwise ask for hours. */
#define MAX_CELLS_OF_WORK (INT64_C(1) << 29)

struct Replay {
    Run run;
    Buffer stream;
    ReplayMark *marks;
    int mark_count, mark_capacity;
    int last_tick;

    StreamReader *reader;
    int offset;
    int mark;    /* the one last read, or -1 */
    Event ahead; /* read, but not yet due */
    bool has_ahead;
};

static void add_mark(Replay *replay, const Event *level, int offset)
{
    replay->marks = memory_grow(replay->marks, &replay->mark_capacity, replay->mark_count + 1,
                                sizeof *replay->marks);
    replay->marks[replay->mark_count++] =
        (ReplayMark){level->tick, level->stage->number, level->stage->depth, offset};
}

static int cells_touched(const Event *event, int level_cells)
{
    bool moves =
        event->kind == EVENT_STEP || event->kind == EVENT_LEAP || event->kind == EVENT_SPAWN;

    if (event->kind == EVENT_LEVEL || (event->kind == EVENT_POWER && event->what == POWER_GLIMPSE))
        return level_cells;
    if ((moves && event->actor == SAM) ||
        (event->kind == EVENT_METER && event->what == METER_LIGHT))
        return SIGHT_SPAN * SIGHT_SPAN;
    return 1;
}

/* Read it all once, to check it and to find the marks. */
static bool survey(Replay *replay, Error *error)
{
    int64_t work = 0;
    int cells = 0;
    StreamStatus status;
    Event event;

    for (int start = 0; (status = stream_read(replay->reader, &replay->stream, &replay->offset,
                                              &event, error)) == STREAM_EVENT;
         start = replay->offset) {
        if (event.kind == EVENT_LEVEL) {
            cells = grid_slots(&event.stage->terrain);
            add_mark(replay, &event, start);
        }
        work += cells_touched(&event, cells);
        if (event.tick < replay->last_tick)
            return error_set(error, "the recording is damaged (time runs backwards)");
        if (work > MAX_CELLS_OF_WORK)
            return error_set(error, "the recording is too long to play");
        replay->last_tick = event.tick;
    }
    if (status == STREAM_DAMAGED)
        return false;
    if (replay->offset < replay->stream.length || replay->mark_count == 0)
        return error_set(error, "the recording is damaged (cut short)");
    return true;
}

static void jump_to(Replay *replay, int mark)
{
    replay->offset = replay->marks[mark].offset;
    replay->mark = mark - 1;
    replay->has_ahead = false;
}

void replay_rewind(Replay *replay)
{
    jump_to(replay, 0);
}

Replay *replay_new(const Run *run, Buffer *stream, Error *error)
{
    Replay *replay = memory_new(1, sizeof *replay);

    replay->run = *run;
    replay->stream = *stream;
    *stream = (Buffer){0};
    replay->reader = stream_reader_new();
    if (!survey(replay, error)) {
        replay_free(replay);
        return NULL;
    }
    replay_rewind(replay);
    return replay;
}

Replay *replay_load(Store *store, RunId id, Error *error)
{
    Buffer stream = {0};
    Run run;

    transaction_begin(store, ACCESS_READ);
    runs_fetch(store, id, &run);

    sqlite3_stmt *query = database_query(store, "SELECT data FROM chunks WHERE run = ? ORDER BY id",
                                         WITH(NUMBER(id)));
    while (database_next(store, query))
        if (!wire_unpack(&stream, database_blob(query, 0), REPLAY_MAX_BYTES))
            database_refuse(store, "the recording of run %" PRId64 " is damaged", id);
    if (stream.length == 0)
        database_refuse(store, "run %" PRId64 " has no recording", id);
    if (transaction_end(store, error))
        return replay_new(&run, &stream, error);
    buffer_free(&stream);
    return NULL;
}

void replay_free(Replay *replay)
{
    if (!replay)
        return;
    stream_reader_free(replay->reader);
    buffer_free(&replay->stream);
    free(replay->marks);
    free(replay);
}

const Run *replay_run(const Replay *replay)
{
    return &replay->run;
}

const Buffer *replay_stream(const Replay *replay)
{
    return &replay->stream;
}

int replay_first_tick(const Replay *replay)
{
    return replay->marks[0].tick;
}

int replay_last_tick(const Replay *replay)
{
    return replay->last_tick;
}

const ReplayMark *replay_marks(const Replay *replay, int *count)
{
    *count = replay->mark_count;
    return replay->marks;
}

/* The last mark at or before a tick. */
static int mark_for(const Replay *replay, int tick)
{
    int low = 0, high = replay->mark_count - 1;

    while (low < high) {
        int middle = (low + high + 1) / 2;

        if (replay->marks[middle].tick <= tick)
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

bool replay_next(Replay *replay, int tick, Event *event)
{
    int mark = mark_for(replay, tick);
    Error unused;

    /* The very next level is reached by playing on, so that nothing before it is missed. */
    tick = int_max(tick, replay_first_tick(replay));
    if (mark > replay->mark + 1)
        jump_to(replay, mark);
    if (!replay->has_ahead)
        replay->has_ahead = stream_read(replay->reader, &replay->stream, &replay->offset,
                                        &replay->ahead, &unused) == STREAM_EVENT;
    if (!replay->has_ahead || replay->ahead.tick > tick)
        return false;

    *event = replay->ahead;
    replay->has_ahead = false;
    replay->mark += event->kind == EVENT_LEVEL;
    return true;
}

int replay_due_tick(const Replay *replay)
{
    return replay->has_ahead ? replay->ahead.tick : INT_MAX;
}
