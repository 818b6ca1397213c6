#include "screens/pause.h"

#include <inttypes.h>
#include <stdio.h>

#include "screens/help.h"
#include "screens/options.h"
#include "screens/page.h"
#include "view/overview.h"

enum { ITEM_MAP = PAUSE_QUIT + 1, ITEM_CHARMS, ITEM_HELP, ITEM_SETTINGS };
enum { CHARMS_WIDTH = 72, INDENT = 2 };

Input pause_show_map(Session *session)
{
    static const PageKey keys[] = {{KEYCODE_ESCAPE, "back"}, {0}};
    App *app = session->app;
    char place[SESSION_LINE_SIZE];

    for (;;) {
        if (app_begin_frame(app)) {
            Rect body = page_draw(app, session_place(session, place), app->canvas.width, keys);

            overview_draw(&app->canvas, (Rect){0, 1, app->canvas.width, app->canvas.height - 2},
                          &app->theme, &session->scene);
            app_present(app, (Point){body.x + body.width / 2, body.y + body.height / 2});
        }

        Input input = app_wait(app, CLOCK_NEVER);
        if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS || app->leaving)
            return input;
    }
}

static int draw_charms(const App *app, Canvas *sheet, const void *context)
{
    const Scene *scene = context;
    int y = 0;

    for (Charm charm = 0; charm < CHARM_COUNT; charm++) {
        if (!scene->charms[charm])
            continue;
        canvas_text(sheet, 0, y++, sheet->width, app->theme.pens[ROLE_KEY],
                    charm_specs[charm].title);
        y += canvas_wrap(sheet, (Rect){INDENT, y, sheet->width - INDENT, sheet->height},
                         app->theme.pens[ROLE_TEXT], charm_specs[charm].text);
    }
    return y;
}

static bool has_charms(const Scene *scene)
{
    for (Charm charm = 0; charm < CHARM_COUNT; charm++)
        if (scene->charms[charm])
            return true;
    return false;
}

static void fill(Menu *menu, const Scene *scene, bool stored, bool safe)
{
    menu_add(menu, PAUSE_RESUME, "Resume");
    menu_add(menu, ITEM_MAP, "Map")->key = 'm';
    if (has_charms(scene))
        menu_add(menu, ITEM_CHARMS, "Your charms");
    menu_add(menu, ITEM_HELP, "Help")->key = '?';
    menu_add(menu, ITEM_SETTINGS, "Settings");
    menu_add(menu, PAUSE_AGAIN, "Start afresh");
    if (stored && !safe)
        menu_add(menu, PAUSE_QUIT, "Quit, unsaved");
    else
        menu_add(menu, PAUSE_QUIT, stored ? "Save and quit" : "Quit")->key = 'q';
}

PauseChoice pause_show_menu(Session *session, bool stored)
{
    App *app = session->app;
    Error why;
    bool safe = !stored || journal_flush_briefly(session->journal, &why);
    char place[SESSION_LINE_SIZE], text[2 * SESSION_LINE_SIZE];
    Dialog dialog = {"Paused", safe ? text : why.text, {session_draw, session}};
    Menu menu = {0};
    int picked;

    snprintf(text, sizeof text, "%s\nSeed %" PRIu64, session_place(session, place),
             game_standing(session->world).seed);
    fill(&menu, &session->scene, stored, journal_state(session->journal, &why) == JOURNAL_SAFE);
    while ((picked = dialog_choose(app, &dialog, &menu)) > PAUSE_QUIT) {
        if (picked == ITEM_MAP)
            pause_show_map(session);
        else if (picked == ITEM_CHARMS)
            page_scroll(app, "Your charms", CHARMS_WIDTH, draw_charms, &session->scene);
        else if (picked == ITEM_HELP)
            help_show(app);
        else
            options_show(app, dialog.backdrop);
    }
    menu_free(&menu);
    return picked == DIALOG_BACK ? PAUSE_RESUME : (PauseChoice)picked;
}
