#include "screens/tutorial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "map/load.h"
#include "screens/dialog.h"
#include "screens/lessons.h"
#include "screens/tips.h"

typedef struct Progress {
    const Lesson *lesson;
    int prompt;
} Progress;

static void show_prompt(Session *session, const Prompt *prompt)
{
    app_expand(session->app, prompt->text, session->lesson, sizeof session->lesson);
    session->stale = true;
    session->frozen = prompt->awaited != ACTION_NONE;
    session->awaited = prompt->awaited;
}

/* A player who runs ahead skips the prompts between. */
static void coach(Session *session, const Events *events)
{
    Progress *progress = session->coaching;
    const Prompt *prompts = progress->lesson->prompts;

    for (int at = 0; at < events->count; at++) {
        for (int next = progress->prompt + 1; next < LESSON_MAX_PROMPTS && prompts[next].cue;
             next++) {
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

static Result teach(App *app, int number, bool again)
{
    Progress progress = {&lessons[number], 0};
    const char *text = progress.lesson->map;
    Result result = RESULT_GO_ON;
    char tag[32];
    Error error;
    Map map = {0};

    if (!load_map_text(&map, "tutorial", text, strlen(text), NULL, &error))
        abort(); /* a lesson's map is part of the program */
    snprintf(tag, sizeof tag, "Lesson %d of %d", number + 1, LESSON_COUNT);

    Session session = {.app = app, .tag = tag, .coach = coach, .coaching = &progress};
    session.world = game_new(LESSON_SEED, &map, 1);
    session.journal = journal_begin(NULL, session.world, NULL);
    session_begin(&session);
    show_prompt(&session, &progress.lesson->prompts[0]);
    if (again)
        session_say(&session, 1, "Caught! Try that again.");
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
    static const char ending[] =
        "Nine depths lie ahead, where wolves hunt by sight, sound and "
        "scent. Keep moving.\n\n"
        "Press {help} for help, and {menu} to stop at any time. The run is saved.";
    char text[SESSION_LINE_SIZE];
    Result result = RESULT_PASSED;
    Menu menu = {0};

    for (int number = 0; number < LESSON_COUNT; number += result == RESULT_PASSED) {
        result = teach(app, number, result == RESULT_AGAIN);
        if (result == RESULT_LEAVE)
            return false;
    }
    for (int at = 0; at < COUNT_OF(taught); at++)
        tips_first_time(app, taught[at]);

    menu_add(&menu, true, "Into the forest");
    menu_add(&menu, false, "Not yet");
    app_expand(app, ending, text, sizeof text);

    bool eager = dialog_choose(app, &(Dialog){"You are ready", text, {0}}, &menu) == true;
    menu_free(&menu);
    return eager;
}
