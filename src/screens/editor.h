/* The map editor's screen. Only editor_run() is for use outside the editor*.c files. */
#ifndef WOLFWOOD_SCREENS_EDITOR_H
#define WOLFWOOD_SCREENS_EDITOR_H

#include "editor/document.h"
#include "editor/paint.h"
#include "screens/dialog.h"

/* Edit until the user leaves. If the App leaves first, unsaved work goes to the rescue file. */
void editor_run(App *app, Document *document);

enum { EDITOR_BRUSH_COUNT = MEANING_COUNT - MEANING_WALL };

typedef struct Editor {
    App *app;
    Document *document;
    Sketch *sketch; /* the document's */
    bool finished;

    Tool tool;
    Meaning brush;
    Mirror mirror;
    Point cursor;
    bool drawing; /* a stroke is under way, from `anchor` */
    bool erasing; /* with the right button, so it paints ground */
    Point anchor;
    bool held;     /* the button that began the stroke is still down */
    bool by_mouse; /* the mouse was used last */

    Findings findings; /* as of the last check */
    int next_finding;
    Error message; /* shown until the next key or click */
    Role message_role;

    /* As last drawn, for the mouse. */
    Rect window;  /* the cells of the map that are on screen */
    Point origin; /* the column and row of the first of them */
    Rect brush_areas[MEANING_COUNT];
} Editor;

typedef struct EditorCommand {
    KeyCode key;
    int argument;
    const char *label; /* NULL ends the table */
    void (*run)(Editor *editor, int argument);
} EditorCommand;

/* The keys, the menu and the help all read this. */
extern const EditorCommand editor_commands[];

extern const char *const editor_tool_names[TOOL_COUNT];

/* editor.c */
PRINTF_LIKE(3) void editor_say(Editor *editor, Role role, const char *format, ...);
Stroke editor_stroke(const Editor *editor); /* the one under way, or else the cursor's cell */
void editor_check(Editor *editor);

/* editor_input.c */
void editor_move_to(Editor *editor, Point cell); /* or as near as the map allows */
void editor_take_input(Editor *editor, Input input);

/* editor_draw.c */
Point editor_draw(Editor *editor); /* returns the cursor's place on screen */
Role editor_finding_role(const Finding *finding);
Dialog editor_dialog(Editor *editor, const char *title, const char *text);

/* editor_commands.c */
void editor_open_menu(Editor *editor);

/* editor_file.c. The argument is that of an EditorCommand, and is not used. */
bool editor_offer_rescue(Editor *editor); /* false if it is left for another time */
void editor_save(Editor *editor, int unused);
void editor_save_as(Editor *editor, int unused);
void editor_quit(Editor *editor, int unused);

#endif
