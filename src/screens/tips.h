/* A line of advice: the first time that a player meets each thing, and after a death. */
#ifndef WOLFWOOD_SCREENS_TIPS_H
#define WOLFWOOD_SCREENS_TIPS_H

#include "screens/session.h"

bool tips_is_new(const App *app, Tip tip);

/* Mark it as seen. True if it had not been. */
bool tips_first_time(App *app, Tip tip);

/* Call it after each tick, from a SessionCoach. */
void tips_offer(Session *session, const Events *events);

/* What might have saved Sam. */
const char *tips_after_death(const Scene *scene);

/* The nearest wolf on the screen within `reach` steps of Sam as the crow flies, or NULL. */
const SceneActor *tips_nearest_wolf(const Scene *scene, int reach);

#endif
