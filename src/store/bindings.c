#include "store/bindings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/buffer.h"

const ActionSpec action_specs[ACTION_COUNT] = {
    [ACTION_UP] = {"up", "Run up", "Up w k 8", "the up arrow"},
    [ACTION_RIGHT] = {"right", "Run right", "Right d l 6", "the right arrow"},
    [ACTION_DOWN] = {"down", "Run down", "Down s j 2", "the down arrow"},
    [ACTION_LEFT] = {"left", "Run left", "Left a h 4", "the left arrow"},
    [ACTION_STOP] = {"stop", "Stand still", ". 5", NULL},
    [ACTION_STRIKE] = {"strike", "Strike", "Space", "[Strike]"},
    [ACTION_USE] = {"use", "Use a power", "Enter e", "[Use]"},
    [ACTION_PICK] = {"pick", "Pick a power", "Tab", "[Pick]"},
    [ACTION_PAUSE] = {"pause", "Pause", "p", NULL},
    [ACTION_CAMERA] = {"next_camera", "Change camera", "c", NULL},
    [ACTION_MAP] = {"map", "Show the map", "m", NULL},
    [ACTION_HELP] = {"help", "Help", "? F1", NULL},
    [ACTION_MENU] = {"menu", "Menu", "Esc q", "[menu]"},
};
const Words action_words = WORDS_OF(action_specs);

static const char no_keys[] = "none", separators[] = " \t,";

void bindings_reset(Bindings *bindings)
{
    Error unused;

    *bindings = (Bindings){0};
    for (Action action = 0; action < ACTION_COUNT; action++)
        bindings_parse(bindings, action, action_specs[action].keys, &unused);
}

Action bindings_action(const Bindings *bindings, KeyCode key)
{
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (const KeyCode *bound = bindings->keys[action]; *bound; bound++)
            if (*bound == key)
                return action;
    return key == KEYCODE_ESCAPE ? ACTION_MENU : ACTION_NONE;
}

void bindings_remove(Bindings *bindings, KeyCode key)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        KeyCode *list = bindings->keys[action];
        int kept = 0;

        for (int at = 0; at < BINDINGS_MAX_KEYS; at++)
            if (list[at] != key)
                list[kept++] = list[at];
        list[kept] = KEYCODE_NONE;
    }
}

void bindings_add(Bindings *bindings, Action action, KeyCode key)
{
    KeyCode *list = bindings->keys[action];

    bindings_remove(bindings, key);
    memmove(list + 1, list, (BINDINGS_MAX_KEYS - 1) * sizeof *list);
    list[0] = key;
}

bool bindings_parse(Bindings *bindings, Action action, const char *names, Error *error)
{
    KeyCode keys[BINDINGS_MAX_KEYS];
    int count = 0;

    if (!names[strspn(names, separators)])
        return error_set(error, "%s needs the names of keys, such as Comma or Hash, or 'none'",
                         action_specs[action].name);
    if (strcasecmp(names, no_keys) == 0)
        names = "";
    while (*(names += strspn(names, separators))) {
        int length = (int)strcspn(names, separators);
        char name[32];

        if (count == BINDINGS_MAX_KEYS)
            return error_set(error, "an action takes at most %d keys", BINDINGS_MAX_KEYS);
        snprintf(name, sizeof name, "%.*s", length, names);
        keys[count] = keycode_find(name);
        if (keys[count++] == KEYCODE_NONE)
            return error_set(error, "no key is called '%s'; put spaces between keys", name);
        names += length;
    }
    memset(bindings->keys[action], 0, sizeof bindings->keys[action]);
    while (count > 0)
        bindings_add(bindings, action, keys[--count]);
    return true;
}

const char *bindings_list(const Bindings *bindings, Action action, char out[BINDINGS_TEXT_SIZE])
{
    int used = 0;

    snprintf(out, BINDINGS_TEXT_SIZE, "%s", no_keys);
    for (const KeyCode *key = bindings->keys[action]; *key; key++)
        used += snprintf(out + used, BINDINGS_TEXT_SIZE - used, "%s%s", used ? " " : "",
                         keycode_name(*key).text);
    return out;
}

KeyName bindings_first(const Bindings *bindings, Action action)
{
    KeyCode key = bindings->keys[action][0];

    return key ? keycode_name(key) : (KeyName){"(no key)"};
}

static void add_running_keys(Buffer *text, const Bindings *bindings, bool buttons)
{
    static const Action as_wasd[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    bool arrows = true;

    for (Action action = ACTION_UP; action <= ACTION_LEFT; action++)
        arrows &= bindings_action(bindings, KEYCODE_UP + action) == action;
    arrows |= buttons;
    if (arrows)
        buffer_add_text(text, "the arrows");
    for (int at = 0; !arrows && at < COUNT_OF(as_wasd); at++)
        buffer_printf(text, "%s%s", at ? " " : "", bindings_first(bindings, as_wasd[at]).text);
}

/* Add the keys that a name in braces stands for. False if it is no such name. */
static bool add_keys(Buffer *text, const Bindings *bindings, bool buttons, const char *name)
{
    int action = words_find(&action_words, name);

    if (strcmp(name, "run") == 0)
        add_running_keys(text, bindings, buttons);
    else if (action < 0)
        return false;
    else if (buttons && action_specs[action].button)
        buffer_add_text(text, action_specs[action].button);
    else
        buffer_add_text(text, bindings_first(bindings, (Action)action).text);
    return true;
}

const char *bindings_expand(const Bindings *bindings, bool buttons, const char *text, char *out,
                            size_t size)
{
    Buffer expanded = {0};

    buffer_add_text(&expanded, "");
    for (size_t length; *text; text += length) {
        char name[16] = "";

        length = 1 + strcspn(text + 1, "{}");
        if (*text == '{' && text[length] == '}' && length <= sizeof name)
            memcpy(name, text + 1, length - 1);
        if (add_keys(&expanded, bindings, buttons, name))
            length++;
        else
            buffer_add(&expanded, text, length);
    }
    snprintf(out, size, "%s", expanded.data);
    buffer_free(&expanded);
    return out;
}
