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

/* The light of one frame. */
typedef struct Lantern {
    const Sight *sight;
    Rect pool;         /* beyond this, all has the ambient light */
    const Glow *glows; /* for ground and trees; NULL if the theme has no shades */
    int radius_squared;
    Light ambient;
} Lantern;

Sprite terrain_sprite(const Theme *theme, const Scene *scene, Tile tile, Point cell, Light light)
{
    if (tile == TILE_EXIT && scene_exit_is_open(scene))
        return sprite_text(">>", theme->pens[ROLE_EXIT_OPEN]);
    return sprite_tile(theme, scene->stage.forest, tile, cell, light);
}

static bool is_steady(Painter *painter)
{
    const SceneActor *sam = scene_actor(painter->scene, SAM);

    if (!sam || painter->theme->calm)
        return false;
    return painter->scene->meters[METER_WAITING] ||
           !painter_before(painter, sam->step_end_tick + STEADY_TICKS);
}

static Lantern light_lantern(Painter *painter)
{
    const Sight *sight = &painter->scene->sight;
    bool night = painter->scene->stage.night, shaded = theme_is_shaded(painter->theme);
    int reach = int_max(sight->radius, GLOW_MAX_CELLS);
    int radius = int_clamp(sight->radius, GLOW_MIN_CELLS, GLOW_MAX_CELLS);
    Lantern lantern = {
        .sight = sight,
        .glows = shaded ? glows[is_steady(painter)] : NULL,
        .radius_squared = radius * radius + radius,
        .ambient = night ? LIGHT_MEMORY : LIGHT_LOW,
    };

    if (shaded || (night && !painter->theme->lean))
        lantern.pool = rect_round(sight->eye, reach);
    return lantern;
}

/*
 * Ground is lit only where Sam would see a wolf. The trees are tall, and catch the light even out
 * of his sight, which keeps the pool round in a maze.
 */
static Light light_in_pool(const Lantern *lantern, Point cell, Tile tile)
{
    bool seen = sight_has(lantern->sight, cell);
    int dx = cell.x - lantern->sight->eye.x, dy = cell.y - lantern->sight->eye.y;

    if (!lantern->glows)
        return seen ? LIGHT_FULL : lantern->ambient;
    if (!seen && (tile != TILE_WALL || int_max(abs(dx), abs(dy)) > GLOW_MAX_CELLS))
        return lantern->ambient;

    const Glow *glow = &lantern->glows[tile == TILE_WALL];
    int percent = 100 * (dx * dx + dy * dy) / lantern->radius_squared;
    Light light = LIGHT_FULL;

    while (light > lantern->ambient && percent > glow->ends[light] &&
           !(seen && light == glow->seen))
        light--;
    return light;
}

static inline Light light_at(const Lantern *lantern, Point cell, Tile tile)
{
    return rect_has(lantern->pool, cell) ? light_in_pool(lantern, cell, tile) : lantern->ambient;
}

/* A window has a thousand cells but few looks, so each is worked out once. */
static void draw_tiles(Painter *painter, const Lantern *lantern)
{
    Sprite sprites[LIGHT_COUNT][TILE_COUNT][SPRITE_TEXTURES];
    bool made[LIGHT_COUNT][TILE_COUNT][SPRITE_TEXTURES] = {0};
    const Grid *memory = &painter->scene->stage.memory;
    Rect cells = painter->cells, window = painter->window;

    for (Point first = {cells.x, cells.y}; first.y < cells.y + cells.height; first.y++) {
        const uint8_t *tile = &memory->tiles[grid_index(memory, first)];
        Point place = painter_place(painter, first);
        Glyph *row = canvas_at(painter->canvas, 0, place.y);

        for (Point cell = first; cell.x < cells.x + cells.width; cell.x++, tile++) {
            Light light = light_at(lantern, cell, *tile);
            int texture = sprite_texture(cell);
            Sprite *sprite = &sprites[light][*tile][texture];

            if (!made[light][*tile][texture]) {
                *sprite = terrain_sprite(painter->theme, painter->scene, *tile, cell, light);
                made[light][*tile][texture] = true;
            }
            if (place.x >= window.x)
                row[place.x] = sprite->glyphs[0];
            if (place.x + 1 < window.x + window.width)
                row[place.x + 1] = sprite->glyphs[1];
            place.x += CELL_COLUMNS;
        }
    }
}

static void draw_footprints(Painter *painter, const Lantern *lantern)
{
    const Scene *scene = painter->scene;

    for (int age = 0; age < FOOTPRINTS; age++) {
        const SceneEntry *print = scene_recall(&scene->footprints, age);

        if (!print || !painter_before(painter, print->event.tick + FOOTPRINT_TICKS))
            break;
        bool left_foot = (print->from.x + print->from.y) % 2;
        Light light = light_at(lantern, print->from, TILE_GROUND);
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
    Lantern lantern = light_lantern(painter);

    draw_tiles(painter, &lantern);
    if (!painter->theme->lean)
        draw_footprints(painter, &lantern);
    draw_route(painter);
}
