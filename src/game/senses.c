#include "game/senses.h"

#include "game/hero.h"
#include "game/wolf.h"

enum {
    SCENT_TICKS = SECONDS(4),
    OLD_SCENT_TICKS = SECONDS(10),
    WATCHED_CELLS = 3, /* a thicket is no use against a wolf this close that saw Sam go in */
    WATCHED_TICKS = SECONDS(1),
};

static bool is_hushed(const World *world)
{
    return world->clock < world->hero.hush_until;
}

void senses_look(World *world)
{
    Stage *stage = &world->stage;

    sight_cast(&world->cache.sight, &stage->terrain, world_sam(world)->body.cell,
               world->hero.light_cells);
    if (stage->night)
        sight_remember(&world->cache.sight, &stage->terrain, &stage->memory);
}

void senses_index(World *world, int slot)
{
    world->cache.scents[grid_index(&world->stage.terrain, world->trail[slot].cell)] = (uint8_t)slot;
}

void senses_tread(World *world)
{
    Point cell = world_sam(world)->body.cell;
    Tile tile = world_tile(world, cell);

    if (!world->hero.charms[CHARM_MOSS_BOOTS] && tile != TILE_THICKET)
        senses_noise(world, tile == TILE_WATER ? NOISE_SPLASH : NOISE_FOOTSTEP);
    if (is_hushed(world) || tile == TILE_WATER || tile == TILE_THICKET)
        return;
    if (!point_equal(world->trail[world->trail_head].cell, cell))
        world->trail_head = (world->trail_head + 1) % WORLD_TRAIL_LENGTH;
    world->trail[world->trail_head] = (Footprint){cell, world->clock};
    senses_index(world, world->trail_head);
}

int senses_scent(const World *world, const Actor *wolf, Point cell)
{
    const Footprint *print =
        &world->trail[world->cache.scents[grid_index(&world->stage.terrain, cell)]];
    int lasts_ticks = actor_has(wolf, TRAIT_TRACKS) ? OLD_SCENT_TICKS : SCENT_TICKS;

    return point_equal(print->cell, cell) && world->clock - print->at < lasts_ticks ? print->at : 0;
}

/* A Mind's route from a cell to the source of a field, which is `steps` away. */
static int pack_route(Field *field, Point cell, int steps)
{
    int route = 1 << 2 * steps;
    Dir dir = DIR_NONE;

    for (int i = 0; i < steps; i++) {
        dir = field_downhill(field, cell, dir, steps);
        route |= (int)(dir - DIR_UP) << 2 * i;
        cell = field_best_exit(field, cell, dir, steps);
    }
    return route;
}

void senses_noise(World *world, Noise noise)
{
    _Static_assert(2 * NOISE_STAFF < 31, "the route to the loudest noise fits an int");
    Point cell;

    if (is_hushed(world) || world->clock < world->pack.spell_until)
        return;

    Field *field = world_chart(world, CHART_SPARE, world_sam(world)->body.cell, POINT_NOWHERE);
    for (int n = 1; field_nth(field, n, &cell); n++) {
        int steps = field_distance(field, cell, (int)noise);
        if (steps == FIELD_FAR)
            break;

        Actor *wolf = world_occupant(world, cell);
        if (wolf && actor_is_alive(wolf))
            wolf_hear(world, wolf, pack_route(field, cell, steps), 2 * steps <= (int)noise);
    }
}

bool senses_sees(const World *world, const Actor *wolf)
{
    const Actor *sam = world_sam(world);

    if (!actor_is_alive(sam) || !sight_has(&world->cache.sight, wolf->body.cell))
        return false;
    return !hero_is_hidden(world) ||
           (wolf->mind.seen_at > 0 && world->clock - wolf->mind.seen_at <= WATCHED_TICKS &&
            point_distance(wolf->body.cell, sam->body.cell) <= WATCHED_CELLS);
}

/* Once the lantern is out, no thicket or pool is a safe place to wait. */
bool senses_wind_finds(const World *world)
{
    bool covered =
        hero_is_hidden(world) || world_tile(world, world_sam(world)->body.cell) == TILE_WATER;

    return !is_hushed(world) && (!covered || world->hero.fuel_ticks == 0);
}
