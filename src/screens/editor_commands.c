/* What the editor's letter keys and its menu do. */
#include <stdio.h>

#include "base/text.h"
#include "map/load.h"
#include "screens/editor.h"
#include "screens/page.h"
#include "screens/play.h"

const char *const editor_tool_names[TOOL_COUNT] = {"pen", "line", "box", "fill"};
static const char *const mirror_names[MIRROR_COUNT] = {"off", "left-right", "top-bottom", "both"};

static void pick_tool(Editor *editor, int tool)
{
    editor->tool = (Tool)tool;
}

static void pick_up_brush(Editor *editor, int unused)
{
    Meaning meaning = draft_meaning(&editor->sketch->draft, editor->cursor);

    (void)unused;
    editor->brush = meaning == MEANING_NONE ? MEANING_GROUND : meaning;
}

static void turn_mirror(Editor *editor, int by)
{
    editor->mirror = (Mirror)(((int)editor->mirror + by) % MIRROR_COUNT);
    editor_say(editor, ROLE_TEXT, "Mirror: %s", mirror_names[editor->mirror]);
}

static void reflect(Editor *editor, int mirror)
{
    paint_reflect(editor->sketch, (Mirror)mirror);
}

static void revisit(Editor *editor, int forward)
{
    if (!(forward ? sketch_redo : sketch_undo)(editor->sketch, &editor->cursor))
        editor_say(editor, ROLE_FAINT, "Nothing to %s", forward ? "redo" : "undo");
}

static void show_finding(Editor *editor, const char *lead, const Finding *finding)
{
    if (finding->cell.x >= 0)
        editor->cursor = finding->cell;
    editor_say(editor, editor_finding_role(finding), "%s%s: %s", lead, finding->message,
               finding->mend);
}

static void next_finding(Editor *editor, int unused)
{
    (void)unused;
    editor_check(editor);
    if (editor->findings.count == 0)
        editor_say(editor, ROLE_GOOD, "Nothing is wrong");
    else
        show_finding(editor, "",
                     &editor->findings.items[editor->next_finding++ % editor->findings.count]);
}

static void test_play(Editor *editor, int unused)
{
    Findings findings = {0};
    Map map;

    (void)unused;
    if (load_draft(&map, &editor->sketch->draft, &findings))
        play_test(editor->app, &map);
    for (int i = findings.count - 1; i >= 0; i--)
        if (findings.items[i].severity == SEVERITY_ERROR)
            show_finding(editor, "Cannot play: ", &findings.items[i]);
    map_free(&map);
    findings_free(&findings);
}

/* Ask for two numbers, parted by a comma, an 'x' or a space. */
static bool ask_pair(Editor *editor, const char *title, const char *about, char sign, Point *pair)
{
    Dialog dialog = editor_dialog(editor, title, about);
    char text[32], x[16], y[16], more;

    snprintf(text, sizeof text, "%d%c%d", pair->x, sign, pair->y);
    if (!dialog_edit_text(editor->app, &dialog, text, sizeof text))
        return false;
    if (sscanf(text, " %15[0-9]%*[ ,xX]%15[0-9] %c", x, y, &more) == 2) {
        snprintf(text, sizeof text, "%s,%s", x, y);
        if (point_parse(text, pair))
            return true;
    }
    editor_say(editor, ROLE_BAD, "That takes two numbers, such as 30%c20", sign);
    return false;
}

static void go_to(Editor *editor, int unused)
{
    (void)unused;
    ask_pair(editor, "Go to", "X,Y from 0 at the top left.", ',', &editor->cursor);
}

static void resize(Editor *editor, int unused)
{
    Point size = {editor->sketch->draft.width, editor->sketch->draft.height};
    Error error;

    (void)unused;
    if (ask_pair(editor, "Size", "Cells are added or cut at the right and the bottom.", 'x',
                 &size) &&
        !sketch_resize(editor->sketch, size.x, size.y, &error))
        editor_say(editor, ROLE_BAD, "%s", error.text);
}

static const char *header_value(const Draft *draft, HeaderKey key, int later)
{
    const Words *choices = header_specs[key].choices;

    if (!choices)
        return key == HEADER_LEGEND ? "" : draft->header.values[key];
    return words_name(choices, (header_choice(&draft->header, key, draft->dialect) + later) %
                                   choices->count);
}

