/* wolfwood generate: print a forest as a map file. */
#include <inttypes.h>
#include <stdio.h>

#include "base/rng.h"
#include "cli/cli.h"
#include "map/generate.h"
#include "map/writer.h"
#include "term/clock.h"

enum { OPTION_SEED, OPTION_DEPTH };

static const CliOption options[] = {
    [OPTION_SEED] = {"seed", "N", "the run that the forest is from (default: any)"},
    [OPTION_DEPTH] = {"depth", "D", "its depth, from 1 to 9 (default: 1)"},
    {0},
};

static int run(const CliArgs *args)
{
    uint64_t seed = rng_mix(clock_now_us()) % 1000000, depth = 1;
    Buffer text = {0};
    Map map;

    if (!cli_number("seed", args->options[OPTION_SEED], 0, UINT64_MAX, &seed) ||
        !cli_number("depth", args->options[OPTION_DEPTH], 1, DEPTH_COUNT, &depth))
        return EXIT_USAGE;

    generate_forest(&map, seed, (int)depth);
    writer_add_map(&text, &map);
    printf("; wolfwood generate --seed %" PRIu64 " --depth %d\n%s", seed, map.depth, text.data);
    buffer_free(&text);
    map_free(&map);
    return EXIT_SUCCESS;
}

const CliCommand cli_generate = {"generate", "", "print a forest as a map file", 0, 0,
                                 options,    run};
