#include "view/walk.h"

#include "content/ticks.h"
#include "view/skyline.h"
#include "view/sprite.h"

enum { COLUMN_MS = 200, PATH_ROWS = 1 };

/* The path, bright round Sam's lantern, with a wolf that keeps its distance behind him. */
static void draw_path(Canvas *canvas, Rect path, const Theme *theme, Forest forest, int scroll,
                      int tick)
{
    static const uint8_t pebbles[] = "  .    ,   .     '  ";
    int sam = path.width / 3, wolf = sam / 4;
    Pose pose = {.state = BODY_MOVING, .mood = MOOD_PROWL, .frame = tick / SAM_FRAME_TICKS};

    for (int x = 0; x < path.width; x++) {
        Light light = (Light)int_max(LIGHT_FULL - abs(2 * (x - sam) - 1) / 8, LIGHT_RIM);

        canvas_put(canvas, path.x + x, path.y, pebbles[(x + scroll) % (COUNT_OF(pebbles) - 1)],
                   theme->surfaces[forest][SURFACE_GROUND][light]);
    }
    if (path.width < 4 * CELL_COLUMNS)
        return;
    sprite_draw(canvas, path.x + sam, path.y, sprite_actor(theme, pose));
    pose.kind = ACTOR_GREY;
    pose.frame = scroll;
    sprite_draw(canvas, path.x + wolf, path.y, sprite_actor(theme, pose));
}

int walk_draw(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int64_t elapsed_ms)
{
    enum { LOOP_MS = SKYLINE_LOOP_COLUMNS * SKYLINE_FAR_SLOWNESS * COLUMN_MS };
    int ms = theme->calm || elapsed_ms < 0 ? 0 : (int)(elapsed_ms % LOOP_MS);
    Rect sky = {area.x, area.y, area.width, area.height - PATH_ROWS};

    if (area.height <= 0)
        return -1;
    if (theme->lean)
        canvas_fill(canvas, sky, ' ', theme->pens[ROLE_TEXT]);
    else
        skyline_draw(canvas, sky, theme, forest, ms / COLUMN_MS);
    draw_path(canvas, (Rect){area.x, sky.y + sky.height, area.width, PATH_ROWS}, theme, forest,
              ms / COLUMN_MS, MILLISECONDS(ms));
    return theme->calm ? -1 : COLUMN_MS - ms % COLUMN_MS;
}
