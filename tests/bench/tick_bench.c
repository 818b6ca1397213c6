/* What a tick costs: with a great pack, and with a small one on a small and a huge map. */
#include <stdio.h>
#include <time.h>

#include "game/chase.h"
#include "game/wolf.h"

enum { TICKS = SECONDS(60), ROUNDS = 5 };

typedef struct Cost {
    double mean_us, worst_us;
} Cost;

static double cpu_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

/* Scattered trees round a clear track, with the wolves anywhere within `spread` of the middle. */
static void plant(Map *map, int side, int wolves, int spread)
{
    Rng rng = rng_new(1, RNG_FOREST, 0);

    *map = (Map){.depth = 5, .night = true, .sam = {side / 2, side / 2}};
    grid_init(&map->grid, side, side, TILE_GROUND);
    for (Point cell = {0, 0}; cell.y < side; cell.y++)
        for (cell.x = 0; cell.x < side; cell.x++)
            if (rng_mix((cell.y - side / 2) * 8192 + cell.x - side / 2) % 5 == 0 &&
                (cell.x - side / 2) % 8 && (cell.y - side / 2) % 8)
                grid_set(&map->grid, cell, TILE_WALL);
    while (map->wolf_count < wolves) {
        Point cell = map->sam;
        cell.x += rng_between(&rng, -spread, spread);
        cell.y += rng_between(&rng, -spread, spread);
        if (grid_at(&map->grid, cell) == TILE_GROUND && !point_equal(cell, map->sam)) {
            map_add_wolf(map, (MapWolf){cell, ACTOR_GREY, false});
            grid_set(&map->grid, cell, TILE_THICKET);
        }
    }
    grid_set(&map->grid, (Point){0, 0}, TILE_CRYSTAL);
    grid_link(&map->grid, TUNNELS_OFF, map->sam);
}

/* Sam runs round a square and cannot die. Every wolf hunts, and is told of his every step. */
static void play(const Map *map, double *least_us)
{
    World *world = game_new(1, map, 1);

    world->pack.turn_at = WORLD_MAX_TICKS;
    for (int tick = 0; tick < TICKS; tick++) {
        Command run = {.kind = COMMAND_MOVE,
                       .dir = dir_turned(DIR_UP, tick / (8 * SAM_STEP_TICKS))};
        world->hero.safe_until = WORLD_MAX_TICKS;
        FOR_EACH_WOLF (wolf, world)
            wolf_set_mood(world, wolf, MOOD_HUNT, 0);

        double start = cpu_us();
        chase_locate(world);
        game_step(world, &run, 1);
        double spent = cpu_us() - start;
        least_us[tick] = least_us[tick] > 0 && least_us[tick] < spent ? least_us[tick] : spent;
    }
    game_free(world);
}

/* Every round plays the same game, so the least for each tick is its cost without the noise. */
static Cost measure(int side, int wolves, int spread)
{
    double least_us[TICKS] = {0};
    Cost cost = {0};
    Map map;

    plant(&map, side, wolves, spread);
    for (int round = 0; round < ROUNDS; round++)
        play(&map, least_us);
    map_free(&map);
    for (int tick = 0; tick < TICKS; tick++) {
        cost.mean_us += least_us[tick] / TICKS;
        cost.worst_us = least_us[tick] > cost.worst_us ? least_us[tick] : cost.worst_us;
    }
    printf("%6d wolves on %4dx%-4d %9.2f us a tick, %8.1f at worst\n", wolves, side, side,
           cost.mean_us, cost.worst_us);
    return cost;
}

int main(void)
{
    measure(1024, 10000, 511);

    Cost small = measure(64, 10, 30), huge = measure(2048, 10, 30);
    printf("the huge map costs %.2f times the small one\n", huge.mean_us / small.mean_us);
    return 0;
}
