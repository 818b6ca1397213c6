#include "bot/evade.h"

#include <string.h>

enum {
    HORIZON_STEPS = 4,
    MAX_PLACES = 2 * HORIZON_STEPS * (HORIZON_STEPS + 1) + 1, /* as many as in open ground */
    SPAN = 2 * HORIZON_STEPS + 1,
    THREAT_STEPS = 18,
    PROGRESS_COST = 4, /* for each step still to go, at each step of the plan */
    WARY_COST = 6,
    REACH_COST = 50,
    CORNERED_COST = 500,
    BITE_COST = 100000,
};

/* A cell that Sam can get to within the horizon. Place 0 is where he is. */
typedef struct Place {
    Point cell;
    int steps;           /* from Sam */
    int next[DIR_COUNT]; /* the place that each direction leads to, or -1 */
    int progress_cost;
    int danger[HORIZON_STEPS + 1]; /* of being here after so many steps */
} Place;

typedef struct Places {
    Place items[MAX_PLACES];
    int count;
    short near[SPAN][SPAN]; /* the place plus one, for the cells round Sam */
} Places;

static short *near_slot(Places *places, Point cell)
{
    Point at = {cell.x - places->items[0].cell.x + HORIZON_STEPS,
                cell.y - places->items[0].cell.y + HORIZON_STEPS};

    return rect_has((Rect){0, 0, SPAN, SPAN}, at) ? &places->near[at.y][at.x] : NULL;
}

static int find_place(Places *places, Point cell)
{
    const short *slot = near_slot(places, cell);

    for (int i = 0; !slot && i < places->count; i++) /* beyond a tunnel */
        if (point_equal(places->items[i].cell, cell))
            return i;
    return slot ? *slot - 1 : -1;
}

static int add_place(Places *places, Point cell, int steps)
{
    places->items[places->count] = (Place){.cell = cell, .steps = steps};

    short *slot = near_slot(places, cell);
    if (slot)
        *slot = (short)(places->count + 1);
    return places->count++;
}

static void survey(Places *places, Course *course, Point sam)
{
    int to_go = field_distance(course->to_target, sam, FIELD_FAR);
    int limit = to_go + HORIZON_STEPS;

    memset(places->near, 0, sizeof places->near);
    places->count = 0;
    add_place(places, sam, 0);
    for (int i = 0; i < places->count; i++) {
        Place *place = &places->items[i];
        int from_here = int_min(field_distance(course->to_target, place->cell, limit), limit);
        place->progress_cost = PROGRESS_COST * (from_here - to_go);
        place->next[DIR_NONE] = i;
        for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
            place->next[dir] = -1;
            if (grid_exit_count(&course->guess, place->cell, dir) == 0)
                continue;

            Point cell = field_best_exit(course->to_target, place->cell, dir, limit);
            place->next[dir] = find_place(places, cell);
            if (place->next[dir] < 0 && place->steps < HORIZON_STEPS && places->count < MAX_PLACES)
                place->next[dir] = add_place(places, cell, place->steps + 1);
        }
    }
}

/* Step n of the plan starts n - 1 steps from now, and Sam is in its cell until the next starts. */
static void mark_lunge(Places *places, const Threat *wolf, int tick)
{
    int step = (wolf->busy_until - tick) / SAM_STEP_TICKS + 1;

    if (wolf->busy_until < tick || step > HORIZON_STEPS)
        return;
    for (int cells = 0; cells <= wolf->aim_cells; cells++) {
        int place = find_place(places, point_step(wolf->cell, wolf->dir, cells));
        for (int n = cells == 0 ? 1 : step; place >= 0 && n <= step; n++)
            places->items[place].danger[n] += BITE_COST;
    }
}

