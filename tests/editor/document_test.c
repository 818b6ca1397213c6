#include <string.h>
#include <unistd.h>

#include "editor/rescue.h"
#include "map/load.h"
#include "support/holds.h"
#include "support/suite.h"

#define BEFORE "; mine\nname: Den\n\nwwwww\nw@ *w\nwwwww\n"
#define AFTER "; mine\nname: Den\n\nwwwww\nw@.*w\nwwwww\n"

/* Work in a new folder, with the user's data inside it. */
static void enter_scratch(void)
{
    ScratchPath folder = scratch_folder();

    ck_assert_int_eq(chdir(folder.text), 0);
    setenv("XDG_DATA_HOME", folder.text, 1);
}

static void open_map(Document *document, const char *path)
{
    Error error;

    ck_assert_msg(document_open(document, path, NULL, &error), "%s", error.text);
}

static void open_and_edit(Document *document, const char *path)
{
    open_map(document, path);
    sketch_put(&document->sketch, (Point){2, 1}, '.');
}

START_TEST(a_save_keeps_comments_the_mode_and_a_link)
{
    Document document;
    struct stat status;
    Error error;

    enter_scratch();
    scratch_write(".", "den", BEFORE);
    ck_assert(chmod("den", 0640) == 0 && symlink("den", "link") == 0);
    open_and_edit(&document, "link");
    ck_assert(!document_would_clobber(&document, "link"));
    ck_assert(document_save(&document, "link", &error) && sketch_is_saved(&document.sketch));
    ck_assert(!document_would_clobber(&document, "link"));
    assert_holds(".", "den", AFTER);
    ck_assert(lstat("link", &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat("den", &status) == 0 && (status.st_mode & 0777) == 0640);

    scratch_write(".", "den", BEFORE "; changed elsewhere\n");
    ck_assert(document_would_clobber(&document, "link"));
    document_free(&document);
}
END_TEST

START_TEST(a_missing_or_empty_file_starts_a_map_that_plays)
{
    const char *paths[] = {"missing", "empty", "classic"};
    Document document;
    Error error;
    Map map;

    enter_scratch();
    scratch_write(".", "empty", "");
    for (int i = 0; i < COUNT_OF(paths); i++) {
        open_map(&document, paths[i]);
        ck_assert(document.is_new && !document_would_clobber(&document, paths[i]));
        ck_assert(document_save(&document, paths[i], &error) && access(paths[i], F_OK) == 0);
        ck_assert(load_map(&map, paths[i], NULL, &error));
        ck_assert_int_eq(map.wolf_count > 0, strcmp(paths[i], "classic") == 0);
        map_free(&map);
        document_free(&document);
    }
}
END_TEST

START_TEST(what_cannot_be_read_or_saved_is_not_opened)
{
    const char *paths[] = {"binary", "letter", "no/folder", ".", ""};
    Document document;
    Error error;

    enter_scratch();
    scratch_write(".", "binary", "\x01\xff\xfe");
    scratch_write(".", "letter", "Dear Sam,\n\nthis is not a map.\nIt is a letter.\n");
    for (int i = 0; i < COUNT_OF(paths); i++) {
        ck_assert_msg(!document_open(&document, paths[i], NULL, &error), "%s", paths[i]);
        ck_assert_ptr_nonnull(strstr(error.text, paths[i]));
    }
    ck_assert(!document_open(&document, "new", "X=dragon", &error));
}
END_TEST

START_TEST(a_failed_save_leaves_the_work_unsaved_and_the_file_whole)
{
    Document document;
    Error error;

    enter_scratch();
    scratch_write(".", "den", BEFORE);
    open_and_edit(&document, "den");
    ck_assert(!document_save(&document, "no/folder", &error));
    sketch_put(&document.sketch, (Point){0, 1}, ';'); /* the row would become a comment */
    ck_assert(!document_save(&document, "den", &error));
    ck_assert(!sketch_is_saved(&document.sketch));
    ck_assert_str_eq(document.path, "den");
    assert_holds(".", "den", BEFORE);
    document_free(&document);
}
END_TEST

static void check_rescue(void)
{
    Document document;
    bool outdated;
    Error error;

    scratch_write(".", "maps/den", BEFORE);
    open_and_edit(&document, "maps/den");
    ck_assert(rescue_keep(&document, &error));
    document_free(&document);

    ck_assert_int_eq(chdir("maps"), 0);
    open_map(&document, "other");
    ck_assert(!rescue_exists(&document, &outdated));
    document_free(&document);

    open_map(&document, "den");
    ck_assert(rescue_exists(&document, &outdated) && !outdated);
    ck_assert(rescue_restore(&document, &error) && !sketch_is_saved(&document.sketch));
    assert_holds(".", "den", BEFORE);
    ck_assert(document_save(&document, "den", &error));
    assert_holds(".", "den", AFTER);
    ck_assert(!rescue_exists(&document, &outdated));
    document_free(&document);
}

START_TEST(unsaved_work_is_found_again_from_any_folder)
{
    enter_scratch();
    check_rescue();
}
END_TEST

START_TEST(and_when_there_is_no_home_to_keep_it_in)
{
    enter_scratch();
    unsetenv("XDG_DATA_HOME");
    unsetenv("HOME");
    check_rescue();
}
END_TEST

SUITE("document", a_save_keeps_comments_the_mode_and_a_link,
      a_missing_or_empty_file_starts_a_map_that_plays, what_cannot_be_read_or_saved_is_not_opened,
      a_failed_save_leaves_the_work_unsaved_and_the_file_whole,
      unsaved_work_is_found_again_from_any_folder, and_when_there_is_no_home_to_keep_it_in)
