#include <locale.h>

#include "base/memory.h"
#include "map/load.h"
#include "map/reader.h"
#include "support/map_same.h"
#include "support/map_text.h"
#include "support/suite.h"

#define GRID "wwwwwww\n @.*#d\nw~+ >ww\nwwwwwww\n"

static void expect_same(const char *clean, const char *variant)
{
    Map a = map_text_load(clean), b = map_text_load(variant);

    ck_assert_msg(map_same(&a, &b), "misread:\n%s", variant);
    map_free(&a);
    map_free(&b);
}

static void expect_name(const char *above, const char *name)
{
    Buffer text = {0};

    buffer_printf(&text, "%s" GRID, above);
    Map map = map_text_load(text.data);
    ck_assert_str_eq(map.name, name);
    expect_same(GRID, text.data);
    map_free(&map);
    buffer_free(&text);
}

START_TEST(a_bare_grid_is_a_map)
{
    static const Tile tiles[2][7] = {
        {TILE_GROUND, TILE_GROUND, TILE_SHARD, TILE_CRYSTAL, TILE_THICKET, TILE_GROUND,
         TILE_GROUND},
        {TILE_WALL, TILE_WATER, TILE_MUSHROOM, TILE_GROUND, TILE_EXIT, TILE_WALL, TILE_WALL},
    };
    Map map = map_text_load(GRID);

    ck_assert(map.grid.width == 7 && map.grid.height == 4);
    for (int i = 0; i < 14; i++)
        ck_assert_int_eq(grid_at(&map.grid, (Point){i % 7, 1 + i / 7}), tiles[i / 7][i % 7]);
    ck_assert(point_equal(map.sam, (Point){1, 1}));
    ck_assert(map.wolf_count == 1 && point_equal(map.wolves[0].cell, (Point){5, 1}));
    ck_assert(!map.night && map.depth == 1 && map.forest == FOREST_PINES);
    ck_assert(map.goal == GOAL_CRYSTALS && map.grid.tunnels == TUNNELS_SIDES);
    ck_assert_str_eq(map.name, "test");
    map_free(&map);
}
END_TEST

START_TEST(headers_are_read_in_any_case)
{
    Map map = map_text_load("; note\nNAME : Two: Roads \nauthor:\tZoë\nLight: NIGHT\ndepth: 7\n"
                            "forest: fen\ntunnels: all\ngoal: all\n\n" GRID);

    ck_assert_str_eq(map.name, "Two: Roads");
    ck_assert_str_eq(map.author, "Zoë");
    ck_assert(map.night && map.depth == 7 && map.forest == FOREST_FEN);
    ck_assert(map.goal == GOAL_ALL && map.grid.tunnels == TUNNELS_ALL);
    map_free(&map);
}
END_TEST

START_TEST(a_legend_names_every_kind_of_wolf)
{
    static const ActorKind kinds[] = {ACTOR_GREY,   ACTOR_GREY, ACTOR_STALKER,
                                      ACTOR_HOWLER, ACTOR_DIRE, ACTOR_ALPHA};
    Map map = map_text_load("legend: 1=grey, z = sleeper s=Stalker\nlegend: h=howler ==dire "
                            ",=alpha\nw@*1ZsH=,w\n");

    ck_assert_int_eq(map.wolf_count, COUNT_OF(kinds));
    for (int i = 0; i < COUNT_OF(kinds); i++)
        ck_assert(map.wolves[i].kind == kinds[i] && map.wolves[i].asleep == (i == 1));
    map_free(&map);
}
END_TEST

