#include "screens/session.h"

#include <stdio.h>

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
    session_announce(session);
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
    session_announce(session);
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
    for (int at = 0; at < events->count && events->items[at].kind != EVENT_LEVEL; at++) {
        EventKind kind = events->items[at].kind;

        scene_apply(&session->scene, &events->items[at]);
        session->glancing &= kind != EVENT_AIM && kind != EVENT_LEAP && kind != EVENT_HURT;
    }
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
    session->paused = paused;
    session->stale = true;
    if (paused) {
        session->paused_us = clock_now_us();
        session->command_count = 0;
        pace_stop(&session->pace);
    }
}

void session_announce(Session *session)
{
    if (session->hook && session->paused != session->announced_paused)
        session->hook->pause(session->hook->context, session->paused);
    session->announced_paused = session->paused;
}

void session_say(Session *session, int ticks, const char *text)
{
    app_expand(session->app, text, session->line, sizeof session->line);
    session->line_end_tick = session->scene.tick + ticks;
    session->stale = true;
}

const char *session_place(const Session *session, char out[SESSION_LINE_SIZE])
{
    const Stage *stage = &session->scene.stage;
    bool on_maps = journal_run(session->journal).mode == RUN_MAP;

    if (stage->count > 1)
        snprintf(out, SESSION_LINE_SIZE, "%s, %s %d of %d", stage->name, on_maps ? "map" : "depth",
                 stage->number, stage->count);
    else
        snprintf(out, SESSION_LINE_SIZE, "%s", stage->name);
    return out;
}
