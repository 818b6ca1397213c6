#include "term/spool.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/geometry.h"

static int spool = -1, terminal = -1;
static volatile sig_atomic_t holding;

/* Curses writes only to a descriptor. A pipe could fill and a disk could too, so this is memory. */
static void open_spool(void)
{
#ifdef HAVE_MEMFD_CREATE
    struct rlimit limit;

    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur == RLIM_INFINITY)
        spool = memfd_create("frame", MFD_CLOEXEC);
#endif
    if (spool >= 0)
        terminal = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0);
}

bool spool_begin(void)
{
    if (spool < 0)
        open_spool();
    if (terminal < 0)
        return false;
    holding = true;
    return lseek(spool, 0, SEEK_SET) == 0 && dup2(spool, STDOUT_FILENO) >= 0;
}

void spool_end(Buffer *held)
{
    off_t length = lseek(spool, 0, SEEK_CUR);
    char bytes[4096];
    ssize_t count = 1;

    spool_drop();
    for (off_t at = 0; at < length && count > 0; at += count) {
        count = pread(spool, bytes, int64_min(length - at, sizeof bytes), at);
        if (count > 0)
            buffer_add(held, bytes, count);
    }
}

void spool_drop(void)
{
    if (holding)
        dup2(terminal, STDOUT_FILENO);
    holding = false;
}

void spool_divert(int descriptor)
{
    if (terminal >= 0)
        dup2(descriptor, terminal);
    dup2(descriptor, STDOUT_FILENO);
}
