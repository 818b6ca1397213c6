#include "view/effects.h"

#include <stdio.h>

enum {
    SPARK_TICKS = 6,
    TRAIL_TICKS = 12,
    TRAIL_MAX_CELLS = 16,
    POINTS_TICKS = 24,
    WOUND_TICKS = 18,
};

/* Sparks that fly apart from a cell. */
typedef struct Burst {
    const char *mark;
    Role role;
    int frames, cells_a_frame;
    int spokes; /* 4, 8 or 16 */
} Burst;

/* Sixteen points round a circle of radius 10, ordered so that the first 4 and 8 are even too. */
static const Point spokes[] = {
    {7, -7}, {7, 7},  {-7, 7}, {-7, -7}, {0, -10}, {10, 0}, {0, 10},  {-10, 0},
    {4, -9}, {9, -4}, {9, 4},  {4, 9},   {-4, 9},  {-9, 4}, {-9, -4}, {-4, -9},
};

static int tenths(int value)
{
    return (value + (value < 0 ? -5 : 5)) / 10;
}

static void draw_burst(Painter *painter, int tick, Point centre, Burst burst)
{
    int radius =
        (painter_phase(painter, tick, SPARK_TICKS, burst.frames) + 1) * burst.cells_a_frame;

    for (int i = 0; i < burst.spokes && radius > 0; i++) {
        Point cell = {centre.x + tenths(spokes[i].x * radius),
                      centre.y + tenths(spokes[i].y * radius)};
        if (painter_is_bare(painter, cell))
            painter_mark(painter, cell, burst.mark, burst.role);
    }
}

static void draw_points(Painter *painter, const SceneEntry *entry)
{
    int rise =
        entry->event.amount ? painter_phase(painter, entry->event.tick, POINTS_TICKS, 2) : -1;
    char text[16];

    if (rise < 0)
        return;
    snprintf(text, sizeof text, "+%d", entry->event.amount);
    painter_mark(painter, (Point){entry->from.x - 1, entry->from.y - 1 - rise}, text, ROLE_TITLE);
}

static void draw_trail(Painter *painter, const SceneEntry *entry)
{
    const Event *leap = &entry->event;
    Dir dir = point_line(entry->from, leap->cell);
    int cells = point_distance(entry->from, leap->cell);
    const char *streak = dir == DIR_LEFT || dir == DIR_RIGHT ? "==" : "||";

    if (dir == DIR_NONE || cells > TRAIL_MAX_CELLS ||
        !painter_before(painter, leap->tick + TRAIL_TICKS))
        return;
    for (int n = 0; n < cells; n++) {
        Point cell = point_step(entry->from, dir, n);

        if (leap->what == LEAP_BLINK)
            painter_mark(painter, cell, streak, ROLE_CRYSTAL + POWER_BLINK);
        else
            painter_mark(painter, cell, streak, leap->what == LEAP_LUNGE ? ROLE_BAD : ROLE_FAINT);
    }
}

/* The rim of the window turns red, where the corner of the eye catches it and no play is hidden. */
static void draw_wound(Painter *painter, int tick)
{
    Rect window = painter->window;
    Rect inside = {window.x + CELL_COLUMNS, window.y + 1, window.width - 2 * CELL_COLUMNS,
                   window.height - 2};

    if (!painter_before(painter, tick + WOUND_TICKS))
        return;
    for (Point p = {0, window.y}; p.y < window.y + window.height; p.y++) {
        for (p.x = window.x; p.x < window.x + window.width; p.x++) {
            if (!rect_has(inside, p))
                canvas_at(painter->canvas, p.x, p.y)->pen = painter->theme->pens[ROLE_WOUND];
        }
    }
}

static Burst pickup_burst(Tile tile)
{
    if (tile == TILE_MUSHROOM)
        return (Burst){"z", ROLE_MUSHROOM, 4, 2, 8};
    return (Burst){"*", tile >= TILE_COLOURED ? ROLE_CRYSTAL + tile_power(tile) : ROLE_HINT, 3, 1,
                   8};
}

static void draw_effect(Painter *painter, const SceneEntry *entry)
{
    const Event *event = &entry->event;

    if (event->kind == EVENT_LEAP) {
        draw_trail(painter, entry);
    } else if (event->kind == EVENT_HURT) {
        draw_burst(painter, event->tick, event->cell, (Burst){"'", ROLE_BAD, 2, 1, 4});
        if (event->actor == SAM)
            draw_wound(painter, event->tick);
    } else if (event->kind == EVENT_PICKUP && event->what != TILE_SHARD) {
        draw_burst(painter, event->tick, event->cell, pickup_burst((Tile)event->what));
        draw_points(painter, entry);
    } else if (event->kind == EVENT_POWER) {
        Role role = ROLE_CRYSTAL + event->what;
        draw_burst(painter, event->tick, event->cell,
                   event->what == POWER_FLARE ? (Burst){"**", role, 4, 2, 16}
                                              : (Burst){"+", role, 3, 1, 8});
    } else if (event->kind == EVENT_NOTICE) {
        if (event->what == NOTICE_EXIT_OPEN)
            draw_burst(painter, event->tick, entry->from, (Burst){"**", ROLE_HINT, 5, 2, 16});
        draw_points(painter, entry);
    }
}

void effects_draw(Painter *painter)
{
    const Scene *scene = painter->scene;

    for (int age = scene->sounds.count - 1; age >= 0; age--) {
        const Event *sound = &scene_recall(&scene->sounds, age)->event;

        if (sound->what == SOUND_HOWL)
            draw_burst(painter, sound->tick, painter_nearest(painter, sound->cell),
                       (Burst){"o", ROLE_SOUND, 5, 1, 8});
    }
    for (int age = scene->effects.count - 1; age >= 0; age--)
        draw_effect(painter, scene_recall(&scene->effects, age));
}
