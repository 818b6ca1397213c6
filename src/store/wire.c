#include "store/wire.h"

#include <assert.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#include "base/text.h"

enum { FIELD_LENGTH_BYTES = 4, SHORTEST_RUN = 16, LONGEST_TEXT = 255, LARGE_BYTES = 1 << 16 };

Wire wire_of(const void *bytes, size_t count)
{
    return (Wire){.at = bytes, .left = count};
}

static Wire take(Wire *in, uint64_t count)
{
    if (in->bad || count > in->left)
        return *in = (Wire){.bad = true};

    Wire taken = wire_of(in->at, count);
    if (count > 0)
        *in = wire_of(in->at + count, in->left - count);
    return taken;
}

void wire_put(Buffer *out, uint64_t number)
{
    uint8_t bytes[10];
    size_t count = 0;

    for (; number >= 0x80; number >>= 7)
        bytes[count++] = (uint8_t)(number | 0x80);
    bytes[count++] = (uint8_t)number;
    buffer_add(out, bytes, count);
}

uint64_t wire_get(Wire *in)
{
    uint64_t number = 0;

    for (int shift = 0; shift < 64 && in->left > 0; shift += 7) {
        uint8_t byte = *in->at++;

        in->left--;
        number |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return number;
    }
    *in = (Wire){.bad = true};
    return 0;
}

void wire_put_signed(Buffer *out, int64_t number)
{
    wire_put(out, number < 0 ? ~((uint64_t)number << 1) : (uint64_t)number << 1);
}

int64_t wire_get_signed(Wire *in)
{
    uint64_t bits = wire_get(in);

    return bits & 1 ? -(int64_t)(bits >> 1) - 1 : (int64_t)(bits >> 1);
}

void wire_put_block(Buffer *out, const void *bytes, size_t count)
{
    wire_put(out, count);
    buffer_add(out, bytes, count);
}

Wire wire_get_block(Wire *in)
{
    return take(in, wire_get(in));
}

void wire_put_text(Buffer *out, const char *text)
{
    wire_put_block(out, text, strlen(text));
}

static void get_raw_text(Wire *in, char raw[LONGEST_TEXT + 1])
{
    Wire block = wire_get_block(in);
    size_t count = block.left < LONGEST_TEXT ? block.left : LONGEST_TEXT;

    if (count > 0)
        memcpy(raw, block.at, count);
    raw[count] = '\0';
}

void wire_get_text(Wire *in, char *text, size_t size)
{
    char raw[LONGEST_TEXT + 1];

    get_raw_text(in, raw);
    text_clean(text, size, raw);
}

void wire_put_names(Buffer *out, const Words *words)
{
    int count = words ? words->count : 0;

    assert(count <= WIRE_MAX_NAMES);
    wire_put(out, count);
    for (int value = 0; value < count; value++)
        wire_put_text(out, words_name(words, value));
}

void wire_get_names(Wire *in, const Words *words, Names *names)
{
    uint64_t count = wire_get(in);
    char name[LONGEST_TEXT + 1];

    if (count > WIRE_MAX_NAMES)
        *in = (Wire){.bad = true};
    for (names->count = 0; !in->bad && names->count < (int)count; names->count++) {
        get_raw_text(in, name);
        names->values[names->count] = (int16_t)(words ? words_find(words, name) : -1);
    }
}

/* Whether the next SHORTEST_RUN bytes are all `byte`. */
static bool is_run(const uint8_t *bytes, uint8_t byte)
{
    uint64_t halves[2], all = byte * UINT64_C(0x0101010101010101);

    static_assert(sizeof halves == SHORTEST_RUN, "two words cover a run");
    memcpy(halves, bytes, sizeof halves);
    return halves[0] == all && halves[1] == all;
}

