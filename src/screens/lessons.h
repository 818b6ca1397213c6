/* The tutorial's forests, and what is said in each. */
#ifndef WOLFWOOD_SCREENS_LESSONS_H
#define WOLFWOOD_SCREENS_LESSONS_H

#include "store/bindings.h"
#include "view/scene.h"

enum { LESSON_COUNT = 4, LESSON_MAX_PROMPTS = 5 };
enum { LESSON_SEED = 2 }; /* its first crystal is a flare, which shows well anywhere */

/* Whether this event is the moment for a prompt. */
typedef bool Cue(const Scene *scene, const Event *event);

typedef struct Prompt {
    Cue *cue;         /* NULL for the first */
    const char *text; /* at most three lines of 40 columns */
    Action awaited;   /* the game stands still until the player does this; or ACTION_NONE */
} Prompt;

typedef struct Lesson {
    const char *map;
    Prompt prompts[LESSON_MAX_PROMPTS];
} Lesson;

extern const Lesson lessons[LESSON_COUNT];

#endif
