/* Whether two maps are one level. It needs no test library, so that the fuzzer can use it. */
#ifndef WOLFWOOD_TESTS_MAP_SAME_H
#define WOLFWOOD_TESTS_MAP_SAME_H

#include <string.h>

#include "map/map.h"

static inline bool map_has_wolf(const Map *map, MapWolf wolf, int likely_at)
{
    for (int i = 0; i < map->wolf_count; i++) {
        MapWolf other = map->wolves[(likely_at + i) % map->wolf_count];
        if (point_equal(other.cell, wolf.cell))
            return other.kind == wolf.kind && other.asleep == wolf.asleep;
    }
    return false;
}

/* Names and authors are not compared, nor the order of the wolves. */
static inline bool map_same(const Map *a, const Map *b)
{
    if (a->night != b->night || a->depth != b->depth || a->forest != b->forest ||
        a->goal != b->goal || a->grid.tunnels != b->grid.tunnels || !point_equal(a->sam, b->sam) ||
        a->grid.width != b->grid.width || a->grid.height != b->grid.height ||
        a->wolf_count != b->wolf_count)
        return false;
    for (int i = 0; i < a->wolf_count; i++)
        if (!map_has_wolf(b, a->wolves[i], i))
            return false;
    return memcmp(a->grid.tiles, b->grid.tiles, grid_slots(&a->grid)) == 0;
}

#endif
