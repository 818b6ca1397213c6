#include "screens/spectate.h"

#include <stdio.h>

#include "content/ticks.h"
#include "screens/dialog.h"
#include "screens/page.h"
#include "store/tap.h"

enum {
    LOOK_AGAIN_MS = 400,
    FRAME_MS = 50,
    AFTERMATH_TICKS = SECONDS(1), /* played past the last tick, so that Sam's fall is seen */
    LINE_SIZE = 160,
};

typedef struct Spectator {
    Tap tap;
    View view;
    int64_t tick_us; /* when the last tick came */
    int64_t look_us; /* once the feed has ended, when to look for another */
} Spectator;

/* What has become of the player, when the picture alone does not say; or NULL. */
static const char *caption(const Tap *tap, char out[LINE_SIZE])
{
    const Scene *scene = &tap->scene;
    const char *doing = NULL;

    if (scene->over)
        doing = scene->outcome == OUTCOME_WON ? "has won!" : "has fallen.";
    else if (tap->socket < 0)
        doing = "has left, for now.";
    else if (!scene->staged)
        doing = "is not answering yet.";
    else if (tap->card.state == CARD_PAUSED)
        doing = "has paused.";
    else if (scene->cleared)
        doing = "is choosing a charm.";
    else if (scene->meters[METER_WAITING])
        doing = "is about to set out.";
    if (!doing)
        return NULL;
    snprintf(out, LINE_SIZE, "%s %s", tap->card.player, doing);
    return out;
}

static void draw_strip(App *app, const Tap *tap, int y)
{
    static const PageKey keys[] = {{KEYCODE_ESCAPE, "back"}, {'c', "camera"}, {0}};
    Canvas *canvas = &app->canvas;
    bool live = tap->socket >= 0 && !tap->scene.over;
    char line[LINE_SIZE];

    snprintf(line, sizeof line, "%s %s", live ? "Watching" : "Waiting for", tap->card.player);

    int width = int_min(canvas_text_width(canvas, line), canvas->width - 11);
    page_draw_keys(app, (Rect){1, y, canvas->width - width - 3, 1}, keys);
    canvas_text(canvas, canvas->width - width - 1, y, width,
                app->theme.pens[live ? ROLE_GOOD : ROLE_WARNING], line);
}

/* The player's clock stops with the level, so the last effects run on the watcher's own. */
static void play_aftermath(App *app, Spectator *spectator)
{
    Scene *scene = &spectator->tap.scene;
    int64_t ticks = (clock_now_us() - spectator->tick_us) * TICKS_PER_SECOND / CLOCK_SECOND;

    if (!scene->over && !scene->cleared)
        return;
    scene_advance(scene, spectator->tap.card.tick + (int)int64_min(ticks, AFTERMATH_TICKS));
    if (ticks < AFTERMATH_TICKS)
        app_redraw_in(app, FRAME_MS);
}

static void draw(App *app, Spectator *spectator)
{
    Canvas *canvas = &app->canvas;
    Rect area = {0, 0, canvas->width, canvas->height - 1};
    const Tap *tap = &spectator->tap;
    View *view = &spectator->view;
    char line[LINE_SIZE];

    play_aftermath(app, spectator);
    view->message = caption(tap, line);
    if (tap->scene.staged)
        app_draw_scene(app, view, area, &tap->scene);
    else
        canvas_centre(canvas, 0, area.height / 2, area.width, app->theme.pens[ROLE_FAINT], line);
    view->message = NULL;
    draw_strip(app, tap, area.height);
    app_present(app, view->focus);
}

static void follow_to_next_run(Spectator *spectator)
{
    Board board = {0};

    board_read(&board);

    const Card *card = board_find(&board, spectator->tap.card.player);
    if (card) {
        tap_close(&spectator->tap);
        tap_open(&spectator->tap, card);
        spectator->view = (View){0};
    }
    spectator->look_us = clock_now_us() + CLOCK_MS(LOOK_AGAIN_MS);
    board_free(&board);
}

/* Whoever watches a run that moves is not idle. */
static bool catch_up(App *app, Spectator *spectator, Error *error)
{
    int tick = spectator->tap.card.tick;
    bool understood = tap_read(&spectator->tap, error);

    if (spectator->tap.card.tick != tick)
        app->active_us = spectator->tick_us = clock_now_us();
    return understood;
}

void spectate_show(App *app, const Card *card)
{
    Spectator spectator = {0};
    Tap *tap = &spectator.tap;
    int64_t answer_us = clock_now_us() + CLOCK_MS(LOOK_AGAIN_MS);
    bool understood = true;
    Error error;

    tap_open(tap, card);
    while (understood && !app->leaving) {
        bool connected = tap->socket >= 0;
        bool expecting = connected && !tap->scene.staged && clock_now_us() < answer_us;

        if (!expecting && app_begin_frame(app))
            draw(app, &spectator);

        int64_t deadline_us = expecting ? answer_us : connected ? CLOCK_NEVER : spectator.look_us;
        Input input = app_wait_for(app, deadline_us, &tap->socket, connected);
        if (app_is_back(app, input))
            break;
        if (app_action(app, input) == ACTION_CAMERA)
            app_next_camera(app, &spectator.view);
        if (connected) {
            understood = catch_up(app, &spectator, &error);
        } else if (clock_now_us() >= spectator.look_us) {
            follow_to_next_run(&spectator);
            answer_us = spectator.look_us;
        }
    }
    tap_close(tap);
    if (!understood)
        dialog_tell(app, &(Dialog){"Cannot watch", error.text, {0}});
}
