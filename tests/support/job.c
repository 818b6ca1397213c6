#include "support/job.h"

#include <check.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { CANNOT_RUN = 127, FATAL_SIGNAL = 128 };

static volatile pid_t foreground;
static volatile sig_atomic_t has_stopped;

/* A needless SIGCONT can cancel the stop that LeakSanitizer waits for at exit, for ever. */
static void pass_on_hangup(int number)
{
    kill(-foreground, number);
    if (has_stopped)
        kill(-foreground, SIGCONT);
}

static void become_job(const char *const *argv, const char *const *env, const char *folder)
{
    setpgid(0, 0);
    signal(SIGTTOU, SIG_IGN);
    tcsetpgrp(STDIN_FILENO, getpid());
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    for (; *env; env++)
        strchr(*env, '=') ? putenv((char *)*env) : unsetenv(*env);
    if (chdir(folder) == 0)
        execvp(argv[0], (char *const *)argv);
    perror(argv[0]);
    _exit(CANNOT_RUN);
}

/* Report the job's pid, and then each status that it takes. */
static void become_shell(int reports)
{
    int report = foreground;

    sigaction(SIGHUP, &(struct sigaction){.sa_handler = pass_on_hangup, .sa_flags = SA_RESTART},
              NULL);
    for (bool alive = true; write(reports, &report, sizeof report) > 0 && alive;) {
        has_stopped = waitpid(foreground, &report, WUNTRACED) > 0 && WIFSTOPPED(report);
        alive = has_stopped;
    }
    _exit(0);
}

static int keep_private(int descriptor)
{
    ck_assert_msg(descriptor >= 0, "cannot open a terminal: %s", strerror(errno));
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    return descriptor;
}

/* The shell never execs, so it would otherwise hold other jobs' terminals open. */
static void start_session(int slave, int reports)
{
    setsid();
    ioctl(slave, TIOCSCTTY, 0);
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    for (int descriptor = STDERR_FILENO + 1; descriptor < 1024; descriptor++)
        if (descriptor != reports)
            close(descriptor);
}

void job_start(Job *job, const char *const *argv, const char *const *env, const char *folder,
               Point size)
{
    int ends[2];

    *job = (Job){.master = keep_private(posix_openpt(O_RDWR | O_NOCTTY))};
    ck_assert(grantpt(job->master) == 0 && unlockpt(job->master) == 0 && pipe(ends) == 0);
    job->slave = keep_private(open(ptsname(job->master), O_RDWR | O_NOCTTY));
    job->reports = keep_private(ends[0]);
    keep_private(ends[1]);
    fcntl(job->master, F_SETFL, O_NONBLOCK);
    job_resize(job, size);
    tcgetattr(job->slave, &job->first_modes);

    job->shell_pid = fork();
    if (job->shell_pid == 0) {
        start_session(job->slave, ends[1]);
        foreground = fork();
        if (foreground == 0)
            become_job(argv, env, folder);
        become_shell(ends[1]);
    }
    close(ends[1]);
    ck_assert(read(job->reports, &job->pid, sizeof job->pid) > 0 && job->pid > 0);
}

void job_resize(const Job *job, Point size)
{
    struct winsize window = {.ws_col = (unsigned short)size.x, .ws_row = (unsigned short)size.y};

    ioctl(job->master, TIOCSWINSZ, &window);
}

void job_read_report(Job *job)
{
    int status;

    ck_assert(read(job->reports, &status, sizeof status) > 0);
    job->stopped = WIFSTOPPED(status);
    if (job->stopped)
        return;
    job->ended = true;
    job->status = WIFSIGNALED(status) ? FATAL_SIGNAL + WTERMSIG(status) : WEXITSTATUS(status);
    close(job->reports);
    job->reports = -1;
    waitpid(job->shell_pid, NULL, 0);
}

void job_hang_up(Job *job)
{
    if (job->master >= 0)
        close(job->master);
    job->master = -1;
}

void job_free(Job *job)
{
    if (!job->ended)
        kill(job->pid, SIGKILL);
    while (!job->ended)
        job_read_report(job);
    job_hang_up(job);
    close(job->slave);
}
