#include "map/findings.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "map/glyph.h"

static const char *const severity_names[] = {"error", "warning"};
const Words severity_words = WORDS_OF(severity_names);

static const struct {
    const char *name;
    Severity severity;
    int most_kept;
} problems[PROBLEM_COUNT] = {
    [PROBLEM_FILE] = {"file", SEVERITY_ERROR, 20},
    [PROBLEM_LIMIT] = {"limit", SEVERITY_ERROR, 20},
    [PROBLEM_HEADER] = {"header", SEVERITY_ERROR, 20},
    [PROBLEM_LEGEND] = {"legend", SEVERITY_ERROR, 20},
    [PROBLEM_STRAY_TEXT] = {"stray_text", SEVERITY_ERROR, 5},
    [PROBLEM_EMPTY_LINE] = {"empty_line", SEVERITY_ERROR, 5},
    [PROBLEM_CHARACTER] = {"character", SEVERITY_ERROR, 10},
    [PROBLEM_SECOND_SAM] = {"second_sam", SEVERITY_ERROR, 10},
    [PROBLEM_UNREACHABLE] = {"unreachable", SEVERITY_ERROR, 20},
    [PROBLEM_UNKNOWN] = {"unknown_character", SEVERITY_WARNING, 10},
    [PROBLEM_GAP] = {"gap", SEVERITY_WARNING, 4},
    [PROBLEM_INDENT] = {"indent", SEVERITY_WARNING, 1},
    [PROBLEM_CLOSE_WOLF] = {"close_wolf", SEVERITY_WARNING, 4},
    [PROBLEM_LOST_SHARD] = {"lost_shard", SEVERITY_WARNING, 1},
    [PROBLEM_THICKET_WALLS] = {"thicket_walls", SEVERITY_WARNING, 1},
    [PROBLEM_CASE] = {"letter_case", SEVERITY_WARNING, 2},
};
const Words problem_words = WORDS_OF(problems);

static uint32_t shown(uint32_t character)
{
    if (character == '\t')
        return ' ';
    return text_is_control(character) ? '?' : character;
}

/* Copy the part of the line round the spot, with "..." where it is cut. */
static void quote(Finding *finding, Place place)
{
    enum { SPAN = FINDING_EXCERPT_CHARACTERS, DOTS = 3 };
    int first = int_clamp(place.at - SPAN / 2, 0, int_max(0, place.length - SPAN));
    int count = int_min(SPAN, place.length - first);
    uint32_t part[SPAN];

    for (int i = 0; i < count; i++) {
        bool cut = (i < DOTS && first > 0) || (i >= count - DOTS && first + count < place.length);
        part[i] = cut ? '.' : shown(place.characters[first + i]);
        if (first + i < place.at)
            finding->caret += glyph_width(part[i]);
    }
    glyph_encode(finding->excerpt, sizeof finding->excerpt, part, count);
}

bool findings_add(Findings *findings, Problem problem, Place place, const char *mend,
                  const char *format, ...)
{
    Severity severity = problems[problem].severity;
    char message[2 * FINDING_TEXT_SIZE];
    va_list args;

    *(severity == SEVERITY_ERROR ? &findings->errors : &findings->warnings) += 1;
    if (++findings->totals[problem] > problems[problem].most_kept) {
        findings->items[findings->last[problem]].more++;
        return false;
    }
    va_start(args, format);
    vsnprintf(message, sizeof message, format, args);
    va_end(args);

    findings->items =
        memory_grow(findings->items, &findings->capacity, findings->count + 1, sizeof(Finding));
    findings->last[problem] = findings->count;
    Finding *finding = &findings->items[findings->count++];
    *finding = (Finding){.problem = problem,
                         .severity = severity,
                         .line = place.line,
                         .column = place.line ? place.margin + place.at + 1 : 0,
                         .cell = place.cell};
    text_clean(finding->message, sizeof finding->message, message);
    text_clean(finding->mend, sizeof finding->mend, mend);
    quote(finding, place);
    return false;
}

static int compare(const void *left, const void *right)
{
    const Finding *a = left, *b = right;

    if (a->line != b->line)
        return a->line - b->line;
    if (a->column != b->column)
        return a->column - b->column;
    return strcmp(a->message, b->message);
}

void findings_sort(Findings *findings)
{
    if (findings->count)
        qsort(findings->items, findings->count, sizeof(Finding), compare);
}

static void add_place(const Finding *finding, const char *path, Buffer *out)
{
    char clean[1024];

    buffer_add_text(out, text_clean(clean, sizeof clean, path));
    if (finding->line)
        buffer_printf(out, ":%d:%d", finding->line, finding->column);
}

bool findings_pass(const Findings *findings, const char *path, Error *error)
{
    for (int i = 0; i < findings->count; i++) {
        const Finding *finding = &findings->items[i];
        Buffer line = {0};

        if (finding->severity != SEVERITY_ERROR)
            continue;
        add_place(finding, path, &line);
        buffer_printf(&line, ": %s%s%s", finding->message, *finding->mend ? "; " : "",
                      finding->mend);
        if (findings->errors > 1)
            buffer_printf(&line, " (the first of %d errors)", findings->errors);
        error_set(error, "%s", line.data);
        buffer_free(&line);
        return false;
    }
    return true;
}

void findings_describe(const Finding *finding, const char *path, Buffer *out)
{
    add_place(finding, path, out);
    buffer_printf(out, ": %s: %s", words_name(&severity_words, finding->severity),
                  finding->message);
    if (finding->more)
        buffer_printf(out, " (and %d more like it)", finding->more);
    if (!finding->line) {
        buffer_printf(out, "%s%s\n", *finding->mend ? "; " : "", finding->mend);
        return;
    }
    buffer_printf(out, "\n%s\n%*s^\n", finding->excerpt, finding->caret, "");
    buffer_printf(out, "  help: %s\n", finding->mend);
}

void findings_free(Findings *findings)
{
    free(findings->items);
    *findings = (Findings){0};
}
