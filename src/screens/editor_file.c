/* The questions that stand between the editor and lost work. */
#include <string.h>
#include <unistd.h>

#include "editor/rescue.h"
#include "screens/editor.h"

typedef enum Answer { ANSWER_NONE = DIALOG_BACK, ANSWER_FIRST, ANSWER_SECOND } Answer;

typedef struct Choice {
    KeyCode key;
    const char *label;
} Choice;

static Answer ask(Editor *editor, const char *title, const char *text, Choice first, Choice second)
{
    Dialog dialog = editor_dialog(editor, title, text);
    Menu menu = {0};

    menu_add(&menu, ANSWER_FIRST, "%s", first.label)->key = first.key;
    menu_add(&menu, ANSWER_SECOND, "%s", second.label)->key = second.key;
    menu_add(&menu, ANSWER_NONE, "Cancel")->key = 'c';

    Answer answer = (Answer)dialog_choose(editor->app, &dialog, &menu);
    menu_free(&menu);
    return answer;
}

bool editor_offer_rescue(Editor *editor)
{
    bool outdated;
    Error error;

    if (!rescue_exists(editor->document, &outdated))
        return true;

    Answer answer = ask(editor, "Unsaved work",
                        outdated ? "Changes to this map were never saved, and its file has been "
                                   "written since."
                                 : "Changes to this map were never saved.",
                        (Choice){'r', "Restore them"}, (Choice){'d', "Drop them"});
    if (answer == ANSWER_SECOND)
        rescue_drop(editor->document);
    if (answer == ANSWER_FIRST && !rescue_restore(editor->document, &error)) {
        app_leave(editor->app, "%s", error.text);
        editor->app->failed = true;
        return false;
    }
    return answer != ANSWER_NONE;
}

static void save_to(Editor *editor, const char *path)
{
    Error error = {""};
    Dialog failure = editor_dialog(editor, "Not saved", error.text);

    if (document_save(editor->document, path, &error))
        editor_say(editor, ROLE_GOOD, "Saved %s", path);
    else
        dialog_tell(editor->app, &failure);
}

void editor_save_as(Editor *editor, int unused)
{
    Dialog naming = editor_dialog(editor, "Save as", NULL);
    Dialog taken = editor_dialog(editor, "Replace it?", "A file of that name exists.");
    char path[FILE_PATH_SIZE];

    (void)unused;
    memcpy(path, editor->document->path, sizeof path);
    if (!dialog_edit_text(editor->app, &naming, path, sizeof path) || !*path)
        return;

    bool replaces = document_would_clobber(editor->document, path) ||
                    (editor->document->is_foreign && access(path, F_OK) == 0);
    if (!replaces || dialog_confirm(editor->app, &taken, "Yes, replace it", "No"))
        save_to(editor, path);
}

void editor_save(Editor *editor, int unused)
{
    const Document *document = editor->document;
    const char *risk = NULL;

    if (document_would_clobber(document, document->path))
        risk = "Another program has written this file since it was opened.";
    else if (document->is_foreign)
        risk = "This file is in another program's format. After a save, that program may not "
               "read it.";

    Answer answer = !risk ? ANSWER_SECOND
                          : ask(editor, "Save", risk, (Choice){'a', "Save as another file"},
                                (Choice){'o', "Overwrite it"});
    if (answer == ANSWER_FIRST)
        editor_save_as(editor, unused);
    else if (answer == ANSWER_SECOND)
        save_to(editor, document->path);
}

void editor_quit(Editor *editor, int unused)
{
    Answer answer = sketch_is_saved(editor->sketch)
                        ? ANSWER_SECOND
                        : ask(editor, "Quit", "The map has unsaved changes.",
                              (Choice){'s', "Save them"}, (Choice){'d', "Drop them"});

    if (answer == ANSWER_FIRST)
        editor_save(editor, unused);
    editor->finished = answer == ANSWER_SECOND || sketch_is_saved(editor->sketch);
    if (editor->finished)
        rescue_drop(editor->document);
}
