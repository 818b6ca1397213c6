/* A game with a bot at the keys and no screen. */
#ifndef WOLFWOOD_BOT_AUTOPLAY_H
#define WOLFWOOD_BOT_AUTOPLAY_H

#include "bot/bot.h"
#include "game/game.h"

/* It borrows the world, and owns the rest. */
typedef struct Autoplay {
    World *world;
    Bot *bot;
    Scene scene;
    Command commands[BOT_MAX_COMMANDS]; /* those of the latest tick */
    int command_count;
} Autoplay;

/* Returns the events of game_describe(). */
const Events *autoplay_start(Autoplay *autoplay, World *world, BotKind kind);

/* Play one tick. */
const Events *autoplay_step(Autoplay *autoplay);

void autoplay_free(Autoplay *autoplay);

/* Play on until the game is over or `ticks` have been played in all: then it is a timeout. */
Standing autoplay_run(World *world, BotKind kind, int ticks);

#endif
