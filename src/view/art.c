#include "view/art.h"

#include <string.h>

enum { MAX_ROWS = 8 };

typedef struct Picture {
    Art art;
    Role role;
    bool solid; /* every mark is a block of colour, where there is colour */
    const char *rows[MAX_ROWS];
} Picture;

/* The larger versions of each come first. */
/* clang-format off */
static const Picture pictures[] = {
    {ART_LOGO, ROLE_TITLE, true, {
        "w     w  wwww  ww     wwwwww  w     w  wwww   wwww  wwwww ",
        "w     w ww  ww ww     ww      w     w ww  ww ww  ww ww  ww",
        "w  w  w ww  ww ww     wwww    w  w  w ww  ww ww  ww ww  ww",
        "wwwwwww ww  ww ww     ww      wwwwwww ww  ww ww  ww ww  ww",
        " ww ww   wwww  wwwwww ww       ww ww   wwww   wwww  wwwww ",
    }},
    {ART_LOGO, ROLE_TITLE, true, {
        "w   w www w   www w   w www www ww ",
        "w   w w w w   w   w   w w w w w w w",
        "w w w w w w   ww  w w w w w w w w w",
        "wwwww www www w   wwwww www www ww ",
    }},
    {ART_LOGO, ROLE_TITLE, false, {
        "      _       __       _   _   _ ",
        "|  | / \\ |   |_  |  | / \\ / \\ | \\",
        "|/\\| \\_/ |__ |   |/\\| \\_/ \\_/ |_/",
    }},
    {ART_LOGO, ROLE_TITLE, false, {"W O L F W O O D"}},
    {ART_WON, ROLE_LANTERN, false, {
        "             \\    |    /",
        "  /\\      .   \\   |   /   .    /\\",
        " /ww\\      `.  .-----.  .'    /ww\\",
        " /ww\\  /\\ --  /       \\  -- /\\/ww\\",
        "/wwww\\/ww\\___|____@____|___/ww\\www\\",
        "  ||   ||        / \\        || ||",
        "                /   \\",
    }},
    {ART_WON, ROLE_LANTERN, false, {
        "      \\  |  /",
        " /\\ -- .---. -- /\\",
        "/ww\\__/__@__\\__/ww\\",
    }},
    {ART_DEAD, ROLE_FAINT, false, {
        "                    /\\       .--.",
        "                 __/ /      (    )",
        "  /\\           <_ '  |       `--'",
        " /ww\\            /   |",
        " /ww\\          _/    |        /\\",
        "/wwww\\       /   \\ | |       /ww\\",
        "  ||   \\____(__,__)|_|_      /ww\\",
        "__||_____________________@____||__",
    }},
    {ART_DEAD, ROLE_FAINT, false, {
        " /\\     .-.     /\\",
        "/ww\\   | @ |   /ww\\",
        "_||____|___|____||_",
    }},
};
/* clang-format on */

static Point size_of(const Picture *picture)
{
    Point size = {0, 0};

    for (; size.y < MAX_ROWS && picture->rows[size.y]; size.y++)
        size.x = int_max(size.x, (int)strlen(picture->rows[size.y]));
    return size;
}

static void draw_picture(Canvas *canvas, Point corner, const Theme *theme, const Picture *picture)
{
    for (int row = 0, rows = size_of(picture).y; row < rows; row++) {
        for (const char *mark = picture->rows[row]; *mark; mark++) {
            Point place = {corner.x + (int)(mark - picture->rows[row]), corner.y + row};
            Pen pen = theme->pens[*mark == '@' ? ROLE_TITLE : picture->role];

            if (*mark == ' ' || !rect_has(canvas_bounds(canvas), place))
                continue;
            if (picture->solid)
                pen = theme->pens[row < 3 ? ROLE_LOGO : ROLE_LOGO_SHADE];
            else
                pen = pen_over(pen, canvas_at(canvas, place.x, place.y)->pen);
            canvas_put(canvas, place.x, place.y, (uint8_t)*mark, pen);
        }
    }
}

int art_draw(Canvas *canvas, Rect area, const Theme *theme, Art art)
{
    for (const Picture *picture = pictures; picture < pictures + COUNT_OF(pictures); picture++) {
        Point size = size_of(picture);

        if (picture->art != art || size.x > area.width || size.y > area.height)
            continue;
        draw_picture(canvas, (Point){area.x + (area.width - size.x) / 2, area.y}, theme, picture);
        return size.y;
    }
    return 0;
}
