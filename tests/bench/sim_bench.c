/* What `sim` costs: whole runs with their JSON, and a bot's tick in a usual and a vast forest. */
#include <getopt.h>
#include <stdio.h>

#include "bench/stopwatch.h"
#include "bot/autoplay.h"
#include "cli/cli.h"
#include "map/generate.h"

enum { SEEDS = 30, TICKS = 3600 };

static double run_ms(int seed)
{
    char program[] = "wolfwood", sim[] = "sim", bot[] = "--bot=careful", option[32];
    char *argv[] = {program, sim, bot, option, NULL};
    clock_t start = clock();

    snprintf(option, sizeof option, "--seed=%d", seed);
    optind = 1;
    cli_main(COUNT_OF(argv) - 1, argv);
    return 1e3 * (double)(clock() - start) / CLOCKS_PER_SEC;
}

typedef struct Outing {
    Map map;
    int ticks; /* that it lasted */
} Outing;

static void play(void *context)
{
    Outing *outing = context;
    World *world = game_new(1, &outing->map, 1);

    outing->ticks = autoplay_run(world, BOT_CAREFUL, TICKS).tick;
    game_free(world);
}

static void time_forest(int side_percent)
{
    DepthSpec spec = *depth_spec(DEPTH_COUNT);
    Outing outing = {0};

    spec.width = spec.width * side_percent / 100 | 1;
    spec.height = spec.height * side_percent / 100 | 1;
    generate_to_spec(&outing.map, 1, DEPTH_COUNT, &spec);

    double us = stopwatch_us(play, &outing);
    fprintf(stderr, "rules and bot on %3dx%-3d %5.1f us a tick\n", spec.width, spec.height,
            us / outing.ticks);
    map_free(&outing.map);
}

int main(void)
{
    double sum_ms = 0, most_ms = 0;

    if (!freopen("/dev/null", "w", stdout))
        return EXIT_FAILURE;
    for (int seed = 1; seed <= SEEDS; seed++) {
        double ms = run_ms(seed);
        sum_ms += ms;
        most_ms = ms > most_ms ? ms : most_ms;
    }
    fprintf(stderr, "sim --bot careful: %.0f ms a run, %.0f at most\n", sum_ms / SEEDS, most_ms);
    time_forest(100);
    time_forest(317); /* ten times the cells */
    return EXIT_SUCCESS;
}
