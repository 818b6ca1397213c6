#include <locale.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/guest.h"
#include "term/signals.h"

int main(int argc, char **argv)
{
    if (getenv("SSH_USER_AUTH"))
        guest_tidy_environment();
    setlocale(LC_CTYPE, "");
    signals_survive_file_limit();
    return cli_main(argc, argv);
}