START_TEST(the_option_overrides_the_files_legend)
{
    static const char text[] = "legend: x=wall é=wall\nw@x*éw\n";
    Error error;
    Map map;

    ck_assert(load_map_text(&map, "m", text, strlen(text), "X=water É=shard", &error));
    ck_assert_int_eq(grid_at(&map.grid, (Point){2, 0}), TILE_WATER);
    ck_assert_int_eq(grid_at(&map.grid, (Point){4, 0}), TILE_SHARD);
    map_free(&map);
    ck_assert(!load_map_text(&map, "m", text, strlen(text), "x=lava", &error));
    ck_assert_ptr_nonnull(strstr(error.text, "--legend: unknown meaning 'lava'"));
    ck_assert(!load_map_text(&map, "m", text, strlen(text), "\xe9=wall", &error));
    ck_assert_ptr_nonnull(strstr(error.text, "not UTF-8"));
}
END_TEST

START_TEST(files_as_people_save_them_give_the_same_map)
{
    static const char *const variants[] = {
        "wwwwwww\r\n @.*#d\r\nw~+ >ww\r\nwwwwwww\r\n",
        "wwwwwww\r @.*#d\rw~+ >ww\rwwwwwww\r",
        "\xef\xbb\xbfwwwwwww\n @.*#d\nw~+ >ww\nwwwwwww",
        "WWWWWWW\n @.*#D\nW~+ >Ww\nwwwwwww\n",
        "\n \n\t\nwwwwwww   \n @.*#d        \t\nw~+ >ww \nwwwwwww\n\n  \n; the end\n",
        "wwwwwww\n; a note\n @.*#d\nw~+ >ww\nwwwwwww\n",
        "wwwwwww\u00a0\n\u00a0@.\u200b*#d\nw~+\u00a0>ww\nwwwwwww\n",
        "legend: 木=wall Ж=wolf ❤=crystal\n木wwwww木\n @.❤\ufe0f#ж\n木~+ >木木\nwwwwwww\n",
        "```\n" GRID "```\n",
        "A title\n\n```text\nname: x\n" GRID "```\n\n",
        "~~~\n" GRID "~~~",
        "  ; a note\n  name: x\n\n  wwwwwww\n   @.*#d\n  ; a note\n  w~+ >ww\n  wwwwwww\n",
        (" name: x\n" GRID),
        "legend: Ж=wall\nжжжжжжж\n @.*#d\nж~+ >жЖ\nжжжжжжж\n",
    };
    static const char *const locales[] = {"C", "C.UTF-8"};

    for (int i = 0; i < COUNT_OF(variants) * COUNT_OF(locales); i++) {
        setlocale(LC_ALL, locales[i / COUNT_OF(variants)]);
        expect_same(GRID, variants[i % COUNT_OF(variants)]);
    }
}
END_TEST

START_TEST(a_title_is_never_a_row)
{
    expect_name("Two Roads\n", "Two Roads");
    expect_name("  Level 1: the wood\n\n", "Level 1: the wood");
    expect_name("Wild Wood\n", "Wild Wood");
    expect_name("Wow\n\n", "Wow");
    expect_name("Wow\n; note\ndepth: 1\n", "Wow");
    expect_name("***** Maze *****\n", "***** Maze *****");
    expect_name("Тёмный лес\n", "Тёмный лес");
    expect_name("A title\nname: A name\n", "A name");
    expect_name("Red \x1b[31m alert\n", "Red ?[31m alert");
    expect_name("name: \x1b]0;x\a\u202e\n", "?]0;x??");
    expect_same("#####\n#@ *#\n#####\n", "My own new maze\n#####\n#@ *#\n#####\n");
}
END_TEST

START_TEST(odd_rows_are_not_taken_for_text)
{
    expect_same("www www\nw@   *w\n\x20      .\nw     w\nwwwwwwww\n",
                "www:www\nw@xyz*w\n_______.\nwabcefw\nwwwwwwww\n");
    expect_same("w@ *\n", "w@x*\n\n\xef\xbb\xbf");
    expect_same("legend: x=water\nxxx\nw@*w\n", "~~~\nw@*w\n");
    expect_same("legend: x=water\nxxx\nw@*w\nxxx\n", "legend: ~=water\n~~~\nw@*w\n~~~\n");
}
END_TEST

