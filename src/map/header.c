#include "map/header.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "map/glyph.h"

static const char *const light_names[] = {"day", "night"};
static const Words light_words = WORDS_OF(light_names);

static const char *const depth_names[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9"};
static const Words depth_words = WORDS_OF(depth_names);
static_assert(COUNT_OF(depth_names) == DEPTH_COUNT, "each depth has a name");

const HeaderSpec header_specs[HEADER_KEY_COUNT] = {
    [HEADER_NAME] = {"name", NULL},
    [HEADER_AUTHOR] = {"author", NULL},
    [HEADER_LIGHT] = {"light", &light_words},
    [HEADER_DEPTH] = {"depth", &depth_words},
    [HEADER_FOREST] = {"forest", &forest_words},
    [HEADER_TUNNELS] = {"tunnels", &tunnels_words},
    [HEADER_GOAL] = {"goal", &goal_words},
    [HEADER_LEGEND] = {"legend", NULL},
};
const Words header_words = WORDS_OF(header_specs);

static bool is_key_character(uint32_t c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-';
}

bool header_split(Place *line, int *key)
{
    const uint32_t *text = line->characters;
    int start = glyph_indent(text, line->length), end = start;
    char word[32];

    while (end < line->length && end - start < (int)sizeof word && is_key_character(text[end]))
        end++;
    int sign = glyph_skip_blanks(text, line->length, end);
    if (end == start || sign == line->length || (text[sign] != ':' && text[sign] != '='))
        return false;

    *key = words_find(&header_words, glyph_encode(word, sizeof word, text + start, end - start));
    if (*key < 0 && (text[sign] == '=' || strspn(word, "wWdD-_") == strlen(word)))
        return false; /* a title with a sign in it, or a row such as "www:www" */
    line->at = text[sign] == '=' ? sign : glyph_skip_blanks(text, line->length, sign + 1);
    return true;
}

bool header_set(Header *header, HeaderKey key, const char *value, Error *error)
{
    const HeaderSpec *spec = &header_specs[key];
    char choices[128];

    assert(key < HEADER_LEGEND);
    if (spec->choices && *value && words_find(spec->choices, value) < 0)
        return error_set(error, "%s can be %s, not '%s'", spec->name,
                         words_list(spec->choices, choices, sizeof choices), value);
    text_clean(header->values[key], sizeof header->values[key], value);
    return true;
}

int header_choice(const Header *header, HeaderKey key, Dialect dialect)
{
    if (*header->values[key])
        return words_find(header_specs[key].choices, header->values[key]);
    if (key == HEADER_TUNNELS && dialect == DIALECT_NATIVE)
        return TUNNELS_SIDES;
    if (key == HEADER_GOAL && dialect == DIALECT_BERKELEY)
        return GOAL_ALL;
    return 0;
}
