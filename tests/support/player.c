#include "support/player.h"

#include <check.h>
#include <string.h>

const char player_long_map[] = "name: Corridor\n"
                               "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n"
                               "w@                                 w\n"
                               "w wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n"
                               "w*wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n"
                               "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n";
const char player_short_map[] = "name: Stroll\nwwwwww\nw@ *>w\nwwwwww\n";

Pty *player_start_map(const char *home, const char *map, const char *const *options)
{
    ScratchPath path = scratch_write(scratch_folder().text, "map", map);
    const char *args[8] = {"--ascii", path.text};

    for (int count = 2; options && *options; count++)
        args[count] = *options++;

    Pty *pty = pty_start((PtyOptions){.args = args, .home = home});
    pty_wait_text(pty, "@");
    return pty;
}

Pty *player_start_title(const char *home)
{
    Pty *pty = pty_start((PtyOptions){.home = home});

    pty_wait_text(pty, "Quit");
    return pty;
}

void player_click(Pty *pty, const char *text)
{
    pty_wait_text(pty, text);
    pty_click(pty, pty_find(pty, text));
}

void player_pause(Pty *pty)
{
    pty_send(pty, "p");
    pty_wait_text(pty, "to go on");
}

char *player_runs(const char *home, const char *list)
{
    Pty *pty =
        pty_start((PtyOptions){.args = PTY_LIST("scores", "--json", "--by", list), .home = home});

    ck_assert_int_eq(pty_wait_exit(pty), 0);

    char *text = strdup(pty->output.data);
    pty_free(pty);
    return text;
}
