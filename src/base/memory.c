#include "base/memory.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/geometry.h"

enum { FIRST_BYTES = 256 }; /* so that a short list is not moved for each of its first items */

static void *checked(void *block)
{
    if (!block) {
        fputs("wolfwood: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return block;
}

void *memory_new(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size));
}

void *memory_copy(const void *items, size_t count, size_t size)
{
    void *copy = memory_new(count, size);
    return count ? memcpy(copy, items, count * size) : copy;
}

void *memory_grow(void *items, int *capacity, int needed, size_t size)
{
    if (needed <= *capacity)
        return items;
    int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    *capacity = int_max(int_max(needed, doubled), (int)(FIRST_BYTES / size));
    return checked(realloc(items, *capacity * size));
}
