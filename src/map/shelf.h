/* Lists of maps: those that a command line names, and those that the Maps menu offers. */
#ifndef WOLFWOOD_MAP_SHELF_H
#define WOLFWOOD_MAP_SHELF_H

#include "base/error.h"
#include "map/map.h"

enum { SHELF_LINE_SIZE = 160 };

/* Its texts are clean UTF-8, apart from `source`. */
typedef struct ShelfItem {
    char *source; /* a path, or a shipped map's name */
    bool shipped;
    char name[MAP_NAME_SIZE];    /* the map's, or the file's if it is broken */
    char about[SHELF_LINE_SIZE]; /* its first comment, or "" */
    char note[SHELF_LINE_SIZE];  /* for play to show: what may be misread, or "" */
    bool broken;
    Error error; /* if it is broken */
} ShelfItem;

/* A Shelf owns all that it holds. A zeroed Shelf is empty and safe to free. */
typedef struct Shelf {
    ShelfItem *items;
    Map *maps; /* once loaded, one an item, as game_new() takes them; a broken one is empty */
    int count, capacity;
} Shelf;

/* For the menu: the shipped maps from easy to cruel, then those in `folder`, if there is one. */
void shelf_browse(Shelf *shelf, const char *folder);

/*
 * For play: these files, folders and shipped names, in order, with a folder's maps in natural
 * order ("2" before "10"). If any is broken, the shelf is left empty and its error is given.
 */
bool shelf_campaign(Shelf *shelf, char *const *sources, int source_count, const char *legend,
                    Error *error);

/* Add the `source` of a file, or of each map in a folder, without loading any. */
bool shelf_add(Shelf *shelf, const char *source, Error *error);

void shelf_free(Shelf *shelf);

#endif
