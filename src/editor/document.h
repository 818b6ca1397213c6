/* A sketch and its file. */
#ifndef WOLFWOOD_EDITOR_DOCUMENT_H
#define WOLFWOOD_EDITOR_DOCUMENT_H

#include <sys/stat.h>

#include "base/file.h"
#include "editor/sketch.h"

enum { DOCUMENT_NEW_WIDTH = 39, DOCUMENT_NEW_HEIGHT = 19 };

typedef struct Document {
    Sketch sketch;
    char path[FILE_PATH_SIZE];
    bool is_new;      /* there is no map at the path yet */
    bool is_foreign;  /* the file is in another program's format, and not yet saved over */
    struct stat seen; /* the file when it was last read or written */
} Document;

/*
 * Read a map, or start a new one if the file is missing or empty. With no such file, the name of a
 * shipped map starts from a copy of that. `legend` is added to the header, or is NULL.
 */
bool document_open(Document *document, const char *path, const char *legend, Error *error);
void document_free(Document *document);

/* Whether a save to `path` would replace a file that was not read from there as it is now. */
bool document_would_clobber(const Document *document, const char *path);

/* Save all or nothing, and make `path` the document's. What would not read back is refused. */
bool document_save(Document *document, const char *path, Error *error);

#endif
