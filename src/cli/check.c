/* wolfwood check: report the problems of maps, and how they were understood. */
#include <stdio.h>

#include "base/text.h"
#include "bot/trial.h"
#include "cli/cli.h"
#include "content/ticks.h"
#include "map/report.h"
#include "map/shelf.h"

enum { OPTION_JSON, OPTION_LEGEND, OPTION_PLAY };

static const CliOption options[] = {
    [OPTION_JSON] = {"json", NULL, "print a line of JSON for each map"},
    [OPTION_LEGEND] = {"legend", "WORDS", "give characters a meaning, as in 'A=sam 1=wolf'"},
    [OPTION_PLAY] = {"play", NULL, "have the careful bot try each map, and say how hard it is"},
    {NULL, NULL, NULL},
};

/* Flushed, so that the two streams stay in order when they go to one file. */
static void print(Buffer *text, FILE *stream)
{
    if (text->length)
        fputs(text->data, stream);
    fflush(stream);
    buffer_free(text);
}

static Trial play(const Report *report)
{
    static const char marks[] = {
        [OUTCOME_WON] = '*', [OUTCOME_DEAD] = 'x', [OUTCOME_TIMEOUT] = '?'};
    char path[1024];
    Trial trial = {0};

    fprintf(stderr, "%s: playing %d games (* won, x died, ? stalled): ",
            text_clean(path, sizeof path, report->source), TRIAL_GAMES);
    while (trial.games < TRIAL_GAMES)
        fputc(marks[trial_play(&trial, &report->map)], stderr);
    fputc('\n', stderr);
    return trial;
}

static int winning_seconds(const Trial *trial)
{
    return trial->won ? trial->winning_ticks / trial->won / SECONDS(1) : 0;
}

static void add_summary(const Report *report, const Trial *trial, Buffer *out)
{
    report_add_summary(report, out);
    if (!trial->games)
        return;
    buffer_printf(out, "  %s: the careful bot won %d of %d games", trial_rating(trial), trial->won,
                  trial->games);
    if (trial->won)
        buffer_printf(out, " in about %d s", winning_seconds(trial));
    if (trial->stalled)
        buffer_printf(out, " and stalled in %d", trial->stalled);
    buffer_printf(out, ", with %.1f bites a game\n", (double)trial->bites / trial->games);
}

static void add_json(const Report *report, const Trial *trial, Buffer *out)
{
    buffer_add_text(out, "{");
    report_add_json(report, out);
    if (trial->games)
        buffer_printf(out,
                      ",\"play\":{\"games\":%d,\"won\":%d,\"stalled\":%d,\"bites\":%d,"
                      "\"seconds\":%d,\"rating\":\"%s\"}",
                      trial->games, trial->won, trial->stalled, trial->bites,
                      winning_seconds(trial), trial_rating(trial));
    buffer_add_text(out, "}\n");
}

static bool check(const char *source, const CliArgs *args)
{
    Buffer text = {0};
    Report report;
    bool ok = report_make(&report, source, args->options[OPTION_LEGEND]);

    for (int i = 0; i < report.findings.count; i++)
        findings_describe(&report.findings.items[i], source, &text);
    print(&text, stderr);

    Trial trial = ok && args->options[OPTION_PLAY] ? play(&report) : (Trial){0};
    (args->options[OPTION_JSON] ? add_json : add_summary)(&report, &trial, &text);
    print(&text, stdout);
    report_free(&report);
    return ok;
}

static int run(const CliArgs *args)
{
    int status = EXIT_SUCCESS;
    Shelf shelf = {0};
    Error error;

    if (!cli_legend(args->options[OPTION_LEGEND]))
        return EXIT_USAGE;
    for (int i = 0; i < args->operand_count; i++)
        if (!shelf_add(&shelf, args->operands[i], &error))
            status = cli_fail("%s", error.text);
    for (int i = 0; i < shelf.count; i++)
        if (!check(shelf.items[i].source, args))
            status = EXIT_FAILURE;
    shelf_free(&shelf);
    return status;
}

const CliCommand cli_check = {
    "check", "MAP...", "report what is wrong with maps, and how to mend it", 1, -1, options, run,
};
