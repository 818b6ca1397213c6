#include "game/pack.h"

#include <string.h>

#include "game/body.h"
#include "game/chase.h"
#include "game/senses.h"
#include "game/wolf.h"

enum {
    CLOSE_CELLS = 6,
    HOWL_STEPS = 32,
    HOWL_TICKS = SECONDS(15),
    CALLED_TICKS = SECONDS(6),
    WIND_STEPS = 60,
    GUST_TICKS = SECONDS(1),
    NEWCOMER_TICKS = SECONDS(8),
    NEWCOMER_STEPS = 18,
    SCATTER_TICKS = SECONDS(12),
};

static const DepthSpec *depth_of(const World *world)
{
    return depth_spec(world->stage.depth);
}

/* By day there is no hiding: the first wave comes at once. */
void pack_start(World *world)
{
    const DepthSpec *depth = depth_of(world);
    Point sam = world_sam(world)->body.cell;
    int wolves = world->actor_count - 1;

    world->pack = (Pack){
        .pulse_ticks = depth->pulse_ticks,
        .hunt_ticks = depth->hunt_tenths / 10,
        .quarry = sam,
        .ahead = sam,
        .gate = sam,
        .rally = sam,
        .turn_at = world->clock + (world->stage.night ? SECONDS(depth->lull_seconds) : 0),
        .most = wolves > 0 ? wolves + WORLD_MAX_NEWCOMERS : 0,
    };
}

/* False if the wolf is deaf to it. Only a howl wakes sleepers. */
static bool answer(World *world, Actor *wolf, int ticks, bool wakes)
{
    const Mind *mind = &wolf->mind;

    if (mind->mood == MOOD_FLEE || (mind->mood == MOOD_SLEEP && (!wakes || mind->until > 0)))
        return false;
    if (mind->mood != MOOD_HUNT || mind->until < world->clock + ticks)
        wolf_set_mood(world, wolf, MOOD_HUNT, ticks);
    return true;
}

/* Set the nearest few wolves hunting: a band that a player can keep in mind, never a mob. */
static void call(World *world, int steps, int ticks, bool wakes)
{
    int wanted = depth_of(world)->band;
    Point cell;

    chase_locate(world);
    Field *field = chase_field(world);
    for (int n = 1; wanted > 0 && field_nth(field, n, &cell); n++) {
        if (field_distance(field, cell, steps) == FIELD_FAR)
            break;

        Actor *wolf = world_occupant(world, cell);
        if (wolf && actor_is_alive(wolf))
            wanted -= answer(world, wolf, ticks, wakes);
    }
    chase_choose_leader(world);
}

/* The wind tells a band where Sam is during a wave, and tells the alpha at any time or distance. */
static void gust(World *world)
{
    world->pack.gust_at = world->clock + GUST_TICKS;
    FOR_EACH_WOLF (wolf, world)
        if (actor_has(wolf, TRAIT_LEADS))
            answer(world, wolf, 2 * GUST_TICKS, false);
    call(world, world->pack.wave ? WIND_STEPS : 0, 2 * GUST_TICKS, false);
}

void pack_howl(World *world, const Actor *howler)
{
    if (world->clock < world->pack.howl_at)
        return;
    world->pack.howl_at = world->clock + HOWL_TICKS;
    world_emit(world, (Event){.kind = EVENT_SOUND, .cell = howler->body.cell, .what = SOUND_HOWL});
    call(world, HOWL_STEPS, CALLED_TICKS, true);
}

void pack_rout(World *world, int cells, int ticks)
{
    chase_locate(world);
    FOR_EACH_WOLF (wolf, world)
        if (point_distance(wolf->body.cell, world->pack.quarry) <= cells)
            wolf_set_mood(world, wolf, MOOD_FLEE, ticks);
}

void pack_sleep(World *world, int ticks)
{
    world->pack.spell_until = world->clock + ticks;
    FOR_EACH_WOLF (wolf, world)
        if (wolf->mind.mood != MOOD_SLEEP || wolf->mind.until > 0)
            wolf_set_mood(world, wolf, MOOD_SLEEP, ticks);
}

/* End the wave. Wolves that have not seen Sam since `seen_at` lose interest in him. */
static void calm(World *world, int seen_at)
{
    world->pack.wave = false;
    world->pack.turn_at = world->clock + SECONDS(depth_of(world)->lull_seconds);
    FOR_EACH_WOLF (wolf, world) {
        Mind *mind = &wolf->mind;
        if (mind->mood != MOOD_SLEEP && mind->mood != MOOD_FLEE && mind->seen_at < seen_at) {
            wolf_set_mood(world, wolf, MOOD_PROWL, 0);
            mind->scent_at = world->clock;
        }
    }
}

void pack_lose_trail(World *world)
{
    memset(world->trail, 0, sizeof world->trail);
    calm(world, world->clock + 1);
    world_notice(world, NOTICE_TRAIL_LOST, 0);
}

void pack_last_wave(World *world, const Actor *alpha)
{
    world->pack.wave = true;
    world->pack.turn_at = WORLD_MAX_TICKS;
    world->pack.howl_at = 0;
    pack_howl(world, alpha);
}

void pack_scatter(World *world)
{
    world->pack.alpha_woke = false;
    world_notice(world, NOTICE_ALPHA_FALLS, 0);
    calm(world, 0);
    pack_rout(world, 2 * GRID_MAX_SIDE, SCATTER_TICKS);
}

bool pack_is_close(const World *world)
{
    FOR_EACH_WOLF (wolf, world)
        if (wolf->mind.mood == MOOD_HUNT &&
            point_distance(wolf->body.cell, world_sam(world)->body.cell) <= CLOSE_CELLS)
            return true;
    return false;
}

static void turn_the_tide(World *world)
{
    Pack *pack = &world->pack;

    if (pack->wave) {
        calm(world, world->clock - GUST_TICKS);
    } else {
        pack->wave = true;
        pack->turn_at = world->clock + SECONDS(depth_of(world)->wave_seconds);
    }
    world_notice(world, pack->wave ? NOTICE_WAVE : NOTICE_LULL, 0);
}

/* A newcomer takes the number of a fallen wolf if it can, and comes from well out of sight. */
static void admit_newcomer(World *world)
{
    Field *field = world_chart(world, CHART_SPARE, world_sam(world)->body.cell, POINT_NOWHERE);
    int number = 1;
    Point cell;

    while (number < world->actor_count && world->actors[number].present)
        number++;
    for (int n = 0; number <= world->pack.most && field_nth(field, n, &cell); n++) {
        if (field_distance(field, cell, NEWCOMER_STEPS) == FIELD_FAR &&
            world_is_free(world, cell)) {
            world->actor_count = int_max(world->actor_count, number + 1);
            body_spawn(world, &world->actors[number], ACTOR_GREY, cell);
            body_describe(world, &world->actors[number]);
            return;
        }
    }
}

void pack_tick(World *world)
{
    Pack *pack = &world->pack;

    if (pack->most == 0)
        return;
    if (world->clock >= pack->turn_at)
        turn_the_tide(world);
    if ((pack->wave || pack->alpha_woke) && world->clock >= pack->gust_at &&
        senses_wind_finds(world))
        gust(world);
    if (world->hero.fuel_ticks == 0 && world->clock >= pack->newcomer_at) {
        pack->newcomer_at = world->clock + NEWCOMER_TICKS;
        admit_newcomer(world);
    }
}
