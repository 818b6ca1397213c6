#include "content/depths.h"

#include <assert.h>

static const char *const forest_names[FOREST_COUNT] = {"pines", "fen", "oldwood"};
const Words forest_words = WORDS_OF(forest_names);

/* clang-format off */
static const DepthSpec depths[DEPTH_COUNT] = {
    /*                                           crystals pulse    wave    band    the pack:
     * title               forest          size    mushrooms  hunt    lull sleepers  d  s  h  D  A */
    {"The Forest's Edge",  FOREST_PINES,   39, 21,  6, 1, 36, 180,  8, 14, 3, 1, {0, 3, 0, 0, 0, 0}},
    {"The Black Pines",    FOREST_PINES,   59, 31,  8, 1, 34, 170, 12, 12, 4, 2, {0, 5, 0, 1, 0, 0}},
    {"The Reed Beds",      FOREST_FEN,     71, 37,  9, 2, 32, 160, 14, 11, 5, 2, {0, 6, 2, 1, 1, 0}},
    {"The Elder Glades",   FOREST_OLDWOOD, 75, 39, 10, 2, 30, 150, 15, 10, 5, 3, {0, 5, 2, 2, 3, 0}},
    {"The Needle Maze",    FOREST_PINES,   79, 41, 10, 2, 28, 144, 16, 10, 6, 3, {0, 8, 3, 2, 3, 0}},
    {"The Drowned Wood",   FOREST_FEN,     87, 45, 11, 2, 26, 140, 15, 10, 6, 4, {0, 7, 4, 2, 3, 0}},
    {"The Hollow Kings",   FOREST_OLDWOOD, 89, 47, 11, 2, 24, 136, 16, 10, 7, 4, {0, 7, 4, 2, 3, 0}},
    {"The Moonless Mire",  FOREST_FEN,     95, 49, 12, 2, 22, 133, 16, 10, 7, 4, {0, 9, 5, 2, 3, 0}},
    {"The Wolfwood",       FOREST_OLDWOOD, 97, 51, 12, 2, 20, 130, 16, 10, 7, 4, {0, 8, 4, 2, 3, 1}},
};
/* clang-format on */

const DepthSpec *depth_spec(int depth)
{
    assert(depth >= 1 && depth <= DEPTH_COUNT);
    return &depths[depth - 1];
}
