#include "editor/document.h"

#include <errno.h>
#include <string.h>

#include "editor/rescue.h"
#include "map/amend.h"
#include "map/reader.h"
#include "map/writer.h"

/* A walled field with Sam and a crystal in it: a game from the start. */
static void start_draft(Draft *draft)
{
    enum { WIDTH = DOCUMENT_NEW_WIDTH, HEIGHT = DOCUMENT_NEW_HEIGHT };

    draft_init(draft, WIDTH, HEIGHT);
    for (Point p = {0, 0}; p.y < HEIGHT; p.y++)
        for (p.x = 0; p.x < WIDTH; p.x++)
            if (!rect_has((Rect){1, 1, WIDTH - 2, HEIGHT - 2}, p))
                *draft_cell(draft, p) = amend_symbol(draft, MEANING_WALL);
    *draft_cell(draft, (Point){3, HEIGHT / 2}) = amend_symbol(draft, MEANING_SAM);
    *draft_cell(draft, (Point){WIDTH - 4, HEIGHT / 2}) = amend_symbol(draft, MEANING_CRYSTAL);
}

bool document_open(Document *document, const char *path, const char *legend, Error *error)
{
    struct stat *seen = &document->seen;
    Draft draft;

    *document = (Document){0};
    if (!*path || strlen(path) >= sizeof document->path)
        return error_set(error, "'%s' cannot be the name of a file", path);
    memcpy(document->path, path, strlen(path) + 1);

    char *folder = file_real_folder(path);
    if (!folder)
        return error_set(error, "%s: %s", path, strerror(errno));
    free(folder);

    bool missing = lstat(path, seen) != 0 && errno == ENOENT;
    bool empty = stat(path, seen) == 0 && S_ISREG(seen->st_mode) && seen->st_size == 0;
    document->is_new = missing || empty;
    if (!reader_open(&draft, path, legend, error)) {
        if (!document->is_new)
            return false;
        start_draft(&draft);
    }
    document->is_foreign = !document->is_new && draft.dialect >= DIALECT_BERKELEY;
    sketch_init(&document->sketch, &draft);
    if (legend && !sketch_set_header(&document->sketch, HEADER_LEGEND, legend, error)) {
        document_free(document);
        return false;
    }
    sketch_end_step(&document->sketch);
    return true;
}

void document_free(Document *document)
{
    sketch_free(&document->sketch);
}

bool document_would_clobber(const Document *document, const char *path)
{
    const struct stat *seen = &document->seen;
    struct stat now;

    return stat(path, &now) == 0 &&
           (now.st_dev != seen->st_dev || now.st_ino != seen->st_ino ||
            now.st_size != seen->st_size || now.st_mtime != seen->st_mtime);
}

/* Erasing can leave a row of nothing but unknown characters, which reads as a title or as prose. */
static bool reads_back(const Draft *draft, const Buffer *text, const char *path, Error *error)
{
    Findings findings = {0};
    Draft again;

    reader_read_text(&again, path, text->data, text->length, NULL, &findings);
    bool ok = findings_pass(&findings, path, error);
    if (ok && (again.width != draft->width || again.height != draft->height))
        ok = error_set(error, "%s: a row would be read as text; start it with a wall", path);
    findings_free(&findings);
    draft_free(&again);
    return ok;
}

bool document_save(Document *document, const char *path, Error *error)
{
    const Draft *draft = &document->sketch.draft;
    Buffer text = {0};

    writer_add_draft(&text, draft);
    bool ok =
        reads_back(draft, &text, path, error) && file_replace(path, text.data, text.length, error);
    buffer_free(&text);
    if (!ok)
        return false;

    rescue_drop(document);
    memmove(document->path, path, strlen(path) + 1); /* it fits, or it could not be written */
    document->is_new = document->is_foreign = false;
    if (stat(path, &document->seen) != 0)
        document->seen = (struct stat){0};
    sketch_mark_saved(&document->sketch);
    return true;
}
