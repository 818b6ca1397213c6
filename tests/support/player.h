/* What a player does at a Pty, in a word each. */
#ifndef WOLFWOOD_TESTS_PLAYER_H
#define WOLFWOOD_TESTS_PLAYER_H

#include "support/pty.h"

/* A corridor with nothing in it to end the game soon, and one that is won by pressing Right. */
extern const char player_long_map[], player_short_map[];

/* Play a map with this text, in ASCII, and wait for its first frame. `home` may be NULL. */
Pty *player_start_map(const char *home, const char *map, const char *const *options);

/* Start with no arguments, and wait for the title. */
Pty *player_start_title(const char *home);

/* Wait for some text, and click on it. */
void player_click(Pty *pty, const char *text);

/* Wait until the program has drawn all that the keys so far call for, by pausing. */
void player_pause(Pty *pty);

/* What `wolfwood scores --by LIST --json` prints. The caller frees it. */
char *player_runs(const char *home, const char *list);

#endif
