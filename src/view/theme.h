/*
 * Which pen draws what, on this terminal and for this player. Nothing else names a colour.
 *
 * A theme in colour paints its own dark paper, so it reads the same on a light terminal: begin a
 * screen by filling it with ROLE_TEXT. With no colours, and in the lean look, the paper is the
 * terminal's own.
 */
#ifndef WOLFWOOD_VIEW_THEME_H
#define WOLFWOOD_VIEW_THEME_H

#include "content/depths.h"
#include "content/powers.h"
#include "view/canvas.h"

typedef enum Role {
    ROLE_TEXT,
    ROLE_FAINT, /* asides, and choices that are not open */
    ROLE_TITLE,
    ROLE_KEY, /* the name of a key, or a value */
    ROLE_BORDER,
    ROLE_PANEL,    /* the paper of a box */
    ROLE_SELECTED, /* the bar on a menu, a cursor */
    ROLE_BUTTON,   /* also a strip along the screen */
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_BAD,
    ROLE_LOGO,
    ROLE_LOGO_SHADE,
    ROLE_HEART,
    ROLE_LANTERN,
    ROLE_SAM,
    ROLE_SAM_SAFE,
    ROLE_SAM_HIDDEN,
    ROLE_HURT,
    ROLE_WOUND,   /* the rim of the forest when Sam is bitten */
    ROLE_AIM,     /* the line of a lunge */
    ROLE_DANGER,  /* that line at the last moment */
    ROLE_JAWS,    /* the wolf at its head */
    ROLE_UNKNOWN, /* the treetops over ground that Sam has not seen */
    ROLE_SHARD,
    ROLE_MUSHROOM,
    ROLE_ICE,
    ROLE_EXIT_SHUT,
    ROLE_EXIT_OPEN,
    ROLE_ROUTE,
    ROLE_HINT,
    ROLE_SOUND,
    ROLE_MOOD,                             /* the first of one for each Mood */
    ROLE_CRYSTAL = ROLE_MOOD + MOOD_COUNT, /* the first of one for each Power */
    ROLE_COUNT = ROLE_CRYSTAL + POWER_COUNT
} Role;

/* How well a cell is seen: from memory, or by the lantern from its rim inward. */
typedef enum Light { LIGHT_MEMORY, LIGHT_RIM, LIGHT_LOW, LIGHT_MID, LIGHT_FULL, LIGHT_COUNT } Light;

/* The things that take their colour from the forest and the light. */
typedef enum Surface {
    SURFACE_GROUND,
    SURFACE_WALL,
    SURFACE_THICKET,
    SURFACE_WATER,
    SURFACE_COUNT
} Surface;

/* The parts of a skyline. The sky's pens have the ink of the stars. */
typedef enum SkyPart {
    SKY_HIGH,
    SKY_MIDDLE,
    SKY_LOW,
    SKY_MOON,
    SKY_FAR_TREES,
    SKY_NEAR_TREES,
    SKY_PART_COUNT
} SkyPart;

enum { VISTA_BANDS = 8 };

/* The paints of the picture that ends a run. Only a shaded theme has a use for them. */
typedef struct VistaPens {
    Pen bands[VISTA_BANDS]; /* of the sky, from the top */
    Pen disc, far, near;
} VistaPens;

extern const VistaPens theme_dawn, theme_blood_moon;

typedef enum ThemeFlags {
    THEME_CONTRAST = 1 << 0, /* high contrast, and safe for colour-blind players */
    THEME_CALM = 1 << 1,     /* reduced motion: no gliding, flashes or drifting skylines */
    THEME_LEAN = 1 << 2,     /* for a slow link: as few bytes as good play allows */
} ThemeFlags;

typedef struct Theme {
    Display display;
    bool contrast, calm, lean; /* a lean theme is also calm, and ASCII */
    Pen pens[ROLE_COUNT];
    Pen surfaces[FOREST_COUNT][SURFACE_COUNT][LIGHT_COUNT];
    Pen skies[FOREST_COUNT][SKY_PART_COUNT];
} Theme;

/* For fewer colours or pure ASCII by choice, pass a lesser `display` than the terminal's. */
void theme_init(Theme *theme, Display display, unsigned flags);

/* Whether there are colours enough for shades of light, and the player wants them. */
static inline bool theme_is_shaded(const Theme *theme)
{
    return theme->display.colours >= 256 && !theme->contrast && !theme->lean;
}

/* `fancy` must be one column wide on East Asian terminals too. */
static inline uint32_t theme_glyph(const Theme *theme, uint32_t fancy, char plain)
{
    return theme->display.unicode ? fancy : (uint32_t)plain;
}

/* Let the ground show through a pen with no paper of its own, where the grounds are all dark. */
static inline Pen theme_over(const Theme *theme, Pen pen, Pen ground)
{
    return theme->display.colours >= 256 && !theme->lean && pen.bg == theme->pens[ROLE_TEXT].bg
               ? pen_over(pen, ground)
               : pen;
}

#endif
