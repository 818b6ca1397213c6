/* What the game says of its events. The rules have no words of their own. */
#ifndef WOLFWOOD_VIEW_WORDING_H
#define WOLFWOOD_VIEW_WORDING_H

#include "game/event.h"
#include "view/theme.h"

enum { WORDING_NUMBER_SIZE = 16 };

typedef struct Sentence {
    char text[96];
    Role role;
} Sentence;

/* The words for an event in a scene's news. */
Sentence wording_news(const Event *event);

/* Whether the news only answers a key that did nothing: urgent, but soon stale. */
bool wording_is_answer(const Event *event);

/* As in "a grey wolf, hunting". */
const char *wording_mood(Mood mood);

/* Write a number that is not negative as "1,240". Returns `out`. */
const char *wording_number(char out[WORDING_NUMBER_SIZE], int number);

#endif
