#include "game/body.h"

#include "game/brain.h"
#include "game/combat.h"
#include "game/move.h"

enum { ATTACK_TICKS = 4, FALL_TICKS = 24, STARTLE_TICKS = 12 };

void body_spawn(World *world, Actor *actor, ActorKind kind, Point cell)
{
    *actor = (Actor){
        .present = true,
        .kind = kind,
        .body = {.life = actor_specs[kind].life, .cell = cell, .from = cell, .facing = DIR_RIGHT},
        .mind = {.mood = MOOD_PROWL},
    };
    world_place(world, actor, cell);
}

static void report(World *world, const Actor *actor, EventKind kind, int what, int amount)
{
    world_emit(world, (Event){.kind = kind,
                              .actor = world_number(world, actor),
                              .cell = actor->body.cell,
                              .dir = actor->body.facing,
                              .what = what,
                              .amount = amount});
}

static void report_state(World *world, const Actor *actor)
{
    const Body *body = &actor->body;

    report(world, actor, EVENT_STATE, body->state, int_max(0, body->due - world->clock));
    if (body->state == BODY_ATTACK_START && actor->kind != ACTOR_SAM)
        report(world, actor, EVENT_AIM, 0, body->line_cells);
}

void body_describe(World *world, const Actor *actor)
{
    report(world, actor, EVENT_SPAWN, actor->kind, actor->body.life);
    if (actor->kind != ACTOR_SAM)
        report(world, actor, EVENT_MOOD, actor->mind.mood, 0);
    if (actor->body.state != BODY_STAY)
        report_state(world, actor);
    if (actor->body.state == BODY_MOVING)
        move_report(world, actor);
}

void body_enter(World *world, Actor *actor, BodyState state, int ticks)
{
    bool goes_on = state == actor->body.state && (state == BODY_STAY || state == BODY_MOVING);

    actor->body.state = state;
    actor->body.due = world->clock + ticks;
    if (!goes_on)
        report_state(world, actor);
}

void body_hurt(World *world, Actor *actor, int life, const Actor *attacker)
{
    actor->body.life = int_max(0, actor->body.life - life);
    report(world, actor, EVENT_HURT, attacker->kind, actor->body.life);
    body_enter(world, actor, BODY_DAMAGE, actor_specs[actor->kind].stagger_ticks);
    if (actor->body.life == 0)
        actor->body.due = world->clock + 1;
}

void body_startle(World *world, Actor *actor)
{
    if (actor->body.state == BODY_ATTACK_START)
        body_enter(world, actor, BODY_DAMAGE, STARTLE_TICKS);
}

/* Ask the brain for a victim first, else for a step. */
static void ask(World *world, Actor *actor)
{
    const Brain *brain = brain_of(actor);
    Dir victim = brain->victim(world, actor);

    if (victim != DIR_NONE) {
        actor->body.facing = victim;
        actor->body.line_cells = combat_line_cells(world, actor);
        body_enter(world, actor, BODY_ATTACK_START, combat_windup_ticks(world, actor));
    } else if (!move_start(world, actor, brain->step(world, actor))) {
        body_enter(world, actor, BODY_STAY, brain->idle_ticks);
    }
}

static void arrive(World *world, Actor *actor)
{
    if (brain_of(actor)->arrived)
        brain_of(actor)->arrived(world, actor);
}

void body_act(World *world, Actor *actor)
{
    switch (actor->body.state) {
    case BODY_MOVING:
        arrive(world, actor);
        if (world->phase == PHASE_PLAYING)
            ask(world, actor);
        else
            body_enter(world, actor, BODY_STAY, 0);
        break;
    case BODY_ATTACK_START:
        body_enter(world, actor, BODY_ATTACK, ATTACK_TICKS);
        brain_of(actor)->attacks(world, actor);
        break;
    case BODY_ATTACK:
        body_enter(world, actor, BODY_STAY, actor_specs[actor->kind].recover_ticks);
        break;
    case BODY_DAMAGE:
        if (actor->body.life == 0) {
            body_enter(world, actor, BODY_DEAD, FALL_TICKS);
        } else {
            body_enter(world, actor, BODY_STAY, 0);
            arrive(world, actor); /* at the end of the step that the hit broke off */
        }
        break;
    case BODY_DEAD:
        world_vacate(world, actor);
        actor->present = false;
        report(world, actor, EVENT_GONE, 0, 0);
        break;
    default:
        ask(world, actor);
    }
}
