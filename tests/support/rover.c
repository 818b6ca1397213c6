#include "support/rover.h"

#include <stdio.h>
#include <string.h>

#include "game/world.h"

static Command whim(const World *world, Rng *rng)
{
    static const CommandKind kinds[] = {COMMAND_MOVE,   COMMAND_MOVE, COMMAND_MOVE, COMMAND_STOP,
                                        COMMAND_STRIKE, COMMAND_USE,  COMMAND_PICK};
    Command command = {.kind = COMMAND_GOTO, .cell = world->hint};

    if (rng_percent(rng, 30))
        command.kind = kinds[rng_below(rng, COUNT_OF(kinds))];
    if (world->phase == PHASE_CHOOSING)
        command.kind = COMMAND_CHOOSE;
    command.dir = (Dir)rng_between(rng, DIR_UP, DIR_LEFT);
    command.choice = rng_below(rng, CHARM_OFFERS);
    return command;
}

const Events *rover_step(World *world, bool tireless)
{
    Rng rng = rng_new(world->seed, RNG_BOT, world->tick);
    Command commands[] = {whim(world, &rng), {.kind = COMMAND_STRIKE}};
    Actor *sam = world_sam(world);
    Point ahead = point_step(sam->body.cell, sam->body.facing, 1);

    if (tireless && actor_is_alive(sam))
        sam->body.life = world->hero.max_hearts;
    if (tireless && world->clock - world->began_at == SECONDS(30))
        stage_reveal(&world->stage);
    if (grid_has(&world->stage.terrain, ahead) && world_occupant(world, ahead))
        return game_step(world, commands, 2);
    return game_step(world, commands, world->phase == PHASE_WAITING || rng_percent(&rng, 5));
}

Outing outing_begin(Store *store, uint64_t seed, const RunPlan *plan)
{
    RunPlan forests = {0};
    Outing outing;

    plan = plan ? plan : &forests;
    outing.world = game_new(seed, plan->maps, plan->map_count);
    outing.journal = journal_begin(store, outing.world, plan->day);
    journal_record(outing.journal, game_describe(outing.world));
    return outing;
}

Outing outing_resume(Store *store, RunId id, bool take_over, Error *error)
{
    Outing outing;

    outing.journal = journal_resume(store, id, take_over, &outing.world, error);
    if (outing.journal)
        journal_record(outing.journal, game_describe(outing.world));
    return outing;
}

void outing_play(Outing *outing, int ticks)
{
    for (int i = 0; i < ticks && outing->world->phase != PHASE_OVER; i++)
        journal_record(outing->journal, rover_step(outing->world, true));
}

void outing_die(Outing *outing, int score)
{
    World *world = outing->world;
    Body *body = &world_sam(world)->body;

    while (world->phase != PHASE_PLAYING && world->phase != PHASE_OVER)
        outing_play(outing, 1);
    body->life = 0;
    body->state = BODY_DEAD;
    body->due = world->clock;
    world->hero.killer = ACTOR_GREY;
    world->hero.score = score;
    while (world->phase != PHASE_OVER)
        journal_record(outing->journal, game_step(world, NULL, 0));
}

RunId outing_end(Outing *outing, Error *error)
{
    journal_flush(outing->journal, error);

    RunId id = journal_run(outing->journal).id;
    bool stored = journal_close(outing->journal, error);
    game_free(outing->world);
    return stored ? id : 0;
}

RunId outing_score(Store *store, uint64_t seed, const RunPlan *plan, int score)
{
    Outing outing = outing_begin(store, seed, plan);
    Error error;

    outing_play(&outing, SECONDS(2));
    outing_die(&outing, score);
    return outing_end(&outing, &error);
}

Map rover_field(const char *name, int side, int wolves)
{
    Map map = {.night = true, .depth = 1, .sam = {1, 1}};
    Rng rng = rng_new(side, RNG_FOREST, 0);

    snprintf(map.name, sizeof map.name, "%s", name);
    grid_init(&map.grid, side, side, TILE_WALL);
    for (Point at = {1, 1}; at.y < side - 1; at.y++) {
        for (at.x = 1; at.x < side - 1; at.x++) {
            bool post = at.x % 2 == 0 && at.y % 2 == 0;

            if (!post || rng_percent(&rng, 40))
                grid_set(&map.grid, at, rng_percent(&rng, 5) ? TILE_SHARD : TILE_GROUND);
            if (!post && map.wolf_count < wolves && at.x + at.y > side / 2 &&
                rng_below(&rng, side * side / 3) < wolves)
                map_add_wolf(&map, (MapWolf){at, ACTOR_GREY, false});
        }
    }
    grid_set(&map.grid, (Point){side - 2, 1}, TILE_CRYSTAL);
    grid_set(&map.grid, (Point){1, side - 2}, TILE_CRYSTAL);
    return map;
}

static bool same_grid(const Grid *a, const Grid *b)
{
    return a->width == b->width && a->height == b->height && a->tunnels == b->tunnels &&
           memcmp(a->tiles, b->tiles, grid_slots(a)) == 0;
}

bool rover_same_event(const Event *a, const Event *b)
{
    unsigned uses = event_specs[a->kind].uses;

    if (a->kind != b->kind || a->tick != b->tick)
        return false;
    if (a->kind == EVENT_LEVEL)
        return strcmp(a->stage->name, b->stage->name) == 0 &&
               a->stage->number == b->stage->number && a->stage->night == b->stage->night &&
               same_grid(&a->stage->terrain, &b->stage->terrain) &&
               same_grid(&a->stage->memory, &b->stage->memory);
    return (!(uses & USES_ACTOR) || a->actor == b->actor) &&
           (!(uses & USES_CELL) || point_equal(a->cell, b->cell)) &&
           (!(uses & USES_DIR) || a->dir == b->dir) &&
           (!(uses & USES_AMOUNT) || a->amount == b->amount) &&
           (!(uses & USES_TOTAL) || a->total == b->total) &&
           (!event_specs[a->kind].words || a->what == b->what);
}
