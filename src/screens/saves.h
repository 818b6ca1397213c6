/* The list of unfinished runs, to go on with one or to delete it. */
#ifndef WOLFWOOD_SCREENS_SAVES_H
#define WOLFWOOD_SCREENS_SAVES_H

#include "screens/app.h"

/* How far a run has come, such as "depth 3". Returns `out`. */
const char *saves_progress(const Run *run, char *out, size_t size);

void saves_show(App *app);

#endif
