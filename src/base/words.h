/*
 * The stable names of an enum's values, as files, scripts and saves spell them. A Words is a view
 * of the names in any table: plain strings, or rows whose first member is the name.
 */
#ifndef WOLFWOOD_BASE_WORDS_H
#define WOLFWOOD_BASE_WORDS_H

#include <stddef.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef struct Words {
    const void *table;
    size_t row_size;
    int count;
} Words;

/* clang-format off */
#define WORDS_OF(table) {(table), sizeof((table)[0]), COUNT_OF(table)}
/* clang-format on */

const char *words_name(const Words *words, int value);

/* The value with this name in any letter case, or -1. */
int words_find(const Words *words, const char *name);

/* Write "a, b or c", for a message that lists the choices. Returns `out`. */
const char *words_list(const Words *words, char *out, size_t size);

#endif
