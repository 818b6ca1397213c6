/* A line of UTF-8 that is being typed. */
#ifndef WOLFWOOD_SCREENS_TEXTLINE_H
#define WOLFWOOD_SCREENS_TEXTLINE_H

#include "screens/app.h"

typedef struct TextLine {
    char *text;    /* borrowed */
    size_t size;   /* of `text`; what would overflow it is not typed */
    size_t cursor; /* in bytes, always at the start of a character */
} TextLine;

/* Take an INPUT_KEY. */
void textline_edit(TextLine *line, Input input);

/* Returns the place of the cursor, as a focus. */
Point textline_draw(const TextLine *line, App *app, Rect row);

#endif
