#include "view/theme.h"

enum { BLACK, RED, GREEN, BROWN, BLUE, MAGENTA, CYAN, WHITE, BRIGHT, OWN = -1 };

/* Black as the 256-colour cube has it, which colour schemes leave alone. */
enum { NIGHT = 16 };

enum { B = PEN_BOLD, D = PEN_DIM, R = PEN_REVERSE, U = PEN_UNDERLINE };

typedef struct Colours {
    short fg, bg;
} Colours;

/* One pen in each kind of theme. */
typedef struct Inks {
    Colours shaded, contrast, sixteen, lean;
    uint16_t flags; /* with colour */
    uint16_t mono;  /* without */
} Inks;

/* clang-format off */
/* The high-contrast hues follow Okabe and Ito, and never set red against green. */
static const Inks role_inks[ROLE_COUNT] = {
    /*                   shaded        contrast      sixteen      lean            flags mono */
    [ROLE_TEXT]       = {{252, NIGHT}, {231, NIGHT}, {7, 0},      {OWN, OWN},     0, 0},
    [ROLE_FAINT]      = {{245, NIGHT}, {250, NIGHT}, {6, 0},      {OWN, OWN},     0, 0},
    [ROLE_TITLE]      = {{222, NIGHT}, {227, NIGHT}, {11, 0},     {OWN, OWN},     B, B},
    [ROLE_KEY]        = {{116, NIGHT}, {117, NIGHT}, {14, 0},     {OWN, OWN},     0, B},
    [ROLE_BORDER]     = {{65, NIGHT},  {250, NIGHT}, {2, 0},      {OWN, OWN},     0, 0},
    [ROLE_PANEL]      = {{252, 234},   {231, NIGHT}, {7, 0},      {OWN, OWN},     0, 0},
    [ROLE_SELECTED]   = {{16, 222},    {16, 227},    {0, 7},      {BLACK, CYAN},  0, R},
    [ROLE_BUTTON]     = {{254, 237},   {231, 25},    {15, 4},     {WHITE, BLUE},  0, R},
    [ROLE_GOOD]       = {{120, NIGHT}, {117, NIGHT}, {10, 0},     {OWN, OWN},     0, B},
    [ROLE_WARNING]    = {{215, NIGHT}, {227, NIGHT}, {11, 0},     {OWN, OWN},     0, B},
    [ROLE_BAD]        = {{203, NIGHT}, {208, NIGHT}, {9, 0},      {RED, OWN},     B, B},
    [ROLE_LOGO]       = {{229, 136},   {16, 227},    {11, 3},     {OWN, OWN},     0, R},
    [ROLE_LOGO_SHADE] = {{214, 94},    {16, 227},    {11, 3},     {OWN, OWN},     0, R},
    [ROLE_HEART]      = {{197, NIGHT}, {208, NIGHT}, {9, 0},      {RED, OWN},     0, B},
    [ROLE_LANTERN]    = {{220, NIGHT}, {227, NIGHT}, {11, 0},     {OWN, OWN},     0, 0},
    [ROLE_SAM]        = {{16, 231},    {231, NIGHT}, {15, 0},     {OWN, OWN},     B, R},
    [ROLE_SAM_SAFE]   = {{16, 159},    {16, 117},    {0, 6},      {BLACK, CYAN},  U, B | U},
    [ROLE_SAM_HIDDEN] = {{22, 231},    {117, NIGHT}, {10, 0},     {OWN, OWN},     U, U},
    [ROLE_HURT]       = {{160, 231},   {16, 231},    {1, 7},      {RED, WHITE},   B, R},
    [ROLE_WOUND]      = {{160, 52},    {16, 130},    {9, 1},      {RED, OWN},     0, R},
    [ROLE_AIM]        = {{224, 160},   {16, 208},    {15, 1},     {WHITE, RED},   B, B | R},
    [ROLE_DANGER]     = {{226, 196},   {16, 226},    {11, 1},     {WHITE, RED},   B, B | R},
    [ROLE_JAWS]       = {{124, 226},   {16, 226},    {11, 1},     {WHITE, RED},   B, B | R},
    [ROLE_UNKNOWN]    = {{235, NIGHT}, {237, NIGHT}, {4, 0},      {OWN, OWN},     0, D},
    [ROLE_SHARD]      = {{221, NIGHT}, {227, NIGHT}, {11, 0},     {OWN, OWN},     0, 0},
    [ROLE_MUSHROOM]   = {{218, NIGHT}, {218, NIGHT}, {13, 0},     {MAGENTA, OWN}, B, B},
    [ROLE_ICE]        = {{231, 74},    {16, 153},    {15, 6},     {BLACK, CYAN},  0, B},
    [ROLE_EXIT_SHUT]  = {{146, 54},    {250, NIGHT}, {7, 5},      {MAGENTA, OWN}, 0, 0},
    [ROLE_EXIT_OPEN]  = {{16, 123},    {16, 117},    {0, 6},      {BLACK, CYAN},  0, R},
    [ROLE_ROUTE]      = {{117, NIGHT}, {117, NIGHT}, {14, 0},     {OWN, OWN},     0, 0},
    [ROLE_HINT]       = {{123, NIGHT}, {117, NIGHT}, {14, 0},     {OWN, OWN},     B, B},
    [ROLE_SOUND]      = {{174, NIGHT}, {208, NIGHT}, {9, 0},      {OWN, OWN},     0, 0},

    [ROLE_MOOD + MOOD_SLEEP]       = {{153, 60},   {16, 250}, {15, 4}, {RED, OWN},   B, B | U},
    [ROLE_MOOD + MOOD_PROWL]       = {{231, 95},   {16, 231}, {0, 7},  {RED, OWN},   B, B | U},
    [ROLE_MOOD + MOOD_INVESTIGATE] = {{230, 130},  {16, 222}, {15, 5}, {RED, OWN},   B, B | U},
    [ROLE_MOOD + MOOD_HUNT]        = {{231, 124},  {16, 214}, {15, 1}, {RED, OWN},   B, B | R},
    [ROLE_MOOD + MOOD_SEARCH]      = {{230, 130},  {16, 222}, {15, 5}, {RED, OWN},   B, B | U},
    [ROLE_MOOD + MOOD_FLEE]        = {{231, 26},   {16, 117}, {14, 4}, {RED, OWN},   B, B | U},

    [ROLE_CRYSTAL + POWER_ICE]     = {{39, NIGHT},  {75, NIGHT},  {12, 0}, {MAGENTA, OWN}, B, B},
    [ROLE_CRYSTAL + POWER_FLARE]   = {{208, NIGHT}, {214, NIGHT}, {3, 0},  {MAGENTA, OWN}, B, B},
    [ROLE_CRYSTAL + POWER_BLINK]   = {{171, NIGHT}, {218, NIGHT}, {13, 0}, {MAGENTA, OWN}, B, B},
    [ROLE_CRYSTAL + POWER_HEART]   = {{197, NIGHT}, {202, NIGHT}, {9, 0},  {MAGENTA, OWN}, B, B},
    [ROLE_CRYSTAL + POWER_HUSH]    = {{50, NIGHT},  {43, NIGHT},  {14, 0}, {MAGENTA, OWN}, B, B},
    [ROLE_CRYSTAL + POWER_GLIMPSE] = {{226, NIGHT}, {227, NIGHT}, {11, 0}, {MAGENTA, OWN}, B, B},
};