START_TEST(hashes_are_walls_where_there_is_no_w)
{
    expect_same("tunnels: off\nwwwww\n @ *w\nwwwww\n", "#####\n @ *#\n#####\n");
    expect_same("tunnels: off\nwwwww\nw@p*w\nwwwww\n", "%%%%%\n%@P*%\n%%%%%\n");
    expect_same("tunnels: off\nwwwww\nw@ *w\nwwwww\n", "legend: |=wall\n#####\n|@ *|\n#####\n");
}
END_TEST

START_TEST(berkeley_layouts_load_as_they_are)
{
    expect_same("tunnels: off\ngoal: all\nwwwwwww\n @.*dd\nwwwwwww\n",
                "%%%%%%%\n P.oG3\n%%%%%%%\n");
}
END_TEST

START_TEST(moving_ai_maps_load_as_they_are)
{
    static const char same[] = "tunnels: off\nwwww\n   w\nww w\n";

    expect_same(same, "type octile\nheight 3\nwidth 4\nmap\n@OTW\n.GS@\n@@.@\n");
    expect_same(same, "; c\nTYPE  Octile\r\nwidth 4\n\nheight 3\n; d\nMAP\n@otw\n.gs@\n@@.@\n\n");

    Map open = map_text_load("type octile\nheight 1\nwidth 3\nmap\n...\n");
    ck_assert_int_eq(map_text_count(&open, TILE_WALL), 0);
    map_free(&open);
}
END_TEST

