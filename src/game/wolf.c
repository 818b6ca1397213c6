#include "game/wolf.h"

#include "game/body.h"
#include "game/brain.h"
#include "game/chase.h"
#include "game/combat.h"
#include "game/hero.h"
#include "game/move.h"
#include "game/pack.h"
#include "game/roam.h"
#include "game/senses.h"

enum {
    HUNT_TICKS = SECONDS(3), /* after the last sight of Sam */
    INVESTIGATE_TICKS = SECONDS(7),
    SEARCH_TICKS = SECONDS(3),
    WAKING_TICKS = 40,
    IDLE_TICKS = 6,
    PATIENCE_WAITS = 5, /* then it pushes past the wolf in its way */
    AMBUSH_CELLS = 4,
    EARSHOT_CELLS = 11,
    SNORE_TICKS = SECONDS(2),
};

void wolf_set_mood(World *world, Actor *wolf, Mood mood, int ticks)
{
    Mind *mind = &wolf->mind;

    mind->until = ticks > 0 ? world->clock + ticks : 0;
    mind->route = 0;
    if (mood == mind->mood)
        return;

    bool wakes = mind->mood == MOOD_SLEEP;
    mind->mood = mood;
    world_emit(world,
               (Event){.kind = EVENT_MOOD, .actor = world_number(world, wolf), .what = mood});
    if (mood == MOOD_SLEEP || mood == MOOD_FLEE)
        body_startle(world, wolf);
    if (wakes && wolf->body.state == BODY_STAY)
        wolf->body.due = world->clock + WAKING_TICKS;
    if (wakes && actor_has(wolf, TRAIT_LEADS) && !world->pack.alpha_woke) {
        world->pack.alpha_woke = true;
        world_notice(world, NOTICE_ALPHA_WAKES, 0);
    }
}

void wolf_spot(World *world, Actor *wolf)
{
    wolf->mind.seen_at = world->clock;
    wolf_set_mood(world, wolf, MOOD_HUNT, HUNT_TICKS);
    chase_locate(world);
    if (actor_has(wolf, TRAIT_HOWLS))
        pack_howl(world, wolf);
}

void wolf_bump(World *world, Actor *wolf)
{
    if (wolf->mind.mood != MOOD_FLEE && actor_is_alive(world_sam(world)))
        wolf_spot(world, wolf);
}

static bool is_lurking(const World *world, const Actor *wolf)
{
    return actor_has(wolf, TRAIT_AMBUSHES) && wolf->mind.mood == MOOD_PROWL &&
           world_tile(world, wolf->body.cell) == TILE_THICKET;
}

void wolf_hear(World *world, Actor *wolf, int route, bool loud)
{
    Mood mood = wolf->mind.mood;

    if (mood == MOOD_HUNT || mood == MOOD_FLEE || (is_lurking(world, wolf) && !loud))
        return;
    if (mood == MOOD_SLEEP && (!loud || wolf->mind.until > 0))
        return;
    wolf_set_mood(world, wolf, MOOD_INVESTIGATE, INVESTIGATE_TICKS);
    wolf->mind.route = route;
}

static void give_up(World *world, Actor *wolf)
{
    Mood mood = wolf->mind.mood;

    if (mood == MOOD_HUNT || mood == MOOD_INVESTIGATE)
        wolf_set_mood(world, wolf, MOOD_SEARCH, SEARCH_TICKS);
    else
        wolf_set_mood(world, wolf, MOOD_PROWL, 0);
}

static void take_stock(World *world, Actor *wolf)
{
    const Mind *mind = &wolf->mind;

    if (mind->until > 0 && world->clock >= mind->until)
        give_up(world, wolf);
    if (mind->mood == MOOD_SLEEP || mind->mood == MOOD_FLEE || !senses_sees(world, wolf))
        return;
    if (!is_lurking(world, wolf) ||
        point_distance(wolf->body.cell, world_sam(world)->body.cell) <= AMBUSH_CELLS)
        wolf_spot(world, wolf);
}

