/* What a player can do in play, and which keys do it. A key belongs to one action at most. */
#ifndef WOLFWOOD_STORE_BINDINGS_H
#define WOLFWOOD_STORE_BINDINGS_H

#include "base/error.h"
#include "base/geometry.h"
#include "base/keycode.h"

/* The first four are in the order of Dir. */
typedef enum Action {
    ACTION_UP,
    ACTION_RIGHT,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_STOP,
    ACTION_STRIKE,
    ACTION_USE,
    ACTION_PICK,
    ACTION_PAUSE,
    ACTION_CAMERA,
    ACTION_MAP,
    ACTION_HELP,
    ACTION_MENU,
    ACTION_COUNT,
    ACTION_NONE = ACTION_COUNT
} Action;

enum { BINDINGS_MAX_KEYS = 6, BINDINGS_TEXT_SIZE = BINDINGS_MAX_KEYS * (sizeof(KeyName) + 1) };

typedef struct ActionSpec {
    const char *name;
    const char *title;
    const char *keys;   /* the defaults, as the settings file would have them */
    const char *button; /* what to call its button on a touch screen; NULL if it has none */
} ActionSpec;

typedef struct Bindings {
    KeyCode keys[ACTION_COUNT][BINDINGS_MAX_KEYS + 1]; /* each list ends in KEYCODE_NONE */
} Bindings;

extern const ActionSpec action_specs[ACTION_COUNT];
extern const Words action_words;

static inline Dir action_dir(Action action)
{
    return action <= ACTION_LEFT ? (Dir)(DIR_UP + (int)action) : DIR_NONE;
}

void bindings_reset(Bindings *bindings);

/* What a key does, or ACTION_NONE. Esc opens the menu unless it was given another job. */
Action bindings_action(const Bindings *bindings, KeyCode key);

/* Make this the action's first key, taking it from any other. A full list drops its last. */
void bindings_add(Bindings *bindings, Action action, KeyCode key);
void bindings_remove(Bindings *bindings, KeyCode key);

/* Replace an action's keys by those named, such as "Up w k", or change nothing and fail. */
bool bindings_parse(Bindings *bindings, Action action, const char *names, Error *error);

/* The names of an action's keys, as bindings_parse() reads them. Returns `out`. */
const char *bindings_list(const Bindings *bindings, Action action, char out[BINDINGS_TEXT_SIZE]);

/* The key to name when telling the player how to do it. */
KeyName bindings_first(const Bindings *bindings, Action action);

/*
 * Copy text with each "{action}" replaced by the action's first key, and "{run}" by the four that
 * move Sam. With `buttons`, those are named in place of keys. Returns `out`.
 */
const char *bindings_expand(const Bindings *bindings, bool buttons, const char *text, char *out,
                            size_t size);

#endif
