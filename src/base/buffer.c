#include "base/buffer.h"

#include <assert.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

/* Lengthen the buffer, and return where the new bytes go. */
static char *extend(Buffer *buffer, size_t count)
{
    assert(count < (size_t)(INT_MAX - buffer->length));
    buffer->length += (int)count;
    buffer->data = memory_grow(buffer->data, &buffer->capacity, buffer->length + 1, 1);
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - count;
}

void buffer_add(Buffer *buffer, const void *bytes, size_t count)
{
    char *end = extend(buffer, count);

    if (count)
        memcpy(end, bytes, count);
}

void buffer_add_text(Buffer *buffer, const char *text)
{
    buffer_add(buffer, text, strlen(text));
}

void buffer_printf(Buffer *buffer, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    int count = vsnprintf(NULL, 0, format, args);
    va_end(args);
    va_start(args, format);
    vsnprintf(extend(buffer, count), count + 1, format, args);
    va_end(args);
}

void buffer_add_json(Buffer *buffer, const char *text)
{
    size_t size = strlen(text) + 1;
    char *clean = text_clean(memory_new(size, 1), size, text);

    buffer_add(buffer, "\"", 1);
    for (const char *c = clean; *c; c++) {
        if (*c == '"' || *c == '\\')
            buffer_add(buffer, "\\", 1);
        buffer_add(buffer, c, 1);
    }
    buffer_add(buffer, "\"", 1);
    free(clean);
}

bool buffer_read(Buffer *buffer, FILE *file, const char *name, int limit, Error *error)
{
    char block[16384];
    size_t count;

    do {
        count = fread(block, 1, sizeof block, file);
        buffer_add(buffer, block, count);
    } while (count == sizeof block && buffer->length <= limit);

    if (ferror(file))
        return error_set(error, "%s: %s", name, strerror(errno));
    if (buffer->length > limit)
        return error_set(error, "%s: too large: the limit is %d KiB", name, limit / 1024);
    return true;
}

bool buffer_read_file(Buffer *buffer, const char *path, int limit, Error *error)
{
    FILE *file = fopen(path, "rb");

    if (!file)
        return error_set(error, "%s: %s", path, strerror(errno));

    bool read = buffer_read(buffer, file, path, limit, error);
    fclose(file);
    return read;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}
