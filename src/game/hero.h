/* What Sam carries from tick to tick: his lantern, his score and his charms. */
#ifndef WOLFWOOD_GAME_HERO_H
#define WOLFWOOD_GAME_HERO_H

#include "game/world.h"

enum { HERO_FULL_FUEL_TICKS = SECONDS(80) };

/* Fill the lantern and end all spells, for a new level. */
void hero_start(World *world);

/* Burn the lantern, and let daring fade. Call it once a tick, when all have acted. */
void hero_tick(World *world);

/* Add points, multiplied by his daring, and return what they came to. */
int hero_score(World *world, int points);

/* He did something bold: points count for more, for a while. */
void hero_dare(World *world);

void hero_refuel(World *world, int ticks);
void hero_set_charm(World *world, Charm charm, bool held);

static inline bool hero_is_safe(const World *world)
{
    return world->clock < world->hero.safe_until;
}

static inline bool hero_is_hidden(const World *world)
{
    return world_tile(world, world_sam(world)->body.cell) == TILE_THICKET;
}

/* Rounded up, so that 0 means out. */
static inline int hero_fuel_percent(const World *world)
{
    return (100 * world->hero.fuel_ticks + HERO_FULL_FUEL_TICKS - 1) / HERO_FULL_FUEL_TICKS;
}

#endif
