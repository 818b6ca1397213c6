#include "store/slot.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

bool slot_path(char path[FILE_PATH_SIZE], const char *folder, int number, const char *suffix,
               Error *error)
{
    char name[64];

    snprintf(name, sizeof name, "%s/%d%s", folder, number, suffix);
    return file_user_path(path, FILE_HOME_DATA, name, error);
}

SlotResult slot_take(Slot *slot, const char *folder, int limit, Error *error)
{
    char path[FILE_PATH_SIZE];

    *slot = (Slot){.file = -1};
    for (; slot->number < limit; slot->number++) {
        if (!slot_path(path, folder, slot->number, "", error) ||
            (slot->number == 0 && !file_make_parents(path, error)))
            return SLOT_FAILED;
        slot->file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
        if (slot->file >= 0 && flock(slot->file, LOCK_EX | LOCK_NB) == 0)
            return SLOT_TAKEN;

        int cause = errno;
        slot_drop(slot);
        if (cause != EWOULDBLOCK) {
            error_set(error, "%s: %s", path, strerror(cause));
            return SLOT_FAILED;
        }
    }
    return SLOT_NONE_FREE;
}

void slot_drop(Slot *slot)
{
    if (slot->file >= 0)
        close(slot->file);
    slot->file = -1;
}

/* The files are made in order and never removed, so the first that is missing ends the list. */
void slot_visit_held(const char *folder, void (*visit)(Slot slot, void *context), void *context)
{
    char path[FILE_PATH_SIZE];
    Error no_home;

    for (Slot slot = {0}; slot_path(path, folder, slot.number, "", &no_home); slot.number++) {
        slot.file = open(path, O_RDONLY | O_CLOEXEC);
        if (slot.file < 0)
            return;
        if (flock(slot.file, LOCK_SH | LOCK_NB) < 0 && errno == EWOULDBLOCK)
            visit(slot, context);
        slot_drop(&slot);
    }
}
