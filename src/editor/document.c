#include "editor/document.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "map/reader.h"
#include "map/writer.h"

/* With the user's data, or failing that, hidden beside the map. */
typedef enum Haven { HAVEN_HOME, HAVEN_BESIDE, HAVEN_COUNT } Haven;

static const char *name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

/* The real path of the folder that a file is in, for the caller to free; or NULL, with errno. */
static char *folder_of(const char *path)
{
    char folder[FILE_PATH_SIZE + 1];

    snprintf(folder, sizeof folder, "%.*s.", (int)(name_of(path) - path), path);
    return realpath(folder, NULL);
}

static bool read_draft(Draft *draft, const char *path, const char *legend, Error *error)
{
    Findings findings = {0};

    reader_read(draft, path, legend, &findings);
    bool ok = findings_pass(&findings, path, error);
    findings_free(&findings);
    return ok;
}

/* A walled field with Sam and a crystal in it: a game from the start. */
static void start_draft(Draft *draft)
{
    enum { WIDTH = DOCUMENT_NEW_WIDTH, HEIGHT = DOCUMENT_NEW_HEIGHT };

    draft_init(draft, WIDTH, HEIGHT);
    for (Point p = {0, 0}; p.y < HEIGHT; p.y++)
        for (p.x = 0; p.x < WIDTH; p.x++)
            if (!rect_has((Rect){1, 1, WIDTH - 2, HEIGHT - 2}, p))
                *draft_cell(draft, p) = draft_symbol(draft, MEANING_WALL);
    *draft_cell(draft, (Point){3, HEIGHT / 2}) = draft_symbol(draft, MEANING_SAM);
    *draft_cell(draft, (Point){WIDTH - 4, HEIGHT / 2}) = draft_symbol(draft, MEANING_CRYSTAL);
}

bool document_open(Document *document, const char *path, const char *legend, Error *error)
{
    struct stat *seen = &document->seen;
    Draft draft;

    *document = (Document){0};
    if (!*path || strlen(path) >= sizeof document->path)
        return error_set(error, "'%s' cannot be the name of a file", path);
    memcpy(document->path, path, strlen(path) + 1);

    char *folder = folder_of(path);
    if (!folder)
        return error_set(error, "%s: %s", path, strerror(errno));
    free(folder);

    bool missing = lstat(path, seen) != 0 && errno == ENOENT;
    bool empty = stat(path, seen) == 0 && S_ISREG(seen->st_mode) && seen->st_size == 0;
    document->is_new = missing || empty;
    if (!read_draft(&draft, path, legend, error)) {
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

    document_drop_rescue(document);
    memmove(document->path, path, strlen(path) + 1); /* it fits, or it could not be written */
    document->is_new = document->is_foreign = false;
    if (stat(path, &document->seen) != 0)
        document->seen = (struct stat){0};
    sketch_mark_saved(&document->sketch);
    return true;
}

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = rng_mix(hash + (unsigned char)*text);
    return rng_mix(hash);
}

/* The same from whichever folder, and by whichever symbolic link, the map was opened. */
static bool rescue_path(const Document *document, Haven haven, char out[FILE_PATH_SIZE],
                        Error *error)
{
    char *real = realpath(document->path, NULL), name[64];
    const char *path = real ? real : document->path;
    char *folder = folder_of(path);
    bool ok;

    if (haven == HAVEN_HOME) {
        snprintf(name, sizeof name, "unsaved/%016" PRIx64 ".txt",
                 hash_text(hash_text(0, folder ? folder : path), name_of(path)));
        ok = file_user_path(out, FILE_HOME_DATA, name, error);
    } else {
        ok = (folder && snprintf(out, FILE_PATH_SIZE, "%s/.%s.unsaved", folder, name_of(path)) <
                            FILE_PATH_SIZE) ||
             error_set(error, "%s: its folder cannot be reached", path);
    }
    free(folder);
    free(real);
    return ok;
}

bool document_keep_rescue(const Document *document, Error *error)
{
    char path[FILE_PATH_SIZE];
    Buffer text = {0};
    bool kept = false;

    if (sketch_is_saved(&document->sketch)) {
        document_drop_rescue(document);
        return true;
    }
    writer_add_draft(&text, &document->sketch.draft);
    for (Haven haven = 0; haven < HAVEN_COUNT && !kept; haven++)
        kept = rescue_path(document, haven, path, error) && file_make_parents(path, error) &&
               file_replace(path, text.data, text.length, error);
    buffer_free(&text);
    return kept;
}

/* The newest, if there are two. */
static bool find_rescue(const Document *document, char found[FILE_PATH_SIZE], time_t *written)
{
    char path[FILE_PATH_SIZE];
    struct stat status;
    Error error;

    *found = '\0';
    for (Haven haven = 0; haven < HAVEN_COUNT; haven++) {
        if (rescue_path(document, haven, path, &error) && stat(path, &status) == 0 &&
            (!*found || status.st_mtime >= *written)) {
            memcpy(found, path, FILE_PATH_SIZE);
            *written = status.st_mtime;
        }
    }
    return *found;
}

bool document_has_rescue(const Document *document, bool *outdated)
{
    char path[FILE_PATH_SIZE];
    time_t written = 0;
    bool found = find_rescue(document, path, &written);

    *outdated = found && document->seen.st_mtime > written;
    return found;
}

bool document_restore_rescue(Document *document, Error *error)
{
    char path[FILE_PATH_SIZE];
    time_t written = 0;
    Draft draft;

    if (!find_rescue(document, path, &written))
        return error_set(error, "the unsaved work on %s has gone", document->path);
    if (!read_draft(&draft, path, NULL, error))
        return false;
    memcpy(draft.stem, document->sketch.draft.stem, sizeof draft.stem);
    sketch_replace(&document->sketch, &draft);
    sketch_end_step(&document->sketch);
    return true;
}

void document_drop_rescue(const Document *document)
{
    char path[FILE_PATH_SIZE];
    Error error;

    for (Haven haven = 0; haven < HAVEN_COUNT; haven++)
        if (rescue_path(document, haven, path, &error))
            unlink(path);
}
