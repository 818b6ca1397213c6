#include "store/lease.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "store/database.h"

enum { EVICT_MS = 2000, NAP_MS = 5 };

/* It stays open, since closing any copy of a file drops all of a process's locks on it. */
static bool open_file(Store *store, int flags)
{
    char path[FILE_PATH_SIZE + 8];

    if (store->lease_file < 0) {
        snprintf(path, sizeof path, "%s-leases", store->path);
        store->lease_file = open(path, O_RDWR | O_CLOEXEC | flags, 0600);
    }
    return store->lease_file >= 0;
}

static struct flock byte_of(int64_t lease, short type)
{
    return (struct flock){.l_type = type, .l_whence = SEEK_SET, .l_start = lease, .l_len = 1};
}

int64_t lease_take(Store *store)
{
    uint64_t bits;

    if (store->failed)
        return 0;
    sqlite3_randomness(sizeof bits, &bits);

    struct flock lock = byte_of((int64_t)(bits >> 2) + 1, F_WRLCK);
    if (open_file(store, O_CREAT) && fcntl(store->lease_file, F_SETLK, &lock) == 0)
        return lock.l_start;
    database_refuse_errno(store, errno);
    return 0;
}

static bool find_holder(const Store *store, int64_t lease, pid_t *holder)
{
    struct flock lock = byte_of(lease, F_WRLCK);
    bool held = fcntl(store->lease_file, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;

    *holder = held ? lock.l_pid : 0;
    return held;
}

bool lease_is_held(Store *store, int64_t lease)
{
    pid_t holder;

    return lease > 0 && open_file(store, 0) && find_holder(store, lease, &holder);
}

void lease_drop(Store *store, int64_t lease)
{
    struct flock lock = byte_of(lease, F_UNLCK);

    if (lease)
        fcntl(store->lease_file, F_SETLK, &lock);
}

void lease_evict(Store *store, int64_t lease)
{
    pid_t holder;

    /* A holder in another container has no number here. One that is suspended must be woken. */
    if (find_holder(store, lease, &holder) && holder > 0) {
        kill(holder, SIGHUP);
        kill(holder, SIGCONT);
    }
    for (int ms = 0; ms < EVICT_MS && find_holder(store, lease, &holder); ms += NAP_MS)
        usleep(NAP_MS * 1000);
}
