/* The editor's picture: a bar, the map with its findings, the brushes, and a line of advice. */
#include <stdio.h>
#include <string.h>

#include "screens/editor.h"
#include "screens/page.h"
#include "view/sprite.h"

enum { SCROLL_MARGIN_CELLS = 3, BRUSH_COLUMNS = CELL_COLUMNS + 1, BRUSH_NAME_COLUMNS = 9 };

Role editor_finding_role(const Finding *finding)
{
    return finding->severity == SEVERITY_ERROR ? ROLE_BAD : ROLE_WARNING;
}

static Sprite sprite_of(const Editor *editor, Meaning meaning, Point cell)
{
    const Draft *draft = &editor->sketch->draft;
    const Theme *theme = &editor->app->theme;
    const MeaningSpec *spec = &meaning_specs[meaning];
    Forest forest = (Forest)header_choice(&draft->header, HEADER_FOREST, draft->dialect);
    Sprite sprite = sprite_tile(theme, forest, spec->tile, cell, LIGHT_LOW);
    Pen paper = sprite.glyphs[0].pen;

    if (meaning == MEANING_NONE) {
        uint32_t character = *draft_cell(draft, cell);
        sprite.glyphs[0] = (Glyph){character > ' ' && character <= '~' ? character : '?',
                                   pen_over(theme->pens[ROLE_FAINT], paper)};
    } else if (meaning >= MEANING_SAM) {
        Mood mood = meaning == MEANING_SLEEPER ? MOOD_SLEEP : MOOD_PROWL;
        sprite = sprite_actor(theme, (Pose){.kind = spec->actor, .mood = mood});
        for (int i = 0; i < CELL_COLUMNS; i++)
            sprite.glyphs[i].pen = theme_over(theme, sprite.glyphs[i].pen, paper);
    }
    return sprite;
}

static Point place_of(const Editor *editor, Point cell)
{
    return (Point){editor->origin.x + (cell.x - editor->window.x) * CELL_COLUMNS,
                   editor->origin.y + cell.y - editor->window.y};
}

static void draw_cell(const Editor *editor, Point cell, Sprite sprite)
{
    Point at = place_of(editor, cell);

    if (rect_has(editor->window, cell))
        sprite_draw(&editor->app->canvas, at.x, at.y, sprite);
}

static void preview_cell(void *context, Point cell)
{
    const Editor *editor = context;

    if (rect_has(editor->window, cell))
        draw_cell(editor, cell, sprite_text("::", editor->app->theme.pens[ROLE_SELECTED]));
}

/* Along one axis, the first cell to show so that the cursor shows too. */
static int scrolled(int first, int shown, int all, int cursor, int margin)
{
    margin = int_min(margin, (shown - 1) / 2);
    return int_clamp(int_clamp(first, cursor + margin - shown + 1, cursor - margin), 0,
                     all - shown);
}

static void aim_window(Editor *editor, Rect area)
{
    const Draft *draft = &editor->sketch->draft;
    Rect *window = &editor->window;
    int margin = editor->by_mouse ? 0 : SCROLL_MARGIN_CELLS; /* never slide from under a click */

    window->width = int_min(draft->width, area.width / CELL_COLUMNS);
    window->height = int_min(draft->height, area.height);
    window->x = scrolled(window->x, window->width, draft->width, editor->cursor.x, margin);
    window->y = scrolled(window->y, window->height, draft->height, editor->cursor.y, margin);
    editor->origin = (Point){area.x + (area.width - window->width * CELL_COLUMNS) / 2,
                             area.y + (area.height - window->height) / 2};
}

/* What is in a cell, in another pen, with `marks` where it is blank. */
static void mark_cell(const Editor *editor, Point cell, const char *marks, Pen pen)
{
    if (!rect_has(editor->window, cell))
        return;

    Meaning meaning = draft_meaning(&editor->sketch->draft, cell);
    Sprite sprite = sprite_of(editor, meaning, cell);
    for (int i = 0; i < CELL_COLUMNS; i++) {
        bool blank = meaning == MEANING_GROUND || sprite.glyphs[i].character == ' ';
        sprite.glyphs[i] = (Glyph){blank ? (uint32_t)marks[i] : sprite.glyphs[i].character, pen};
    }
    draw_cell(editor, cell, sprite);
}

