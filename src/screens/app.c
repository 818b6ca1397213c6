#include "screens/app.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void app_init(App *app, const AppPlan *plan)
{
    *app = (App){.plan = plan ? *plan : (AppPlan){0}, .redraw_us = CLOCK_NEVER};
    app->store = app->plan.store ? app->plan.store : store_new(NULL);
    app->guest = store_is_guest(app->store);
    settings_load(&app->settings, app->plan.settings_path);
}

static int colours_wanted(Palette palette)
{
    static const int counts[PALETTE_COUNT] = {
        [PALETTE_AUTO] = 256, [PALETTE_CONTRAST] = 256, [PALETTE_256] = 256,
        [PALETTE_16] = 16,    [PALETTE_8] = 8,          [PALETTE_NONE] = 0,
    };
    const char *no_color = getenv("NO_COLOR");

    return palette == PALETTE_AUTO && no_color && *no_color ? 0 : counts[palette];
}

void app_apply_settings(App *app)
{
    const int *values = app->settings.values;
    Look look = (Look)values[SETTING_LOOK];
    Display display = term_display();
    unsigned flags = 0;

    app->lean_link = term_link().lean;
    display.colours = int_min(display.colours, colours_wanted((Palette)values[SETTING_THEME]));
    display.unicode &= !values[SETTING_ASCII];
    flags |= values[SETTING_THEME] == PALETTE_CONTRAST ? THEME_CONTRAST : 0;
    flags |= values[SETTING_REDUCED_MOTION] ? THEME_CALM : 0;
    flags |= look == LOOK_LEAN || (look == LOOK_AUTO && app->lean_link) ? THEME_LEAN : 0;
    theme_init(&app->theme, display, flags);
    app->canvas.unicode = display.unicode;
    term_use_mouse(values[SETTING_MOUSE]);
}

static void fit_canvas(App *app)
{
    Point size = term_size();

    if (size.x != app->canvas.width || size.y != app->canvas.height)
        canvas_resize(&app->canvas, size.x, size.y);
}

bool app_open(App *app)
{
    if (!term_open(&app->farewell)) {
        app->failed = true;
        return false;
    }
    app->active_us = clock_now_us();
    fit_canvas(app);
    app_apply_settings(app);
    return true;
}

int app_end(App *app)
{
    Error unsaved;

    /* Only the hints seen are left to save, which are not worth a complaint. */
    settings_save(&app->settings, &unsaved);
    term_close();
    if (app->settings.problems.length && !app->guest)
        fputs(app->settings.problems.data, stderr);
    if (*app->farewell.text)
        fprintf(stderr, "wolfwood: %s\n", app->farewell.text);
    settings_free(&app->settings);
    canvas_free(&app->canvas);
    store_free(app->store);
    return app->failed ? EXIT_FAILURE : EXIT_SUCCESS;
}

void app_add_farewell(App *app, const char *text)
{
    Error before = app->farewell;

    error_set(&app->farewell, "%s%s%s", before.text, *before.text ? " " : "", text);
}

void app_leave(App *app, const char *format, ...)
{
    char line[sizeof app->farewell.text];
    va_list args;

    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    app_add_farewell(app, line);
    app->leaving = true;
}

static bool is_too_small(const App *app)
{
    return app->canvas.width < VIEW_MIN_WIDTH || app->canvas.height < VIEW_MIN_HEIGHT;
}

static void clear(App *app)
{
    app->hotspot_count = 0;
    canvas_fill(&app->canvas, canvas_bounds(&app->canvas), ' ', app->theme.pens[ROLE_TEXT]);
}

bool app_begin_frame(App *app)
{
    app->redraw_us = CLOCK_NEVER;
    if (app->leaving || is_too_small(app) || !term_can_draw())
        return false;
    clear(app);
    return true;
}

void app_present(App *app, Point focus)
{
    term_present(&app->canvas, focus);
}

void app_add_hotspot(App *app, Rect area, KeyCode key)
{
    if (app->hotspot_count < APP_MAX_HOTSPOTS)
        app->hotspots[app->hotspot_count++] = (Hotspot){area, key};
}

void app_redraw_in(App *app, int milliseconds)
{
    if (milliseconds >= 0 && milliseconds != VIEW_NEVER)
        app->redraw_us = int64_min(app->redraw_us, clock_now_us() + CLOCK_MS(milliseconds));
}

