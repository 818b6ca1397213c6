#include "bot/script.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "content/charms.h"

typedef struct Verb {
    const char *name;
    CommandKind kind;
    Dir dir;
} Verb;

static const Verb verbs[] = {
    {"left", COMMAND_MOVE, DIR_LEFT}, {"right", COMMAND_MOVE, DIR_RIGHT},
    {"up", COMMAND_MOVE, DIR_UP},     {"down", COMMAND_MOVE, DIR_DOWN},
    {"stop", COMMAND_STOP, DIR_NONE}, {"strike", COMMAND_STRIKE, DIR_NONE},
    {"use", COMMAND_USE, DIR_NONE},   {"pick", COMMAND_PICK, DIR_NONE},
    {"goto", COMMAND_GOTO, DIR_NONE}, {"choose", COMMAND_CHOOSE, DIR_NONE},
};
static const Words verb_words = WORDS_OF(verbs);

typedef struct Line {
    const char *name;
    int number;
    char *start, *rest;
    const char *word; /* the latest; empty at the end of the line */
} Line;

typedef struct Entry {
    int tick, line;
    Command command;
} Entry;

static const char *next_word(Line *line)
{
    static const char blanks[] = " \t\r";
    char *word = line->rest + strspn(line->rest, blanks);

    line->rest = word + strcspn(word, blanks);
    if (*line->rest)
        *line->rest++ = '\0';
    return line->word = word;
}

static bool expected(const Line *line, const char *what, Error *error)
{
    return error_set(error, "%s:%d:%d: expected %s%s%.40s%s", line->name, line->number,
                     (int)(line->word - line->start) + 1, what, *line->word ? ", not '" : "",
                     line->word, *line->word ? "'" : "");
}

static bool parse_entry(Line *line, Entry *entry, Error *error)
{
    char choices[128];
    uint64_t tick, choice = 1;

    if (!text_to_number(line->word, SCRIPT_MAX_TICK, &tick))
        return expected(line, "a tick from 0 to 1000000000", error);

    int verb = words_find(&verb_words, next_word(line));
    if (verb < 0)
        return expected(line, words_list(&verb_words, choices, sizeof choices), error);

    *entry = (Entry){(int)tick, line->number, {.kind = verbs[verb].kind, .dir = verbs[verb].dir}};
    if (verbs[verb].kind == COMMAND_GOTO && !point_parse(next_word(line), &entry->command.cell))
        return expected(line, "a cell as X,Y", error);
    if (verbs[verb].kind == COMMAND_CHOOSE &&
        (!text_to_number(next_word(line), CHARM_OFFERS, &choice) || choice == 0))
        return expected(line, "1, 2 or 3", error);
    entry->command.choice = (int)choice - 1;
    return !*next_word(line) || expected(line, "the end of the line", error);
}

static int compare_entries(const void *first, const void *second)
{
    const Entry *a = first, *b = second;

    return a->tick != b->tick ? a->tick - b->tick : a->line - b->line;
}

static void take_entries(Script *script, Entry *entries, int count)
{
    if (count > 0)
        qsort(entries, count, sizeof *entries, compare_entries);
    script->ticks = memory_new(count, sizeof *script->ticks);
    script->commands = memory_new(count, sizeof *script->commands);
    script->count = count;
    for (int i = 0; i < count; i++) {
        script->ticks[i] = entries[i].tick;
        script->commands[i] = entries[i].command;
    }
}

bool script_parse(Script *script, const char *name, const char *text, size_t length, Error *error)
{
    static const char bom[] = "\xef\xbb\xbf";
    Line line = {.name = name};
    Entry *entries = NULL;
    int count = 0, capacity = 0;
    bool ok = true;

    *script = (Script){0};
    if (memchr(text, '\0', length))
        return error_set(error, "%s: not UTF-8 text", name);

    char *copy = memcpy(memory_new(length + 1, 1), text, length);
    char *rest = strncmp(copy, bom, strlen(bom)) == 0 ? copy + strlen(bom) : copy;
    while (ok && (line.start = line.rest = strsep(&rest, "\n"))) {
        line.number++;
        line.start[strcspn(line.start, ";#")] = '\0';
        if (*next_word(&line)) {
            entries = memory_grow(entries, &capacity, count + 1, sizeof *entries);
            ok = parse_entry(&line, &entries[count++], error);
        }
    }
    if (ok)
        take_entries(script, entries, count);
    free(entries);
    free(copy);
    return ok;
}

void script_free(Script *script)
{
    free(script->ticks);
    free(script->commands);
    *script = (Script){0};
}

const Command *script_next(Script *script, int tick, int *count)
{
    int first = script->given;

    while (script->given < script->count && script->ticks[script->given] <= tick)
        script->given++;
    *count = script->given - first;
    return *count > 0 ? script->commands + first : NULL;
}
