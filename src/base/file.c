#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct {
    const char *variable, *under_home;
} homes[] = {
    [FILE_HOME_CONFIG] = {"XDG_CONFIG_HOME", "/.config"},
    [FILE_HOME_DATA] = {"XDG_DATA_HOME", "/.local/share"},
};

bool file_user_path(char path[FILE_PATH_SIZE], FileHome home, const char *name, Error *error)
{
    const char *base = getenv(homes[home].variable), *middle = "";

    /* The XDG specification has a relative path ignored. */
    if (!base || *base != '/') {
        base = getenv("HOME");
        middle = homes[home].under_home;
    }
    if (!base || !*base)
        return error_set(error, "HOME is not set");
    if (snprintf(path, FILE_PATH_SIZE, "%s%s/wolfwood/%s", base, middle, name) >= FILE_PATH_SIZE)
        return error_set(error, "the path of %s is too long", name);
    return true;
}

const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *file_real_folder(const char *path)
{
    char folder[FILE_PATH_SIZE + 1];

    snprintf(folder, sizeof folder, "%.*s.", (int)(file_name(path) - path), path);
    return realpath(folder, NULL);
}

bool file_make_parents(const char *path, Error *error)
{
    char folder[FILE_PATH_SIZE];

    for (const char *end = strchr(path, '/'); end; end = strchr(end + 1, '/')) {
        snprintf(folder, sizeof folder, "%.*s", (int)(end - path), path);
        if (*folder && access(folder, F_OK) != 0 && mkdir(folder, 0700) != 0 && errno != EEXIST)
            return error_set(error, "%s: %s", folder, strerror(errno));
    }
    return true;
}

static mode_t mode_for(const char *path)
{
    struct stat old;

    if (stat(path, &old) == 0)
        return old.st_mode & 0777;

    mode_t mask = umask(077);
    umask(mask);
    return 0666 & ~mask;
}

/* Closes the file. Returns 0 or an errno. */
static int fill(int fd, mode_t mode, const char *bytes, size_t count)
{
    int failure = fchmod(fd, mode) == 0 ? 0 : errno;

    while (!failure && count > 0) {
        ssize_t written = write(fd, bytes, count);

        if (written < 0) {
            failure = errno == EINTR ? 0 : errno;
            continue;
        }
        bytes += written;
        count -= written;
    }
    if (!failure && fsync(fd) != 0)
        failure = errno;
    if (close(fd) != 0 && !failure)
        failure = errno;
    return failure;
}

/* Returns NULL or the cause of failure. */
static const char *replace(const char *path, const void *bytes, size_t count)
{
    char draft[FILE_PATH_SIZE + 8];
    struct stat old;

    if (stat(path, &old) == 0 && !S_ISREG(old.st_mode))
        return "not an ordinary file";
    if (access(path, W_OK) != 0 && errno != ENOENT)
        return strerror(errno);
    snprintf(draft, sizeof draft, "%s.XXXXXX", path);

    int fd = mkstemp(draft);
    if (fd < 0)
        return strerror(errno);

    int failure = fill(fd, mode_for(path), bytes, count);
    if (!failure && rename(draft, path) != 0)
        failure = errno;
    if (!failure)
        return NULL;
    unlink(draft);
    return strerror(failure);
}

bool file_replace(const char *path, const void *bytes, size_t count, Error *error)
{
    char *target = realpath(path, NULL);
    const char *cause = replace(target ? target : path, bytes, count);

    if (cause)
        error_set(error, "%s: %s", path, cause);
    free(target);
    return !cause;
}
