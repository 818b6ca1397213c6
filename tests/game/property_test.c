/* What holds whatever keys are pressed. */
#include "game/arena.h"
#include "game/power.h"
#include "map/generate.h"

static const char *const crowd = "wwwwwwwwwwwww\n"
                                 "   d w  s ~~w\n"
                                 "w ww w w ww w\n"
                                 "w  #  @  +   \n"
                                 "w ww w w ww w\n"
                                 "  z  w h  bdw\n"
                                 "wwwwwwwwwwwww\n";

static Command any_command(Rng *rng, bool only_arrows)
{
    static const CommandKind others[] = {COMMAND_STOP, COMMAND_STRIKE, COMMAND_USE,
                                         COMMAND_PICK, COMMAND_GOTO,   COMMAND_CHOOSE};
    Command command = {.kind = COMMAND_MOVE, .dir = (Dir)rng_between(rng, DIR_UP, DIR_LEFT)};

    if (!only_arrows && rng_percent(rng, 25))
        command.kind = others[rng_below(rng, COUNT_OF(others))];
    command.cell.x = rng_between(rng, -2, 40);
    command.cell.y = rng_between(rng, -2, 22);
    return command;
}

static const Events *mash_keys(World *mashed, Rng *rng, int percent, bool only_arrows)
{
    Command commands[3];
    int count = 0;

    while (count < COUNT_OF(commands) && rng_percent(rng, percent))
        commands[count++] = any_command(rng, only_arrows);
    return game_step(mashed, commands, count);
}

static World *open_any(int seed)
{
    if (seed % 2)
        world = game_new(seed, NULL, 0);
    else
        arena_open_seeded(crowd, seed);

    World *opened = world;
    world = NULL;
    world_sam(opened)->body.life = 40;
    for (Power power = 0; power < POWER_COUNT; power++)
        power_grant(opened, power, WORLD_MAX_USES);
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        opened->hero.charms[charm] = rng_mix(seed * CHARM_COUNT + charm) % 4 == 0;
    return opened;
}

static bool all_stand_apart_on_open_ground(const World *played)
{
    for (const Actor *a = played->actors; a < played->actors + played->actor_count; a++) {
        if (a->present && (tile_blocks(world_tile(played, a->body.cell)) ||
                           world_occupant(played, a->body.cell) != a))
            return false;
    }
    return true;
}

START_TEST(nobody_is_in_a_wall_or_shares_a_cell)
{
    for (int seed = 0; seed < 60; seed++) {
        World *played = open_any(seed);
        Rng rng = rng_new(seed, RNG_BOT, 0);
        for (int tick = 0; tick < 3000; tick++) {
            mash_keys(played, &rng, 5 + seed % 30, false);
            if (!all_stand_apart_on_open_ground(played))
                ck_abort_msg("seed %d, tick %d", seed, tick);
        }
        game_free(played);
    }
}
END_TEST

static bool same_event(const Event *a, const Event *b)
{
    return a->kind == b->kind && a->tick == b->tick && a->actor == b->actor &&
           point_equal(a->cell, b->cell) && a->dir == b->dir && a->what == b->what &&
           a->amount == b->amount && a->total == b->total;
}

START_TEST(the_same_commands_give_the_same_events)
{
    for (int seed = 0; seed < 20; seed++) {
        World *first = open_any(seed), *second = open_any(seed);
        Rng keys = rng_new(seed, RNG_BOT, 0), same_keys = keys;
        for (int tick = 0; tick < 3000; tick++) {
            const Events *a = mash_keys(first, &keys, 10, false);
            const Events *b = mash_keys(second, &same_keys, 10, false);
            bool same = a->count == b->count;
            for (int i = 0; same && i < a->count; i++)
                same = same_event(&a->items[i], &b->items[i]);
            if (!same)
                ck_abort_msg("seed %d, tick %d", seed, tick);
            if (tick % 100 == 0)
                game_describe(second); /* looking changes nothing */
        }
        game_free(first);
        game_free(second);
    }
}
END_TEST

