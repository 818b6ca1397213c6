/* wolfwood edit: the map editor. */
#include "cli/cli.h"
#include "screens/editor.h"

enum { OPTION_LEGEND };

static const CliOption options[] = {
    [OPTION_LEGEND] = {"legend", "WORDS", "add meanings to the map, as in 'A=sam 1=wolf'"},
    {0},
};

static int run(const CliArgs *args)
{
    Document document;
    Error error;
    App app;

    if (!cli_legend(args->options[OPTION_LEGEND]))
        return EXIT_USAGE;
    if (!document_open(&document, args->operands[0], args->options[OPTION_LEGEND], &error))
        return cli_fail("%s", error.text);
    app_init(&app, NULL);
    if (app_open(&app))
        editor_run(&app, &document);
    document_free(&document);
    return app_end(&app);
}

const CliCommand cli_edit = {"edit", "MAP", "edit a map, or make a new one", 1, 1, options, run};
