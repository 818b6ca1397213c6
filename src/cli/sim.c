#include <stddef.h>

#include "cli/cli.h"

static int run(const CliArgs *args)
{
    (void)args;
    return cli_fail("sim is not built yet");
}

const CliCommand cli_sim = {"sim", "", "not built yet", 0, -1, NULL, run};
