/* Hosting through a real sshd and ssh: each test starts its own hosting/trial on 127.0.0.1. */
#include <netinet/in.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "store/tap.h"
#include "support/guests.h"
#include "support/suite.h"

#define FIND_SSHD "PATH=$PATH:/usr/sbin:/usr/local/sbin; "

enum { SSH_FAILED = 255, SKIPPED = 77, REPORT_DESCRIPTOR = 9 };

static struct {
    Pty *pty;
    char port[8], folder[64], ssh_config[96];
} server;

#define SSH(...) \
    pty_start(   \
        (PtyOptions){.program = "ssh", .args = PTY_LIST("-F", server.ssh_config, __VA_ARGS__)})

static void find_free_port(char port[8])
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    int end = socket(AF_INET, SOCK_STREAM, 0);

    ck_assert(end >= 0 && bind(end, (struct sockaddr *)&address, size) == 0 &&
              getsockname(end, (struct sockaddr *)&address, &size) == 0);
    snprintf(port, 8, "%d", ntohs(address.sin_port));
    close(end);
}

static void start_server(const char *option)
{
    char path[FILE_PATH_SIZE];

    find_free_port(server.port);
    snprintf(path, sizeof path, "%s/hosting/trial", getenv("SRCDIR"));
    server.pty = pty_start((PtyOptions){.program = path, .args = PTY_LIST(server.port, option)});
    pty_wait_text(server.pty, "Ctrl-C stops");
    ck_assert(sscanf(strstr(server.pty->output.data, "-F"), "-F %95s", server.ssh_config) == 1);
    snprintf(server.folder, sizeof server.folder, "%.*s",
             (int)(strrchr(server.ssh_config, '/') - server.ssh_config), server.ssh_config);
    snprintf(path, sizeof path, "%s/data", server.folder);
    setenv("XDG_DATA_HOME", path, 1);
}

static void stop_server(void)
{
    pty_send(server.pty, PTY_CTRL_C);
    guests_expect_end(server.pty, 0, "");
    ck_assert_int_ne(access(server.folder, F_OK), 0);
}

/* A script that has the server's folder in $1, and prints "fine" if all of it holds. */
static void assert_script(const char *script)
{
    guests_expect_end(pty_start((PtyOptions){.program = "sh",
                                             .args = PTY_LIST("-ec", script, "sh", server.folder)}),
                      0, "fine");
}

static void leave(Pty *pty)
{
    pty_send(pty, PTY_CTRL_C);
    guests_expect_end(pty, 0, "");
}

static Pty *start_run(const char *guest, const char *name)
{
    Pty *pty = SSH("-t", guest, "daily");

    guests_give_name(pty, name);
    guests_set_out(pty, name);
    return pty;
}

static void assert_continues(const char *guest, const char *name, int tick)
{
    Pty *pty = SSH(guest);

    pty_wait_text(pty, "Continue");
    ck_assert(!pty_has(pty, "All saved runs"));
    pty_send(pty, PTY_ENTER);
    ck_assert_int_eq(guests_paused_tick(pty, name), tick);
    leave(pty);
}

static void tap_run(Tap *tap, const char *name)
{
    Card card = guests_card(name);
    Error error;

    tap_open(tap, &card);
    PTY_WAIT(server.pty, tap_read(tap, &error) && tap->scene.staged);
}

/* The last tick that a game played, told by its feed rather than by its save. */
static int last_tick(Tap *tap)
{
    Error error;

    PTY_WAIT(server.pty, tap_read(tap, &error) && tap->socket < 0);
    tap_close(tap);
    return tap->card.tick;
}

START_TEST(a_guest_plays_drops_the_line_and_resumes)
{
    Tap tap;

    start_server(NULL);

    Pty *pty = SSH("guest1");
    guests_give_name(pty, "Ada");
    pty_wait_text(pty, "New run");
    pty_send(pty, "n");
    pty_wait_text(pty, "black forest");

    /* With no shell to be suspended into, the game comes straight back. */
    int before = pty->output.length;
    pty_send(pty, PTY_CTRL_Z);
    PTY_WAIT(pty, strstr(pty->output.data + before, "lantern"));
    pty_send(pty, PTY_ENTER);
    guests_set_out(pty, "Ada");
    tap_run(&tap, "Ada");
    pty_free(pty);
    assert_continues("guest1", "Ada", last_tick(&tap));
    stop_server();
}
END_TEST

