#include <stdio.h>

#include "cli/cli.h"
#include "map/report.h"
#include "map/shelf.h"

enum { OPTION_JSON, OPTION_LEGEND };

static const CliOption options[] = {
    [OPTION_JSON] = {"json", NULL, "print a line of JSON for each map"},
    [OPTION_LEGEND] = {"legend", "WORDS", "give characters a meaning, as in 'A=sam 1=wolf'"},
    {0},
};

/* Flushed, so that the two streams stay in order when they go to one file. */
static void print(Buffer *text, FILE *stream)
{
    if (text->length)
        fputs(text->data, stream);
    fflush(stream);
    buffer_free(text);
}

static bool check(const char *source, const CliArgs *args)
{
    Buffer text = {0};
    Report report;
    bool ok = report_make(&report, source, args->options[OPTION_LEGEND]);

    for (int i = 0; i < report.findings.count; i++)
        findings_describe(&report.findings.items[i], source, &text);
    print(&text, stderr);

    if (args->options[OPTION_JSON]) {
        buffer_printf(&text, "{");
        report_add_json(&report, &text);
        buffer_printf(&text, "}\n");
    } else {
        report_add_summary(&report, &text);
    }
    print(&text, stdout);
    report_free(&report);
    return ok;
}

static int run(const CliArgs *args)
{
    const char *words = args->options[OPTION_LEGEND];
    int status = EXIT_SUCCESS;
    Legend legend = {0};
    Shelf shelf = {0};
    Error error;

    if (words && !legend_parse_text(&legend, words, &error))
        return cli_misuse("%s", error.text);
    for (int i = 0; i < args->operand_count; i++)
        if (!shelf_add(&shelf, args->operands[i], &error))
            status = cli_fail("%s", error.text);
    for (int i = 0; i < shelf.count; i++)
        if (!check(shelf.items[i].source, args))
            status = EXIT_FAILURE;
    shelf_free(&shelf);
    return ferror(stdout) ? cli_fail("cannot write the output") : status;
}

const CliCommand cli_check = {
    "check", "MAP...", "report what is wrong with maps, and how to mend it", 1, -1, options, run,
};
