#include <locale.h>
#include <signal.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/guest.h"

int main(int argc, char **argv)
{
    if (getenv("SSH_USER_AUTH"))
        guest_tidy_environment();
    setlocale(LC_CTYPE, "");
    signal(SIGXFSZ, SIG_IGN); /* a write past the limit then fails, as on a full disk */
    return cli_main(argc, argv);
}