/* Each piece is a block as it stands, then a count and the byte to repeat. */
void wire_put_runs(Buffer *out, const uint8_t *bytes, size_t count)
{
    size_t whole = count - count % SHORTEST_RUN, done = 0, at = 0;

    while (done < count) {
        while (at < whole && !is_run(bytes + at, bytes[at]))
            at += SHORTEST_RUN;

        size_t start = at < whole ? at : count;
        uint8_t byte = at < whole ? bytes[at] : 0;
        while (at < whole && is_run(bytes + at, byte))
            at += SHORTEST_RUN;

        wire_put_block(out, bytes + done, start - done);
        done = start < count ? at : count;
        wire_put(out, done - start);
        wire_put(out, byte);
    }
}

void wire_get_runs(Wire *in, uint8_t *bytes, size_t count)
{
    while (count > 0 && !in->bad) {
        Wire block = wire_get_block(in);
        uint64_t repeats = wire_get(in);
        uint8_t byte = (uint8_t)wire_get(in);

        if (in->bad || block.left > count || repeats > count - block.left) {
            *in = (Wire){.bad = true};
            return;
        }
        if (block.left > 0)
            memcpy(bytes, block.at, block.left);
        memset(bytes + block.left, byte, repeats);
        bytes += block.left + repeats;
        count -= block.left + repeats;
    }
}

/* A field's length has a fixed width, so that it can be filled in afterwards. */
int wire_begin_field(Buffer *out, const char *name)
{
    wire_put_text(out, name);
    buffer_add(out, (uint8_t[FIELD_LENGTH_BYTES]){0}, FIELD_LENGTH_BYTES);
    return out->length;
}

void wire_end_field(Buffer *out, int begun)
{
    for (int i = 0; i < FIELD_LENGTH_BYTES; i++)
        out->data[begun - FIELD_LENGTH_BYTES + i] = (char)((out->length - begun) >> (8 * i));
}

Wire wire_field(Wire record, const char *name)
{
    size_t name_length = strlen(name);

    while (record.left > 0) {
        Wire key = wire_get_block(&record);
        Wire digits = take(&record, FIELD_LENGTH_BYTES);
        uint64_t length = 0;

        for (size_t i = 0; i < digits.left; i++)
            length |= (uint64_t)digits.at[i] << (8 * i);

        Wire field = take(&record, length);
        if (key.at && key.left == name_length && memcmp(key.at, name, name_length) == 0)
            return field;
    }
    return (Wire){.bad = true};
}

void wire_pack(Buffer *out, const Buffer *plain)
{
    /* zlib's usual tables take 256 KiB, a sixth of the game, and gain nothing on a small save. */
    bool large = plain->length > LARGE_BYTES;
    z_stream zip = {.next_in = (const Bytef *)plain->data, .avail_in = plain->length};
    uint8_t block[4096];
    int status = deflateInit2(&zip, plain->length > 8 * LARGE_BYTES ? 1 : 6, Z_DEFLATED,
                              large ? 15 : 12, large ? 8 : 4, Z_DEFAULT_STRATEGY);

    while (status == Z_OK) {
        zip.next_out = block;
        zip.avail_out = sizeof block;
        status = deflate(&zip, Z_FINISH);
        buffer_add(out, block, sizeof block - zip.avail_out);
    }
    assert(status == Z_STREAM_END);
    deflateEnd(&zip);
}

bool wire_unpack(Buffer *out, Wire packed, int limit)
{
    z_stream zip = {.next_in = packed.at, .avail_in = (uInt)packed.left};
    uint8_t block[16384];
    int status = inflateInit(&zip);

    while (status == Z_OK) {
        zip.next_out = block;
        zip.avail_out = sizeof block;
        status = inflate(&zip, Z_NO_FLUSH);

        int count = (int)(sizeof block - zip.avail_out);
        if (count < limit - out->length)
            buffer_add(out, block, count);
        else
            status = Z_MEM_ERROR;
    }
    inflateEnd(&zip);
    return status == Z_STREAM_END && zip.avail_in == 0;
}
