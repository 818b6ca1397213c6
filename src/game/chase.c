#include "game/chase.h"

#include "game/roam.h"

enum {
    NEAR_STEPS = 64,   /* farther off, a hunter makes for the rally */
    FLANK_STEPS = 40,  /* farther off, it takes the shortest route */
    DETOUR_STEPS = 16, /* the most that it adds to come by another way */
    GATE_STEPS = 2,
    AHEAD_CELLS = 6,
    RALLY_TICKS = SECONDS(8),
    RALLY_CELLS_A_TICK = 16384,
};

Field *chase_field(World *world)
{
    return world_chart(world, CHART_QUARRY, world->pack.quarry, POINT_NOWHERE);
}

/* The gate is where its route comes within GATE_STEPS of the quarry. */
void chase_choose_leader(World *world)
{
    Pack *pack = &world->pack;
    Field *field = chase_field(world);
    int nearest = FLANK_STEPS;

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

void chase_locate(World *world)
{
    Pack *pack = &world->pack;
    const Body *sam = &world_sam(world)->body;

    if (point_equal(pack->quarry, sam->cell) && pack->leader != SAM)
        return;
    pack->quarry = pack->ahead = sam->cell;
    for (int i = 0; i < AHEAD_CELLS && sam->state == BODY_MOVING; i++)
        if (!tile_blocks(world_tile(world, point_step(pack->ahead, sam->facing, 1))))
            pack->ahead = point_step(pack->ahead, sam->facing, 1);
    chase_choose_leader(world);
}

/* A stalker makes for the ground ahead of Sam, and the others for any way but the leader's.
 * The alpha gives way to nobody. */
static Field *way_round(World *world, const Actor *wolf)
{
    const Pack *pack = &world->pack;

    if (actor_has(wolf, TRAIT_LEADS))
        return NULL;
    if (actor_has(wolf, TRAIT_AMBUSHES) && !point_equal(pack->ahead, pack->quarry))
        return world_chart(world, CHART_AHEAD, pack->ahead, pack->quarry);
    if (pack->leader != SAM && pack->leader != world_number(world, wolf) &&
        !point_equal(pack->gate, pack->quarry))
        return world_chart(world, CHART_FLANK, pack->quarry, pack->gate);
    return NULL;
}

/*
 * Searching a great map anew at each of Sam's steps would stall the game. So distant hunters make
 * for where he was some seconds ago, and word of that place spreads by so many cells a tick. Until
 * it reaches a wolf, the wolf runs on.
 */
static Dir make_for_rally(World *world, const Actor *wolf)
{
    Pack *pack = &world->pack;
    Point frontier;

    if (world->clock >= pack->rally_until || pack->rally_until > world->clock + RALLY_TICKS) {
        pack->rally = pack->quarry;
        pack->rally_until = world->clock + RALLY_TICKS;
    }

    Field *field = world_chart(world, CHART_RALLY, pack->rally, POINT_NOWHERE);
    int age_ticks = RALLY_TICKS - (pack->rally_until - world->clock);
    int reached_cells = (age_ticks + 1) * RALLY_CELLS_A_TICK;

    /* Doubling, so that the search goes little farther than this wolf needs. */
    for (int cells = RALLY_CELLS_A_TICK;; cells = int_min(2 * cells, reached_cells)) {
        bool spreading = field_nth(field, cells, &frontier);
        int steps = spreading ? field_distance(field, frontier, FIELD_FAR) : FIELD_FAR;
        Dir dir = field_downhill(field, wolf->body.cell, wolf->body.facing, steps);

        if (dir != DIR_NONE || !spreading)
            return dir;
        if (cells == reached_cells)
            return roam_wander(world, wolf);
    }
}

Dir chase_step(World *world, const Actor *wolf)
{
    const Body *body = &wolf->body;
    Field *direct = chase_field(world);
    int steps = field_distance(direct, body->cell, NEAR_STEPS);

    if (steps == FIELD_FAR)
        return make_for_rally(world, wolf);

    Field *round = steps > GATE_STEPS + 1 && steps <= FLANK_STEPS ? way_round(world, wolf) : NULL;
    Dir dir = round ? field_downhill(round, body->cell, body->facing, steps + DETOUR_STEPS) : 0;
    return dir != DIR_NONE ? dir : field_downhill(direct, body->cell, body->facing, steps);
}