static void draw_map(Editor *editor, Rect area)
{
    const Pen *pens = editor->app->theme.pens;
    const Rect *window = &editor->window;

    aim_window(editor, area);
    for (Point p = {0, window->y}; p.y < window->y + window->height; p.y++)
        for (p.x = window->x; p.x < window->x + window->width; p.x++)
            draw_cell(editor, p, sprite_of(editor, draft_meaning(&editor->sketch->draft, p), p));

    for (int i = 0; i < editor->findings.count; i++) {
        Pen pen = pens[editor_finding_role(&editor->findings.items[i])];
        pen.flags |= PEN_REVERSE;
        mark_cell(editor, editor->findings.items[i].cell, "!!", pen);
    }
    paint_trace(editor->sketch, editor_stroke(editor), preview_cell, editor);
    mark_cell(editor, editor->cursor, "()", pens[ROLE_SELECTED]);
}

static void draw_bar(const Editor *editor)
{
    App *app = editor->app;
    Canvas *canvas = &app->canvas;
    const Findings *findings = &editor->findings;
    const char *state = !sketch_is_saved(editor->sketch) ? " *"
                        : editor->document->is_new       ? " (new)"
                                                         : "";
    int count = findings->errors ? findings->errors : findings->warnings;
    Role role = findings->errors ? ROLE_BAD : count ? ROLE_WARNING : ROLE_GOOD;
    Pen strip = app->theme.pens[ROLE_BUTTON], badge = app->theme.pens[role];
    char verdict[32] = " playable ", where[64];

    if (count)
        snprintf(verdict, sizeof verdict, " n: %d %s%s ", count,
                 findings->errors ? "error" : "warning", count > 1 ? "s" : "");
    snprintf(where, sizeof where, " %d,%d of %dx%d ", editor->cursor.x, editor->cursor.y,
             editor->sketch->draft.width, editor->sketch->draft.height);

    Rect right = {canvas->width - (int)strlen(verdict), 0, (int)strlen(verdict), 1};
    int middle = right.x - (int)strlen(where), x = 1;
    canvas_fill(canvas, (Rect){0, 0, canvas->width, 1}, ' ', strip);
    x += canvas_text(canvas, x, 0, middle - x - (int)strlen(state), strip,
                     file_name(editor->document->path));
    canvas_text(canvas, x, 0, middle - x, strip, state);
    canvas_text(canvas, middle, 0, right.x - middle, strip, where);
    badge.flags |= count ? PEN_REVERSE : 0;
    canvas_text(canvas, right.x, 0, right.width, badge, verdict);
    app_add_hotspot(app, right, 'n');
}

/* As many as fit, round the chosen one. Returns the columns used. */
static int draw_brushes(Editor *editor, Rect row)
{
    Canvas *canvas = &editor->app->canvas;
    Pen pen = editor->app->theme.pens[ROLE_KEY];
    int shown = int_min(EDITOR_BRUSH_COUNT, (row.width - 2 - BRUSH_NAME_COLUMNS) / BRUSH_COLUMNS);
    int first = int_clamp((int)editor->brush - shown / 2, MEANING_WALL, MEANING_COUNT - shown);
    int x = row.x;

    memset(editor->brush_areas, 0, sizeof editor->brush_areas);
    for (Meaning brush = (Meaning)first; (int)brush < first + shown; brush++, x += BRUSH_COLUMNS) {
        editor->brush_areas[brush] = (Rect){x, row.y, BRUSH_COLUMNS, 1};
        sprite_draw(canvas, x + 1, row.y, sprite_of(editor, brush, (Point){0, 0}));
    }
    canvas_put(canvas, editor->brush_areas[editor->brush].x, row.y, '[', pen);
    canvas_put(canvas, editor->brush_areas[editor->brush].x + BRUSH_COLUMNS, row.y, ']', pen);
    canvas_text(canvas, x + 2, row.y, BRUSH_NAME_COLUMNS, pen, meaning_specs[editor->brush].name);
    return x + 2 + BRUSH_NAME_COLUMNS - row.x;
}

