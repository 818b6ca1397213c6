#include "screens/tutorial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "map/load.h"
#include "screens/keys.h"
#include "screens/tips.h"

enum { MAX_PROMPTS = 5 };
enum { SEED = 2 }; /* its first crystal is a flare, which shows well anywhere */

/* Whether this event is the moment for a prompt. */
typedef bool Cue(const Scene *scene, const Event *event);

typedef struct Prompt {
    Cue *cue;         /* NULL for the first */
    const char *text; /* at most three lines of 40 columns */
    bool freezes;     /* the game waits while the player reads it */
} Prompt;

typedef struct Lesson {
    const char *map;
    Prompt prompts[MAX_PROMPTS];
} Lesson;

static bool sam_steps(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_STEP && event->actor == SAM && event->cell.x > 3;
}

static bool exit_opens(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_NOTICE && event->what == NOTICE_EXIT_OPEN;
}

static bool wolf_aims(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_AIM && event->actor != SAM;
}

static bool wolf_lunges(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_LEAP && event->what == LEAP_LUNGE;
}

static bool wolf_is_ahead(const Scene *scene, const Event *event)
{
    const SceneActor *wolf = tips_nearest_wolf(scene, 1), *sam = scene_actor(scene, SAM);

    (void)event;
    return wolf && point_line(sam->cell, wolf->cell) == sam->dir;
}

static bool wolf_falls(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_NOTICE && event->what == NOTICE_KILL;
}

static bool power_is_used(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_POWER ||
           (event->kind == EVENT_NOTICE && event->what == NOTICE_POWER_KEPT);
}

static bool sam_wades(const Scene *scene, const Event *event)
{
    return event->kind == EVENT_STEP && event->actor == SAM &&
           grid_at(&scene->stage.memory, event->cell) == TILE_WATER;
}

static const Lesson lessons[] = {
    {"name: Running\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@......w.......w\n"
     "wwwwwww.w.wwwww.w\n"
     "wwwwwww...w>...*w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "You are Sam, the @. Press {right} once: he runs until a wall stops him.", false},
      {sam_steps, "Steer to the crystal with {run}. A turn pressed early still counts.", false},
      {exit_opens, "The last crystal opens the exit. Run into it.", false}}},
    {"name: The Lunge\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@............d*w\n"
     "wwwww w w w w w w\n"
     "wwwww          >w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "A wolf guards this crystal. Run straight at it, and watch.", false},
      {wolf_aims, "It marks the line it will leap along. Turn off the line: press {down}!", true},
      {wolf_lunges, "After a leap it must recover. Run round it, to the crystal.", false},
      {exit_opens, "Now the exit. You are faster than this wolf: keep moving.", false}}},
    {"name: The Staff\n"
     "legend: h=howler\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@........h...*.w\n"
     "wwwwwwwwwwwwwww.w\n"
     "wwwwwww>........w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "No way round this one. Run right up to it.", false},
      {wolf_is_ahead, "Now! Press {strike} to swing your staff.", true},
      {wolf_falls, "The staff is loud, and slow to ready again. Save it for a corner.", false},
      {exit_opens, "Each crystal gives one use of a power. Press {use} to try this one.", true},
      {power_is_used, "With several powers, {pick} picks one. On to the exit.", false}}},
    {"name: The Dark\n"
     "light: night\n"
     "wwwwwwwwwwwwwwwwwww\n"
     "w>..w.....w@......w\n"
     "www.w.www.wwwwwww.w\n"
     "www...*ww.w.......w\n"
     "wwwwwwwww.w.wwwwwww\n"
     "....##....w..~~~...\n"
     "wwwwwwwwwwwwwwwwwww\n",
     {{NULL, "By night you see only what your lantern shows. Shards on the ground feed it.", false},
      {sam_wades, "Water breaks your scent. Run off the edge: you come in at the other side.",
       false},
      {exit_opens, "Lost? A glimmer always points to the next crystal, or to the open exit.",
       false}}},
};

