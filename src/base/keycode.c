#include "base/keycode.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "base/words.h"

/* A key's first name is the one shown. Characters that punctuate a settings file have names too. */
static const struct {
    const char *name;
    KeyCode key;
} named[] = {
    {"Up", KEYCODE_UP},
    {"Right", KEYCODE_RIGHT},
    {"Down", KEYCODE_DOWN},
    {"Left", KEYCODE_LEFT},
    {"Space", KEYCODE_SPACE},
    {"Enter", KEYCODE_ENTER},
    {"Return", KEYCODE_ENTER},
    {"Tab", KEYCODE_TAB},
    {"Shift-Tab", KEYCODE_BACKTAB},
    {"Esc", KEYCODE_ESCAPE},
    {"Escape", KEYCODE_ESCAPE},
    {"Backspace", KEYCODE_BACKSPACE},
    {"Home", KEYCODE_HOME},
    {"End", KEYCODE_END},
    {"PgUp", KEYCODE_PAGE_UP},
    {"PageUp", KEYCODE_PAGE_UP},
    {"PgDn", KEYCODE_PAGE_DOWN},
    {"PageDown", KEYCODE_PAGE_DOWN},
    {"Insert", KEYCODE_INSERT},
    {"Delete", KEYCODE_DELETE},
    {"Comma", ','},
    {"Semicolon", ';'},
    {"Hash", '#'},
};

static const Words named_words = WORDS_OF(named);

KeyCode keycode_of(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

KeyName keycode_spell(uint32_t character)
{
    static const unsigned char lead[] = {0x00, 0xc0, 0xe0, 0xf0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    KeyName name = {0};

    for (int at = extra; at > 0; at--, character >>= 6)
        name.text[at] = (char)(0x80 | (character & 0x3f));
    name.text[0] = (char)(lead[extra] | character);
    return name;
}

KeyName keycode_name(KeyCode key)
{
    KeyName name = {0};

    for (int row = 0; row < COUNT_OF(named); row++) {
        if (named[row].key == key) {
            snprintf(name.text, sizeof name.text, "%s", named[row].name);
            return name;
        }
    }
    if (key >= KEYCODE_F1 && key <= KEYCODE_F12)
        snprintf(name.text, sizeof name.text, "F%d", (int)(key - KEYCODE_F1 + 1));
    else if (key >= KEYCODE_CTRL('a') && key <= KEYCODE_CTRL('z'))
        snprintf(name.text, sizeof name.text, "Ctrl-%c", (char)('A' + key - 1));
    else if (!text_is_control(key))
        name = keycode_spell(key);
    return name;
}

static KeyCode find_between(const char *name, KeyCode first, KeyCode last)
{
    for (KeyCode key = first; key <= last; key++)
        if (strcasecmp(keycode_name(key).text, name) == 0)
            return key;
    return KEYCODE_NONE;
}

KeyCode keycode_find(const char *name)
{
    const char *rest = name;
    size_t length = strlen(name);
    uint32_t character;
    int row = words_find(&named_words, name);

    if (row >= 0)
        return named[row].key;
    if (text_decode(&rest, &length, &character, 1) == 1 && length == 0)
        return text_is_control(character) ? KEYCODE_NONE : keycode_of(character);

    KeyCode key = find_between(name, KEYCODE_F1, KEYCODE_F12);
    return key ? key : find_between(name, KEYCODE_CTRL('a'), KEYCODE_CTRL('z'));
}
