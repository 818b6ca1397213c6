/* Draws a scene, as the game would next, for the fuzzers of saves and replays. */
#ifndef WOLFWOOD_TESTS_FUZZ_SHOW_H
#define WOLFWOOD_TESTS_FUZZ_SHOW_H

#include "view/view.h"

static inline void show(const Scene *scene)
{
    static Canvas canvas;
    static Theme theme;
    View view = {.mode = (CameraMode)(scene->tick % CAMERA_MODE_COUNT)};

    if (!canvas.glyphs) {
        canvas_resize(&canvas, VIEW_MIN_WIDTH, VIEW_MIN_HEIGHT);
        theme_init(&theme, (Display){256, true}, 0);
    }
    view_draw(&view, &canvas, canvas_bounds(&canvas), &theme, scene, 0);
}

#endif
