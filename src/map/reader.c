#include "map/reader.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/text.h"
#include "map/sheet.h"
#include "map/shipped.h"
#include "map/walls.h"

static void set_stem(Draft *draft, const char *path)
{
    char *dot = strrchr(text_clean(draft->stem, sizeof draft->stem, file_name(path)), '.');

    if (dot && dot != draft->stem)
        *dot = '\0';
}

static void parse(Draft *draft, const char *path, const char *text, size_t length,
                  const char *legend, Findings *findings)
{
    Legend option = {0};
    Error error;

    if (legend && !legend_parse_text(&option, legend, &error)) {
        findings_add(findings, PROBLEM_LEGEND, PLACE_NOWHERE, "", "%s", error.text);
        return;
    }
    if (!lines_check(text, length, findings))
        return;
    set_stem(draft, path);
    draft->style = lines_style(text, length);
    sheet_read(draft, text, length, &option, findings);
    if (draft_has_walls(draft) || findings->totals[PROBLEM_LEGEND] ||
        findings->totals[PROBLEM_LIMIT])
        return;

    /* With no walls, rows are taken for prose. Say that, and not what is wrong with each line. */
    walls_suggest(text, length, draft->wall_legend, sizeof draft->wall_legend);
    if (findings->errors || draft->height == 0) {
        findings_free(findings);
        draft_report_no_walls(draft, findings);
    }
}

/* Keep the draft only if no more than `tolerated` errors were found. */
static bool settle(Draft *draft, Findings *findings, int tolerated)
{
    if (findings->errors <= tolerated)
        return true;
    findings_sort(findings);
    draft_free(draft);
    return false;
}

static void refuse_source(const char *source, const Error *error, Findings *findings)
{
    /* The error starts with the path, which a finding leaves to whoever prints it. */
    size_t skipped = strlen(source) + strlen(": ");
    const char *cause =
        skipped < strlen(error->text) ? error->text + skipped : "the file cannot be read";
    char names[160], mend[FINDING_TEXT_SIZE] = "";

    if (!strpbrk(source, "/.") && access(source, F_OK) != 0 && errno == ENOENT)
        snprintf(mend, sizeof mend, "name a file, or one of %s",
                 words_list(&shipped_words, names, sizeof names));
    findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, mend, "%s", cause);
}

static void parse_source(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    int shipped = words_find(&shipped_words, source);
    struct stat status;
    Buffer text = {0};
    Error error;

    if (shipped >= 0 && (stat(source, &status) != 0 || S_ISDIR(status.st_mode))) {
        const char *compiled = shipped_maps[shipped].text;
        parse(draft, source, compiled, strlen(compiled), legend, findings);
    } else if (buffer_read_file(&text, source, READER_MAX_BYTES, &error)) {
        parse(draft, source, text.data, text.length, legend, findings);
    } else {
        refuse_source(source, &error, findings);
    }
    buffer_free(&text);
}

bool reader_read(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse_source(draft, source, legend, findings);
    return settle(draft, findings, 0);
}

bool reader_read_text(Draft *draft, const char *path, const char *text, size_t length,
                      const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse(draft, path, text, length, legend, findings);
    return settle(draft, findings, 0);
}

bool reader_survey(Draft *draft, const char *source, const char *legend, Findings *findings)
{
    *draft = (Draft){0};
    parse_source(draft, source, legend, findings);
    return settle(draft, findings, findings->totals[PROBLEM_HEADER]);
}

bool reader_open(Draft *draft, const char *source, const char *legend, Error *error)
{
    Findings findings = {0};

    reader_read(draft, source, legend, &findings);
    bool ok = findings_pass(&findings, source, error);
    findings_free(&findings);
    return ok;
}
