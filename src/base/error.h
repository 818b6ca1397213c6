/* A failure's cause, in one line for the user. Functions that can fail take an Error last. */
#ifndef WOLFWOOD_BASE_ERROR_H
#define WOLFWOOD_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

typedef struct Error {
    char text[512];
} Error;

/* Always returns false, so that a caller can `return error_set(...)`. Control codes become '?'. */
PRINTF_LIKE(2) bool error_set(Error *error, const char *format, ...);

#endif
