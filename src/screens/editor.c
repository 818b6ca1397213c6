/* The editor's loop, its cursor and its strokes. */
#include "screens/editor.h"

#include <stdarg.h>
#include <stdio.h>

#include "map/load.h"

enum {
    INSTANT_CHECK_CELLS = 128 * 128, /* a larger map is checked when the hands rest */
    CHECK_DELAY_MS = 300,
    RESCUE_DELAY_MS = 3000,
    WHEEL_CELLS = 3,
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

static void move_to(Editor *editor, Point cell)
{
    Rect bounds = sketch_bounds(editor->sketch);

    editor->cursor =
        (Point){int_clamp(cell.x, 0, bounds.width - 1), int_clamp(cell.y, 0, bounds.height - 1)};
    if (editor->drawing && editor->tool == TOOL_PEN) {
        paint_stroke(editor->sketch, editor_stroke(editor));
        editor->anchor = editor->cursor;
    }
}

static void drop_stroke(Editor *editor)
{
    editor->drawing = editor->erasing = false;
    sketch_end_step(editor->sketch);
}

static void begin_stroke(Editor *editor)
{
    editor->drawing = true;
    editor->anchor = editor->cursor;
    move_to(editor, editor->cursor);
}

static void finish_stroke(Editor *editor)
{
    paint_stroke(editor->sketch, editor_stroke(editor));
    drop_stroke(editor);
}

/* Paint the cursor's cell alone, whatever the tool. */
static void dab(Editor *editor, Meaning brush)
{
    paint_stroke(editor->sketch,
                 (Stroke){TOOL_PEN, brush, editor->mirror, editor->cursor, editor->cursor});
}

static bool take_move(Editor *editor, Input input)
{
    static const KeyCode pages[DIR_COUNT] = {0, KEYCODE_PAGE_UP, KEYCODE_END, KEYCODE_PAGE_DOWN,
                                             KEYCODE_HOME};

    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++) {
        int page = dir == DIR_UP || dir == DIR_DOWN ? editor->window.height : editor->window.width;
        bool is_arrow = input.key == KEYCODE_UP + (KeyCode)(dir - DIR_UP);
        bool paints = input.shifted && !editor->drawing;

        if (!is_arrow && input.key != pages[dir])
            continue;
        if (paints)
            dab(editor, editor->brush);
        move_to(editor, point_step(editor->cursor, dir, is_arrow ? 1 : page));
        if (paints)
            dab(editor, editor->brush);
        else if (!editor->drawing)
            sketch_end_step(editor->sketch);
        return true;
    }
    return false;
}

/* The brush that a key picks, or MEANING_NONE. */
static Meaning brush_for(const Editor *editor, KeyCode key)
{
    int place = (int)editor->brush - MEANING_WALL;

    if (key == KEYCODE_TAB || key == KEYCODE_BACKTAB)
        place += key == KEYCODE_TAB ? 1 : EDITOR_BRUSH_COUNT - 1;
    else if (key >= '0' && key <= '9')
        place = key == '0' ? 9 : (int)key - '1';
    else
        return MEANING_NONE;
    return (Meaning)(MEANING_WALL + place % EDITOR_BRUSH_COUNT);
}

/* A map file's own character picks its brush and, with the pen, is typed where the cursor is. */
static void take_symbol(Editor *editor, KeyCode key)
{
    for (Meaning brush = MEANING_WALL; brush <= MEANING_WOLF; brush++) {
        if (key != (KeyCode)meaning_specs[brush].symbol)
            continue;
        editor->brush = brush;
        if (editor->tool == TOOL_PEN)
            dab(editor, brush);
    }
}

