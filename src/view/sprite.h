/* How a tile or a character looks in its two columns. Play, the editor and previews share this. */
#ifndef WOLFWOOD_VIEW_SPRITE_H
#define WOLFWOOD_VIEW_SPRITE_H

#include "base/rng.h"
#include "content/tiles.h"
#include "view/camera.h"
#include "view/theme.h"

enum {
    SAM_FRAMES = 2,
    SAM_FRAME_TICKS = 24,
    WOLF_FRAMES = 3,
    WOLF_FRAME_TICKS = 6,
    SPRITE_TEXTURES = 8,
};

typedef struct Sprite {
    Glyph glyphs[CELL_COLUMNS];
} Sprite;

typedef struct Pose {
    ActorKind kind;
    Dir dir; /* DIR_NONE faces right */
    BodyState state;
    Mood mood; /* of a wolf */
    int frame; /* of its walk, from 0 */
} Pose;

/* Which of its textures any tile has in this cell. */
static inline int sprite_texture(Point cell)
{
    return (int)(rng_mix((uint64_t)cell.x * (UINT64_C(1) << 32) | (uint32_t)cell.y) %
                 SPRITE_TEXTURES);
}

/* `cell` only picks the texture. LIGHT_LOW is daylight. An exit is drawn shut. */
Sprite sprite_tile(const Theme *theme, Forest forest, Tile tile, Point cell, Light light);

Sprite sprite_actor(const Theme *theme, Pose pose);

/* The sign of a crystal, without the letter of its power. */
uint32_t sprite_gem(const Theme *theme);

/* Two ASCII characters. */
Sprite sprite_text(const char *pair, Pen pen);

/* What a wolf shows of its mood: two characters, over its head when it is awake. */
const char *sprite_mood_mark(Mood mood);

void sprite_draw(Canvas *canvas, int x, int y, Sprite sprite);

#endif
