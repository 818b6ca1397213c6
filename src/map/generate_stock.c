/* Stocking a forest. Each thing goes on the free cell that suits it best, so none can fail. */
#include <limits.h>

#include "base/memory.h"
#include "map/generate.h"
#include "map/generate_plot.h"
#include "map/sight.h"

enum { UNFIT = -1000000, GUARD_STEPS = 2, SITE_APPEAL = 6 };

typedef struct Stock {
    Plot *plot;
    Point *bare; /* the cells that were bare ground at first, in the plot's order */
    int bare_count;
    int *steps_from_sam; /* by grid_index(), like the rest */
    int *room;           /* the steps to the nearest thing placed so far */
    uint8_t *appeal;     /* as a place for a pickup: clear of the border, and best at a site */
    bool *unsafe;        /* a wolf here would spoil the start */
} Stock;

/* How well a cell of bare ground suits something: the higher the better. */
typedef int Suits(const Stock *stock, Point cell, int index);

static Point best_cell(Stock *stock, Suits *suits, int whim)
{
    Plot *plot = stock->plot;
    Point best = POINT_NOWHERE;
    int best_score = INT_MIN;

    for (int i = 0; i < stock->bare_count; i++) {
        Point cell = stock->bare[i];
        int index = grid_index(plot->grid, cell);
        if (stock->room[index] == 0)
            continue;
        int score = suits(stock, cell, index) + rng_below(&plot->rng, whim + 1);
        if (score > best_score) {
            best_score = score;
            best = cell;
        }
    }
    return best;
}

/* Take a cell, so that what comes later keeps its distance. */
static void claim(Stock *stock, Point taken)
{
    Field *field = stock->plot->field;
    Point cell;

    /* Past a whole ring of cells that are no nearer to this than to the rest, none can be. */
    field_start(field, taken, FIELD_TO_SOURCE);
    for (int n = 0, farthest = 0; field_nth(field, n, &cell); n++) {
        int steps = field_distance(field, cell, farthest + 1);
        int *room = &stock->room[grid_index(stock->plot->grid, cell)];
        if (steps == FIELD_FAR)
            break;
        if (steps < *room)
            *room = farthest = steps;
    }
}

/* A dry crossroads, towards one side but clear of the border. */
static int suits_sam(const Stock *stock, Point cell, int index)
{
    const Plot *plot = stock->plot;

    (void)index;
    if (plot_beside(plot, cell, TILE_GROUND) < 3 || plot_inset(plot, cell) < 3)
        return UNFIT;
    return int_min(abs(cell.x - plot->grid->width / 2), plot->grid->width / 3);
}

/* Far on foot, and far to the eye. */
static int suits_exit(const Stock *stock, Point cell, int index)
{
    return 4 * stock->steps_from_sam[index] + point_distance(cell, stock->plot->map->sam);
}

static int suits_pickup(const Stock *stock, Point cell, int index)
{
    (void)cell;
    return stock->room[index] + stock->appeal[index];
}

static int suits_wolf(const Stock *stock, Point cell, int index)
{
    (void)cell;
    return stock->unsafe[index] ? UNFIT : int_min(stock->room[index], 8);
}

static int suits_stalker(const Stock *stock, Point cell, int index)
{
    return suits_wolf(stock, cell, index) + 20 * (plot_beside(stock->plot, cell, TILE_THICKET) > 0);
}

/* Two steps from the field's source: in the way of a careless approach, but not of every one. */
static int suits_guard(const Stock *stock, Point cell, int index)
{
    int steps = field_distance(stock->plot->field, cell, GENERATE_SAFE_STEPS);
    return stock->unsafe[index] ? UNFIT : -abs(int_min(steps, 100) - GUARD_STEPS);
}

static void place_sam(Stock *stock)
{
    Plot *plot = stock->plot;
    Point sam = plot->map->sam = best_cell(stock, suits_sam, 6);
    Sight sight;

    grid_link(plot->grid, TUNNELS_SIDES, sam);
    sight_cast(&sight, plot->grid, sam, SIGHT_MAX_RADIUS);
    claim(stock, sam);
    for (int i = 0; i < plot->cell_count; i++) {
        Point cell = plot->cells[i];
        int index = grid_index(plot->grid, cell);
        stock->steps_from_sam[index] = stock->room[index];
        stock->unsafe[index] = stock->room[index] < GENERATE_SAFE_STEPS || sight_has(&sight, cell);
    }
}

