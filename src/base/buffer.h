/* Bytes that grow. A zeroed Buffer is empty; once added to, its data always ends in a NUL. */
#ifndef WOLFWOOD_BASE_BUFFER_H
#define WOLFWOOD_BASE_BUFFER_H

#include <stdio.h>

#include "base/error.h"

typedef struct Buffer {
    char *data;
    int length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const void *bytes, size_t count);
void buffer_add_text(Buffer *buffer, const char *text);
PRINTF_LIKE(2) void buffer_printf(Buffer *buffer, const char *format, ...);

/* Add a JSON string, quotes and all. Control codes and broken UTF-8 become '?'. */
void buffer_add_json(Buffer *buffer, const char *text);

/* Add all of a file, or refuse as soon as it proves longer than `limit` bytes. */
bool buffer_read(Buffer *buffer, FILE *file, const char *name, int limit, Error *error);
bool buffer_read_file(Buffer *buffer, const char *path, int limit, Error *error);

void buffer_free(Buffer *buffer);

#endif
