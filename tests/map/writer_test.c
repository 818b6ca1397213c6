#include "base/rng.h"
#include "base/text.h"
#include "map/amend.h"
#include "map/writer.h"
#include "support/map_same.h"
#include "support/map_text.h"
#include "support/suite.h"

static Map as_written(const Draft *draft)
{
    Findings findings = {0};
    Map map;

    draft_to_map(draft, &map, &findings);
    findings_free(&findings);
    return map;
}

/* Frees both. */
static void expect_reads_as(Buffer *text, Map *map)
{
    Draft draft = map_text_draft(text->data);
    Map again = as_written(&draft);

    ck_assert_msg(map_same(map, &again), "misread:\n%s", text->data);
    ck_assert_str_eq(map->name, again.name);
    ck_assert_str_eq(map->author, again.author);
    map_free(&again);
    map_free(map);
    draft_free(&draft);
    buffer_free(text);
}

static void expect_text(Draft *draft, const char *expected)
{
    Buffer text = {0};

    writer_add_draft(&text, draft);
    ck_assert_str_eq(text.data, expected);
    buffer_free(&text);
    draft_free(draft);
}

/* Often sparse, so that rows and columns come out empty and walls go missing. */
static void scribble(Draft *draft, Rng *rng)
{
    int percent = rng_between(rng, 0, 100);

    for (int i = 0; i < draft->width * draft->height; i++) {
        Meaning meaning = (Meaning)rng_between(rng, MEANING_WALL, MEANING_COUNT - 1);
        draft->cells[i] = rng_percent(rng, percent) ? amend_symbol(draft, meaning) : ' ';
    }
}

START_TEST(a_map_written_and_read_again_is_the_same_map)
{
    for (int seed = 0; seed < 500; seed++) {
        Rng rng = rng_new(seed, RNG_PLAY, 0);
        int width = rng_between(&rng, 1, 12);
        Buffer text = {0};
        Draft draft;

        draft_init(&draft, width, rng_between(&rng, 1, 8));
        scribble(&draft, &rng);
        Map map = as_written(&draft);
        text_clean(map.name, sizeof map.name, seed % 2 ? "; wood: 森" : "www");
        text_clean(map.author, sizeof map.author, seed % 3 ? "" : "Zoë");
        map.night = rng_percent(&rng, 50);
        map.depth = rng_between(&rng, 1, DEPTH_COUNT);
        map.forest = (Forest)rng_below(&rng, FOREST_COUNT);
        map.goal = (Goal)rng_below(&rng, goal_words.count);
        map.grid.tunnels = (Tunnels)rng_below(&rng, tunnels_words.count);
        writer_add_map(&text, &map);
        expect_reads_as(&text, &map);
        draft_free(&draft);
    }
}
END_TEST

START_TEST(a_draft_of_any_dialect_survives_any_painting)
{
    static const char *const texts[] = {
        "Title\nwwww\nw@*w\n",
        "####\n#@*#\n",
        "%%%%\n%Po%\n",
        "type octile\nheight 2\nwidth 4\nmap\n@@@@\n@..@\n",
        "legend: 木=wall w=water d=shard\n木木木木\n木@*木\n",
    };

    for (int seed = 0; seed < 2000; seed++) {
        Rng rng = rng_new(seed, RNG_PLAY, 0);
        Draft draft = map_text_draft(texts[seed % COUNT_OF(texts)]);
        Buffer text = {0};

        scribble(&draft, &rng);
        Map map = as_written(&draft);
        writer_add_draft(&text, &draft);
        expect_reads_as(&text, &map);
        draft_free(&draft);
    }
}
END_TEST

START_TEST(comments_headers_and_characters_are_kept)
{
    Draft draft = map_text_draft("; top\r\nMy Maze\r\nLIGHT : night\r\n\r\nWwww  \r\n; in\r\n"
                                 "w@é*w\r\n\r\n; end");

    expect_text(&draft, "; top\r\nMy Maze\r\nLIGHT : night\r\n\r\nWwww\r\n; in\r\n"
                        "w@é*w\r\n\r\n; end\r\n");
}
END_TEST

START_TEST(a_file_is_written_as_it_was_read)
{
    static const char *const texts[] = {
        "\xef\xbb\xbfwwww\r\nw@*w\r\n",
        "```\nwwww\n; one\n ; two\nw@*w\n; three\nwwww\n```\n",
        "~~~\nw@*w\n~~~\n",
    };

    for (int i = 0; i < COUNT_OF(texts); i++) {
        Draft draft = map_text_draft(texts[i]);
        expect_text(&draft, texts[i]);
    }
}
END_TEST

START_TEST(water_is_not_written_as_a_fence_nor_ground_as_an_indent)
{
    Draft pond = map_text_draft("~~w\nw@*\n~~~\n"), den = map_text_draft(" name: x\nw@*w\n");

    pond.cells[2] = '~';
    expect_text(&pond, "legend: ~=water\n\n~~~\nw@*\n~~~\n");
    den.cells[0] = ' ';
    expect_text(&den, "name: x\n @*w\n");
}
END_TEST

START_TEST(header_lines_change_in_place)
{
    Draft draft = map_text_draft("name: Old\n; note\ndepth: 2\nlegend: h=water\n\nw@*w\n");
    Error error;

    ck_assert(amend_header(&draft, HEADER_NAME, " New\n ", &error));
    ck_assert(amend_header(&draft, HEADER_DEPTH, "", &error));
    ck_assert(amend_header(&draft, HEADER_GOAL, "all", &error));
    ck_assert(!amend_header(&draft, HEADER_LIGHT, "dusk", &error));
    ck_assert(!amend_header(&draft, HEADER_LEGEND, "x=wall h=sam", &error));
    ck_assert_int_eq(legend_find(&draft.legend, 'x'), MEANING_NONE);
    ck_assert_int_eq(amend_symbol(&draft, MEANING_HOWLER), '_');
    expect_text(&draft, "name: New?\n; note\nlegend: h=water _=howler\ngoal: all\n\nw@*w\n");
}
END_TEST

START_TEST(bare_ground_at_the_edges_is_made_visible)
{
    Draft draft;

    draft_init(&draft, 3, 2);
    draft.cells[0] = 'w';
    expect_text(&draft, "legend: _=ground\n\nw _\n_\n");
}
END_TEST

SUITE("writer", a_map_written_and_read_again_is_the_same_map,
      a_draft_of_any_dialect_survives_any_painting, comments_headers_and_characters_are_kept,
      a_file_is_written_as_it_was_read, water_is_not_written_as_a_fence_nor_ground_as_an_indent,
      header_lines_change_in_place, bare_ground_at_the_edges_is_made_visible)
