#include "store/stream.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"
#include "store/bounds.h"
#include "store/ground.h"

enum { STREAM_VERSION = 1, CODE_LEVEL = 0, MAX_LEVEL_BYTES = 16 << 20 };

/*
 * An event is a row of numbers. Each is guessed from the events before, and only the wrong guesses
 * are stored, after a mask that says which. The order and the guesses are part of the format.
 */
enum { TICK, ACTOR, WHAT, DIRECTION, AMOUNT, X, Y, TOTAL, NUMBER_COUNT };
enum { MAX_KINDS = 64, SLOT_COUNT = 32 };

typedef struct Row {
    int numbers[NUMBER_COUNT];
} Row;

typedef struct Guesses {
    int tick;
    int step_kind;
    struct {
        int actor, what;
        Row *slots; /* SLOT_COUNT of them, once the kind has been seen */
    } kinds[MAX_KINDS];
} Guesses;

struct StreamWriter {
    Guesses guesses;
};

struct StreamReader {
    Guesses guesses;
    Stage stage;
    Names kinds;
    Names *whats; /* for each of the kinds */
};

static const Dir stored_dirs[] = {DIR_NONE, DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT};

static void forget(Guesses *guesses)
{
    for (int kind = 0; kind < MAX_KINDS; kind++)
        free(guesses->kinds[kind].slots);
    *guesses = (Guesses){0};
}

/* The last event of this kind about the same actor and thing, give or take a shared slot. */
static Row *slot_of(Guesses *guesses, int kind, const Row *row)
{
    unsigned key = (unsigned)row->numbers[ACTOR] + (unsigned)row->numbers[WHAT];

    if (!guesses->kinds[kind].slots)
        guesses->kinds[kind].slots = memory_new(SLOT_COUNT, sizeof *row);
    return &guesses->kinds[kind].slots[key % SLOT_COUNT];
}

/* A guess depends only on the numbers before it in the row. */
static int64_t guess(Guesses *guesses, int kind, const Row *row, int which)
{
    if (which == TICK)
        return guesses->tick;
    if (which == ACTOR)
        return guesses->kinds[kind].actor;
    if (which == WHAT)
        return guesses->kinds[kind].what;

    int64_t last = slot_of(guesses, kind, row)->numbers[which];
    if (kind != guesses->step_kind || (which != X && which != Y))
        return last;

    Dir dir = stored_dirs[(unsigned)row->numbers[DIRECTION] % COUNT_OF(stored_dirs)];
    Point move = point_step((Point){0, 0}, dir, 1);
    return last + (which == X ? move.x : move.y);
}

static void learn(Guesses *guesses, int kind, const Row *row)
{
    guesses->tick = row->numbers[TICK];
    guesses->kinds[kind].actor = row->numbers[ACTOR];
    guesses->kinds[kind].what = row->numbers[WHAT];
    *slot_of(guesses, kind, row) = *row;
}

StreamWriter *stream_writer_new(void)
{
    return memory_new(1, sizeof(StreamWriter));
}

void stream_writer_free(StreamWriter *writer)
{
    if (writer)
        forget(&writer->guesses);
    free(writer);
}

static void write_level(StreamWriter *writer, const Event *event, Buffer *out)
{
    Buffer record = {0};
    int field = wire_begin_field(&record, "events");

    static_assert((int)EVENT_KIND_COUNT <= (int)MAX_KINDS, "there are guesses for every kind");
    wire_put_names(&record, &event_words);
    for (int kind = 0; kind < EVENT_KIND_COUNT; kind++)
        wire_put_names(&record, event_specs[kind].words);
    wire_end_field(&record, field);
    ground_put_stage(&record, event->stage);

    wire_put(out, CODE_LEVEL);
    wire_put(out, STREAM_VERSION);
    wire_put(out, event->tick);
    wire_put_block(out, record.data, record.length);
    buffer_free(&record);

    forget(&writer->guesses);
    writer->guesses.tick = event->tick;
    writer->guesses.step_kind = EVENT_STEP;
}

static Row row_of(const Event *event)
{
    const EventSpec *spec = &event_specs[event->kind];
    Row row = {{
        [TICK] = event->tick,
        [ACTOR] = spec->uses & USES_ACTOR ? event->actor : 0,
        [WHAT] = spec->words ? event->what : 0,
        [AMOUNT] = spec->uses & USES_AMOUNT ? event->amount : 0,
        [X] = spec->uses & USES_CELL ? event->cell.x : 0,
        [Y] = spec->uses & USES_CELL ? event->cell.y : 0,
        [TOTAL] = spec->uses & USES_TOTAL ? event->total : 0,
    }};

    for (int i = 0; i < COUNT_OF(stored_dirs); i++)
        if ((spec->uses & USES_DIR) && stored_dirs[i] == event->dir)
            row.numbers[DIRECTION] = i;
    return row;
}

void stream_write(StreamWriter *writer, const Event *event, Buffer *out)
{
    if (event->kind == EVENT_LEVEL) {
        write_level(writer, event, out);
        return;
    }

    Row row = row_of(event);
    int64_t misses[NUMBER_COUNT];
    unsigned mask = 0;

    for (int i = 0; i < NUMBER_COUNT; i++) {
        misses[i] = row.numbers[i] - guess(&writer->guesses, event->kind, &row, i);
        mask |= (unsigned)(misses[i] != 0) << i;
    }
    learn(&writer->guesses, event->kind, &row);
    wire_put(out, event->kind + 1);
    wire_put(out, mask);
    for (int i = 0; i < NUMBER_COUNT; i++)
        if (misses[i])
            wire_put_signed(out, misses[i]);
}

StreamReader *stream_reader_new(void)
{
    return memory_new(1, sizeof(StreamReader));
}

