/* Where a bot is going, and the way there as far as it can tell: the dark is taken to be open. */
#ifndef WOLFWOOD_BOT_COURSE_H
#define WOLFWOOD_BOT_COURSE_H

#include "bot/lookout.h"
#include "map/field.h"

/* A zeroed Course is empty and safe to free. */
typedef struct Course {
    Grid guess;
    bool dark_border_is_open; /* it is taken for trees until there is no other way */
    int glimpse_end_tick;     /* of the latest glimpse that the guess has taken in */
    Field *to_target;
    Field *scratch; /* over the guess, for anyone's use */
    bool stale;     /* to_target must be started again */
    Point target;
} Course;

void course_start(Course *course, const Scene *scene);
void course_free(Course *course);

/* Take in what Sam has seen. Keep the target or find the next, and shun `threats` if given. */
void course_update(Course *course, const Scene *scene, const Threats *threats);

/* Turn aside for the nearest such tile, if there is one within some steps. */
void course_fetch(Course *course, const Scene *scene, Tile tile, int steps);

#endif
