/*
 * What the parts of the play screen share while they draw one frame. They ask about time only
 * through the painter, which thereby learns when the picture will next change.
 */
#ifndef WOLFWOOD_VIEW_PAINTER_H
#define WOLFWOOD_VIEW_PAINTER_H

#include "view/scene.h"
#include "view/sprite.h"

typedef struct Painter {
    Canvas *canvas;
    const Theme *theme;
    const Scene *scene;
    Rect window;  /* the part of the canvas that shows the map, and nothing beyond its border */
    Point origin; /* where the map's first cell falls on the canvas, perhaps far off it */
    Rect cells;   /* those that the window shows, in whole or in part */
    int next_tick;
} Painter;

/* Whether the scene's time is still before this tick. */
bool painter_before(Painter *painter, int tick);

/* How many whole frames have passed since a tick. */
int painter_frames(Painter *painter, int since_tick, int frame_ticks);

/* Which of `count` frames a brief animation has reached, or -1 once it is over. */
int painter_phase(Painter *painter, int since_tick, int frame_ticks, int count);

/* Where a cell's left column is on the canvas. */
static inline Point painter_place(const Painter *painter, Point cell)
{
    return (Point){painter->origin.x + cell.x * CELL_COLUMNS, painter->origin.y + cell.y};
}

/* The nearest cell that the window shows whole. */
Point painter_nearest(const Painter *painter, Point cell);

/* The rest clip to the window. A glyph on the theme's plain paper keeps the ground under it. */
void painter_glyph(Painter *painter, Point place, Glyph glyph);
void painter_sprite(Painter *painter, Point place, Sprite sprite);

/* Our own ASCII, from a cell's left column. Spaces leave what is there. */
void painter_mark(Painter *painter, Point cell, const char *text, Role role);

/* Whether a cell is known to hold nothing that a mark would hide. */
bool painter_is_bare(const Painter *painter, Point cell);

#endif
