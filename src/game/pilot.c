#include "game/pilot.h"

#include "game/brain.h"
#include "game/combat.h"
#include "game/hero.h"
#include "game/items.h"
#include "game/move.h"
#include "game/pack.h"
#include "game/power.h"
#include "game/senses.h"
#include "game/travel.h"
#include "game/wolf.h"

static bool in_mid_step(const World *world, const Actor *sam)
{
    return sam->body.state == BODY_MOVING && sam->body.due > world->clock;
}

/* The next turn gets all its time, however long the first one took. */
static void pop_turn(World *world)
{
    Pilot *pilot = &world->pilot;

    pilot->turns[0] = (Turn){pilot->turns[1].dir, world->clock + SAM_EARLY_TURN_TICKS};
    pilot->turn_count--;
}

static void refuse_turn(World *world)
{
    world_notice(world, NOTICE_NO_WAY, 0);
    pop_turn(world);
}

/* Whether Sam, running on, comes to an opening for this turn in time. */
static bool will_be_taken(const World *world, Turn turn)
{
    const Actor *sam = world_sam(world);
    Dir heading = world->pilot.heading;
    Point cell = sam->body.cell;

    for (int at = int_max(sam->body.due, world->clock); at <= turn.until;) {
        if (move_is_open(world, cell, turn.dir))
            return true;
        if (!move_is_open(world, cell, heading))
            break;

        Point next = grid_exit(&world->stage.terrain, cell, heading, 0);
        at += move_step_ticks(world, sam, cell, heading, next);
        cell = next;
    }
    return false;
}

/* Reverse, or take the opening just passed. After either, that opening is no longer behind him. */
static bool swerve(World *world, Actor *sam, Dir dir)
{
    if (!in_mid_step(world, sam))
        return false;
    if (dir == dir_opposite(sam->body.facing))
        return move_reverse(world, sam);
    return dir != sam->body.facing && !world->pilot.swerved &&
           move_walked_ticks(world, sam) <= SAM_LATE_TURN_TICKS &&
           !move_is_open(world, sam->body.cell, dir) && move_redirect(world, sam, dir);
}

static bool try_swerve(World *world, Actor *sam, Dir dir)
{
    if (!swerve(world, sam, dir))
        return false;
    world->pilot.heading = dir;
    world->pilot.swerved = true;
    return true;
}

static void steer(World *world, Actor *sam, Dir dir)
{
    Pilot *pilot = &world->pilot;
    Turn turn = {dir, world->clock + SAM_EARLY_TURN_TICKS}, first = pilot->turns[0];

    /* A turn across one that is about to be taken follows it. Any other replaces it. */
    if (pilot->turn_count > 0 && dir != first.dir && dir != dir_opposite(first.dir) &&
        will_be_taken(world, first)) {
        pilot->turns[1] = turn;
        pilot->turn_count = 2;
        return;
    }
    pilot->turn_count = 0;
    if (dir != pilot->heading && !try_swerve(world, sam, dir))
        pilot->turns[pilot->turn_count++] = turn;
}

static void go_to(World *world, Actor *sam, Point cell)
{
    world->pilot.turn_count = 0;
    world->pilot.heading = DIR_NONE;
    travel_start(world, cell);

    Dir first = travel_next(world);
    if (first == dir_opposite(sam->body.facing) && !move_is_tunnel(world, sam->body.cell, first))
        try_swerve(world, sam, first);
}

static void ready_strike(World *world, const Actor *sam)
{
    if (world->clock < world->hero.staff_at)
        world_notice(world, NOTICE_STAFF_SLOW, 0);
    else if (sam->body.state != BODY_ATTACK_START)
        world->pilot.strike = true;
}

void pilot_obey(World *world, const Command *command)
{
    Pilot *pilot = &world->pilot;
    Actor *sam = world_sam(world);

    travel_cancel(world);
    switch (command->kind) {
    case COMMAND_MOVE:
        if (command->dir != DIR_NONE)
            steer(world, sam, command->dir);
        break;
    case COMMAND_STOP:
        pilot->heading = DIR_NONE;
        pilot->turn_count = 0;
        break;
    case COMMAND_STRIKE:
        ready_strike(world, sam);
        break;
    case COMMAND_USE:
        power_use(world);
        break;
    case COMMAND_GOTO:
        go_to(world, sam, command->cell);
        break;
    default:
        break;
    }
}

