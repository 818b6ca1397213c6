#include <stddef.h>

#include "cli/cli.h"

static int run(const CliArgs *args)
{
    (void)args;
    return cli_fail("edit is not built yet");
}

const CliCommand cli_edit = {"edit", "", "not built yet", 0, -1, NULL, run};
