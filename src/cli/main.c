#include <locale.h>
#include <stdlib.h>

#include "cli/cli.h"
#include "cli/guest.h"

int main(int argc, char **argv)
{
    if (getenv("SSH_USER_AUTH"))
        guest_tidy_environment();
    setlocale(LC_CTYPE, "");
    return cli_main(argc, argv);
}
