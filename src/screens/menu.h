/* A list to choose from, by keys, clicks or the wheel. It scrolls when it must. */
#ifndef WOLFWOOD_SCREENS_MENU_H
#define WOLFWOOD_SCREENS_MENU_H

#include "screens/app.h"

typedef struct MenuItem {
    int id;
    char label[256];
    char value[80];    /* shown at the right */
    const char *about; /* borrowed: a dialog shows it while the item is chosen */
    KeyCode key;       /* picks it at once */
    bool faint;        /* it can still be chosen */
} MenuItem;

/* A zeroed Menu is empty. It owns its items. */
typedef struct Menu {
    MenuItem *items;
    int count, capacity;
    int chosen, top;
    bool look_first; /* a click only chooses an item, and a second click picks it */
    Rect area;       /* where it was last drawn */
} Menu;

typedef enum MenuResult {
    MENU_IGNORED, /* the input is the caller's */
    MENU_MOVED,
    MENU_PICKED,
    MENU_BACK, /* also when the App is leaving */
} MenuResult;

/* The caller may fill in the rest of the item, until the next is added. */
PRINTF_LIKE(3) MenuItem *menu_add(Menu *menu, int id, const char *format, ...);

/* Drop the items but keep the place, to fill it again. */
void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* The chosen item, or NULL if there are none. */
const MenuItem *menu_chosen(const Menu *menu);

/* The columns that it needs to show every item whole. */
int menu_width(const Menu *menu, const App *app);

/* One item a row. Returns the place of the chosen one, as a focus. */
Point menu_draw(Menu *menu, App *app, Rect area);

MenuResult menu_input(Menu *menu, const App *app, Input input);

#endif
