#include <stddef.h>

#include "cli/cli.h"

static int run(const CliArgs *args)
{
    (void)args;
    return cli_fail("route is not built yet");
}

const CliCommand cli_route = {"route", "", "not built yet", 0, -1, NULL, run};
