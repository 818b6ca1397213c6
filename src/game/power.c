#include "game/power.h"

#include "game/items.h"
#include "game/move.h"
#include "game/pack.h"

/* A blink lands only where Sam could walk back from, so that it never seals him in. */
enum { BLINK_RETURN_STEPS = 200 };

Power power_draw(Rng *rng)
{
    Power power = 0;

    for (int left = rng_below(rng, 100); (left -= power_specs[power].share) >= 0;)
        power++;
    return power;
}

void power_pick(World *world)
{
    Hero *hero = &world->hero;

    for (int i = 1; i <= POWER_COUNT; i++) {
        Power next = (hero->chosen + i) % POWER_COUNT;
        if (hero->uses[next] > 0) {
            hero->chosen = next;
            return;
        }
    }
}

void power_grant(World *world, Power power, int uses)
{
    Hero *hero = &world->hero;

    hero->uses[power] = int_min(hero->uses[power] + uses, WORLD_MAX_USES);
    if (hero->uses[hero->chosen] == 0)
        hero->chosen = power;
}

void power_gift(World *world)
{
    power_grant(world, power_draw(&world->rng), 1);
    world_notice(world, NOTICE_GIFT, 0);
}

static bool raise_ice(World *world, const PowerSpec *spec)
{
    const Body *body = &world_sam(world)->body;
    Point cell = body->state == BODY_MOVING ? body->from : point_step(body->cell, body->facing, -1);
    Tile under = world_tile(world, cell);

    if (world->ice_count == WORLD_MAX_ICE || !world_is_free(world, cell) ||
        stage_needs(&world->stage, under) || under == TILE_EXIT)
        return false;
    world->ice[world->ice_count++] = (Ice){cell, under, world->clock + spec->ticks};
    world_set_tile(world, cell, TILE_ICE);
    return true;
}

void power_tick(World *world)
{
    for (int i = world->ice_count - 1; i >= 0; i--) {
        if (world->clock >= world->ice[i].until) {
            world_set_tile(world, world->ice[i].cell, world->ice[i].under);
            world->ice[i] = world->ice[--world->ice_count];
        }
    }
}

static bool flare(World *world, const PowerSpec *spec)
{
    pack_rout(world, spec->cells, spec->ticks);
    return true;
}

/* It goes the way last pressed, so that it can be aimed at the trees in passing. */
static bool blink(World *world, const PowerSpec *spec)
{
    Actor *sam = world_sam(world);
    Pilot *pilot = &world->pilot;
    Dir dir = pilot->turn_count > 0 ? pilot->turns[pilot->turn_count - 1].dir : sam->body.facing;
    Field *back = world_chart(world, CHART_SPARE, sam->body.cell, POINT_NOWHERE);

    for (int cells = spec->cells; cells > 1; cells--) {
        Point cell = point_step(sam->body.cell, dir, cells);
        if (world_is_free(world, cell) &&
            field_distance(back, cell, BLINK_RETURN_STEPS) != FIELD_FAR) {
            sam->body.facing = pilot->heading = dir;
            pilot->turn_count = 0;
            move_leap(world, sam, cell, LEAP_BLINK);
            items_arrive(world);
            return true;
        }
    }
    return false;
}

static bool add_heart(World *world, const PowerSpec *spec)
{
    Body *body = &world_sam(world)->body;

    (void)spec;
    if (body->life >= SAM_MAX_HEARTS)
        return false;
    body->life++;
    world->hero.max_hearts = int_max(world->hero.max_hearts, body->life);
    return true;
}

static bool hush(World *world, const PowerSpec *spec)
{
    world->hero.hush_until = world->clock + spec->ticks;
    return true;
}

static bool glimpse(World *world, const PowerSpec *spec)
{
    if (!world->stage.night)
        return false;
    world->hero.glimpse_until = world->clock + spec->ticks;
    stage_reveal(&world->stage);
    return true;
}

bool power_release(World *world, Power power)
{
    static bool (*const effects[POWER_COUNT])(World *, const PowerSpec *) = {
        [POWER_ICE] = raise_ice,   [POWER_FLARE] = flare, [POWER_BLINK] = blink,
        [POWER_HEART] = add_heart, [POWER_HUSH] = hush,   [POWER_GLIMPSE] = glimpse,
    };
    Point cell = world_sam(world)->body.cell;

    if (!effects[power](world, &power_specs[power]))
        return false;
    world_emit(world, (Event){.kind = EVENT_POWER, .actor = SAM, .cell = cell, .what = power});
    return true;
}

void power_use(World *world)
{
    Hero *hero = &world->hero;
    Power power = hero->chosen;

    if (hero->uses[power] == 0)
        world_notice(world, NOTICE_NO_POWER, 0);
    else if (!power_release(world, power))
        world_notice(world, NOTICE_POWER_KEPT, 0);
    else if (--hero->uses[power] == 0)
        power_pick(world);
}
