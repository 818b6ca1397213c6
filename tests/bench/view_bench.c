/* What a frame and an event cost, on small maps and huge ones. Sam runs along a row of a maze. */
#include <stdio.h>
#include <time.h>

#include "base/rng.h"
#include "view/easel.h"

enum { ROUNDS = 15, STEPS = 40, WALL_PERCENT = 35, NEAR_CELLS = 20 };

typedef struct Case {
    int side, wolves;
    Point screen;
} Case;

static const Case cases[] = {
    {64, 10, {80, 24}},  {2048, 10, {80, 24}},  {2048, 20000, {80, 24}},
    {64, 10, {200, 60}}, {2048, 10, {200, 60}},
};

static double cpu_us(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static Point random_cell(Rng *rng, int centre, int reach)
{
    int x = rng_between(rng, centre - reach, centre + reach - 1);
    int y = rng_between(rng, centre - reach, centre + reach - 1);

    return (Point){x, y};
}

/* By day, when the whole window is drawn. The first ten wolves are near Sam on any map. */
static void set_up(Easel *easel, const Case *c)
{
    Rng rng = rng_new(1, RNG_DECOR, 0);
    int middle = c->side / 2;

    easel_init(easel);
    theme_init(&easel->theme, (Display){256, true}, 0);
    canvas_resize(&easel->canvas, c->screen.x, c->screen.y);
    easel_stage(easel, (Point){c->side, c->side}, (Point){middle - STEPS / 2, middle}, false);
    for (Point cell = {0, 0}; cell.y < c->side; cell.y++)
        for (cell.x = 0; cell.x < c->side; cell.x++)
            if (cell.y != middle && rng_percent(&rng, WALL_PERCENT))
                TELL(easel, EVENT_TILE, .cell = cell, .what = TILE_WALL);
    for (int wolf = 1; wolf <= c->wolves; wolf++)
        TELL(easel, EVENT_SPAWN, .actor = wolf, .what = ACTOR_GREY,
             .cell = random_cell(&rng, middle, wolf <= 10 ? NEAR_CELLS : middle));
}

/* The least time of several rounds, since other work can only add to it. */
static double frame_us(Easel *easel)
{
    double least = 1e9;

    for (int round = 0; round < ROUNDS; round++) {
        double start = cpu_us();

        for (int step = 0; step < STEPS; step++) {
            easel_step(easel, SAM, round % 2 ? DIR_LEFT : DIR_RIGHT);
            scene_advance(&easel->scene, easel->scene.tick + SAM_STEP_TICKS);
            easel_draw(easel);
        }
        double spent = (cpu_us() - start) / STEPS;
        least = spent < least ? spent : least;
    }
    return least;
}

static double event_ns(Easel *easel, int wolves)
{
    enum { WOLF_STEPS = 200000, EVENTS_A_STEP = 2 };
    double start = cpu_us();

    for (int i = 0; i < WOLF_STEPS; i++)
        easel_step(easel, 1 + i % wolves, i / wolves % 2 ? DIR_LEFT : DIR_RIGHT);
    return (cpu_us() - start) * 1000 / (WOLF_STEPS * EVENTS_A_STEP);
}

int main(void)
{
    printf("%9s %7s %7s %9s %9s\n", "map", "wolves", "screen", "frame us", "event ns");
    for (const Case *c = cases; c < cases + COUNT_OF(cases); c++) {
        Easel easel;

        set_up(&easel, c);
        double frame = frame_us(&easel);
        printf("%4dx%-4d %7d %4dx%d %9.1f %9.1f\n", c->side, c->side, c->wolves, c->screen.x,
               c->screen.y, frame, event_ns(&easel, c->wolves));
        easel_free(&easel);
    }
    return 0;
}
