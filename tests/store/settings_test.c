#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "store/settings.h"
#include "support/scratch.h"
#include "support/suite.h"
#include "view/camera.h"

static Settings settings;
static ScratchPath path;

static void load(const char *text)
{
    settings_free(&settings);
    path = scratch_write(scratch_folder().text, "config.ini", text);
    settings_load(&settings, path.text);
}

static void assert_saved_as(const char *expected)
{
    Buffer text = {0};
    Error error;

    ck_assert_msg(settings_save(&settings, &error), "%s", error.text);
    ck_assert(buffer_read_file(&text, path.text, 1 << 20, &error));
    ck_assert_str_eq(text.data, expected);
    buffer_free(&text);
}

static void assert_problem(const char *text)
{
    ck_assert_ptr_nonnull(settings.problems.data);
    ck_assert_msg(strstr(settings.problems.data, text), "no '%s' in %s", text,
                  settings.problems.data);
}

static Action action_of(KeyCode key)
{
    return bindings_action(&settings.bindings, key);
}

START_TEST(the_usual_keys_work_with_caps_lock_on_or_off)
{
    static const char *const typed[ACTION_COUNT] = {
        "wWkK8", "dDlL6", "sSjJ2", "aAhH4", ".5", " ",      "\reE",
        "\t",    "pP",    "cC",    "mM",    "?",  "\033qQ",
    };

    load("");
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (const char *key = typed[action]; *key; key++)
            ck_assert_int_eq(action_of(keycode_of(*key)), action);
    ck_assert_int_eq(action_dir(action_of(KEYCODE_LEFT)), DIR_LEFT);
    ck_assert_int_eq(action_of('z'), ACTION_NONE);
}
END_TEST

START_TEST(a_file_means_the_same_however_it_was_typed)
{
    static const char *const files[] = {
        "[game]\ncamera = centred\nreduced_motion = on\n[keys]\nstrike = f Space\n",
        "\xef\xbb\xbf[game]\r\ncamera=centred\r\n\r\nreduced_motion=on\r\n[keys]\r\nstrike=f Space",
        "[GAME]\nCAMERA = CENTRED\nReduced Motion = Yes\n[Keys]\nSTRIKE = F, SPACE\n",
        "  camera: centered ; mine\n\treduced-motion = true  # calm\n    strike = \"f Space\"  \n",
        "[game]\rcamera = edge\rcamera = centred\rreduced_motion = 1\rstrike = f\tspace\r",
    };

    for (int at = 0; at < COUNT_OF(files); at++) {
        load(files[at]);
        ck_assert_pstr_eq(settings.problems.data, NULL);
        ck_assert_int_eq(settings.values[SETTING_CAMERA], CAMERA_CENTRED);
        ck_assert(settings.values[SETTING_REDUCED_MOTION]);
        ck_assert_int_eq(action_of('f'), ACTION_STRIKE);
        ck_assert_int_eq(action_of(' '), ACTION_STRIKE);
    }
}
END_TEST

START_TEST(every_bad_line_is_named_and_the_rest_still_count)
{
    char line[200];

    load("nonsense\ncamera = side\033ways\n[keys\ncolour = 3\n[keys]\njump = x\nup = Nope\n"
         "stop = ;\nuse = 1 2 3 4 5 6 7\nstrike = x\npause = x\nbuttons = on\n");
    assert_problem("config.ini:1: expected 'name = value'");
    assert_problem(":2: camera is auto, fixed, centred, edge or clamped, not 'side?ways'");
    assert_problem(":3: expected");
    assert_problem(":4: there is no setting 'colour'");
    assert_problem(":6: there is no action 'jump'");
    assert_problem(":7: no key is called 'Nope'");
    assert_problem(":8: stop needs the names of keys");
    assert_problem(":9: an action takes at most 6 keys");
    assert_problem(":11: x is already a key for strike");
    ck_assert_str_eq(settings_first_problem(&settings, line, sizeof line),
                     "config.ini:1: expected 'name = value', a [section] or a ; comment");
    ck_assert(settings.values[SETTING_BUTTONS]);
    ck_assert_int_eq(action_of('w'), ACTION_UP);
    ck_assert_int_eq(action_of('p'), ACTION_PAUSE);
}
END_TEST

START_TEST(a_long_line_is_never_read_in_part)
{
    char text[1024];

    snprintf(text, sizeof text, "; %400s\nascii = on %400s\nhints = off\n", "long", "x");
    load(text);
    assert_problem(":2: ");
    ck_assert_ptr_null(strstr(settings.problems.data, ":1: "));
    ck_assert(!settings.values[SETTING_ASCII] && !settings.values[SETTING_HINTS]);
}
END_TEST