/* Between any two arrivals, at least 12 ticks pass for each step that parts the two cells. */
START_TEST(no_pattern_of_keys_makes_sam_faster)
{
    for (int seed = 0; seed < 200; seed++) {
        Rng rng = rng_new(seed, RNG_BOT, 0);
        Footprint arrivals[400];
        int count = 0;

        arena_open(
            "wwwwwwwwwww\nw    w    w\nw w     w w\nw  w @ w  w\nw w  w    w\nwwwwwwwwwww\n");
        while (world->tick < COUNT_OF(arrivals)) {
            mash_keys(world, &rng, 5 + seed % 70, true);
            if (world->trail[world->trail_head].at == world->clock - 1 && world->clock > 1)
                arrivals[count++] = world->trail[world->trail_head];
        }
        ck_assert_int_gt(count, 0);
        for (int i = 0; i < count; i++)
            for (int j = 0; j < i; j++)
                if (arrivals[i].at - arrivals[j].at <
                    SAM_STEP_TICKS * point_distance(arrivals[i].cell, arrivals[j].cell))
                    ck_abort_msg("seed %d, tick %d", seed, arrivals[i].at);
    }
}
END_TEST

START_TEST(wolves_never_jam_for_good)
{
    int moved_at[16] = {0};

    arena_open(NIGHT "wwwwwwwwwww\nwdd dd dd w\nwwww wwwwww\nwddd ddw @w\nwwwwwwwwwww\n");
    arena_wait(1);
    while (world->tick < SECONDS(60)) {
        const Events *events = game_step(world, NULL, 0);
        for (const Event *event = events->items; event < events->items + events->count; event++)
            if (event->kind == EVENT_STEP || event->kind == EVENT_LEAP)
                moved_at[event->actor] = event->tick;
    }
    for (int wolf = 1; wolf < world->actor_count; wolf++)
        ck_assert_int_gt(moved_at[wolf], SECONDS(50));
}
END_TEST

typedef struct Leg {
    Dir dir;
    int tick; /* when a perfect player's key would be taken */
    Point cell;
} Leg;

/* The turns of the shortest route from Sam to the farthest cell. */
static int plan_legs(const Map *map, Leg *legs, int capacity)
{
    Field *field = field_new(&map->grid);
    Point cell = map->sam, goal = cell;
    Dir dir = DIR_NONE;
    int count = 0;

    field_start(field, cell, FIELD_FROM_SOURCE);
    for (int n = 0; field_nth(field, n, &cell); n++)
        goal = cell;
    field_start(field, goal, FIELD_TO_SOURCE);
    cell = map->sam;
    for (int steps = 0; !point_equal(cell, goal) && count < capacity; steps++) {
        dir = field_downhill(field, cell, dir, FIELD_FAR);
        if (count == 0 || dir != legs[count - 1].dir)
            legs[count++] = (Leg){dir, steps * SAM_STEP_TICKS, cell};
        cell = point_step(cell, dir, 1);
    }
    field_free(field);
    return count;
}

/* The player presses each key just as Sam gets to the corner, and the link delays it. */
static int count_turns_made(const Map *map, const Leg *legs, int count, Rng *link)
{
    World *played = game_new(1, map, 1);
    int sent = 0, made = 0, arrives = 0;

    played->hero.charms[CHARM_OTTER_SKIN] = true; /* so that the beat of his steps is steady */
    while (made < count && played->tick < legs[count - 1].tick + SECONDS(5)) {
        bool due = sent < count && played->tick >= arrives;
        Command key = {.kind = COMMAND_MOVE, .dir = legs[due ? sent : 0].dir};
        if (due && ++sent < count)
            arrives = legs[sent].tick + (rng_between(link, 0, 120) * TICKS_PER_SECOND + 999) / 1000;
        game_step(played, &key, due);

        const Body *sam = &world_sam(played)->body;
        made += sam->state == BODY_MOVING && point_equal(sam->from, legs[made].cell) &&
                sam->facing == legs[made].dir;
    }
    game_free(played);
    return made;
}

START_TEST(with_120_ms_of_jitter_99_turns_in_100_are_made)
{
    int planned = 0, made = 0;

    for (int seed = 0; seed < 100; seed++) {
        Rng link = rng_new(seed, RNG_BOT, 0);
        Map maze = {0};
        Leg legs[100];

        generate_forest(&maze, seed, 2);
        maze.wolf_count = 0;
        grid_link(&maze.grid, TUNNELS_OFF, maze.sam);
        int count = plan_legs(&maze, legs, COUNT_OF(legs));
        planned += count;
        made += count_turns_made(&maze, legs, count, &link);
        map_free(&maze);
    }
    ck_assert_int_gt(planned, 1000);
    ck_assert_int_ge(100 * made, 99 * planned);
}
END_TEST

SUITE("properties", nobody_is_in_a_wall_or_shares_a_cell, the_same_commands_give_the_same_events,
      no_pattern_of_keys_makes_sam_faster, wolves_never_jam_for_good,
      with_120_ms_of_jitter_99_turns_in_100_are_made)
