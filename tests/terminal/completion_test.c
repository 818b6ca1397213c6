/* Real shells, a real Tab, and every row of the option tables. */
#include <stdio.h>

#include "cli/cli.h"
#include "support/pty.h"
#include "support/suite.h"

static void expect(Pty *pty, const char *typed, const char *completed)
{
    char line[256];

    pty_send(pty, typed);
    pty_send(pty, "\t#");
    snprintf(line, sizeof line, "%s#", completed);
    pty_wait_text(pty, line);
    pty_send(pty, "\025\014"); /* forget the line, and clear the screen */
    pty_wait_gone(pty, "wolfwood");
}

/* A shell goes on past a word only if it is among the completions. */
static void expect_word(Pty *pty, const char *command, const char *word, const char *after)
{
    char typed[128], completed[128];

    snprintf(typed, sizeof typed, "wolfwood %s %s", command, word);
    snprintf(completed, sizeof completed, " %s%s", word, after);
    expect(pty, typed, completed);
}

static void check_shell(const char *shell, const char *flag, const char *set_up,
                        const char *before_value)
{
    Pty *pty = pty_start((PtyOptions){.program = shell, .args = PTY_LIST(flag)});
    char option[64];

    scratch_write(pty->home.text, "my maze.txt", "www\n");
    pty_send(pty, "PATH=${WOLFWOOD%/*}:$PATH; PS1='ready''> '; ");
    pty_send(pty, set_up);
    pty_send(pty, "; clear\r");
    pty_wait_text(pty, "ready>");

    for (const CliCommand *const *command = cli_commands; *command; command++) {
        if (*(*command)->name)
            expect_word(pty, "", (*command)->name, " ");
        for (const CliOption *row = (*command)->options; row && row->name; row++) {
            snprintf(option, sizeof option, "--%s", row->name);
            expect_word(pty, (*command)->name, option, row->argument ? before_value : " ");
        }
    }
    expect_word(pty, "--camera", "clamped", " ");
    expect_word(pty, "--look", "lean", " ");
    expect_word(pty, "sim --bot", "reckless", " ");
    expect(pty, "wolfwood --theme=con", "--theme=contrast ");
    expect(pty, "wolfwood check my", "my\\ maze.txt ");
    expect(pty, "wolfwood sim --script my", "my\\ maze.txt ");
    pty_free(pty);
}

START_TEST(bash_completes)
{
    check_shell("bash", "--norc", ". \"$SRCDIR/completions/wolfwood.bash\"", " ");
}
END_TEST

START_TEST(zsh_completes)
{
    check_shell("zsh", "-f",
                "bindkey -e; fpath=($SRCDIR/completions $fpath); autoload compinit; compinit -uD",
                "=");
}
END_TEST

SUITE("completion", bash_completes, zsh_completes)