/* A field with choices takes the next of them. The others are typed. */
static void change_field(Editor *editor, HeaderKey key)
{
    const char *about = key == HEADER_LEGEND ? "Add meanings, such as: X=wall h=howler" : NULL;
    Dialog dialog = editor_dialog(editor, header_specs[key].name, about);
    char value[MAP_NAME_SIZE];
    Error error;

    snprintf(value, sizeof value, "%s", header_value(&editor->sketch->draft, key, 1));
    while ((header_specs[key].choices ||
            dialog_edit_text(editor->app, &dialog, value, sizeof value)) &&
           !sketch_set_header(editor->sketch, key, value, &error))
        dialog.text = error.text;
    sketch_end_step(editor->sketch);
}

static void edit_header(Editor *editor, int unused)
{
    Dialog dialog = editor_dialog(editor, "Header", "Enter changes a field. Esc closes.");
    Menu menu = {0};

    (void)unused;
    for (;;) {
        menu_clear(&menu);
        for (HeaderKey key = 0; key < HEADER_KEY_COUNT; key++) {
            MenuItem *item = menu_add(&menu, key, "%s", header_specs[key].name);
            text_clean(item->value, sizeof item->value,
                       header_value(&editor->sketch->draft, key, 0));
        }

        int picked = dialog_choose(editor->app, &dialog, &menu);
        if (picked == DIALOG_BACK)
            break;
        change_field(editor, (HeaderKey)picked);
    }
    menu_free(&menu);
}

/* Returns the rows used. */
static int draw_key(const App *app, Canvas *sheet, int y, const char *key, const char *about)
{
    enum { KEY_COLUMNS = 11 };

    canvas_text(sheet, 0, y, KEY_COLUMNS, app->theme.pens[ROLE_KEY], key);
    return canvas_wrap(sheet, (Rect){KEY_COLUMNS, y, sheet->width - KEY_COLUMNS, 2},
                       app->theme.pens[ROLE_TEXT], about);
}

static int draw_help(const App *app, Canvas *sheet, const void *unused)
{
    static const char *const basics[][2] = {
        {"Arrows", "Move. With Shift, paint on the way"},
        {"PgUp PgDn", "Move by a screen, as do Home and End"},
        {"Space", "Paint, or start and end a line or box"},
        {"Enter", "Put the pen down, or lift it"},
        {"x Delete", "Erase"},
        {"Tab 0-9", "Choose a brush"},
        {"w#~>.+*@d", "Type a cell, and choose its brush"},
        {"Mouse", "Left paints, right erases, middle picks"},
        {"Esc", "Cancel a line or box, or open the menu"},
    };
    int y = 0;

    (void)unused;
    for (int i = 0; i < COUNT_OF(basics); i++)
        y += draw_key(app, sheet, y, basics[i][0], basics[i][1]);
    for (const EditorCommand *command = editor_commands; command->label; command++)
        y += draw_key(app, sheet, y, keycode_name(command->key).text, command->label);
    return y;
}

static void show_help(Editor *editor, int unused)
{
    enum { HELP_COLUMNS = 52 };

    (void)unused;
    page_scroll(editor->app, "The editor's keys", HELP_COLUMNS, draw_help, NULL);
}

const EditorCommand editor_commands[] = {
    {'t', 0, "Test-play", test_play},
    {'s', 0, "Save", editor_save},
    {'a', 0, "Save as", editor_save_as},
    {'u', false, "Undo", revisit},
    {'r', true, "Redo", revisit},
    {'p', TOOL_PEN, "Pen", pick_tool},
    {'l', TOOL_LINE, "Line", pick_tool},
    {'b', TOOL_BOX, "Box", pick_tool},
    {'f', TOOL_FILL, "Fill", pick_tool},
    {'i', 0, "Pick up this cell's brush", pick_up_brush},
    {'m', 1, "Mirror while painting", turn_mirror},
    {'|', MIRROR_ACROSS, "Reflect left onto right", reflect},
    {'-', MIRROR_DOWN, "Reflect top onto bottom", reflect},
    {'h', 0, "Header: name, light, tunnels", edit_header},
    {'z', 0, "Size", resize},
    {'n', 0, "Next problem", next_finding},
    {'g', 0, "Go to a cell", go_to},
    {'?', 0, "Help", show_help},
    {'q', 0, "Quit", editor_quit},
    {0},
};

void editor_open_menu(Editor *editor)
{
    Dialog dialog = editor_dialog(editor, "Editor", NULL);
    Menu menu = {0};

    for (const EditorCommand *command = editor_commands; command->label; command++) {
        MenuItem *item = menu_add(&menu, menu.count, "%s", command->label);
        item->key = command->key;
        snprintf(item->value, sizeof item->value, "%s", keycode_name(command->key).text);
    }

    int picked = dialog_choose(editor->app, &dialog, &menu);
    menu_free(&menu);
    if (picked != DIALOG_BACK)
        editor_commands[picked].run(editor, editor_commands[picked].argument);
}
