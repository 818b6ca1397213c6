/* A watcher's end of a feed. Nothing in here blocks. */
#ifndef WOLFWOOD_STORE_TAP_H
#define WOLFWOOD_STORE_TAP_H

#include "store/board.h"
#include "store/stream.h"
#include "view/scene.h"

/* Read the members above the gap freely. A Tap owns all that it holds. */
typedef struct Tap {
    int socket;  /* to wait on; -1 once the feed has ended */
    Card card;   /* as the game last sent it */
    Scene scene; /* empty until the game first answers, and kept after the feed ends */

    StreamReader *reader;
    Buffer bytes; /* part of a packet */
} Tap;

/* Call the game on a card from the board. If it has gone, the feed has ended already. */
void tap_open(Tap *tap, const Card *card);
void tap_close(Tap *tap);

/* Take in some of what has come. False if it makes no sense, and then the feed has ended. */
bool tap_read(Tap *tap, Error *error);

#endif
