/* A replay as one file, to send to a friend. */
#ifndef WOLFWOOD_STORE_EXPORT_H
#define WOLFWOOD_STORE_EXPORT_H

#include "store/replay.h"

#define EXPORT_SUFFIX ".wolfrun"

void export_encode(const Replay *replay, Buffer *out);

/* The bytes may be a stranger's. NULL on failure. */
Replay *export_decode(const void *bytes, size_t count, Error *error);

/* Refuses a path that exists already. */
bool export_write(const Replay *replay, const char *path, Error *error);
Replay *export_read(const char *path, Error *error);

/* A name such as wolfwood-12.wolfrun that no file in the current folder has. Returns `out`. */
const char *export_name(RunId id, char *out, size_t size);

#endif
