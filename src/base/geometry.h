/* Points, rectangles and the four directions. Y grows downward. */
#ifndef WOLFWOOD_BASE_GEOMETRY_H
#define WOLFWOOD_BASE_GEOMETRY_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/words.h"

typedef struct Point {
    int x, y;
} Point;

typedef struct Rect {
    int x, y, width, height;
} Rect;

/* Clockwise, so that `for (Dir d = DIR_UP; d < DIR_COUNT; d++)` visits the four. */
typedef enum Dir { DIR_NONE, DIR_UP, DIR_RIGHT, DIR_DOWN, DIR_LEFT, DIR_COUNT } Dir;

#define POINT_NOWHERE ((Point){-1, -1})

extern const Words dir_words;

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int64_t int64_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t int64_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline Dir dir_turned(Dir dir, int quarters_clockwise)
{
    return dir == DIR_NONE ? dir : (Dir)((dir - DIR_UP + quarters_clockwise) % 4 + DIR_UP);
}

static inline Dir dir_opposite(Dir dir)
{
    return dir_turned(dir, 2);
}

static inline bool point_equal(Point a, Point b)
{
    return a.x == b.x && a.y == b.y;
}

static inline Point point_step(Point from, Dir dir, int cells)
{
    return (Point){from.x + cells * ((dir == DIR_RIGHT) - (dir == DIR_LEFT)),
                   from.y + cells * ((dir == DIR_DOWN) - (dir == DIR_UP))};
}

/* The steps between two points with nothing in the way. */
static inline int point_distance(Point a, Point b)
{
    return abs(a.x - b.x) + abs(a.y - b.y);
}

/* The square of cells that are at most `reach` from the centre, both across and down. */
static inline Rect rect_round(Point centre, int reach)
{
    return (Rect){centre.x - reach, centre.y - reach, 2 * reach + 1, 2 * reach + 1};
}

static inline bool rect_has(Rect rect, Point p)
{
    return p.x >= rect.x && p.y >= rect.y && p.x < rect.x + rect.width &&
           p.y < rect.y + rect.height;
}

/* The way from one point to another in its row or column, else DIR_NONE. */
Dir point_line(Point from, Point to);

/* Read "X,Y", and nothing more. */
bool point_parse(const char *text, Point *point);

#endif