static int draw_switch(App *app, int x, int y, const char *name, bool on, KeyCode key)
{
    Pen pen = app->theme.pens[on ? ROLE_SELECTED : ROLE_FAINT];
    int width = canvas_text(&app->canvas, x, y, app->canvas.width - x, pen, name);

    canvas_at(&app->canvas, x, y)->pen.flags |= PEN_UNDERLINE; /* its first letter is its key */
    app_add_hotspot(app, (Rect){x, y, width, 1}, key);
    return width + 1;
}

/* A narrow screen shows only the tool in use, and a tap on it takes the next. */
static void draw_palette(Editor *editor, int y)
{
    enum { ALL_TOOLS_COLUMNS = 24, ONE_TOOL_COLUMNS = 11, WIDE_COLUMNS = 60 };
    App *app = editor->app;
    bool wide = app->canvas.width >= WIDE_COLUMNS;
    int room = app->canvas.width - (wide ? ALL_TOOLS_COLUMNS : ONE_TOOL_COLUMNS);
    int x = draw_brushes(editor, (Rect){0, y, room, 1});

    for (Tool tool = 0; tool < TOOL_COUNT; tool++)
        if (wide || tool == editor->tool)
            x += draw_switch(app, x, y, editor_tool_names[tool], tool == editor->tool,
                             editor_tool_names[(tool + !wide) % TOOL_COUNT][0]);
    draw_switch(app, x, y, "mirror", editor->mirror != MIRROR_OFF, 'm');
}

/* The message, or what is wrong under the cursor, or how to go on, or "". */
static Role advise(const Editor *editor, char *out, size_t size)
{
    snprintf(out, size, "%s", editor->message.text);
    if (*out)
        return editor->message_role;
    if (editor->drawing && !editor->held) {
        snprintf(out, size, "%s",
                 editor->tool == TOOL_PEN ? "The pen is down. Enter lifts it."
                                          : "Space or a click ends it. Esc cancels.");
        return ROLE_TEXT;
    }
    for (int i = 0; i < editor->findings.count; i++) {
        const Finding *finding = &editor->findings.items[i];
        if (point_equal(finding->cell, editor->cursor)) {
            snprintf(out, size, "%s: %s", finding->message, finding->mend);
            return editor_finding_role(finding);
        }
    }
    return ROLE_TEXT;
}

Point editor_draw(Editor *editor)
{
    static const PageKey keys[] = {
        {KEYCODE_ESCAPE, "menu"},
        {'?', "help"},
        {'t', "test"},
        {'s', "save"},
        {'u', "undo"},
        {KEYCODE_SPACE, "paint"},
        {KEYCODE_TAB, "brush"},
        {'q', "quit"},
        {'r', "redo"},
        {'h', "header"},
        {'z', "size"},
        {0},
    };
    App *app = editor->app;
    Canvas *canvas = &app->canvas;
    char advice[2 * FINDING_TEXT_SIZE + 4];
    Pen pen = app->theme.pens[advise(editor, advice, sizeof advice)];
    int rows = canvas_wrap(canvas, (Rect){0, 0, canvas->width - 1, 0}, pen, advice);

    /* Advice takes the keys' row, then the palette's. Only a message may push the map aside. */
    rows = int_clamp(rows, 1, *editor->message.text ? canvas->height / 3 : 2);
    Rect foot = {1, canvas->height - rows, canvas->width - 1, rows};

    draw_bar(editor);
    draw_map(editor, (Rect){0, 1, canvas->width, canvas->height - 1 - int_max(rows, 2)});
    if (*advice)
        canvas_wrap(canvas, foot, pen, advice);
    else
        page_draw_keys(app, foot, keys);
    if (foot.height == 1)
        draw_palette(editor, canvas->height - 2);
    else
        memset(editor->brush_areas, 0, sizeof editor->brush_areas);
    return place_of(editor, editor->cursor);
}

static void draw_backdrop(App *app, void *editor)
{
    (void)app;
    editor_draw(editor);
}

Dialog editor_dialog(Editor *editor, const char *title, const char *text)
{
    return (Dialog){title, text, {draw_backdrop, editor}};
}
