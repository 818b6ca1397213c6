#include "screens/maps.h"

#include <stdio.h>
#include <string.h>

#include "screens/dialog.h"
#include "screens/page.h"
#include "screens/play.h"
#include "view/overview.h"
#include "view/wording.h"

enum { PAGE_WIDTH = 150, LIST_WIDTH = 30, SIDE_BY_SIDE = 64, NARROW_ROWS = 5, ABOUT_ROWS = 2 };
enum { MOST_PREVIEW_ROWS = 36 };

typedef struct Browser {
    Shelf shelf;
    Menu menu;
    char folder[FILE_PATH_SIZE];
} Browser;

/* A guest is told what is wrong with a map, but not where the host keeps it. */
static const char *error_of(const App *app, const Browser *browser, const ShelfItem *item)
{
    const char *text = item->error.text;
    size_t length = strlen(browser->folder);

    if (strncmp(text, browser->folder, length) == 0 && text[length] == '/')
        return text + length + 1;
    return app->guest ? "This map cannot be played." : text;
}

static void fill(App *app, Browser *browser)
{
    menu_clear(&browser->menu);
    for (int at = 0; at < browser->shelf.count; at++) {
        const ShelfItem *item = &browser->shelf.items[at];
        MenuItem *line = menu_add(&browser->menu, at, "%s", item->name);
        int best = item->broken ? -1 : runs_best_on(app->store, &browser->shelf.maps[at], 1);

        line->faint = item->broken;
        if (item->broken)
            snprintf(line->value, sizeof line->value, "broken");
        else if (best >= 0)
            wording_number(line->value, best);
    }
}

static void draw_facts(App *app, Rect row, const Map *map, const char *best)
{
    canvas_printf(&app->canvas, row.x, row.y, row.width, app->theme.pens[ROLE_FAINT],
                  "%dx%d, %s, %d %s%s%s%s%s", map->grid.width, map->grid.height,
                  map->night ? "night" : "day", map->wolf_count,
                  map->wolf_count == 1 ? "wolf" : "wolves", *best ? ", best " : "", best,
                  *map->author ? ", by " : "", map->author);
}

static void draw_preview(App *app, const Browser *browser, Rect area)
{
    const MenuItem *line = menu_chosen(&browser->menu);
    const ShelfItem *item = &browser->shelf.items[line->id];
    const Map *map = &browser->shelf.maps[line->id];
    const Pen *pens = app->theme.pens;

    if (item->broken) {
        canvas_wrap(&app->canvas, area, pens[ROLE_BAD], error_of(app, browser, item));
        return;
    }
    canvas_wrap(&app->canvas, (Rect){area.x, area.y, area.width, ABOUT_ROWS}, pens[ROLE_TEXT],
                *item->about ? item->about : item->name);
    draw_facts(app, (Rect){area.x, area.y + ABOUT_ROWS, area.width, 1}, map, line->value);

    int used = ABOUT_ROWS + 1 + (area.height > 12);
    overview_draw_map(
        &app->canvas,
        (Rect){area.x, area.y + used, area.width, int_min(area.height - used, MOST_PREVIEW_ROWS)},
        &app->theme, map);
}

static Point draw(App *app, Browser *browser)
{
    static const PageKey keys[] = {
        {KEYCODE_ESCAPE, "back"}, {KEYCODE_ENTER, "play"}, {'i', "add your own"}, {0}};
    static const PageKey guest_keys[] = {{KEYCODE_ESCAPE, "back"}, {KEYCODE_ENTER, "play"}, {0}};
    Rect list = page_draw(app, "Maps", PAGE_WIDTH, app->guest ? guest_keys : keys), preview = list;

    if (list.width >= SIDE_BY_SIDE) {
        list.width = LIST_WIDTH;
        preview.x += LIST_WIDTH + 2;
        preview.width -= LIST_WIDTH + 2;
    } else {
        list.height = int_max(NARROW_ROWS, list.height / 3);
        preview.y += list.height;
        preview.height -= list.height;
    }
    if (browser->menu.count > 0)
        draw_preview(app, browser, preview);
    return menu_draw(&browser->menu, app, list);
}

static void explain(App *app, const Browser *browser)
{
    Buffer text = {0};

    buffer_printf(&text,
                  "A map is a text file: w for walls, @ for Sam, * for crystals and d for wolves. "
                  "Walls alone will do. Draw one in any editor, or with\n\n"
                  "    wolfwood edit FILE\n\n"
                  "This menu lists the maps in\n\n%s\n\n"
                  "The manual page wolfwood-map(5) tells the rest.",
                  *browser->folder ? browser->folder : "$XDG_DATA_HOME/wolfwood/maps");
    page_show_text(app, "Your own maps", text.data);
    buffer_free(&text);
}

static void play_chosen(App *app, Browser *browser)
{
    int at = menu_chosen(&browser->menu)->id;
    const ShelfItem *item = &browser->shelf.items[at];

    if (item->broken) {
        dialog_tell(app, &(Dialog){item->name, error_of(app, browser, item), {0}});
        return;
    }
    play_new(app, &(PlayPlan){.maps = &browser->shelf.maps[at], .map_count = 1, .items = item});
    fill(app, browser);
}

void maps_show(App *app)
{
    Browser browser = {.menu.look_first = true};
    Error no_home;

    if (!file_user_path(browser.folder, FILE_HOME_DATA, "maps", &no_home))
        *browser.folder = '\0';
    shelf_browse(&browser.shelf, *browser.folder ? browser.folder : NULL);
    fill(app, &browser);

    for (MenuResult result = MENU_IGNORED; result != MENU_BACK;) {
        if (app_begin_frame(app))
            app_present(app, draw(app, &browser));

        Input input = app_wait(app, CLOCK_NEVER);
        result = menu_input(&browser.menu, app, input);
        if (result == MENU_PICKED)
            play_chosen(app, &browser);
        else if (result == MENU_IGNORED && input.key == 'i' && !app->guest)
            explain(app, &browser);
    }
    menu_free(&browser.menu);
    shelf_free(&browser.shelf);
}
