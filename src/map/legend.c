#include "map/legend.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/glyph.h"

const MeaningSpec meaning_specs[MEANING_COUNT] = {
    [MEANING_NONE] = {"unknown", 0, TILE_GROUND, 0},
    [MEANING_WALL] = {"wall", 'w', TILE_WALL, 0},
    [MEANING_GROUND] = {"ground", ' ', TILE_GROUND, 0},
    [MEANING_THICKET] = {"thicket", '#', TILE_THICKET, 0},
    [MEANING_WATER] = {"water", '~', TILE_WATER, 0},
    [MEANING_EXIT] = {"exit", '>', TILE_EXIT, 0},
    [MEANING_SHARD] = {"shard", '.', TILE_SHARD, 0},
    [MEANING_MUSHROOM] = {"mushroom", '+', TILE_MUSHROOM, 0},
    [MEANING_CRYSTAL] = {"crystal", '*', TILE_CRYSTAL, 0},
    [MEANING_SAM] = {"sam", '@', TILE_GROUND, ACTOR_SAM},
    [MEANING_WOLF] = {"wolf", 'd', TILE_GROUND, ACTOR_GREY},
    [MEANING_SLEEPER] = {"sleeper", 'z', TILE_GROUND, ACTOR_GREY},
    [MEANING_STALKER] = {"stalker", 's', TILE_GROUND, ACTOR_STALKER},
    [MEANING_HOWLER] = {"howler", 'h', TILE_GROUND, ACTOR_HOWLER},
    [MEANING_DIRE] = {"dire", 'r', TILE_GROUND, ACTOR_DIRE},
    [MEANING_ALPHA] = {"alpha", 'a', TILE_GROUND, ACTOR_ALPHA},
};

/* All but MEANING_NONE, which no legend can give. */
static const Words legend_words = {meaning_specs + 1, sizeof(MeaningSpec), MEANING_COUNT - 1};

static const struct {
    const char *name;
    bool has_native_symbols;
    const char *symbols[MEANING_COUNT];
} dialects[DIALECT_COUNT] = {
    [DIALECT_NATIVE] = {"wolfwood", true, {0}},
    [DIALECT_MAZE] = {"maze", true, {[MEANING_WALL] = "#%"}},
    [DIALECT_BERKELEY] = {"berkeley",
                          true,
                          {[MEANING_WALL] = "#%",
                           [MEANING_SAM] = "p",
                           [MEANING_WOLF] = "g1234",
                           [MEANING_CRYSTAL] = "o"}},
    [DIALECT_MOVINGAI] = {"movingai", false, {[MEANING_WALL] = "@otw", [MEANING_GROUND] = " .gs"}},
};
const Words dialect_words = WORDS_OF(dialects);

