#include "base/words.h"

#include <assert.h>
#include <stdio.h>
#include <strings.h>

const char *words_name(const Words *words, int value)
{
    assert(value >= 0 && value < words->count);
    const void *row = (const char *)words->table + words->row_size * value;
    return *(const char *const *)row;
}

int words_find(const Words *words, const char *name)
{
    for (int value = 0; value < words->count; value++)
        if (strcasecmp(words_name(words, value), name) == 0)
            return value;
    return -1;
}

const char *words_list(const Words *words, char *out, size_t size)
{
    size_t used = 0;

    for (int value = 0; value < words->count && used < size; value++) {
        const char *joint = value == 0 ? "" : value == words->count - 1 ? " or " : ", ";
        used += snprintf(out + used, size - used, "%s%s", joint, words_name(words, value));
    }
    return out;
}
