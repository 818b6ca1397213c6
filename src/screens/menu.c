#include "screens/menu.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/memory.h"

enum { MARGIN = 2 }; /* at each side of an item, for the pointer and the marks of more to see */

MenuItem *menu_add(Menu *menu, int id, const char *format, ...)
{
    va_list args;

    menu->items = memory_grow(menu->items, &menu->capacity, menu->count + 1, sizeof *menu->items);

    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = id};
    va_start(args, format);
    vsnprintf(item->label, sizeof item->label, format, args);
    va_end(args);
    return item;
}

void menu_clear(Menu *menu)
{
    menu->count = 0;
}

void menu_free(Menu *menu)
{
    free(menu->items);
    *menu = (Menu){0};
}

const MenuItem *menu_chosen(const Menu *menu)
{
    return menu->count ? &menu->items[int_min(menu->chosen, menu->count - 1)] : NULL;
}

static int value_width(const App *app, const MenuItem *item)
{
    return *item->value ? canvas_text_width(&app->canvas, item->value) + 2 : 0;
}

int menu_width(const Menu *menu, const App *app)
{
    int width = 0;

    for (int at = 0; at < menu->count; at++) {
        const MenuItem *item = &menu->items[at];

        width =
            int_max(width, canvas_text_width(&app->canvas, item->label) + value_width(app, item));
    }
    return width + 2 * MARGIN;
}

static void draw_item(App *app, Rect row, const MenuItem *item, bool chosen)
{
    const Pen *pens = app->theme.pens;
    Pen pen = pens[chosen ? ROLE_SELECTED : item->faint ? ROLE_FAINT : ROLE_TEXT];
    int room = row.width - 2 * MARGIN, value = int_min(value_width(app, item), room * 2 / 3);

    canvas_fill(&app->canvas, row, ' ', pen);
    canvas_put(&app->canvas, row.x, row.y, chosen ? '>' : ' ', pen);
    canvas_abridge(&app->canvas, row.x + MARGIN, row.y, room - value, pen, item->label);
    if (value)
        canvas_abridge(&app->canvas, row.x + MARGIN + room - value + 2, row.y, value - 2,
                       chosen || item->faint ? pen : pens[ROLE_KEY], item->value);
}

static void mark_more(App *app, Rect area, int y, char mark, KeyCode key)
{
    int x = area.x + area.width - 1;

    canvas_put(&app->canvas, x, y, mark, app->theme.pens[ROLE_KEY]);
    app_add_hotspot(app, (Rect){x - 1, y, 2, 1}, key);
}

Point menu_draw(Menu *menu, App *app, Rect area)
{
    menu->area = area;
    menu->chosen = int_clamp(menu->chosen, 0, menu->count - 1);

    /* An item to spare at each end lets a finger scroll by tapping. */
    int spare = area.height > 2;
    menu->top = int_clamp(menu->top, menu->chosen + spare - area.height + 1, menu->chosen - spare);
    menu->top = int_clamp(menu->top, 0, menu->count - area.height);

    for (int row = 0; row < area.height && menu->top + row < menu->count; row++)
        draw_item(app, (Rect){area.x, area.y + row, area.width, 1}, &menu->items[menu->top + row],
                  menu->top + row == menu->chosen);
    if (menu->top > 0)
        mark_more(app, area, area.y, '^', KEYCODE_PAGE_UP);
    if (menu->top + area.height < menu->count)
        mark_more(app, area, area.y + area.height - 1, 'v', KEYCODE_PAGE_DOWN);
    return (Point){area.x + MARGIN, area.y + menu->chosen - menu->top};
}

static MenuResult move_to(Menu *menu, int item)
{
    menu->chosen = int_clamp(item, 0, menu->count - 1);
    return MENU_MOVED;
}

static MenuResult take_click(Menu *menu, Point at)
{
    int item = menu->top + at.y - menu->area.y;
    bool picked = !menu->look_first || item == menu->chosen;

    if (!rect_has(menu->area, at) || item >= menu->count)
        return MENU_IGNORED;
    menu->chosen = item;
    return picked ? MENU_PICKED : MENU_MOVED;
}

static MenuResult take_key(Menu *menu, KeyCode key, Dir dir)
{
    int page = int_max(1, menu->area.height - 1);

    if (key == KEYCODE_ENTER || key == KEYCODE_SPACE)
        return MENU_PICKED;
    if (dir == DIR_UP || key == KEYCODE_BACKTAB)
        return move_to(menu, (menu->chosen + menu->count - 1) % menu->count);
    if (dir == DIR_DOWN || key == KEYCODE_TAB)
        return move_to(menu, (menu->chosen + 1) % menu->count);
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_PAGE_DOWN)
        return move_to(menu, menu->chosen + (key == KEYCODE_PAGE_UP ? -page : page));
    if (key == KEYCODE_HOME || key == KEYCODE_END)
        return move_to(menu, key == KEYCODE_HOME ? 0 : menu->count - 1);
    return MENU_IGNORED;
}

MenuResult menu_input(Menu *menu, const App *app, Input input)
{
    for (int at = 0; input.kind == INPUT_KEY && at < menu->count; at++) {
        if (menu->items[at].key && menu->items[at].key == input.key) {
            menu->chosen = at;
            return MENU_PICKED;
        }
    }
    if (app->leaving || app_is_back(app, input))
        return MENU_BACK;
    if (menu->count == 0)
        return MENU_IGNORED;
    move_to(menu, menu->chosen);
    if (input.kind == INPUT_KEY)
        return take_key(menu, input.key, app_direction(app, input));
    if (input.kind == INPUT_PRESS && input.button == MOUSE_LEFT)
        return take_click(menu, input.at);
    if (input.kind == INPUT_WHEEL)
        return move_to(menu, menu->chosen + (input.dir == DIR_DOWN) - (input.dir == DIR_UP));
    return MENU_IGNORED;
}
