/* The play screen: a Scene drawn on a Canvas. Play, replays and watchers all draw through this. */
#ifndef WOLFWOOD_VIEW_VIEW_H
#define WOLFWOOD_VIEW_VIEW_H

#include <limits.h>

#include "view/camera.h"
#include "view/scene.h"
#include "view/theme.h"

enum { VIEW_MIN_WIDTH = 40, VIEW_MIN_HEIGHT = 16, VIEW_NEVER = INT_MAX };

/* A zeroed View is ready, and owns no memory. */
typedef struct View {
    /* The caller sets these, at any time. The strings are borrowed, and may be NULL. */
    CameraMode mode;
    bool buttons;        /* on-screen direction, strike and power buttons */
    const char *message; /* takes the message line from the game's news: a hint, a lesson */
    bool halted;     /* no sparks hang in the air, and the message hides even "No way through" */
    const char *tag; /* a few words at the right of that line: "bot", "? help" */

    /* view_draw() sets these. */
    int next_tick;         /* when the picture next changes with no event, or VIEW_NEVER */
    int next_ms;           /* while the camera glides, how soon to draw again; else VIEW_NEVER */
    Point focus;           /* where Sam is on the canvas */
    CameraMode shown_mode; /* never CAMERA_AUTO */
    Rect forest, button_bar;
    Camera camera;
    int staging;
    int score, score_tick; /* as last shown */
} View;

/*
 * Draw the scene at its own tick over all of `area`, which must lie on the canvas. `now_ms` is any
 * steady clock, and only moves the camera. Any size is safe.
 */
void view_draw(View *view, Canvas *canvas, Rect area, const Theme *theme, const Scene *scene,
               int64_t now_ms);

/* The cell, on the map or off it, that was drawn at a place. False if that is not in the forest. */
bool view_cell_at(const View *view, Point place, Point *cell);

/* What a click or tap at a place asks for: a button's command, or a journey. False if nothing. */
bool view_click(const View *view, Point place, Command *command);

#endif
