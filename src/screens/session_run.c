/* session_run(): the real-time loop. */
#include <stdio.h>

#include "content/ticks.h"
#include "screens/help.h"
#include "screens/pause.h"
#include "screens/session.h"
#include "view/crowd.h"

enum {
    FRAME_TICKS = 3, /* a wolf's warning is never later than this */
    CLOSE_CELLS = 8, /* no wolf further off can wind up within half a step */
    CLEARED_MS = 600,
    OVER_MS = 800,
    SETTLE_MS = 10,
    QUIET_MS = 300,
    LINGER_LIMIT_MS = 3000,
};

static const int ticks_per_second[SPEED_COUNT] = {
    [SPEED_NORMAL] = TICKS_PER_SECOND,
    [SPEED_SLOW] = TICKS_PER_SECOND * 3 / 4,
    [SPEED_SLOWEST] = TICKS_PER_SECOND / 2,
};

static const CommandKind action_commands[] = {
    [ACTION_UP] = COMMAND_MOVE,   [ACTION_RIGHT] = COMMAND_MOVE, [ACTION_DOWN] = COMMAND_MOVE,
    [ACTION_LEFT] = COMMAND_MOVE, [ACTION_STOP] = COMMAND_STOP,  [ACTION_STRIKE] = COMMAND_STRIKE,
    [ACTION_USE] = COMMAND_USE,   [ACTION_PICK] = COMMAND_PICK,
};

static bool level_is_done(const Session *session)
{
    return session->scene.cleared || session->scene.over;
}

static bool time_passes(const Session *session)
{
    return !session->paused && !session->frozen && !term_link().held && !level_is_done(session) &&
           (session->bot || session->command_count > 0 ||
            game_standing(session->world).phase == PHASE_PLAYING);
}

/* A command that waits does not wait for its tick: it borrows it. */
static bool take_tick(Session *session, int64_t now_us)
{
    return pace_take(&session->pace, now_us) ||
           (session->command_count > 0 && pace_borrow(&session->pace, now_us));
}

static void catch_up(Session *session)
{
    int64_t now_us = clock_now_us();

    if (time_passes(session))
        pace_start(&session->pace, now_us,
                   ticks_per_second[session->app->settings.values[SETTING_SPEED]]);
    while (time_passes(session) && take_tick(session, now_us)) {
        if (session->bot)
            session->command_count =
                bot_think(session->bot, &session->scene, session->scene.tick, session->commands);
        session_step(session);
    }
    if (!time_passes(session))
        pace_stop(&session->pace);
}

static bool may_soon_wind_up(const Scene *scene, const SceneActor *wolf, const SceneActor *sam)
{
    int trigger = depth_trigger_cells(scene->stage.depth, wolf->kind);

    return point_distance(wolf->cell, sam->cell) <= trigger + 2; /* each may take a step */
}

/* A wolf that is running decides nothing until its step ends. */
static int ticks_to_warning(const Scene *scene, const SceneActor *wolf)
{
    if (wolf->state == BODY_MOVING)
        return wolf->step_end_tick + 1 - scene->tick;
    return wolf->mood == MOOD_SLEEP ? SAM_STEP_TICKS
                                    : wolf->state_tick + wolf->state_ticks + 1 - scene->tick;
}

/* Frames fall on the ticks at which Sam moves half a cell, so that he runs evenly. */
static int ticks_to_frame(const Scene *scene)
{
    const SceneActor *sam = scene_actor(scene, SAM);

    if (!sam)
        return FRAME_TICKS;

    /* His next step is known only once the tick that ends this one has been played. */
    int period = SAM_STEP_TICKS / CELL_COLUMNS, to_step = sam->step_end_tick + 1 - scene->tick;
    return period - (period - to_step % period) % period;
}

/* Whether a wolf may wind up or spring within so many ticks. */
static bool may_warn_within(const Scene *scene, int ticks)
{
    const SceneActor *sam = scene_actor(scene, SAM);

    if (!sam || ticks <= 0)
        return false;

    CrowdSearch close = {.area = rect_round(sam->cell, CLOSE_CELLS)};
    for (const SceneActor *wolf; (wolf = crowd_search(scene, &close));)
        if (wolf != sam && may_soon_wind_up(scene, wolf, sam) &&
            ticks_to_warning(scene, wolf) <= ticks)
            return true;
    return false;
}

/* Between frames the game may wake to look for a warning. It draws then only if there is one. */
static int64_t plan_wake_us(Session *session)
{
    int ticks = session->command_count ? 0 : ticks_to_frame(&session->scene);

    session->glancing = may_warn_within(&session->scene, ticks - FRAME_TICKS);
    return pace_plan(&session->pace, session->glancing ? ticks - FRAME_TICKS : ticks);
}

/* It woke on time to look for a warning and found none, and the next frame is close behind. */
static bool is_idle_glance(const Session *session)
{
    return session->glancing && session->pace.running && session->view.next_ms == VIEW_NEVER &&
           clock_now_us() < session->pace.wake_us + session->pace.tick_us;
}

