/* What the walls may be, in a maze drawn with characters that mean something else or nothing. */
#ifndef WOLFWOOD_MAP_WALLS_H
#define WOLFWOOD_MAP_WALLS_H

#include <stddef.h>

/* Write the words of a legend, such as "+=wall -=wall |=wall", or "" if nothing looks like one. */
void walls_suggest(const char *text, size_t length, char *out, size_t size);

#endif
