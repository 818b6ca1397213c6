#include "bot/trial.h"

#include "bot/autoplay.h"
#include "content/ticks.h"

enum { PATIENCE_TICKS = SECONDS(300), LONGEST_TICKS = SECONDS(3600) };

Outcome trial_play(Trial *trial, const Map *map)
{
    World *world = game_new(++trial->games, map, 1);
    int deadline = PATIENCE_TICKS;
    Autoplay autoplay;

    autoplay_start(&autoplay, world, BOT_CAREFUL);
    while (game_standing(world).phase != PHASE_OVER && game_standing(world).tick < deadline) {
        const Events *events = autoplay_step(&autoplay);

        for (int i = 0; i < events->count; i++) {
            const Event *event = &events->items[i];
            trial->bites += event->kind == EVENT_HURT && event->actor == SAM;
            if (event->kind == EVENT_PICKUP)
                deadline = int_min(event->tick + PATIENCE_TICKS, LONGEST_TICKS);
        }
    }
    game_time_out(world);

    Standing end = game_standing(world);
    trial->won += end.outcome == OUTCOME_WON;
    trial->stalled += end.outcome == OUTCOME_TIMEOUT;
    trial->winning_ticks += end.outcome == OUTCOME_WON ? end.tick : 0;
    autoplay_free(&autoplay);
    game_free(world);
    return end.outcome;
}

/* The bot seldom dies, so its bites tell the gentler maps apart. */
const char *trial_rating(const Trial *trial)
{
    static const struct {
        const char *name;
        int least_percent_won, most_bites_in_ten_games;
    } ratings[] = {{"easy", 95, 5}, {"fair", 85, 15}, {"hard", 50, 30}};

    for (int i = 0; i < COUNT_OF(ratings); i++)
        if (100 * trial->won >= ratings[i].least_percent_won * trial->games &&
            10 * trial->bites <= ratings[i].most_bites_in_ten_games * trial->games)
            return ratings[i].name;
    return trial->won ? "cruel" : "unbeaten";
}
