/* The input is an exported file or, since checksums stop a fuzzer, the stream inside one. */
#include <stddef.h>

#include "fuzz/show.h"
#include "store/export.h"

enum { STOPS = 6 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void watch(Replay *replay)
{
    int first = replay_first_tick(replay), length = replay_last_tick(replay) - first;
    Scene scene = {0};
    char words[MAP_NAME_SIZE];
    Event event;

    for (int stop = 0; stop <= STOPS; stop++) {
        int tick = first + (int)((int64_t)length * stop / STOPS);

        while (replay_next(replay, tick, &event))
            scene_apply(&scene, &event);
        scene_advance(&scene, tick);
        show(&scene);
    }
    run_fate(replay_run(replay), words, sizeof words);
    scene_free(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Buffer stream = {0};
    Error error;
    Replay *replay = export_decode(bytes, count, &error);

    if (!replay) {
        buffer_add(&stream, bytes, count);
        replay = replay_new(&(Run){0}, &stream, &error);
    }
    if (replay)
        watch(replay);
    replay_free(replay);
    return 0;
}
