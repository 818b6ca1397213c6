#include "screens/scores.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/file.h"
#include "base/memory.h"
#include "screens/dialog.h"
#include "screens/page.h"
#include "screens/replay_screen.h"
#include "screens/score_table.h"
#include "store/export.h"

enum { PAGE_WIDTH = 100, MENU_MARGIN = 2, DETAIL_ROWS = 2, KEY_EXPORT = 'e', KEY_DELETE = 'x' };

/* A click on a tab counts as a function key. */
enum { KEY_FIRST_TAB = KEYCODE_F1 };

static const struct {
    const char *title;
    RunList list;
    int limit;
    const char *if_empty;
} tabs[] = {
    {"Best", RUNS_BEST, 1000, "No run through the forests has ended yet."},
    {"Daily", RUNS_BY_DAY, -1, "Nobody has finished a daily forest yet."},
    {"Maps", RUNS_BY_MAP, -1, "No run on a map has ended yet."},
    {"Latest", RUNS_RECENT, 1000, "No run has ended yet."},
    {"Saved", RUNS_SAVED, -1, "You have no unfinished runs."},
};

typedef struct Board {
    int tab;
    Runs runs;
    Error fault; /* why there are no runs, or "" */
    bool named;  /* some run has a player's name */
    Menu menu;   /* a blank item for each run */
} Board;

static void load(App *app, Board *board)
{
    Menu *menu = &board->menu;

    board->fault.text[0] = '\0';
    if (!runs_list(app->store, tabs[board->tab].list, tabs[board->tab].limit, &board->runs,
                   &board->fault))
        board->runs.count = 0;
    board->named = false;
    for (int i = 0; i < board->runs.count; i++)
        board->named |= *board->runs.items[i].player && tabs[board->tab].list != RUNS_SAVED;
    free(menu->items);
    menu->count = menu->capacity = board->runs.count;
    menu->items = memory_new(menu->count, sizeof *menu->items);
    menu->chosen = int_clamp(menu->chosen, 0, menu->count - 1);
}

static void open_tab(App *app, Board *board, int tab)
{
    board->tab = (tab + COUNT_OF(tabs)) % COUNT_OF(tabs);
    board->menu.chosen = 0;
    load(app, board);
}

static const Run *chosen_run(const Board *board)
{
    return board->runs.count ? &board->runs.items[board->menu.chosen] : NULL;
}

static Role role_of(const Board *board, int at)
{
    const Run *run = &board->runs.items[at];

    if (at == board->menu.chosen)
        return ROLE_SELECTED;
    return run->place == 1 ? ROLE_LANTERN : ROLE_TEXT;
}

/* The menu draws the bar and scrolls. Its labels are blank, and the columns go over them. */
static Point draw_runs(App *app, Board *board, Rect area)
{
    Menu *menu = &board->menu;
    Point focus = menu_draw(menu, app, (Rect){area.x, area.y + 1, area.width, area.height - 1});
    Point at = {area.x + MENU_MARGIN, area.y};
    ScoreTable table = score_table_lay_out(area.width - 2 * MENU_MARGIN, board->named,
                                           board->runs.items[0].place > 0);

    score_table_draw_row(&table, &app->canvas, at, NULL, app->theme.pens[ROLE_FAINT]);
    for (int i = menu->top; i < menu->count && ++at.y < area.y + area.height; i++)
        score_table_draw_row(&table, &app->canvas, at, &board->runs.items[i],
                             app->theme.pens[role_of(board, i)]);
    return focus;
}

static void draw_details(App *app, Rect area, const Run *run)
{
    char fate[80], clock[16], date[16], line[256];

    snprintf(line, sizeof line, "Depth %d, %s, %s%s\nSeed %" PRIu64 ", %s, run %" PRId64,
             run_reach(run), run_clock(run->ticks, clock, sizeof clock),
             run_fate(run, fate, sizeof fate), run->slow ? " (* slow speed)" : "", run->seed,
             run_date(run, date, sizeof date), run->id);
    canvas_wrap(&app->canvas, area, app->theme.pens[ROLE_FAINT], line);
}

static void draw_tabs(App *app, const Board *board, Point at)
{
    for (int tab = 0; tab < COUNT_OF(tabs); tab++) {
        bool open = tab == board->tab;
        int width = canvas_printf(&app->canvas, at.x, at.y, app->canvas.width - at.x,
                                  app->theme.pens[open ? ROLE_TITLE : ROLE_FAINT],
                                  open ? "[%s]" : " %s ", tabs[tab].title);

        app_add_hotspot(app, (Rect){at.x, at.y, width, 1}, KEY_FIRST_TAB + tab);
        at.x += width;
    }
}