START_TEST(two_keys_keep_two_saves)
{
    start_server(NULL);

    Pty *ada = start_run("guest1", "Ada"), *bo = start_run("guest2", "Bo");
    pty_send(ada, "p");
    pty_send(bo, "p");

    int ada_tick = guests_paused_tick(ada, "Ada"), bo_tick = guests_paused_tick(bo, "Bo");
    leave(ada);
    leave(bo);
    assert_continues("guest2", "Bo", bo_tick);
    assert_continues("guest1", "Ada", ada_tick);

    Pty *third = SSH("guest3");
    guests_give_name(third, "Cy");
    pty_wait_text(third, "New run");
    ck_assert(!pty_has(third, "Continue"));
    leave(third);
    stop_server();
}
END_TEST

static void take_over(const char *option)
{
    Tap tap;

    start_server(option);

    Pty *hung = start_run("guest1", "Ada");
    tap_run(&tap, "Ada");
    pty_signal(hung, SIGSTOP);

    Pty *fresh = SSH("guest1");
    int tick = last_tick(&tap);
    ck_assert_int_eq(guests_paused_tick(fresh, "Ada"), tick);
    pty_send(fresh, "p");
    PTY_WAIT(fresh, guests_card("Ada").tick > tick);
    pty_signal(hung, SIGCONT);
    guests_expect_end(hung, 0, "saved");
    leave(fresh);
    stop_server();
}

START_TEST(a_hung_connection_is_taken_over)
{
    take_over(NULL);
}
END_TEST

START_TEST(a_hung_connection_is_taken_over_on_a_full_host)
{
    take_over("--guests=1");
}
END_TEST

START_TEST(a_guest_watches_another)
{
    start_server(NULL);

    Pty *ada = start_run("guest1", "Ada L"), *watcher = SSH("-t", "guest2", "watch", "ada", "l");
    pty_wait_text(watcher, "Watching Ada L");
    pty_send(ada, "p");
    pty_wait_text(watcher, "Ada L has paused");
    pty_wait_text(watcher, "@");
    guests_expect_end(SSH("-t", "guest3", "watch", "Bo"), 1, "Bo is not playing");
    leave(ada);
    pty_wait_text(watcher, "Ada L has left");
    leave(watcher);
    stop_server();
}
END_TEST

START_TEST(only_the_list_is_served)
{
    static const char *const commands[] = {"sh", "id", "edit map", "replay --export x 1",
                                           "scores; id"};

    start_server(NULL);
    guests_expect_end(SSH("guest1", "scores"), 0, "No scores yet");
    guests_expect_end(SSH("guest1", "help"), 0, "watch [NAME]");
    guests_expect_end(SSH("-T", "guest1"), 1, "ssh -t");
    guests_expect_end(SSH("guest1", "watch"), 1, "ssh -t");
    for (int at = 0; at < COUNT_OF(commands); at++)
        guests_expect_end(SSH("-t", "guest1", commands[at]), 2, "Wolfwood and nothing else");
    guests_expect_end(SSH("-s", "guest1", "sftp"), 2, "");
    guests_expect_end(SSH("-oPubkeyAuthentication=no", "guest1"), SSH_FAILED,
                      "Permission denied (publickey)");
    stop_server();
}
END_TEST

START_TEST(nothing_is_forwarded)
{
    char itself[32], back[48];

    start_server(NULL);
    snprintf(itself, sizeof itself, "127.0.0.1:%s", server.port);
    snprintf(back, sizeof back, "0:%s", itself);
    guests_expect_end(SSH("-W", itself, "guest1"), SSH_FAILED, "administratively prohibited");
    guests_expect_end(SSH("-oExitOnForwardFailure=yes", "-N", "-R", back, "guest1"), SSH_FAILED,
                      "forwarding failed");
    stop_server();
}
END_TEST

START_TEST(a_full_host_says_so_until_a_guest_leaves)
{
    start_server("--guests=1");

    Pty *first = SSH("guest1");
    pty_wait_text(first, "Welcome");
    guests_expect_end(SSH("guest2"), 1, "the forest is full");
    guests_expect_end(SSH("guest2", "scores"), 0, "");
    leave(first);

    Pty *second = SSH("guest2");
    pty_wait_text(second, "Welcome");
    leave(second);
    stop_server();
}
END_TEST

START_TEST(stopping_the_trial_gives_guests_their_terminals_back)
{
    start_server(NULL);

    Pty *pty = start_run("guest1", "Ada");
    stop_server();
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}
END_TEST

START_TEST(an_idle_guest_is_seen_off)
{
    start_server("--idle=1");
    guests_expect_end(SSH("guest1"), 0, "You were away");
    stop_server();
}
END_TEST

