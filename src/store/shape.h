/*
 * Stores structs by a table of their members. An array of them becomes a record with a field for
 * each member, so a name is written once however many wolves there are.
 *
 * A field that a reader does not know is ignored. One that it misses gives zero, or POINT_NOWHERE,
 * or the number in range that is nearest to zero. Everything read is checked against its row.
 */
#ifndef WOLFWOOD_STORE_SHAPE_H
#define WOLFWOOD_STORE_SHAPE_H

#include "map/grid.h"
#include "store/wire.h"

typedef enum MemberType {
    MEMBER_NUMBER,       /* an int from `low` to `high` */
    MEMBER_FLAG,         /* a bool */
    MEMBER_BITS,         /* any 64 */
    MEMBER_WORD,         /* an enum, by its name in `words` */
    MEMBER_TALLY,        /* a number, or a flag, for each name in `words` */
    MEMBER_TEXT,         /* an array of char */
    MEMBER_CELL,         /* a Point on the grid */
    MEMBER_CELL_OR_NONE, /* or else POINT_NOWHERE */
} MemberType;

typedef struct Member {
    const char *name; /* never to be changed, or used again for something else */
    size_t offset, size;
    MemberType type;
    int low, high;
    const Words *words;
} Member;

typedef struct Shape {
    size_t item_size;
    const Member *members;
    int member_count;
} Shape;

/* clang-format off */
#define SHAPE_OF(Type, members) {sizeof(Type), (members), COUNT_OF(members)}
/* clang-format on */

/* The middle of a row: where a member is. */
#define IN(Type, member) .offset = offsetof(Type, member), .size = sizeof(((Type *)0)->member)

/* What reading needs to know, and the first thing that went wrong. */
typedef struct Reading {
    const Grid *grid;  /* that cells must lie on */
    const char *fault; /* the name of a field, or NULL while all is well */
} Reading;

/* Note a fault in this field unless `sound`. Returns whether all is still well. */
bool shape_check(Reading *reading, bool sound, const char *name);

/* Add the members of one struct to a record, and read them back. */
void shape_put(Buffer *out, const Shape *shape, const void *item);
bool shape_get(Reading *reading, Wire record, const Shape *shape, void *item);

/* Add an array as one field. Reading gives a new array, to be freed even after a fault. */
void shape_put_array(Buffer *out, const char *name, const Shape *shape, const void *items,
                     int count);
void *shape_get_array(Reading *reading, Wire record, const char *name, const Shape *shape,
                      int limit, int *count);

#endif