/* The wolf is taken to come straight for each place, as soon as it is free to. */
static void mark_approach(Places *places, Course *course, const Scene *scene, const Threat *wolf,
                          int fear_percent)
{
    const ActorSpec *spec = &actor_specs[wolf->kind];
    const DepthSpec *depth = depth_spec(scene->stage.depth);
    int pace_ticks = wolf->mood == MOOD_HUNT ? depth->hunt_tenths / 10 + spec->extra_step_ticks
                                             : (depth->hunt_tenths / 10 + depth->pulse_ticks) / 2;
    int free_at =
        int_max(wolf->tick, wolf->busy_until) + (wolf->aim_cells ? spec->recover_ticks : 0);
    int gained[HORIZON_STEPS + 1];

    for (int n = 1; n <= HORIZON_STEPS; n++)
        gained[n] = int_max(0, scene->tick + n * SAM_STEP_TICKS - free_at) / pace_ticks;
    field_start(course->scratch, wolf->cell, FIELD_FROM_SOURCE);
    for (Place *place = places->items; place < places->items + places->count; place++) {
        int steps = field_distance(course->scratch, place->cell, THREAT_STEPS);
        for (int n = int_max(1, place->steps); steps != FIELD_FAR && n <= HORIZON_STEPS; n++) {
            int margin = int_max(0, steps - gained[n]) - spec->trigger_cells;
            int cost = margin <= 0 ? REACH_COST * (1 - margin) : WARY_COST * int_max(0, 3 - margin);
            place->danger[n] +=
                cost * fear_percent / 100 * (2 * HORIZON_STEPS - n) / (2 * HORIZON_STEPS);
        }
    }
}

typedef struct Outlook {
    int cost, danger; /* of the best plan from a place on */
} Outlook;

static Dir best_move(const Place *place, const Outlook *after, Dir prefer)
{
    Dir best = prefer != DIR_NONE && place->next[prefer] >= 0 ? prefer : DIR_NONE;

    for (Dir dir = DIR_NONE; dir < DIR_COUNT; dir++)
        if (place->next[dir] >= 0 && after[place->next[dir]].cost < after[place->next[best]].cost)
            best = dir;
    return best;
}

/* Work back from the horizon: a place is as good as its own cost and the best move out of it. */
static Evasion solve(const Places *places, Dir facing)
{
    Outlook outlooks[2][MAX_PLACES] = {0};

    for (int n = HORIZON_STEPS; n >= 1; n--) {
        const Outlook *after = outlooks[(n + 1) % 2];
        for (int i = 0; i < places->count && places->items[i].steps <= n; i++) {
            const Place *place = &places->items[i];
            Outlook then = after[place->next[best_move(place, after, DIR_NONE)]];
            outlooks[n % 2][i] = (Outlook){then.cost + place->progress_cost + place->danger[n],
                                           then.danger + place->danger[n]};
        }
    }

    Dir dir = best_move(&places->items[0], outlooks[1], facing);
    int danger = outlooks[1][places->items[0].next[dir]].danger;
    return (Evasion){dir, danger >= BITE_COST       ? PERIL_MARKED
                          : danger >= CORNERED_COST ? PERIL_CORNERED
                                                    : PERIL_NONE};
}

Evasion evade_plan(Course *course, const Scene *scene, const Threats *threats, int fear_percent)
{
    const SceneActor *sam = scene_actor(scene, SAM);
    Places places;
    bool surveyed = false;

    for (const Threat *wolf = threats->items; wolf < threats->items + threats->count; wolf++) {
        if (wolf->mood == MOOD_FLEE)
            continue;
        if (!surveyed)
            survey(&places, course, sam->cell);
        surveyed = true;
        if (wolf->aim_cells > 0)
            mark_lunge(&places, wolf, scene->tick);
        mark_approach(&places, course, scene, wolf, fear_percent);
    }
    if (surveyed)
        return solve(&places, sam->dir);
    return (Evasion){field_downhill(course->to_target, sam->cell, sam->dir, FIELD_FAR), PERIL_NONE};
}
