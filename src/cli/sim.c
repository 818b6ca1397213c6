/* wolfwood sim: play without a terminal, and print each event as a line of JSON. */
#include <stdio.h>
#include <string.h>

#include "base/buffer.h"
#include "bot/autoplay.h"
#include "bot/script.h"
#include "cli/cli.h"
#include "content/ticks.h"
#include "map/load.h"

enum { DEFAULT_TICKS = SECONDS(3600), FLUSH_BYTES = 1 << 16 };

enum { SEED, SCRIPT, BOT, TICKS, LEGEND };

static const CliOption options[] = {
    [SEED] = {"seed", "N", "the run, or the map's chances (default 0)"},
    [SCRIPT] = {"script", "FILE", "take commands from a file, or - for standard input"},
    [BOT] = {"bot", "NAME", "let a bot play: careful, reckless or camper"},
    [TICKS] = {"ticks", "N", "stop after N ticks (default 216000, an hour)"},
    [LEGEND] = {"legend", "WORDS", "give characters a meaning, as in 'A=sam 1=wolf'"},
    {NULL, NULL, NULL},
};

static void add_word(Buffer *out, const char *key, const char *word)
{
    const char *const parts[] = {",\"", key, "\":\"", word, "\""};

    for (int i = 0; i < COUNT_OF(parts); i++)
        buffer_add_text(out, parts[i]);
}

static void add_event(Buffer *out, const Event *event)
{
    const EventSpec *spec = &event_specs[event->kind];
    bool is_bare = event->kind == EVENT_STEP || event->kind == EVENT_STATE; /* as scripts expect */

    buffer_printf(out, "{\"tick\":%d", event->tick);
    add_word(out, "event", spec->name);
    if (spec->uses & USES_ACTOR)
        buffer_printf(out, ",\"actor\":%d", event->actor);
    if (spec->uses & USES_CELL)
        buffer_printf(out, ",\"x\":%d,\"y\":%d", event->cell.x, event->cell.y);
    if (spec->uses & USES_DIR && !is_bare)
        add_word(out, "dir", words_name(&dir_words, event->dir));
    if (spec->what_key)
        add_word(out, spec->what_key, words_name(spec->words, event->what));
    if (spec->amount_key)
        buffer_printf(out, ",\"%s\":%d", spec->amount_key, event->amount);
    if (spec->total_key)
        buffer_printf(out, ",\"%s\":%d", spec->total_key, event->total);
    if (event->kind == EVENT_LEVEL) {
        const Stage *stage = event->stage;
        buffer_printf(out, ",\"depth\":%d,\"width\":%d,\"height\":%d,\"name\":", stage->depth,
                      stage->terrain.width, stage->terrain.height);
        buffer_add_json(out, stage->name);
    }
    buffer_add_text(out, "}\n");
}

static void print_events(Buffer *out, const Events *events, bool last)
{
    for (int i = 0; i < events->count; i++)
        add_event(out, &events->items[i]);
    if (last || out->length > FLUSH_BYTES) {
        fwrite(out->data, 1, out->length, stdout);
        out->length = 0;
    }
}

/* With `bot` below 0, the script plays. */
static void simulate(World *world, int bot, Script *script, int ticks)
{
    Autoplay autoplay = {0};
    Buffer out = {0};
    int count;

    print_events(&out, bot < 0 ? game_describe(world) : autoplay_start(&autoplay, world, bot),
                 false);
    for (int tick = 0; tick < ticks && game_standing(world).phase != PHASE_OVER; tick++) {
        const Command *commands = script_next(script, tick, &count);
        print_events(&out, bot < 0 ? game_step(world, commands, count) : autoplay_step(&autoplay),
                     false);
    }
    print_events(&out, game_time_out(world), true);
    autoplay_free(&autoplay);
    buffer_free(&out);
}

static bool read_script(Script *script, const char *path, Error *error)
{
    bool piped = strcmp(path, "-") == 0;
    const char *name = piped ? "standard input" : path;
    Buffer text = {0};
    bool ok = piped ? buffer_read(&text, stdin, name, SCRIPT_MAX_BYTES, error)
                    : buffer_read_file(&text, path, SCRIPT_MAX_BYTES, error);

    ok = ok && script_parse(script, name, text.data, text.length, error);
    buffer_free(&text);
    return ok;
}

static int run(const CliArgs *args)
{
    const char *const *given = args->options;
    uint64_t seed = 0, ticks = DEFAULT_TICKS;
    int bot = -1;
    Script script = {0};
    Map map = {0};
    Error error;

    if (!cli_number("seed", given[SEED], 0, UINT64_MAX, &seed) ||
        !cli_number("ticks", given[TICKS], 0, SCRIPT_MAX_TICK, &ticks) ||
        !cli_word("bot", given[BOT], &bot_words, &bot) || !cli_legend(given[LEGEND]))
        return EXIT_USAGE;
    if (given[BOT] && given[SCRIPT])
        return cli_misuse("sim takes --script or --bot, not both");
    if (args->operand_count > 0 && !load_map(&map, args->operands[0], given[LEGEND], &error))
        return cli_fail("%s", error.text);

    bool ready = !given[SCRIPT] || read_script(&script, given[SCRIPT], &error);
    if (ready) {
        World *world = game_new(seed, &map, args->operand_count);
        simulate(world, bot, &script, (int)ticks);
        game_free(world);
    }
    script_free(&script);
    map_free(&map);
    return ready ? EXIT_SUCCESS : cli_fail("%s", error.text);
}

const CliCommand cli_sim = {
    "sim", "[MAP]", "play without a terminal, printing events as JSON", 0, 1, options, run,
};
