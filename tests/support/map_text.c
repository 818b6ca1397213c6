#include "support/map_text.h"

#include <check.h>
#include <string.h>

#include "map/load.h"
#include "map/reader.h"

Draft map_text_draft(const char *text)
{
    Findings findings = {0};
    Draft draft;
    Error error;

    reader_read_text(&draft, "test.txt", text, strlen(text), NULL, &findings);
    ck_assert_msg(findings_pass(&findings, "test.txt", &error), "%s", error.text);
    findings_free(&findings);
    return draft;
}

Map map_text_load(const char *text)
{
    Error error;
    Map map;

    ck_assert_msg(load_map_text(&map, "test.txt", text, strlen(text), NULL, &error), "%s",
                  error.text);
    return map;
}

Findings map_text_findings(const char *text)
{
    Findings findings = {0};
    Map map = {0};
    Draft draft;

    if (reader_read_text(&draft, "test.txt", text, strlen(text), NULL, &findings))
        load_draft(&map, &draft, &findings);
    map_free(&map);
    draft_free(&draft);
    return findings;
}

void map_text_refused(const char *text, const char *words)
{
    Error error;
    Map map;

    ck_assert_msg(!load_map_text(&map, "test.txt", text, strlen(text), NULL, &error),
                  "loaded, though %s was expected", words);
    ck_assert_msg(strstr(error.text, words), "\"%s\" lacks \"%s\"", error.text, words);
    ck_assert_ptr_null(map.grid.tiles);
}

int map_text_count(const Map *map, Tile tile)
{
    int count = 0;

    for (int index = 0; index < grid_slots(&map->grid); index++)
        count += map->grid.tiles[index] == tile;
    return count;
}
