/* A program on src/term alone. Its top row names the last input, and some keys do more. */
#include <locale.h>
#include <stdio.h>

#include "support/pattern.h"
#include "term/term.h"

static void describe(Canvas *canvas, Input input, int count)
{
    static const char *const kinds[] = {
        [INPUT_NONE] = "ready",    [INPUT_KEY] = "key",         [INPUT_PRESS] = "press",
        [INPUT_DRAG] = "drag",     [INPUT_RELEASE] = "release", [INPUT_WHEEL] = "wheel",
        [INPUT_RESIZE] = "resize", [INPUT_RESUMED] = "resumed",
    };
    const Pen plain = {.flags = PEN_OWN_FG | PEN_OWN_BG};

    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', plain);
    canvas_printf(canvas, 0, 0, canvas->width, plain, "%d %s %s %d,%d of %dx%d in %d colours",
                  count, kinds[input.kind], keycode_name(input.key).text, input.at.x, input.at.y,
                  canvas->width, canvas->height, term_display().colours);
}

int main(void)
{
    Canvas canvas = {0};
    Error error;
    Point corner = {0, 0};
    int count = 0;

    setlocale(LC_CTYPE, "");
    if (!term_open(&error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    canvas.unicode = term_display().unicode;
    for (Input input = {0}; input.kind != INPUT_QUIT; input = term_wait(CLOCK_NEVER, NULL, 0)) {
        if (canvas.width != term_size().x || canvas.height != term_size().y)
            canvas_resize(&canvas, term_size().x, term_size().y);
        if (input.key == '!') {
            canvas_free(&canvas);
            exit(3);
        }
        if (input.key >= '1' && input.key <= '9')
            pattern_draw(&canvas, (int)input.key, term_display().colours);
        if (input.key >= 'a' && input.key <= 'i') {
            corner = pattern_steer(corner, (int)input.key);
            pattern_pan(&canvas, corner, term_display().colours);
        }
        if (input.kind != INPUT_LINK)
            describe(&canvas, input, count++);
        term_present(&canvas, (Point){0, 0});
    }
    term_close();
    canvas_free(&canvas);
    return EXIT_SUCCESS;
}