static void close_level(StreamReader *reader)
{
    forget(&reader->guesses);
    stage_free(&reader->stage);
    free(reader->whats);
    reader->whats = NULL;
    reader->kinds.count = 0;
}

void stream_reader_free(StreamReader *reader)
{
    if (reader)
        close_level(reader);
    free(reader);
}

static StreamStatus damaged(Error *error, const char *part)
{
    error_set(error, "the recording is damaged, or from a newer Wolfwood (bad %s)", part);
    return STREAM_DAMAGED;
}

static bool read_names(StreamReader *reader, Wire field)
{
    wire_get_names(&field, &event_words, &reader->kinds);
    reader->whats = memory_new(reader->kinds.count, sizeof *reader->whats);
    reader->guesses.step_kind = -1;
    for (int i = 0; i < reader->kinds.count; i++) {
        int kind = reader->kinds.values[i];

        wire_get_names(&field, kind < 0 ? NULL : event_specs[kind].words, &reader->whats[i]);
        if (kind == EVENT_STEP)
            reader->guesses.step_kind = i;
    }
    return !field.bad && reader->kinds.count <= MAX_KINDS;
}

static StreamStatus read_level(StreamReader *reader, Wire *in, Event *event, Error *error)
{
    uint64_t version = wire_get(in);
    uint64_t tick = wire_get(in);
    Wire ahead = *in;
    uint64_t length = wire_get(&ahead);
    Wire record = wire_get_block(in);
    Reading reading = {0};

    if (version > STREAM_VERSION) {
        error_set(error, "the recording is from a newer Wolfwood");
        return STREAM_DAMAGED;
    }
    if (length > MAX_LEVEL_BYTES || tick > BOUNDS_MAX_TICK)
        return damaged(error, "level");
    if (in->bad)
        return STREAM_MORE;

    close_level(reader);
    shape_check(&reading, read_names(reader, wire_field(record, "events")), "events");
    if (!ground_get_stage(&reading, record, &reader->stage)) {
        close_level(reader);
        return damaged(error, reading.fault);
    }
    reader->guesses.tick = (int)tick;
    *event = (Event){.kind = EVENT_LEVEL, .tick = (int)tick, .stage = &reader->stage};
    return STREAM_EVENT;
}

/* Numbers that a later release adds to the row are read and dropped. */
static void read_misses(Wire *in, int64_t misses[NUMBER_COUNT])
{
    uint64_t mask = wire_get(in);

    for (int i = 0; mask; i++, mask >>= 1) {
        int64_t miss = mask & 1 ? wire_get_signed(in) : 0;

        if (i < NUMBER_COUNT)
            misses[i] = miss;
    }
}

static bool solve(Guesses *guesses, int kind, const int64_t misses[NUMBER_COUNT], Row *row)
{
    for (int which = 0; which < NUMBER_COUNT; which++) {
        int64_t guessed = guess(guesses, kind, row, which);

        if (misses[which] < INT32_MIN - guessed || misses[which] > INT32_MAX - guessed)
            return false;
        row->numbers[which] = (int)(guessed + misses[which]);
    }
    learn(guesses, kind, row);
    return misses[TICK] >= 0 && (unsigned)row->numbers[DIRECTION] < COUNT_OF(stored_dirs);
}

/* False if this release has no name for it. */
static bool event_of(const StreamReader *reader, int code, const Row *row, Event *event)
{
    const Names *whats = &reader->whats[code];
    int kind = reader->kinds.values[code], what = row->numbers[WHAT];

    if (kind < 0)
        return false;
    *event = (Event){
        .kind = kind,
        .tick = row->numbers[TICK],
        .actor = row->numbers[ACTOR],
        .cell = {row->numbers[X], row->numbers[Y]},
        .dir = stored_dirs[row->numbers[DIRECTION]],
        .amount = row->numbers[AMOUNT],
        .total = row->numbers[TOTAL],
    };
    if (event_specs[kind].words && whats->count > 0)
        event->what = what >= 0 && what < whats->count ? whats->values[what] : -1;
    return event->what >= 0;
}

/* Amounts are left to the scene, which clamps them to what it can show. */
static bool is_in_bounds(const Event *event, const Grid *grid)
{
    bool may_be_nowhere = event->kind == EVENT_HINT || event->kind == EVENT_ROUTE;

    return event->kind != EVENT_LEVEL && event->tick <= BOUNDS_MAX_TICK && event->actor >= 0 &&
           event->actor < BOUNDS_MAX_ACTORS &&
           (grid_has(grid, event->cell) ||
            (may_be_nowhere && point_equal(event->cell, POINT_NOWHERE)));
}

StreamStatus stream_read(StreamReader *reader, const Buffer *bytes, int *offset, Event *event,
                         Error *error)
{
    while (*offset < bytes->length) {
        Wire in = wire_of(bytes->data + *offset, bytes->length - *offset);
        uint64_t code = wire_get(&in);
        int64_t misses[NUMBER_COUNT] = {0};
        Row row = {{0}};

        if (code == CODE_LEVEL) {
            StreamStatus status = read_level(reader, &in, event, error);

            if (status == STREAM_EVENT)
                *offset = bytes->length - (int)in.left;
            return status;
        }
        if (code > (uint64_t)reader->kinds.count)
            return damaged(error, "kind of event");
        read_misses(&in, misses);
        if (in.bad)
            break;
        *offset = bytes->length - (int)in.left;
        if (!solve(&reader->guesses, (int)code - 1, misses, &row))
            return damaged(error, "number");
        if (event_of(reader, (int)code - 1, &row, event))
            return is_in_bounds(event, &reader->stage.terrain)
                       ? STREAM_EVENT
                       : damaged(error, event_specs[event->kind].name);
    }
    return STREAM_MORE;
}
