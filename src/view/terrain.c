#include "view/terrain.h"

#include "content/ticks.h"

enum { FOOTPRINTS = 8, FOOTPRINT_TICKS = SECONDS(4), ROUTE_MAX_CELLS = 1000 };

enum { GLOW_MIN_CELLS = 3, GLOW_MAX_CELLS = 8, STEADY_TICKS = 30 };

/* How the lantern lights one kind of cell. */
typedef struct Glow {
    int ends[LIGHT_COUNT]; /* of each band, in percent of the square of the lantern's radius */
    Light seen;            /* the least that a cell in Sam's sight gets */
} Glow;

/*
 * Each band costs the terminal a ring of colour changes at every step, so while the lantern swings
 * only the trees have two. It blooms when Sam stands still. By steadiness, then ground and trees.
 */
static const Glow glows[2][2] = {
    {{{[LIGHT_MID] = -1, [LIGHT_FULL] = -1}, LIGHT_LOW}, {{[LIGHT_FULL] = 10}, LIGHT_LOW}},
    {{{0, 100, 70, 32, 8}, LIGHT_RIM}, {{0, 100, 62, 28, 8}, LIGHT_RIM}},
};

Sprite terrain_sprite(const Theme *theme, const Scene *scene, Tile tile, Point cell, Light light)
{
    if (tile == TILE_EXIT && scene_exit_is_open(scene))
        return sprite_text(">>", theme->pens[ROLE_EXIT_OPEN]);
    return sprite_tile(theme, scene->stage.forest, tile, cell, light);
}

/*
 * Ground is lit only where Sam would see a wolf. The trees are tall, and catch the light even out
 * of his sight, which keeps the pool round in a maze.
 */
static Light light_at(const Painter *painter, bool steady, Point cell, Tile tile)
{
    const Sight *sight = &painter->scene->sight;
    bool night = painter->scene->stage.night, seen = sight_has(sight, cell);
    Light ambient = night ? LIGHT_MEMORY : LIGHT_LOW;
    int dx = cell.x - sight->eye.x, dy = cell.y - sight->eye.y;

    if (!theme_is_shaded(painter->theme))
        return seen && night && !painter->theme->lean ? LIGHT_FULL : ambient;
    if (!seen && (tile != TILE_WALL || int_max(abs(dx), abs(dy)) > GLOW_MAX_CELLS))
        return ambient;

    const Glow *glow = &glows[steady][tile == TILE_WALL];
    int radius = int_clamp(sight->radius, GLOW_MIN_CELLS, GLOW_MAX_CELLS);
    int percent = 100 * (dx * dx + dy * dy) / (radius * radius + radius);
    Light light = LIGHT_FULL;

    while (light > ambient && percent > glow->ends[light] && !(seen && light == glow->seen))
        light--;
    return light;
}

static bool is_steady(Painter *painter)
{
    const SceneActor *sam = scene_actor(painter->scene, SAM);

    if (!sam || painter->theme->calm)
        return false;
    return painter->scene->meters[METER_WAITING] ||
           !painter_before(painter, sam->step_end_tick + STEADY_TICKS);
}

static void draw_tiles(Painter *painter, bool steady)
{
    const Scene *scene = painter->scene;
    Rect cells = painter->cells, window = painter->window;

    for (Point cell = {0, cells.y}; cell.y < cells.y + cells.height; cell.y++) {
        Glyph *row = canvas_at(painter->canvas, 0, painter->origin.y + cell.y);

        for (cell.x = cells.x; cell.x < cells.x + cells.width; cell.x++) {
            Tile tile = grid_at(&scene->stage.memory, cell);
            Sprite sprite = terrain_sprite(painter->theme, scene, tile, cell,
                                           light_at(painter, steady, cell, tile));
            int x = painter_place(painter, cell).x;

            if (x >= window.x)
                row[x] = sprite.glyphs[0];
            if (x + 1 < window.x + window.width)
                row[x + 1] = sprite.glyphs[1];
        }
    }
}

static void draw_footprints(Painter *painter, bool steady)
{
    const Scene *scene = painter->scene;

    for (int age = 0; age < FOOTPRINTS; age++) {
        const SceneEntry *print = scene_recall(&scene->footprints, age);

        if (!print || !painter_before(painter, print->event.tick + FOOTPRINT_TICKS))
            break;
        bool left_foot = (print->from.x + print->from.y) % 2;
        Light light = light_at(painter, steady, print->from, TILE_GROUND);
        Pen pen = painter->theme->surfaces[scene->stage.forest][SURFACE_GROUND][light];

        if (rect_has(painter->cells, print->from) &&
            grid_at(&scene->stage.memory, print->from) == TILE_GROUND)
            painter_sprite(painter, painter_place(painter, print->from),
                           sprite_text(left_foot ? "' " : " ,", pen));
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
            Tile tile = grid_at(&scene->stage.memory, cell);

            if (i == scene->leg_count - 1 && n == leg->cells - 1 && painter_is_bare(painter, cell))
                painter_mark(painter, cell, "()", ROLE_ROUTE);
            else if (tile <= TILE_SHARD && tile != TILE_EXIT && !painter->theme->lean)
                painter_mark(painter, cell, " :", ROLE_ROUTE);
        }
    }
}

void terrain_draw(Painter *painter)
{
    bool steady = is_steady(painter);

    draw_tiles(painter, steady);
    if (!painter->theme->lean)
        draw_footprints(painter, steady);
    draw_route(painter);
}
