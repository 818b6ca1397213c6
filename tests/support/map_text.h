/* Maps from strings, for the tests of the reader, the checker and the writer. */
#ifndef WOLFWOOD_TESTS_MAP_TEXT_H
#define WOLFWOOD_TESTS_MAP_TEXT_H

#include "map/draft.h"

/* These fail the test if the text has an error. The caller frees the result. */
Draft map_text_draft(const char *text);
Map map_text_load(const char *text);

/* All that reading and checking find. */
Findings map_text_findings(const char *text);

/* Fail the test unless the text is refused with an error that holds `words`. */
void map_text_refused(const char *text, const char *words);

int map_text_count(const Map *map, Tile tile);

#endif
