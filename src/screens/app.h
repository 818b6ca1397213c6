/*
 * What all screens share: the terminal, the settings, the theme, the canvas and the store. A screen
 * is a function that returns when the player leaves it:
 *
 *     while (!app->leaving) {
 *         if (app_begin_frame(app)) {
 *             draw on app->canvas with app->theme;
 *             app_present(app, focus);
 *         }
 *         Input input = app_wait(app, CLOCK_NEVER);
 *         act on it;
 *     }
 *
 * Resizing, a window too small, the link's pace, idleness and hangups are all dealt with in here.
 */
#ifndef WOLFWOOD_SCREENS_APP_H
#define WOLFWOOD_SCREENS_APP_H

#include "game/game.h"
#include "store/runs.h"
#include "store/settings.h"
#include "term/term.h"
#include "view/view.h"

typedef struct App App;

/* Follows each run that a person plays, for a live feed. None of its functions may block. */
typedef struct RunHook {
    void *context;
    void (*begin)(void *context, const Run *run);
    /* First with the events of game_describe(), then once a tick. It may describe the world. */
    void (*tick)(void *context, World *world, const Events *events);
    void (*pause)(void *context, bool paused);
    void (*end)(void *context);
} RunHook;

/* All zero for the local player. The strings are borrowed. */
typedef struct AppPlan {
    Store *store;              /* the App takes it over; a guest's hides all paths and files */
    const char *settings_path; /* in place of config.ini */
    int idle_seconds;          /* leave after this long with no key or click; 0 for never */
    const RunHook *hook;
    void (*lobby)(App *app); /* a screen that the title offers as "Watch" */
} AppPlan;

/* A part of the screen where a click or a tap counts as a key. */
typedef struct Hotspot {
    Rect area;
    KeyCode key;
} Hotspot;

enum { APP_MAX_HOTSPOTS = 24 };

struct App {
    AppPlan plan;
    Store *store;
    bool guest;
    Settings settings;
    Theme theme;
    Canvas canvas;

    bool at_title;  /* other screens return to the title, not to the shell */
    bool leaving;   /* every screen saves what it must, and returns */
    Error farewell; /* a line for standard error once the terminal is given back, or "" */
    bool failed;    /* and the exit status is 1 */

    Hotspot hotspots[APP_MAX_HOTSPOTS];
    int hotspot_count;
    int64_t redraw_us, active_us;
    bool lean_link;
};

/* Read the settings, which options may then override. `plan` may be NULL. */
void app_init(App *app, const AppPlan *plan);

/* Take the terminal. If that fails, app_end() says why. */
bool app_open(App *app);

/* Give the terminal back, say what was wrong or left to say, and return the exit status. */
int app_end(App *app);

/* Say this on standard error once the terminal is given back. The second closes every screen. */
void app_add_farewell(App *app, const char *text);
PRINTF_LIKE(2) void app_leave(App *app, const char *format, ...);

/* Call it after changing a setting. */
void app_apply_settings(App *app);

/* Clear the canvas for a frame. False if none can be shown now: app_wait() returns when one can. */
bool app_begin_frame(App *app);

/* `focus` is the place that matters most, which a slow link draws first. */
void app_present(App *app, Point focus);

/* These two are for use while drawing, and last until the next frame. */
void app_add_hotspot(App *app, Rect area, KeyCode key);
void app_redraw_in(App *app, int milliseconds); /* ignored if negative or VIEW_NEVER */

/*
 * Draw a game with the player's camera: play, replays and watchers all come here. The
 * caller wakes for view->next_tick; a gliding camera wakes app_wait() by itself.
 */
void app_draw_scene(App *app, View *view, Rect area, const Scene *scene);

/* Turn to the camera after the one that this view shows, without saving it. Returns its name. */
const char *app_next_camera(App *app, const View *view);

/*
 * Like term_wait(). While the window is too small this says so and does not return; afterwards it
 * gives INPUT_RESUMED, on which anything that moves should pause. INPUT_QUIT sets `leaving`.
 */
Input app_wait(App *app, int64_t deadline_us);
Input app_wait_for(App *app, int64_t deadline_us, const int *descriptors, int descriptor_count);

/* bindings_expand(), with this player's keys or buttons. */
const char *app_expand(const App *app, const char *text, char *out, size_t size);

/* What the player has bound this input to, or ACTION_NONE. */
Action app_action(const App *app, Input input);

/* The way that an arrow, or any key bound to running, points; else DIR_NONE. */
Dir app_direction(const App *app, Input input);

/* Esc, or any key bound to the menu, or the right button. */
bool app_is_back(const App *app, Input input);

#endif
