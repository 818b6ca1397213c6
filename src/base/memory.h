/* Allocation that never returns NULL: with no memory left, the program says so and exits. */
#ifndef WOLFWOOD_BASE_MEMORY_H
#define WOLFWOOD_BASE_MEMORY_H

#include <stddef.h>

/* Zeroed. Release with free(). */
__attribute__((returns_nonnull)) void *memory_new(size_t count, size_t size);

__attribute__((returns_nonnull)) void *memory_copy(const void *items, size_t count, size_t size);

/* Make room for `needed` items in an array, doubling its capacity. New items are not zeroed. */
void *memory_grow(void *items, int *capacity, int needed, size_t size);

#endif