/* A pause is saved and announced a moment late, so that no thread holds up the word "Paused". */
static Input rest(Session *session)
{
    int64_t settled_us = session->paused_us + CLOCK_MS(SETTLE_MS), wake_us = CLOCK_NEVER;

    if (session->paused && clock_now_us() < settled_us)
        return app_wait(session->app, settled_us);
    session_announce(session);
    if (session->paused)
        journal_save(session->journal);
    else if (session->pace.running)
        wake_us = plan_wake_us(session);
    return app_wait(session->app, wake_us);
}

/* While the clock holds, the newest commands are the ones that the player means. */
static void give(Session *session, Command command)
{
    if (session->bot)
        return;
    session->frozen = false;
    session_pause(session, false);
    if (session->command_count == SESSION_MAX_COMMANDS) {
        session->command_count--;
        for (int at = 0; at < session->command_count; at++)
            session->commands[at] = session->commands[at + 1];
    }
    session->commands[session->command_count++] = command;
}

/* A level that still waits for Sam needs no pause to keep him safe. */
static void hold(Session *session)
{
    if (game_standing(session->world).phase == PHASE_PLAYING)
        session_pause(session, true);
    session_announce(session);
    session->stale = true;
}

static void next_camera(Session *session)
{
    char line[64];

    snprintf(line, sizeof line, "Camera: %s", app_next_camera(session->app, &session->view));
    session_say(session, SECONDS(2), line);
}

/* Enter or Space in a pause means "go on", and must not waste a power or the staff. */
static void take_play_key(Session *session, Action action)
{
    if ((int)action >= COUNT_OF(action_commands))
        return;
    if ((session->paused && action >= ACTION_STRIKE) ||
        (session->frozen && action != session->awaited))
        session_pause(session, false);
    else
        give(session,
             (Command){.kind = action_commands[action], .actor = SAM, .dir = action_dir(action)});
}

static void take_action(Session *session, Action action)
{
    bool was_paused = session->paused;

    if (action == ACTION_PAUSE) {
        session_pause(session, !was_paused);
    } else if (action == ACTION_CAMERA) {
        next_camera(session);
    } else if (action == ACTION_HELP) {
        hold(session);
        journal_save(session->journal);
        help_show(session->app);
    } else if (action == ACTION_MAP) {
        hold(session);
        journal_save(session->journal);
        action = app_action(session->app, pause_show_map(session));
        session_pause(session, was_paused);
        if (action_dir(action) != DIR_NONE)
            take_play_key(session, action);
    } else {
        take_play_key(session, action);
    }
}

/* False if it asks for the menu, as a click on the lines above and below the forest does. */
static bool take_input(Session *session, Input input)
{
    Action action = app_action(session->app, input);
    Command command;

    session->stale |= input.kind == INPUT_RESIZE || input.kind == INPUT_LINK ||
                      session->view.next_ms != VIEW_NEVER;
    if (input.kind == INPUT_RESUMED || (term_link().silent && !session->paused)) {
        session_pause(session, true);
    } else if (input.kind == INPUT_PRESS && input.button == MOUSE_LEFT) {
        if (view_click(&session->view, input.at, &command))
            give(session, command);
        else
            return false;
    } else if (action != ACTION_MENU) {
        take_action(session, action);
    }
    return action != ACTION_MENU;
}

/*
 * Let the last blow or pickup play out. The player is still hammering keys that were meant for the
 * forest, so wait until they stop before a menu can take one.
 */
static void linger(Session *session, int least_ms)
{
    int64_t start_us = clock_now_us(), end_us = start_us + CLOCK_MS(least_ms);
    int64_t limit_us = start_us + CLOCK_MS(LINGER_LIMIT_MS);
    int64_t frame_us = FRAME_TICKS * CLOCK_SECOND / TICKS_PER_SECOND;
    int first_tick = session->scene.tick;

    for (int64_t now_us = start_us; now_us < end_us && !session->app->leaving;) {
        scene_advance(&session->scene,
                      first_tick + (int)((now_us - start_us) * TICKS_PER_SECOND / CLOCK_SECOND));
        session->stale = true;
        session_show(session);

        Input input = app_wait(session->app, int64_min(end_us, now_us + frame_us));
        now_us = clock_now_us();
        if (app_is_back(session->app, input))
            return;
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS)
            end_us = int64_min(limit_us, int64_max(end_us, now_us + CLOCK_MS(QUIET_MS)));
    }
}

SessionStop session_run(Session *session)
{
    App *app = session->app;

    app_expand(app, "Move, or press {pause}, to go on.", session->pause_prompt,
               sizeof session->pause_prompt);
    session->stale = true;
    session->glancing = false;
    while (!app->leaving) {
        catch_up(session);
        if (level_is_done(session)) {
            session_pause(session, false);
            session_announce(session);
            linger(session, session->scene.over ? OVER_MS : CLEARED_MS);
            break;
        }
        if (!is_idle_glance(session))
            session_show(session);

        Input input = rest(session);
        session->glancing &= input.kind == INPUT_NONE;
        if (input.kind != INPUT_RESUMED)
            catch_up(session);
        if (!level_is_done(session) && !take_input(session, input)) {
            hold(session);
            return SESSION_MENU;
        }
    }
    return app->leaving ? SESSION_LEAVING : session->scene.over ? SESSION_OVER : SESSION_CLEARED;
}
