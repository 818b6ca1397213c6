/* What a map leaves out, so that bare walls are a game. It depends on the map alone. */
#ifndef WOLFWOOD_MAP_SUPPLY_H
#define WOLFWOOD_MAP_SUPPLY_H

#include "map/field.h"
#include "map/map.h"

/* Start Sam in the largest open area, at a fork near the middle. False if there is no room. */
bool supply_sam(Map *map);

/*
 * For a map with no crystal: make the shards the goal if Sam can reach any, else scatter crystals.
 * False if there is no room. In both of these, `from_sam` is a field started from his cell.
 */
bool supply_goal(Map *map, Field *from_sam, bool has_shards);

/* Scatter as many wolves as the maze has room to dodge. A cramped one gets none. */
void supply_wolves(Map *map, Field *from_sam);

#endif
