#include "view/buttons.h"

static const struct {
    const char *label;
    int share; /* of the bar's width */
    Command command;
} buttons[] = {
    {"<", 5, {.kind = COMMAND_MOVE, .dir = DIR_LEFT}},
    {"^", 5, {.kind = COMMAND_MOVE, .dir = DIR_UP}},
    {"v", 5, {.kind = COMMAND_MOVE, .dir = DIR_DOWN}},
    {">", 5, {.kind = COMMAND_MOVE, .dir = DIR_RIGHT}},
    {"Strike", 8, {.kind = COMMAND_STRIKE}},
    {"Power", 7, {.kind = COMMAND_USE}},
    {"Pick", 5, {.kind = COMMAND_PICK}},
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

        canvas_fill(canvas, face, ' ', theme->pens[ROLE_BUTTON]);
        canvas_centre(canvas, face.x, face.y + (face.height - 1) / 2, face.width,
                      theme->pens[ROLE_BUTTON], buttons[i].label);
    }
}

Command buttons_command(Rect bar, Point place)
{
    int button = COUNT_OF(buttons) - 1;

    while (button > 0 && place.x < left_of(bar, button))
        button--;
    return buttons[button].command;
}
