/* A whole screen with a title above and its keys below, and the pages that only scroll. */
#ifndef WOLFWOOD_SCREENS_PAGE_H
#define WOLFWOOD_SCREENS_PAGE_H

#include "screens/app.h"

/* A list of these ends in one with no label. Each is also a button for the mouse. */
typedef struct PageKey {
    KeyCode key;
    const char *label;
} PageKey;

/* Draw "Esc back  Enter play" along one row, leaving out the last keys if they do not fit. */
void page_draw_keys(App *app, Rect row, const PageKey *keys);

/*
 * Draw the title and the keys, and return the room between them: at most `width` columns, in the
 * middle of the screen.
 */
Rect page_draw(App *app, const char *title, int width, const PageKey *keys);

/* Draw something long on `sheet`, which is as wide as the page, and return the rows it needs. */
typedef int PageSheet(const App *app, Canvas *sheet, const void *context);

/* Show a sheet until the player leaves. */
void page_scroll(App *app, const char *title, int width, PageSheet *draw, const void *context);

/* Show paragraphs of text until the player leaves. */
void page_show_text(App *app, const char *title, const char *text);

#endif
