#include "screens/lobby.h"

#include <stdio.h>

#include "screens/menu.h"
#include "screens/page.h"
#include "screens/spectate.h"
#include "view/skyline.h"
#include "view/wording.h"

enum { PAGE_WIDTH = 76, ROOMY_WIDTH = 68, NAME_COLUMNS = 18, SKYLINE_HEIGHT = 7 };

typedef struct Lobby {
    Board board;
    Menu menu;
    int64_t read_us; /* when to read the board again */
} Lobby;

/* The bar stays on its run, as others come and go above it. */
static void read_board(Lobby *lobby)
{
    Board *board = &lobby->board;
    int *chosen = &lobby->menu.chosen;
    int slot = *chosen < board->count ? board->cards[*chosen].slot : -1;

    board_read(board);
    for (int at = 0; at < board->count; at++)
        if (board->cards[at].slot == slot)
            *chosen = at;
    *chosen = int_clamp(*chosen, 0, int_max(0, board->count - 1));
    lobby->read_us = clock_now_us() + CLOCK_SECOND;
}

static void add_run(const App *app, Menu *menu, const Card *card, bool roomy)
{
    int gap = int_max(1, NAME_COLUMNS - canvas_text_width(&app->canvas, card->player));
    MenuItem *item = menu_add(menu, card->slot, "%s%*s%s", card->player, roomy ? gap : 0, "",
                              roomy ? card->title : "");
    char depth[24] = "", score[WORDING_NUMBER_SIZE], clock[16];
    const char *time = card->state == CARD_PAUSED ? "paused" : NULL;

    item->faint = card->state == CARD_PAUSED;
    if (card->depth > 0)
        snprintf(depth, sizeof depth, "depth %d", card->depth);
    wording_number(score, card->score);
    if (roomy)
        snprintf(item->value, sizeof item->value, "%s %7s points %7s", depth, score,
                 time ? time : run_clock(card->tick, clock, sizeof clock));
    else
        snprintf(item->value, sizeof item->value, "%s %7s", time ? time : depth, score);
}

static Point draw(App *app, Lobby *lobby)
{
    static const PageKey keys[] = {{KEYCODE_ESCAPE, "back"}, {KEYCODE_ENTER, "watch"}, {0}};
    static const PageKey no_runs_keys[] = {{KEYCODE_ESCAPE, "back"}, {0}};
    const Board *board = &lobby->board;
    Canvas *canvas = &app->canvas;
    char title[48];

    snprintf(title, sizeof title, "Live runs: %d", board->count);

    Rect body = page_draw(app, title, PAGE_WIDTH, board->count ? keys : no_runs_keys);
    if (int_max(board->count, 4) + SKYLINE_HEIGHT < body.height) {
        body.height -= SKYLINE_HEIGHT;
        skyline_draw(canvas, (Rect){0, body.y + body.height, canvas->width, SKYLINE_HEIGHT},
                     &app->theme, FOREST_PINES, 0);
    }
    menu_clear(&lobby->menu);
    for (int at = 0; at < board->count; at++)
        add_run(app, &lobby->menu, &board->cards[at], body.width >= ROOMY_WIDTH);
    if (board->count > 0)
        return menu_draw(&lobby->menu, app, body);

    int y = body.y + body.height / 2 - 1;
    canvas_centre(canvas, 0, y, canvas->width, app->theme.pens[ROLE_TEXT], "Nobody is playing.");
    canvas_centre(canvas, 0, y + 1, canvas->width, app->theme.pens[ROLE_FAINT],
                  "Runs show here as they begin.");
    return (Point){canvas->width / 2, y};
}

void lobby_show(App *app)
{
    Lobby lobby = {0};

    for (MenuResult result = MENU_IGNORED; result != MENU_BACK;) {
        if (result == MENU_PICKED && lobby.menu.chosen < lobby.board.count)
            spectate_show(app, &lobby.board.cards[lobby.menu.chosen]);
        if (result == MENU_PICKED || clock_now_us() >= lobby.read_us)
            read_board(&lobby);
        if (app_begin_frame(app))
            app_present(app, draw(app, &lobby));
        result = menu_input(&lobby.menu, app, app_wait(app, lobby.read_us));
    }
    menu_free(&lobby.menu);
    board_free(&lobby.board);
}

void lobby_watch(App *app, const char *player)
{
    Board board = {0};

    board_read(&board);

    /* A choice of one is no choice. */
    const Card *card = !*player && board.count == 1 ? board.cards : board_find(&board, player);
    if (*player && !card) {
        app->failed = true;
        app_leave(app, "%s is not playing now; 'watch' with no name shows who is", player);
    } else if (app_open(app)) {
        if (card)
            spectate_show(app, card);
        if (!*player)
            lobby_show(app);
    }
    board_free(&board);
}