START_TEST(saving_changes_one_value_and_nothing_else)
{
    load("\xef\xbb\xbf; mine\r\n[Game]\r\n  Camera=edge   ; why\r\noops\r\n\r\n[keys]\r\nup = i");
    settings_choose(&settings, SETTING_CAMERA, CAMERA_FIXED);
    settings_choose(&settings, SETTING_ASCII, true);
    bindings_add(&settings.bindings, ACTION_STRIKE, '#');
    assert_saved_as("\xef\xbb\xbf; mine\r\n[Game]\r\n  Camera=fixed   ; why\r\noops\r\nascii = on"
                    "\r\n\r\n[keys]\r\nup = i\r\nstrike = Hash Space\r\n");
}
END_TEST

START_TEST(an_option_is_not_saved_and_an_edit_meanwhile_is_kept)
{
    Error error;

    load("");
    ck_assert(settings_override(&settings, SETTING_LOOK, "lean", &error));
    ck_assert(file_replace(path.text, "; later", 7, &error));
    settings_choose(&settings, SETTING_SPEED, SPEED_SLOW);
    settings.seen = 1U << TIP_STORY | 1U << TIP_EXIT;
    assert_saved_as("; later\n\n[game]\nspeed = slow\n\n[progress]\nseen = story exit\n");
}
END_TEST

START_TEST(all_that_is_saved_comes_back)
{
    static const char keys[] = "\"=:[;,#w p\033";
    Error error;

    load("");
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings_choose(&settings, setting, setting_specs[setting].values->count - 1);
    for (int at = 0; keys[at]; at++)
        bindings_add(&settings.bindings, (Action)(at % 3), keys[at]);
    settings.seen = (1U << TIP_COUNT) - 1;
    ck_assert(settings_save(&settings, &error));

    Settings before = settings;
    settings_load(&settings, path.text);
    ck_assert_pstr_eq(settings.problems.data, NULL);
    ck_assert_mem_eq(settings.values, before.values, sizeof before.values);
    ck_assert_mem_eq(&settings.bindings, &before.bindings, sizeof before.bindings);
    ck_assert_uint_eq(settings.seen, before.seen);
}
END_TEST

START_TEST(a_linked_file_keeps_its_link_and_its_mode)
{
    char link[sizeof path.text + 8];
    struct stat status;

    load("");
    snprintf(link, sizeof link, "%s.link", path.text);
    ck_assert(chmod(path.text, 0640) == 0 && symlink(path.text, link) == 0);
    settings_load(&settings, link);
    settings_choose(&settings, SETTING_MOUSE, false);
    assert_saved_as("[game]\nmouse = off\n");
    ck_assert(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    ck_assert(stat(link, &status) == 0 && (status.st_mode & 0777) == 0640);
}
END_TEST

START_TEST(a_file_that_cannot_be_read_is_not_overwritten)
{
    Error error;

    load("");
    ck_assert(file_replace(path.text, "\xff\xfe[\0g\0", 6, &error));
    settings_load(&settings, path.text);
    assert_problem("save it as UTF-8");
    settings_choose(&settings, SETTING_ASCII, true);
    ck_assert(!settings_save(&settings, &error));
}
END_TEST

START_TEST(the_file_lives_in_the_xdg_folder_or_nowhere)
{
    ScratchPath home = scratch_folder();
    Error error;

    setenv("XDG_CONFIG_HOME", "relative", 1);
    setenv("HOME", home.text, 1);
    settings_load(&settings, NULL);
    settings_choose(&settings, SETTING_ASCII, true);
    ck_assert(settings_save(&settings, &error));
    ck_assert_str_eq(settings.path + strlen(home.text), "/.config/wolfwood/config.ini");
    ck_assert_int_eq(access(settings.path, R_OK), 0);

    unsetenv("HOME");
    settings_load(&settings, NULL);
    settings_choose(&settings, SETTING_ASCII, true);
    ck_assert(!settings_save(&settings, &error));
}
END_TEST

SUITE("settings", the_usual_keys_work_with_caps_lock_on_or_off,
      a_file_means_the_same_however_it_was_typed, every_bad_line_is_named_and_the_rest_still_count,
      a_long_line_is_never_read_in_part, saving_changes_one_value_and_nothing_else,
      an_option_is_not_saved_and_an_edit_meanwhile_is_kept, all_that_is_saved_comes_back,
      a_linked_file_keeps_its_link_and_its_mode, a_file_that_cannot_be_read_is_not_overwritten,
      the_file_lives_in_the_xdg_folder_or_nowhere)