/* From memory to full light. Lantern light is warm at its heart and cools toward its rim. */
static const Colours shaded_surfaces[FOREST_COUNT][SURFACE_COUNT][LIGHT_COUNT] = {
    [FOREST_PINES] = {
        [SURFACE_GROUND]  = {{94, NIGHT}, {136, 233}, {3, 235},   {3, 236},   {11, 238} },
        [SURFACE_WALL]    = {{24, 234},   {29, 235},  {35, 22},   {113, 28},  {192, 64}},
        [SURFACE_THICKET] = {{23, NIGHT}, {28, 233},  {70, 235},  {112, 236}, {154, 238}},
        [SURFACE_WATER]   = {{25, NIGHT}, {26, 233},  {32, 17},   {75, 17},   {117, 24}},
    },
    [FOREST_FEN] = {
        [SURFACE_GROUND]  = {{94, NIGHT}, {136, 233}, {3, 235},   {3, 236},   {11, 238} },
        [SURFACE_WALL]    = {{23, 234},   {37, 235},  {43, 23},   {79, 29},   {194, 72}},
        [SURFACE_THICKET] = {{58, NIGHT}, {64, 233},  {100, 235}, {142, 236}, {192, 238}},
        [SURFACE_WATER]   = {{25, NIGHT}, {26, 233},  {32, 17},   {75, 17},   {117, 24}},
    },
    [FOREST_OLDWOOD] = {
        [SURFACE_GROUND]  = {{94, NIGHT}, {136, 233}, {3, 235},   {3, 236},   {11, 238} },
        [SURFACE_WALL]    = {{60, 234},   {137, 235}, {214, 94},  {222, 94},  {229, 136}},
        [SURFACE_THICKET] = {{23, NIGHT}, {28, 233},  {70, 235},  {112, 236}, {154, 238}},
        [SURFACE_WATER]   = {{25, NIGHT}, {26, 233},  {32, 17},   {75, 17},   {117, 24}},
    },
};

static const Colours shaded_skies[FOREST_COUNT][SKY_PART_COUNT] = {
    /*                   high          middle      low         moon        far       near */
    [FOREST_PINES]   = {{250, NIGHT}, {245, 232}, {243, 233}, {230, 239}, {17, 0},  {22, 0}},
    [FOREST_FEN]     = {{250, NIGHT}, {245, 232}, {243, 233}, {194, 239}, {236, 0}, {29, 0}},
    [FOREST_OLDWOOD] = {{250, NIGHT}, {245, 232}, {243, 233}, {223, 239}, {236, 0}, {94, 0}},
};

const VistaPens theme_dawn = {
    .bands = {{.bg = 17}, {.bg = 54}, {.bg = 90}, {.bg = 132}, {.bg = 168},
              {.bg = 210}, {.bg = 216}, {.bg = 222}},
    .disc = {230, 223, 0}, .far = {.fg = 53}, .near = {.fg = NIGHT},
};

