#include "cli/guest.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "base/words.h"

#define KEY_METHOD "publickey "

enum { MAX_AUTH_BYTES = 64 * 1024, MAX_COMMAND_BYTES = 256, MAX_SETTING_BYTES = 64 };

static const struct {
    const char *name, *operand, *help;
} wishes[WISH_COUNT] = {
    [WISH_PLAY] = {"play", "", "the title screen; the same as nothing at all"},
    [WISH_DAILY] = {"daily", "", "start today's forest"},
    [WISH_WATCH] = {"watch", "[NAME]", "watch a live run"},
    [WISH_SCORES] = {"scores", "", "print the leaderboards"},
    [WISH_HELP] = {"help", "", "print this list"},
};

static const Words wish_words = WORDS_OF(wishes);

bool guest_parse_request(const char *command, Request *request)
{
    char line[MAX_COMMAND_BYTES];

    *request = (Request){.wish = WISH_PLAY};
    if (snprintf(line, sizeof line, "%s", command ? command : "") >= (int)sizeof line)
        return false;

    char *operand = line + strcspn(text_squeeze(line), " ");
    if (*operand)
        *operand++ = '\0';

    int wish = *line ? words_find(&wish_words, line) : WISH_PLAY;
    if (wish < 0 || (*operand && !*wishes[wish].operand))
        return false;
    request->wish = (Wish)wish;
    text_clean(request->player, sizeof request->player, operand);
    return true;
}

void guest_print_wishes(FILE *file)
{
    fputs("This host serves Wolfwood and nothing else. After its name you may put:\n", file);
    for (Wish wish = 0; wish < WISH_COUNT; wish++)
        fprintf(file, "  %-6s%-8s %s\n", wishes[wish].name, wishes[wish].operand,
                wishes[wish].help);
    fputs("The first three need a terminal, which ssh gives only if you use ssh -t.\n", file);
}

bool guest_read_key(const char *path, Buffer *key, Error *error)
{
    Buffer text = {0};
    char *rest;

    if (!path)
        return error_set(error, "host is for sshd to run, with 'ExposeAuthInfo yes'; "
                                "see HOSTING in wolfwood(6)");

    /* There is a line for each method that the guest passed. */
    if (buffer_read_file(&text, path, MAX_AUTH_BYTES, error))
        for (char *line = strtok_r(text.data, "\n", &rest); line && key->length == 0;
             line = strtok_r(NULL, "\n", &rest))
            if (strncmp(text_squeeze(line), KEY_METHOD, strlen(KEY_METHOD)) == 0)
                buffer_add_text(key, line + strlen(KEY_METHOD));
    buffer_free(&text);
    return key->length > 0 || error_set(error, "guests are known by their SSH keys: please log in "
                                               "with one (ssh-keygen makes it)");
}

static bool is_plain_name(const char *text)
{
    size_t length =
        strspn(text, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+-.@_");

    return !text[length] && length <= MAX_SETTING_BYTES && *text != '.';
}

void guest_tidy_environment(void)
{
    static const char *const locales[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    const char *terminal = getenv("TERM");

    if (terminal && !is_plain_name(terminal))
        setenv("TERM", "xterm", 1);
    for (int at = 0; at < COUNT_OF(locales); at++) {
        const char *locale = getenv(locales[at]);

        if (locale && !is_plain_name(locale))
            unsetenv(locales[at]);
    }
}
