/* A scene, a view and a canvas, set up in a line for the tests of the play screen. */
#ifndef WOLFWOOD_TESTS_VIEW_EASEL_H
#define WOLFWOOD_TESTS_VIEW_EASEL_H

#include "view/view.h"

typedef struct Easel {
    Scene scene;
    View view;
    Theme theme;
    Canvas canvas;
    int64_t now_ms;
} Easel;

/* Apply an event of this kind, with these members, at the scene's tick. */
#define TELL(easel, event_kind, ...) \
    scene_apply(&(easel)->scene,     \
                &(Event){.kind = (event_kind), .tick = (easel)->scene.tick, __VA_ARGS__})

/* An empty scene at 80x24, in 256 colours and ASCII. */
void easel_init(Easel *easel);
void easel_free(Easel *easel);

/* Begin a level of open ground inside a wall, with Sam on it and a lantern of six cells. */
void easel_stage(Easel *easel, Point size, Point sam, bool night);

void easel_draw(Easel *easel);

/* Start a step of one cell, at Sam's pace. */
void easel_step(Easel *easel, int actor, Dir dir);

/* These draw first. Text lasts until the next call, with '?' for what is not ASCII. */
const char *easel_cell(Easel *easel, Point cell, int columns);
Point easel_find(Easel *easel, const char *text); /* or POINT_NOWHERE */

/* The text on a canvas from a place. */
const char *easel_read(const Canvas *canvas, int x, int y, int columns);

#endif