const VistaPens theme_blood_moon = {
    .bands = {{.bg = 232}, {.bg = 233}, {.bg = 234}, {.bg = 235}, {.bg = 52},
              {.bg = 52}, {.bg = 88}, {.bg = 88}},
    .disc = {160, 124, 0}, .far = {.fg = 233}, .near = {.fg = NIGHT},
};

static const Inks plain_skies[SKY_PART_COUNT] = {
    [SKY_HIGH]       = {.contrast = {250, NIGHT}, {7, 0},  {OWN, OWN},   0, 0},
    [SKY_MIDDLE]     = {.contrast = {250, NIGHT}, {7, 0},  {OWN, OWN},   0, 0},
    [SKY_LOW]        = {.contrast = {250, NIGHT}, {7, 0},  {OWN, OWN},   0, 0},
    [SKY_MOON]       = {.contrast = {230, NIGHT}, {15, 0}, {OWN, OWN},   0, B},
    [SKY_FAR_TREES]  = {.contrast = {240, NIGHT}, {4, 0},  {OWN, OWN},   0, D},
    [SKY_NEAR_TREES] = {.contrast = {75, NIGHT},  {2, 0},  {GREEN, OWN}, 0, B},
};

/* The other themes know only remembered and lit. */
static const Inks plain_surfaces[SURFACE_COUNT][2] = {
    /*                     contrast                sixteen  lean             flags mono */
    [SURFACE_GROUND]  = {{.contrast = {246, NIGHT}, {3, 0},  {OWN, OWN},     0, 0},
                         {.contrast = {231, 235},   {3, 0},  {OWN, OWN},     0, 0}},
    [SURFACE_WALL]    = {{.contrast = {247, 237},   {0, 4},  {OWN, OWN},     0, D},
                         {.contrast = {195, 25},    {10, 2}, {OWN, OWN},     0, 0}},
    [SURFACE_THICKET] = {{.contrast = {246, NIGHT}, {2, 0},  {OWN, OWN},     0, 0},
                         {.contrast = {79, 235},    {10, 0}, {OWN, OWN},     0, 0}},
    [SURFACE_WATER]   = {{.contrast = {246, NIGHT}, {6, 0},  {OWN, OWN},     0, 0},
                         {.contrast = {117, 235},   {14, 0}, {OWN, OWN},     0, 0}},
};
/* clang-format on */

static Pen pen_of(Colours colours, unsigned flags)
{
    flags |= (colours.fg == OWN ? PEN_OWN_FG : 0) | (colours.bg == OWN ? PEN_OWN_BG : 0);
    return (Pen){(uint8_t)int_max(colours.fg, 0), (uint8_t)int_max(colours.bg, 0), (uint16_t)flags};
}

static Pen choose(const Theme *theme, const Inks *inks)
{
    Colours few = inks->sixteen;

    if (theme->display.colours < 8)
        return pen_of((Colours){OWN, OWN}, inks->mono);
    if (theme->lean)
        return pen_of(inks->lean, 0);
    if (theme->display.colours >= 256)
        return pen_of(theme->contrast ? inks->contrast : inks->shaded, inks->flags);

    /* Many terminals brighten bold ink, which turns black to a grey that is hard to read. */
    unsigned flags = few.fg == BLACK ? inks->flags & ~B : inks->flags;
    if (theme->contrast && few.bg == GREEN)
        few = (Colours){BLACK, CYAN};
    if (theme->display.colours < 16 && few.fg >= BRIGHT)
        return pen_of((Colours){(short)(few.fg - BRIGHT), few.bg}, flags | B);
    return pen_of(few, flags);
}

void theme_init(Theme *theme, Display display, unsigned flags)
{
    *theme = (Theme){
        .display = {display.colours, display.unicode && !(flags & THEME_LEAN)},
        .contrast = flags & THEME_CONTRAST,
        .calm = flags & (THEME_CALM | THEME_LEAN),
        .lean = flags & THEME_LEAN,
    };
    for (Role role = 0; role < ROLE_COUNT; role++)
        theme->pens[role] = choose(theme, &role_inks[role]);

    /* The lean look has no lantern to find Sam by, and this is the shortest mark to send. */
    if (theme->lean) {
        theme->pens[ROLE_SAM].flags |= PEN_REVERSE;
        theme->pens[ROLE_SAM_HIDDEN].flags |= PEN_REVERSE;
    }

    for (Forest forest = 0; forest < FOREST_COUNT; forest++) {
        for (SkyPart part = 0; part < SKY_PART_COUNT; part++) {
            Inks inks = plain_skies[part];

            inks.shaded = shaded_skies[forest][part];
            theme->skies[forest][part] = choose(theme, &inks);
        }
        for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
            for (Light light = 0; light < LIGHT_COUNT; light++) {
                Inks inks = plain_surfaces[surface][light > LIGHT_MEMORY];

                inks.shaded = shaded_surfaces[forest][surface][light];
                theme->surfaces[forest][surface][light] = choose(theme, &inks);
            }
        }
    }
}
