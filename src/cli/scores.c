#include "cli/scores.h"

#include <inttypes.h>
#include <limits.h>
#include <stdio.h>
#include <time.h>

#include "base/buffer.h"
#include "cli/cli.h"
#include "content/ticks.h"
#include "store/runs.h"

enum { OPTION_JSON, OPTION_BY };

static const CliOption options[] = {
    [OPTION_JSON] = {"json", NULL, "print a JSON line for each run"},
    [OPTION_BY] = {"by", "LIST", "print all of one list: run, day, map, recent or saved"},
    {0},
};

/* How much of a list to print: the first places of its first days or maps. */
typedef struct Section {
    const char *title;
    RunList list;
    int limit, boards, places;
} Section;

static const Section summary[] = {
    {"Best runs", RUNS_BEST, 10, 1, 10},
    {"Daily forests", RUNS_BY_DAY, 2000, 7, 3},
    {"Maps", RUNS_BY_MAP, -1, INT_MAX, 3},
};

static void add_text(Buffer *line, const char *key, const char *text)
{
    buffer_printf(line, ",\"%s\":", key);
    if (*text)
        buffer_add_json(line, text);
    else
        buffer_add_text(line, "null");
}

static void print_json(const Run *run)
{
    time_t when = (time_t)run->played_at;
    char date[32] = "";
    struct tm utc;
    Buffer line = {0};

    if (gmtime_r(&when, &utc))
        strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", &utc);
    buffer_printf(&line, "{\"id\":%" PRId64, run->id);
    add_text(&line, "player", run->player);
    add_text(&line, "mode", words_name(&run_mode_words, run->mode));
    add_text(&line, "day", run->day);
    add_text(&line, "map", run->map);
    add_text(&line, "outcome", run->outcome);
    add_text(&line, "cause", run->killer);
    add_text(&line, "date", date);
    printf("%s,\"seed\":%" PRIu64 ",\"score\":%d,\"depth\":%d,\"level\":%d,\"ticks\":%d,"
           "\"seconds\":%d,\"slow\":%s}\n",
           line.data, run->seed, run->score, run->depth, run->level, run->ticks,
           run->ticks / TICKS_PER_SECOND, run->slow ? "true" : "false");
    buffer_free(&line);
}

/* Names come last, since their width on a terminal cannot be known. */
static void print_row(const Run *run)
{
    char place[16] = "", clock[16], fate[80], date[16], title[MAP_NAME_SIZE];

    if (run->place)
        snprintf(place, sizeof place, "%d", run->place);
    printf("%3s %6d%c %5d %6s  %-21s %-10s %4" PRId64 "  %s", place, run->score,
           run->slow ? '*' : ' ', run_reach(run), run_clock(run->ticks, clock, sizeof clock),
           run_fate(run, fate, sizeof fate), run_date(run, date, sizeof date), run->id,
           run_title(run, title, sizeof title));
    if (run->mode != RUN_FOREST)
        printf(", seed %" PRIu64, run->seed);
    printf("%s%s\n", *run->player ? ", by " : "", run->player);
}

static void print_table(const Section *section, const Runs *runs)
{
    bool slow = false;

    if (section->title)
        puts(section->title);
    printf("%3s %6s  %5s %6s  %-21s %-10s %4s  %s\n", "#", "Score", "Depth", "Time", "Fate", "Date",
           "ID", "Run");
    for (int i = 0, boards = 0; i < runs->count; i++) {
        const Run *run = &runs->items[i];

        boards += run->place == 1;
        if (boards <= section->boards && run->place <= section->places) {
            print_row(run);
            slow |= run->slow;
        }
    }
    if (slow)
        puts("* played at a slower speed");
}

static int print_sections(Store *store, const Section *sections, int count, bool json)
{
    Runs runs = {0};
    Error error;
    int printed = 0;

    for (const Section *section = sections; section < sections + count; section++) {
        if (!runs_list(store, section->list, section->limit, &runs, &error)) {
            runs_free(&runs);
            return cli_fail("%s", error.text);
        }
        for (int i = 0; json && i < runs.count; i++)
            print_json(&runs.items[i]);
        if (json || runs.count == 0)
            continue;
        if (printed++)
            putchar('\n');
        print_table(section, &runs);
    }
    if (!json && !printed)
        puts(sections->list == RUNS_SAVED ? "No unfinished runs." : "No scores yet.");
    runs_free(&runs);
    return EXIT_SUCCESS;
}

int scores_print(Store *store)
{
    return print_sections(store, summary, COUNT_OF(summary), false);
}

static int run(const CliArgs *args)
{
    const char *by = args->options[OPTION_BY];
    bool json = args->options[OPTION_JSON] != NULL;
    int list = RUNS_RECENT;

    if (!cli_word("by", by, &run_list_words, &list))
        return EXIT_USAGE;

    Section whole = {NULL, (RunList)list, -1, INT_MAX, INT_MAX};
    Store *store = store_new(NULL);
    int status = by || json ? print_sections(store, &whole, 1, json) : scores_print(store);
    store_free(store);
    return status;
}

const CliCommand cli_scores = {"scores", "", "list past runs", 0, 0, options, run};
