#include "screens/welcome.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "base/text.h"
#include "screens/dialog.h"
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

/* A name has single spaces between its words and none round them, as `watch NAME` gets it. */
static bool tidy(char *name, Error *error)
{
    uint32_t characters[STORE_NAME_SIZE];
    size_t length = strlen(text_squeeze(name));
    size_t count = text_decode(&(const char *){name}, &length, characters, STORE_NAME_SIZE);

    if (count == 0 || count > MAX_NAME_CHARACTERS)
        return error_set(error, "a name has 1 to %d characters", MAX_NAME_CHARACTERS);
    return true;
}

bool welcome_ask_name(App *app, char name[STORE_NAME_SIZE])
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
