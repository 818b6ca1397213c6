#include "view/easel.h"

#include <string.h>

void easel_init(Easel *easel)
{
    *easel = (Easel){0};
    theme_init(&easel->theme, (Display){256, false}, 0);
    canvas_resize(&easel->canvas, 80, 24);
}

void easel_free(Easel *easel)
{
    scene_free(&easel->scene);
    canvas_free(&easel->canvas);
}

void easel_stage(Easel *easel, Point size, Point sam, bool night)
{
    Stage stage = {.name = "Glade", .depth = 1, .number = 1, .count = 1, .night = night};

    grid_init(&stage.terrain, size.x, size.y, TILE_WALL);
    for (Point cell = {1, 1}; cell.y < size.y - 1; cell.y++)
        for (cell.x = 1; cell.x < size.x - 1; cell.x++)
            grid_set(&stage.terrain, cell, TILE_GROUND);
    grid_init_unknown(&stage.memory, &stage.terrain);
    if (!night)
        stage_reveal(&stage);
    TELL(easel, EVENT_LEVEL, .stage = &stage);
    TELL(easel, EVENT_SPAWN, .actor = SAM, .cell = sam, .what = ACTOR_SAM, .amount = 4);
    TELL(easel, EVENT_METER, .what = METER_LIGHT, .amount = 6);
    TELL(easel, EVENT_METER, .what = METER_NEEDED, .amount = 3);
    stage_free(&stage);
}

void easel_draw(Easel *easel)
{
    view_draw(&easel->view, &easel->canvas, canvas_bounds(&easel->canvas), &easel->theme,
              &easel->scene, easel->now_ms);
}

void easel_step(Easel *easel, int actor, Dir dir)
{
    TELL(easel, EVENT_STATE, .actor = actor, .dir = dir, .what = BODY_MOVING);
    TELL(easel, EVENT_STEP, .actor = actor, .dir = dir,
         .cell = point_step(easel->scene.actors[actor].cell, dir, 1), .amount = SAM_STEP_TICKS,
         .total = SAM_STEP_TICKS);
}

const char *easel_read(const Canvas *canvas, int x, int y, int columns)
{
    static char text[512];
    int length = int_min(columns, canvas->width - x);

    for (int i = 0; i < length; i++) {
        uint32_t character = canvas_at(canvas, x + i, y)->character;
        text[i] = (char)(character > 0 && character < 0x80 ? character : '?');
    }
    text[length] = '\0';
    return text;
}

const char *easel_cell(Easel *easel, Point cell, int columns)
{
    const View *view = &easel->view;

    easel_draw(easel);
    return easel_read(&easel->canvas,
                      view->forest.x + cell.x * CELL_COLUMNS - view->camera.corner.x,
                      view->forest.y + cell.y - view->camera.corner.y, columns);
}

Point easel_find(Easel *easel, const char *text)
{
    easel_draw(easel);
    for (int y = 0; y < easel->canvas.height; y++) {
        const char *row = easel_read(&easel->canvas, 0, y, easel->canvas.width);
        const char *found = strstr(row, text);

        if (found)
            return (Point){(int)(found - row), y};
    }
    return POINT_NOWHERE;
}
