#include "screens/help.h"

#include "screens/page.h"
#include "view/guide.h"

enum { GUTTER = 2, KEYS_COLUMN = 16 };

static const char aim[] = "Take every crystal, then find the exit. Sam runs until a wall stops "
                          "him. When a wolf marks a line, turn off it.";

static const char lore[] =
    "Wolves know only what they see, hear and smell. Break their line of sight, cross water, hide "
    "in a thicket, or slip out by a gap in the forest's edge and come in at the other side.\n\n"
    "The staff is loud and slow to ready again: a way out of a corner, not a way to play.\n\n"
    "A turn pressed a little early or late still counts.\n\n"
    "Quit whenever you like. The run is saved, and Continue brings it back.";

/* Each of these draws a part of the help at `at`, and returns its rows. */
typedef int Part(const App *app, Canvas *sheet, Rect at);

static int draw_prose(const App *app, Canvas *sheet, Rect at, const char *title, const char *text)
{
    canvas_text(sheet, at.x, at.y++, at.width, app->theme.pens[ROLE_TITLE], title);
    return 1 + canvas_wrap(sheet, at, app->theme.pens[ROLE_TEXT], text);
}

static int draw_aim(const App *app, Canvas *sheet, Rect at)
{
    return draw_prose(app, sheet, at, "The aim", aim);
}

static int draw_lore(const App *app, Canvas *sheet, Rect at)
{
    return draw_prose(app, sheet, at, "Staying alive", lore);
}

static void draw_key(const App *app, Canvas *sheet, Rect row, const char *title, const char *keys)
{
    canvas_text(sheet, row.x, row.y, KEYS_COLUMN, app->theme.pens[ROLE_TEXT], title);
    canvas_text(sheet, row.x + KEYS_COLUMN, row.y, row.width - KEYS_COLUMN,
                app->theme.pens[ROLE_KEY], keys);
}

static int draw_keys(const App *app, Canvas *sheet, Rect at)
{
    char keys[BINDINGS_TEXT_SIZE];

    canvas_text(sheet, at.x, at.y++, at.width, app->theme.pens[ROLE_TITLE], "Keys");
    for (Action action = 0; action < ACTION_COUNT; action++, at.y++)
        draw_key(app, sheet, at, action_specs[action].title,
                 bindings_list(&app->settings.bindings, action, keys));
    draw_key(app, sheet, at, "Run to a place", "click or tap it");
    return ACTION_COUNT + 2;
}

static int draw_legend(const App *app, Canvas *sheet, Rect at)
{
    for (int line = 0; line < guide_count(); line++)
        guide_draw_line(sheet, at.x, at.y + line, at.width, &app->theme, line);
    return guide_count();
}

/* Two columns where there is room, with the legend in the second. */
static int draw_help(const App *app, Canvas *sheet, const void *unused)
{
    static Part *const parts[] = {draw_aim, draw_keys, draw_legend, draw_lore};
    bool wide = sheet->width >= 2 * GUIDE_WIDTH + GUTTER;
    int rows[2] = {0, 0};

    (void)unused;
    for (int at = 0; at < COUNT_OF(parts); at++) {
        int column = wide && parts[at] == draw_legend;
        Rect place = {column * (GUIDE_WIDTH + GUTTER), rows[column],
                      wide ? GUIDE_WIDTH : sheet->width, sheet->height};

        rows[column] += parts[at](app, sheet, place) + 1;
    }
    return int_max(rows[0], rows[1]) - 1;
}

void help_show(App *app)
{
    page_scroll(app, "Help", 2 * GUIDE_WIDTH + GUTTER, draw_help, NULL);
}
