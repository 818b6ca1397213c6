/* The oldwood: great round trunks with ferns at their feet, and clearings joined by paths. */
#include "map/generate_plot.h"

static const char *const giants[] = {
    " wwww/wwwwww/wwwwww/wwwwww/wwwwww/ wwww",
    " www/wwwww/wwwww/wwwww/ www",
};
static const char *const elders[] = {" ww/wwww/wwww/ ww", " www/wwwww/wwwww/ www"};
static const char *const trunks[] = {"www/www/www", "www/www"};
static const char *const stumps[] = {"ww/ww"};

static void open_clearing(Plot *plot, Point heart)
{
    int radius = rng_between(&plot->rng, 2, 3);
    bool has_pool = rng_percent(&plot->rng, 35);
    Point pool = {heart.x + 2 * rng_between(&plot->rng, -1, 1), heart.y - 2};

    for (int dy = -radius; dy <= radius; dy++) {
        for (int dx = -radius; dx <= radius; dx++) {
            Point cell = {heart.x + dx, heart.y + dy};
            if (plot_span(cell, heart) <= radius * radius + 1 &&
                grid_at(plot->grid, cell) == TILE_GROUND)
                plot_keep(plot, cell,
                          has_pool && plot_span(cell, pool) <= 5 ? TILE_WATER : TILE_GROUND);
        }
    }
}

void plot_grow_oldwood(Plot *plot)
{
    plot_roughen_border(plot);
    plot_open_tunnels(plot);
    plot_choose_sites(plot, 14, 5);
    for (int i = 0; i < plot->site_count; i++)
        open_clearing(plot, plot->sites[i]);
    plot_join_sites(plot);
    plot_plant(plot, giants, COUNT_OF(giants), 1, 25);
    plot_plant(plot, elders, COUNT_OF(elders), 1, 100);
    plot_plant(plot, trunks, COUNT_OF(trunks), 1, 100);
    plot_plant(plot, stumps, COUNT_OF(stumps), 1, 100);
    plot_grow_thickets(plot, 6, TILE_WALL);
}