void app_draw_scene(App *app, View *view, Rect area, const Scene *scene)
{
    view->mode = (CameraMode)app->settings.values[SETTING_CAMERA];
    view_draw(view, &app->canvas, area, &app->theme, scene, clock_now_us() / CLOCK_MS(1));
    app_redraw_in(app, view->next_ms);
}

const char *app_next_camera(App *app, const View *view)
{
    int *mode = &app->settings.values[SETTING_CAMERA];

    *mode = (*mode == CAMERA_AUTO ? (int)view->shown_mode : *mode) % (CAMERA_MODE_COUNT - 1) + 1;
    return words_name(&camera_words, *mode);
}

static Input key_for_click(const App *app, Input input)
{
    if (input.kind != INPUT_PRESS || input.button != MOUSE_LEFT)
        return input;
    for (int at = app->hotspot_count - 1; at >= 0; at--)
        if (rect_has(app->hotspots[at].area, input.at))
            return (Input){.kind = INPUT_KEY, .key = app->hotspots[at].key};
    return input;
}

/* One wait, with all that every screen must do about its result. */
static Input wait_once(App *app, int64_t deadline_us, const int *descriptors, int count)
{
    int idle_seconds = app->plan.idle_seconds;
    int64_t idle_us = idle_seconds ? app->active_us + idle_seconds * CLOCK_SECOND : CLOCK_NEVER;
    Input input = {.kind = INPUT_QUIT};

    if (!app->leaving)
        input = term_wait(int64_min(deadline_us, idle_us), descriptors, count);

    if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS || input.kind == INPUT_WHEEL) {
        app->active_us = clock_now_us();
    } else if (!app->leaving && idle_seconds && clock_now_us() >= idle_us) {
        app_leave(app, "You were away a while, so the forest has closed.");
        input.kind = INPUT_QUIT;
    }
    app->leaving |= input.kind == INPUT_QUIT;
    fit_canvas(app);
    if (term_link().lean != app->lean_link)
        app_apply_settings(app);
    return key_for_click(app, input);
}

static void wait_for_room(App *app)
{
    char text[80];

    while (is_too_small(app) && !app->leaving) {
        snprintf(text, sizeof text, "Window too small.\nPaused until it is %dx%d.", VIEW_MIN_WIDTH,
                 VIEW_MIN_HEIGHT);
        if (term_can_draw()) {
            clear(app);
            canvas_wrap(&app->canvas, canvas_bounds(&app->canvas), app->theme.pens[ROLE_WARNING],
                        text);
            app_present(app, (Point){0, 0});
        }
        wait_once(app, CLOCK_NEVER, NULL, 0);
    }
}

Input app_wait_for(App *app, int64_t deadline_us, const int *descriptors, int descriptor_count)
{
    if (!is_too_small(app)) {
        deadline_us = int64_min(deadline_us, app->redraw_us);
        app->redraw_us = CLOCK_NEVER;

        Input input = wait_once(app, deadline_us, descriptors, descriptor_count);
        if (!is_too_small(app))
            return input;
    }
    wait_for_room(app);
    return (Input){.kind = app->leaving ? INPUT_QUIT : INPUT_RESUMED};
}

Input app_wait(App *app, int64_t deadline_us)
{
    return app_wait_for(app, deadline_us, NULL, 0);
}

const char *app_expand(const App *app, const char *text, char *out, size_t size)
{
    return bindings_expand(&app->settings.bindings, app->settings.values[SETTING_BUTTONS], text,
                           out, size);
}

Action app_action(const App *app, Input input)
{
    return input.kind == INPUT_KEY ? bindings_action(&app->settings.bindings, input.key)
                                   : ACTION_NONE;
}

Dir app_direction(const App *app, Input input)
{
    if (input.key >= KEYCODE_UP && input.key <= KEYCODE_LEFT)
        return (Dir)(DIR_UP + (input.key - KEYCODE_UP));
    return action_dir(app_action(app, input));
}

bool app_is_back(const App *app, Input input)
{
    return input.key == KEYCODE_ESCAPE ||
           (input.kind == INPUT_PRESS && input.button == MOUSE_RIGHT) ||
           app_action(app, input) == ACTION_MENU;
}
