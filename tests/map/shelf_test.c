#include <string.h>

#include "map/load.h"
#include "map/shelf.h"
#include "map/shipped.h"
#include "support/map_text.h"
#include "support/scratch.h"
#include "support/suite.h"

static const char sound[] = "Sound\n;  A short walk. \nwwww\nw@*xw\nwwwww\n";

START_TEST(a_campaign_keeps_its_order_and_sorts_folders_naturally)
{
    static const char *const files[] = {"a1", "A2", "a02b", "a10", "b", "b.txt", "c007", "c7"};
    static const char *const others[] = {".hidden", "a1~", "ReadMe.txt", "Shot.JPG", "deeper/map"};
    ScratchPath folder = scratch_folder();
    char first[] = "throne", last[] = "Classic";
    Shelf shelf;
    Error error;

    for (int i = COUNT_OF(files) - 1; i >= 0; i--)
        scratch_write(folder.text, files[i], sound);
    for (int i = 0; i < COUNT_OF(others); i++)
        scratch_write(folder.text, others[i], "no map");

    ck_assert(shelf_campaign(&shelf, (char *[]){first, folder.text, last}, 3, NULL, &error));
    ck_assert_int_eq(shelf.count, COUNT_OF(files) + 2);
    for (int i = 0; i < COUNT_OF(files); i++)
        ck_assert_str_eq(strrchr(shelf.items[i + 1].source, '/') + 1, files[i]);
    ck_assert_str_eq(shelf.maps[0].name, "The Throne");
    ck_assert_str_eq(shelf.maps[shelf.count - 1].name, "Classic");
    ck_assert_str_eq(shelf.items[0].note, "");
    ck_assert_str_eq(shelf.items[1].note, "Unknown character read as ground: x");
    shelf_free(&shelf);

    ck_assert(shelf_campaign(&shelf, (char *[]){folder.text}, 1, "x=wolf", &error));
    ck_assert_int_eq(shelf.maps[0].wolf_count, 1);
    shelf_free(&shelf);
}
END_TEST

START_TEST(play_is_told_of_a_stray_w_and_of_an_open_indent)
{
    ScratchPath folder = scratch_folder();
    Shelf shelf;
    Error error;

    scratch_write(folder.text, "1", "######\n#@w *#\n######\n");
    scratch_write(folder.text, "2", "  wwww\n   @* \n  wwww\n");
    ck_assert(shelf_campaign(&shelf, (char *[]){folder.text}, 1, NULL, &error));
    ck_assert_ptr_nonnull(strstr(shelf.items[0].note, "thicket"));
    ck_assert_ptr_nonnull(strstr(shelf.items[1].note, "indent"));
    shelf_free(&shelf);
}
END_TEST

START_TEST(a_campaign_stops_at_a_broken_map_or_an_empty_folder)
{
    ScratchPath folder = scratch_folder();
    Shelf shelf;
    Error error;

    ck_assert(!shelf_campaign(&shelf, (char *[]){folder.text}, 1, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "no maps in this folder"));
    scratch_write(folder.text, "1", sound);
    scratch_write(folder.text, "2", "w@w*w\n");
    ck_assert(!shelf_campaign(&shelf, (char *[]){folder.text}, 1, NULL, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "/2:1:4: Sam cannot reach this crystal"));
    ck_assert_int_eq(shelf.count, 0);
}
END_TEST

START_TEST(in_the_menu_a_broken_map_hides_no_others)
{
    ScratchPath folder = scratch_folder();
    Shelf shelf;

    scratch_write(folder.text, "bad\x1b.txt", "");
    scratch_write(folder.text, "classic", sound);
    shelf_browse(&shelf, folder.text);
    ck_assert_int_eq(shelf.count, shipped_words.count + 2);

    const ShelfItem *bad = &shelf.items[shelf.count - 2], *good = bad + 1;
    ck_assert(bad->broken && strstr(bad->error.text, "is empty"));
    ck_assert_str_eq(bad->name, "bad?.txt");
    ck_assert(!good->broken && !good->shipped);
    ck_assert_str_eq(good->name, "Sound");
    ck_assert_str_eq(good->about, "A short walk.");
    shelf_free(&shelf);

    shelf_browse(&shelf, "no/such/folder");
    ck_assert_int_eq(shelf.count, shipped_words.count);
    shelf_free(&shelf);
}
END_TEST

START_TEST(shipped_maps_are_clean_and_fit_a_small_screen)
{
    Shelf shelf;

    shelf_browse(&shelf, NULL);
    ck_assert_int_ge(shelf.count, 10);
    for (int i = 0; i < shelf.count; i++) {
        Findings findings = map_text_findings(shipped_maps[i].text);

        ck_assert_msg(findings.count == 0, "%s has findings", shipped_maps[i].name);
        ck_assert(shelf.items[i].shipped && *shelf.items[i].about);
        ck_assert(shelf.maps[i].grid.width <= 39 && shelf.maps[i].grid.height <= 21);
    }
    shelf_free(&shelf);
}
END_TEST

START_TEST(classic_has_two_tunnels_on_the_left_and_one_on_the_right)
{
    Error error;
    Map map;

    ck_assert(load_map_as_written(&map, "classic", NULL, &error));
    ck_assert_int_eq(map.grid.openings[DIR_LEFT].count, 2);
    ck_assert_int_eq(map.grid.openings[DIR_RIGHT].count, 1);
    ck_assert_int_eq(grid_exit_count(&map.grid, map.grid.openings[DIR_RIGHT].cells[0], DIR_RIGHT),
                     2);
    map_free(&map);
}
END_TEST

SUITE("shelf", a_campaign_keeps_its_order_and_sorts_folders_naturally,
      play_is_told_of_a_stray_w_and_of_an_open_indent,
      a_campaign_stops_at_a_broken_map_or_an_empty_folder, in_the_menu_a_broken_map_hides_no_others,
      shipped_maps_are_clean_and_fit_a_small_screen,
      classic_has_two_tunnels_on_the_left_and_one_on_the_right)
