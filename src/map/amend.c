#include "map/amend.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

enum { FULL_LEGEND_BYTES = 80 };

/* Put `text` in place of the bytes from `start` to `end`. */
static void splice(Buffer *buffer, int start, int end, const char *text)
{
    Buffer spliced = {0};

    buffer_printf(&spliced, "%.*s%s%s", start, buffer->data, text, buffer->data + end);
    buffer_free(buffer);
    *buffer = spliced;
}

/* Replace the key's line or add to the last legend, else add a line after the last with text. */
static void write_header_line(Buffer *above, HeaderKey key, const char *value)
{
    int start = -1, end = -1, text_end = 0, found;
    Buffer line = {0};
    Lines lines;

    buffer_add_text(above, above->length || !*value ? "" : "\n");
    for (lines_start(&lines, above->data, above->length); lines_next(&lines);) {
        Place place = lines.place;
        if (place.length)
            text_end = (int)(lines.next - above->data);
        if (header_split(&place, &found) && found == (int)key) {
            start = (int)(lines.bytes - above->data);
            end = text_end;
        }
    }
    if (key == HEADER_LEGEND && start >= 0 && end - start < FULL_LEGEND_BYTES) {
        start = end - 1;
        buffer_printf(&line, "%s%s\n", *value ? " " : "", value);
    } else {
        if (start < 0 || key == HEADER_LEGEND)
            start = end = text_end;
        if (*value)
            buffer_printf(&line, "%s: %s\n", header_specs[key].name, value);
    }
    splice(above, start, end, line.length ? line.data : "");
    buffer_free(&line);
}

bool amend_header(Draft *draft, HeaderKey key, const char *value, Error *error)
{
    char clean[MAP_NAME_SIZE];
    size_t length = strlen(text_clean(clean, sizeof clean, value + strspn(value, " ")));
    Legend legend = draft->own_legend;

    while (length > 0 && clean[length - 1] == ' ')
        clean[--length] = '\0';
    if (key == HEADER_LEGEND ? !legend_parse_text(&legend, clean, error)
                             : !header_set(&draft->header, key, clean, error))
        return false;
    draft->own_legend = legend;
    draft->legend = legend_over(&legend, draft->dialect);
    write_header_line(&draft->above, key, clean);
    return true;
}

uint32_t amend_new_symbol(Draft *draft, Meaning meaning)
{
    char choices[] = "?_-=:!$&^/|0123456789bcefijklmnquvxy()[]{}", entry[32];
    int counts[LEGEND_ASCII];
    Error error;

    choices[0] = meaning_specs[meaning].symbol;
    draft_count_ascii(draft, counts);
    for (const char *c = choices; *c; c++) {
        int lower = (unsigned char)*c, upper = lower >= 'a' && lower <= 'z' ? lower - 32 : lower;
        if (draft->legend.ascii[lower] != MEANING_NONE || counts[lower] || counts[upper])
            continue;
        snprintf(entry, sizeof entry, "%c=%s", *c, meaning_specs[meaning].name);
        amend_header(draft, HEADER_LEGEND, entry, &error);
        return lower;
    }
    return ' ';
}

uint32_t amend_symbol(Draft *draft, Meaning meaning)
{
    /* What a dialect's files are known by: a 'w' would make a '#' maze native. */
    static const char usual[DIALECT_COUNT][MEANING_COUNT] = {
        [DIALECT_MAZE] = {[MEANING_WALL] = '#'},
        [DIALECT_BERKELEY] = {[MEANING_WALL] = '%',
                              [MEANING_SAM] = 'P',
                              [MEANING_WOLF] = 'G',
                              [MEANING_CRYSTAL] = 'o'},
        [DIALECT_MOVINGAI] = {[MEANING_WALL] = '@', [MEANING_GROUND] = '.'},
    };
    const char *special = &usual[draft->dialect][meaning];
    uint32_t symbol = (unsigned char)(*special ? *special : meaning_specs[meaning].symbol);

    if (legend_find(&draft->legend, symbol) != meaning)
        symbol = legend_symbol(&draft->legend, meaning);
    return symbol ? symbol : amend_new_symbol(draft, meaning);
}
