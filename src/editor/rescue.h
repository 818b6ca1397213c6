/*
 * Until a document is saved its work can be kept in a rescue file, which outlives a hangup or a
 * crash and is found again by the map's path.
 */
#ifndef WOLFWOOD_EDITOR_RESCUE_H
#define WOLFWOOD_EDITOR_RESCUE_H

#include "editor/document.h"

/* Write the rescue file, or remove it if nothing is unsaved. */
bool rescue_keep(const Document *document, Error *error);

/* Whether there is a rescue file, and whether the map's file was written after it. */
bool rescue_exists(const Document *document, bool *outdated);

/* Make its contents the sketch's, as one step that can be undone. */
bool rescue_restore(Document *document, Error *error);

void rescue_drop(const Document *document);

#endif