START_TEST(what_is_ambiguous_or_wrong_is_refused_by_name)
{
    static const char *const cases[][2] = {
        {"", "test.txt: the file is empty"},
        {"\xef\xbb\xbf \r\n\n", "is empty"},
        {"; only a note\n", "no walls"},
        {"@ *\n", "no walls"},
        {"XXXXX\nX@ *X\nXXXXX\n", "legend: X=wall"},
        {"A maze\n11111\n10001\n11111\n", "\"legend: 1=wall\""},
        {"+--+--+\n|  |  |\n+--+--+\n", "\"legend: +=wall -=wall |=wall\""},
        {"+-+-+\n|@ *|\n+-+-+\n", "\"legend: +=wall -=wall |=wall\""},
        {"┌─┐\n│ │\n", "\"legend: ┌=wall ─=wall ┐=wall │=wall\""},
        {"```\n" GRID "```\n\n" GRID, "an empty line inside"},
        {"  name: x\n  w@w*w\n", ":2:6: Sam cannot reach"},
        {"\xff\xfew", "UTF-16"},
        {"; a\nname: Caf\xe9\n" GRID, ":2:10: the file is not UTF-8"},
        {"colour: red\n" GRID, ":1:1: unknown header key 'colour'"},
        {"light: dusk\n" GRID, ":1:8: light can be day or night, not 'dusk'"},
        {"depth: 10\n" GRID, "depth can be 1, 2"},
        {"name: a\nname: b\n" GRID, ":2:7: name is given twice"},
        {"name = a\n" GRID, "write ':'"},
        {"legend: x=lava\n" GRID, ":1:11: unknown meaning 'lava'"},
        {"legend: wall=x\n" GRID, ":1:9: a legend entry is one character"},
        {"legend: x=wall X=sam\n" GRID, ":1:16: 'X' already means wall"},
        {"legend: ;=wall\n" GRID, "cannot be given a meaning"},
        {"One title\nAnother\n" GRID, ":2:1: more stray text"},
        {GRID "The end\n", ":5:1: stray text"},
        {GRID "\n  watch out for wolves\n", ":6:3: stray text"},
        {GRID "-------\n", ":5:1: stray text"},
        {"www\nsecond floor\nw@*w\n", ":2:1: stray text"},
        {GRID "light: night\n", ":5:1: a header line comes after"},
        {"www\n\n \nw@*w\n", ":2:1: an empty line inside the grid"},
        {"wwwxwww\n\nw@*w\n", ":2:1: an empty line inside the grid"},
        {"wwww\nw@\t*w\n", ":2:3: a tab"},
        {"wwww\nw@\x1b*w\n", ":2:3: the control code U+001B"},
        {"wwww\nw@e\u0301*w\n", ":2:4: the combining mark U+0301"},
        {"type octile\nheight 2\n", "ends in the head"},
        {"type octile\nheight two\n", ":2:1: this line does not belong"},
        {"type octile\nheight 1\nmap\n", ":3:1: this line does not belong"},
        {"type octile\nheight 2\nwidth 2\nmap\n..\n", "there are 1 rows, but the height is 2"},
        {"type octile\nheight 1\nwidth 2\nmap\n..\n..\n", ":6:1: there are more rows"},
        {"type octile\nheight 1\nwidth 3\nmap\n..\n", ":5:3: this row has 2 cells"},
        {"type octile\nheight 4096\nwidth 4096\n", ":3:1: the map is too large"},
        {"type octile\nheight 99999999999\n", "too large"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++)
        map_text_refused(cases[i][0], cases[i][1]);
}
END_TEST

START_TEST(files_that_cannot_be_read_are_named)
{
    static const char *const cases[][2] = {
        {"/dev/zero", "/dev/zero: too large"},
        {"clasic", "clasic: No such file or directory; name a file, or one of glade, classic"},
        {"/dev/null", "/dev/null: the file is empty"},
        {"no/such\x1bmap", "no/such?map: No such file"},
    };
    Error error;
    Map map;

    for (int i = 0; i < COUNT_OF(cases); i++) {
        ck_assert(!load_map(&map, cases[i][0], NULL, &error));
        ck_assert_msg(strstr(error.text, cases[i][1]) == error.text, "%s", error.text);
    }
    ck_assert(!load_map_text(&map, "m", "w\0w", 3, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "binary"));
}
END_TEST

/* A rectangle of `fill`, with a wall, Sam and a crystal at its start. */
static char *rectangle(int width, int height, char fill)
{
    char *text = memory_new((width + 1) * height + 1, 1);

    memset(text, fill, (width + 1) * height);
    for (int y = 1; y <= height; y++)
        text[y * (width + 1) - 1] = '\n';
    for (int x = 0; x < 3; x++)
        text[x] = "w@*"[x];
    return text;
}

START_TEST(the_limits_are_exact)
{
    static const struct {
        int width, height;
        char fill;
        const char *refusal;
    } cases[] = {
        {4096, 1024, 'w', NULL},
        {4096, 1025, 'w', ":1025:1: the map is too large"},
        {4097, 1, 'w', ":1:4097: the line is too long"},
        {100000, 1, 'w', "too long"},
        {3, 4096, 'w', NULL},
        {3, 4097, 'w', "too tall"},
        {83, 241, 'd', NULL},
        {1667, 12, 'd', "too many wolves"},
        {4, 2000, '\x01', "errors"},
    };

    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = rectangle(cases[i].width, cases[i].height, cases[i].fill);
        if (cases[i].refusal) {
            map_text_refused(text, cases[i].refusal);
        } else {
            Map map = map_text_load(text);
            ck_assert(map.grid.width == cases[i].width && map.grid.height == cases[i].height);
            ck_assert(cases[i].fill != 'd' || map.wolf_count == MAP_MAX_WOLVES);
            map_free(&map);
        }
        free(text);
    }
}
END_TEST

SUITE("reader", a_bare_grid_is_a_map, headers_are_read_in_any_case,
      a_legend_names_every_kind_of_wolf, the_option_overrides_the_files_legend,
      files_as_people_save_them_give_the_same_map, a_title_is_never_a_row,
      odd_rows_are_not_taken_for_text, hashes_are_walls_where_there_is_no_w,
      berkeley_layouts_load_as_they_are, moving_ai_maps_load_as_they_are,
      what_is_ambiguous_or_wrong_is_refused_by_name, files_that_cannot_be_read_are_named,
      the_limits_are_exact)
