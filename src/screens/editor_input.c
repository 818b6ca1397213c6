/* How keys and the mouse move the editor's cursor and make its strokes. */
#include "screens/editor.h"

enum { WHEEL_CELLS = 3 };

void editor_move_to(Editor *editor, Point cell)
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
    editor_move_to(editor, editor->cursor);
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
        editor_move_to(editor, point_step(editor->cursor, dir, is_arrow ? 1 : page));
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
    bool is_its_button = input.button == (editor->erasing ? MOUSE_RIGHT : MOUSE_LEFT);
    if (editor->drawing && editor->tool != TOOL_PEN && is_its_button) {
        editor_move_to(editor, cell);
        finish_stroke(editor);
        return;
    }
    drop_stroke(editor);
    editor_move_to(editor, cell);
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
    editor_move_to(editor, cell_under(editor, input.at));
    editor->held = input.kind == INPUT_DRAG;
    if (!editor->held && (editor->tool == TOOL_PEN || !point_equal(editor->anchor, editor->cursor)))
        finish_stroke(editor);
}

static void take_wheel(Editor *editor, Dir dir)
{
    Point corner = point_step((Point){editor->window.x, editor->window.y}, dir, WHEEL_CELLS);

    editor->by_mouse = true;
    editor->window.x = corner.x;
    editor->window.y = corner.y;
    editor_move_to(editor, point_step(editor->cursor, dir, WHEEL_CELLS));
}

void editor_take_input(Editor *editor, Input input)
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
            editor_move_to(editor, editor->cursor); /* the map may have shrunk */
        }
    } else if (input.kind == INPUT_PRESS) {
        take_press(editor, input);
    } else if (input.kind == INPUT_DRAG || input.kind == INPUT_RELEASE) {
        take_drag(editor, input);
    } else if (input.kind == INPUT_WHEEL) {
        take_wheel(editor, input.dir);
    }
}
