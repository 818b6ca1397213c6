#include "view/art.h"

#include <string.h>

#include "content/ticks.h"
#include "view/skyline.h"
#include "view/sprite.h"

enum { MAX_ROWS = 8, WALK_COLUMN_MS = 200, PATH_ROWS = 1 };

typedef struct Picture {
    Art art;
    Role role;
    bool solid; /* every mark is a block of colour, where there is colour */
    const char *rows[MAX_ROWS];
} Picture;

/* The larger versions of each come first. */
/* clang-format off */
static const Picture pictures[] = {
    {ART_LOGO, ROLE_TITLE, true, {
        "w     w  wwww  ww     wwwwww  w     w  wwww   wwww  wwwww ",
        "w     w ww  ww ww     ww      w     w ww  ww ww  ww ww  ww",
        "w  w  w ww  ww ww     wwww    w  w  w ww  ww ww  ww ww  ww",
        "wwwwwww ww  ww ww     ww      wwwwwww ww  ww ww  ww ww  ww",
        " ww ww   wwww  wwwwww ww       ww ww   wwww   wwww  wwwww ",
    }},
    {ART_LOGO, ROLE_TITLE, true, {
        "w   w www w   www w   w www www ww ",
        "w   w w w w   w   w   w w w w w w w",
        "w w w w w w   ww  w w w w w w w w w",
        "wwwww www www w   wwwww www www ww ",
    }},
    {ART_LOGO, ROLE_TITLE, false, {
        "      _       __       _   _   _ ",
        "|  | / \\ |   |_  |  | / \\ / \\ | \\",
        "|/\\| \\_/ |__ |   |/\\| \\_/ \\_/ |_/",
    }},
    {ART_LOGO, ROLE_TITLE, false, {"W O L F W O O D"}},
    {ART_WON, ROLE_LANTERN, false, {
        "             \\    |    /",
        "  /\\      .   \\   |   /   .    /\\",
        " /ww\\      `.  .-----.  .'    /ww\\",
        " /ww\\  /\\ --  /       \\  -- /\\/ww\\",
        "/wwww\\/ww\\___|____@____|___/ww\\www\\",
        "  ||   ||        / \\        || ||",
        "                /   \\",
    }},
    {ART_WON, ROLE_LANTERN, false, {
        "      \\  |  /",
        " /\\ -- .---. -- /\\",
        "/ww\\__/__@__\\__/ww\\",
    }},
    {ART_DEAD, ROLE_FAINT, false, {
        "                    /\\       .--.",
        "                 __/ /      (    )",
        "  /\\           <_ '  |       `--'",
        " /ww\\            /   |",
        " /ww\\          _/    |        /\\",
        "/wwww\\       /   \\ | |       /ww\\",
        "  ||   \\____(__,__)|_|_      /ww\\",
        "__||_____________________@____||__",
    }},
    {ART_DEAD, ROLE_FAINT, false, {
        " /\\     .-.     /\\",
        "/ww\\   | @ |   /ww\\",
        "_||____|___|____||_",
    }},
};
/* clang-format on */

static Point size_of(const Picture *picture)
{
    Point size = {0, 0};

    for (; size.y < MAX_ROWS && picture->rows[size.y]; size.y++)
        size.x = int_max(size.x, (int)strlen(picture->rows[size.y]));
    return size;
}

static void draw_picture(Canvas *canvas, Point corner, const Theme *theme, const Picture *picture)
{
    for (int row = 0, rows = size_of(picture).y; row < rows; row++) {
        for (const char *mark = picture->rows[row]; *mark; mark++) {
            Point place = {corner.x + (int)(mark - picture->rows[row]), corner.y + row};
            Pen pen = theme->pens[*mark == '@' ? ROLE_TITLE : picture->role];

            if (*mark == ' ' || !rect_has(canvas_bounds(canvas), place))
                continue;
            if (picture->solid)
                pen = theme->pens[row < 3 ? ROLE_LOGO : ROLE_LOGO_SHADE];
            else
                pen = pen_over(pen, canvas_at(canvas, place.x, place.y)->pen);
            canvas_put(canvas, place.x, place.y, (uint8_t)*mark, pen);
        }
    }
}

int art_draw(Canvas *canvas, Rect area, const Theme *theme, Art art)
{
    for (const Picture *picture = pictures; picture < pictures + COUNT_OF(pictures); picture++) {
        Point size = size_of(picture);

        if (picture->art != art || size.x > area.width || size.y > area.height)
            continue;
        draw_picture(canvas, (Point){area.x + (area.width - size.x) / 2, area.y}, theme, picture);
        return size.y;
    }
    return 0;
}

/* The path, bright round Sam's lantern, with a wolf that keeps its distance behind him. */
static void draw_path(Canvas *canvas, Rect path, const Theme *theme, Forest forest, int scroll,
                      int tick)
{
    int sam = path.width / 3, wolf = sam / 4;
    Pose pose = {.state = BODY_MOVING, .mood = MOOD_PROWL, .frame = tick / SAM_FRAME_TICKS};

    for (int x = 0; x < path.width; x++) {
        Light light = (Light)int_max(LIGHT_FULL - abs(2 * (x - sam) - 1) / 8, LIGHT_RIM);

        canvas_put(canvas, path.x + x, path.y, "  .    ,   .     '  "[(x + scroll) % 20],
                   theme -> surfaces[forest][SURFACE_GROUND][light]);
    }
    if (path.width < 4 * CELL_COLUMNS)
        return;
    sprite_draw(canvas, path.x + sam, path.y, sprite_actor(theme, pose));
    pose.kind = ACTOR_GREY;
    pose.frame = scroll;
    sprite_draw(canvas, path.x + wolf, path.y, sprite_actor(theme, pose));
}

int art_draw_walk(Canvas *canvas, Rect area, const Theme *theme, Forest forest, int64_t elapsed_ms)
{
    enum { LOOP_MS = SKYLINE_LOOP_COLUMNS * SKYLINE_FAR_SLOWNESS * WALK_COLUMN_MS };
    int ms = theme->calm || elapsed_ms < 0 ? 0 : (int)(elapsed_ms % LOOP_MS);
    Rect sky = {area.x, area.y, area.width, area.height - PATH_ROWS};

    if (area.height <= 0)
        return -1;
    if (theme->lean)
        canvas_fill(canvas, sky, ' ', theme->pens[ROLE_TEXT]);
    else
        skyline_draw(canvas, sky, theme, forest, ms / WALK_COLUMN_MS);
    draw_path(canvas, (Rect){area.x, sky.y + sky.height, area.width, PATH_ROWS}, theme, forest,
              ms / WALK_COLUMN_MS, MILLISECONDS(ms));
    return theme->calm ? -1 : WALK_COLUMN_MS - ms % WALK_COLUMN_MS;
}