static Point place_tile(Stock *stock, Tile tile, Suits *suits)
{
    Point cell = best_cell(stock, suits, 2);

    grid_set(stock->plot->grid, cell, tile);
    claim(stock, cell);
    return cell;
}

static void place_wolf(Stock *stock, ActorKind kind, bool asleep, Suits *suits, int whim)
{
    Point cell = best_cell(stock, suits, whim);

    map_add_wolf(stock->plot->map, (MapWolf){cell, kind, asleep});
    claim(stock, cell);
}

/* Not if it lies so near the start, or so far in Sam's view, that its guard would be elsewhere. */
static bool can_guard(Stock *stock, Point prize)
{
    Field *field = stock->plot->field;

    field_start(field, prize, FIELD_TO_SOURCE);
    return field_distance(field, best_cell(stock, suits_guard, 0), GUARD_STEPS) != FIELD_FAR;
}

static void place_guard(Stock *stock, ActorKind kind, bool asleep, Point prize)
{
    field_start(stock->plot->field, prize, FIELD_TO_SOURCE);
    place_wolf(stock, kind, asleep, suits_guard, 0);
}

static int compare_wolves(const void *left, const void *right)
{
    const MapWolf *a = left, *b = right;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

static void place_pack(Stock *stock, Point way_out)
{
    Map *map = stock->plot->map;

    for (ActorKind kind = ACTOR_GREY; kind < ACTOR_KIND_COUNT; kind++) {
        unsigned traits = actor_specs[kind].traits;
        for (int i = 0; i < stock->plot->spec->pack[kind]; i++) {
            if (traits & TRAIT_LEADS)
                place_guard(stock, kind, false, way_out);
            else
                place_wolf(stock, kind, false, traits & TRAIT_AMBUSHES ? suits_stalker : suits_wolf,
                           3);
        }
    }

    /* In the order of a map file, so that a printed forest plays the same. */
    qsort(map->wolves, map->wolf_count, sizeof *map->wolves, compare_wolves);
}

static Stock new_stock(Plot *plot)
{
    int slots = grid_slots(plot->grid);
    Stock stock = {
        .plot = plot,
        .bare = memory_new(plot->cell_count, sizeof(Point)),
        .steps_from_sam = memory_new(slots, sizeof(int)),
        .room = memory_new(slots, sizeof(int)),
        .appeal = memory_new(slots, 1),
        .unsafe = memory_new(slots, sizeof(bool)),
    };

    for (int i = 0; i < slots; i++)
        stock.room[i] = FIELD_FAR;
    for (int i = 0; i < plot->cell_count; i++) {
        Point cell = plot->cells[i];
        stock.appeal[grid_index(plot->grid, cell)] = (uint8_t)int_min(plot_inset(plot, cell), 3);
        if (grid_at(plot->grid, cell) == TILE_GROUND)
            stock.bare[stock.bare_count++] = cell;
    }
    for (int i = 0; i < plot->site_count; i++)
        stock.appeal[grid_index(plot->grid, plot->sites[i])] += SITE_APPEAL;
    return stock;
}

void plot_stock(Plot *plot)
{
    Stock stock = new_stock(plot);
    Point *crystals = memory_new(plot->spec->crystals, sizeof *crystals);

    place_sam(&stock);
    Point way_out = place_tile(&stock, TILE_EXIT, suits_exit);
    for (int i = 0; i < plot->spec->crystals; i++)
        crystals[i] = place_tile(&stock, TILE_CRYSTAL, suits_pickup);
    for (int i = 0; i < plot->spec->mushrooms; i++)
        place_tile(&stock, TILE_MUSHROOM, suits_pickup);

    /* One sleeper a crystal, while there are crystals that suit. */
    for (int i = 0, posted = 0; posted < plot->spec->sleepers; i++) {
        Point crystal = crystals[i % plot->spec->crystals];
        if (i < 2 * plot->spec->crystals && !can_guard(&stock, crystal))
            continue;
        place_guard(&stock, ACTOR_GREY, true, crystal);
        posted++;
    }
    place_pack(&stock, way_out);

    free(crystals);
    free(stock.bare);
    free(stock.steps_from_sam);
    free(stock.room);
    free(stock.appeal);
    free(stock.unsafe);
}
