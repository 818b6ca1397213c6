/* The pines: a looping maze of narrow lanes. Trees stand on even rows and columns, and join up. */
#include "map/generate_plot.h"

static const char *const stands[] = {
    "wwwww/  w/  w",   "wwwww/w/w",           "www/  w/  www",         "www/www/www",
    "wwwww/www/www",   "wwwww/w/w/w/w",       "wwwww/  w/  w/  w/  w", "w/w/www/  w/  w",
    "wwwwwww/  w/  w", "wwwww/    w/    www",
};
static const char *const rows[] = {"www/w/w", "wwwww"};
static const char *const pairs[] = {"www"};
static const char *const singles[] = {"w"};

/* Spurs from the border turn the lane that would run right round the maze. */
static void grow_spurs(Plot *plot, Dir edge)
{
    int length = grid_edge_is_side(edge) ? plot->grid->height : plot->grid->width;

    for (int along = 2 * rng_between(&plot->rng, 3, 5); along < length - 5;
         along += 2 * rng_between(&plot->rng, 3, 6)) {
        Point root = grid_edge_cell(plot->grid, edge, along);
        for (int in = 1; in <= 2; in++)
            grid_set(plot->grid, point_step(root, dir_opposite(edge), in), TILE_WALL);
    }
}

/* A glade is the three by three cells round a tree that was never planted. */
static void clear_glades(Plot *plot)
{
    plot_choose_sites(plot, 13, 4);
    for (int i = 0; i < plot->site_count; i++) {
        plot->sites[i] = (Point){plot->sites[i].x & ~1, plot->sites[i].y & ~1};
        plot_keep(plot, plot->sites[i], TILE_GROUND);
    }
}

static void grow_undergrowth(Plot *plot)
{
    enum { CELLS_A_PATCH = 90, PATCHES_A_POOL = 4 };
    int patches = plot->cell_count / CELLS_A_PATCH;

    plot_shuffle(plot);
    for (int i = 0; i < plot->cell_count && patches > 0; i++) {
        Point cell = plot->cells[i];
        if (grid_at(plot->grid, cell) != TILE_GROUND || plot_beside(plot, cell, TILE_GROUND) != 2)
            continue;
        bool pool = plot->map->depth > 1 && patches % PATCHES_A_POOL == 0;
        plot_patch(plot, cell, pool ? TILE_WATER : TILE_THICKET, rng_between(&plot->rng, 3, 4));
        patches--;
    }
}

void plot_grow_pines(Plot *plot)
{
    plot_open_tunnels(plot);
    for (Dir edge = DIR_UP; edge < DIR_COUNT; edge++)
        grow_spurs(plot, edge);
    clear_glades(plot);
    plot_plant(plot, stands, COUNT_OF(stands), 2, 100);
    plot_plant(plot, rows, COUNT_OF(rows), 2, 100);
    plot_plant(plot, pairs, COUNT_OF(pairs), 2, 100);
    plot_plant(plot, singles, COUNT_OF(singles), 2, 100);
    grow_undergrowth(plot);
}
