/* Users' text. Inside the program it is UTF-8, whatever the locale. */
#ifndef WOLFWOOD_BASE_TEXT_H
#define WOLFWOOD_BASE_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/*
 * Decode up to `capacity` characters, and return how many. Advances *text and lowers *length.
 * If room and bytes both remain afterwards, *text points at bytes that are not UTF-8.
 */
size_t text_decode(const char **text, size_t *length, uint32_t *out, size_t capacity);

/* Each thread has its own decoder. One that may have made an Error calls this before it ends. */
void text_end_thread(void);

/* Whether a terminal could take this character for a command, or reorder a line for it. */
bool text_is_control(uint32_t character);

/* Copy as many whole characters as fit, with '?' for control codes and broken UTF-8. */
char *text_clean(char *out, size_t size, const char *text);

/* Drop white space from both ends, and leave one space of each run within. Returns `text`. */
char *text_squeeze(char *text);

/* Read a decimal number of at most `limit`: digits, and nothing else. */
bool text_to_number(const char *text, uint64_t limit, uint64_t *number);

#endif
