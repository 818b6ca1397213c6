/* The manual page and the player's guide, held to the tables that the program reads. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "content/charms.h"
#include "content/powers.h"
#include "store/settings.h"
#include "support/suite.h"

static Buffer read_source(const char *name)
{
    const char *folder = getenv("SRCDIR");
    char path[FILE_PATH_SIZE];
    Buffer text = {0};
    Error error;

    snprintf(path, sizeof path, "%s/%s", folder ? folder : ".", name);
    ck_assert_msg(buffer_read_file(&text, path, 1 << 20, &error), "%s", error.text);
    return text;
}

PRINTF_LIKE(2) static void assert_has(const char *text, const char *format, ...)
{
    char wanted[256];
    va_list args;

    va_start(args, format);
    vsnprintf(wanted, sizeof wanted, format, args);
    va_end(args);
    ck_assert_msg(strstr(text, wanted), "the text lacks '%s'", wanted);
}

/* A copy of the text from a heading up to the next. */
static char *section(const Buffer *page, const char *heading)
{
    const char *start = strstr(page->data, heading);

    ck_assert_msg(start, "the manual lacks '%s'", heading);

    const char *end = strstr(start + 1, "\n.S");
    while (end && end[3] != 'h' && end[3] != 's')
        end = strstr(end + 1, "\n.S");
    return strndup(start, end ? (size_t)(end - start) : strlen(start));
}

static int count_of(const char *text, const char *piece)
{
    int count = 0;

    for (; (text = strstr(text, piece)); text++)
        count++;
    return count;
}

START_TEST(the_manual_has_each_command_with_exactly_its_options)
{
    Buffer page = read_source("man/wolfwood.6");

    for (const CliCommand *const *command = cli_commands; *command; command++) {
        char heading[64];
        int count = 0;

        snprintf(heading, sizeof heading, "\n.Ss %s\n",
                 *(*command)->name ? (*command)->name : "Playing");

        char *text = section(&page, heading);
        for (const CliOption *option = (*command)->options; option && option->name; option++) {
            assert_has(text, ".It Fl -%s%s%s\n", option->name, option->argument ? " Ar " : "",
                       option->argument ? option->argument : "");
            count++;
        }
        ck_assert_msg(count_of(text, ".It Fl -") == count, "a stray option under%s", heading);
        free(text);
    }
    buffer_free(&page);
}
END_TEST

START_TEST(the_manual_has_exactly_the_keys_and_settings)
{
    Buffer page = read_source("man/wolfwood.6");
    char *keys = section(&page, "\n.Sh KEYS\n"), *settings = section(&page, "\n.Sh SETTINGS\n");

    for (const ActionSpec *spec = action_specs; spec < action_specs + ACTION_COUNT; spec++)
        assert_has(keys, ".It Cm %s Ta \"%s\" Ta %s\n", spec->name, spec->keys, spec->title);
    ck_assert_int_eq(count_of(keys, ".It Cm "), ACTION_COUNT);

    for (const SettingSpec *spec = setting_specs; spec < setting_specs + SETTING_COUNT; spec++) {
        Buffer values = {0};

        for (int value = 0; value < spec->values->count; value++)
            buffer_printf(&values, "%s%s", value ? " | " : "", words_name(spec->values, value));
        assert_has(settings, ".It Cm %s No = Cm %s\n", spec->name, values.data);
        buffer_free(&values);
    }
    ck_assert_int_eq(count_of(settings, ".It Cm "), SETTING_COUNT);
    free(keys);
    free(settings);
    buffer_free(&page);
}
END_TEST

START_TEST(the_guide_has_every_key_setting_power_and_charm)
{
    Buffer guide = read_source("docs/playing.md");

    for (const ActionSpec *spec = action_specs; spec < action_specs + ACTION_COUNT; spec++)
        assert_has(guide.data, "| %s | `%s` | `%s` |", spec->title, spec->keys, spec->name);
    for (const SettingSpec *spec = setting_specs; spec < setting_specs + SETTING_COUNT; spec++)
        assert_has(guide.data, "| `%s` | **%s**", spec->name,
                   words_name(spec->values, spec->initial));
    for (const PowerSpec *spec = power_specs; spec < power_specs + POWER_COUNT; spec++)
        assert_has(guide.data, "| %s | %s |", spec->title, spec->colour);
    for (const CharmSpec *spec = charm_specs; spec < charm_specs + CHARM_COUNT; spec++)
        assert_has(guide.data, "| %s |", spec->title);
    buffer_free(&guide);
}
END_TEST

SUITE("manual", the_manual_has_each_command_with_exactly_its_options,
      the_manual_has_exactly_the_keys_and_settings, the_guide_has_every_key_setting_power_and_charm)
