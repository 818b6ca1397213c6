#include "map/lines.h"

#include <string.h>

#include "base/text.h"
#include "map/glyph.h"

static const char save_as_utf8[] = "save it again with the encoding UTF-8";
static const char byte_order_mark[] = "\xef\xbb\xbf";

static bool starts_with(const char *text, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(text, mark, strlen(mark)) == 0;
}

/* Report the spot that follows `good` bytes of sound text. */
static bool refuse_encoding(const char *text, size_t good, Findings *findings)
{
    Buffer marked = {0};
    Lines lines;

    buffer_add(&marked, text, good);
    buffer_add(&marked, "?", 1);
    lines_start(&lines, marked.data, marked.length);
    while (lines_next(&lines))
        lines.place.at = lines.place.length - 1;
    findings_add(findings, PROBLEM_FILE, lines.place, save_as_utf8,
                 "the file is not UTF-8: the byte 0x%02X is from another encoding",
                 (unsigned char)text[good]);
    buffer_free(&marked);
    return false;
}

bool lines_check(const char *text, size_t length, Findings *findings)
{
    const char *rest = text;
    uint32_t block[4096];
    Lines lines;

    if (starts_with(text, length, "\xff\xfe") || starts_with(text, length, "\xfe\xff"))
        return findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE, save_as_utf8,
                            "the file is UTF-16 (Notepad's \"Unicode\"), not UTF-8");
    if (length && memchr(text, '\0', length))
        return findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE,
                            "a map is plain text; watch an exported run with 'wolfwood replay'",
                            "the file is binary, or text that is not UTF-8");
    while (length > 0)
        if (text_decode(&rest, &length, block, COUNT_OF(block)) == 0)
            return refuse_encoding(text, rest - text, findings);
    for (lines_start(&lines, text, rest - text); lines_next(&lines);)
        if (lines.place.length)
            return true;
    return findings_add(findings, PROBLEM_FILE, PLACE_NOWHERE,
                        "draw a map in it, with 'w' for walls", "the file is empty");
}

void lines_start(Lines *lines, const char *text, size_t length)
{
    lines->next = text + (starts_with(text, length, byte_order_mark) ? strlen(byte_order_mark) : 0);
    lines->end = text + length;
    lines->place = PLACE_NOWHERE;
    lines->place.characters = lines->characters;
}

void lines_look_ahead(Lines *ahead, const Lines *lines)
{
    lines_start(ahead, lines->end, 0);
    ahead->next = lines->next;
}

bool lines_next(Lines *lines)
{
    const char *start = lines->next, *stop = start;

    if (start == lines->end)
        return false;
    while (stop < lines->end && *stop != '\n' && *stop != '\r')
        stop++;
    lines->next = stop;
    if (lines->next < lines->end && *lines->next == '\r')
        lines->next++;
    if (lines->next < lines->end && *lines->next == '\n')
        lines->next++;
    while (stop > start && glyph_is_blank(stop[-1]))
        stop--;

    size_t left = stop - start;
    lines->bytes = start;
    lines->byte_count = left;
    size_t count = left ? text_decode(&start, &left, lines->characters, LINES_MAX_CHARACTERS) : 0;
    lines->is_cut = left > 0;
    lines->place.length = glyph_tidy(lines->characters, (int)count);
    lines->place.line++;
    return true;
}

bool lines_is_comment(const Lines *lines)
{
    int first = glyph_indent(lines->characters, lines->place.length);

    return first < lines->place.length && lines->characters[first] == ';';
}

void lines_keep(const Lines *lines, Buffer *out)
{
    buffer_add(out, lines->bytes, lines->byte_count);
    buffer_add(out, "\n", 1);
}

LinesStyle lines_style(const char *text, size_t length)
{
    const char *end = memchr(text, '\n', length);

    return (LinesStyle){starts_with(text, length, byte_order_mark),
                        end && end > text && end[-1] == '\r'};
}

void lines_add_styled(Buffer *out, const Buffer *text, LinesStyle style)
{
    buffer_add_text(out, style.has_mark ? byte_order_mark : "");
    for (int at = 0, length = 0; at < text->length; at += length + 1) {
        length = (int)strcspn(text->data + at, "\n");
        buffer_printf(out, "%.*s%s", length, text->data + at, style.has_crlf ? "\r\n" : "\n");
    }
}
