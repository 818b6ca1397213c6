#include "view/terrain.h"

#include "content/ticks.h"

enum { FOOTPRINTS = 8, FOOTPRINT_TICKS = SECONDS(4), ROUTE_MAX_CELLS = 1000 };

Sprite terrain_sprite(const Theme *theme, const Scene *scene, Tile tile, Point cell, Light light)
{
    if (tile == TILE_EXIT && scene->meters[METER_TAKEN] >= scene->meters[METER_NEEDED])
        return sprite_text(">>", theme->pens[ROLE_EXIT_OPEN]);
    return sprite_tile(theme, scene->stage.forest, tile, cell, light);
}

/*
 * Ground is lit only where Sam would see a wolf. The trees are tall, and catch the light even out
 * of his sight, which keeps the pool round in a maze and its flicker low.
 */
static Light lantern_light(const Painter *painter, Point cell, Tile tile)
{
    /* Where each band ends, in percent of the square of the radius. */
    static const int band_ends[LIGHT_COUNT] = {[LIGHT_RIM] = 100, 64, 32, 11};
    const Sight *sight = &painter->scene->sight;
    int dx = cell.x - sight->eye.x, dy = cell.y - sight->eye.y;
    Light light = LIGHT_MEMORY;

    if (!theme_is_shaded(painter->theme))
        return painter->scene->stage.night && sight_has(sight, cell) ? LIGHT_FULL : light;
    if (tile != TILE_WALL && !sight_has(sight, cell))
        return light;
    while (light < LIGHT_FULL &&
           100 * (dx * dx + dy * dy) <= band_ends[light + 1] * sight->radius * (sight->radius + 1))
        light++;
    return light;
}

static void draw_tiles(Painter *painter)
{
    const Scene *scene = painter->scene;
    Rect cells = painter->cells, window = painter->window;
    bool day = !scene->stage.night || painter_before(painter, scene->glimpse_end_tick);
    Light ambient = day ? LIGHT_LOW : LIGHT_MEMORY;
    Point eye = scene->sight.eye;
    int radius = scene->sight.radius, span = painter->theme->lean ? 0 : 2 * radius + 1;
    Rect lantern = {eye.x - radius, eye.y - radius, span, span};

    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        Glyph *row = canvas_at(painter->canvas, 0, painter->origin.y + cell.y);

        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            Tile tile = grid_at(&scene->stage.memory, cell);
            Light light = ambient;
            int x = painter_place(painter, cell).x;

            if (rect_has(lantern, cell))
                light = (Light)int_max(ambient, lantern_light(painter, cell, tile));
            Sprite sprite = terrain_sprite(painter->theme, scene, tile, cell, light);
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
