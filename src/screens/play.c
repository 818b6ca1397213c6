#include "screens/play.h"

#include <string.h>
#include <time.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "content/ticks.h"
#include "screens/closing.h"
#include "screens/dialog.h"
#include "screens/interlude.h"
#include "screens/pause.h"
#include "screens/tips.h"

enum { SHORT_SEEDS = 1000000000 }; /* short enough to read out to a friend */
enum { NOTE_TICKS = SECONDS(4) };

static uint64_t fresh_seed(void)
{
    uint64_t now = (uint64_t)clock_unix_seconds() << 32 ^ (uint64_t)clock_now_us();

    return rng_mix(rng_mix(now) + (uint64_t)getpid()) % SHORT_SEEDS;
}

uint64_t play_daily_seed(char day[RUN_WORD_SIZE])
{
    time_t now = (time_t)clock_unix_seconds();
    struct tm date;

    gmtime_r(&now, &date);
    strftime(day, RUN_WORD_SIZE, "%Y-%m-%d", &date);
    return (uint64_t)(date.tm_year + 1900) * 10000 + (uint64_t)(date.tm_mon + 1) * 100 +
           (uint64_t)date.tm_mday;
}

const Run *play_saved_daily(const Runs *saves)
{
    char day[RUN_WORD_SIZE];
    uint64_t seed = play_daily_seed(day);

    for (int at = 0; at < saves->count; at++)
        if (saves->items[at].mode == RUN_DAILY && saves->items[at].seed == seed)
            return &saves->items[at];
    return NULL;
}

/* At the start of a level, say what is odd about its file, or about the settings. */
static void coach(Session *session, const Events *events)
{
    const PlayPlan *plan = session->coaching;
    App *app = session->app;
    int level = session->scene.stage.number;

    if (events->count > 0 && events->items[0].kind == EVENT_LEVEL) {
        const char *mistake = app->guest ? NULL : app->settings.problems.data;
        char line[SESSION_LINE_SIZE];

        if (plan->items && *plan->items[level - 1].note)
            session_say(session, NOTE_TICKS, plan->items[level - 1].note);
        else if (mistake && level == 1)
            session_say(session, NOTE_TICKS,
                        settings_first_problem(&app->settings, line, sizeof line));
    }
    if (!plan->bot)
        tips_offer(session, events);
}

static Closing play_through(Session *session, bool stored)
{
    while (!session->app->leaving) {
        SessionStop stop =
            session->scene.cleared && !session->scene.over ? SESSION_CLEARED : session_run(session);

        if (stop == SESSION_OVER)
            return closing_show(session, stored);
        if (stop == SESSION_LEAVING || (stop == SESSION_CLEARED && interlude_show(session)))
            continue;

        PauseChoice choice = pause_show_menu(session, stored);
        if (choice != PAUSE_RESUME)
            return choice == PAUSE_AGAIN ? CLOSING_AGAIN : CLOSING_LEAVE;
        session_pause(session, false);
    }
    return CLOSING_LEAVE;
}

/* Once is enough, however many runs go the same way. */
static void say_unsaved(App *app, const Error *why)
{
    if (!strstr(app->farewell.text, why->text))
        app_add_farewell(app, why->text);
}

/* Play it to its end or until the player leaves, and free it. */
static Closing play_out(Session *session, const PlayPlan *plan)
{
    App *app = session->app;
    Error error;

    session->coach = coach;
    session->coaching = (void *)plan;
    session->hook = plan->bot ? NULL : app->plan.hook;
    session_begin(session);

    Closing closing = play_through(session, !plan->bot);
    bool played = !plan->bot && session->scene.tick > 0, over = session->scene.over;
    bool moved = journal_state(session->journal, &error) == JOURNAL_LEASE_LOST;
    bool stored = session_end(session, &error);

    if (moved)
        app_leave(app, "This run has moved to another terminal. Good hunting there.");
    else if (played && !stored)
        say_unsaved(app, &error);
    else if (played && !over && app->leaving)
        app_leave(app, "Your run is saved. Continue, on the title screen, brings it back.");
    settings_save(&app->settings, &error);
    return app->leaving ? CLOSING_LEAVE : closing;
}

void play_new(App *app, const PlayPlan *plan)
{
    uint64_t seed = plan->seeded ? plan->seed : fresh_seed();
    char day[RUN_WORD_SIZE];

    for (Closing closing = CLOSING_AGAIN; closing != CLOSING_LEAVE;) {
        Session session = {.app = app, .tag = plan->bot ? "bot" : NULL};

        session.bot = plan->bot ? bot_new(*plan->bot) : NULL;
        seed = plan->daily ? play_daily_seed(day) : seed;
        session.world = game_new(seed, plan->maps, plan->map_count);
        session.journal =
            journal_begin(plan->bot ? NULL : app->store, session.world, plan->daily ? day : NULL);
        closing = play_out(&session, plan);
        if (closing == CLOSING_AGAIN)
            seed = fresh_seed();
    }
}

static bool may_take_over(App *app)
{
    static const Dialog dialog = {"Already in play",
                                  "Another terminal has this run open. Taking it over saves it "
                                  "there, closes that game and goes on here.",
                                  {0}};

    return app->guest || dialog_confirm(app, &dialog, "Take it over", "Leave it");
}

void play_saved(App *app, const Run *run)
{
    Session session = {.app = app, .paused = true};
    PlayPlan plan = {.daily = run->mode == RUN_DAILY, .seed = run->seed};
    Error error;

    if (run->in_play && !may_take_over(app))
        return;
    session.journal = journal_resume(app->store, run->id, run->in_play, &session.world, &error);
    if (!session.journal) {
        dialog_tell(app, &(Dialog){"Cannot continue", error.text, {0}});
        return;
    }

    /* The maps of the world go with it, and "Play again" needs them afterwards. */
    const Map *originals = game_maps(session.world, &plan.map_count);
    Map *maps = memory_new(plan.map_count, sizeof *maps);
    for (int at = 0; at < plan.map_count; at++)
        map_copy(&maps[at], &originals[at]);
    plan.maps = maps;

    Closing closing = play_out(&session, &plan);
    plan.seeded = closing == CLOSING_SAME_SEED;
    if (closing != CLOSING_LEAVE)
        play_new(app, &plan);
    for (int at = 0; at < plan.map_count; at++)
        map_free(&maps[at]);
    free(maps);
}

void play_test(App *app, const Map *map)
{
    Session session = {.app = app, .tag = "test play: Esc ends it"};
    Error unused;

    session.world = game_new(fresh_seed(), map, 1);
    session.journal = journal_begin(NULL, session.world, NULL);
    session_begin(&session);
    if (session_run(&session) == SESSION_OVER)
        dialog_tell(app, &(Dialog){"Test play",
                                   session.scene.outcome == OUTCOME_WON ? "You won." : "Sam died.",
                                   {session_draw, &session}});
    session_end(&session, &unused);
}
