#include "map/generate.h"

#include <stdio.h>

#include "map/generate_plot.h"

static void (*const growers[FOREST_COUNT])(Plot *plot) = {
    [FOREST_PINES] = plot_grow_pines,
    [FOREST_FEN] = plot_grow_fen,
    [FOREST_OLDWOOD] = plot_grow_oldwood,
};

void generate_forest(Map *map, uint64_t seed, int depth)
{
    generate_to_spec(map, seed, depth, depth_spec(depth));
}

void generate_to_spec(Map *map, uint64_t seed, int depth, const DepthSpec *spec)
{
    Plot plot;

    *map = (Map){.night = true, .depth = depth, .forest = spec->forest};
    snprintf(map->name, sizeof map->name, "%s", spec->title);
    plot_init(&plot, map, seed, spec);
    growers[spec->forest](&plot);
    plot_stock(&plot);
    plot_lay_shards(&plot);
    plot_free(&plot);
}