/* Where a lower-case character is, or belongs, among the others. */
static int position(const Legend *legend, uint32_t lower)
{
    int low = 0, high = legend->other_count;

    while (low < high) {
        int middle = (low + high) / 2;
        if (legend->others[middle].character < lower)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Meaning legend_find_other(const Legend *legend, uint32_t character)
{
    uint32_t lower = glyph_lower(character);

    if (lower < LEGEND_ASCII)
        return (Meaning)legend->ascii[lower];
    int at = position(legend, lower);
    bool found = at < legend->other_count && legend->others[at].character == lower;
    return found ? legend->others[at].meaning : MEANING_NONE;
}

static void define(Legend *legend, uint32_t character, Meaning meaning)
{
    uint32_t lower = glyph_lower(character);

    if (lower < LEGEND_ASCII) {
        legend->ascii[lower] = (uint8_t)meaning;
        if (lower >= 'a' && lower <= 'z')
            legend->ascii[lower - 'a' + 'A'] = (uint8_t)meaning;
        return;
    }
    int at = position(legend, lower);
    LegendEntry *entry = &legend->others[at];
    if (at == legend->other_count || entry->character != lower)
        memmove(entry + 1, entry, (legend->other_count++ - at) * sizeof *entry);
    *entry = (LegendEntry){lower, meaning};
}

void legend_merge(Legend *legend, const Legend *later)
{
    for (int c = 0; c < LEGEND_ASCII; c++)
        if (later->ascii[c] != MEANING_NONE)
            legend->ascii[c] = later->ascii[c];
    for (int i = 0; i < later->other_count; i++)
        define(legend, later->others[i].character, later->others[i].meaning);
}

Legend legend_over(const Legend *own, Dialect dialect)
{
    Legend legend = {0};

    if (dialects[dialect].has_native_symbols)
        for (Meaning meaning = MEANING_WALL; meaning <= MEANING_WOLF; meaning++)
            define(&legend, meaning_specs[meaning].symbol, meaning);
    for (Meaning meaning = 0; meaning < MEANING_COUNT; meaning++)
        for (const char *c = dialects[dialect].symbols[meaning]; c && *c; c++)
            define(&legend, *c, meaning);
    legend_merge(&legend, own);
    return legend;
}

uint32_t legend_symbol(const Legend *legend, Meaning meaning)
{
    for (uint32_t c = '!'; c <= '~'; c++)
        if (legend->ascii[c] == meaning)
            return glyph_lower(c);
    for (int i = 0; i < legend->other_count; i++)
        if (legend->others[i].meaning == meaning)
            return legend->others[i].character;
    return 0;
}

static Meaning meaning_named(const char *word)
{
    if (strcasecmp(word, actor_specs[ACTOR_GREY].name) == 0)
        return MEANING_WOLF;
    return (Meaning)(words_find(&legend_words, word) + 1);
}

/* `place` is at the character. */
static bool add_entry(Legend *legend, Place place, Meaning meaning, Findings *findings)
{
    uint32_t character = place.characters[place.at];
    Meaning before = legend_find(legend, character);
    char name[GLYPH_NAME_SIZE];

    if (character == ';' || text_is_control(character) || glyph_width(character) == 0)
        return findings_add(findings, PROBLEM_LEGEND, place, "choose another character",
                            "%s cannot be given a meaning", glyph_name(character, name));
    if (before != MEANING_NONE && before != meaning)
        return findings_add(findings, PROBLEM_LEGEND, place,
                            "choose another character (letter case does not matter)",
                            "%s already means %s", glyph_name(character, name),
                            meaning_specs[before].name);
    if (character >= LEGEND_ASCII && !before && legend->other_count >= LEGEND_MAX_OTHERS)
        return findings_add(findings, PROBLEM_LEGEND, place, "use fewer",
                            "a legend can hold only %d characters beyond ASCII", LEGEND_MAX_OTHERS);
    define(legend, character, meaning);
    return true;
}

static int skip_blanks(Place place, int at)
{
    return glyph_skip_blanks(place.characters, place.length, at);
}

static int end_of_word(Place place, int at)
{
    while (at < place.length && !glyph_is_blank(place.characters[at]) &&
           place.characters[at] != ',')
        at++;
    return at;
}

/* Read one "x=word", and return the index after it. */
static int parse_entry(Legend *legend, Place place, Findings *findings)
{
    int sign = skip_blanks(place, place.at + 1);
    char word[64], choices[160], mend[FINDING_TEXT_SIZE];

    if (sign == place.length || place.characters[sign] != '=') {
        if (place.characters[place.at] == ',')
            return place.at + 1;
        findings_add(findings, PROBLEM_LEGEND, place, "write it as in \"A=sam 1=wolf\"",
                     "a legend entry is one character, '=' and a meaning");
        return place.length;
    }
    int start = skip_blanks(place, sign + 1), end = end_of_word(place, start);
    Meaning meaning =
        meaning_named(glyph_encode(word, sizeof word, place.characters + start, end - start));

    if (meaning != MEANING_NONE) {
        add_entry(legend, place, meaning, findings);
        return end;
    }
    place.at = start;
    snprintf(mend, sizeof mend, "use %s", words_list(&legend_words, choices, sizeof choices));
    findings_add(findings, PROBLEM_LEGEND, place, mend, "unknown meaning '%s'", word);
    return end;
}

bool legend_parse(Legend *legend, Place place, Findings *findings)
{
    int errors = findings->errors;

    while ((place.at = skip_blanks(place, place.at)) < place.length)
        place.at = parse_entry(legend, place, findings);
    return findings->errors == errors;
}

bool legend_parse_text(Legend *legend, const char *words, Error *error)
{
    size_t length = strlen(words);
    uint32_t *characters = memory_new(length, sizeof *characters);
    Place place = PLACE_NOWHERE;
    Findings findings = {0};

    place.characters = characters;
    place.length = glyph_tidy(characters, (int)text_decode(&words, &length, characters, length));
    if (length)
        findings_add(&findings, PROBLEM_LEGEND, PLACE_NOWHERE, "", "it is not UTF-8");
    else
        legend_parse(legend, place, &findings);

    bool ok = findings_pass(&findings, "--legend", error);
    findings_free(&findings);
    free(characters);
    return ok;
}
