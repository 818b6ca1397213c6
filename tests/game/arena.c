#include "game/arena.h"

#include <string.h>

#include "base/buffer.h"
#include "bot/script.h"
#include "map/load.h"

World *world;

static Events history;
static Buffer listing;

static void record(const Events *events)
{
    for (int i = 0; i < events->count; i++)
        events_add(&history, events->items[i]);
}

void arena_open_seeded(const char *map_text, uint64_t seed)
{
    Map map;
    Error error;

    ck_assert_msg(load_map_text(&map, "arena", map_text, strlen(map_text),
                                "z=sleeper s=stalker h=howler b=dire a=alpha", &error),
                  "%s", error.text);
    for (int i = 0; !strchr(map_text, '*') && i < grid_slots(&map.grid); i++)
        if (map.grid.tiles[i] == TILE_CRYSTAL)
            map.grid.tiles[i] = TILE_GROUND;
    game_free(world);
    world = game_new(seed, &map, 1);
    map_free(&map);
    history.count = 0;
    record(game_describe(world));
}

void arena_open(const char *map_text)
{
    arena_open_seeded(map_text, 1);
}

void arena_play(const char *script_text, int until_tick)
{
    Script script;
    Error error;
    int count;

    ck_assert_msg(script_parse(&script, "script", script_text, strlen(script_text), &error), "%s",
                  error.text);
    while (world->tick < until_tick && world->phase != PHASE_OVER) {
        const Command *commands = script_next(&script, world->tick, &count);
        record(game_step(world, commands, count));
    }
    script_free(&script);
}

void arena_wait(int ticks)
{
    arena_play(world->phase == PHASE_WAITING ? "0 stop" : "", world->tick + ticks);
}

static bool matches(const Event *event, EventKind kind, int actor, int what)
{
    return event->kind == kind && (actor == ANY || event->actor == actor) &&
           (what == ANY || event->what == what);
}

int arena_count(EventKind kind, int actor, int what)
{
    int count = 0;

    for (int i = 0; i < history.count; i++)
        count += matches(&history.items[i], kind, actor, what);
    return count;
}

const Event *arena_nth(EventKind kind, int actor, int what, int n)
{
    for (int i = 0; i < history.count; i++)
        if (matches(&history.items[i], kind, actor, what) && n-- == 0)
            return &history.items[i];
    ck_abort_msg("too few events of the kind '%s'", event_specs[kind].name);
    abort();
}

const Event *arena_await(EventKind kind, int actor, int what)
{
    int before = arena_count(kind, actor, what), looked = history.count;

    for (int ticks = 0; ticks < SECONDS(60); ticks++) {
        arena_wait(1);
        while (looked < history.count)
            if (matches(&history.items[looked++], kind, actor, what))
                return arena_nth(kind, actor, what, before);
    }
    return arena_nth(kind, actor, what, before);
}

static const char *list(EventKind kind, int actor)
{
    listing.length = 0;
    for (const Event *event = history.items; event < history.items + history.count; event++) {
        if (!matches(event, kind, actor, ANY))
            continue;
        buffer_printf(&listing, "%s%d:", listing.length > 0 ? " " : "", event->tick);
        if (kind == EVENT_STEP)
            buffer_printf(&listing, "%d,%d", event->cell.x, event->cell.y);
        else
            buffer_printf(&listing, "%s", words_name(&body_state_words, event->what));
    }
    return listing.length > 0 ? listing.data : "";
}

const char *arena_steps(int actor)
{
    return list(EVENT_STEP, actor);
}

const char *arena_states(int actor)
{
    return list(EVENT_STATE, actor);
}
