#include "base/geometry.h"

#include <limits.h>
#include <stdio.h>

#include "base/text.h"

static const char *const dir_names[DIR_COUNT] = {"none", "up", "right", "down", "left"};
const Words dir_words = WORDS_OF(dir_names);

Dir point_line(Point from, Point to)
{
    if (from.y == to.y && from.x != to.x)
        return to.x > from.x ? DIR_RIGHT : DIR_LEFT;
    if (from.x == to.x && from.y != to.y)
        return to.y > from.y ? DIR_DOWN : DIR_UP;
    return DIR_NONE;
}

bool point_parse(const char *text, Point *point)
{
    char left[16];
    int right_at = 0;
    uint64_t x, y;

    if (sscanf(text, "%15[^,],%n", left, &right_at) != 1 || right_at == 0)
        return false;
    if (!text_to_number(left, INT_MAX, &x) || !text_to_number(text + right_at, INT_MAX, &y))
        return false;
    *point = (Point){(int)x, (int)y};
    return true;
}
