/*
 * Numbered places that a process holds for as long as it lives: a guest's seat, a card on the
 * board. Each is a locked file in a folder of the account's data, so the kernel frees it however
 * its holder ends. The lowest free number is always taken, which keeps the files few.
 */
#ifndef WOLFWOOD_STORE_SLOT_H
#define WOLFWOOD_STORE_SLOT_H

#include "base/file.h"

typedef struct Slot {
    int number;
    int file; /* open for reading and writing; -1 if the slot is not held */
} Slot;

typedef enum SlotResult { SLOT_TAKEN, SLOT_NONE_FREE, SLOT_FAILED } SlotResult;

/* Take one of the first `limit` slots in a folder. Only SLOT_FAILED sets the error. */
SlotResult slot_take(Slot *slot, const char *folder, int limit, Error *error);

/* Harmless if it is not held. */
void slot_drop(Slot *slot);

/* Call `visit` with each slot that is held, by this process or another. */
void slot_visit_held(const char *folder, void (*visit)(Slot slot, void *context), void *context);

/* The path of a slot's file, or with a suffix, of a file that goes with it. */
bool slot_path(char path[FILE_PATH_SIZE], const char *folder, int number, const char *suffix,
               Error *error);

#endif
