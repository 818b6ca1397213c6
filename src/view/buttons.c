#include "view/buttons.h"

#include <string.h>

enum { LABEL_ROWS = 2 };

static const struct {
    const char *label[LABEL_ROWS];
    int share; /* of the bar's width */
    Command command;
} buttons[] = {
    {{"<---", "Left"}, 5, {.kind = COMMAND_MOVE, .dir = DIR_LEFT}},
    {{"/\\", "Up"}, 5, {.kind = COMMAND_MOVE, .dir = DIR_UP}},
    {{"\\/", "Down"}, 5, {.kind = COMMAND_MOVE, .dir = DIR_DOWN}},
    {{"--->", "Right"}, 6, {.kind = COMMAND_MOVE, .dir = DIR_RIGHT}},
    {{"Strike", "a wolf"}, 7, {.kind = COMMAND_STRIKE}},
    {{"Use", "power"}, 7, {.kind = COMMAND_USE}},
    {{"Pick", "next"}, 5, {.kind = COMMAND_PICK}},
};

enum { ALL_SHARES = 40 };

static int left_of(Rect bar, int button)
{
    int shares = 0;

    for (int i = 0; i < button; i++)
        shares += buttons[i].share;
    return bar.x + bar.width * shares / ALL_SHARES;
}

void buttons_draw(Canvas *canvas, Rect bar, const Theme *theme)
{
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        Rect face = {left_of(bar, i), bar.y, left_of(bar, i + 1) - left_of(bar, i) - 1, bar.height};

        /* A word is in the very middle only with an even number of columns to spare. */
        face.width -= (face.width - (int)strlen(buttons[i].label[1])) % 2;
        canvas_fill(canvas, face, ' ', theme->pens[ROLE_BUTTON]);
        for (int row = 0; row < int_min(LABEL_ROWS, face.height); row++)
            canvas_centre(canvas, face.x, face.y + (face.height - LABEL_ROWS) / 2 + row, face.width,
                          theme->pens[ROLE_BUTTON], buttons[i].label[row]);
    }
}

Command buttons_command(Rect bar, Point place)
{
    int button = COUNT_OF(buttons) - 1;

    while (button > 0 && place.x < left_of(bar, button))
        button--;
    return buttons[button].command;
}
