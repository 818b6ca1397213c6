#include "game/items.h"

#include "game/hero.h"
#include "game/hint.h"
#include "game/pack.h"
#include "game/power.h"
#include "game/senses.h"
#include "game/wolf.h"

enum {
    SHARD_POINTS = 10,
    MUSHROOM_POINTS = 25,
    CRYSTAL_POINTS = 100,
    SHARD_FUEL_TICKS = 24,
    MUSHROOM_TICKS = SECONDS(8),
    LODESTONE_CELLS = 2,
    FIREFLY_SHARDS = 30,
};

/* A shard that Sam cannot reach would be a false lead where shards are the goal, so it goes. */
void items_start(World *world)
{
    Grid *grid = &world->stage.terrain;
    Rng rng = rng_new(world->seed, RNG_LOOT, world->stage.number);
    Field *walkable = world->stage.goal == GOAL_ALL ? field_new(grid) : NULL;

    if (walkable)
        field_start(walkable, world_sam(world)->body.cell, FIELD_FROM_SOURCE);
    world->taken = world->needed = 0;
    world->has_exit = false;
    for (int i = 0, slots = grid_slots(grid); i < slots; i++) {
        Tile tile = grid->tiles[i];
        if (tile == TILE_CRYSTAL)
            grid->tiles[i] = (uint8_t)tile_of_power(power_draw(&rng));
        if (tile == TILE_SHARD && walkable &&
            field_distance(walkable, grid_point(grid, i), FIELD_FAR) == FIELD_FAR)
            grid->tiles[i] = TILE_GROUND;
        world->needed += stage_needs(&world->stage, grid->tiles[i]);
        world->has_exit |= tile == TILE_EXIT;
    }
    if (walkable)
        field_free(walkable);
}

static void take_shard(World *world)
{
    Hero *hero = &world->hero;

    hero_refuel(world, SHARD_FUEL_TICKS);
    if (hero->charms[CHARM_FIREFLY_JAR] && ++hero->shards % FIREFLY_SHARDS == 0)
        power_gift(world);
}

static void take_mushroom(World *world)
{
    Body *body = &world_sam(world)->body;

    pack_sleep(world, MUSHROOM_TICKS);
    if (world->hero.charms[CHARM_TRUFFLE_KNIFE] && body->life < world->hero.max_hearts)
        body->life++;
}

static void take_crystal(World *world, Power power)
{
    power_grant(world, power, world->hero.charms[CHARM_PRISM] && power != POWER_HEART ? 2 : 1);
    if (pack_is_close(world))
        hero_dare(world);
    senses_noise(world, NOISE_CRYSTAL);
}

/* The alpha sleeps until half is taken, and howls up a last wave when the barrier opens. */
static void stir_alpha(World *world)
{
    FOR_EACH_WOLF (wolf, world) {
        if (!actor_has(wolf, TRAIT_LEADS))
            continue;
        if (!world->pack.alpha_woke && wolf->mind.mood == MOOD_SLEEP)
            wolf_set_mood(world, wolf, MOOD_PROWL, 0);
        if (world->taken == world->needed)
            pack_last_wave(world, wolf);
    }
}

static void advance_goal(World *world)
{
    world->taken++;
    if (world->taken == (world->needed + 1) / 2 || world->taken == world->needed)
        stir_alpha(world);
    if (world->taken == world->needed && world->has_exit) {
        world_notice(world, NOTICE_EXIT_OPEN, 0);
        hint_index(world);
    }
}

static void take(World *world, Point cell, Tile tile)
{
    int points = tile == TILE_SHARD      ? SHARD_POINTS
                 : tile == TILE_MUSHROOM ? MUSHROOM_POINTS
                                         : CRYSTAL_POINTS;

    world_emit(world, (Event){.kind = EVENT_PICKUP,
                              .actor = SAM,
                              .cell = cell,
                              .what = tile,
                              .amount = hero_score(world, points)});
    world_set_tile(world, cell, TILE_GROUND);
    if (tile == TILE_SHARD)
        take_shard(world);
    else if (tile == TILE_MUSHROOM)
        take_mushroom(world);
    else
        take_crystal(world, tile_power(tile));
    if (stage_needs(&world->stage, tile))
        advance_goal(world);
}

void items_arrive(World *world)
{
    Point sam = world_sam(world)->body.cell;
    int reach = world->hero.charms[CHARM_LODESTONE] ? LODESTONE_CELLS : 0;

    for (int dy = -reach; dy <= reach; dy++) {
        for (int dx = abs(dy) - reach; dx <= reach - abs(dy); dx++) {
            Point cell = {sam.x + dx, sam.y + dy};
            Tile tile = world_tile(world, cell);
            if (tile == TILE_SHARD || tile >= TILE_COLOURED ||
                (tile == TILE_MUSHROOM && point_equal(cell, sam)))
                take(world, cell, tile);
        }
    }

    bool at_exit = world_tile(world, sam) == TILE_EXIT;
    if (world->taken >= world->needed && (world->has_exit ? at_exit : world->needed > 0))
        world->phase = PHASE_CHOOSING;
    else if (at_exit)
        world_notice(world, NOTICE_EXIT_SHUT, 0);
    hint_update(world);
}