static void take_key(Editor *editor, KeyCode key)
{
    bool at_once = editor->tool == TOOL_FILL || (editor->tool == TOOL_PEN && key == KEYCODE_SPACE);
    const EditorCommand *command = editor_commands;

    if (key == KEYCODE_CTRL('s'))
        key = 's';
    while (command->label && command->key != key)
        command++;

    if (key == KEYCODE_SPACE || key == KEYCODE_ENTER) {
        (editor->drawing || at_once ? finish_stroke : begin_stroke)(editor);
    } else if (key == 'x' || key == KEYCODE_DELETE || key == KEYCODE_BACKSPACE) {
        dab(editor, MEANING_GROUND);
    } else if (key == KEYCODE_ESCAPE && !editor->drawing) {
        editor_open_menu(editor);
    } else if (key == KEYCODE_ESCAPE || command->label) {
        drop_stroke(editor);
        if (command->label)
            command->run(editor, command->argument);
    } else if (brush_for(editor, key) != MEANING_NONE) {
        editor->brush = brush_for(editor, key);
    } else {
        take_symbol(editor, key);
    }
}

static Point cell_under(const Editor *editor, Point at)
{
    int column = at.x - editor->origin.x;

    return (Point){editor->window.x + (column < 0 ? -1 : column / CELL_COLUMNS),
                   editor->window.y + at.y - editor->origin.y};
}

static void take_press(Editor *editor, Input input)
{
    Point cell = cell_under(editor, input.at);

    for (Meaning brush = MEANING_WALL; brush < MEANING_COUNT; brush++)
        if (rect_has(editor->brush_areas[brush], input.at))
            editor->brush = brush;
    if (!rect_has(editor->window, cell))
        return;

    /* A click ends a line or box that an earlier one began, for screens that cannot drag. */
    if (editor->drawing && editor->tool != TOOL_PEN) {
        move_to(editor, cell);
        finish_stroke(editor);
        return;
    }
    drop_stroke(editor);
    move_to(editor, cell);
    if (input.button == MOUSE_MIDDLE) {
        take_key(editor, 'i');
        return;
    }
    editor->erasing = input.button == MOUSE_RIGHT;
    editor->held = true;
    (editor->tool == TOOL_FILL ? finish_stroke : begin_stroke)(editor);
}

static void take_drag(Editor *editor, Input input)
{
    if (!editor->drawing || !editor->held)
        return;
    move_to(editor, cell_under(editor, input.at));
    editor->held = input.kind == INPUT_DRAG;
    if (!editor->held && (editor->tool == TOOL_PEN || !point_equal(editor->anchor, editor->cursor)))
        finish_stroke(editor);
}

static void take_wheel(Editor *editor, Dir dir)
{
    Point corner = point_step((Point){editor->window.x, editor->window.y}, dir, WHEEL_CELLS);

    editor->window.x = corner.x;
    editor->window.y = corner.y;
    move_to(editor, point_step(editor->cursor, dir, WHEEL_CELLS));
}

static void take_input(Editor *editor, Input input)
{
    if (input.kind == INPUT_KEY || input.kind == INPUT_PRESS) {
        *editor->message.text = '\0';
        editor->by_mouse = input.kind == INPUT_PRESS;
        editor->held = false;
    }
    if (input.kind == INPUT_KEY && !take_move(editor, input)) {
        if (!editor->drawing)
            sketch_end_step(editor->sketch);
        take_key(editor, input.key);
        if (!editor->drawing) {
            sketch_end_step(editor->sketch);
            move_to(editor, editor->cursor); /* the map may have shrunk */
        }
    } else if (input.kind == INPUT_PRESS) {
        take_press(editor, input);
    } else if (input.kind == INPUT_DRAG || input.kind == INPUT_RELEASE) {
        take_drag(editor, input);
    } else if (input.kind == INPUT_WHEEL) {
        take_wheel(editor, input.dir);
    }
}

static void leave_with_rescue(Editor *editor)
{
    Error error;

    if (!document_keep_rescue(editor->document, &error)) {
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

    move_to(&editor, (Point){1, 1});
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
            if (!document_keep_rescue(document, &error))
                editor_say(&editor, ROLE_WARNING, "Save often: %s", error.text);
        }
        if (app_begin_frame(app))
            app_present(app, editor_draw(&editor));
        take_input(&editor, app_wait(app, int64_min(check_us, rescue_us)));
    }
    if (!editor.finished)
        leave_with_rescue(&editor);
    findings_free(&editor.findings);
}
