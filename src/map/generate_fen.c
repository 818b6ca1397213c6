/* The fen: wooded islands, channels of slow water between them, dry causeways and beds of reeds. */
#include <limits.h>

#include "map/generate_plot.h"

static const char *const copses[] = {"www/ww", "ww/ww/w", "www/w/w", "www/ ww", "wwww/ww"};
static const char *const willows[] = {"ww/w", "www", "ww/ww", "ww"};

/* Whether a cell is within `half_width` quarter cells of the line midway between two islands. */
static bool is_in_channel(const Plot *plot, Point cell, int half_width)
{
    int spans[2] = {INT_MAX, INT_MAX};
    Point nearest[2] = {cell, cell};

    for (int i = 0; i < plot->site_count; i++) {
        int span = plot_span(cell, plot->sites[i]);
        int rank = (span >= spans[0]) + (span >= spans[1]);
        if (rank == 0) {
            spans[1] = spans[0];
            nearest[1] = nearest[0];
        }
        if (rank < 2) {
            spans[rank] = span;
            nearest[rank] = plot->sites[i];
        }
    }

    /* The cell is (far² - near²) / (2 * gap) from that line, where gap parts the two islands. */
    int64_t lead = (int64_t)spans[1] - spans[0];
    return 4 * lead * lead < (int64_t)half_width * half_width * plot_span(nearest[0], nearest[1]);
}

static void flood_channels(Plot *plot)
{
    uint64_t salt = rng_next(&plot->rng);

    for (int i = 0; i < plot->cell_count; i++) {
        Point cell = plot->cells[i];
        Point bent = {cell.x + plot_noise(salt, cell, 6) / 52 - 2,
                      cell.y + plot_noise(~salt, cell, 6) / 52 - 2};
        int half_width = 3 + plot_noise(rng_mix(salt), cell, 9) / 48;
        if (grid_at(plot->grid, cell) == TILE_GROUND && is_in_channel(plot, bent, half_width))
            plot_keep(plot, cell, TILE_WATER);
    }
}

void plot_grow_fen(Plot *plot)
{
    plot_roughen_border(plot);
    plot_open_tunnels(plot);
    plot_choose_sites(plot, 12, 4);
    flood_channels(plot);
    plot_join_sites(plot);
    plot_plant(plot, copses, COUNT_OF(copses), 1, 40);
    plot_plant(plot, willows, COUNT_OF(willows), 1, 60);
    plot_grow_thickets(plot, 5, TILE_WATER);
}
