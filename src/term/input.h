/* Something that happened at the terminal. */
#ifndef WOLFWOOD_TERM_INPUT_H
#define WOLFWOOD_TERM_INPUT_H

#include "base/geometry.h"
#include "base/keycode.h"

typedef enum InputKind {
    INPUT_NONE,     /* the deadline came first */
    INPUT_KEY,      /* `key`, and `character` if it types one */
    INPUT_PRESS,    /* `at`, `button` */
    INPUT_DRAG,     /* `at`, `button` */
    INPUT_RELEASE,  /* `at` */
    INPUT_WHEEL,    /* `at`, `dir` */
    INPUT_RESIZE,   /* draw again, at term_size(); Ctrl-L gives this too */
    INPUT_RESUMED,  /* back from a suspend, perhaps at a new size: pause, and draw again */
    INPUT_QUIT,     /* hangup, SIGTERM or Ctrl-C: save and leave. Every later wait repeats it. */
    INPUT_LINK,     /* term_link() has changed, or a frame that had to wait may go: draw again */
    INPUT_READABLE, /* `descriptor` has data, or has closed */
} InputKind;

typedef enum MouseButton { MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT } MouseButton;

typedef struct Input {
    InputKind kind;
    KeyCode key;        /* KEYCODE_NONE for every other kind */
    uint32_t character; /* as typed, for text fields; 0 for arrows, Enter and the like */
    bool shifted;       /* an arrow with Shift held */
    Point at;           /* column and row, from 0 */
    MouseButton button;
    Dir dir;
    int descriptor;
} Input;

#endif
