/* wolfwood watch: see a live run. */
#include "cli/cli.h"
#include "screens/lobby.h"

static int run(const CliArgs *args)
{
    App app;

    app_init(&app, NULL);
    lobby_watch(&app, args->operand_count > 0 ? args->operands[0] : "");
    return app_end(&app);
}

const CliCommand cli_watch = {
    "watch", "[NAME]", "watch a run that this account or its guests are playing", 0, 1, NULL, run,
};
