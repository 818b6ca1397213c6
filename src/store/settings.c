#include "store/settings.h"

#include <stdio.h>
#include <string.h>

#include "store/config.h"
#include "view/camera.h"

static const char *const speed_names[SPEED_COUNT] = {"normal", "slow", "slowest"};
static const char *const look_names[] = {"auto", "rich", "lean"};
static const char *const palette_names[PALETTE_COUNT] = {"auto", "contrast", "256",
                                                         "16",   "8",        "none"};
static const char *const switch_names[] = {"off", "on"};
static const char *const tip_names[TIP_COUNT] = {
    "story", "tutorial", "run",     "wolf",  "sleeper",  "lunge",   "staff",
    "power", "pick",     "thicket", "water", "mushroom", "lantern", "exit",
};

static const Words speed_words = WORDS_OF(speed_names), look_words = WORDS_OF(look_names),
                   palette_words = WORDS_OF(palette_names), switch_words = WORDS_OF(switch_names),
                   tip_words = WORDS_OF(tip_names);

const SettingSpec setting_specs[SETTING_COUNT] = {
    [SETTING_CAMERA] = {"camera", "Camera",
                        "Fixed turns pages, centred keeps Sam still, edge follows him near the "
                        "rim, clamped stops at the border.",
                        &camera_words, CAMERA_AUTO},
    [SETTING_SPEED] = {"speed", "Game speed",
                       "Slow is three quarters of the pace and slowest is half. Both are marked "
                       "in the scores.",
                       &speed_words, SPEED_NORMAL},
    [SETTING_THEME] = {"theme", "Theme",
                       "How many colours to use. Contrast is bold, and safe for colour-blind "
                       "players.",
                       &palette_words, PALETTE_AUTO},
    [SETTING_LOOK] = {"look", "Look",
                      "Lean draws little, for a slow link. Auto picks by the link's speed.",
                      &look_words, LOOK_AUTO},
    [SETTING_ASCII] = {"ascii", "ASCII only", "For fonts that lack the game's symbols.",
                       &switch_words, false},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", "Reduced motion",
                                "No gliding, flashes or drifting skylines.", &switch_words, false},
    [SETTING_BUTTONS] = {"buttons", "Touch buttons",
                         "Direction, strike and power buttons on the screen.", &switch_words,
                         false},
    [SETTING_MOUSE] = {"mouse", "Mouse", "When it is off, the mouse selects text as usual.",
                       &switch_words, true},
    [SETTING_HINTS] = {"hints", "Hints", "A line of advice the first time you meet each thing.",
                       &switch_words, true},
};
static const Words setting_words = WORDS_OF(setting_specs);

/* Other spellings that people use, for values. */
static const struct {
    const char *name, *meaning;
} synonyms[] = {
    {"yes", "on"},    {"true", "on"},          {"1", "on"},
    {"no", "off"},    {"false", "off"},        {"0", "off"},
    {"mono", "none"}, {"centered", "centred"}, {"high-contrast", "contrast"},
};
static const Words synonym_words = WORDS_OF(synonyms);

static const char seen_name[] = "seen";

bool settings_override(Settings *settings, Setting setting, const char *word, Error *error)
{
    const SettingSpec *spec = &setting_specs[setting];
    int synonym = words_find(&synonym_words, word);
    int value = words_find(spec->values, synonym < 0 ? word : synonyms[synonym].meaning);
    char choices[128];

    if (value < 0)
        return error_set(error, "%s is %s, not '%s'", spec->name,
                         words_list(spec->values, choices, sizeof choices), word);
    settings->values[setting] = value;
    return true;
}

void settings_choose(Settings *settings, Setting setting, int value)
{
    settings->values[setting] = value;
    settings->changed |= 1U << setting;
}

typedef struct Loading {
    Settings *settings;
    bool written[ACTION_COUNT]; /* the file has given this action its keys */
} Loading;

/* A line may take a key from the defaults, but two lines that claim one key are a mistake. */
static bool take_keys(Loading *loading, Action action, const char *names, Error *error)
{
    Bindings *bindings = &loading->settings->bindings, after = *bindings;

    if (!bindings_parse(&after, action, names, error))
        return false;
    for (const KeyCode *key = after.keys[action]; *key; key++) {
        Action owner = bindings_action(bindings, *key);

        if (owner != ACTION_NONE && owner != action && loading->written[owner] &&
            memcmp(bindings->keys[owner], after.keys[owner], sizeof after.keys[owner]) != 0)
            return error_set(error, "%s is already a key for %s", keycode_name(*key).text,
                             action_specs[owner].name);
    }
    *bindings = after;
    loading->written[action] = true;
    return true;
}

