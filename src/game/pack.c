#include "game/pack.h"

#include <string.h>

#include "game/body.h"
#include "game/senses.h"
#include "game/wolf.h"

enum {
    NEAR_STEPS = 40,   /* farther off, a hunter just takes the shortest route */
    DETOUR_STEPS = 14, /* the most that it adds to come by another way */
    GATE_STEPS = 2,
    AHEAD_CELLS = 6,
    CLOSE_CELLS = 6,
    HOWL_STEPS = 32,
    HOWL_TICKS = SECONDS(15),
    CALLED_TICKS = SECONDS(6),
    WIND_STEPS = 60,
    ALPHA_WIND_STEPS = 300,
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
        .hunt_ticks = depth->hunt_ticks,
        .quarry = sam,
        .ahead = sam,
        .gate = sam,
        .turn_at = world->clock + (world->stage.night ? SECONDS(depth->lull_seconds) : 0),
        .most = wolves > 0 ? wolves + WORLD_MAX_NEWCOMERS : 0,
    };
}

Field *pack_field(World *world)
{
    return world_chart(world, CHART_QUARRY, world->pack.quarry, POINT_NOWHERE);
}

/* The nearest hunter leads. The gate is where its route comes within GATE_STEPS of the quarry. */
static void choose_leader(World *world)
{
    Pack *pack = &world->pack;
    Field *field = pack_field(world);
    int nearest = NEAR_STEPS;

    pack->leader = SAM;
    FOR_EACH_WOLF (wolf, world) {
        if (wolf->mind.mood != MOOD_HUNT)
            continue;

        int steps = field_distance(field, wolf->body.cell, nearest);
        if (steps < nearest) {
            nearest = steps;
            pack->leader = world_number(world, wolf);
            pack->gate = wolf->body.cell;
        }
    }
    for (; pack->leader != SAM && nearest > GATE_STEPS; nearest--) {
        Dir dir = field_downhill(field, pack->gate, DIR_NONE, nearest);
        pack->gate = field_best_exit(field, pack->gate, dir, nearest);
    }
}

void pack_locate(World *world)
{
    Pack *pack = &world->pack;
    const Body *sam = &world_sam(world)->body;

    if (point_equal(pack->quarry, sam->cell) && pack->leader != SAM)
        return;
    pack->quarry = pack->ahead = sam->cell;
    for (int i = 0; i < AHEAD_CELLS && sam->state == BODY_MOVING; i++)
        if (!tile_blocks(world_tile(world, point_step(pack->ahead, sam->facing, 1))))
            pack->ahead = point_step(pack->ahead, sam->facing, 1);
    choose_leader(world);
}

/* A stalker makes for the ground ahead of Sam, and the others for any way but the leader's. */
static Field *way_round(World *world, const Actor *wolf)
{
    const Pack *pack = &world->pack;

    if (actor_has(wolf, TRAIT_AMBUSHES) && !point_equal(pack->ahead, pack->quarry))
        return world_chart(world, CHART_AHEAD, pack->ahead, pack->quarry);
    if (pack->leader != SAM && pack->leader != world_number(world, wolf) &&
        !point_equal(pack->gate, pack->quarry))
        return world_chart(world, CHART_FLANK, pack->quarry, pack->gate);
    return NULL;
}

Dir pack_chase(World *world, const Actor *wolf)
{
    const Body *body = &wolf->body;
    Field *direct = pack_field(world);
    int steps = field_distance(direct, body->cell, FIELD_FAR);
    Field *round = steps > GATE_STEPS + 1 && steps <= NEAR_STEPS ? way_round(world, wolf) : NULL;
    Dir dir = round ? field_downhill(round, body->cell, body->facing, steps + DETOUR_STEPS) : 0;

    return dir != DIR_NONE ? dir : field_downhill(direct, body->cell, body->facing, FIELD_FAR);
}

/* Set the wolves within some steps of Sam hunting. Only a howl wakes sleepers. */
static void call(World *world, int steps, int ticks, bool wakes)
{
    pack_locate(world);
    FOR_EACH_WOLF (wolf, world) {
        const Mind *mind = &wolf->mind;
        bool deaf = mind->mood == MOOD_FLEE ||
                    (mind->mood == MOOD_SLEEP && (!wakes || mind->until > 0)) ||
                    (mind->mood == MOOD_HUNT && mind->until >= world->clock + ticks);
        int limit = actor_has(wolf, TRAIT_LEADS) ? ALPHA_WIND_STEPS : steps;
        if (!deaf && field_distance(pack_field(world), wolf->body.cell, limit) != FIELD_FAR)
            wolf_set_mood(world, wolf, MOOD_HUNT, ticks);
    }
    choose_leader(world);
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
    pack_locate(world);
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
    if (pack->wave && world->clock >= pack->gust_at && senses_wind_finds(world)) {
        pack->gust_at = world->clock + GUST_TICKS;
        call(world, WIND_STEPS, 2 * GUST_TICKS, false);
    }
    if (world->hero.fuel_ticks == 0 && world->clock >= pack->newcomer_at) {
        pack->newcomer_at = world->clock + NEWCOMER_TICKS;
        admit_newcomer(world);
    }
}
