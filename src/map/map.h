/* A level before play begins: its header, its tiles and who starts where. */
#ifndef WOLFWOOD_MAP_MAP_H
#define WOLFWOOD_MAP_MAP_H

#include "content/depths.h"
#include "map/grid.h"

enum { MAP_MAX_WOLVES = 20000, MAP_NAME_SIZE = 128 };

/* With GOAL_ALL, Sam needs the shards that he can reach as well as the crystals. */
typedef enum Goal { GOAL_CRYSTALS, GOAL_ALL } Goal;

typedef struct MapWolf {
    Point cell;
    ActorKind kind;
    bool asleep;
} MapWolf;

/* A Map owns its grid and wolves. A zeroed Map is empty and safe to free. */
typedef struct Map {
    char name[MAP_NAME_SIZE], author[MAP_NAME_SIZE]; /* clean UTF-8 */
    bool night;
    int depth; /* 1 to DEPTH_COUNT: the wolves' pace */
    Forest forest;
    Goal goal;
    Grid grid;
    Point sam; /* POINT_NOWHERE until written or supplied */
    MapWolf *wolves;
    int wolf_count, wolf_capacity;
} Map;

extern const Words goal_words;

void map_add_wolf(Map *map, MapWolf wolf);
void map_copy(Map *copy, const Map *map);
void map_free(Map *map);

#endif