static Point draw(App *app, Board *board)
{
    const Run *run = chosen_run(board);
    PageKey keys[6] = {{KEYCODE_ESCAPE, "back"}};
    int count = 1;

    if (run)
        keys[count++] = (PageKey){KEYCODE_ENTER, "watch"};
    if (run && (run->own || !app->guest))
        keys[count++] = (PageKey){KEY_DELETE, "delete"};
    if (run && !app->guest)
        keys[count++] = (PageKey){KEY_EXPORT, "export"};
    keys[count] = (PageKey){KEYCODE_TAB, "next list"};

    Rect body = page_draw(app, "Scores", PAGE_WIDTH, keys);
    int air = body.height >= 18, details = DETAIL_ROWS + !air;
    Rect list = {body.x, body.y + 1 + air, body.width, body.height - 1 - 2 * air - details};
    Rect text = {list.x + air * MENU_MARGIN, list.y + 1, list.width - air * MENU_MARGIN,
                 list.height};

    draw_tabs(app, board, (Point){body.x + 1, body.y});
    if (!run) {
        canvas_wrap(&app->canvas, text, app->theme.pens[*board->fault.text ? ROLE_BAD : ROLE_TEXT],
                    *board->fault.text ? board->fault.text : tabs[board->tab].if_empty);
        return (Point){text.x, text.y};
    }
    draw_details(app, (Rect){text.x, body.y + body.height - details, text.width, details}, run);
    return draw_runs(app, board, list);
}

static void draw_behind(App *app, void *board)
{
    draw(app, board);
}

static void tell(App *app, Board *board, const char *title, const char *text)
{
    dialog_tell(app, &(Dialog){title, text, {draw_behind, board}});
}

static void export_to_file(App *app, Board *board, const Replay *replay)
{
    Dialog ask = {"Export",
                  "A friend can watch this file with\n'wolfwood replay FILE'.",
                  {draw_behind, board}};
    char path[FILE_PATH_SIZE];
    Error error;

    export_name(replay_run(replay)->id, path, sizeof path);
    while (dialog_edit_text(app, &ask, path, sizeof path)) {
        if (export_write(replay, path, &error)) {
            char *whole = realpath(path, NULL);

            tell(app, board, "Exported", whole ? whole : path);
            free(whole);
            return;
        }
        ask.text = error.text;
    }
}

static void open_replay(App *app, Board *board, RunId id, bool to_export)
{
    Error error;
    Replay *replay = replay_load(app->store, id, &error);

    if (!replay)
        tell(app, board, "No replay", error.text);
    else if (to_export)
        export_to_file(app, board, replay);
    else
        replay_screen_show(app, replay, 0);
    replay_free(replay);
}

static void delete_run(App *app, Board *board, const Run *run)
{
    char title[MAP_NAME_SIZE], text[2 * MAP_NAME_SIZE];
    Dialog ask = {"Delete this run?", text, {draw_behind, board}};
    Error error;

    snprintf(text, sizeof text, "%s, %d points. Its %s and its replay go for good.",
             run_title(run, title, sizeof title), run->score, *run->outcome ? "score" : "save");
    if (!dialog_confirm(app, &ask, "Delete it", "Keep it"))
        return;
    if (!runs_delete(app->store, run->id, &error))
        tell(app, board, "Not deleted", error.text);
    load(app, board);
}

/* False when the player leaves. */
static bool act(App *app, Board *board, Input input)
{
    KeyCode key = input.kind == INPUT_KEY ? input.key : KEYCODE_NONE;
    Dir dir = app_direction(app, input);
    const Run *run = chosen_run(board);
    MenuResult result = MENU_IGNORED;

    if (key >= KEY_FIRST_TAB && key < KEY_FIRST_TAB + (KeyCode)COUNT_OF(tabs))
        open_tab(app, board, (int)(key - KEY_FIRST_TAB));
    else if (run && key == KEY_EXPORT && !app->guest)
        open_replay(app, board, run->id, true);
    else if (run && (key == KEY_DELETE || key == KEYCODE_DELETE) && (run->own || !app->guest))
        delete_run(app, board, run);
    else if (key == KEYCODE_TAB || dir == DIR_RIGHT)
        open_tab(app, board, board->tab + 1);
    else if (key == KEYCODE_BACKTAB || dir == DIR_LEFT)
        open_tab(app, board, board->tab - 1);
    else if ((result = menu_input(&board->menu, app, input)) == MENU_PICKED)
        open_replay(app, board, board->runs.items[board->menu.chosen].id, false);
    return result != MENU_BACK;
}

void scores_show(App *app)
{
    Board board = {.menu.look_first = true};

    /* Open on the first list that has anything in it, or after a full round, the first of all. */
    load(app, &board);
    for (int tab = 1; tab <= COUNT_OF(tabs) && !board.runs.count && !*board.fault.text; tab++)
        open_tab(app, &board, tab);
    do {
        if (app_begin_frame(app))
            app_present(app, draw(app, &board));
    } while (act(app, &board, app_wait(app, CLOCK_NEVER)));
    menu_free(&board.menu);
    runs_free(&board.runs);
}