START_TEST(a_guest_past_their_storage_is_told_and_keeps_their_save)
{
    start_server("--guest-storage=100");

    Pty *pty = start_run("guest1", "Ada");
    pty_send(pty, "p");

    int tick = guests_paused_tick(pty, "Ada");
    leave(pty);
    pty = SSH("guest1");
    pty_wait_text(pty, "Your share of this host is full");
    pty_send(pty, PTY_ENTER "c");
    ck_assert_int_eq(guests_paused_tick(pty, "Ada"), tick);
    leave(pty);
    leave(start_run("guest2", "Bo"));
    stop_server();
}
END_TEST

START_TEST(a_host_past_its_storage_says_so)
{
    start_server("--host-storage=1K");

    Pty *first = SSH("guest1");
    guests_give_name(first, "Ada");
    PTY_WAIT(first, pty_has(first, "New run") || pty_has(first, "no room"));

    Pty *second = SSH("guest2");
    pty_wait_text(second, "this host has no room");
    leave(second);
    leave(first);
    stop_server();
}
END_TEST

static void assert_refused(const char *account)
{
    guests_expect_end(SSH("-l", account, "guest1", "help"), SSH_FAILED, "Permission denied");
}

START_TEST(a_guests_key_opens_no_other_account)
{
    char own[64];

    snprintf(own, sizeof own, "%s", getpwuid(getuid())->pw_name);
    start_server(NULL);
    guests_expect_end(SSH("guest1", "help"), 0, "watch");

    /* With the file just as it is shipped, the account that was open a moment ago is shut. */
    assert_script("cp \"$SRCDIR/hosting/sshd.conf\" $1/shipped; mv $1/shipped $1/wolfwood.conf;"
                  "pid=$(cat $1/pid); rm $1/pid; kill -HUP $pid;"
                  "until [ -s $1/pid ]; do sleep 0.1; done; echo fine");
    if (strcmp(own, "play") != 0)
        assert_refused(own);
    setpwent();
    for (int count = 0; count < 40; count++) {
        const struct passwd *account = getpwent();

        if (account && strcmp(account->pw_name, "play") != 0)
            assert_refused(account->pw_name);
    }
    endpwent();
    stop_server();
}
END_TEST

/* Debian includes such files at the top, so the Match must end where its file does. */
START_TEST(the_shipped_file_changes_nothing_for_anyone_else)
{
    start_server(NULL);
    assert_script(FIND_SSHD
                  "cp \"$SRCDIR/hosting/sshd.conf\" .;"
                  "printf 'HostKey %s\\nX11Forwarding yes\\nAcceptEnv *\\n' $1/host_key >plain;"
                  "echo \"Include $PWD/sshd.conf\" | cat - plain >hosting;"
                  "settings() { sshd -T -f $1 -C user=$2,host=localhost,addr=127.0.0.1; };"
                  "for user in root nobody player; do"
                  "  settings plain $user >before; settings hosting $user >after;"
                  "  diff before after;"
                  "done;"
                  "settings hosting play >guest; grep '^forcecommand exec .* host$' guest;"
                  "grep 'disableforwarding yes' guest; grep 'acceptenv \\*' guest && exit 1;"
                  "echo fine");
    stop_server();
}
END_TEST

Suite *test_suite(void)
{
    const TTest *const tests[] = {
        a_guest_plays_drops_the_line_and_resumes,
        two_keys_keep_two_saves,
        a_hung_connection_is_taken_over,
        a_hung_connection_is_taken_over_on_a_full_host,
        a_guest_watches_another,
        only_the_list_is_served,
        nothing_is_forwarded,
        a_full_host_says_so_until_a_guest_leaves,
        stopping_the_trial_gives_guests_their_terminals_back,
        an_idle_guest_is_seen_off,
        a_guest_past_their_storage_is_told_and_keeps_their_save,
        a_host_past_its_storage_says_so,
        a_guests_key_opens_no_other_account,
        the_shipped_file_changes_nothing_for_anyone_else,
        NULL,
    };
    const char *ci = getenv("CI");

    if (system(FIND_SSHD "{ command -v sshd && command -v ssh; } >/dev/null") != 0) {
        dprintf(REPORT_DESCRIPTOR, "The SSH tests need sshd and ssh (Debian: openssh-server).\n");
        exit(ci && *ci ? EXIT_FAILURE : SKIPPED);
    }
    return suite_of("ssh", tests);
}
