#include "store/bounds.h"

#include "map/sight.h"

static const struct {
    int amount, total;
} highest[EVENT_KIND_COUNT] = {
    [EVENT_SPAWN] = {BOUNDS_MAX_SMALL, 0},
    [EVENT_STEP] = {BOUNDS_MAX_SMALL, BOUNDS_MAX_SMALL},
    [EVENT_STATE] = {BOUNDS_MAX_TIMER, 0},
    [EVENT_AIM] = {BOUNDS_MAX_SMALL, 0},
    [EVENT_HURT] = {BOUNDS_MAX_SMALL, 0},
    [EVENT_PICKUP] = {BOUNDS_MAX_SCORE, 0},
    [EVENT_METER] = {BOUNDS_MAX_SMALL, 0},
    [EVENT_NOTICE] = {BOUNDS_MAX_SCORE, 0},
    [EVENT_ROUTE] = {GRID_MAX_SIDE, 0},
    [EVENT_CLEARED] = {BOUNDS_MAX_SCORE, 0},
    [EVENT_OFFER] = {CHARM_OFFERS - 1, 0},
    [EVENT_CHARM] = {1, 0},
    [EVENT_END] = {GRID_MAX_CELLS, BOUNDS_MAX_SCORE},
};

/* The meters that are not small numbers. */
static const int highest_meter[METER_COUNT] = {
    [METER_SCORE] = BOUNDS_MAX_SCORE, [METER_FUEL] = 100,
    [METER_LIGHT] = SIGHT_MAX_RADIUS, [METER_TAKEN] = GRID_MAX_CELLS,
    [METER_NEEDED] = GRID_MAX_CELLS,  [METER_CHOSEN] = POWER_COUNT - 1,
};

static bool within(int number, int high)
{
    return number >= 0 && number <= high;
}

static bool cell_holds(const Event *event, const Grid *grid)
{
    bool optional = event->kind == EVENT_HINT || (event->kind == EVENT_ROUTE && event->amount == 0);

    return grid_has(grid, event->cell) || (optional && point_equal(event->cell, POINT_NOWHERE));
}

bool bounds_hold(const Event *event, const Grid *grid)
{
    int amount = highest[event->kind].amount;

    if (event->kind == EVENT_METER && highest_meter[event->what])
        amount = highest_meter[event->what];
    return event->kind != EVENT_LEVEL && within(event->tick, BOUNDS_MAX_TICK) &&
           within(event->actor, BOUNDS_MAX_ACTORS - 1) && within(event->amount, amount) &&
           within(event->total, highest[event->kind].total) && cell_holds(event, grid);
}
