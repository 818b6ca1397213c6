#include "support/holds.h"
#include "support/pty.h"
#include "support/suite.h"
#include "view/camera.h"

#define DEN(row) "; mine\n\nwwwwwwwww\n" row "\nw@     *w\nwwwwwwwww\n"
#define BARE DEN("w       w")
#define CLEAR_LINE "\025"

static ScratchPath home_with(const char *text)
{
    ScratchPath home = scratch_folder();

    scratch_write(home.text, "den", text);
    return home;
}

static Pty *edit(const char *home, Point size)
{
    Pty *pty = pty_start((PtyOptions){.args = PTY_LIST("edit", "den"), .home = home, .size = size});

    pty_wait_text(pty, "1,1 of");
    return pty;
}

static void leave(Pty *pty, const char *keys)
{
    pty_send(pty, keys);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_free(pty);
}

static void assert_keys_make(const char *keys, const char *expected)
{
    ScratchPath home = home_with(BARE);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, keys);
    leave(pty, "sq");
    assert_holds(home.text, "den", expected);
}

START_TEST(keys_paint_with_each_tool)
{
    assert_keys_make("d" PTY_RIGHT "~" PTY_RIGHT " " PTY_LEFT "x", DEN("wd ~    w"));
    assert_keys_make("6" PTY_ENTER PTY_RIGHT PTY_RIGHT PTY_ENTER PTY_RIGHT, DEN("w...    w"));
    assert_keys_make("lm# " PTY_RIGHT " ", DEN("w##   ##w"));
    assert_keys_make("+ug" CLEAR_LINE "7,1\r#\033[1;2D\033[1;2Dur", DEN("w    ###w"));
    assert_keys_make("f.  ", "; mine\n\nwwwwwwwww\nw.......w\nw@.....*w\nwwwwwwwww\n");
}
END_TEST

START_TEST(the_header_and_the_size_can_be_changed)
{
    ScratchPath home = home_with(BARE);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, "h\rÉ Den\r" PTY_DOWN PTY_DOWN "\r");
    pty_wait_text(pty, "night");
    pty_send(pty, "qz" CLEAR_LINE "9999 x 2\r");
    pty_wait_text(pty, "4096");
    leave(pty, "z" CLEAR_LINE "3x3\rsq");
    assert_holds(home.text, "den", "; mine\nname: É Den\nlight: night\n\nwww\nw\nw@\n");
}
END_TEST

START_TEST(the_mouse_paints_and_findings_follow_at_every_size)
{
    const Point sizes[] = {{80, 24}, {200, 60}, {40, 16}};

    for (int i = 0; i < COUNT_OF(sizes); i++) {
        ScratchPath home = home_with(BARE);
        Pty *pty = edit(home.text, sizes[i]);

        pty_wait_text(pty, "()");
        Point cursor = pty_find(pty, "()"), top = {cursor.x + 3 * CELL_COLUMNS, cursor.y};
        pty_drag(pty, top, (Point){top.x + 1, top.y + 1});
        pty_wait_text(pty, "1 error");
        pty_send(pty, "t");
        pty_wait_text(pty, "Cannot play: Sam cannot reach this");
        pty_wait_text(pty, "crystal: open a way");
        pty_send(pty, "u");
        pty_wait_text(pty, "playable");
        pty_wait_text(pty, "~~");
        pty_click(pty, pty_find(pty, "~~"));
        pty_click(pty, top);
        leave(pty, "sq");
        assert_holds(home.text, "den", DEN("w   ~   w"));
    }
}
END_TEST

enum { SGR_LEFT, SGR_MIDDLE, SGR_RIGHT, SGR_WHEEL_UP = 64, SGR_WHEEL_DOWN };

/* `origin` is where cell 1,1 is on screen. */
static void use_button(Pty *pty, int button, Point origin, Point cell)
{
    int column = origin.x + (cell.x - 1) * CELL_COLUMNS + 1, row = origin.y + cell.y;
    Buffer bytes = {0};

    buffer_printf(&bytes, "\033[<%d;%d;%dM", button, column, row);
    if (button < SGR_WHEEL_UP)
        buffer_printf(&bytes, "\033[<%d;%d;%dm", button, column, row);
    pty_send(pty, bytes.data);
    buffer_free(&bytes);
}

