#include "game/report.h"

#include <string.h>

#include "game/body.h"
#include "game/hero.h"
#include "game/travel.h"

enum { OWL_CELLS = 9 };

static int sense_cells(const World *world)
{
    if (world->clock < world->hero.glimpse_until)
        return 2 * GRID_MAX_SIDE;
    return world->hero.charms[CHARM_OWL_FEATHER] ? OWL_CELLS : 0;
}

void report_meters(World *world)
{
    const Hero *hero = &world->hero;
    int hush_ticks = int_max(0, hero->hush_until - world->clock);
    int meters[METER_COUNT] = {
        [METER_HEARTS] = world_sam(world)->body.life,
        [METER_MAX_HEARTS] = hero->max_hearts,
        [METER_SCORE] = hero->score,
        [METER_DARING] = hero->daring,
        [METER_FUEL] = hero_fuel_percent(world),
        [METER_LIGHT] = hero->light_cells,
        [METER_SENSE] = sense_cells(world),
        [METER_TAKEN] = world->taken,
        [METER_NEEDED] = world->needed,
        [METER_STAFF] = world->clock >= hero->staff_at,
        [METER_SAFE] = hero_is_safe(world),
        [METER_HIDDEN] = hero_is_hidden(world),
        [METER_HUSH] = (hush_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND,
        [METER_WAVE] = world->pack.wave,
        [METER_WAITING] = world->phase == PHASE_WAITING,
        [METER_CHOSEN] = (int)hero->chosen,
    };

    memcpy(meters + METER_POWERS, hero->uses, sizeof hero->uses);
    if (memcmp(meters, world->cache.meters, sizeof meters) == 0)
        return;
    for (Meter meter = 0; meter < METER_COUNT; meter++)
        if (meters[meter] != world->cache.meters[meter])
            world_emit(world, (Event){.kind = EVENT_METER, .what = meter, .amount = meters[meter]});
    memcpy(world->cache.meters, meters, sizeof meters);
}

void report_offers(World *world)
{
    for (int i = 0; i < world->offer_count; i++)
        world_emit(world, (Event){.kind = EVENT_OFFER, .what = world->offers[i], .amount = i});
}

void report_world(World *world)
{
    world_emit(world, (Event){.kind = EVENT_LEVEL, .stage = &world->stage});
    for (int i = 0; i < world->actor_count; i++)
        if (world->actors[i].present)
            body_describe(world, &world->actors[i]);

    memset(world->cache.meters, 0, sizeof world->cache.meters);
    report_meters(world);
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        if (world->hero.charms[charm])
            hero_set_charm(world, charm, true);
    if (grid_has(&world->stage.terrain, world->hint))
        world_emit(world, (Event){.kind = EVENT_HINT, .cell = world->hint});
    travel_describe(world);
    if (world->phase == PHASE_CHOOSING) {
        world_emit(world, (Event){.kind = EVENT_CLEARED, .amount = world->bonus});
        report_offers(world);
    }
}
