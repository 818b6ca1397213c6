/* Where a user's files live, and how one is written without ever being half there. */
#ifndef WOLFWOOD_BASE_FILE_H
#define WOLFWOOD_BASE_FILE_H

#include <stddef.h>

#include "base/error.h"

enum { FILE_PATH_SIZE = 4096 };

typedef enum FileHome { FILE_HOME_CONFIG, FILE_HOME_DATA } FileHome;

/* The path of `name` in the game's folder under $XDG_CONFIG_HOME or $XDG_DATA_HOME. */
bool file_user_path(char path[FILE_PATH_SIZE], FileHome home, const char *name, Error *error);

/* What follows the last slash. */
const char *file_name(const char *path);

/* The real path of the folder that a file is in, for the caller to free; or NULL, with errno. */
char *file_real_folder(const char *path);

/* Make the folders that lead to a file, private to their user. */
bool file_make_parents(const char *path, Error *error);

/*
 * Give a file new contents, all or nothing. One that exists keeps its permissions and the symbolic
 * links to it, and is refused if it is read-only.
 */
bool file_replace(const char *path, const void *bytes, size_t count, Error *error);

#endif
