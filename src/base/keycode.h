/* Keys, and the names that the settings file and the help give them. */
#ifndef WOLFWOOD_BASE_KEYCODE_H
#define WOLFWOOD_BASE_KEYCODE_H

#include <stdbool.h>
#include <stdint.h>

/* A character's code point, with letters A to Z in lower case, or one of the keys below. */
typedef uint32_t KeyCode;

enum {
    KEYCODE_NONE = 0,
    KEYCODE_TAB = '\t',
    KEYCODE_ENTER = '\r',
    KEYCODE_ESCAPE = 0x1b,
    KEYCODE_SPACE = ' ',
    KEYCODE_BACKSPACE = 0x7f,
    KEYCODE_UP = 0x110000, /* past the last code point */
    KEYCODE_RIGHT,
    KEYCODE_DOWN,
    KEYCODE_LEFT,
    KEYCODE_HOME,
    KEYCODE_END,
    KEYCODE_PAGE_UP,
    KEYCODE_PAGE_DOWN,
    KEYCODE_INSERT,
    KEYCODE_DELETE,
    KEYCODE_BACKTAB,
    KEYCODE_F1,
    KEYCODE_F12 = KEYCODE_F1 + 11,
};

#define KEYCODE_CTRL(letter) ((KeyCode)((letter)&0x1f))

/* The key that types this character, whether Caps Lock is on or off. */
KeyCode keycode_of(uint32_t character);

typedef struct KeyName {
    char text[12];
} KeyName;

/* A character itself, in UTF-8. */
KeyName keycode_spell(uint32_t character);

/* Such as "w", "Up", "Space", "F1" or "Ctrl-R". */
KeyName keycode_name(KeyCode key);

/* The key with this name in any letter case, or KEYCODE_NONE. */
KeyCode keycode_find(const char *name);

#endif
