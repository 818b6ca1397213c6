/* wolfwood replay: watch, export or delete a past run. */
#include "base/text.h"
#include "cli/cli.h"
#include "screens/replay_screen.h"
#include "store/export.h"

enum { OPTION_EXPORT, OPTION_DELETE };

static const CliOption options[] = {
    [OPTION_EXPORT] = {"export", "FILE", "write the run to a new file, for a friend to watch"},
    [OPTION_DELETE] = {"delete", NULL, "delete the run, with its score or save and its replay"},
    {0},
};

static bool parse_id(const char *text, RunId *id)
{
    uint64_t number = 0;
    bool parsed = text && text_to_number(text, INT64_MAX, &number);

    *id = (RunId)number;
    return parsed;
}

/* The last run to end, or failing that, the last to be saved. */
static bool find_latest(Store *store, RunId *id, Error *error)
{
    Runs runs = {0};
    bool read = runs_list(store, RUNS_RECENT, 1, &runs, error) &&
                (runs.count > 0 || runs_list(store, RUNS_SAVED, 1, &runs, error));

    *id = runs.count > 0 ? runs.items[0].id : 0;
    runs_free(&runs);
    return read && (*id || error_set(error, "no run has been recorded yet"));
}

static Replay *open_replay(Store *store, const char *source, Error *error)
{
    RunId id;

    if (parse_id(source, &id) || (!source && find_latest(store, &id, error)))
        return replay_load(store, id, error);
    return source ? export_read(source, error) : NULL;
}

static int watch(Store *store, const char *source)
{
    Error error;
    Replay *replay = open_replay(store, source, &error);
    App app;

    if (!replay) {
        store_free(store);
        return cli_fail("%s", error.text);
    }
    app_init(&app, &(AppPlan){.store = store});
    if (app_open(&app))
        replay_screen_show(&app, replay, 0);
    replay_free(replay);
    return app_end(&app);
}

static bool export_to(const char *path, Store *store, const char *source, Error *error)
{
    Replay *replay = open_replay(store, source, error);
    bool written = replay && export_write(replay, path, error);

    replay_free(replay);
    return written;
}

static int run(const CliArgs *args)
{
    const char *source = args->operand_count > 0 ? args->operands[0] : NULL;
    const char *path = args->options[OPTION_EXPORT];
    bool deleting = args->options[OPTION_DELETE] != NULL;
    RunId id = 0;
    Error error;

    if (deleting && !parse_id(source, &id))
        return cli_misuse("--delete needs the ID of a run, as 'wolfwood scores' lists it");

    Store *store = store_new(NULL);
    if (!path && !deleting)
        return watch(store, source);

    bool done = (!path || export_to(path, store, source, &error)) &&
                (!deleting || runs_delete(store, id, &error));
    store_free(store);
    return done ? EXIT_SUCCESS : cli_fail("%s", error.text);
}

const CliCommand cli_replay = {
    "replay", "[ID | FILE]", "watch a past run, by default the latest", 0, 1, options, run,
};
