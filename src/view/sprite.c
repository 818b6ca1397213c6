#include "view/sprite.h"

enum { GEM = 0x2666, SPECK = 0x2219 };

typedef struct TileLook {
    Surface surface;
    const char *textures; /* SPRITE_TEXTURES pairs; the first is the plain one */
} TileLook;

static const TileLook tile_looks[] = {
    [TILE_WALL] = {SURFACE_WALL, "wwwwwwwwWwwWWwwW"},
    [TILE_THICKET] = {SURFACE_THICKET, "#########\"\"#####"},
    [TILE_WATER] = {SURFACE_WATER, "~~~~~  ~~~~  ~~-"},
};

/* The treetops over unknown ground. Only a very dim ink can afford many. */
static const char dense_canopy[] = "  /\\/\\^  ^/\\    ", sparse_canopy[] = "  ^             ";

/* With its colour, this tells which power a crystal holds. Hush is S, for "shh". */
static const char power_letters[POWER_COUNT] = {
    [POWER_ICE] = 'I',   [POWER_FLARE] = 'F', [POWER_BLINK] = 'B',
    [POWER_HEART] = 'H', [POWER_HUSH] = 'S',  [POWER_GLIMPSE] = 'G',
};

/* The mark beside a character's letter. It is on the left only for one that faces left. */
static const char *const sam_walks[DIR_COUNT] = {">)", "^'", ">)", "v,", "<("};
static const char *const wolf_walks[DIR_COUNT] = {">})", "^\"'", ">})", "v;,", "<{("};
static const char sam_blows[DIR_COUNT] = {'-', '|', '-', '|', '-'};
static const char wolf_jaws[DIR_COUNT] = {'<', 'V', '<', 'A', '>'};

static const char *const mood_marks[MOOD_COUNT] = {
    [MOOD_SLEEP] = "z ", [MOOD_PROWL] = "  ",  [MOOD_INVESTIGATE] = "? ",
    [MOOD_HUNT] = "! ",  [MOOD_SEARCH] = "??", [MOOD_FLEE] = "~ ",
};

static const char lone_mood_marks[MOOD_COUNT] = {
    [MOOD_SLEEP] = 'z',  [MOOD_INVESTIGATE] = '?', [MOOD_HUNT] = '!',
    [MOOD_SEARCH] = '&', [MOOD_FLEE] = '~',
};

Sprite sprite_text(const char *pair, Pen pen)
{
    return (Sprite){{{(uint8_t)pair[0], pen}, {(uint8_t)pair[1], pen}}};
}

uint32_t sprite_gem(const Theme *theme)
{
    return theme_glyph(theme, GEM, '*');
}

const char *sprite_mood_mark(Mood mood)
{
    return mood_marks[mood];
}

/* A thing that lies on the ground. */
static Sprite lying(uint32_t first, char second, Pen pen)
{
    return (Sprite){{{first, pen}, {(uint8_t)second, pen}}};
}

Sprite sprite_tile(const Theme *theme, Forest forest, Tile tile, Point cell, Light light)
{
    const Pen *pens = theme->pens;
    Pen ground = theme->surfaces[forest][SURFACE_GROUND][light];
    int texture = theme->lean ? 0 : sprite_texture(cell) * CELL_COLUMNS;

    /* With no shades of paper, light shows as dots on the ground, and at worst as capitals. */
    bool dotted = theme->display.colours < 256 && !theme->lean;

    if (dotted && tile == TILE_GROUND && light > LIGHT_LOW)
        return sprite_text(" .", ground);
    if (dotted && tile == TILE_WALL && theme->display.colours == 0)
        return sprite_text(light > LIGHT_LOW ? "WW" : "ww",
                           theme->surfaces[forest][SURFACE_WALL][light]);
    switch (tile) {
    case TILE_GROUND:
        ground.fg = 0; /* a blank's ink is never seen, and this one is the shortest to send */
        return sprite_text("  ", ground);
    case TILE_WALL:
    case TILE_THICKET:
    case TILE_WATER:
        return sprite_text(&tile_looks[tile].textures[texture],
                           theme->surfaces[forest][tile_looks[tile].surface][light]);
    case TILE_ICE:
        return sprite_text("XX", pens[ROLE_ICE]);
    case TILE_EXIT:
        return sprite_text("[]", pens[ROLE_EXIT_SHUT]);
    case TILE_SHARD:
        return lying(theme_glyph(theme, SPECK, dotted ? 'o' : '.'), ' ',
                     dotted && light > LIGHT_MEMORY ? pens[ROLE_SHARD] : ground);
    case TILE_MUSHROOM:
        return sprite_text("+ ", pen_over(pens[ROLE_MUSHROOM], ground));
    case TILE_CRYSTAL:
        return lying(sprite_gem(theme), ' ', pen_over(pens[ROLE_HINT], ground));
    default:
        if (tile < TILE_COLOURED || tile >= TILE_COUNT)
            return sprite_text(&(theme_is_shaded(theme) ? dense_canopy : sparse_canopy)[texture],
                               pens[ROLE_UNKNOWN]);
        return lying(sprite_gem(theme), power_letters[tile_power(tile)],
                     pen_over(pens[ROLE_CRYSTAL + tile_power(tile)], ground));
    }
}

static char mark_of(const Theme *theme, Pose pose)
{
    bool sam = pose.kind == ACTOR_SAM;

    if (pose.state == BODY_DEAD)
        return '_';
    if (pose.state == BODY_DAMAGE)
        return '*';
    if (pose.state == BODY_ATTACK)
        return (sam ? sam_blows : wolf_jaws)[pose.dir];
    if (pose.state == BODY_ATTACK_START)
        return sam ? '/' : '=';
    if (sam)
        return sam_walks[pose.dir][pose.frame % SAM_FRAMES];

    /* The lean look has no marks overhead, so the mood goes here. */
    if (pose.mood == MOOD_SLEEP || (theme->lean && pose.mood != MOOD_PROWL))
        return lone_mood_marks[pose.mood];
    return wolf_walks[pose.dir][pose.frame % WOLF_FRAMES];
}

static Role role_of(Pose pose)
{
    if (pose.state == BODY_DAMAGE)
        return ROLE_HURT;
    if (pose.state == BODY_DEAD)
        return ROLE_BAD;
    if (pose.kind == ACTOR_SAM)
        return ROLE_SAM;
    if (pose.state == BODY_ATTACK_START || pose.state == BODY_ATTACK)
        return ROLE_JAWS;
    return (Role)(ROLE_MOOD + pose.mood);
}

Sprite sprite_actor(const Theme *theme, Pose pose)
{
    bool left = pose.dir == DIR_LEFT;
    char pair[CELL_COLUMNS];

    pair[left] = actor_specs[pose.kind].letter;
    pair[!left] = mark_of(theme, pose);
    return sprite_text(pair, theme->pens[role_of(pose)]);
}

void sprite_draw(Canvas *canvas, int x, int y, Sprite sprite)
{
    for (int i = 0; i < CELL_COLUMNS; i++)
        canvas_put(canvas, x + i, y, sprite.glyphs[i].character, sprite.glyphs[i].pen);
}
