/* The bots' results over many seeds: balance_bench [FIRST_SEED [COUNT]]. Fails if one is off. */
#include <stdio.h>

#include "base/text.h"
#include "bot/autoplay.h"
#include "content/ticks.h"

enum { STALL_TICKS = SECONDS(3600), MINUTE_TICKS = SECONDS(60) };

typedef struct Tally {
    int runs, cleared_first, won, stalled;
    int shortest_ticks, longest_ticks;
    long long won_ticks;
    int by_depth[DEPTH_COUNT + 1], by_killer[ACTOR_KIND_COUNT];
} Tally;

static Tally play(BotKind kind, uint64_t first_seed, int runs)
{
    Tally tally = {.runs = runs, .shortest_ticks = STALL_TICKS};

    for (int i = 0; i < runs; i++) {
        World *world = game_new(first_seed + i, NULL, 0);
        Standing end = autoplay_run(world, kind, STALL_TICKS);
        game_free(world);
        tally.cleared_first += end.depth > 1;
        tally.stalled += end.outcome == OUTCOME_TIMEOUT;
        if (end.outcome == OUTCOME_DEAD) {
            tally.by_depth[end.depth]++;
            tally.by_killer[end.killer]++;
        } else if (end.outcome == OUTCOME_WON) {
            tally.won++;
            tally.won_ticks += end.tick;
            tally.shortest_ticks = int_min(tally.shortest_ticks, end.tick);
            tally.longest_ticks = int_max(tally.longest_ticks, end.tick);
        }
    }
    return tally;
}

static void print_row(BotKind kind, const Tally *tally)
{
    printf("%-9s %6.1f%% %5.1f%% %7d ", words_name(&bot_words, kind),
           100.0 * tally->cleared_first / tally->runs, 100.0 * tally->won / tally->runs,
           tally->stalled);
    for (int depth = 1; depth <= DEPTH_COUNT; depth++)
        printf("%4d", tally->by_depth[depth]);
    putchar(' ');
    for (ActorKind killer = ACTOR_GREY; killer < ACTOR_KIND_COUNT; killer++)
        printf("%4d", tally->by_killer[killer]);
    if (tally->won > 0)
        printf("   %.1f / %.1f / %.1f", (double)tally->shortest_ticks / MINUTE_TICKS,
               (double)tally->won_ticks / tally->won / MINUTE_TICKS,
               (double)tally->longest_ticks / MINUTE_TICKS);
    putchar('\n');
}

static bool meets_aims(BotKind kind, const Tally *tally)
{
    if (kind == BOT_CAREFUL)
        return 100 * tally->cleared_first >= 90 * tally->runs &&
               100 * tally->won >= 15 * tally->runs && 100 * tally->won <= 50 * tally->runs &&
               tally->shortest_ticks >= 10 * MINUTE_TICKS &&
               tally->longest_ticks <= 25 * MINUTE_TICKS;
    return kind == BOT_RECKLESS ? 100 * tally->won < 3 * tally->runs : tally->won == 0;
}

int main(int argc, char **argv)
{
    uint64_t first_seed = 1000000, runs = 200;
    bool balanced = true;

    if ((argc > 1 && !text_to_number(argv[1], UINT64_MAX, &first_seed)) ||
        (argc > 2 && (!text_to_number(argv[2], 1000000, &runs) || runs == 0))) {
        fputs("usage: balance_bench [FIRST_SEED [COUNT]]\n", stderr);
        return 2;
    }
    printf("%-33s%-37s%-23s%s\n%-9s %7s %6s %7s ", "", "   deaths by depth", "   by kind of wolf",
           "minutes to win", "bot", "depth 1", "won", "stalled");
    for (int depth = 1; depth <= DEPTH_COUNT; depth++)
        printf("%4d", depth);
    putchar(' ');
    for (ActorKind killer = ACTOR_GREY; killer < ACTOR_KIND_COUNT; killer++)
        printf("%4c", actor_specs[killer].letter);
    puts("   least / mean / most");
    for (BotKind kind = 0; kind < BOT_KIND_COUNT; kind++) {
        Tally tally = play(kind, first_seed, (int)runs);
        print_row(kind, &tally);
        balanced &= tally.stalled == 0 && meets_aims(kind, &tally);
    }
    if (!balanced)
        puts("The game is out of balance: see docs/performance.md for the aims.");
    return !balanced;
}
