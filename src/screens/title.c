#include "screens/title.h"

#include <stdio.h>

#include "screens/help.h"
#include "screens/maps.h"
#include "screens/options.h"
#include "screens/play.h"
#include "screens/saves.h"
#include "screens/scores.h"
#include "screens/story.h"
#include "screens/tips.h"
#include "screens/tutorial.h"
#include "view/art.h"
#include "view/box.h"
#include "view/walk.h"

enum { MENU_WIDTH = 28, LOGO_ROWS = 5, WIDE_SKY_COLUMNS = 120, MOST_SAVES = 32 };

typedef enum Entry {
    ENTRY_CONTINUE,
    ENTRY_SAVES,
    ENTRY_NEW,
    ENTRY_DAILY,
    ENTRY_TUTORIAL,
    ENTRY_MAPS,
    ENTRY_WATCH,
    ENTRY_SCORES,
    ENTRY_SETTINGS,
    ENTRY_HELP,
    ENTRY_QUIT,
    ENTRY_COUNT
} Entry;

/* No shortcut is a key that moves the bar up or down. */
static const struct {
    const char *label;
    KeyCode key;
} entries[ENTRY_COUNT] = {
    [ENTRY_CONTINUE] = {"Continue", 'c'}, [ENTRY_SAVES] = {"All saved runs", 0},
    [ENTRY_NEW] = {"New run", 'n'},       [ENTRY_DAILY] = {"Daily forest", 'd'},
    [ENTRY_TUTORIAL] = {"Tutorial", 't'}, [ENTRY_MAPS] = {"Maps", 'm'},
    [ENTRY_WATCH] = {"Watch", 0},         [ENTRY_SCORES] = {"Scores", 0},
    [ENTRY_SETTINGS] = {"Settings", 0},   [ENTRY_HELP] = {"Help", '?'},
    [ENTRY_QUIT] = {"Quit", 'q'},
};

typedef struct Title {
    Menu menu;
    Runs saves; /* the latest few */
    Error warning;
    int64_t start_us;
} Title;

static bool is_offered(const App *app, const Title *title, Entry entry)
{
    if (entry == ENTRY_CONTINUE || entry == ENTRY_SAVES)
        return title->saves.count > (entry == ENTRY_SAVES);
    return entry != ENTRY_WATCH || app->plan.lobby;
}

static void fill(App *app, Title *title)
{
    bool had_save = title->saves.count > 0;

    *title->warning.text = '\0';
    if (!runs_list(app->store, RUNS_SAVED, MOST_SAVES, &title->saves, &title->warning))
        title->saves.count = 0;
    else if (app->settings.problems.length && !app->guest)
        settings_first_problem(&app->settings, title->warning.text, sizeof title->warning.text);
    if (had_save || title->saves.count > 0)
        title->menu.chosen = 0;

    menu_clear(&title->menu);
    for (Entry entry = 0; entry < ENTRY_COUNT; entry++) {
        if (!is_offered(app, title, entry))
            continue;

        MenuItem *item = menu_add(&title->menu, (int)entry, "%s", entries[entry].label);
        const Run *latest = title->saves.items, *daily = play_saved_daily(&title->saves);

        item->key = entries[entry].key;
        if (entry == ENTRY_CONTINUE && latest->mode == RUN_MAP)
            snprintf(item->value, sizeof item->value, "%s", latest->map);
        else if (entry == ENTRY_CONTINUE)
            saves_progress(latest, item->value, sizeof item->value);
        else if (entry == ENTRY_DAILY && daily)
            saves_progress(daily, item->value, sizeof item->value);
        else if (entry == ENTRY_TUTORIAL && tips_is_new(app, TIP_TUTORIAL))
            snprintf(item->value, sizeof item->value, "1 minute");
    }
}

/* The row at which the logo starts: it and the menu keep above the path that Sam walks. */
static int logo_row(const App *app, const Title *title)
{
    int spare = app->canvas.height - (LOGO_ROWS + 2) - (title->menu.count + 2) - 1;

    return int_max(0, (spare + 2) / 4);
}

