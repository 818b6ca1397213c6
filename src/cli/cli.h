/* The subcommands. Each is one file and one row, which the parser and the help both read. */
#ifndef WOLFWOOD_CLI_CLI_H
#define WOLFWOOD_CLI_CLI_H

#include <stdint.h>

#include "base/error.h"
#include "base/words.h"

enum { EXIT_USAGE = 2 };

typedef struct CliOption {
    const char *name;     /* without its dashes; NULL ends a list */
    const char *argument; /* such as "N", or NULL if it takes none */
    const char *help;
} CliOption;

enum { CLI_MAX_OPTIONS = 24 };

typedef struct CliArgs {
    const char *options[CLI_MAX_OPTIONS]; /* by place in the list: NULL if absent, "" for a flag */
    char **operands;
    int operand_count;
} CliArgs;

typedef struct CliCommand {
    const char *name; /* "" for playing */
    const char *operands;
    const char *help;
    int min_operands, max_operands; /* -1 for any number */
    const CliOption *options;       /* or NULL */
    int (*run)(const CliArgs *args);
} CliCommand;

extern const CliCommand cli_play, cli_check, cli_route, cli_generate, cli_edit, cli_sim, cli_scores,
    cli_replay, cli_host, cli_watch;

/* All of them, ending in NULL. */
extern const CliCommand *const cli_commands[];

/* Parse a whole command line, run it, and return the exit status. */
int cli_main(int argc, char **argv);

/* Say "wolfwood: ..." on standard error, and return EXIT_FAILURE or EXIT_USAGE. */
PRINTF_LIKE(1) int cli_fail(const char *format, ...);
PRINTF_LIKE(1) int cli_misuse(const char *format, ...);

/* Read an option's number, leaving *number alone if `text` is NULL. False after cli_misuse(). */
bool cli_number(const char *option, const char *text, uint64_t low, uint64_t high,
                uint64_t *number);

/* The same for one of some words. */
bool cli_word(const char *option, const char *text, const Words *words, int *value);

/* Whether the words of --legend are sound or absent. False after cli_misuse(). */
bool cli_legend(const char *words);

#endif
