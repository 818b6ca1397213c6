/* The run: its phases, and the order of things within a tick. */
#include "base/memory.h"
#include "game/body.h"
#include "game/hero.h"
#include "game/level.h"
#include "game/pack.h"
#include "game/pilot.h"
#include "game/power.h"
#include "game/report.h"
#include "game/travel.h"

enum { DEPTH_POINTS = 200, PAR_SECONDS = 120, POINTS_A_SECOND = 5 };

World *game_new(uint64_t seed, const Map *maps, int map_count)
{
    World *world = memory_new(1, sizeof *world);

    world->seed = seed;
    world->maps = memory_new(map_count, sizeof *maps);
    world->map_count = map_count;
    for (int i = 0; i < map_count; i++)
        map_copy(&world->maps[i], &maps[i]);
    world->clock = 1; /* so that 0 can mean "never" */
    world->hero = (Hero){.max_hearts = actor_specs[ACTOR_SAM].life, .daring = 1};
    level_start(world, 1);
    return world;
}

void game_free(World *world)
{
    if (!world)
        return;
    level_free(world);
    for (int i = 0; i < world->map_count; i++)
        map_free(&world->maps[i]);
    free(world->maps);
    events_free(&world->cache.events);
    free(world);
}

const Events *game_describe(World *world)
{
    world->cache.events.count = 0;
    report_world(world);
    return &world->cache.events;
}

Standing game_standing(const World *world)
{
    return (Standing){
        .phase = world->phase,
        .seed = world->seed,
        .tick = world->tick,
        .depth = world->stage.depth,
        .level = world->stage.number,
        .score = world->hero.score,
        .outcome = world->outcome,
        .killer = world->hero.killer,
    };
}

const Map *game_maps(const World *world, int *count)
{
    *count = world->map_count;
    return world->maps;
}

static void end_run(World *world, Outcome outcome)
{
    world->phase = PHASE_OVER;
    world->outcome = outcome;
    report_meters(world);
    world_emit(world, (Event){.kind = EVENT_END,
                              .what = outcome,
                              .amount = world->stage.depth,
                              .total = world->hero.score});
}

/* Deal from the charms that Sam lacks, by a stream of their own that play cannot disturb. */
static void deal_offers(World *world)
{
    Rng rng = rng_new(world->seed, RNG_LOOT, -world->stage.number);
    Charm deck[CHARM_COUNT];
    int count = 0;

    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        if (!world->hero.charms[charm])
            deck[count++] = charm;
    for (world->offer_count = 0; world->offer_count < CHARM_OFFERS && count > 0;) {
        int drawn = rng_below(&rng, count);
        world->offers[world->offer_count++] = deck[drawn];
        deck[drawn] = deck[--count];
    }
}

static void clear_level(World *world)
{
    int spare_seconds = int_max(0, PAR_SECONDS - (world->clock - world->began_at) / SECONDS(1));

    world->bonus =
        hero_score(world, DEPTH_POINTS * world->stage.depth + POINTS_A_SECOND * spare_seconds);
    travel_cancel(world);
    report_meters(world);
    world_emit(world, (Event){.kind = EVENT_CLEARED, .amount = world->bonus});
    if (world->stage.number == world->stage.count) {
        end_run(world, OUTCOME_WON);
        return;
    }
    deal_offers(world);
    report_offers(world);
    if (world->offer_count == 0)
        level_start(world, world->stage.number + 1);
}

static void choose_charm(World *world, const Command *commands, int command_count)
{
    for (const Command *command = commands; command < commands + command_count; command++) {
        if (command->kind == COMMAND_CHOOSE && command->choice >= 0 &&
            command->choice < world->offer_count) {
            hero_set_charm(world, world->offers[command->choice], true);
            level_start(world, world->stage.number + 1);
            return;
        }
    }
}

static void obey(World *world, const Command *command)
{
    if (command->actor != SAM || command->kind == COMMAND_CHOOSE ||
        !actor_is_alive(world_sam(world)))
        return;
    if (command->kind == COMMAND_PICK) {
        power_pick(world);
    } else {
        world->phase = PHASE_PLAYING;
        pilot_obey(world, command);
    }
}

/* Sam acts first, so that a turn on the very tick of a lunge still saves him. */
static void play(World *world)
{
    pack_tick(world);
    for (int i = 0; i < world->actor_count && world->phase == PHASE_PLAYING; i++) {
        Actor *actor = &world->actors[i];
        if (actor->body.due <= world->clock && actor->present)
            body_act(world, actor);
    }
    pilot_tick(world);
    power_tick(world);
    hero_tick(world);
    world->clock++;
}

static void play_level(World *world, const Command *commands, int command_count)
{
    for (int i = 0; i < command_count && world->phase != PHASE_CHOOSING; i++)
        obey(world, &commands[i]);
    if (world->phase == PHASE_PLAYING)
        play(world);

    if (world->phase == PHASE_CHOOSING)
        clear_level(world);
    else if (!world_sam(world)->present)
        end_run(world, OUTCOME_DEAD);
    else
        report_meters(world);
}

const Events *game_time_out(World *world)
{
    world->cache.events.count = 0;
    if (world->phase != PHASE_OVER)
        end_run(world, OUTCOME_TIMEOUT);
    return &world->cache.events;
}

const Events *game_step(World *world, const Command *commands, int command_count)
{
    world->cache.events.count = 0;
    if (world->phase == PHASE_OVER || world->tick >= WORLD_MAX_TICKS - SECONDS(3600))
        return game_time_out(world);

    if (world->phase != PHASE_CHOOSING)
        play_level(world, commands, command_count);
    else if (command_count > 0)
        choose_charm(world, commands, command_count);
    world->tick++;
    return &world->cache.events;
}
