#include "map/glyph.h"

#include <iconv.h>
#include <locale.h>
#include <stdio.h>
#include <wchar.h>
#include <wctype.h>

#include "base/geometry.h"
#include "base/text.h"

/* The C library knows case and width only through a locale, so we keep one of our own. */
static locale_t unicode(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "C"};
    static _Thread_local locale_t locale;

    for (int i = 0; !locale && i < COUNT_OF(names); i++)
        locale = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
    return locale;
}

uint32_t glyph_lower(uint32_t character)
{
    return (uint32_t)towlower_l((wint_t)character, unicode());
}

int glyph_width(uint32_t character)
{
    locale_t users = uselocale(unicode());
    int width = wcwidth((wchar_t)character);

    uselocale(users);
    return width < 0 ? 1 : width;
}

static bool is_odd_space(uint32_t c)
{
    return c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000;
}

/* Zero-width spaces, direction marks, and the selectors that follow many emoji. */
static bool is_unseen(uint32_t c)
{
    return c == 0x200b || c == 0x200e || c == 0x200f || c == 0x2060 || c == 0xfe0e || c == 0xfe0f ||
           c == 0xfeff;
}

int glyph_tidy(uint32_t *characters, int count)
{
    int kept = 0;

    for (int i = 0; i < count; i++) {
        uint32_t c = characters[i];
        if (c < 0x80)
            characters[kept++] = c;
        else if (!is_unseen(c))
            characters[kept++] = is_odd_space(c) ? ' ' : c;
    }
    while (kept > 0 && glyph_is_blank(characters[kept - 1]))
        kept--;
    return kept;
}

const char *glyph_name(uint32_t character, char out[GLYPH_NAME_SIZE])
{
    char text[8];

    if (text_is_control(character) || glyph_width(character) == 0)
        snprintf(out, GLYPH_NAME_SIZE, "U+%04X", (unsigned)character);
    else
        snprintf(out, GLYPH_NAME_SIZE, "'%s'", glyph_encode(text, sizeof text, &character, 1));
    return out;
}

char *glyph_encode(char *out, size_t size, const uint32_t *characters, int count)
{
    static _Thread_local iconv_t encoder;
    char *from = (char *)characters, *end = out;
    size_t length = count * sizeof *characters, room = size - 1;

    if (!encoder)
        encoder = iconv_open("UTF-8", "WCHAR_T");
    iconv(encoder, &from, &length, &end, &room);
    *end = '\0';
    return out;
}

void glyph_add(Buffer *buffer, const uint32_t *characters, int count)
{
    enum { PIECE = 1024 };
    char text[4 * PIECE + 1];

    for (int at = 0; at < count; at += PIECE)
        buffer_printf(buffer, "%s",
                      glyph_encode(text, sizeof text, characters + at, int_min(PIECE, count - at)));
}
