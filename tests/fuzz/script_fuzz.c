/* Read any bytes as a script, and play what they say. */
#include <stdint.h>

#include "bot/script.h"
#include "game/game.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Script script;
    Error error;
    int count;

    if (!script_parse(&script, "script", (const char *)data, size, &error))
        return 0;

    World *world = game_new(size % 4, NULL, 0);
    for (int tick = 0; tick < 600; tick++) {
        const Command *commands = script_next(&script, tick, &count);
        game_step(world, commands, count);
    }
    game_free(world);
    script_free(&script);
    return 0;
}
