#include "store/config.h"

#include <ctype.h>
#include <errno.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"

enum { FILE_LIMIT = 256 * 1024, LINE_LIMIT = 160 };

static const char bom[] = "\xef\xbb\xbf";

typedef enum LineKind { LINE_NOTHING, LINE_HEADING, LINE_ENTRY, LINE_BAD } LineKind;

/* A walk through the file, standing on one line. */
typedef struct Cursor {
    const char *start, *end, *next; /* the line without its ending, and the one after it */
    int number;
    LineKind kind;
    char section[LINE_LIMIT], name[LINE_LIMIT], value[LINE_LIMIT];
} Cursor;

static bool load(Buffer *text, const char *path, Error *error)
{
    buffer_add(text, "", 0);
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return true;
    if (!buffer_read_file(text, path, FILE_LIMIT, error))
        return false;
    if (memchr(text->data, '\0', text->length))
        return error_set(error, "%s: not UTF-8 text; save it as UTF-8", path);
    return true;
}

static Cursor cursor_at_top(const Buffer *text)
{
    return (Cursor){.next = text->data + (strncmp(text->data, bom, 3) == 0 ? 3 : 0)};
}

/* Copy a name, so that "Reduced motion" and " reduced-motion" are both reduced_motion. */
static void copy_name(char *out, const char *name)
{
    size_t length = 0;

    for (name += strspn(name, " \t"); *name && length < LINE_LIMIT - 1; name++)
        out[length++] = strchr(" \t-", *name) ? '_' : (char)tolower((unsigned char)*name);
    while (length > 0 && out[length - 1] == '_')
        length--;
    out[length] = '\0';
}

static int take_pair(void *context, const char *section, const char *name, const char *value)
{
    Cursor *cursor = context;
    size_t length = strlen(value);
    bool quoted = length >= 2 && *value == '"' && value[length - 1] == '"';

    if (cursor->kind == LINE_HEADING)
        copy_name(cursor->section, section);
    copy_name(cursor->name, name);
    snprintf(cursor->value, LINE_LIMIT, "%.*s", (int)length - 2 * quoted, value + quoted);
    return true;
}

/* Where the line's comment starts, with the blanks before it; else where its last blanks do. */
static const char *content_end(const char *start, const char *end)
{
    const char *at = start;

    while (at < end && !(strchr(";#", *at) && (at == start || isblank((unsigned char)at[-1]))))
        at++;
    while (at > start && isblank((unsigned char)at[-1]))
        at--;
    return at;
}

/*
 * inih sees one line at a time. Given a whole file, it would report only the first bad line, and
 * take an indented one for more of the value above.
 */
static void parse(Cursor *cursor)
{
    const char *start = cursor->start + strspn(cursor->start, " \t");
    int length = (int)(content_end(start, cursor->end) - start);
    char line[LINE_LIMIT + 8];

    cursor->kind = length == 0 ? LINE_NOTHING : *start == '[' ? LINE_HEADING : LINE_ENTRY;
    if (cursor->kind == LINE_NOTHING)
        return;
    /* inih tells of a heading only along with a pair that follows it. */
    snprintf(line, sizeof line, "%.*s%s", length, start, *start == '[' ? "\nx=" : "");
    if (length >= LINE_LIMIT || ini_parse_string(line, take_pair, cursor) != 0)
        cursor->kind = LINE_BAD;
}

static bool advance(Cursor *cursor)
{
    if (!*cursor->next)
        return false;
    cursor->start = cursor->next;
    cursor->end = cursor->start + strcspn(cursor->start, "\r\n");
    cursor->next = cursor->end + (*cursor->end == '\r');
    cursor->next += *cursor->next == '\n';
    cursor->number++;
    parse(cursor);
    return true;
}

void config_read(const char *path, ConfigHandler *handler, void *context, Buffer *problems)
{
    char clean_path[FILE_PATH_SIZE];
    Buffer text = {0};
    Error error;

    text_clean(clean_path, sizeof clean_path, path);
    if (!load(&text, path, &error)) {
        buffer_printf(problems, "%s\n", error.text);
        buffer_free(&text);
        return;
    }
    for (Cursor cursor = cursor_at_top(&text); advance(&cursor);) {
        ConfigEntry entry = {cursor.section, cursor.name, cursor.value};

        if (cursor.kind == LINE_BAD)
            error_set(&error, "expected 'name = value', a [section] or a ; comment");
        else if (cursor.kind != LINE_ENTRY || handler(context, &entry, &error))
            continue;
        buffer_printf(problems, "%s:%d: %s\n", clean_path, cursor.number, error.text);
    }
    buffer_free(&text);
}

/* The bytes to take out of the file, and what goes in their place. */
typedef struct Splice {
    const char *from, *to;
    Buffer text;
} Splice;

static Splice new_value(const Cursor *line, const char *value)
{
    Splice splice = {
        line->start + strcspn(line->start, "=:") + 1, content_end(line->start, line->end), {0}};
    bool was_empty = splice.from == splice.to;

    if (!was_empty)
        splice.from += strspn(splice.from, " \t");
    buffer_printf(&splice.text, "%s%s", was_empty && *value ? " " : "", value);
    return splice;
}

static Splice plan(const Buffer *text, const ConfigEntry *entry)
{
    const char *newline = strstr(text->data, "\r\n") ? "\r\n" : "\n";
    const char *end = text->data + text->length, *section_end = NULL;
    Cursor cursor = cursor_at_top(text), found = {0};

    while (advance(&cursor)) {
        if (cursor.kind == LINE_ENTRY && strcasecmp(cursor.name, entry->name) == 0)
            found = cursor;
        if (cursor.kind != LINE_NOTHING && strcasecmp(cursor.section, entry->section) == 0)
            section_end = cursor.end;
    }
    if (found.start)
        return new_value(&found, entry->value);

    Splice splice = {section_end ? section_end : end, section_end ? section_end : end, {0}};
    if (!section_end)
        buffer_printf(&splice.text, "%s%s[%s]", cursor.end == end ? newline : "",
                      cursor.number ? newline : "", entry->section);
    buffer_printf(&splice.text, "%s%s = %s%s", newline, entry->name, entry->value,
                  splice.to == end ? newline : "");
    return splice;
}

bool config_write(const char *path, const ConfigEntry *entry, Error *error)
{
    Buffer old = {0}, changed = {0};
    bool ok = load(&old, path, error) && file_make_parents(path, error);

    if (ok) {
        Splice splice = plan(&old, entry);

        buffer_add(&changed, old.data, splice.from - old.data);
        buffer_printf(&changed, "%s%s", splice.text.data, splice.to);
        ok = file_replace(path, changed.data, changed.length, error);
        buffer_free(&splice.text);
    }
    buffer_free(&old);
    buffer_free(&changed);
    return ok;
}
