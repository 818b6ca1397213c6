#include "screens/session.h"

#include <stdio.h>

#include "content/ticks.h"
#include "screens/keys.h"

enum { LESSON_ROWS = 3, LESSON_WIDTH = 60, LESSON_GAME_ROWS = 13 };
enum { BANNER_WIDTH = 14, WARNING_TICKS = SECONDS(6) };

static void tell(Session *session, const Events *events)
{
    if (session->coach)
        session->coach(session, events);
    if (session->hook)
        session->hook->tick(session->hook->context, session->world, events);
}

/* A stopped job may never go on, and its writer must not stop while it holds the database. */
static void prepare_to_suspend(void *context)
{
    Session *session = context;
    Error shown_later;

    session_pause(session, true);
    journal_flush(session->journal, &shown_later);
}

void session_begin(Session *session)
{
    const Events *events = game_describe(session->world);

    term_before_suspend(prepare_to_suspend, session);
    journal_record(session->journal, events);
    scene_apply_all(&session->scene, events);
    session->stale = true;
    if (session->hook) {
        Run run = journal_run(session->journal);

        session->hook->begin(session->hook->context, &run);
    }
    tell(session, events);
    if (session->hook && session->paused)
        session->hook->pause(session->hook->context, true);
}

bool session_end(Session *session, Error *error)
{
    bool stored = journal_close(session->journal, error);

    term_before_suspend(NULL, NULL);
    if (session->hook)
        session->hook->end(session->hook->context);
    if (session->bot)
        bot_free(session->bot);
    game_free(session->world);
    scene_free(&session->scene);
    return stored;
}

void session_step(Session *session)
{
    const Events *events = game_step(session->world, session->commands, session->command_count);
    int tick = game_standing(session->world).tick;

    session->command_count = 0;
    if (session->app->settings.values[SETTING_SPEED] != SPEED_NORMAL)
        journal_mark_slow(session->journal);
    journal_record(session->journal, events);

    /* A level that has been cleared stays on the screen until session_next_level(). */
    for (int at = 0; at < events->count && events->items[at].kind != EVENT_LEVEL; at++)
        scene_apply(&session->scene, &events->items[at]);
    scene_advance(&session->scene, tick);
    session->stale |=
        events->count > 0 || tick >= session->view.next_tick || tick == session->line_end_tick;
    tell(session, events);
}

void session_next_level(Session *session, int choice)
{
    session->command_count = 0;
    if (game_standing(session->world).phase == PHASE_CHOOSING) {
        session->commands[session->command_count++] =
            (Command){.kind = COMMAND_CHOOSE, .actor = SAM, .choice = choice};
        session_step(session);
    }

    const Events *events = game_describe(session->world);
    scene_apply_all(&session->scene, events);
    session->line_end_tick = 0;
    if (session->coach)
        session->coach(session, events);
    session_pause(session, false);
}

void session_pause(Session *session, bool paused)
{
    if (session->hook && paused != session->paused)
        session->hook->pause(session->hook->context, paused);
    session->paused = paused;
    session->frozen = false;
    session->stale = true;
    if (paused) {
        session->paused_us = clock_now_us();
        session->command_count = 0;
        pace_stop(&session->pace);
    }
}

void session_say(Session *session, int ticks, const char *text)
{
    keys_expand(session->app, text, session->line, sizeof session->line);
    session->line_end_tick = session->scene.tick + ticks;
    session->stale = true;
}

/* It stays close above the forest, where the eye is. Returns the room for the game. */
static Rect draw_lesson(App *app, const char *lesson)
{
    Canvas *canvas = &app->canvas;
    Pen pen = app->theme.pens[ROLE_TITLE];
    int width = int_min(canvas_text_width(canvas, lesson), int_min(canvas->width, LESSON_WIDTH));
    int rows = canvas_wrap(canvas, (Rect){0, 0, width, 0}, pen, lesson);
    Point game = {int_min(canvas->width, LESSON_WIDTH),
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

    view->buttons = app->settings.values[SETTING_BUTTONS];
    view->message = message;
    view->insistent = session->paused;
    view->tag = session->unsaved ? "NOT SAVED"
                : session->tag   ? session->tag
                : view->buttons  ? "[menu]"
                                 : keys_expand(app, "{help} help", help, sizeof help);
    app_draw_scene(app, view, area, &session->scene);
    view->message = view->tag = NULL;
}

static const char *line_now(const Session *session)
{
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
    int x = (app->canvas.width - BANNER_WIDTH) / 2;

    if (!app->theme.lean)
        canvas_frame(&app->canvas, (Rect){x, y - 1, BANNER_WIDTH, 3}, app->theme.pens[ROLE_BORDER]);
    canvas_centre(&app->canvas, x, y, BANNER_WIDTH, app->theme.pens[ROLE_SELECTED], " Paused ");
    return (Point){x + BANNER_WIDTH / 2, y};
}

static void check_journal(Session *session, Error *why)
{
    JournalState state = journal_state(session->journal, why);

    if (state == JOURNAL_LEASE_LOST)
        app_leave(session->app, "This run has moved to another terminal. Good hunting there.");
    if (state == JOURNAL_FAILING && !session->unsaved)
        session_say(session, WARNING_TICKS, why->text);
    session->unsaved = state == JOURNAL_FAILING;
}

void session_show(Session *session)
{
    App *app = session->app;
    char prompt[SESSION_LINE_SIZE];
    Error why;

    check_journal(session, &why);
    if (!session->stale || !app_begin_frame(app))
        return;
    session->stale = false;
    if (!session->paused || session->frozen) {
        draw(session, line_now(session));
        app_present(app, session->view.focus);
        return;
    }
    keys_expand(app, "Press {pause} to go on.", prompt, sizeof prompt);
    draw(session, session->unsaved ? why.text : prompt);
    app_present(app, draw_banner(app, &session->view));
}
