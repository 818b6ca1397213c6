#include "term/squeeze.h"

#include <stdlib.h>
#include <string.h>

/* Numbers in a "select graphic rendition" sequence, ESC [ ... m, from ECMA-48. */
enum { SGR_RESET = 0, SGR_BOLD = 1, SGR_DIM = 2, SGR_LAST_STYLE = 9, SGR_FIRST_FONT = 10 };
enum { SGR_NO_UNDERLINE = 24, SGR_NO_REVERSE = 27 };
enum { SGR_INK = 30, SGR_PAPER = 40, SGR_BRIGHT = 60, SGR_PALETTE = 8, SGR_OWN = 9 };

enum { SHOWN_ON_SPACES = ~(1 << SGR_BOLD | 1 << SGR_DIM) };

/* A colour stays in the terminal's own words, such as "31" or "38;5;94". Its default has none. */
typedef struct Colour {
    const char *text;
    size_t length;
} Colour;

typedef struct Rendition {
    unsigned styles; /* a bit for each number */
    Colour ink, paper;
} Rendition;

typedef struct Squeezer {
    Buffer *out;
    Rendition sent, wanted;
} Squeezer;

static bool same_colour(Colour a, Colour b)
{
    return a.length == b.length && (a.length == 0 || memcmp(a.text, b.text, a.length) == 0);
}

/* Each number is followed by a ';', and the last of those becomes the sequence's 'm'. */
static void add_number(Buffer *out, const char *text, size_t length)
{
    buffer_add(out, text, length);
    buffer_add(out, ";", 1);
}

static void send_rendition(Squeezer *squeezer, Rendition to)
{
    Rendition from = squeezer->sent;
    Buffer *out = squeezer->out;

    if (from.styles == to.styles && same_colour(from.ink, to.ink) &&
        same_colour(from.paper, to.paper))
        return;
    buffer_add(out, "\033[", 2);
    if (from.styles & ~to.styles || (from.ink.length && !to.ink.length) ||
        (from.paper.length && !to.paper.length)) {
        add_number(out, "0", to.styles || to.ink.length || to.paper.length);
        from = (Rendition){0};
    }
    for (int style = SGR_BOLD; style <= SGR_LAST_STYLE; style++)
        if (to.styles & ~from.styles & 1U << style)
            add_number(out, &"0123456789"[style], 1);
    if (!same_colour(from.ink, to.ink))
        add_number(out, to.ink.text, to.ink.length);
    if (!same_colour(from.paper, to.paper))
        add_number(out, to.paper.text, to.paper.length);
    out->data[out->length - 1] = 'm';
    squeezer->sent = to;
}

static size_t number_length(const char *text)
{
    return strspn(text, "0123456789:");
}

/* False if the sequence asks for more than we follow. */
static bool read_rendition(Rendition *rendition, const char *text)
{
    for (size_t length; text[-1] != 'm'; text += length + 1) {
        length = number_length(text);

        long number = length ? strtol(text, NULL, 10) : SGR_RESET, digit = number % 10;
        long ground = (number >= SGR_INK + SGR_BRIGHT ? number - SGR_BRIGHT : number) - digit;

        if (number == SGR_RESET) {
            *rendition = (Rendition){0};
        } else if (number <= SGR_LAST_STYLE) {
            rendition->styles |= 1U << number;
        } else if (ground == SGR_INK || ground == SGR_PAPER) {
            if (digit == SGR_PALETTE && strncmp(text + length, ";5;", 3) == 0)
                length += 3 + number_length(text + length + 3);
            else if (digit == SGR_PALETTE && text[2] != ':')
                return false;
            *(ground == SGR_INK ? &rendition->ink : &rendition->paper) =
                (Colour){text, digit == SGR_OWN ? 0 : length};
        } else if (number == SGR_NO_UNDERLINE || number == SGR_NO_REVERSE) {
            rendition->styles &= ~(1U << digit);
        } else if (number != SGR_FIRST_FONT) {
            return false;
        }
    }
    return true;
}

/* A space, or a cell that is erased, shows only its paper, so whatever ink is in hand will do. */
static Rendition for_spaces(const Squeezer *squeezer)
{
    Rendition sent = squeezer->sent, wanted = squeezer->wanted;

    if ((sent.styles | wanted.styles) & SHOWN_ON_SPACES ||
        (sent.paper.length && !wanted.paper.length))
        return wanted;
    sent.paper = wanted.paper;
    return sent;
}

/* Deal with one control sequence, or some text. Returns its length, or 0 to give up. */
static size_t take(Squeezer *squeezer, const char *text)
{
    size_t length = 1;
    bool moves = *text == '\r' || *text == '\b', prints = (unsigned char)*text > ' ';

    /* These leave the alternate character set, which we never enter. */
    if (*text == '\017' || strncmp(text, "\033(B", 3) == 0)
        return *text == '\017' ? 1 : 3;

    if (text[0] == '\033' && text[1] == '[') {
        length = 2 + strspn(text + 2, "0123456789:;");
        char command = text[length++];

        if (command == 'm')
            return read_rendition(&squeezer->wanted, text + 2) ? length : 0;
        if (command < '@')
            return 0;
        moves = strchr("ABCDGHd", command);
    } else if (text[0] == '\033') {
        if (text[1] < '0')
            return 0;
        length = 2;
        prints = true; /* one that saves the cursor saves the whole pen with it */
    } else if (prints) {
        length += strcspn(text + 1, "\033\017");
    }
    if (!moves)
        send_rendition(squeezer, prints ? squeezer->wanted : for_spaces(squeezer));
    buffer_add(squeezer->out, text, length);
    return length;
}

void squeeze_frame(Buffer *out, const Buffer *frame)
{
    Squeezer squeezer = {.out = out};
    int start = out->length;

    for (int at = 0; at < frame->length;) {
        size_t length = take(&squeezer, frame->data + at);

        if (length == 0) {
            out->length = start;
            buffer_add(out, frame->data, frame->length);
            return;
        }
        at += (int)length;
    }
    send_rendition(&squeezer, squeezer.wanted);
}
