#include "screens/page.h"

#include <string.h>

enum { TEXT_WIDTH = 76, KEY_GAP = 2, WHEEL_ROWS = 3 };

void page_draw_keys(App *app, Rect row, const PageKey *keys)
{
    Canvas *canvas = &app->canvas;
    int x = row.x;

    for (const PageKey *key = keys; key->label; key++) {
        KeyName name = keycode_name(key->key);
        int lead = canvas_text_width(canvas, name.text) + 1;
        int width = lead + canvas_text_width(canvas, key->label);

        if (x + width > row.x + row.width)
            break;
        canvas_text(canvas, x, row.y, lead, app->theme.pens[ROLE_KEY], name.text);
        canvas_text(canvas, x + lead, row.y, width - lead, app->theme.pens[ROLE_FAINT], key->label);
        app_add_hotspot(app, (Rect){x, row.y, width, 1}, key->key);
        x += width + KEY_GAP;
    }
}

/* The room of a page. A tall window gets a blank row at each end. */
static Rect body_of(const Canvas *canvas, int width)
{
    int air = canvas->height >= 20;

    width = int_min(width, canvas->width - 2);
    return (Rect){(canvas->width - width) / 2, 1 + air, width, canvas->height - 2 - 2 * air};
}

Rect page_draw(App *app, const char *title, int width, const PageKey *keys)
{
    Canvas *canvas = &app->canvas;
    Rect body = body_of(canvas, width);
    Pen strip = app->theme.pens[ROLE_BUTTON];

    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', strip);
    canvas_text(canvas, body.x, 0, body.width, strip, title);
    page_draw_keys(app, (Rect){body.x, canvas->height - 1, canvas->width - body.x, 1}, keys);
    return body;
}

/* Draw it all, so that scrolling is only copying. */
static void fill_sheet(const App *app, Canvas *sheet, int width, PageSheet *draw,
                       const void *context)
{
    sheet->unicode = app->canvas.unicode;
    canvas_resize(sheet, width, 1);
    canvas_resize(sheet, width, int_max(1, draw(app, sheet, context)));
    canvas_fill(sheet, canvas_bounds(sheet), ' ', app->theme.pens[ROLE_TEXT]);
    draw(app, sheet, context);
}

static void show_sheet(App *app, const char *title, const Canvas *sheet, int top)
{
    PageKey keys[4] = {{KEYCODE_ESCAPE, "back"}};
    int count = 1;

    if (top + body_of(&app->canvas, sheet->width).height < sheet->height)
        keys[count++] = (PageKey){KEYCODE_PAGE_DOWN, "more"};
    if (top > 0)
        keys[count] = (PageKey){KEYCODE_PAGE_UP, "up"};

    Rect body = page_draw(app, title, sheet->width, keys);
    for (int row = 0; row < body.height && top + row < sheet->height; row++)
        memcpy(canvas_at(&app->canvas, body.x, body.y + row), canvas_at(sheet, 0, top + row),
               body.width * sizeof(Glyph));
    app_present(app, (Point){body.x, body.y});
}

static int rows_scrolled(const App *app, Input input, int page, int all)
{
    Dir dir = input.kind == INPUT_WHEEL ? input.dir : app_direction(app, input);
    KeyCode key = input.key;

    if (key == KEYCODE_PAGE_DOWN || key == KEYCODE_SPACE || key == KEYCODE_PAGE_UP)
        return key == KEYCODE_PAGE_UP ? -page : page;
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return key == KEYCODE_HOME ? -all : all;
    return ((dir == DIR_DOWN) - (dir == DIR_UP)) * (input.kind == INPUT_WHEEL ? WHEEL_ROWS : 1);
}

void page_scroll(App *app, const char *title, int width, PageSheet *draw, const void *context)
{
    Canvas sheet = {0};

    for (int top = 0; !app->leaving;) {
        Rect body = body_of(&app->canvas, width);

        if (app_begin_frame(app)) {
            fill_sheet(app, &sheet, body.width, draw, context);
            top = int_clamp(top, 0, sheet.height - body.height);
            show_sheet(app, title, &sheet, top);
        }

        Input input = app_wait(app, CLOCK_NEVER);
        if (app_is_back(app, input) || app_action(app, input) == ACTION_HELP ||
            input.key == KEYCODE_ENTER)
            break;
        top += rows_scrolled(app, input, body.height - 1, sheet.height);
    }
    canvas_free(&sheet);
}

static int draw_text(const App *app, Canvas *sheet, const void *text)
{
    return canvas_wrap(sheet, canvas_bounds(sheet), app->theme.pens[ROLE_TEXT], text);
}

void page_show_text(App *app, const char *title, const char *text)
{
    page_scroll(app, title, TEXT_WIDTH, draw_text, text);
}
