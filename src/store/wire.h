/*
 * The bytes that saves and recordings are made of: numbers, blocks, names and records.
 *
 * Reading never runs past the end. A Wire that has been asked for more than it holds is `bad` from
 * then on and gives zeroes, so a caller reads all it needs and checks once.
 */
#ifndef WOLFWOOD_STORE_WIRE_H
#define WOLFWOOD_STORE_WIRE_H

#include <stdint.h>

#include "base/buffer.h"
#include "base/words.h"

typedef struct Wire {
    const uint8_t *at;
    size_t left;
    bool bad;
} Wire;

enum { WIRE_MAX_NAMES = 256 };

/* What the names in a stored list mean to this release: a value of some Words, or -1. */
typedef struct Names {
    int16_t values[WIRE_MAX_NAMES];
    int count;
} Names;

Wire wire_of(const void *bytes, size_t count);

/* Seven bits a byte, the lowest first. A signed number has its sign in its lowest bit. */
void wire_put(Buffer *out, uint64_t number);
uint64_t wire_get(Wire *in);
void wire_put_signed(Buffer *out, int64_t number);
int64_t wire_get_signed(Wire *in);

/* A length, and that many bytes. */
void wire_put_block(Buffer *out, const void *bytes, size_t count);
Wire wire_get_block(Wire *in);

/* A block of text. It is read back clean, and cut to fit. */
void wire_put_text(Buffer *out, const char *text);
void wire_get_text(Wire *in, char *text, size_t size);

/* Every name of `words`, which may be NULL, so that values can be stored as places in the list. */
void wire_put_names(Buffer *out, const Words *words);
void wire_get_names(Wire *in, const Words *words, Names *names);

/* Bytes whose count the reader knows, with long runs shortened about as fast as a copy. */
void wire_put_runs(Buffer *out, const uint8_t *bytes, size_t count);
void wire_get_runs(Wire *in, uint8_t *bytes, size_t count);

/* A record is a series of named fields. A field holds all that is added between these two. */
int wire_begin_field(Buffer *out, const char *name);
void wire_end_field(Buffer *out, int begun);

/* The field with this name, or a bad Wire. */
Wire wire_field(Wire record, const char *name);

/* Compress, with a checksum. Unpacking adds to `out`, unless that would take it past `limit`. */
void wire_pack(Buffer *out, const Buffer *plain);
bool wire_unpack(Buffer *out, Wire packed, int limit);

#endif
