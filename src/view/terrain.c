#include "view/terrain.h"

#include "content/ticks.h"

enum { FOOTPRINTS = 8, FOOTPRINT_TICKS = SECONDS(4), ROUTE_MAX_CELLS = 1000 };

Sprite terrain_sprite(const Theme *theme, const Scene *scene, Tile tile, Point cell, Light light)
{
    if (tile == TILE_EXIT && scene->meters[METER_TAKEN] >= scene->meters[METER_NEEDED])
        return sprite_text(">>", theme->pens[ROLE_EXIT_OPEN]);
    return sprite_tile(theme, scene->stage.forest, tile, cell, light);
}

/* The bands end at about 35, 60 and 85 parts in a hundred of the radius. These are the squares. */
static Light lantern_light(const Sight *sight, Point cell)
{
    int dx = cell.x - sight->eye.x, dy = cell.y - sight->eye.y;
    int share = 100 * (dx * dx + dy * dy) / (sight->radius * (sight->radius + 1) + 1);

    return share <= 12 ? LIGHT_FULL : share <= 36 ? LIGHT_MID : share <= 72 ? LIGHT_LOW : LIGHT_RIM;
}

static void draw_tiles(Painter *painter)
{
    const Scene *scene = painter->scene;
    Rect cells = painter->cells, window = painter->window;
    bool day = !scene->stage.night || painter_before(painter, scene->glimpse_end_tick);
    Light ambient = day ? LIGHT_LOW : LIGHT_MEMORY;

    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        Glyph *row = canvas_at(painter->canvas, 0, painter->origin.y + cell.y);

        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            Light light = ambient;
            int x = painter_place(painter, cell).x;

            if (sight_has(&scene->sight, cell) && !painter->theme->lean)
                light = (Light)int_max(ambient, lantern_light(&scene->sight, cell));
            Sprite sprite = terrain_sprite(painter->theme, scene,
                                           grid_at(&scene->stage.memory, cell), cell, light);
            if (x >= window.x)
                row[x] = sprite.glyphs[0];
            if (x + 1 < window.x + window.width)
                row[x + 1] = sprite.glyphs[1];
        }
    }
}

static void draw_footprints(Painter *painter)
{
    const Scene *scene = painter->scene;

    for (int age = 0; age < FOOTPRINTS; age++) {
        const SceneEntry *print = scene_recall(&scene->footprints, age);

        if (!print || !painter_before(painter, print->event.tick + FOOTPRINT_TICKS))
            break;
        bool upright = print->event.dir == DIR_UP || print->event.dir == DIR_DOWN;
        bool left_foot = (print->from.x + print->from.y) % 2;
        if (grid_at(&scene->stage.memory, print->from) == TILE_GROUND)
            painter_mark(painter, print->from,
                         !left_foot ? " ,"
                         : upright  ? "'"
                                    : " '",
                         ROLE_FOOTPRINT);
    }
}

static void draw_route(Painter *painter)
{
    const Scene *scene = painter->scene;
    int budget = ROUTE_MAX_CELLS;

    for (int i = scene->first_leg; i < scene->leg_count && budget > 0; i++) {
        const RouteLeg *leg = &scene->legs[i];

        for (int n = 0; n < leg->cells && budget > 0; n++, budget--) {
            Point cell = point_step(leg->cell, leg->dir, n);

            if (i == scene->leg_count - 1 && n == leg->cells - 1 && painter_is_bare(painter, cell))
                painter_mark(painter, cell, "()", ROLE_ROUTE);
            else if (grid_at(&scene->stage.memory, cell) <= TILE_SHARD && !painter->theme->lean)
                painter_mark(painter, cell, " :", ROLE_ROUTE);
        }
    }
}

void terrain_draw(Painter *painter)
{
    draw_tiles(painter);
    if (!painter->theme->lean)
        draw_footprints(painter);
    draw_route(painter);
}