/* A name that this release does not know is a tip of another, and no mistake. */
static unsigned read_tips(const char *names)
{
    unsigned tips = 0;
    char name[32];

    for (int length; sscanf(names, "%31s%n", name, &length) == 1; names += length) {
        int tip = words_find(&tip_words, name);

        tips |= tip < 0 ? 0 : 1U << tip;
    }
    return tips;
}

/* No two sections share a name, so a line counts wherever it stands. */
static bool take_entry(void *context, const ConfigEntry *entry, Error *error)
{
    Loading *loading = context;
    int setting = words_find(&setting_words, entry->name);
    int action = words_find(&action_words, entry->name);

    if (setting >= 0)
        return settings_override(loading->settings, (Setting)setting, entry->value, error);
    if (action >= 0)
        return take_keys(loading, (Action)action, entry->value, error);
    if (strcmp(entry->name, seen_name) == 0) {
        loading->settings->seen = read_tips(entry->value);
        return true;
    }

    bool key = strcmp(entry->section, "keys") == 0;
    char choices[200];
    return error_set(error, "there is no %s '%s'; try %s", key ? "action" : "setting", entry->name,
                     words_list(key ? &action_words : &setting_words, choices, sizeof choices));
}

void settings_load(Settings *settings, const char *path)
{
    Loading loading = {.settings = settings};
    Error no_home;

    *settings = (Settings){0};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->values[setting] = setting_specs[setting].initial;
    bindings_reset(&settings->bindings);

    if (path)
        snprintf(settings->path, sizeof settings->path, "%s", path);
    else if (!file_user_path(settings->path, FILE_HOME_CONFIG, "config.ini", &no_home))
        *settings->path = '\0';
    if (*settings->path)
        config_read(settings->path, take_entry, &loading, &settings->problems);
    settings->saved_bindings = settings->bindings;
    settings->saved_seen = settings->seen;
}

void settings_free(Settings *settings)
{
    buffer_free(&settings->problems);
}

const char *settings_first_problem(const Settings *settings, char *out, size_t size)
{
    const char *line = settings->problems.data, *name = strrchr(settings->path, '/');
    size_t folder = name ? (size_t)(name + 1 - settings->path) : 0;

    line += strncmp(line, settings->path, folder) == 0 ? folder : 0;
    snprintf(out, size, "%.*s", (int)strcspn(line, "\n"), line);
    return out;
}

static bool write_entry(const Settings *settings, ConfigEntry entry, Error *error)
{
    if (!*settings->path)
        return error_set(error, "HOME is not set");
    return config_write(settings->path, &entry, error);
}

static bool save_values(Settings *settings, Error *error)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingSpec *spec = &setting_specs[setting];
        const char *value = words_name(spec->values, settings->values[setting]);

        if ((settings->changed & 1U << setting) &&
            !write_entry(settings, (ConfigEntry){"game", spec->name, value}, error))
            return false;
    }
    settings->changed = 0;
    return true;
}

static bool save_bindings(Settings *settings, Error *error)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        char now[BINDINGS_TEXT_SIZE], before[BINDINGS_TEXT_SIZE];

        bindings_list(&settings->bindings, action, now);
        if (strcmp(now, bindings_list(&settings->saved_bindings, action, before)) != 0 &&
            !write_entry(settings, (ConfigEntry){"keys", action_specs[action].name, now}, error))
            return false;
    }
    settings->saved_bindings = settings->bindings;
    return true;
}

static bool save_tips(Settings *settings, Error *error)
{
    Buffer names = {0};

    if (settings->seen == settings->saved_seen)
        return true;
    buffer_add(&names, "", 0);
    for (Tip tip = 0; tip < TIP_COUNT; tip++)
        if (settings->seen & 1U << tip)
            buffer_printf(&names, "%s%s", names.length ? " " : "", tip_names[tip]);

    bool ok = write_entry(settings, (ConfigEntry){"progress", seen_name, names.data}, error);
    if (ok)
        settings->saved_seen = settings->seen;
    buffer_free(&names);
    return ok;
}

bool settings_save(Settings *settings, Error *error)
{
    return save_values(settings, error) && save_bindings(settings, error) &&
           save_tips(settings, error);
}