void pilot_tick(World *world)
{
    Pilot *pilot = &world->pilot;
    BodyState state = world_sam(world)->body.state;

    if (pilot->turn_count == 0)
        return;
    if (state != BODY_MOVING && state != BODY_STAY)
        pilot->turns[0].until++; /* a blow, given or taken, costs the turn no time */
    else if (world->clock >= pilot->turns[0].until)
        refuse_turn(world);
}

/* The staff finds a wolf in reach on any side, and waits a step for one just beyond it ahead. */
static Dir choose_victim(World *world, Actor *sam)
{
    static const int quarters[] = {0, 1, 3, 2};
    Pilot *pilot = &world->pilot;

    if (!pilot->strike)
        return DIR_NONE;

    int reach = combat_reach_cells(world, sam);
    pilot->strike = false;
    for (int i = 0; i < COUNT_OF(quarters); i++) {
        Dir dir = dir_turned(sam->body.facing, quarters[i]);
        if (combat_target(world, sam->body.cell, dir, reach))
            return dir;
    }
    pilot->strike = pilot->heading != DIR_NONE && pilot->turn_count == 0 &&
                    combat_target(world, sam->body.cell, pilot->heading, reach + 1);
    return pilot->strike ? DIR_NONE : sam->body.facing;
}

static void face(World *world, Actor *sam, Dir dir)
{
    if (sam->body.facing == dir || sam->body.state != BODY_STAY)
        return;
    sam->body.facing = dir;
    world_emit(world, (Event){.kind = EVENT_STATE, .actor = SAM, .dir = dir, .what = BODY_STAY});
}

static Dir choose_step(World *world, Actor *sam)
{
    Pilot *pilot = &world->pilot;

    pilot->swerved = false;
    if (world->travel.active)
        pilot->heading = travel_next(world);
    if (!move_is_open(world, sam->body.cell, pilot->heading))
        pilot->heading = DIR_NONE;

    while (pilot->turn_count > 0) {
        Dir dir = pilot->turns[0].dir;
        if (move_is_open(world, sam->body.cell, dir)) {
            pilot->heading = dir;
            pop_turn(world);
            break;
        }
        if (pilot->heading != DIR_NONE)
            break;
        face(world, sam, dir); /* so that a blink can be aimed at the trees */
        refuse_turn(world);
    }
    return pilot->heading;
}

static int pace_ticks(const World *world, const Actor *sam)
{
    (void)world, (void)sam;
    return SAM_STEP_TICKS;
}

/* No blow reaches through a tunnel, so a wolf that waits at the far end could plug it for good. */
static bool shoves(World *world, Actor *sam, Actor *wolf)
{
    Dir dir = world->pilot.heading;

    if (wolf->mind.mood == MOOD_SLEEP || wolf->body.life == 0 || hero_is_safe(world) ||
        (wolf->body.state == BODY_STAY && move_is_tunnel(world, sam->body.cell, dir)))
        return true;
    face(world, sam, dir);
    wolf_bump(world, wolf);
    return false;
}

static void entered(World *world, Actor *sam)
{
    (void)sam;
    senses_look(world);
    travel_advance(world);
}

static void arrived(World *world, Actor *sam)
{
    bool by_tunnel = point_distance(sam->body.from, sam->body.cell) > 1;

    sam->body.from = sam->body.cell; /* a bite makes him arrive again, but not by tunnel */
    world->hero.arrived_at = world->clock;
    if (by_tunnel && !world->pilot.swerved && world->hero.charms[CHARM_FROST_KEY])
        pack_lose_trail(world);
    senses_tread(world);
    items_arrive(world);
}

const Brain pilot_brain = {
    .victim = choose_victim,
    .step = choose_step,
    .pace_ticks = pace_ticks,
    .shoves = shoves,
    .entered = entered,
    .arrived = arrived,
    .attacks = combat_strike,
};
