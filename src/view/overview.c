#include "view/overview.h"

#include "view/sprite.h"
#include "view/terrain.h"

enum { MAX_SAMPLES = 4 }; /* along each side of the square that one glyph stands for */

/* How a grid is fitted to an area. */
typedef struct Fit {
    Canvas *canvas;
    Rect rect;
    Point cells; /* to a column and to a row; 0 to a column means two columns a cell */
} Fit;

static int divide_up(int value, int by)
{
    return (value + by - 1) / by;
}

/* A column is half as wide as a row is high, so it stands for half as many cells. */
static Fit fit_grid(Canvas *canvas, Rect area, const Grid *grid)
{
    int scale = int_max(divide_up(grid->width * CELL_COLUMNS, area.width),
                        divide_up(grid->height, area.height));
    Fit fit = {.canvas = canvas, .cells = {scale / 2, scale}};

    if (scale > 1) {
        fit.cells.y = divide_up(grid->height, area.height);
        fit.cells.x = int_max(divide_up(grid->width, area.width), fit.cells.y / 2);
        fit.cells.y = int_max(fit.cells.y, fit.cells.x);
    }
    fit.rect.width = fit.cells.x ? divide_up(grid->width, fit.cells.x) : grid->width * CELL_COLUMNS;
    fit.rect.height = divide_up(grid->height, fit.cells.y);
    fit.rect.x = area.x + (area.width - fit.rect.width) / 2;
    fit.rect.y = area.y + (area.height - fit.rect.height) / 2;
    return fit;
}

static void put(const Fit *fit, Point cell, Sprite sprite)
{
    if (fit->cells.x == 0)
        sprite_draw(fit->canvas, fit->rect.x + cell.x * CELL_COLUMNS, fit->rect.y + cell.y, sprite);
    else
        canvas_put(fit->canvas, fit->rect.x + cell.x / fit->cells.x,
                   fit->rect.y + cell.y / fit->cells.y, sprite.glyphs[0].character,
                   sprite.glyphs[0].pen);
}

/* The tile that stands for a patch: a crystal or the exit if it has one, else the commonest. */
static Tile summarise(const Grid *grid, Point first, Point size)
{
    int counts[TILE_COUNT] = {0};
    Tile commonest = TILE_UNKNOWN;

    for (int dy = 0; dy < size.y; dy += divide_up(size.y, MAX_SAMPLES)) {
        for (int dx = 0; dx < size.x; dx += divide_up(size.x, MAX_SAMPLES)) {
            Tile tile = grid_at(grid, (Point){first.x + dx, first.y + dy});

            if (tile == TILE_EXIT || tile >= TILE_MUSHROOM)
                return tile;
            if (tile != TILE_UNKNOWN && ++counts[tile] >= counts[commonest])
                commonest = tile;
        }
    }
    return commonest;
}

/* `scene` is NULL for a map before play. */
static void draw_grid(const Fit *fit, const Theme *theme, const Grid *grid, Forest forest,
                      const Scene *scene)
{
    Point patch = {int_max(fit->cells.x, 1), fit->cells.y};

    for (Point cell = {0, 0}; cell.y < grid->height; cell.y += patch.y) {
        for (cell.x = 0; cell.x < grid->width; cell.x += patch.x) {
            Tile tile = summarise(grid, cell, patch);

            put(fit, cell,
                scene ? terrain_sprite(theme, scene, tile, cell, LIGHT_LOW)
                      : sprite_tile(theme, forest, tile, cell, LIGHT_LOW));
        }
    }
}

static void put_sam(const Fit *fit, const Theme *theme, Point cell)
{
    put(fit, cell, sprite_text("@>", theme->pens[ROLE_SELECTED]));
}

void overview_draw(Canvas *canvas, Rect area, const Theme *theme, const Scene *scene)
{
    const Grid *memory = &scene->stage.memory;
    const SceneActor *sam = scene_actor(scene, SAM);

    canvas_fill(canvas, area, ' ', theme->pens[ROLE_TEXT]);
    if (!scene->staged || area.width <= 0 || area.height <= 0)
        return;
    Fit fit = fit_grid(canvas, area, memory);

    draw_grid(&fit, theme, memory, scene->stage.forest, scene);
    if (grid_has(memory, scene->hint)) {
        Tile tile = grid_at(memory, scene->hint);
        put(&fit, scene->hint,
            tile == TILE_UNKNOWN ? sprite_text("? ", theme->pens[ROLE_HINT])
                                 : terrain_sprite(theme, scene, tile, scene->hint, LIGHT_LOW));
    }
    for (int number = SAM + 1; number < scene->actor_count; number++) {
        const SceneActor *wolf = &scene->actors[number];

        if (scene_shows(scene, wolf))
            put(&fit, wolf->cell,
                sprite_actor(theme, (Pose){.kind = wolf->kind, .mood = wolf->mood}));
    }
    if (sam)
        put_sam(&fit, theme, sam->cell);
}

void overview_draw_map(Canvas *canvas, Rect area, const Theme *theme, const Map *map)
{
    canvas_fill(canvas, area, ' ', theme->pens[ROLE_TEXT]);
    if (map->grid.width <= 0 || area.width <= 0 || area.height <= 0)
        return;
    Fit fit = fit_grid(canvas, area, &map->grid);

    draw_grid(&fit, theme, &map->grid, map->forest, NULL);
    for (const MapWolf *wolf = map->wolves; wolf && wolf < map->wolves + map->wolf_count; wolf++) {
        Pose pose = {.kind = wolf->kind, .mood = wolf->asleep ? MOOD_SLEEP : MOOD_PROWL};
        put(&fit, wolf->cell, sprite_actor(theme, pose));
    }
    if (grid_has(&map->grid, map->sam))
        put_sam(&fit, theme, map->sam);
}
