#include "game/hero.h"

#include "game/senses.h"

enum {
    DAYLIGHT_CELLS = 12,
    DARK_CELLS = 2,
    DIMMEST_CELLS = 4,
    BRIGHTEST_CELLS = 8,
    LOW_FUEL_TICKS = HERO_FULL_FUEL_TICKS / 4,
    DARING_TICKS = SECONDS(12),
    BRIAR_TICKS = SECONDS(1),
};

static int light_cells(const World *world)
{
    int shades = BRIGHTEST_CELLS - DIMMEST_CELLS + 1;

    if (!world->stage.night)
        return DAYLIGHT_CELLS;
    if (world->hero.fuel_ticks == 0)
        return DARK_CELLS;
    return DIMMEST_CELLS + (hero_fuel_percent(world) - 1) * shades / 100;
}

void hero_start(World *world)
{
    Hero *hero = &world->hero;

    hero->fuel_ticks = HERO_FULL_FUEL_TICKS;
    hero->light_cells = light_cells(world);
    hero->staff_at = hero->safe_until = hero->hush_until = hero->glimpse_until = 0;
    hero->arrived_at = world->clock;
}

static void burn_lantern(World *world)
{
    Hero *hero = &world->hero;

    if (hero->fuel_ticks > 0) {
        hero->fuel_ticks--;
        if (hero->fuel_ticks == LOW_FUEL_TICKS)
            world_notice(world, NOTICE_LANTERN_LOW, 0);
        if (hero->fuel_ticks == 0)
            world_notice(world, NOTICE_LANTERN_OUT, 0);
    }
    if (hero->light_cells != light_cells(world)) {
        hero->light_cells = light_cells(world);
        senses_look(world);
    }
}

void hero_tick(World *world)
{
    Hero *hero = &world->hero;
    const Body *body = &world_sam(world)->body;

    if (world->stage.night)
        burn_lantern(world);
    if (hero->daring > 1 && world->clock >= hero->daring_until) {
        hero->daring--;
        hero->daring_until = world->clock + DARING_TICKS;
    }
    if (hero->charms[CHARM_BRIAR_SEED] && body->state == BODY_STAY &&
        world->clock - hero->arrived_at >= BRIAR_TICKS &&
        world_tile(world, body->cell) == TILE_GROUND)
        world_set_tile(world, body->cell, TILE_THICKET);
}

int hero_score(World *world, int points)
{
    points *= world->hero.daring;
    world->hero.score = int_min(world->hero.score + points, WORLD_MAX_TICKS);
    return points;
}

void hero_dare(World *world)
{
    world->hero.daring = int_min(world->hero.daring + 1, WORLD_MAX_DARING);
    world->hero.daring_until = world->clock + DARING_TICKS;
}

void hero_refuel(World *world, int ticks)
{
    world->hero.fuel_ticks = int_min(world->hero.fuel_ticks + ticks, HERO_FULL_FUEL_TICKS);
}

void hero_set_charm(World *world, Charm charm, bool held)
{
    world->hero.charms[charm] = held;
    world_emit(world, (Event){.kind = EVENT_CHARM, .what = charm, .amount = held});
}
