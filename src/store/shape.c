#include "store/shape.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

bool shape_check(Reading *reading, bool sound, const char *name)
{
    if (!sound && !reading->fault)
        reading->fault = name;
    return !reading->fault;
}

/* Ints, enums and bools are all stored as numbers, so one may become another. */
static int load_number(const char *place, size_t size)
{
    int number;

    if (size == 1)
        return (uint8_t)*place;
    assert(size == sizeof number);
    memcpy(&number, place, sizeof number);
    return number;
}

static void store_number(char *place, size_t size, int number)
{
    if (size == 1)
        *place = (char)number;
    else
        memcpy(place, &number, sizeof number);
}

static size_t tally_item_size(const Member *member)
{
    assert(member->words);
    return member->size / member->words->count;
}

static void put_value(Buffer *out, const Member *member, const char *place)
{
    switch (member->type) {
    case MEMBER_NUMBER:
    case MEMBER_FLAG:
    case MEMBER_WORD:
        wire_put_signed(out, load_number(place, member->size));
        break;
    case MEMBER_BITS:
        wire_put(out, *(const uint64_t *)(const void *)place);
        break;
    case MEMBER_TALLY:
        for (size_t at = 0, each = tally_item_size(member); at < member->size; at += each)
            wire_put_signed(out, load_number(place + at, each));
        break;
    case MEMBER_TEXT:
        wire_put_text(out, place);
        break;
    case MEMBER_CELL:
    case MEMBER_CELL_OR_NONE:
        wire_put_signed(out, ((const Point *)(const void *)place)->x);
        wire_put_signed(out, ((const Point *)(const void *)place)->y);
        break;
    }
}

static void put_columns(Buffer *out, const Shape *shape, const char *items, int count)
{
    for (int row = 0; row < shape->member_count && count > 0; row++) {
        const Member *member = &shape->members[row];
        int field = wire_begin_field(out, member->name);

        if (member->words)
            wire_put_names(out, member->words);
        for (int i = 0; i < count; i++)
            put_value(out, member, items + shape->item_size * i + member->offset);
        wire_end_field(out, field);
    }
}

static int get_between(Wire *in, int low, int high)
{
    int64_t number = wire_get_signed(in);

    if (number >= low && number <= high)
        return (int)number;
    *in = (Wire){.bad = true};
    return low;
}

/* A name that this release lacks is a fault, unless nothing is counted under it. */
static void get_tally(Wire *in, const Member *member, const Names *names, char *place)
{
    size_t each = tally_item_size(member);

    for (int i = 0; i < names->count; i++) {
        if (names->values[i] < 0)
            get_between(in, 0, 0);
        else
            store_number(place + each * names->values[i], each,
                         get_between(in, member->low, member->high));
    }
}

static void get_cell(Wire *in, const Member *member, const Grid *grid, Point *cell)
{
    cell->x = get_between(in, -1, GRID_MAX_SIDE);
    cell->y = get_between(in, -1, GRID_MAX_SIDE);
    if (!grid_has(grid, *cell) &&
        (member->type == MEMBER_CELL || !point_equal(*cell, POINT_NOWHERE)))
        *in = (Wire){.bad = true};
}

static void get_value(Wire *in, const Member *member, const Names *names, const Grid *grid,
                      char *place)
{
    int number;

    switch (member->type) {
    case MEMBER_NUMBER:
        store_number(place, member->size, get_between(in, member->low, member->high));
        break;
    case MEMBER_FLAG:
        store_number(place, member->size, get_between(in, 0, 1));
        break;
    case MEMBER_WORD:
        number = get_between(in, 0, names->count - 1);
        if (in->bad || names->values[number] < 0)
            *in = (Wire){.bad = true};
        else
            store_number(place, member->size, names->values[number]);
        break;
    case MEMBER_BITS:
        *(uint64_t *)(void *)place = wire_get(in);
        break;
    case MEMBER_TALLY:
        get_tally(in, member, names, place);
        break;
    case MEMBER_TEXT:
        wire_get_text(in, place, member->size);
        break;
    case MEMBER_CELL:
    case MEMBER_CELL_OR_NONE:
        get_cell(in, member, grid, (Point *)(void *)place);
        break;
    }
}

static void set_default(const Member *member, char *place)
{
    memset(place, 0, member->size);
    if (member->type == MEMBER_NUMBER)
        store_number(place, member->size, int_clamp(0, member->low, member->high));
    if (member->type == MEMBER_CELL_OR_NONE)
        *(Point *)(void *)place = POINT_NOWHERE;
}

static bool get_columns(Reading *reading, Wire record, const Shape *shape, char *items, int count)
{
    for (int row = 0; row < shape->member_count && !reading->fault; row++) {
        const Member *member = &shape->members[row];
        Wire column = wire_field(record, member->name);
        bool missing = column.bad;
        Names names = {.count = 0};

        if (member->words)
            wire_get_names(&column, member->words, &names);
        for (int i = 0; i < count; i++) {
            char *place = items + shape->item_size * i + member->offset;

            set_default(member, place);
            if (!column.bad)
                get_value(&column, member, &names, reading->grid, place);
        }
        shape_check(reading, missing || !column.bad, member->name);
    }
    return !reading->fault;
}

void shape_put(Buffer *out, const Shape *shape, const void *item)
{
    put_columns(out, shape, item, 1);
}

bool shape_get(Reading *reading, Wire record, const Shape *shape, void *item)
{
    return get_columns(reading, record, shape, item, 1);
}

void shape_put_array(Buffer *out, const char *name, const Shape *shape, const void *items,
                     int count)
{
    int field = wire_begin_field(out, name);

    wire_put(out, count);
    put_columns(out, shape, items, count);
    wire_end_field(out, field);
}

void *shape_get_array(Reading *reading, Wire record, const char *name, const Shape *shape,
                      int limit, int *count)
{
    Wire field = wire_field(record, name);
    uint64_t wanted = wire_get(&field);

    /* Each item takes a byte at least, so a few bytes cannot ask for a lot of memory. */
    bool sound = wanted <= (uint64_t)limit && wanted <= field.left;
    *count = shape_check(reading, sound, name) ? (int)wanted : 0;

    void *items = memory_new(*count, shape->item_size);
    get_columns(reading, field, shape, items, *count);
    return items;
}
