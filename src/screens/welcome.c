#include "screens/welcome.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "screens/dialog.h"
#include "screens/play.h"
#include "screens/title.h"
#include "view/art.h"
#include "view/skyline.h"

enum { MAX_NAME_CHARACTERS = 16, LOGO_ROWS = 5, DIALOG_ROWS = 11 };

static void draw_backdrop(App *app, void *unused)
{
    Canvas *canvas = &app->canvas;
    int rows = (canvas->height - DIALOG_ROWS) / 2;

    (void)unused;
    art_draw(canvas, (Rect){0, int_max(0, rows - LOGO_ROWS), canvas->width, rows}, &app->theme,
             ART_LOGO);
    if (rows >= LOGO_ROWS)
        skyline_draw(canvas, (Rect){0, canvas->height - rows, canvas->width, rows}, &app->theme,
                     FOREST_PINES, 0);
}

/* Characters that show as nothing or as a space, and so would let a name pass for another. */
static bool is_blank(uint32_t character)
{
    static const uint32_t ranges[][2] = {
        {0xa0, 0xa0},     {0xad, 0xad},     {0x34f, 0x34f},   {0x61c, 0x61c},
        {0x115f, 0x1160}, {0x180b, 0x180f}, {0x2000, 0x200f}, {0x202f, 0x202f},
        {0x205f, 0x206f}, {0x2800, 0x2800}, {0x3000, 0x3000}, {0x3164, 0x3164},
        {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}, {0xffa0, 0xffa0}, {0xe0000, 0xe0fff},
    };

    for (int row = 0; row < COUNT_OF(ranges); row++)
        if (character >= ranges[row][0] && character <= ranges[row][1])
            return true;
    return false;
}

/* A name has single spaces between its words and none round them, as `watch NAME` gets it. */
static bool tidy(char *name, Error *error)
{
    uint32_t characters[STORE_NAME_SIZE];
    size_t length = strlen(text_squeeze(name));
    size_t count = text_decode(&(const char *){name}, &length, characters, STORE_NAME_SIZE);

    if (count == 0 || count > MAX_NAME_CHARACTERS)
        return error_set(error, "a name has 1 to %d characters", MAX_NAME_CHARACTERS);
    for (size_t at = 0; at < count; at++)
        if (is_blank(characters[at]))
            return error_set(error, "character %zu of that name cannot be seen", at + 1);
    return true;
}

/* Ask until the store takes a name. False if the guest would rather leave. */
static bool ask_name(App *app, char name[STORE_NAME_SIZE])
{
    Error error;
    char text[sizeof error.text + 32] =
        "What shall we call you? The name goes on the scores, and stays with your SSH key.";
    Dialog dialog = {"Welcome", text, {draw_backdrop, NULL}};

    while (dialog_edit_text(app, &dialog, name, STORE_NAME_SIZE)) {
        if (tidy(name, &error) && store_name_guest(app->store, name, &error))
            return true;
        snprintf(text, sizeof text, "%s.\nWhat shall we call you?", error.text);
        *text = (char)toupper((unsigned char)*text);
    }
    return false;
}

const char *welcome_settings_path(const Store *store, char path[FILE_PATH_SIZE])
{
    char name[48];
    Error no_home;

    snprintf(name, sizeof name, "guests/%" PRId64 ".ini", store_player(store));
    if (store_player(store) < 0 || !file_user_path(path, FILE_HOME_DATA, name, &no_home))
        *path = '\0';
    return path;
}

/* See that the guest has a name, or knows why they can have none. False if they leave. */
static bool greet(App *app, Arrival *arrival)
{
    char text[sizeof arrival->trouble.text + 64], path[FILE_PATH_SIZE];

    if (*arrival->trouble.text || !store_has_room(app->store, &arrival->trouble)) {
        snprintf(text, sizeof text, "%s. You can play, but a new run will not be kept.",
                 arrival->trouble.text);
        *text = (char)toupper((unsigned char)*text);
        dialog_tell(app, &(Dialog){"Cannot save", text, {0}});
        if (!*arrival->name)
            snprintf(arrival->name, STORE_NAME_SIZE, "a guest with no name");
    } else if (!*arrival->name) {
        if (!ask_name(app, arrival->name))
            return false;
        unlink(welcome_settings_path(app->store, path)); /* a guest's from an earlier database */
        settings_free(&app->settings);
        settings_load(&app->settings, path);
    }
    return !app->leaving;
}

/* After a dropped line, the same command brings the same run back. */
static void play_daily(App *app)
{
    Runs saves = {0};
    Error told_by_greet;
    bool listed = runs_list(app->store, RUNS_SAVED, -1, &saves, &told_by_greet);
    const Run *saved = listed ? play_saved_daily(&saves) : NULL;

    if (saved)
        play_saved(app, saved);
    else
        play_new(app, &(PlayPlan){.daily = true});
    runs_free(&saves);
}

void welcome_guest(App *app, Arrival *arrival)
{
    if (arrival->hung)
        play_saved(app, arrival->hung);
    else if (!greet(app, arrival))
        return;
    if (arrival->daily && !arrival->hung)
        play_daily(app);
    else
        title_show(app);
}
