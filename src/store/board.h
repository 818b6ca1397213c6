/*
 * The live runs of this account. Each holds a slot, whose file is a card that says how the run
 * stands, and listens on a Unix socket beside it. Reading the board wakes no game and never opens
 * the database.
 */
#ifndef WOLFWOOD_STORE_BOARD_H
#define WOLFWOOD_STORE_BOARD_H

#include "store/run.h"
#include "store/slot.h"
#include "store/wire.h"

typedef enum CardState { CARD_PLAYING, CARD_PAUSED, CARD_OVER } CardState;

/* Its texts are clean UTF-8. */
typedef struct Card {
    int slot; /* set by board_read() */
    char player[STORE_NAME_SIZE];
    char title[MAP_NAME_SIZE];
    int depth; /* 0 on a map */
    int score, tick;
    CardState state;
} Card;

/* A zeroed Board is empty. */
typedef struct Board {
    Card *cards;
    int count, capacity;
} Board;

/* A game's place on the board. */
typedef struct Pitch {
    Slot slot;
    int listener; /* never blocks */
    char socket_path[FILE_PATH_SIZE];
} Pitch;

/* Replace what it holds with the runs that are not over, in order of their players' names. */
void board_read(Board *board);
void board_free(Board *board);

/* A run of this player's, in any letter case, and one that is moving if there is one; or NULL. */
const Card *board_find(const Board *board, const char *player);

/* A socket to the game in a slot, which never blocks; or -1. */
int board_call(int slot);

/* False if the run cannot be listed, as with a read-only home. */
bool board_join(Pitch *pitch, const Card *card);
void board_post(const Pitch *pitch, const Card *card);
void board_leave(Pitch *pitch);

void board_put_card(Buffer *out, const Card *card);
bool board_get_card(Wire in, Card *card);

#endif
