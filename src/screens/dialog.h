/* A box in the middle of the screen that asks one thing, and returns with the answer. */
#ifndef WOLFWOOD_SCREENS_DIALOG_H
#define WOLFWOOD_SCREENS_DIALOG_H

#include "screens/menu.h"

enum { DIALOG_BACK = -1 };

/* Draws the screen that lies behind, at whatever size the canvas now has. Zeroed, it is blank. */
typedef struct Backdrop {
    void (*draw)(App *app, void *context);
    void *context;
} Backdrop;

typedef struct Dialog {
    const char *title;
    const char *text; /* wrapped to fit; may be NULL */
    Backdrop backdrop;
} Dialog;

/* The id of the item picked, or DIALOG_BACK on Esc, a click outside, or when the App is leaving. */
int dialog_choose(App *app, const Dialog *dialog, Menu *menu);

/* The same, for a list of values: Left and Right pick too. *turn is -1 for Left, else 1. */
int dialog_adjust(App *app, const Dialog *dialog, Menu *menu, int *turn);

/* Offer two answers, such as "Delete it" and "Keep it". The second is the default. */
bool dialog_confirm(App *app, const Dialog *dialog, const char *yes, const char *no);

void dialog_tell(App *app, const Dialog *dialog);

/* Edit a line of UTF-8 in place. On Esc it is left as it was, and the result is false. */
bool dialog_edit_text(App *app, const Dialog *dialog, char *text, size_t size);

/* The next key pressed, or KEYCODE_NONE on Esc or a click. */
KeyCode dialog_read_key(App *app, const Dialog *dialog);

#endif
