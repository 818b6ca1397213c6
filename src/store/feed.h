/*
 * A run as it happens, for watchers. The game only adds each tick's events to a log of the level,
 * in memory. A thread keeps the run's card on the board and sends each watcher what it still lacks,
 * as fast as that watcher reads. With no watchers it wakes once in two seconds of play, and while
 * the game is paused it sleeps.
 *
 * A watcher gets packets of two blocks: the card, then whole events. store/tap.h reads them.
 */
#ifndef WOLFWOOD_STORE_FEED_H
#define WOLFWOOD_STORE_FEED_H

#include "game/game.h"
#include "store/run.h"

typedef struct Feed Feed;

/* NULL if the run cannot be put on the board. */
Feed *feed_open(const char *player, const Run *run);
void feed_close(Feed *feed);

/*
 * Take the events of game_describe(), and then those of every tick. When the log grows long this
 * describes the world again, after which `events` is no longer good.
 */
void feed_tick(Feed *feed, World *world, const Events *events);

void feed_pause(Feed *feed, bool paused);

#endif
