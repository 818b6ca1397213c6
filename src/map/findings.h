/*
 * What is wrong with a map file, told as a compiler tells it. Of each kind of problem only the
 * first few are kept, and the rest are counted. A zeroed Findings is empty.
 */
#ifndef WOLFWOOD_MAP_FINDINGS_H
#define WOLFWOOD_MAP_FINDINGS_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/geometry.h"

/* Only an error stops play. */
typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING } Severity;

typedef enum Problem {
    PROBLEM_FILE,
    PROBLEM_LIMIT,
    PROBLEM_HEADER,
    PROBLEM_LEGEND,
    PROBLEM_STRAY_TEXT,
    PROBLEM_EMPTY_LINE,
    PROBLEM_CHARACTER,
    PROBLEM_SECOND_SAM,
    PROBLEM_UNREACHABLE,
    PROBLEM_UNKNOWN, /* from here on, all are warnings */
    PROBLEM_GAP,
    PROBLEM_INDENT,
    PROBLEM_CLOSE_WOLF,
    PROBLEM_LOST_SHARD,
    PROBLEM_THICKET_WALLS,
    PROBLEM_CASE,
    PROBLEM_COUNT
} Problem;

extern const Words severity_words, problem_words;

/* A spot in a file. It borrows the characters of its line. */
typedef struct Place {
    int line; /* from 1; 0 for the file as a whole */
    int at;   /* an index into `characters` */
    const uint32_t *characters;
    int length;
    Point cell; /* POINT_NOWHERE outside the grid */
    int margin; /* the columns of the line that come before `characters` */
} Place;

#define PLACE_NOWHERE ((Place){.cell = POINT_NOWHERE})

enum { FINDING_TEXT_SIZE = 256, FINDING_EXCERPT_CHARACTERS = 72 };

/* All its text is clean UTF-8. */
typedef struct Finding {
    Problem problem;
    Severity severity;
    int line, column; /* from 1, in characters; 0 for the file as a whole */
    Point cell;       /* POINT_NOWHERE outside the grid */
    char message[FINDING_TEXT_SIZE], mend[FINDING_TEXT_SIZE];
    char excerpt[4 * FINDING_EXCERPT_CHARACTERS + 8]; /* the line, or the part near the column */
    int caret;                                        /* screen columns of it before the spot */
    int more;                                         /* how many more like it were not kept */
} Finding;

typedef struct Findings {
    Finding *items;
    int count, capacity;
    int errors, warnings;      /* kept or not */
    int totals[PROBLEM_COUNT]; /* likewise */
    int last[PROBLEM_COUNT];   /* the item that counts those not kept */
} Findings;

/* Always returns false, like error_set(). */
PRINTF_LIKE(5)
bool findings_add(Findings *findings, Problem problem, Place place, const char *mend,
                  const char *format, ...);

/* Put them in the order of the file. Add none afterwards. */
void findings_sort(Findings *findings);

/* True if there is no error. Otherwise give the first, as "FILE:LINE:COLUMN: cause; mend". */
bool findings_pass(const Findings *findings, const char *path, Error *error);

/* Add the lines that a compiler would print: the place and cause, the excerpt, and the mend. */
void findings_describe(const Finding *finding, const char *path, Buffer *out);

void findings_free(Findings *findings);

#endif
