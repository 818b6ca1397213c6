/*
 * An INI file that belongs to its user: read line by line with inih, and changed one line at a
 * time so that comments, order and spelling survive. It knows nothing of what the lines mean.
 */
#ifndef WOLFWOOD_STORE_CONFIG_H
#define WOLFWOOD_STORE_CONFIG_H

#include "base/buffer.h"

typedef struct ConfigEntry {
    const char *section; /* "" above the first heading */
    const char *name;    /* with '_' for any '-' or space */
    const char *value;
} ConfigEntry;

/* Take in an entry, or say what is wrong with it. */
typedef bool ConfigHandler(void *context, const ConfigEntry *entry, Error *error);

/*
 * Hand over each entry, and add a line to `problems` for each that is bad: "PATH:LINE: cause".
 * A file that does not exist is an empty one.
 */
void config_read(const char *path, ConfigHandler *handler, void *context, Buffer *problems);

/*
 * Give the last entry of this name a new value, or add one to its section. Names are unique across
 * sections. The file is read afresh and replaced atomically.
 */
bool config_write(const char *path, const ConfigEntry *entry, Error *error);

#endif
