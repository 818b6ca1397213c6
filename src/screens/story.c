#include "screens/story.h"

#include "screens/page.h"
#include "screens/tips.h"
#include "view/walk.h"

enum { PROSE_WIDTH = 58, LEAST_WALK_ROWS = 4, MOST_WALK_ROWS = 28 };

static const char story[] =
    "Sam came into the black forest for its crystals. At dusk he turned for home, and every path "
    "bent back on itself.\n\n"
    "Only the crystals open the barrier, and it opens only inward. He has a lantern and a staff. "
    "Behind him, something has found his scent.";

static Point draw(App *app, int64_t elapsed_ms)
{
    const PageKey keys[] = {{KEYCODE_ENTER, "begin"},
                            {'t', tips_is_new(app, TIP_TUTORIAL) ? "learn in a minute" : NULL},
                            {0}};
    Canvas *canvas = &app->canvas;
    Pen pen = app->theme.pens[ROLE_TEXT];
    int width = int_min(PROSE_WIDTH, canvas->width - 2), x = (canvas->width - width) / 2;
    int rows = canvas_wrap(canvas, (Rect){0, 0, width, 0}, pen, story);
    int air = canvas->height >= 20, words_rows = rows + 3 + 2 * air;
    int walk_rows = int_min(canvas->height - words_rows, MOST_WALK_ROWS);
    int y = (canvas->height - words_rows - walk_rows) / 2;

    if (walk_rows >= LEAST_WALK_ROWS)
        app_redraw_in(app, walk_draw(canvas, (Rect){0, y, canvas->width, walk_rows}, &app->theme,
                                     FOREST_PINES, elapsed_ms));
    y += walk_rows + 1 + air;
    canvas_wrap(canvas, (Rect){x, y, width, rows}, pen, story);
    page_draw_keys(app, (Rect){x, y + rows + 1, width, 1}, keys);
    return (Point){x, y};
}

StoryEnd story_tell(App *app)
{
    for (int64_t start_us = clock_now_us();;) {
        if (app_begin_frame(app))
            app_present(app, draw(app, (clock_now_us() - start_us) / CLOCK_MS(1)));

        Input input = app_wait(app, CLOCK_NEVER);
        if (app->leaving || app_is_back(app, input))
            return STORY_BACK;
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS)
            return input.key == 't' ? STORY_TUTORIAL : STORY_BEGIN;
    }
}
