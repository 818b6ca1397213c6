/*
 * A forest being grown, and the tools that every kind of forest is grown with. Only the
 * generate*.c files use this.
 *
 * Forests are fair by construction. They start open, and trees go in as clumps that touch no other
 * tree, even at a corner. So a path runs right round each clump: no cell is cut off, none is a dead
 * end, and no one wolf can shut the only way to anywhere.
 */
#ifndef WOLFWOOD_MAP_GENERATE_PLOT_H
#define WOLFWOOD_MAP_GENERATE_PLOT_H

#include "base/rng.h"
#include "map/field.h"
#include "map/map.h"

enum { PLOT_MAX_SITES = 64 };

typedef struct Plot {
    Map *map;
    Grid *grid; /* the map's */
    const DepthSpec *spec;
    Rng rng;
    Field *field; /* on the grid, for any step to use */
    bool *kept;   /* by grid_index(): no tree may stand here */
    Point *cells; /* all but the outermost, in the order of the last shuffle */
    int cell_count;
    Point sites[PLOT_MAX_SITES]; /* the hearts of glades and islands, where crystals like to be */
    int site_count;
} Plot;

/* Each kind of forest turns open ground inside a border into terrain. */
void plot_grow_pines(Plot *plot);
void plot_grow_fen(Plot *plot);
void plot_grow_oldwood(Plot *plot);

/* Add Sam, the exit, crystals, mushrooms and wolves. */
void plot_stock(Plot *plot);

/* Lay trails of shards on the ground that is left. */
void plot_lay_shards(Plot *plot);

void plot_init(Plot *plot, Map *map, uint64_t seed, const DepthSpec *spec);
void plot_free(Plot *plot);
void plot_shuffle(Plot *plot);

/* Smooth noise from 0 to 255, with hills about `scale` cells apart. */
int plot_noise(uint64_t salt, Point cell, int scale);

/* The square of the distance as the crow flies. */
int plot_span(Point a, Point b);

/* The cells between this one and the outside of the grid, by the shortest line. */
int plot_inset(const Plot *plot, Point cell);

/* How many of a cell's four neighbours hold this tile. */
int plot_beside(const Plot *plot, Point cell, Tile tile);

/* Thicken the border unevenly, and round its corners. */
void plot_roughen_border(Plot *plot);

/* Cut tunnels through the side borders, on odd rows. */
void plot_open_tunnels(Plot *plot);

/* Choose sites at least `gap` cells apart and `inset` cells from the outside. */
void plot_choose_sites(Plot *plot, int gap, int inset);

/* Lay a path, kept free of trees, between each two sites that have no third between them. */
void plot_join_sites(Plot *plot);

/* Set a cell, and keep trees off it. */
void plot_keep(Plot *plot, Point cell, Tile tile);

/*
 * Try one of these clumps, turned at random, at each cell whose coordinates are multiples of
 * `pitch`, for `percent` of such cells. A clump is rows of 'w' and ' ', parted by '/'.
 */
void plot_plant(Plot *plot, const char *const *clumps, int count, int pitch, int percent);

/* Cover about `percent` of the forest with drifts of thicket, off the paths and beside `host`. */
void plot_grow_thickets(Plot *plot, int percent, Tile host);

/* Turn the ground among the `size` cells nearest to `heart` into `tile`. */
void plot_patch(Plot *plot, Point heart, Tile tile, int size);

#endif