static Dir choose_victim(World *world, Actor *wolf)
{
    const Actor *sam = world_sam(world);

    take_stock(world, wolf);
    if (wolf->mind.mood != MOOD_HUNT || wolf->mind.seen_at != world->clock || hero_is_safe(world))
        return DIR_NONE;

    Dir dir = point_line(wolf->body.cell, sam->body.cell);
    int cells = depth_trigger_cells(world->stage.depth, wolf->kind);
    return dir != DIR_NONE && combat_target(world, wolf->body.cell, dir, cells) == sam ? dir
                                                                                       : DIR_NONE;
}

/* Out of sight at night, a wolf gives itself away. */
static void make_sound(World *world, const Actor *wolf, Sound sound)
{
    Point cell = wolf->body.cell;

    if (world->stage.night && point_distance(cell, world_sam(world)->body.cell) <= EARSHOT_CELLS &&
        !sight_has(&world->cache.sight, cell))
        world_emit(world, (Event){.kind = EVENT_SOUND, .cell = cell, .what = sound});
}

static Dir follow_route(const Mind *mind)
{
    return mind->route > 1 ? (Dir)(DIR_UP + (mind->route & 3)) : DIR_NONE;
}

/* With Sam out of sight: go to a noise, else along a trail, else wander. */
static Dir cast_about(World *world, Actor *wolf)
{
    Dir dir = follow_route(&wolf->mind);

    if (move_is_open(world, wolf->body.cell, dir))
        return dir;
    if (is_lurking(world, wolf))
        return DIR_NONE;

    dir = roam_track(world, wolf);
    if (dir != DIR_NONE) {
        wolf_set_mood(world, wolf, MOOD_INVESTIGATE, INVESTIGATE_TICKS);
        return dir;
    }
    if (wolf->mind.mood == MOOD_INVESTIGATE)
        give_up(world, wolf);
    return roam_wander(world, wolf);
}

static Dir choose_step(World *world, Actor *wolf)
{
    switch (wolf->mind.mood) {
    case MOOD_SLEEP:
        if ((world->clock + IDLE_TICKS * world_number(world, wolf)) % SNORE_TICKS < IDLE_TICKS)
            make_sound(world, wolf, SOUND_SNORE);
        return DIR_NONE;
    case MOOD_FLEE:
        return roam_flee(world, wolf);
    case MOOD_HUNT: {
        Dir dir = chase_step(world, wolf);
        if (dir != DIR_NONE)
            return dir;
        give_up(world, wolf);
        return cast_about(world, wolf);
    }
    default:
        return cast_about(world, wolf);
    }
}

/* Whole ticks are too coarse to quicken every depth, so some steps take one tick more. */
static int pace_ticks(const World *world, const Actor *wolf)
{
    bool longer =
        (int)(rng_mix(world->clock) % 10) < depth_spec(world->stage.depth)->hunt_tenths % 10;
    int run_ticks = world->pack.hunt_ticks + longer + actor_specs[wolf->kind].extra_step_ticks;

    switch (wolf->mind.mood) {
    case MOOD_HUNT:
    case MOOD_FLEE:
        return int_max(1, run_ticks);
    case MOOD_PROWL:
        return world->pack.pulse_ticks;
    default:
        return (2 * run_ticks + world->pack.pulse_ticks) / 3;
    }
}

/* Wolves take turns, so they never jam for good. */
static bool shoves(World *world, Actor *wolf, Actor *other)
{
    if (other->kind != ACTOR_SAM)
        return other->body.state == BODY_STAY && ++wolf->mind.waits > PATIENCE_WAITS;
    wolf_bump(world, wolf);
    return false;
}

static void entered(World *world, Actor *wolf)
{
    Mind *mind = &wolf->mind;

    mind->waits = 0;
    mind->route = wolf->body.state == BODY_MOVING ? mind->route >> 2 : 0;
    if (mind->mood != MOOD_SLEEP)
        make_sound(world, wolf, mind->mood == MOOD_HUNT ? SOUND_GROWL : SOUND_PAWS);
}

const Brain wolf_brain = {
    .victim = choose_victim,
    .step = choose_step,
    .pace_ticks = pace_ticks,
    .shoves = shoves,
    .entered = entered,
    .attacks = combat_lunge,
    .idle_ticks = IDLE_TICKS,
};
