#include "cli/cli.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "map/legend.h"

const CliCommand *const cli_commands[] = {
    &cli_play,   &cli_check,  &cli_route, &cli_generate, &cli_edit, &cli_sim,
    &cli_scores, &cli_replay, &cli_host,  &cli_watch,    NULL,
};

enum { OPTION_HELP = 'h', OPTION_VERSION = 'V', OPTION_FIRST = 256 };

__attribute__((format(printf, 1, 0))) static void complain(const char *format, va_list args)
{
    char line[1024];

    vsnprintf(line, sizeof line, format, args);
    fprintf(stderr, "wolfwood: %s\n", text_clean(line, sizeof line, line));
}

int cli_fail(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    complain(format, args);
    va_end(args);
    return EXIT_FAILURE;
}

int cli_misuse(const char *format, ...)
{
    va_list args;

    va_start(args, format);
    complain(format, args);
    va_end(args);
    fputs("Try 'wolfwood --help'.\n", stderr);
    return EXIT_USAGE;
}

bool cli_number(const char *option, const char *text, uint64_t low, uint64_t high, uint64_t *number)
{
    if (!text || (text_to_number(text, high, number) && *number >= low))
        return true;
    cli_misuse("--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'", option, low, high,
               text);
    return false;
}

bool cli_word(const char *option, const char *text, const Words *words, int *value)
{
    char choices[256];

    if (!text || (*value = words_find(words, text)) >= 0)
        return true;
    cli_misuse("--%s takes %s, not '%s'", option, words_list(words, choices, sizeof choices), text);
    return false;
}

static int print_help(const CliCommand *command)
{
    char left[64];

    printf("Usage: wolfwood %s%s[OPTION...] %s\n%s\n\nOptions:\n", command->name,
           *command->name ? " " : "", command->operands, command->help);
    for (const CliOption *option = command->options; option && option->name; option++) {
        snprintf(left, sizeof left, "--%s %s", option->name,
                 option->argument ? option->argument : "");
        printf("  %-22s %s\n", left, option->help);
    }
    printf("  %-22s %s\n  %-22s %s\n", "--help", "show this help", "--version", "show the version");
    if (command != &cli_play)
        return EXIT_SUCCESS;

    puts("\nCommands, each with its own --help:");
    for (const CliCommand *const *other = cli_commands + 1; *other; other++) {
        snprintf(left, sizeof left, "%s %s", (*other)->name, (*other)->operands);
        printf("  %-22s %s\n", left, (*other)->help);
    }
    return EXIT_SUCCESS;
}

static void list_options(const CliCommand *command, struct option *list)
{
    int count = 0;

    for (const CliOption *option = command->options; option && option->name; option++, count++) {
        assert(count < CLI_MAX_OPTIONS);
        list[count] =
            (struct option){option->name, option->argument != NULL, NULL, OPTION_FIRST + count};
    }
    list[count++] = (struct option){"help", no_argument, NULL, OPTION_HELP};
    list[count] = (struct option){"version", no_argument, NULL, OPTION_VERSION};
}

static int run(const CliCommand *command, int argc, char **argv)
{
    struct option list[CLI_MAX_OPTIONS + 3] = {0};
    CliArgs args = {0};

    list_options(command, list);
    for (int found; (found = getopt_long(argc, argv, ":hV", list, NULL)) != -1;) {
        if (found == OPTION_HELP)
            return print_help(command);
        if (found == OPTION_VERSION)
            return puts("wolfwood " PACKAGE_VERSION) == EOF;
        if (found == ':')
            return cli_misuse("%s needs a value", argv[optind - 1]);
        if (found == '?' && optopt > 0 && optopt < OPTION_FIRST)
            return cli_misuse("unknown option '-%c'", optopt);
        if (found == '?')
            return cli_misuse("unknown option '%s'", argv[optind - 1]);
        args.options[found - OPTION_FIRST] = optarg ? optarg : "";
    }

    args.operands = argv + optind;
    args.operand_count = argc - optind;
    if (args.operand_count < command->min_operands)
        return cli_misuse("%s needs %s", command->name, command->operands);
    if (command->max_operands >= 0 && args.operand_count > command->max_operands)
        return cli_misuse("%s does not take '%s'", command->name,
                          args.operands[command->max_operands]);
    return command->run(&args);
}

static const CliCommand *find_command(const char *name)
{
    for (const CliCommand *const *command = cli_commands + 1; name && *command; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    return NULL;
}

int cli_main(int argc, char **argv)
{
    const CliCommand *named = argc > 1 ? find_command(argv[1]) : NULL;
    int status = named ? run(named, argc - 1, argv + 1) : run(&cli_play, argc, argv);

    if (fflush(stdout) == EOF)
        return cli_fail("cannot write the output: %s", strerror(errno));
    return ferror(stdout) ? cli_fail("cannot write the output") : status;
}

bool cli_legend(const char *words)
{
    Legend legend = {0};
    Error error;

    if (!words || legend_parse_text(&legend, words, &error))
        return true;
    cli_misuse("%s", error.text);
    return false;
}
