#include "bot/autoplay.h"

const Events *autoplay_start(Autoplay *autoplay, World *world, BotKind kind)
{
    const Events *events = game_describe(world);

    *autoplay = (Autoplay){.world = world, .bot = bot_new(kind)};
    scene_apply_all(&autoplay->scene, events);
    return events;
}

const Events *autoplay_step(Autoplay *autoplay)
{
    int tick = game_standing(autoplay->world).tick;

    scene_advance(&autoplay->scene, tick);
    autoplay->command_count = bot_think(autoplay->bot, &autoplay->scene, tick, autoplay->commands);

    const Events *events = game_step(autoplay->world, autoplay->commands, autoplay->command_count);
    scene_apply_all(&autoplay->scene, events);
    return events;
}

void autoplay_free(Autoplay *autoplay)
{
    bot_free(autoplay->bot);
    scene_free(&autoplay->scene);
}

Standing autoplay_run(World *world, BotKind kind, int ticks)
{
    Autoplay autoplay;

    autoplay_start(&autoplay, world, kind);
    while (game_standing(world).phase != PHASE_OVER && game_standing(world).tick < ticks)
        autoplay_step(&autoplay);
    autoplay_free(&autoplay);
    game_time_out(world);
    return game_standing(world);
}
