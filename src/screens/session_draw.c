/* session_draw() and session_show(): the forest, and what a session lays over it. */
#include <stdio.h>

#include "content/ticks.h"
#include "screens/session.h"

enum { LESSON_ROWS = 3, LESSON_WIDTH = 60, LESSON_GAME_WIDTH = 80, LESSON_GAME_ROWS = 13 };
enum { WARNING_TICKS = SECONDS(6) };

/* It stays close above the forest, where the eye is. Returns the room for the game. */
static Rect draw_lesson(App *app, const char *lesson)
{
    Canvas *canvas = &app->canvas;
    Pen pen = app->theme.pens[ROLE_TITLE];
    int width = int_min(canvas_text_width(canvas, lesson), int_min(canvas->width, LESSON_WIDTH));
    int rows = canvas_wrap(canvas, (Rect){0, 0, width, 0}, pen, lesson);
    Point game = {int_min(canvas->width, LESSON_GAME_WIDTH),
                  int_min(canvas->height - LESSON_ROWS, LESSON_GAME_ROWS)};
    int y = (canvas->height - LESSON_ROWS - game.y) / 2;

    canvas_wrap(canvas, (Rect){(canvas->width - width) / 2, y + (rows == 1), width, LESSON_ROWS},
                pen, lesson);
    return (Rect){(canvas->width - game.x) / 2, y + LESSON_ROWS, game.x, game.y};
}

static void draw(Session *session, const char *message)
{
    App *app = session->app;
    View *view = &session->view;
    Rect area = *session->lesson ? draw_lesson(app, session->lesson) : canvas_bounds(&app->canvas);
    char help[32];

    snprintf(help, sizeof help, "%s help",
             bindings_first(&app->settings.bindings, ACTION_HELP).text);
    view->buttons = app->settings.values[SETTING_BUTTONS];
    view->message = message;
    view->halted = session->paused || session->frozen;
    view->tag = session->unsaved ? "NOT SAVED"
                : session->tag   ? session->tag
                : view->buttons  ? "[menu]"
                                 : help;
    app_draw_scene(app, view, area, &session->scene);
    view->message = view->tag = NULL;
}

static const char *line_now(const Session *session)
{
    if (session->frozen)
        return "The forest waits for you.";
    return session->scene.tick < session->line_end_tick ? session->line : NULL;
}

void session_draw(App *app, void *session)
{
    (void)app;
    draw(session, line_now(session));
}

/* It keeps clear of Sam, since the player needs to see what he is about to meet. */
static Point draw_banner(App *app, const View *view)
{
    Rect forest = view->forest;
    bool sam_is_high = view->focus.y < forest.y + forest.height / 2;
    int y = forest.y + forest.height * (sam_is_high ? 5 : 1) / 6;

    canvas_centre(&app->canvas, 0, y, app->canvas.width, app->theme.pens[ROLE_SELECTED],
                  "    Paused    ");
    return (Point){app->canvas.width / 2, y};
}

static void check_journal(Session *session, Error *why)
{
    JournalState state = journal_state(session->journal, why);

    session->app->leaving |= state == JOURNAL_LEASE_LOST;
    if (state == JOURNAL_FAILING && !session->unsaved)
        session_say(session, WARNING_TICKS, why->text);
    session->unsaved = state == JOURNAL_FAILING;
}

void session_show(Session *session)
{
    App *app = session->app;
    Error why;

    check_journal(session, &why);
    if (!session->stale || !app_begin_frame(app))
        return;
    session->stale = false;
    if (!session->paused) {
        draw(session, line_now(session));
        app_present(app, session->view.focus);
        return;
    }
    draw(session, session->unsaved ? why.text : session->pause_prompt);
    app_present(app, draw_banner(app, &session->view));
}
