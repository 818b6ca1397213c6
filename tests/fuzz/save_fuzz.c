/* The input is a campaign as a block, then a snapshot. What loads must play, draw and save again.
 */
#include <stddef.h>

#include "base/rng.h"
#include "fuzz/show.h"
#include "store/snapshot.h"

enum { TICKS = 150, COMMAND_TICKS = 15 };

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count);

static void play(World *world)
{
    Scene scene = {0};
    uint64_t bits = game_standing(world).seed;

    scene_apply_all(&scene, game_describe(world));
    show(&scene);
    for (int tick = 1; tick <= TICKS; tick++) {
        Command command = {(CommandKind)(bits % (COMMAND_CHOOSE + 1)), SAM,
                           (Dir)(DIR_UP + (bits >> 8) % 4), scene.hint, 0};

        scene_apply_all(&scene, game_step(world, &command, tick % COMMAND_TICKS == 0));
        bits = rng_mix(bits + 1);
    }
    show(&scene);
    scene_free(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t count)
{
    Wire snapshot = wire_of(bytes, count), campaign = wire_get_block(&snapshot);
    Buffer again = {0};
    Error error;
    World *world = snapshot_get(snapshot, campaign, &error);

    if (world) {
        play(world);
        snapshot_put(&again, world);
        buffer_free(&again);
        game_free(world);
    }
    return 0;
}
