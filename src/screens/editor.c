/* The editor's loop, which also checks the map and keeps unsaved work. */
#include "screens/editor.h"

#include <stdarg.h>
#include <stdio.h>

#include "editor/rescue.h"
#include "map/load.h"

enum {
    INSTANT_CHECK_CELLS = 128 * 128, /* a larger map is checked when the hands rest */
    CHECK_DELAY_MS = 300,
    RESCUE_DELAY_MS = 3000,
};

void editor_say(Editor *editor, Role role, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    vsnprintf(editor->message.text, sizeof editor->message.text, format, args);
    va_end(args);
    editor->message_role = role;
}

Stroke editor_stroke(const Editor *editor)
{
    return (Stroke){editor->tool, editor->erasing ? MEANING_GROUND : editor->brush, editor->mirror,
                    editor->drawing ? editor->anchor : editor->cursor, editor->cursor};
}

void editor_check(Editor *editor)
{
    Map map;

    findings_free(&editor->findings);
    load_draft(&map, &editor->sketch->draft, &editor->findings);
    map_free(&map);
}

static void leave_with_rescue(Editor *editor)
{
    Error error;

    if (!rescue_keep(editor->document, &error)) {
        app_leave(editor->app, "your changes could not be kept: %s", error.text);
        editor->app->failed = true;
    } else if (!sketch_is_saved(editor->sketch)) {
        app_leave(editor->app, "your unsaved changes are kept: edit %s again to get them back",
                  editor->document->path);
    }
}

void editor_run(App *app, Document *document)
{
    Sketch *sketch = &document->sketch;
    Editor editor = {.app = app, .document = document, .sketch = sketch, .brush = MEANING_WALL};
    int64_t check_us = CLOCK_NEVER, rescue_us = CLOCK_NEVER;
    Error error;

    editor_move_to(&editor, (Point){1, 1});
    editor_check(&editor);
    unsigned revision = sketch->revision;
    if (!editor_offer_rescue(&editor)) {
        findings_free(&editor.findings);
        return;
    }

    while (!editor.finished && !app->leaving) {
        int64_t now_us = clock_now_us();
        bool is_small = sketch->draft.width * sketch->draft.height <= INSTANT_CHECK_CELLS;

        if (revision != sketch->revision) {
            revision = sketch->revision;
            check_us = is_small ? now_us : now_us + CLOCK_MS(CHECK_DELAY_MS);
            rescue_us = int64_min(rescue_us, now_us + CLOCK_MS(RESCUE_DELAY_MS));
        }
        if (now_us >= check_us) {
            check_us = CLOCK_NEVER;
            editor_check(&editor);
        }
        if (now_us >= rescue_us) {
            rescue_us = CLOCK_NEVER;
            if (!rescue_keep(document, &error))
                editor_say(&editor, ROLE_WARNING, "Save often: %s", error.text);
        }
        if (app_begin_frame(app))
            app_present(app, editor_draw(&editor));
        editor_take_input(&editor, app_wait(app, int64_min(check_us, rescue_us)));
    }
    if (!editor.finished)
        leave_with_rescue(&editor);
    findings_free(&editor.findings);
}
