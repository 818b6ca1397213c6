#include "map/prose.h"

#include "map/glyph.h"

typedef struct Tally {
    int marks, unknown, walls; /* blanks are not counted */
    int kinds;                 /* of unknown characters, up to three */
} Tally;

static Tally tally(const uint32_t *characters, int count, const Legend *known)
{
    uint32_t seen[3] = {0};
    Tally sum = {0};

    for (int i = 0; i < count; i++) {
        uint32_t c = characters[i];
        if (glyph_is_blank(c))
            continue;
        Meaning meaning = legend_find(known, c);
        sum.marks++;
        sum.walls += meaning == MEANING_WALL;
        sum.unknown += meaning == MEANING_NONE;
        if (meaning == MEANING_NONE && sum.kinds < COUNT_OF(seen) && c != seen[0] && c != seen[1])
            seen[sum.kinds++] = c;
    }
    return sum;
}

static bool is_mostly_unknown(Tally sum)
{
    return 2 * sum.unknown > sum.marks;
}

/* This catches a title in a frame of meaningful characters, such as "*** Maze ***". */
static bool has_word(Place line, const Legend *known)
{
    for (int start = 0, end = 0; start < line.length; start = ++end) {
        while (end < line.length && !glyph_is_blank(line.characters[end]))
            end++;
        Tally word = tally(line.characters + start, end - start, known);
        if (is_mostly_unknown(word) && word.kinds == 3)
            return true;
    }
    return false;
}

/* The letters of "Wood" or "Wild Wood" are half walls and wolves. */
static bool is_spelled(Place line, Tally sum)
{
    for (int i = 0; i < line.length; i++) {
        uint32_t c = glyph_lower(line.characters[i]);
        if (c != ' ' && (c < 'a' || c > 'z'))
            return false;
    }
    return sum.unknown >= 2 && sum.unknown >= sum.walls;
}

static bool is_walled(Place line, const Legend *known)
{
    int first = glyph_indent(line.characters, line.length);

    return legend_find(known, line.characters[first]) == MEANING_WALL &&
           legend_find(known, line.characters[line.length - 1]) == MEANING_WALL;
}

bool prose_is_title(Place line, const Legend *known, bool set_apart)
{
    Tally sum = tally(line.characters, line.length, known);

    if (is_mostly_unknown(sum) || has_word(line, known))
        return true;
    if (is_walled(line, known))
        return set_apart && 4 * sum.unknown >= sum.marks; /* "Wow", but not "wwwxwww" */
    return (set_apart && sum.unknown > 0) || is_spelled(line, sum);
}

bool prose_is_stray(Place line, const Legend *known, bool is_last)
{
    if (is_walled(line, known))
        return false;
    Tally sum = tally(line.characters, line.length, known);
    if (is_last && ((is_mostly_unknown(sum) && sum.walls == 0) || has_word(line, known)))
        return true;
    return is_mostly_unknown(sum) && sum.kinds == 3 && (is_last || sum.walls < 3);
}

uint32_t prose_fence(Place line)
{
    int first = glyph_indent(line.characters, line.length), count = line.length - first;
    const uint32_t *marks = line.characters + first;

    if (count < 3 || marks[1] != marks[0] || marks[2] != marks[0])
        return 0;
    return marks[0] == '`' || (marks[0] == '~' && count == 3) ? marks[0] : 0;
}
