#include <string.h>

#include "map/checker.h"
#include "support/map_text.h"
#include "support/suite.h"

/* The findings as "kind LINE:COLUMN", with "+N" for those summed up. */
static void expect(const char *text, const char *expected)
{
    Findings findings = map_text_findings(text);
    Buffer list = {0};

    buffer_add(&list, "", 0);
    for (int i = 0; i < findings.count; i++) {
        const Finding *finding = &findings.items[i];
        buffer_printf(&list, "%s%s %d:%d", i ? ", " : "",
                      words_name(&problem_words, finding->problem), finding->line, finding->column);
        if (finding->more)
            buffer_printf(&list, "+%d", finding->more);
    }
    ck_assert_str_eq(list.data, expected);
    buffer_free(&list);
    findings_free(&findings);
}

static void expect_described(const char *text, const char *expected)
{
    Findings findings = map_text_findings(text);
    Buffer out = {0};

    findings_describe(&findings.items[0], "m", &out);
    ck_assert_msg(strstr(out.data, expected), "%s", out.data);
    buffer_free(&out);
    findings_free(&findings);
}

START_TEST(every_error_is_reported_in_the_order_of_the_file)
{
    expect("; note\nwwwwwwww\nw*w@ *@w\n; note\nwwwwwwww\nw>wwwwww\n",
           "unreachable 3:2, second_sam 3:7, unreachable 6:2");
    map_text_refused("w*w@ @w\n", "test.txt:1:2: Sam cannot reach this crystal; open a way");
}
END_TEST

START_TEST(a_tunnel_is_a_way)
{
    expect("wwwww\n @w* \nwwwww\n", "");
    expect("tunnels: off\nwwwww\n @w* \nwwwww\n", "gap 3:1, unreachable 3:4");
}
END_TEST

START_TEST(a_gap_is_reported_once_and_only_if_sam_can_come_to_it)
{
    expect("w   ww\n @ * w\nww>www\n   www\n", "gap 1:2, gap 2:1, gap 4:1, gap 4:1");
    expect("  wwww\n  w@*w\n  ww>w\n", "");
    expect("tunnels: all\nw ww\nw@*w\nw ww\n", "");
    expect_described("w ww\nw@*w\nwwww\n", "tunnels: all");
}
END_TEST

START_TEST(an_indent_is_named_only_if_sam_can_walk_on_it)
{
    expect("  wwww\n   @* \n  wwww\n", "indent 1:1");
    expect("          #####\n          #   #\n          #####\n", "");
}
END_TEST

START_TEST(the_marks_of_a_maze_get_a_likely_meaning)
{
    expect_described("######\n#S  *#\n######\n", "legend: S=sam");
    expect_described("######\n#E  *#\n######\n", "legend: E=exit");
    expect_described("######\n#S@ *#\n######\n", "legend: S=ground");
    expect_described("wwwwwwww\nw@ *  hw\nwwwwwwww\n", "legend: h=howler");
    expect_described("wwwwwwww\nw@ * ssw\nwwwwwwww\n", "legend: s=stalker");
}
END_TEST

START_TEST(a_legend_that_takes_both_cases_of_a_wolfs_letter_is_pointed_out)
{
    expect("legend: D=dire\nwwwwwwww\nw@ * Ddw\nwwwwwwww\n", "letter_case 3:7");
    expect("legend: D=dire\nwwwwwwww\nw@ * DDw\nwwwwwwww\n", "");
    expect("wwwwwwww\nw@ * Ddw\nwwwwwwww\n", "");
}
END_TEST

START_TEST(a_wolf_beside_the_start_is_a_warning)
{
    expect("wwwwwwwww\nwd @*.dww\nwwwwwwwww\nwwwdwwwww\n", "close_wolf 2:2");
}
END_TEST

START_TEST(many_of_a_kind_are_summed_up)
{
    expect("goal: all\nwwwwwwww\nw@*w...w\nwwwwwwww\n", "lost_shard 3:5+2");
    expect("wwwwwwww\nw@*w...w\nwwwwwwww\n", "");
    expect("wwwwwwww\nw@*xXy.w\nwwwwwwww\n", "unknown_character 2:4, unknown_character 2:6");
    expect_described("wwwwwwww\nw@*xXx.w\nwwwwwwww\n", "'x' is read as ground, here and 2 more");
    expect_described("goal: all\nwwwwwwww\nw@*w...w\nwwwwwwww\n", "(and 2 more like it)");
}
END_TEST

START_TEST(a_stray_w_in_a_maze_of_hashes_is_pointed_out)
{
    expect_described("tunnels: all\n######\n#@w *#\n######\n", "m:3:3: warning: because of this");
}
END_TEST

START_TEST(the_caret_stands_under_its_character)
{
    Buffer text = {0};

    expect_described("legend: 木=wall\n木木木木木木\n木@*木*木\n木木木木木木\n",
                     "m:3:5: error: Sam cannot reach this crystal\n木@*木*木\n      ^\n  help: ");
    expect_described("www\nw\x1b[2J@*w\n", "\nw?[2J@*w\n ^\n");

    buffer_printf(&text, "w@*%*s\t%*sw\n", 2000, "", 2000, "");
    expect_described(text.data, "m:1:2004: error: a tab");
    Findings findings = map_text_findings(text.data);
    ck_assert_int_eq(strlen(findings.items[0].excerpt), FINDING_EXCERPT_CHARACTERS);
    ck_assert_int_eq(findings.items[0].caret, FINDING_EXCERPT_CHARACTERS / 2);
    ck_assert_int_eq(strncmp(findings.items[0].excerpt, "... ", 4), 0);
    findings_free(&findings);
    buffer_free(&text);
}
END_TEST

START_TEST(the_note_names_unknown_characters_but_not_a_lone_a)
{
    static const char *const cases[][2] = {
        {"wwww\nwA*w\n", ""},
        {"wwww\nwA*éw\n", "Unknown character read as ground: é"},
        {"wwww\nw@*a1234567w\n", "Unknown characters read as ground: a 1 2 3 4 5 and more"},
    };
    char note[80];

    for (int i = 0; i < COUNT_OF(cases); i++) {
        Draft draft = map_text_draft(cases[i][0]);
        checker_note(&draft, (Point){1, 1}, note, sizeof note);
        ck_assert_str_eq(note, cases[i][1]);
        draft_free(&draft);
    }
}
END_TEST

SUITE("checker", every_error_is_reported_in_the_order_of_the_file, a_tunnel_is_a_way,
      an_indent_is_named_only_if_sam_can_walk_on_it, the_marks_of_a_maze_get_a_likely_meaning,
      a_gap_is_reported_once_and_only_if_sam_can_come_to_it,
      a_legend_that_takes_both_cases_of_a_wolfs_letter_is_pointed_out,
      a_wolf_beside_the_start_is_a_warning, many_of_a_kind_are_summed_up,
      a_stray_w_in_a_maze_of_hashes_is_pointed_out, the_caret_stands_under_its_character,
      the_note_names_unknown_characters_but_not_a_lone_a)
