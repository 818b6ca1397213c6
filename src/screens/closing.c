#include "screens/closing.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "screens/menu.h"
#include "screens/replay_screen.h"
#include "screens/scores.h"
#include "screens/tips.h"
#include "view/art.h"
#include "view/vista.h"
#include "view/wording.h"

enum { ITEM_REPLAY = CLOSING_SAME_SEED + 1, ITEM_SCORES };
enum { MAX_LINES = 6, ART_ROWS = 8, GAP = 6 };

typedef struct Summary {
    bool won;
    Forest forest;
    struct {
        Role role;
        char text[sizeof(Error)];
    } lines[MAX_LINES];
    int count;
} Summary;

PRINTF_LIKE(3) static void add_line(Summary *summary, Role role, const char *format, ...)
{
    va_list args;

    summary->lines[summary->count].role = role;
    va_start(args, format);
    vsnprintf(summary->lines[summary->count++].text, sizeof summary->lines->text, format, args);
    va_end(args);
}

static void add_rank(Summary *summary, Session *session)
{
    Error error;

    if (!journal_flush_briefly(session->journal, &error)) {
        add_line(summary, ROLE_WARNING, "%s", error.text);
        return;
    }

    Run run = journal_run(session->journal);
    int rank = run.score > 0 ? runs_rank(session->app->store, run.id) : 0;
    if (rank == 1)
        add_line(summary, ROLE_GOOD, "The best score yet!");
    else if (rank > 1)
        add_line(summary, ROLE_FAINT, "Number %d in the scores", rank);
}

static Summary summarise(Session *session, bool stored)
{
    Standing standing = game_standing(session->world);
    const Settings *settings = &session->app->settings;
    Run run = journal_run(session->journal);
    Summary summary = {.won = standing.outcome == OUTCOME_WON,
                       .forest = session->scene.stage.forest};
    char clock[RUN_WORD_SIZE], score[WORDING_NUMBER_SIZE], line[SESSION_LINE_SIZE];

    if (summary.won)
        add_line(&summary, ROLE_GOOD, "You won! Sam walks free.");
    else
        add_line(&summary, ROLE_BAD, "Sam was killed by %s.", actor_specs[standing.killer].title);
    if (summary.won && run.mode != RUN_MAP) {
        add_line(&summary, ROLE_TEXT, "The ninth barrier breaks, and it is day.");
        add_line(&summary, ROLE_TEXT, "He puts out his lantern, and goes home.");
    } else {
        add_line(&summary, ROLE_TEXT, "%s", session_place(session, line));
    }
    add_line(&summary, ROLE_TITLE, "Score %s in %s%s", wording_number(score, standing.score),
             run_clock(standing.tick, clock, sizeof clock), run.slow ? " (slow)" : "");
    add_line(&summary, ROLE_FAINT, "Seed %" PRIu64, standing.seed);
    if (stored)
        add_rank(&summary, session);
    if (stored && !summary.won && settings->values[SETTING_HINTS])
        add_line(&summary, ROLE_KEY, "%s", tips_after_death(&session->scene));
    return summary;
}

/* The picture has the `spare` rows that the words leave. Returns the row at which they start. */
static int draw_picture(App *app, const Summary *summary, int spare)
{
    Canvas *canvas = &app->canvas;
    int rows = int_min(spare - 1, canvas->height * 3 / 4);

    if (vista_fits(&app->theme, rows)) {
        vista_draw(canvas, (Rect){0, 0, canvas->width, rows}, &app->theme, summary->forest,
                   summary->won);
        return rows;
    }
    rows = int_clamp(rows, 0, ART_ROWS);

    Rect area = {0, (spare - rows) / 2, canvas->width, rows};
    int drawn = art_draw(canvas, area, &app->theme, summary->won ? ART_WON : ART_DEAD);
    return area.y + (drawn ? drawn + 1 : rows / 2);
}

/* The menu stands beside the words if it can, which leaves more of the window to the picture. */
static Point draw(App *app, const Summary *summary, Menu *menu)
{
    Canvas *canvas = &app->canvas;
    Rect words = {.height = summary->count},
         list = {.width = menu_width(menu, app), .height = menu->count};

    for (int at = 0; at < summary->count; at++)
        words.width = int_max(words.width, canvas_text_width(canvas, summary->lines[at].text));

    int margins = canvas->width - (words.width + GAP + list.width);
    if (margins >= 0) {
        words.x = margins / 2;
        list.x = words.x + words.width + GAP;
    } else {
        words.width = canvas->width;
        list.x = (canvas->width - list.width) / 2;
        list.y = words.height + 1;
    }
    words.y =
        draw_picture(app, summary, canvas->height - int_max(words.height, list.y + list.height));
    list.y += words.y;
    for (int at = 0; at < summary->count; at++)
        canvas_centre(canvas, words.x, words.y + at, words.width,
                      app->theme.pens[summary->lines[at].role], summary->lines[at].text);
    return menu_draw(menu, app, list);
}

Closing closing_show(Session *session, bool stored)
{
    App *app = session->app;
    Summary summary = summarise(session, stored);
    Menu menu = {0};
    int picked = ITEM_REPLAY;

    menu_add(&menu, CLOSING_AGAIN, "Play again")->key = 'r';
    if (journal_run(session->journal).mode == RUN_FOREST)
        menu_add(&menu, CLOSING_SAME_SEED, "Try this seed again");
    menu_add(&menu, ITEM_REPLAY, "The last ten seconds");
    if (stored)
        menu_add(&menu, ITEM_SCORES, "Scores");
    menu_add(&menu, CLOSING_LEAVE, app->at_title ? "Quit to the title" : "Quit");

    while (picked >= ITEM_REPLAY) {
        if (app_begin_frame(app))
            app_present(app, draw(app, &summary, &menu));

        MenuResult result = menu_input(&menu, app, app_wait(app, CLOCK_NEVER));
        if (result == MENU_BACK)
            picked = CLOSING_LEAVE;
        else if (result != MENU_PICKED)
            continue;
        else if ((picked = menu_chosen(&menu)->id) == ITEM_REPLAY)
            replay_screen_last_moments(app, session->journal);
        else if (picked == ITEM_SCORES)
            scores_show(app);
    }
    menu_free(&menu);
    return (Closing)picked;
}
