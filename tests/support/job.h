/*
 * A program in the foreground of a new pseudo-terminal. A small shell stands above it, since the
 * kernel discards Ctrl-Z for a job that has none.
 */
#ifndef WOLFWOOD_TESTS_JOB_H
#define WOLFWOOD_TESTS_JOB_H

#include <stdbool.h>
#include <sys/types.h>
#include <termios.h>

#include "base/geometry.h"

typedef struct Job {
    pid_t pid, shell_pid;
    int master, slave; /* `master` is -1 after a hangup */
    int reports;       /* readable when the job stops or ends; -1 once it has ended */
    struct termios first_modes;
    bool stopped, ended;
    int status; /* as a shell gives it: 128 plus the number of a fatal signal */
} Job;

/* Each of `env` is "NAME=VALUE" to set, or "NAME" to unset. */
void job_start(Job *job, const char *const *argv, const char *const *env, const char *folder,
               Point size);
void job_resize(const Job *job, Point size);
void job_read_report(Job *job);
void job_hang_up(Job *job);

/* Kills it, if it still runs. */
void job_free(Job *job);

#endif
