#include "base/text.h"

#include <assert.h>
#include <errno.h>
#include <iconv.h>
#include <inttypes.h>
#include <string.h>

static _Thread_local iconv_t decoder;

size_t text_decode(const char **text, size_t *length, uint32_t *out, size_t capacity)
{
    char *end = (char *)out;
    size_t room = capacity * sizeof *out;

    if (!decoder)
        decoder = iconv_open("WCHAR_T", "UTF-8");
    static_assert(sizeof(wchar_t) == sizeof *out, "a wide character is a code point");
    iconv(decoder, (char **)text, length, &end, &room);
    return capacity - room / sizeof *out;
}

void text_end_thread(void)
{
    if (decoder)
        iconv_close(decoder);
    decoder = NULL;
}

bool text_is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0) ||
           (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069) || character > 0x10ffff;
}

char *text_clean(char *out, size_t size, const char *text)
{
    size_t length = strlen(text), used = 0;

    while (length > 0) {
        const char *start = text;
        uint32_t character = 0;

        if (text_decode(&text, &length, &character, 1) == 0) {
            text++;
            length--;
        }
        bool hidden = text_is_control(character);
        size_t bytes = hidden ? 1 : (size_t)(text - start);
        if (used + bytes >= size)
            break;
        memmove(out + used, hidden ? "?" : start, bytes);
        used += bytes;
    }
    out[used] = '\0';
    return out;
}

char *text_squeeze(char *text)
{
    static const char white[] = " \t\r\n";
    char *end = text;

    for (const char *c = text + strspn(text, white); *c;) {
        size_t gap = strspn(c, white);

        c += gap;
        if (gap && *c)
            *end++ = ' ';
        if (*c)
            *end++ = *c++;
    }
    *end = '\0';
    return text;
}

bool text_to_number(const char *text, uint64_t limit, uint64_t *number)
{
    char *end;

    if (*text < '0' || *text > '9')
        return false;
    errno = 0;
    *number = strtoumax(text, &end, 10);
    return *end == '\0' && errno == 0 && *number <= limit;
}
