#include "cli/watch.h"

#include "cli/cli.h"
#include "screens/lobby.h"
#include "screens/spectate.h"

void watch_show(App *app, const char *player)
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

static int run(const CliArgs *args)
{
    App app;

    app_init(&app, NULL);
    watch_show(&app, args->operand_count > 0 ? args->operands[0] : "");
    return app_end(&app);
}

const CliCommand cli_watch = {
    "watch", "[NAME]", "watch a run that this account or its guests are playing", 0, 1, NULL, run,
};
