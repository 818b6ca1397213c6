#include "editor/rescue.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/rng.h"
#include "map/reader.h"
#include "map/writer.h"

/* With the user's data, or failing that, hidden beside the map. */
typedef enum Haven { HAVEN_HOME, HAVEN_BESIDE, HAVEN_COUNT } Haven;

static uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++)
        hash = rng_mix(hash + (unsigned char)*text);
    return rng_mix(hash);
}

/* The same from whichever folder, and by whichever symbolic link, the map was opened. */
static bool path_in(const Document *document, Haven haven, char out[FILE_PATH_SIZE], Error *error)
{
    char *real = realpath(document->path, NULL), name[64];
    const char *path = real ? real : document->path;
    char *folder = file_real_folder(path);
    bool ok;

    if (haven == HAVEN_HOME) {
        snprintf(name, sizeof name, "unsaved/%016" PRIx64 ".txt",
                 hash_text(hash_text(0, folder ? folder : path), file_name(path)));
        ok = file_user_path(out, FILE_HOME_DATA, name, error);
    } else {
        ok = (folder && snprintf(out, FILE_PATH_SIZE, "%s/.%s.unsaved", folder, file_name(path)) <
                            FILE_PATH_SIZE) ||
             error_set(error, "%s: its folder cannot be reached", path);
    }
    free(folder);
    free(real);
    return ok;
}

bool rescue_keep(const Document *document, Error *error)
{
    char path[FILE_PATH_SIZE];
    Buffer text = {0};
    bool kept = false;

    if (sketch_is_saved(&document->sketch)) {
        rescue_drop(document);
        return true;
    }
    writer_add_draft(&text, &document->sketch.draft);
    for (Haven haven = 0; haven < HAVEN_COUNT && !kept; haven++)
        kept = path_in(document, haven, path, error) && file_make_parents(path, error) &&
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
        if (path_in(document, haven, path, &error) && stat(path, &status) == 0 &&
            (!*found || status.st_mtime >= *written)) {
            memcpy(found, path, FILE_PATH_SIZE);
            *written = status.st_mtime;
        }
    }
    return *found;
}

bool rescue_exists(const Document *document, bool *outdated)
{
    char path[FILE_PATH_SIZE];
    time_t written = 0;
    bool found = find_rescue(document, path, &written);

    *outdated = found && document->seen.st_mtime > written;
    return found;
}

bool rescue_restore(Document *document, Error *error)
{
    char path[FILE_PATH_SIZE];
    time_t written = 0;
    Draft draft;

    if (!find_rescue(document, path, &written))
        return error_set(error, "the unsaved work on %s has gone", document->path);
    if (!reader_open(&draft, path, NULL, error))
        return false;
    memcpy(draft.stem, document->sketch.draft.stem, sizeof draft.stem);
    sketch_replace(&document->sketch, &draft);
    sketch_end_step(&document->sketch);
    return true;
}

void rescue_drop(const Document *document)
{
    char path[FILE_PATH_SIZE];
    Error error;

    for (Haven haven = 0; haven < HAVEN_COUNT; haven++)
        if (path_in(document, haven, path, &error))
            unlink(path);
}
