#include "map/report.h"

#include "base/text.h"
#include "map/field.h"
#include "map/load.h"
#include "map/reader.h"

bool report_make(Report *report, const char *source, const char *legend)
{
    *report = (Report){.source = source};
    if (!reader_survey(&report->draft, source, legend, &report->findings))
        return false;
    draft_count(&report->draft, report->written);
    return load_draft(&report->map, &report->draft, &report->findings);
}

void report_free(Report *report)
{
    draft_free(&report->draft);
    map_free(&report->map);
    findings_free(&report->findings);
}

static int wolves_written(const Report *report)
{
    int wolves = 0;

    for (Meaning meaning = MEANING_WOLF; meaning < MEANING_COUNT; meaning++)
        wolves += report->written[meaning];
    return wolves;
}

static void add_count(Buffer *out, const char *before, int count, const char *one, const char *many)
{
    buffer_printf(out, "%s%d %s", before, count, count == 1 ? one : many);
}

static void add_tunnel(const Grid *grid, Point from, Dir edge, Buffer *out)
{
    enum { MOST_NAMED = 4 };
    int exits = grid_exit_count(grid, from, edge);

    buffer_printf(out, "  tunnel: %s from %d,%d to", words_name(&dir_words, edge), from.x, from.y);
    for (int i = 0; i < int_min(exits, MOST_NAMED); i++) {
        Point exit = grid_exit(grid, from, edge, i);
        buffer_printf(out, "%s %d,%d", i ? " or" : "", exit.x, exit.y);
    }
    if (exits > MOST_NAMED)
        buffer_printf(out, " or %d more", exits - MOST_NAMED);
    buffer_add(out, "\n", 1);
}

/* Only those that Sam can reach: the margins of a ragged map are open too. */
static void add_tunnels(const Map *map, Buffer *out)
{
    const Grid *grid = &map->grid;
    Field *from_sam = field_new(grid);

    field_start(from_sam, map->sam, FIELD_FROM_SOURCE);
    for (Dir edge = DIR_LEFT; edge >= DIR_UP; edge--) {
        Point cell;
        for (int along = 0; grid_has(grid, cell = grid_edge_cell(grid, edge, along)); along++)
            if (!tile_blocks(grid_at(grid, cell)) && grid_exit_count(grid, cell, edge) &&
                field_distance(from_sam, cell, GRID_MAX_CELLS) != FIELD_FAR)
                add_tunnel(grid, cell, edge, out);
    }
    field_free(from_sam);
}

static void add_supplied(const Report *report, Buffer *out)
{
    const Map *map = &report->map;
    bool has_crystals = report->written[MEANING_CRYSTAL] > 0;
    int crystals = 0;

    if (!report->written[MEANING_SAM])
        buffer_printf(out, "  supplied: Sam, at %d,%d\n", map->sam.x, map->sam.y);
    for (int index = 0, slots = grid_slots(&map->grid); !has_crystals && index < slots; index++)
        crystals += map->grid.tiles[index] == TILE_CRYSTAL;
    if (crystals)
        add_count(out, "  supplied: ", crystals, "crystal\n", "crystals\n");
    if (map->wolf_count > wolves_written(report))
        add_count(out, "  supplied: ", map->wolf_count, "wolf\n", "wolves\n");

    const char *goal = map->goal == GOAL_ALL ? "crystal and shard" : "crystal";
    buffer_printf(out, "  goal: every %s%s\n", has_crystals || crystals ? goal : "shard",
                  report->written[MEANING_EXIT] ? ", then the exit" : "");
}

void report_add_summary(const Report *report, Buffer *out)
{
    static const char *const read_as[DIALECT_COUNT] = {
        [DIALECT_MAZE] = "a maze with '#' or '%' for walls",
        [DIALECT_BERKELEY] = "a Berkeley Pac-Man layout",
        [DIALECT_MOVINGAI] = "a Moving AI map",
    };
    const Draft *draft = &report->draft;
    const Findings *findings = &report->findings;
    char path[1024];

    if (!draft->cells)
        return;
    buffer_printf(out, "%s: ", text_clean(path, sizeof path, report->source));
    if (findings->errors)
        add_count(out, "", findings->errors, "error", "errors");
    else
        buffer_add_text(out, "ok");
    if (findings->warnings)
        add_count(out, ", ", findings->warnings, "warning", "warnings");
    buffer_printf(out, ": %dx%d", draft->width, draft->height);
    add_count(out, ", ", report->written[MEANING_CRYSTAL], "crystal", "crystals");
    add_count(out, ", ", report->written[MEANING_SHARD], "shard", "shards");
    add_count(out, ", ", wolves_written(report), "wolf\n", "wolves\n");

    if (read_as[draft->dialect])
        buffer_printf(out, "  read as: %s\n", read_as[draft->dialect]);
    if (*draft->title)
        buffer_printf(out, "  title: %s\n", draft->title);
    if (*draft->header.values[HEADER_NAME])
        buffer_printf(out, "  name: %s\n", report->map.name);
    if (report->map.sam.x >= 0 && report->map.grid.tunnels != TUNNELS_OFF)
        add_tunnels(&report->map, out);
    if (!findings->errors)
        add_supplied(report, out);
}

static void add_json_text(Buffer *out, const char *before, const char *key, const char *text)
{
    buffer_printf(out, "%s\"%s\":", before, key);
    buffer_add_json(out, text);
}

static void add_json_finding(const Finding *finding, Buffer *out)
{
    add_json_text(out, "{", "severity", words_name(&severity_words, finding->severity));
    add_json_text(out, ",", "kind", words_name(&problem_words, finding->problem));
    buffer_printf(out, ",\"line\":%d,\"column\":%d", finding->line, finding->column);
    add_json_text(out, ",", "message", finding->message);
    add_json_text(out, ",", "help", finding->mend);
    buffer_printf(out, ",\"more\":%d}", finding->more);
}

void report_add_json(const Report *report, Buffer *out)
{
    const Findings *findings = &report->findings;
    const int *written = report->written;

    add_json_text(out, "", "file", report->source);
    buffer_printf(out, ",\"ok\":%s", findings->errors ? "false" : "true");
    add_json_text(out, ",", "name", report->map.name);
    add_json_text(out, ",", "format",
                  report->draft.cells ? words_name(&dialect_words, report->draft.dialect) : "");
    buffer_printf(out, ",\"width\":%d,\"height\":%d", report->draft.width, report->draft.height);
    buffer_printf(out, ",\"walls\":%d,\"crystals\":%d,\"shards\":%d,\"wolves\":%d",
                  written[MEANING_WALL], written[MEANING_CRYSTAL], written[MEANING_SHARD],
                  wolves_written(report));
    buffer_printf(out, ",\"errors\":%d,\"warnings\":%d,\"findings\":[", findings->errors,
                  findings->warnings);
    for (int i = 0; i < findings->count; i++) {
        buffer_add_text(out, i ? "," : "");
        add_json_finding(&findings->items[i], out);
    }
    buffer_add(out, "]", 1);
}
