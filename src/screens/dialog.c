#include "screens/dialog.h"

#include <string.h>

#include "base/memory.h"
#include "screens/page.h"
#include "screens/textline.h"
#include "view/box.h"

enum { PADDING = 2, PROSE_WIDTH = 48, LEAST_WIDTH = 22, ABOUT_ROWS = 3 };

static int wrapped_rows(App *app, int width, const char *text)
{
    return text ? canvas_wrap(&app->canvas, (Rect){0, 0, width, 0}, (Pen){0}, text) : 0;
}

/* Draw the backdrop, the box and its text, and return as much as fits of the room asked for. */
static Rect draw_box(App *app, const Dialog *dialog, Point room, Rect *box)
{
    Canvas *canvas = &app->canvas;
    const Pen *pens = app->theme.pens;
    int prose = dialog->text ? int_min(canvas_text_width(canvas, dialog->text), PROSE_WIDTH) : 0;
    int title = canvas_text_width(canvas, dialog->title) + 2;
    int width = int_max(int_max(room.x, prose), int_max(title, LEAST_WIDTH));

    width = int_min(width, canvas->width - 2 * PADDING);

    /* When all cannot fit, the text gives way before the last few rows of the room do. */
    int text_rows = wrapped_rows(app, width, dialog->text), gap = text_rows && room.y;
    text_rows = int_min(text_rows, canvas->height - 2 - gap - int_min(room.y, 4));
    room.y = int_min(room.y, canvas->height - 2 - gap - text_rows);

    int air = text_rows + gap + room.y + 4 <= canvas->height;
    int height = text_rows + gap + room.y + 2 + 2 * air;
    *box = (Rect){(canvas->width - width) / 2 - PADDING, (canvas->height - height) / 2,
                  width + 2 * PADDING, height};

    if (dialog->backdrop.draw)
        dialog->backdrop.draw(app, dialog->backdrop.context);
    app->hotspot_count = 0;
    box_open(canvas, *box, &app->theme, dialog->title);

    Rect inside = {box->x + PADDING, box->y + 1 + air, width, text_rows};
    if (dialog->text)
        canvas_wrap(canvas, inside, pens[ROLE_TEXT], dialog->text);
    return (Rect){inside.x, inside.y + text_rows + gap, width, room.y};
}

static void present(App *app, Rect box, Point focus)
{
    box_close(&app->canvas, box, &app->theme);
    app_present(app, focus);
}

static bool has_abouts(const Menu *menu)
{
    for (int at = 0; at < menu->count; at++)
        if (menu->items[at].about)
            return true;
    return false;
}

static void show_choices(App *app, const Dialog *dialog, Menu *menu, Rect *box)
{
    int extra = has_abouts(menu) ? 1 + ABOUT_ROWS : 0;
    int width = int_max(menu_width(menu, app), extra ? PROSE_WIDTH : 0);
    Rect room = draw_box(app, dialog, (Point){width, menu->count + extra}, box);
    const MenuItem *chosen = menu_chosen(menu);

    room.height -= extra;
    if (chosen && chosen->about)
        canvas_wrap(&app->canvas, (Rect){room.x, room.y + room.height + 1, room.width, ABOUT_ROWS},
                    app->theme.pens[ROLE_FAINT], chosen->about);
    present(app, *box, menu_draw(menu, app, room));
}

int dialog_adjust(App *app, const Dialog *dialog, Menu *menu, int *turn)
{
    Rect box = canvas_bounds(&app->canvas);

    for (;;) {
        if (app_begin_frame(app))
            show_choices(app, dialog, menu, &box);

        Input input = app_wait(app, CLOCK_NEVER);
        MenuResult result = menu_input(menu, app, input);
        Dir dir = app_direction(app, input);
        if (turn)
            *turn = dir == DIR_LEFT ? -1 : 1;
        if (result == MENU_PICKED ||
            (turn && (dir == DIR_LEFT || dir == DIR_RIGHT) && *menu_chosen(menu)->value))
            return menu_chosen(menu)->id;
        if (result == MENU_BACK || (input.kind == INPUT_PRESS && !rect_has(box, input.at)))
            return DIALOG_BACK;
    }
}

int dialog_choose(App *app, const Dialog *dialog, Menu *menu)
{
    return dialog_adjust(app, dialog, menu, NULL);
}

bool dialog_confirm(App *app, const Dialog *dialog, const char *yes, const char *no)
{
    Menu menu = {.chosen = 1};

    menu_add(&menu, true, "%s", yes)->key = 'y';
    menu_add(&menu, false, "%s", no)->key = 'n';

    bool agreed = dialog_choose(app, dialog, &menu) == true;
    menu_free(&menu);
    return agreed;
}

void dialog_tell(App *app, const Dialog *dialog)
{
    Menu menu = {0};

    menu_add(&menu, 0, "OK");
    dialog_choose(app, dialog, &menu);
    menu_free(&menu);
}

KeyCode dialog_read_key(App *app, const Dialog *dialog)
{
    for (Rect box;;) {
        if (app_begin_frame(app)) {
            draw_box(app, dialog, (Point){0, 0}, &box);
            present(app, box, (Point){box.x + box.width / 2, box.y});
        }

        Input input = app_wait(app, CLOCK_NEVER);
        if (input.kind == INPUT_KEY && input.key != KEYCODE_ESCAPE)
            return input.key;
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS || app->leaving)
            return KEYCODE_NONE;
    }
}

bool dialog_edit_text(App *app, const Dialog *dialog, char *text, size_t size)
{
    static const PageKey keys[] = {{KEYCODE_ENTER, "accept"}, {KEYCODE_ESCAPE, "cancel"}, {0}};
    TextLine line = {memory_copy(text, size, 1), size, strlen(text)};
    KeyCode key = KEYCODE_NONE;

    while (key != KEYCODE_ENTER && key != KEYCODE_ESCAPE && !app->leaving) {
        if (app_begin_frame(app)) {
            Rect box, room = draw_box(app, dialog, (Point){PROSE_WIDTH, 3}, &box);

            page_draw_keys(app, (Rect){room.x, room.y + 2, room.width, 1}, keys);
            present(app, box, textline_draw(&line, app, (Rect){room.x, room.y, room.width, 1}));
        }

        Input input = app_wait(app, CLOCK_NEVER);
        key = input.key;
        if (key)
            textline_edit(&line, input);
    }
    if (key == KEYCODE_ENTER)
        memcpy(text, line.text, size);
    free(line.text);
    return key == KEYCODE_ENTER;
}
