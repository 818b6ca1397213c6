/* What is drawn over the ground for a moment: sparks, trails and points, sounds, and the hint. */
#ifndef WOLFWOOD_VIEW_EFFECTS_H
#define WOLFWOOD_VIEW_EFFECTS_H

#include "view/painter.h"

void effects_draw(Painter *painter);

/* Two characters that stand for a sound from out of sight. */
const char *effects_sound_mark(Sound sound);

#endif
