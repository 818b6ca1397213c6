/* A script plays a game from lines such as "0 right", "30 strike" and "48 goto 5,3". */
#ifndef WOLFWOOD_BOT_SCRIPT_H
#define WOLFWOOD_BOT_SCRIPT_H

#include <stddef.h>

#include "base/error.h"
#include "game/command.h"

enum { SCRIPT_MAX_BYTES = 16 << 20, SCRIPT_MAX_TICK = 1000000000 };

/* A Script owns its arrays, which are in order of time. A zeroed Script is empty. */
typedef struct Script {
    int *ticks;
    Command *commands;
    int count, given;
} Script;

/* `name` is for the error, which gives the line and column. On failure the script is empty. */
bool script_parse(Script *script, const char *name, const char *text, size_t length, Error *error);
void script_free(Script *script);

/* The commands for a tick, and how many. Call it for each tick in turn. */
const Command *script_next(Script *script, int tick, int *count);

#endif
