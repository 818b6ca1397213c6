#include "view/overview.h"

#include "view/cues.h"
#include "view/sprite.h"
#include "view/terrain.h"

enum { BRAILLE = 0x2800, DOT_COLUMNS = 2, DOT_ROWS = 4, UPPER_DOTS = 0x1b };

typedef enum Worth {
    WORTH_NOTHING,
    WORTH_GROUND,
    WORTH_WATER,
    WORTH_FINDING,
    WORTH_CRYSTAL,
    WORTH_EXIT
} Worth;

/* How a grid is fitted to an area. */
typedef struct Fit {
    Canvas *canvas;
    Rect rect;
    Point cells; /* to a column and to a row; 0 to a column means two columns a cell */
} Fit;

/* Never less than 1. */
static int divide_up(int value, int by)
{
    return value > by && by > 0 ? (value + by - 1) / by : 1;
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

/* A shrunken piece of the map. */
typedef struct Patch {
    unsigned walls; /* as the dots of a braille pattern */
    Tile tile;      /* the thing in it most worth knowing, else its ground */
} Patch;

static Worth worth(Tile tile)
{
    if (tile == TILE_EXIT)
        return WORTH_EXIT;
    if (tile >= TILE_MUSHROOM)
        return tile_is_crystal(tile) ? WORTH_CRYSTAL : WORTH_FINDING;
    return tile == TILE_WATER ? WORTH_WATER : tile == TILE_UNKNOWN ? WORTH_NOTHING : WORTH_GROUND;
}

/* A few cells give the lie of the land, but a crystal could be in any. */
static Tile best_finding(const Grid *grid, Point first, Point size, Tile best)
{
    int width = int_min(size.x, grid->width - first.x);

    for (int y = first.y; y < int_min(first.y + size.y, grid->height); y++) {
        const uint8_t *row = &grid->tiles[grid_index(grid, (Point){first.x, y})];

        for (int x = 0; x < width; x++)
            if (row[x] >= TILE_EXIT && worth(row[x]) >= WORTH_FINDING &&
                worth(row[x]) > worth(best))
                best = row[x];
    }
    return best;
}

static Patch sample(const Grid *grid, Point first, Point size)
{
    static const unsigned dots[DOT_ROWS][DOT_COLUMNS] = {
        {0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}};
    Patch patch = {0, TILE_UNKNOWN};

    for (int row = 0; row < DOT_ROWS; row++) {
        for (int column = 0; column < DOT_COLUMNS; column++) {
            Tile tile = grid_at(grid, (Point){first.x + column * size.x / DOT_COLUMNS,
                                              first.y + row * size.y / DOT_ROWS});

            patch.walls |= tile == TILE_WALL ? dots[row][column] : 0;
            if (worth(tile) > worth(patch.tile))
                patch.tile = worth(tile) > WORTH_GROUND ? tile : TILE_GROUND;
        }
    }
    patch.tile = best_finding(grid, first, size, patch.tile);
    return patch;
}

/* Walls keep their place within the glyph, so that the paths between them still show. */
static Glyph wall_glyph(const Theme *theme, Forest forest, unsigned walls, Pen paper)
{
    bool high = walls & UPPER_DOTS, low = walls & ~UPPER_DOTS;
    Pen ink = theme_is_shaded(theme) ? theme->surfaces[forest][SURFACE_WALL][LIGHT_MID]
                                     : theme->pens[ROLE_BORDER];

    return (Glyph){theme_glyph(theme, BRAILLE + walls,
                               high && low ? 'w'
                               : high      ? '"'
                                           : '_'),
                   pen_over(ink, paper)};
}

/* `scene` is NULL for a map before play. */
static void draw_grid(const Fit *fit, const Theme *theme, const Grid *grid, Forest forest,
                      const Scene *scene)
{
    Point size = {int_max(fit->cells.x, 1), fit->cells.y};

    for (Point cell = {0, 0}; cell.y < grid->height; cell.y += size.y) {
        for (cell.x = 0; cell.x < grid->width; cell.x += size.x) {
            Patch patch = size.y > 1 ? sample(grid, cell, size) : (Patch){0, grid_at(grid, cell)};
            Sprite sprite = scene ? terrain_sprite(theme, scene, patch.tile, cell, LIGHT_LOW)
                                  : sprite_tile(theme, forest, patch.tile, cell, LIGHT_LOW);

            if (patch.walls && worth(patch.tile) < WORTH_FINDING)
                sprite.glyphs[0] = wall_glyph(theme, forest, patch.walls, sprite.glyphs[0].pen);
            else if (patch.tile == TILE_EXIT && fit->cells.x > 0)
                sprite.glyphs[0].character = '>';
            else if (patch.tile == TILE_UNKNOWN && sprite.glyphs[0].character == '/' &&
                     fit->cells.x > 0)
                sprite.glyphs[0].character = '^'; /* half a treetop would look like rain */
            put(fit, cell, sprite);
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
            tile == TILE_UNKNOWN ? cues_glimmer(theme, scene_exit_is_open(scene), DIR_NONE)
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
