#include "map/map.h"

#include "base/memory.h"

static const char *const goal_names[] = {"crystals", "all"};
const Words goal_words = WORDS_OF(goal_names);

void map_add_wolf(Map *map, MapWolf wolf)
{
    map->wolves = memory_grow(map->wolves, &map->wolf_capacity, map->wolf_count + 1, sizeof wolf);
    map->wolves[map->wolf_count++] = wolf;
}

void map_copy(Map *copy, const Map *map)
{
    *copy = *map;
    grid_copy(&copy->grid, &map->grid);
    copy->wolves = memory_copy(map->wolves, map->wolf_count, sizeof *map->wolves);
    copy->wolf_capacity = map->wolf_count;
}

void map_free(Map *map)
{
    grid_free(&map->grid);
    free(map->wolves);
    *map = (Map){0};
}
