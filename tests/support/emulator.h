/* The terminal at the far end of a Pty: libvterm, seen as the game's own Glyphs. */
#ifndef WOLFWOOD_TESTS_EMULATOR_H
#define WOLFWOOD_TESTS_EMULATOR_H

#include <stddef.h>

#include "base/buffer.h"
#include "view/canvas.h"

typedef struct Emulator Emulator;

Emulator *emulator_new(Point size, bool mute);
void emulator_free(Emulator *emulator);
void emulator_resize(Emulator *emulator, Point size);
Point emulator_size(const Emulator *emulator);

/* Show these bytes. */
void emulator_write(Emulator *emulator, const char *bytes, size_t length);

/* Take what the terminal has to say: its answers and mouse reports. */
size_t emulator_read(Emulator *emulator, char *bytes, size_t size);

void emulator_move_mouse(Emulator *emulator, Point at);
void emulator_hold_button(Emulator *emulator, bool down);

Glyph emulator_glyph(const Emulator *emulator, Point at);

/* All the rows, each ending in '\n'. It lasts until the next call. */
const char *emulator_text(Emulator *emulator);
Point emulator_find(Emulator *emulator, const char *text);

/* The name of a mode that is not as a shell would want it, or NULL. */
const char *emulator_odd_mode(Emulator *emulator);

#endif
