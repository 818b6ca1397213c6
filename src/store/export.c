#include "store/export.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "store/bounds.h"
#include "store/shape.h"

#define MAGIC "Wolfwood replay\n"

enum { EXPORT_VERSION = 1, MAGIC_BYTES = sizeof MAGIC - 1, MAX_FILE_BYTES = 64 << 20 };
enum { MAX_RUN_BYTES = 1 << 16 };

static const Member run_members[] = {
    {"player", IN(Run, player), MEMBER_TEXT},
    {"mode", IN(Run, mode), MEMBER_WORD, .words = &run_mode_words},
    {"seed", IN(Run, seed), MEMBER_BITS},
    {"day", IN(Run, day), MEMBER_TEXT},
    {"map", IN(Run, map), MEMBER_TEXT},
    {"played_at", IN(Run, played_at), MEMBER_BITS},
    {"ticks", IN(Run, ticks), MEMBER_NUMBER, 0, BOUNDS_MAX_TICK},
    {"depth", IN(Run, depth), MEMBER_NUMBER, 0, BOUNDS_MAX_SMALL},
    {"score", IN(Run, score), MEMBER_NUMBER, 0, BOUNDS_MAX_SCORE},
    {"level", IN(Run, level), MEMBER_NUMBER, 0, BOUNDS_MAX_LEVELS},
    {"level_count", IN(Run, level_count), MEMBER_NUMBER, 0, BOUNDS_MAX_LEVELS},
    {"slow", IN(Run, slow), MEMBER_FLAG},
    {"outcome", IN(Run, outcome), MEMBER_TEXT},
    {"killer", IN(Run, killer), MEMBER_TEXT},
};
static const Shape run_shape = SHAPE_OF(Run, run_members);

static void put_packed(Buffer *out, const char *name, const Buffer *plain)
{
    int field = wire_begin_field(out, name);

    wire_pack(out, plain);
    wire_end_field(out, field);
}

void export_encode(const Replay *replay, Buffer *out)
{
    Buffer run = {0};

    shape_put(&run, &run_shape, replay_run(replay));
    buffer_add(out, MAGIC, MAGIC_BYTES);
    wire_put(out, EXPORT_VERSION);
    put_packed(out, "run", &run);
    put_packed(out, "events", replay_stream(replay));
    buffer_free(&run);
}

static Replay *decode_record(Wire record, Error *error)
{
    Buffer about = {0}, stream = {0};
    Reading reading = {0};
    Replay *replay = NULL;
    Run run = {0};

    if (wire_unpack(&about, wire_field(record, "run"), MAX_RUN_BYTES) &&
        shape_get(&reading, wire_of(about.data, about.length), &run_shape, &run) &&
        wire_unpack(&stream, wire_field(record, "events"), REPLAY_MAX_BYTES))
        replay = replay_new(&run, &stream, error);
    else
        error_set(error, "the replay is damaged or cut short");
    buffer_free(&about);
    buffer_free(&stream);
    return replay;
}

Replay *export_decode(const void *bytes, size_t count, Error *error)
{
    if (count < MAGIC_BYTES || memcmp(bytes, MAGIC, MAGIC_BYTES) != 0) {
        error_set(error, "not a Wolfwood replay");
        return NULL;
    }

    Wire in = wire_of((const char *)bytes + MAGIC_BYTES, count - MAGIC_BYTES);
    if (wire_get(&in) > EXPORT_VERSION) {
        error_set(error, "the replay is from a newer Wolfwood");
        return NULL;
    }
    return decode_record(in, error);
}

/* Claim the name first, since looking and then writing could replace a file made in between. */
static bool create(const char *path, const Buffer *bytes, Error *error)
{
    int claim = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);

    if (claim < 0)
        return error_set(error, "%s: %s", path, strerror(errno));
    close(claim);
    if (file_replace(path, bytes->data, bytes->length, error))
        return true;
    unlink(path);
    return false;
}

bool export_write(const Replay *replay, const char *path, Error *error)
{
    Buffer bytes = {0};

    export_encode(replay, &bytes);

    bool done = bytes.length <= MAX_FILE_BYTES ? create(path, &bytes, error)
                                               : error_set(error, "the run is too long to export");
    buffer_free(&bytes);
    return done;
}

Replay *export_read(const char *path, Error *error)
{
    Buffer bytes = {0};
    Replay *replay = NULL;
    Error cause;

    if (buffer_read_file(&bytes, path, MAX_FILE_BYTES, error)) {
        replay = export_decode(bytes.data, bytes.length, &cause);
        if (!replay)
            error_set(error, "%s: %s", path, cause.text);
    }
    buffer_free(&bytes);
    return replay;
}

const char *export_name(RunId id, char *out, size_t size)
{
    snprintf(out, size, "wolfwood-%" PRId64 EXPORT_SUFFIX, id);
    for (int copy = 2; access(out, F_OK) == 0; copy++)
        snprintf(out, size, "wolfwood-%" PRId64 "-%d" EXPORT_SUFFIX, id, copy);
    return out;
}
