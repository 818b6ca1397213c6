/*
 * Any bytes as a map file. Beyond not crashing: no message holds a control code, a map that is
 * refused has a cause, and one that is read comes back the same from what the writer makes of it.
 */
#include <stdlib.h>

#include "base/text.h"
#include "map/load.h"
#include "map/reader.h"
#include "map/writer.h"
#include "support/map_same.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void require_clean(const char *text)
{
    char clean[sizeof(Finding)];

    require(strcmp(text_clean(clean, sizeof clean, text), text) == 0);
}

static void write_and_read(const Draft *draft, const Map *map)
{
    Findings findings = {0};
    Buffer text = {0};
    Draft reread;
    Map again;

    writer_add_draft(&text, draft);
    require(reader_read_text(&reread, "fuzz", text.data, text.length, NULL, &findings));
    load_draft(&again, &reread, &findings);
    require(map_same(map, &again) && strcmp(map->name, again.name) == 0);
    map_free(&again);
    draft_free(&reread);
    buffer_free(&text);
    findings_free(&findings);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Findings findings = {0};
    Map map = {0};
    Draft draft;
    bool ok = reader_read_text(&draft, "fuzz", (const char *)data, size, NULL, &findings);

    if (ok) {
        ok = load_draft(&map, &draft, &findings);
        require_clean(map.name);
        require_clean(map.author);
        write_and_read(&draft, &map);
    }
    require(ok == (findings.errors == 0));
    for (int i = 0; i < findings.count; i++) {
        require_clean(findings.items[i].message);
        require_clean(findings.items[i].mend);
        require_clean(findings.items[i].excerpt);
    }
    map_free(&map);
    draft_free(&draft);
    findings_free(&findings);
    return 0;
}
