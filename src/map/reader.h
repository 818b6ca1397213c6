/* From the bytes of a map file, in any of the formats, to a Draft. */
#ifndef WOLFWOOD_MAP_READER_H
#define WOLFWOOD_MAP_READER_H

#include "map/draft.h"

/* Room for the largest grid in four-byte characters, and as much again. */
enum { READER_MAX_BYTES = 32 * 1024 * 1024 };

/*
 * Both fill `draft`, or leave it empty and put the errors in `findings`. `legend` holds the words
 * of --legend, or is NULL. `source` is a path or, if there is no such file, a shipped map's name.
 */
bool reader_read(Draft *draft, const char *source, const char *legend, Findings *findings);
bool reader_read_text(Draft *draft, const char *path, const char *text, size_t length,
                      const char *legend, Findings *findings);

/* Like reader_read(), but a bad header line is only reported, so that the grid can be checked. */
bool reader_survey(Draft *draft, const char *source, const char *legend, Findings *findings);

/* Like reader_read(), giving only the first error. */
bool reader_open(Draft *draft, const char *source, const char *legend, Error *error);

#endif
