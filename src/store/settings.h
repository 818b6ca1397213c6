/*
 * A player's settings, keys and the hints they have seen, kept in config.ini. Only what is changed
 * in the game is ever written back: an option on the command line is not.
 */
#ifndef WOLFWOOD_STORE_SETTINGS_H
#define WOLFWOOD_STORE_SETTINGS_H

#include "base/buffer.h"
#include "base/file.h"
#include "store/bindings.h"

/* The comments name the type of each value. Every default is 0, apart from those marked. */
typedef enum Setting {
    SETTING_CAMERA,         /* CameraMode */
    SETTING_SPEED,          /* Speed */
    SETTING_THEME,          /* Palette */
    SETTING_LOOK,           /* Look */
    SETTING_ASCII,          /* bool */
    SETTING_REDUCED_MOTION, /* bool */
    SETTING_BUTTONS,        /* bool */
    SETTING_MOUSE,          /* bool, on by default */
    SETTING_HINTS,          /* bool, on by default */
    SETTING_COUNT
} Setting;

typedef enum Speed { SPEED_NORMAL, SPEED_SLOW, SPEED_SLOWEST, SPEED_COUNT } Speed;
typedef enum Look { LOOK_AUTO, LOOK_RICH, LOOK_LEAN } Look;

typedef enum Palette {
    PALETTE_AUTO,
    PALETTE_CONTRAST,
    PALETTE_256,
    PALETTE_16,
    PALETTE_8,
    PALETTE_NONE,
    PALETTE_COUNT
} Palette;

/* What the game tells a player only once. */
typedef enum Tip {
    TIP_STORY,
    TIP_TUTORIAL,
    TIP_RUN, /* this and the rest are hints in play, which the setting turns off */
    TIP_WOLF,
    TIP_SLEEPER,
    TIP_LUNGE,
    TIP_STAFF,
    TIP_POWER,
    TIP_PICK,
    TIP_THICKET,
    TIP_WATER,
    TIP_MUSHROOM,
    TIP_LANTERN,
    TIP_EXIT,
    TIP_COUNT
} Tip;

typedef struct SettingSpec {
    const char *name;
    const char *title;
    const char *text;
    const Words *values;
    int initial;
} SettingSpec;

/* Read `values`, `bindings` and `seen` freely. Change `bindings` and `seen` freely too. */
typedef struct Settings {
    int values[SETTING_COUNT];
    Bindings bindings;
    unsigned seen;   /* a bit for each Tip */
    Buffer problems; /* a line for each bad line of the file */

    char path[FILE_PATH_SIZE]; /* empty if there is nowhere to keep them */
    unsigned changed;          /* a bit for each Setting that is still to be saved */
    Bindings saved_bindings;
    unsigned saved_seen;
} Settings;

extern const SettingSpec setting_specs[SETTING_COUNT];

/* From `path`, or $XDG_CONFIG_HOME/wolfwood/config.ini for NULL. Bad lines keep their defaults. */
void settings_load(Settings *settings, const char *path);
void settings_free(Settings *settings);

/* The first line of `problems`, without the file's folder. Returns `out`. */
const char *settings_first_problem(const Settings *settings, char *out, size_t size);

/* Set a value by its name, for this process only. */
bool settings_override(Settings *settings, Setting setting, const char *word, Error *error);

/* Set a value, for settings_save() to keep. */
void settings_choose(Settings *settings, Setting setting, int value);

/* Write the lines for what has changed, if anything has. It waits for the disk. */
bool settings_save(Settings *settings, Error *error);

#endif
