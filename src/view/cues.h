/* Signs of what Sam cannot see: the sounds of wolves, and the glimmer that he should make for. */
#ifndef WOLFWOOD_VIEW_CUES_H
#define WOLFWOOD_VIEW_CUES_H

#include "view/painter.h"

void cues_draw_sounds(Painter *painter);

/* A glimmer where the thing lies in the dark, or an arrow at the rim of the window. */
void cues_draw_hint(Painter *painter);

/* Two characters that stand for a sound from out of sight. */
const char *cues_sound_mark(Sound sound);

/* The glimmer of a crystal or of the open exit, which lies that way, or here if DIR_NONE. */
Sprite cues_glimmer(const Theme *theme, bool exit, Dir dir);

#endif
