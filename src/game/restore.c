/* Bringing a saved World back to life. A save may be damaged, so nothing in it is trusted. */
#include "base/memory.h"
#include "game/hero.h"
#include "game/hint.h"
#include "game/report.h"
#include "game/senses.h"

static bool is_between(int value, int low, int high)
{
    return value >= low && value <= high;
}

static bool run_fits(const World *world)
{
    const Stage *stage = &world->stage;

    return stage->count == (world->map_count > 0 ? world->map_count : DEPTH_COUNT) &&
           is_between(stage->number, 1, stage->count - (world->phase == PHASE_CHOOSING)) &&
           is_between(stage->depth, 1, DEPTH_COUNT) && stage->terrain.tiles &&
           stage->memory.tiles && stage->memory.width == stage->terrain.width &&
           stage->memory.height == stage->terrain.height &&
           (world->phase != PHASE_CHOOSING || world->offer_count > 0);
}

static bool hero_fits(const World *world)
{
    const Hero *hero = &world->hero;

    for (int i = 0; i < world->pilot.turn_count; i++)
        if (world->pilot.turns[i].dir == DIR_NONE ||
            world->pilot.turns[i].until > world->clock + SECONDS(10))
            return false;
    for (int i = 0; i < world->travel.count; i++)
        if (!is_between(world->travel.dirs[i], DIR_UP, DIR_LEFT))
            return false;
    return is_between(hero->fuel_ticks, 0, HERO_FULL_FUEL_TICKS) &&
           is_between(hero->light_cells, 1, SIGHT_MAX_RADIUS) &&
           is_between(hero->daring, 1, WORLD_MAX_DARING) &&
           (!world->travel.active || grid_has(&world->stage.terrain, world->travel.target));
}

static bool pack_fits(const World *world)
{
    const Grid *grid = &world->stage.terrain;
    const Pack *pack = &world->pack;

    return grid_has(grid, pack->quarry) && grid_has(grid, pack->ahead) &&
           grid_has(grid, pack->gate) && grid_has(grid, pack->rally) &&
           is_between(pack->pulse_ticks, 1, WORLD_MAX_STEP_TICKS) &&
           is_between(pack->hunt_ticks, 1, WORLD_MAX_STEP_TICKS) &&
           is_between(pack->most, 0, world->actor_count - 1 + WORLD_MAX_NEWCOMERS) &&
           pack->most < WORLD_MAX_ACTORS;
}

static bool ice_fits(const World *world)
{
    for (int i = 0; i < world->ice_count; i++)
        if (world_tile(world, world->ice[i].cell) != TILE_ICE || tile_blocks(world->ice[i].under))
            return false;
    return true;
}

static bool restore_actors(World *world)
{
    int capacity = world->actor_count;

    world->actors = memory_grow(world->actors, &capacity, capacity + WORLD_MAX_NEWCOMERS,
                                sizeof *world->actors);
    for (int i = 0; i < world->actor_count; i++) {
        Actor *actor = &world->actors[i];
        const Body *body = &actor->body;
        if ((actor->kind == ACTOR_SAM) != (i == SAM) || body->facing == DIR_NONE ||
            !grid_has(&world->stage.terrain, body->cell) ||
            !grid_has(&world->stage.terrain, body->from) ||
            !is_between(body->line_cells, 0, SIGHT_MAX_RADIUS) ||
            !is_between(body->step_ticks, 0, WORLD_MAX_STEP_TICKS) ||
            (actor->present && !world_is_free(world, body->cell)))
            return false;
        if (actor->present)
            world_place(world, actor, body->cell);
    }
    return world_sam(world)->present || world->phase == PHASE_OVER;
}

/* Oldest first, so that a cell trodden twice keeps its fresher scent. */
static bool restore_trail(World *world)
{
    for (int age = 1; age <= WORLD_TRAIL_LENGTH; age++) {
        int slot = (world->trail_head + age) % WORLD_TRAIL_LENGTH;
        if (!grid_has(&world->stage.terrain, world->trail[slot].cell))
            return false;
        if (world->trail[slot].at > 0)
            senses_index(world, slot);
    }
    return true;
}

bool world_restore(World *world)
{
    if (world->actor_count < 1 || !run_fits(world) || !hero_fits(world) || !pack_fits(world) ||
        !ice_fits(world))
        return false;
    world_open_cache(world);
    if (!restore_actors(world) || !restore_trail(world))
        return false;
    world->travel.capacity = world->travel.count;
    sight_cast(&world->cache.sight, &world->stage.terrain, world_sam(world)->body.cell,
               world->hero.light_cells);
    hint_index(world);
    report_meters(world);
    return true;
}
