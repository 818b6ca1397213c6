/*
 * A draft under edit, and every change made to it, for undo and redo. Changes gather into one step
 * until sketch_end_step(). What no change touches stays as the file had it.
 *
 * A Sketch owns its draft and history. Read `draft` freely, but change it only through here.
 */
#ifndef WOLFWOOD_EDITOR_SKETCH_H
#define WOLFWOOD_EDITOR_SKETCH_H

#include "map/draft.h"

typedef struct Change Change;

typedef struct Sketch {
    Draft draft;
    Change *changes;
    int count, capacity;
    int done;          /* the changes after these are undone */
    int saved;         /* `done` at the last save, or -1 if no undo or redo leads there */
    bool in_step;      /* the next change joins the last */
    unsigned revision; /* differs whenever the draft may */
} Sketch;

/* Takes the draft over. */
void sketch_init(Sketch *sketch, Draft *draft);
void sketch_free(Sketch *sketch);

void sketch_put(Sketch *sketch, Point cell, uint32_t character);

/* The character for a meaning. If the legend must grow to give one, that is a change too. */
uint32_t sketch_symbol(Sketch *sketch, Meaning meaning);

/* Put another draft in this one's place, taking it over. */
void sketch_replace(Sketch *sketch, Draft *draft);

/* As amend_header(). */
bool sketch_set_header(Sketch *sketch, HeaderKey key, const char *value, Error *error);

/* Cut or add at the right and the bottom. What is added is ground, inside a wall. */
bool sketch_resize(Sketch *sketch, int width, int height, Error *error);

void sketch_end_step(Sketch *sketch);

/* False if there is no step to take. `where` becomes a cell that changed, if the step painted. */
bool sketch_undo(Sketch *sketch, Point *where);
bool sketch_redo(Sketch *sketch, Point *where);

void sketch_mark_saved(Sketch *sketch);

static inline bool sketch_is_saved(const Sketch *sketch)
{
    return sketch->done == sketch->saved;
}

static inline Rect sketch_bounds(const Sketch *sketch)
{
    return (Rect){0, 0, sketch->draft.width, sketch->draft.height};
}

#endif
