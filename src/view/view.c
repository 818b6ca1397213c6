#include "view/view.h"

#include <string.h>

#include "view/buttons.h"
#include "view/cues.h"
#include "view/effects.h"
#include "view/figures.h"
#include "view/layout.h"
#include "view/panel.h"
#include "view/skyline.h"
#include "view/status.h"
#include "view/terrain.h"

enum { GLIDE_FRAME_MS = 33 };

/* Move the camera, and tell the painter what it now shows. */
static void frame_forest(View *view, Painter *painter, Point map, int64_t now_ms)
{
    const Scene *scene = painter->scene;
    const SceneActor *sam = scene_actor(scene, SAM);
    Rect forest = view->forest;
    Shot shot = {
        .mode = view->mode,
        .window = {forest.width, forest.height},
        .map = map,
        .sam = sam ? figures_place(painter, sam)
                   : (Point){scene->sight.eye.x * CELL_COLUMNS, scene->sight.eye.y},
        .glide = !painter->theme->calm,
        .thrifty = painter->theme->lean,
    };

    shot.sam.x = int_clamp(shot.sam.x, 0, map.x - CELL_COLUMNS);
    camera_follow(&view->camera, &shot, now_ms);
    Point corner = view->camera.corner;
    Point first = {int_max(corner.x, 0), int_max(corner.y, 0)};
    Point end = {int_min(corner.x + forest.width, map.x), int_min(corner.y + forest.height, map.y)};

    painter->origin = (Point){forest.x - corner.x, forest.y - corner.y};
    painter->window = (Rect){painter->origin.x + first.x, painter->origin.y + first.y,
                             end.x - first.x, end.y - first.y};
    painter->cells = (Rect){first.x / CELL_COLUMNS, first.y,
                            (end.x + 1) / CELL_COLUMNS - first.x / CELL_COLUMNS, end.y - first.y};
    painter->canvas->pan = (Pan){forest.y, forest.height, corner};
    view->shown_mode = camera_mode(&shot);
    view->focus = (Point){painter->origin.x + shot.sam.x, painter->origin.y + shot.sam.y};
    view->next_ms = point_equal(corner, view->camera.goal) ? VIEW_NEVER : GLIDE_FRAME_MS;
}

void view_draw(View *view, Canvas *canvas, Rect area, const Theme *theme, const Scene *scene,
               int64_t now_ms)
{
    Point map = {scene->stage.terrain.width * CELL_COLUMNS, scene->stage.terrain.height};
    Layout layout = layout_plan(view, area, theme, map);
    Painter painter = {.canvas = canvas, .theme = theme, .scene = scene, .next_tick = VIEW_NEVER};

    if (view->staging != scene->stagings ||
        memcmp(&view->forest, &layout.forest, sizeof(Rect)) != 0)
        view->camera.placed = false;
    view->staging = scene->stagings;
    view->forest = layout.forest;
    view->button_bar = layout.buttons;
    view->next_tick = view->next_ms = VIEW_NEVER;
    canvas_fill(canvas, area, ' ', theme->pens[ROLE_TEXT]);
    if (!scene->staged || layout.forest.height < 1 || layout.forest.width < CELL_COLUMNS)
        return;

    frame_forest(view, &painter, map, now_ms);
    terrain_draw(&painter);
    cues_draw_sounds(&painter);
    if (!theme->calm && !view->halted)
        effects_draw(&painter);
    cues_draw_hint(&painter);
    bool threatened = figures_draw(&painter);
    status_draw_meters(&painter, layout.meters, view);
    status_draw_message(&painter, layout.message, view, threatened);
    if (layout.sky.height > 0)
        skyline_draw(canvas, layout.sky, theme, scene->stage.forest,
                     theme->calm ? 0 : view->camera.corner.x);
    if (layout.panel.height > 0)
        panel_draw(&painter, layout.panel);
    if (layout.buttons.height > 0)
        buttons_draw(canvas, layout.buttons, theme);
    view->next_tick = painter.next_tick;
}

bool view_cell_at(const View *view, Point place, Point *cell)
{
    int column = view->camera.corner.x + place.x - view->forest.x;

    if (!rect_has(view->forest, place))
        return false;
    cell->x = (column < 0 ? column - 1 : column) / CELL_COLUMNS;
    cell->y = view->camera.corner.y + place.y - view->forest.y;
    return true;
}

bool view_click(const View *view, Point place, Command *command)
{
    if (rect_has(view->button_bar, place)) {
        *command = buttons_command(view->button_bar, place);
        return true;
    }
    *command = (Command){.kind = COMMAND_GOTO, .actor = SAM};
    return view_cell_at(view, place, &command->cell);
}
