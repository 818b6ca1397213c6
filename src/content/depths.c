#include "content/depths.h"

#include <assert.h>

static const char *const forest_names[FOREST_COUNT] = {"pines", "fen", "oldwood"};
const Words forest_words = WORDS_OF(forest_names);

/* clang-format off */
static const DepthSpec depths[DEPTH_COUNT] = {
    /*                                                                             pack: grey, stalker,
     * title               forest          size    crystals pulse hunt wave lull sleep  howler, dire, alpha */
    {"The Forest's Edge",  FOREST_PINES,   39, 21, 4, 1,    36,   18,  8,  16,  1,    {0, 2, 0, 0, 0, 0}},
    {"The Black Pines",    FOREST_PINES,   39, 21, 5, 1,    34,   17,  8,  16,  1,    {0, 2, 0, 1, 0, 0}},
    {"The Reed Beds",      FOREST_FEN,     45, 25, 5, 2,    32,   17,  9,  15,  1,    {0, 2, 1, 1, 0, 0}},
    {"The Elder Glades",   FOREST_OLDWOOD, 49, 27, 5, 2,    30,   16,  9,  15,  2,    {0, 2, 1, 1, 1, 0}},
    {"The Needle Maze",    FOREST_PINES,   51, 29, 6, 2,    28,   16,  10, 14,  2,    {0, 3, 1, 1, 1, 0}},
    {"The Drowned Wood",   FOREST_FEN,     55, 31, 6, 2,    26,   15,  10, 14,  2,    {0, 3, 2, 1, 1, 0}},
    {"The Hollow Kings",   FOREST_OLDWOOD, 59, 33, 6, 2,    24,   15,  11, 13,  3,    {0, 3, 2, 1, 2, 0}},
    {"The Moonless Mire",  FOREST_FEN,     61, 35, 7, 3,    22,   14,  11, 13,  3,    {0, 3, 2, 2, 2, 0}},
    {"The Wolfwood",       FOREST_OLDWOOD, 63, 37, 7, 3,    20,   13,  12, 12,  3,    {0, 4, 2, 1, 2, 1}},
};
/* clang-format on */

const DepthSpec *depth_spec(int depth)
{
    assert(depth >= 1 && depth <= DEPTH_COUNT);
    return &depths[depth - 1];
}