START_TEST(the_right_button_erases_the_middle_picks_and_the_wheel_scrolls)
{
    ScratchPath home = home_with(DEN("w ~ ..  w"));
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_wait_text(pty, "()");
    Point origin = pty_find(pty, "()");
    use_button(pty, SGR_RIGHT, origin, (Point){4, 1});
    use_button(pty, SGR_MIDDLE, origin, (Point){2, 1});
    use_button(pty, SGR_LEFT, origin, (Point){7, 1});

    /* Another button gives up a line that a click began. */
    pty_send(pty, "l");
    use_button(pty, SGR_LEFT, origin, (Point){1, 1});
    use_button(pty, SGR_MIDDLE, origin, (Point){5, 1});

    pty_send(pty, "z" CLEAR_LINE "9x99\r");
    pty_wait_text(pty, "5,1 of 9x99");
    use_button(pty, SGR_WHEEL_DOWN, origin, (Point){1, 1});
    pty_wait_text(pty, "5,4 of");
    pty_wait_gone(pty, "@>  ");
    use_button(pty, SGR_WHEEL_UP, origin, (Point){1, 1});
    pty_wait_text(pty, "@>  ");
    leave(pty, "usq");
    assert_holds(home.text, "den", DEN("w ~  . ~w"));
}
END_TEST

START_TEST(one_key_plays_the_map_and_one_comes_back)
{
    ScratchPath home = home_with(BARE);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, "+t");
    pty_wait_gone(pty, "1,1 of");
    pty_send(pty, PTY_ESC);
    pty_wait_text(pty, "den *");
    leave(pty, "qs");
    assert_holds(home.text, "den", DEN("w+      w"));
}
END_TEST

START_TEST(changes_are_dropped_only_on_request)
{
    ScratchPath home = home_with(BARE);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, "+q");
    pty_wait_text(pty, "unsaved changes");
    pty_send(pty, PTY_ESC);
    pty_wait_gone(pty, "unsaved changes");
    leave(pty, "qd");
    assert_holds(home.text, "den", BARE);
    leave(edit(home.text, (Point){0, 0}), "q");
}
END_TEST

START_TEST(work_outlives_a_hangup_and_a_second_one_before_the_answer)
{
    ScratchPath home = home_with(BARE);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, "+");
    pty_wait_text(pty, "den *");
    for (int hangups = 0; hangups < 2; hangups++) {
        ck_assert_int_eq(pty_hang_up(pty), 0);
        pty_free(pty);
        assert_holds(home.text, "den", BARE);
        pty = edit(home.text, (Point){0, 0});
        pty_wait_text(pty, "never saved");
    }
    leave(pty, "rsq");
    assert_holds(home.text, "den", DEN("w+      w"));
}
END_TEST

START_TEST(a_foreign_file_is_not_overwritten_unasked)
{
    const char *foreign = "type octile\nheight 2\nwidth 3\nmap\n@T.\n...\n";
    ScratchPath home = home_with(foreign);
    Pty *pty = edit(home.text, (Point){0, 0});

    pty_send(pty, "ws");
    pty_wait_text(pty, "another program's format");
    leave(pty, "\r2\rq");
    assert_holds(home.text, "den", foreign);
    assert_holds(home.text, "den2", "type octile\nheight 2\nwidth 3\nmap\n@T.\n.@.\n");
}
END_TEST

SUITE("editor", keys_paint_with_each_tool, the_header_and_the_size_can_be_changed,
      the_mouse_paints_and_findings_follow_at_every_size,
      the_right_button_erases_the_middle_picks_and_the_wheel_scrolls,
      one_key_plays_the_map_and_one_comes_back, changes_are_dropped_only_on_request,
      work_outlives_a_hangup_and_a_second_one_before_the_answer,
      a_foreign_file_is_not_overwritten_unasked)
