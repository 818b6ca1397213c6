#include "game/level.h"

#include <string.h>

#include "base/memory.h"
#include "game/body.h"
#include "game/hero.h"
#include "game/hint.h"
#include "game/items.h"
#include "game/pack.h"
#include "game/report.h"
#include "game/senses.h"
#include "map/generate.h"

void level_free(World *world)
{
    world_close_cache(world);
    stage_free(&world->stage);
    free(world->actors);
    free(world->travel.dirs);
}

static void set_stage(World *world, const Map *map, int number)
{
    Stage *stage = &world->stage;

    *stage = (Stage){
        .forest = map->forest,
        .depth = map->depth,
        .number = number,
        .count = world->map_count > 0 ? world->map_count : DEPTH_COUNT,
        .night = map->night,
        .goal = map->goal,
    };
    memcpy(stage->name, map->name, sizeof stage->name);
    grid_copy(&stage->terrain, &map->grid);
    grid_init_unknown(&stage->memory, &map->grid);
    world_open_cache(world);
}

static void place_actors(World *world, const Map *map)
{
    world->actor_count = 1 + map->wolf_count;
    world->actors = memory_new(world->actor_count + WORLD_MAX_NEWCOMERS, sizeof *world->actors);
    body_spawn(world, world_sam(world), ACTOR_SAM, map->sam);
    for (int i = 0; i < map->wolf_count; i++) {
        Actor *wolf = &world->actors[1 + i];
        body_spawn(world, wolf, map->wolves[i].kind, map->wolves[i].cell);
        if (map->wolves[i].asleep || (world->map_count == 0 && actor_has(wolf, TRAIT_LEADS)))
            wolf->mind.mood = MOOD_SLEEP;
    }
}

void level_start(World *world, int number)
{
    int hearts = world->actors ? world_sam(world)->body.life : world->hero.max_hearts;
    Map forest = {0};

    if (world->map_count == 0)
        generate_forest(&forest, world->seed, number);
    const Map *map = world->map_count > 0 ? &world->maps[number - 1] : &forest;

    level_free(world);
    set_stage(world, map, number);
    place_actors(world, map);
    map_free(&forest);

    world->phase = PHASE_WAITING;
    world->began_at = world->clock;
    world->rng = rng_new(world->seed, RNG_PLAY, number);
    world->pilot = (Pilot){0};
    world->travel = (Travel){0};
    world->ice_count = world->offer_count = 0;
    world->hint = POINT_NOWHERE;
    memset(world->trail, 0, sizeof world->trail);
    world_sam(world)->body.life = hearts;

    items_start(world);
    hero_start(world);
    pack_start(world);
    if (!world->stage.night)
        stage_reveal(&world->stage);
    senses_look(world);

    int reported = world->cache.events.count;
    hint_index(world);
    hint_update(world);
    world->cache.events.count = reported; /* the hint belongs after the level's own event */
    report_world(world);
}
