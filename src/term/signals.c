#include "term/signals.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "base/words.h"
#include "term/spool.h"

static const struct {
    int number;
    Signal meaning;
} caught[] = {
    {SIGHUP, SIGNAL_END},       {SIGINT, SIGNAL_INTERRUPT}, {SIGQUIT, SIGNAL_INTERRUPT},
    {SIGTERM, SIGNAL_END},      {SIGALRM, SIGNAL_END},      {SIGUSR1, SIGNAL_END},
    {SIGUSR2, SIGNAL_END},      {SIGXCPU, SIGNAL_END},      {SIGTSTP, SIGNAL_SUSPEND},
    {SIGCONT, SIGNAL_CONTINUE}, {SIGWINCH, SIGNAL_RESIZE},
};

static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP, SIGSYS};

static atomic_bool pending[SIGNAL_COUNT];
static int wake_pipe[2] = {-1, -1};
static void (*before_dying)(void);
static struct sigaction before_us[COUNT_OF(crashes)];

/*
 * A write to a line that has jammed would never return, and the run would never be saved. The line
 * is asked through its input, since the output may just now be the spool.
 */
static void abandon_jammed_output(void)
{
    enum { JAM_MS = 200 };
    struct pollfd line = {STDIN_FILENO, POLLOUT, 0};
    int nowhere = poll(&line, 1, JAM_MS) == 0 ? open("/dev/null", O_WRONLY) : -1;

    if (nowhere < 0)
        return;
    spool_divert(nowhere);
    if (isatty(STDERR_FILENO))
        dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

static void on_signal(int number)
{
    int saved_errno = errno;

    for (int row = 0; row < COUNT_OF(caught); row++) {
        if (caught[row].number != number)
            continue;
        pending[caught[row].meaning] = true;
        if (caught[row].meaning == SIGNAL_END)
            abandon_jammed_output();
    }
    (void)!write(wake_pipe[1], "", 1); /* if it is full, poll() will wake anyway */
    errno = saved_errno;
}

/* The signal then goes where it would have gone: to a core dump, or to a sanitizer. */
static void on_crash(int number)
{
    for (int row = 0; row < COUNT_OF(crashes); row++)
        sigaction(crashes[row], &before_us[row], NULL);
    before_dying();
    raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *old)
{
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART | SA_ONSTACK};

    sigfillset(&action.sa_mask); /* or a second signal would cut short the wait for a jam */
    sigaction(number, &action, old);
}

bool signals_catch(void (*last_words)(void), Error *error)
{
    static char spare_stack[128 * 1024]; /* for a crash that is a stack overflow */

    if (before_dying)
        return true;
    if (pipe(wake_pipe) < 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    for (int end = 0; end < 2; end++) {
        fcntl(wake_pipe[end], F_SETFL, O_NONBLOCK);
        fcntl(wake_pipe[end], F_SETFD, FD_CLOEXEC);
    }
    before_dying = last_words;
    sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);

    for (int row = 0; row < COUNT_OF(caught); row++)
        handle(caught[row].number, on_signal, NULL);
    handle(SIGPIPE, SIG_IGN, NULL); /* a write that fails is for its caller to report */
    for (int row = 0; row < COUNT_OF(crashes); row++)
        handle(crashes[row], on_crash, &before_us[row]);
    return true;
}

void signals_survive_file_limit(void)
{
    handle(SIGXFSZ, SIG_IGN, NULL);
}

int signals_descriptor(void)
{
    return wake_pipe[0];
}

void signals_acknowledge(void)
{
    char bytes[64];

    while (read(wake_pipe[0], bytes, sizeof bytes) > 0)
        continue;
}

bool signals_take(Signal which)
{
    return pending[which] && atomic_exchange(&pending[which], false);
}

void signals_suspend(void)
{
    handle(SIGTSTP, SIG_DFL, NULL);
    raise(SIGTSTP);
    handle(SIGTSTP, on_signal, NULL);
}
