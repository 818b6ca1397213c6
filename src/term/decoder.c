#include "term/decoder.h"

#include <assert.h>
#include <string.h>

#include "base/text.h"
#include "term/clock.h"
#include "term/sequence.h"

enum { ESC = 0x1b, BELL = 0x07, EIGHT_BIT_CSI = 0x9b, OLD_MOUSE_LENGTH = 6 };

/* Longer than a network splits an arrow by, and shorter than a player notices. */
#define ESCAPE_PATIENCE_US CLOCK_MS(55)
#define SEQUENCE_PATIENCE_US CLOCK_MS(500)

static const Input nothing;

static Input typed(uint32_t character)
{
    Input input = {.kind = INPUT_KEY, .key = keycode_of(character)};

    if (character == '\n')
        input.key = KEYCODE_ENTER;
    else if (character == '\b')
        input.key = KEYCODE_BACKSPACE;
    else if (!text_is_control(character))
        input.character = character;
    else if (character == 0 || character > KEYCODE_BACKSPACE)
        return nothing;
    return input;
}

/* A sequence too long to keep is still read to its end, and then dropped. */
static void keep(Decoder *decoder, int byte)
{
    if (decoder->length < COUNT_OF(decoder->sequence) - 1) {
        decoder->sequence[decoder->length++] = (char)byte;
        decoder->sequence[decoder->length] = '\0';
    }
}

static void begin(Decoder *decoder, DecoderState state, int byte)
{
    decoder->state = state;
    decoder->length = 0;
    keep(decoder, byte);
}

/* This byte cannot belong to what came before it: read it again, as a beginning. */
static void break_off(Decoder *decoder)
{
    decoder->state = DECODER_GROUND;
    decoder->next--;
}

static Input finish(Decoder *decoder)
{
    decoder->state = DECODER_GROUND;
    if (decoder->length == COUNT_OF(decoder->sequence) - 1)
        return nothing;

    Input input = sequence_read(decoder->sequence);
    if (input.kind == INPUT_NONE && decoder->look_up) {
        input.key = decoder->look_up(decoder->sequence);
        input.kind = input.key ? INPUT_KEY : INPUT_NONE;
    }
    return input;
}

static Input in_ground(Decoder *decoder, int byte)
{
    bool second_half_of_enter = byte == '\n' && decoder->after_return;

    decoder->after_return = byte == '\r';
    if (byte == ESC) {
        begin(decoder, DECODER_ESCAPE, ESC);
    } else if (byte == EIGHT_BIT_CSI) {
        begin(decoder, DECODER_SEQUENCE, ESC);
        keep(decoder, '[');
    } else if (byte >= 0xc0) {
        begin(decoder, DECODER_UTF8, byte);
    } else if (!second_half_of_enter && byte < 0x80) {
        return typed(byte);
    }
    return nothing;
}

static Input in_utf8(Decoder *decoder, int byte)
{
    if ((byte & 0xc0) != 0x80) {
        break_off(decoder);
        return nothing;
    }
    keep(decoder, byte);

    const char *text = decoder->sequence;
    size_t length = decoder->length;
    uint32_t character;
    if (text_decode(&text, &length, &character, 1) == 0)
        return nothing;
    decoder->state = DECODER_GROUND;
    return typed(character);
}

static Input in_escape(Decoder *decoder, int byte)
{
    if (byte == ESC) {
        break_off(decoder);
        return typed(ESC);
    }
    keep(decoder, byte);
    if (byte >= ' ' && strchr("]P_^X", byte))
        decoder->state = DECODER_STRING;
    else if (byte >= ' ' && strchr("[ON()", byte))
        decoder->state = DECODER_SEQUENCE;
    else
        return finish(decoder); /* Alt with a key */
    return nothing;
}

static Input in_sequence(Decoder *decoder, int byte)
{
    if (byte < ' ' || byte >= 0x7f) {
        break_off(decoder);
        return nothing;
    }
    keep(decoder, byte);
    if (strcmp(decoder->sequence, "\033[M") == 0) {
        decoder->state = DECODER_OLD_MOUSE;
        return nothing;
    }

    /* Two terminals break the grammar: the Linux console with F1, and rxvt with Shift. */
    if (strcmp(decoder->sequence, "\033[[") == 0)
        return nothing;
    bool rxvt_final = byte == '$' && !strpbrk(decoder->sequence, "?;");
    return byte >= '@' || rxvt_final ? finish(decoder) : nothing;
}

static Input in_string(Decoder *decoder, int byte)
{
    if (byte == ESC) /* the terminator is a sequence like any other */
        break_off(decoder);
    else if (byte == BELL)
        decoder->state = DECODER_GROUND;
    return nothing;
}

static Input in_old_mouse(Decoder *decoder, int byte)
{
    keep(decoder, byte);
    return decoder->length == OLD_MOUSE_LENGTH ? finish(decoder) : nothing;
}

static Input (*const readers[])(Decoder *decoder, int byte) = {
    [DECODER_GROUND] = in_ground, [DECODER_UTF8] = in_utf8,
    [DECODER_ESCAPE] = in_escape, [DECODER_SEQUENCE] = in_sequence,
    [DECODER_STRING] = in_string, [DECODER_OLD_MOUSE] = in_old_mouse,
};

bool decoder_busy(const Decoder *decoder)
{
    return decoder->next < decoder->count;
}

void decoder_add(Decoder *decoder, const void *bytes, size_t count, int64_t now_us)
{
    assert(!decoder_busy(decoder) && count <= sizeof decoder->bytes);
    memcpy(decoder->bytes, bytes, count);

    /* It is too late to take that Esc back, but the rest of its sequence need not act as well. */
    if (decoder->lone_escape && now_us < decoder->added_us + SEQUENCE_PATIENCE_US && count > 1 &&
        (decoder->bytes[0] == '[' || decoder->bytes[0] == 'O'))
        begin(decoder, DECODER_ESCAPE, ESC);
    decoder->lone_escape = false;
    decoder->next = 0;
    decoder->count = (int)count;
    decoder->added_us = now_us;
}

Input decoder_next(Decoder *decoder)
{
    Input input = nothing;

    while (input.kind == INPUT_NONE && decoder_busy(decoder))
        input = readers[decoder->state](decoder, decoder->bytes[decoder->next++]);
    return input;
}

int64_t decoder_deadline_us(const Decoder *decoder)
{
    if (decoder->state == DECODER_GROUND)
        return CLOCK_NEVER;
    return decoder->added_us +
           (decoder->state == DECODER_ESCAPE ? ESCAPE_PATIENCE_US : SEQUENCE_PATIENCE_US);
}

Input decoder_give_up(Decoder *decoder)
{
    decoder->lone_escape = decoder->state == DECODER_ESCAPE;
    decoder->state = DECODER_GROUND;
    return decoder->lone_escape ? typed(ESC) : nothing;
}
