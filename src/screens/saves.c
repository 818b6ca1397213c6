#include "screens/saves.h"

#include <stdio.h>

#include "screens/dialog.h"
#include "screens/page.h"
#include "screens/play.h"
#include "view/wording.h"

enum { PAGE_WIDTH = 76, ROOMY_WIDTH = 60, MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR };

const char *saves_progress(const Run *run, char *out, size_t size)
{
    if (run->mode != RUN_MAP)
        snprintf(out, size, "depth %d", run->depth);
    else if (run->level_count > 1)
        snprintf(out, size, "map %d of %d", run->level, run->level_count);
    else
        run_clock(run->ticks, out, size);
    return out;
}

static const char *age(const Run *run, char *out, size_t size)
{
    long long seconds = clock_unix_seconds() - run->played_at;

    if (run->in_play || seconds < MINUTE)
        return run->in_play ? "in play" : "just now";
    if (seconds < HOUR)
        snprintf(out, size, "%lld min ago", seconds / MINUTE);
    else if (seconds < 2 * DAY)
        snprintf(out, size, "%lld h ago", seconds / HOUR);
    else
        snprintf(out, size, "%lld days ago", seconds / DAY);
    return out;
}

static Point draw(App *app, Menu *menu, const Runs *runs)
{
    static const PageKey keys[] = {
        {KEYCODE_ESCAPE, "back"}, {KEYCODE_ENTER, "continue"}, {'x', "delete"}, {0}};
    Rect body = page_draw(app, "Saved runs", PAGE_WIDTH, keys);
    char title[2 * MAP_NAME_SIZE], progress[32], score[WORDING_NUMBER_SIZE], when[32];

    menu_clear(menu);
    for (int at = 0; at < runs->count; at++) {
        const Run *run = &runs->items[at];
        MenuItem *item = menu_add(menu, at, "%s", run_title(run, title, sizeof title));

        saves_progress(run, progress, sizeof progress);
        if (body.width < ROOMY_WIDTH)
            snprintf(item->value, sizeof item->value, "%s", progress);
        else
            snprintf(item->value, sizeof item->value, "%s %9s points %13s", progress,
                     wording_number(score, run->score), age(run, when, sizeof when));
    }
    return menu_draw(menu, app, body);
}

static void delete_run(App *app, const Run *run)
{
    char title[2 * MAP_NAME_SIZE];
    Dialog dialog = {"Delete this run?", run_title(run, title, sizeof title), {0}};
    Error error;

    if (dialog_confirm(app, &dialog, "Delete it for good", "Keep it") &&
        !runs_delete(app->store, run->id, &error))
        dialog_tell(app, &(Dialog){"Cannot delete it", error.text, {0}});
}

void saves_show(App *app)
{
    Menu menu = {.look_first = true};
    Runs runs = {0};
    Error error;
    bool listed = runs_list(app->store, RUNS_SAVED, -1, &runs, &error);

    while (listed && runs.count > 0) {
        if (app_begin_frame(app))
            app_present(app, draw(app, &menu, &runs));

        Input input = app_wait(app, CLOCK_NEVER);
        MenuResult result = menu_input(&menu, app, input);
        const Run *run = &runs.items[int_min(menu.chosen, runs.count - 1)];

        if (result == MENU_PICKED)
            play_saved(app, run);
        if (result == MENU_PICKED || result == MENU_BACK)
            break;
        if (input.key == 'x' || input.key == KEYCODE_DELETE) {
            delete_run(app, run);
            listed = runs_list(app->store, RUNS_SAVED, -1, &runs, &error);
        }
    }
    if (!listed)
        dialog_tell(app, &(Dialog){"Cannot read the saves", error.text, {0}});
    runs_free(&runs);
    menu_free(&menu);
}