typedef struct Progress {
    const Lesson *lesson;
    int prompt;
} Progress;

static void show_prompt(Session *session, const Prompt *prompt)
{
    keys_expand(session->app, prompt->text, session->lesson, sizeof session->lesson);
    session->stale = true;
    if (prompt->freezes) {
        session_pause(session, true);
        session->frozen = true;
    }
}

/* A player who runs ahead skips the prompts between. */
static void coach(Session *session, const Events *events)
{
    Progress *progress = session->coaching;
    const Prompt *prompts = progress->lesson->prompts;

    for (int at = 0; at < events->count; at++) {
        for (int next = progress->prompt + 1; next < MAX_PROMPTS && prompts[next].cue; next++) {
            if (prompts[next].cue(&session->scene, &events->items[at])) {
                progress->prompt = next;
                show_prompt(session, &prompts[next]);
            }
        }
    }
}

typedef enum Result { RESULT_GO_ON, RESULT_PASSED, RESULT_AGAIN, RESULT_LEAVE } Result;

static Result show_menu(Session *session)
{
    Menu menu = {0};

    menu_add(&menu, RESULT_GO_ON, "Resume");
    menu_add(&menu, RESULT_PASSED, "Skip this lesson");
    menu_add(&menu, RESULT_LEAVE, "Leave the tutorial")->key = 'q';

    int picked =
        dialog_choose(session->app, &(Dialog){"Paused", NULL, {session_draw, session}}, &menu);
    menu_free(&menu);
    session_pause(session, false);
    return picked == DIALOG_BACK ? RESULT_GO_ON : (Result)picked;
}

static Result teach(App *app, int number)
{
    Progress progress = {&lessons[number], 0};
    const char *text = progress.lesson->map;
    Result result = RESULT_GO_ON;
    char tag[32];
    Error error;
    Map map = {0};

    if (!load_map_text(&map, "tutorial", text, strlen(text), NULL, &error))
        abort(); /* a lesson's map is part of the program */
    snprintf(tag, sizeof tag, "Lesson %d of %d", number + 1, COUNT_OF(lessons));

    Session session = {.app = app, .tag = tag, .coach = coach, .coaching = &progress};
    session.world = game_new(SEED, &map, 1);
    session.journal = journal_begin(NULL, session.world, &(RunPlan){NULL, &map, 1});
    session_begin(&session);
    show_prompt(&session, &progress.lesson->prompts[0]);
    while (result == RESULT_GO_ON) {
        SessionStop stop = session_run(&session);

        if (stop == SESSION_OVER)
            result = session.scene.outcome == OUTCOME_WON ? RESULT_PASSED : RESULT_AGAIN;
        else
            result = stop == SESSION_MENU ? show_menu(&session) : RESULT_LEAVE;
    }
    session_end(&session, &error);
    map_free(&map);
    return result;
}

bool tutorial_play(App *app)
{
    static const Tip taught[] = {TIP_TUTORIAL, TIP_RUN, TIP_STAFF, TIP_POWER, TIP_WATER, TIP_EXIT};
    static const Dialog ending = {"You are ready",
                                  "Nine depths lie ahead. The wolves there hunt by sight, sound "
                                  "and scent. Keep moving, and keep your lantern lit.",
                                  {0}};
    Menu menu = {0};

    for (int number = 0; number < COUNT_OF(lessons);) {
        Result result = teach(app, number);

        if (result == RESULT_LEAVE)
            return false;
        number += result == RESULT_PASSED;
    }
    for (int at = 0; at < COUNT_OF(taught); at++)
        tips_first_time(app, taught[at]);

    menu_add(&menu, true, "Into the forest");
    menu_add(&menu, false, "Not yet");
    bool eager = dialog_choose(app, &ending, &menu) == true;
    menu_free(&menu);
    return eager;
}
