#include "game/world.h"

#include "base/memory.h"

static const char *const phase_names[] = {"waiting", "playing", "choosing", "over"};
const Words phase_words = WORDS_OF(phase_names);

void world_open_cache(World *world)
{
    Cache *cache = &world->cache;
    int slots = grid_slots(&world->stage.terrain);

    cache->occupants = memory_new(slots, sizeof *cache->occupants);
    cache->scents = memory_new(slots, sizeof *cache->scents);
    for (ChartId id = 0; id < CHART_COUNT; id++)
        cache->charts[id].field = field_new(&world->stage.terrain);
    cache->known_ways = field_new(&world->stage.memory);
}

void world_close_cache(World *world)
{
    Cache *cache = &world->cache;

    if (!cache->occupants)
        return;
    free(cache->occupants);
    free(cache->scents);
    free(cache->wanted);
    for (ChartId id = 0; id < CHART_COUNT; id++)
        field_free(cache->charts[id].field);
    field_free(cache->known_ways);
    *cache = (Cache){.events = cache->events};
}

void world_emit(World *world, Event event)
{
    event.tick = world->tick;
    events_add(&world->cache.events, event);
}

void world_notice(World *world, Notice notice, int points)
{
    world_emit(world, (Event){.kind = EVENT_NOTICE, .what = notice, .amount = points});
}

void world_vacate(World *world, const Actor *actor)
{
    if (world_occupant(world, actor->body.cell) == actor)
        world->cache.occupants[grid_index(&world->stage.terrain, actor->body.cell)] = 0;
}

void world_place(World *world, Actor *actor, Point cell)
{
    world_vacate(world, actor);
    actor->body.cell = cell;
    world->cache.occupants[grid_index(&world->stage.terrain, cell)] =
        (uint16_t)(world_number(world, actor) + 1);
}

void world_set_tile(World *world, Point cell, Tile tile)
{
    if (tile_blocks(tile) != tile_blocks(world_tile(world, cell))) {
        for (ChartId id = 0; id < CHART_COUNT; id++)
            world->cache.charts[id].valid = false;
        world->pack.rally_until = 0;
    }
    stage_set(&world->stage, cell, tile);
    world_emit(world, (Event){.kind = EVENT_TILE, .cell = cell, .what = tile});
}

Field *world_chart(World *world, ChartId id, Point source, Point barred)
{
    Chart *chart = &world->cache.charts[id];

    if (!chart->valid || !point_equal(chart->source, source) ||
        !point_equal(chart->barred, barred)) {
        *chart = (Chart){chart->field, true, source, barred};
        field_start(chart->field, source, FIELD_TO_SOURCE);
        if (grid_has(&world->stage.terrain, barred))
            field_bar(chart->field, barred);
    }
    return chart->field;
}
