/* What is wrong with a map as a game, once its form is sound. */
#ifndef WOLFWOOD_MAP_CHECKER_H
#define WOLFWOOD_MAP_CHECKER_H

#include "map/draft.h"
#include "map/field.h"

/* `map` is the draft's, with Sam placed and the tunnels linked. The field starts at his cell. */
void checker_run(const Draft *draft, const Map *map, Field *from_sam, Findings *findings);

/* One line that names the unknown characters, or "". `start` is Sam's cell, which may be an 'A'. */
void checker_note(const Draft *draft, Point start, char *out, size_t size);

#endif
