#include "game/combat.h"

#include "game/body.h"
#include "game/chase.h"
#include "game/hero.h"
#include "game/move.h"
#include "game/pack.h"
#include "game/power.h"
#include "game/senses.h"
#include "game/wolf.h"

enum {
    STAFF_TICKS = SECONDS(4),
    SAFE_TICKS = SECONDS(2),
    REACTION_TICKS = MILLISECONDS(350), /* with lag */
    KNOCK_CELLS = 2,
    STUNG_TICKS = SECONDS(3), /* how long a wolf that is hit keeps away */
    THUNDER_CELLS = 7,
    KNOCKED_OUT_TICKS = SECONDS(6),
};

int combat_reach_cells(const World *world, const Actor *actor)
{
    int cells = actor_specs[actor->kind].reach_cells;

    if (actor->kind != ACTOR_SAM)
        return cells + depth_boldness_cells(world->stage.depth);
    return world->hero.charms[CHARM_ASH_POLE] ? ASH_POLE_CELLS : cells;
}

int combat_line_cells(const World *world, const Actor *actor)
{
    const Body *body = &actor->body;
    int reach = combat_reach_cells(world, actor), cells = 0;

    while (cells < reach &&
           !tile_blocks(world_tile(world, point_step(body->cell, body->facing, cells + 1))))
        cells++;
    return cells;
}

/* A turn waits for the end of Sam's step, which comes later in water. So must the lunge. */
int combat_windup_ticks(const World *world, const Actor *actor)
{
    const Body *body = &actor->body;
    int ticks = actor_specs[actor->kind].windup_ticks;

    for (int cells = 1; actor->kind != ACTOR_SAM && cells <= body->line_cells; cells++)
        if (world_tile(world, point_step(body->cell, body->facing, cells)) == TILE_WATER)
            return int_max(ticks, REACTION_TICKS + move_wading_ticks(SAM_STEP_TICKS) - 1);
    return ticks;
}

Actor *combat_target(const World *world, Point from, Dir dir, int cells)
{
    int clear = move_free_cells(world, from, dir, cells);
    Point next = point_step(from, dir, clear + 1);

    if (clear == cells || tile_blocks(world_tile(world, next)))
        return NULL;

    Actor *actor = world_occupant(world, next);
    return actor_is_alive(actor) ? actor : NULL;
}

static void reward_kill(World *world, const Actor *wolf)
{
    /* The dark sends wolves without end, so those that fall in it bring no points. */
    int points = world->hero.fuel_ticks > 0 ? actor_specs[wolf->kind].points : 0;

    world_notice(world, NOTICE_KILL, hero_score(world, points));
    hero_dare(world);
    if (world->hero.charms[CHARM_HUNTERS_TOOTH])
        power_gift(world);
    if (actor_has(wolf, TRAIT_LEADS))
        pack_scatter(world);
}

static void wound(World *world, Actor *wolf, int life, bool routs)
{
    body_hurt(world, wolf, life, world_sam(world));
    if (wolf->body.life == 0)
        reward_kill(world, wolf);
    else if (routs)
        wolf_set_mood(world, wolf, MOOD_FLEE, STUNG_TICKS);
    else
        wolf_spot(world, wolf);
}

static void bite(World *world, Actor *wolf, Actor *sam)
{
    Hero *hero = &world->hero;
    int hearts = actor_has(wolf, TRAIT_HEAVY) ? 2 : 1;
    bool saved = sam->body.life <= hearts && hero->charms[CHARM_LAST_EMBER];

    hero->killer = wolf->kind;
    hero->safe_until = world->clock + SAFE_TICKS;
    hero->daring = 1;
    body_hurt(world, sam, saved ? 0 : hearts, wolf);
    if (saved) {
        hero_set_charm(world, CHARM_LAST_EMBER, false);
        world_notice(world, NOTICE_EMBER, 0);
        power_release(world, POWER_FLARE);
    }
    if (hero->charms[CHARM_BRAMBLE_CLOAK])
        wound(world, wolf, 1, true);
}

void combat_lunge(World *world, Actor *wolf)
{
    const Body *body = &wolf->body;
    Actor *victim = combat_target(world, body->cell, body->facing, body->line_cells);
    int cells = move_free_cells(world, body->cell, body->facing, body->line_cells);

    if (cells > 0)
        move_leap(world, wolf, point_step(body->cell, body->facing, cells), LEAP_LUNGE);
    if (hero_is_safe(world) || !actor_is_alive(world_sam(world)))
        return;
    if (victim == world_sam(world)) {
        bite(world, wolf, victim);
        return;
    }
    world_notice(world, NOTICE_DODGE, 0);
    hero_dare(world);
    if (world->hero.charms[CHARM_RED_RIBBON])
        wolf_set_mood(world, wolf, MOOD_SLEEP, KNOCKED_OUT_TICKS);
}

static void land_blow(World *world, Actor *wolf, Dir dir)
{
    const bool *charms = world->hero.charms;
    bool heavy = actor_has(wolf, TRAIT_HEAVY);
    bool slays = charms[CHARM_HUNTERS_TOOTH] && wolf->mind.mood == MOOD_SLEEP &&
                 !actor_has(wolf, TRAIT_LEADS);

    chase_locate(world);
    wound(world, wolf, slays ? wolf->body.life : 1, !heavy);

    int cells = move_free_cells(world, wolf->body.cell, dir, heavy ? 1 : KNOCK_CELLS);
    if (cells > 0)
        move_leap(world, wolf, point_step(wolf->body.cell, dir, cells), LEAP_KNOCKED);
    if (charms[CHARM_THUNDER_KNOT])
        pack_rout(world, THUNDER_CELLS, STUNG_TICKS);
}

void combat_strike(World *world, Actor *sam)
{
    const Body *body = &sam->body;
    Actor *wolf = combat_target(world, body->cell, body->facing, body->line_cells);

    world->hero.staff_at = world->clock + STAFF_TICKS;
    if (wolf)
        land_blow(world, wolf, body->facing);
    senses_noise(world, NOISE_STAFF);
}
