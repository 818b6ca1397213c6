/*
 * The editor's tools. A cell that already has the brush's meaning keeps its own character. There is
 * one Sam: painting him moves him, and no mirror copies him.
 */
#ifndef WOLFWOOD_EDITOR_PAINT_H
#define WOLFWOOD_EDITOR_PAINT_H

#include "editor/sketch.h"

typedef enum Tool { TOOL_PEN, TOOL_LINE, TOOL_BOX, TOOL_FILL, TOOL_COUNT } Tool;

/* A bit for each axis. */
typedef enum Mirror { MIRROR_OFF, MIRROR_ACROSS, MIRROR_DOWN, MIRROR_BOTH, MIRROR_COUNT } Mirror;

/* One use of a tool, between two cells of the draft. A fill starts from `to`. */
typedef struct Stroke {
    Tool tool;
    Meaning brush;
    Mirror mirror;
    Point from, to;
} Stroke;

typedef void PaintVisit(void *context, Point cell);

/* Visit each cell that a stroke would paint, or that it would start a fill from. */
void paint_trace(const Sketch *sketch, Stroke stroke, PaintVisit *visit, void *context);

void paint_stroke(Sketch *sketch, Stroke stroke);

/* Reflect the left half onto the right, the top onto the bottom, or the top left onto the rest. */
void paint_reflect(Sketch *sketch, Mirror mirror);

#endif