/* In a narrow window the sky starts below the logo, which would otherwise hide the moon. */
static void draw_night(App *app, void *context)
{
    const Title *title = context;
    Rect area = canvas_bounds(&app->canvas);

    if (area.width < WIDE_SKY_COLUMNS) {
        area.y = logo_row(app, title) + LOGO_ROWS;
        area.height -= area.y;
    }
    app_redraw_in(app, walk_draw(&app->canvas, area, &app->theme, FOREST_PINES,
                                 (clock_now_us() - title->start_us) / CLOCK_MS(1)));
}

static Point draw(App *app, Title *title)
{
    Canvas *canvas = &app->canvas;
    const Pen *pens = app->theme.pens;
    int rows = title->menu.count, y = logo_row(app, title);

    draw_night(app, title);
    y += art_draw(canvas, (Rect){0, y, canvas->width, LOGO_ROWS}, &app->theme, ART_LOGO);
    y += int_clamp(canvas->height - y - rows - 3, 0, 1 + (canvas->height >= 30));

    Rect box = {(canvas->width - MENU_WIDTH) / 2, y, MENU_WIDTH,
                int_min(rows + 2, canvas->height - y)};
    box_open(canvas, box, &app->theme, NULL);
    if (*title->warning.text) {
        Rect strip = {0, 0, canvas->width, 0};

        strip.height = canvas_wrap(canvas, strip, pens[ROLE_WARNING], title->warning.text);
        strip.y = canvas->height - strip.height;
        canvas_fill(canvas, strip, ' ', pens[ROLE_TEXT]);
        canvas_wrap(canvas, strip, pens[ROLE_WARNING], title->warning.text);
    }

    Point focus =
        menu_draw(&title->menu, app, (Rect){box.x + 1, box.y + 1, box.width - 2, box.height - 2});
    box_close(canvas, box, &app->theme);
    return focus;
}

static void start_run(App *app, bool daily)
{
    StoryEnd end = tips_first_time(app, TIP_STORY) ? story_tell(app) : STORY_BEGIN;

    if (end == STORY_BEGIN || (end == STORY_TUTORIAL && tutorial_play(app)))
        play_new(app, &(PlayPlan){.daily = daily});
}

static void enter(App *app, Title *title, Entry entry)
{
    const Run *daily = play_saved_daily(&title->saves);

    switch (entry) {
    case ENTRY_CONTINUE:
        play_saved(app, &title->saves.items[0]);
        break;
    case ENTRY_SAVES:
        saves_show(app);
        break;
    case ENTRY_NEW:
        start_run(app, false);
        break;
    case ENTRY_DAILY:
        if (daily)
            play_saved(app, daily);
        else
            start_run(app, true);
        break;
    case ENTRY_TUTORIAL:
        if (tutorial_play(app))
            start_run(app, false);
        break;
    case ENTRY_MAPS:
        maps_show(app);
        break;
    case ENTRY_WATCH:
        app->plan.lobby(app);
        break;
    case ENTRY_SCORES:
        scores_show(app);
        break;
    case ENTRY_SETTINGS:
        options_show(app, (Backdrop){draw_night, title});
        break;
    case ENTRY_HELP:
        help_show(app);
        break;
    default:
        app->leaving = true;
    }
}

void title_show(App *app)
{
    Title title = {.start_us = clock_now_us()};

    app->at_title = true;
    fill(app, &title);
    while (!app->leaving) {
        if (app_begin_frame(app))
            app_present(app, draw(app, &title));

        /* One Esc too many, on the way back from another screen, must not end the game. */
        MenuResult result = menu_input(&title.menu, app, app_wait(app, CLOCK_NEVER));
        if (result == MENU_BACK)
            title.menu.chosen = title.menu.count - 1;
        if (result == MENU_PICKED) {
            enter(app, &title, (Entry)menu_chosen(&title.menu)->id);
            fill(app, &title);
        }
    }
    menu_free(&title.menu);
    runs_free(&title.saves);
}
