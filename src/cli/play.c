#include <stdlib.h>

#include "cli/cli.h"
#include "screens/broadcast.h"
#include "screens/play.h"
#include "screens/title.h"

/* Each setting has an option of its own, after these and in the order of Setting. */
enum { OPTION_SEED, OPTION_DAILY, OPTION_BOT, OPTION_LEGEND, OPTION_SETTINGS };

static const CliOption options[] = {
    [OPTION_SEED] = {"seed", "N", "start the run with this seed"},
    [OPTION_DAILY] = {"daily", NULL, "start today's run, the same for everyone"},
    [OPTION_BOT] = {"bot", "NAME", "watch a bot play: careful, reckless or camper"},
    [OPTION_LEGEND] = {"legend", "WORDS", "what a map's characters mean, as in 'A=sam 1=wolf'"},
    [OPTION_SETTINGS +
        SETTING_CAMERA] = {"camera", "MODE", "auto, fixed, centred, edge or clamped"},
    [OPTION_SETTINGS + SETTING_SPEED] = {"speed", "SPEED", "normal, slow or slowest"},
    [OPTION_SETTINGS + SETTING_THEME] = {"theme", "THEME", "auto, contrast, 256, 16, 8 or none"},
    [OPTION_SETTINGS + SETTING_LOOK] = {"look", "LOOK", "auto, rich, or lean for a slow link"},
    [OPTION_SETTINGS + SETTING_ASCII] = {"ascii", NULL, "draw with ASCII only"},
    [OPTION_SETTINGS + SETTING_REDUCED_MOTION] = {"reduced-motion", NULL, "no gliding or flashes"},
    [OPTION_SETTINGS + SETTING_BUTTONS] = {"buttons", NULL, "show buttons for a touch screen"},
    [OPTION_SETTINGS + SETTING_MOUSE] = {"no-mouse", NULL, "leave the mouse to the terminal"},
    [OPTION_SETTINGS + SETTING_HINTS] = {"no-hints", NULL, "give no advice in play"},
    {NULL, NULL, NULL},
};

/* An option with no value turns a setting the other way from its default. */
static bool override_settings(Settings *settings, const CliArgs *args, Error *error)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const char *word = args->options[OPTION_SETTINGS + setting];

        if (word && !options[OPTION_SETTINGS + setting].argument)
            word = setting_specs[setting].initial ? "off" : "on";
        if (word && !settings_override(settings, setting, word, error))
            return false;
    }
    return true;
}

/* Returns 0, or the exit status after saying what is wrong. */
static int read_plan(const CliArgs *args, PlayPlan *plan, BotKind *bot)
{
    int kind = 0;
    Settings trial = {0};
    Error error;

    *plan = (PlayPlan){.seeded = args->options[OPTION_SEED], .daily = args->options[OPTION_DAILY]};
    if (!cli_number("seed", args->options[OPTION_SEED], 0, UINT64_MAX, &plan->seed) ||
        !cli_word("bot", args->options[OPTION_BOT], &bot_words, &kind) ||
        !cli_legend(args->options[OPTION_LEGEND]))
        return EXIT_USAGE;
    *bot = (BotKind)kind;
    plan->bot = args->options[OPTION_BOT] ? bot : NULL;
    if (plan->daily && (plan->seeded || args->operand_count > 0))
        return cli_misuse("--daily has its own seed and forests");
    if (args->options[OPTION_LEGEND] && args->operand_count == 0)
        return cli_misuse("--legend needs a MAP");
    if (!override_settings(&trial, args, &error))
        return cli_misuse("--%s", error.text);
    return EXIT_SUCCESS;
}

static int run(const CliArgs *args)
{
    Shelf shelf = {0};
    PlayPlan plan;
    BotKind bot;
    Error error;
    Broadcast broadcast;
    App app;
    int status = read_plan(args, &plan, &bot);

    if (status != EXIT_SUCCESS)
        return status;
    if (args->operand_count > 0 && !shelf_campaign(&shelf, args->operands, args->operand_count,
                                                   args->options[OPTION_LEGEND], &error))
        return cli_fail("%s", error.text);
    plan.maps = shelf.maps;
    plan.map_count = shelf.count;
    plan.items = shelf.items;

    app_init(&app, &(AppPlan){.hook = broadcast_init(&broadcast)});
    override_settings(&app.settings, args, &error);
    if (app_open(&app)) {
        if (plan.seeded || plan.daily || plan.bot || plan.maps)
            play_new(&app, &plan);
        else
            title_show(&app);
    }
    shelf_free(&shelf);
    return app_end(&app);
}

const CliCommand cli_play = {
    "",
    "[MAP...]",
    "Take the crystals, and outrun the wolves. With no MAP or seed, show the title.",
    0,
    -1,
    options,
    run,
};
