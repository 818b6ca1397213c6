#include "term/piece.h"

#include <string.h>

#include "base/memory.h"

/* What curses sends to an xterm, in bytes, before it is squeezed. Near enough serves. */
enum {
    MOVE_BYTES = 7,
    SHORT_MOVE_BYTES = 5,
    STYLE_BYTES = 10,
    OWN_COLOURS_BYTES = 8,
    RESET_BYTES = 12
};
enum { BASIC_COLOUR_BYTES = 5, PALETTE_COLOUR_BYTES = 11, BASIC_COLOURS = 16 };

enum { SCROLL_BYTES = 24, SHIFT_ROW_BYTES = 5, CHANGE_BYTES = 2 };

enum { STYLES = PEN_BOLD | PEN_DIM | PEN_REVERSE | PEN_UNDERLINE };
enum { BREAK_AT_SPACE_AFTER = 8, SHORT_GAP = 5 };

/* One cut piece in so many goes down the screen instead, so that far rows are never starved. */
enum { SWEEP_EVERY = 4 };

static const Pen plain = {.flags = PEN_OWN_FG | PEN_OWN_BG};

static bool same_pen(Pen a, Pen b)
{
    return a.fg == b.fg && a.bg == b.bg && a.flags == b.flags;
}

/* A space shows only its paper, so any pen on the same paper can draw it. */
static bool can_draw(Pen pen, Glyph glyph)
{
    int flags = pen.flags | glyph.pen.flags;

    if (glyph.character != ' ' || flags & (PEN_REVERSE | PEN_UNDERLINE))
        return same_pen(pen, glyph.pen);
    return flags & PEN_OWN_BG ? pen.flags & glyph.pen.flags & PEN_OWN_BG : pen.bg == glyph.pen.bg;
}

static inline bool looks_same(Glyph shown, Glyph wanted)
{
    return memcmp(&shown, &wanted, sizeof shown) == 0 ||
           (shown.character == wanted.character && can_draw(shown.pen, wanted));
}

static int colour_bytes(int colour)
{
    return colour < BASIC_COLOURS ? BASIC_COLOUR_BYTES : PALETTE_COLOUR_BYTES;
}

static int pen_bytes(Pen from, Pen to)
{
    int bytes = (from.flags ^ to.flags) & STYLES ? STYLE_BYTES : 0;

    if (same_pen(from, to))
        return 0;
    if (same_pen(to, plain))
        return RESET_BYTES;
    if (to.flags & ~from.flags & (PEN_OWN_FG | PEN_OWN_BG))
        bytes += OWN_COLOURS_BYTES;
    return bytes + (to.flags & PEN_OWN_FG ? 0 : colour_bytes(to.fg)) +
           (to.flags & PEN_OWN_BG ? 0 : colour_bytes(to.bg));
}

static int span_bytes(const Span *before, const Span *span)
{
    int gap = span->at.x - before->at.x - before->length;
    int move = before->at.y != span->at.y ? MOVE_BYTES : gap ? SHORT_MOVE_BYTES : 0;

    return move + pen_bytes(before->pen, span->pen) + span->text_bytes;
}

static int slide_bytes(Slide slide)
{
    return (slide.by.y ? SCROLL_BYTES : 0) + (slide.by.x ? SHIFT_ROW_BYTES * slide.rows : 0);
}

static int total_bytes(const Piece *piece)
{
    const Span start = {.at = POINT_NOWHERE, .pen = plain}, *before = &start;
    int bytes = slide_bytes(piece->slide);

    for (const Span *span = piece->spans; span < piece->spans + piece->count; before = span++)
        bytes += span_bytes(before, span);
    return bytes + pen_bytes(before->pen, plain);
}

/* For spaces, the pen in hand is free, and that of the text after them is needed anyway. */
static Pen pen_for(const Glyph *wanted, int x, int width, Pen last_pen)
{
    int text = x;

    if (can_draw(last_pen, wanted[x]))
        return last_pen;
    while (text < width - 1 && text < x + BREAK_AT_SPACE_AFTER && wanted[text].character == ' ')
        text++;
    return can_draw(wanted[text].pen, wanted[x]) ? wanted[text].pen : wanted[x].pen;
}

/* Curses writes a short gap again rather than move over it, so it had better be in our pens. */
static bool change_is_near(const Glyph *shown, const Glyph *wanted, int from, int width)
{
    for (int x = from; x <= from + SHORT_GAP && x < width; x++)
        if (!looks_same(shown[x], wanted[x]))
            return true;
    return false;
}

static Span span_from(const Glyph *shown, const Glyph *wanted, Point at, int width, Pen last_pen)
{
    at.x -= at.x > 0 && wanted[at.x].character == 0;

    Span span = {.at = at, .pen = pen_for(wanted, at.x, width, last_pen)};
    for (int x = at.x; x < width && span.length < PIECE_LONGEST_SPAN; x++, span.length++) {
        uint32_t character = wanted[x].character;
        int longest = character == ' ' ? BREAK_AT_SPACE_AFTER : PIECE_LONGEST_SPAN - 1;

        if (x > at.x && character != 0 &&
            (span.length >= longest || !can_draw(span.pen, wanted[x]) ||
             !change_is_near(shown, wanted, x, width)))
            break;
        span.changed |= !looks_same(shown[x], wanted[x]);
        span.text_bytes += (character > 0) + (character >= 0x80) + (character >= 0x800);
    }
    return span;
}

static void find_changes(Piece *piece, const Canvas *canvas)
{
    int width = int_min(canvas->width, piece->shown.width);
    Pen pen = plain;

    piece->count = 0;
    for (int y = 0; y < int_min(canvas->height, piece->shown.height); y++) {
        const Glyph *wanted = canvas_at(canvas, 0, y);
        Glyph *shown = canvas_at(&piece->shown, 0, y);

        if (memcmp(shown, wanted, width * sizeof *shown) == 0)
            continue;
        for (int x = 0, span_end = -1; x < width; x++) {
            bool in_short_gap = x == span_end && change_is_near(shown, wanted, x, width);

            if (looks_same(shown[x], wanted[x]) && !in_short_gap) {
                shown[x] = wanted[x]; /* so that memcmp() passes over the row next time */
                continue;
            }
            Span span = span_from(shown, wanted, (Point){x, y}, width, pen);
            piece->spans =
                memory_grow(piece->spans, &piece->capacity, piece->count + 1, sizeof span);
            piece->spans[piece->count++] = span;
            pen = span.pen;
            x = int_max(x, span.at.x + span.length - 1);
            span_end = x + 1;
        }
    }
}

/* What a place on the screen would hold after a slide. */
static Glyph after_slide(const Canvas *shown, Slide slide, int x, int y)
{
    Point from = {x + slide.by.x, y + slide.by.y};

    if (!rect_has((Rect){0, slide.top, shown->width, slide.rows}, from))
        return (Glyph){' ', plain};
    return *canvas_at(shown, from.x, from.y);
}

static bool is_worth_it(const Canvas *shown, const Canvas *wanted, Slide slide)
{
    int saved = 0;

    if (shown->width != wanted->width || slide.top < 0 ||
        slide.top + slide.rows > int_min(shown->height, wanted->height) ||
        abs(slide.by.x) >= shown->width || abs(slide.by.y) >= slide.rows)
        return false;
    for (int y = slide.top; y < slide.top + slide.rows; y++) {
        for (int x = 0; x < shown->width; x++) {
            Glyph was = *canvas_at(shown, x, y), glyph = *canvas_at(wanted, x, y);

            if (was.character == 0) /* the edge of the screen could cut a wide one in two */
                return false;
            saved += looks_same(after_slide(shown, slide, x, y), glyph) - looks_same(was, glyph);
        }
    }
    return saved * CHANGE_BYTES > slide_bytes(slide);
}

static void choose_slide(Piece *piece, const Canvas *wanted)
{
    Canvas *shown = &piece->shown;
    Pan pan = wanted->pan, was = shown->pan;
    Slide slide = {pan.top, pan.rows, {pan.corner.x - was.corner.x, pan.corner.y - was.corner.y}};

    shown->pan = pan;
    piece->slide = (Slide){0};
    if (slide_bytes(slide) == 0 || (slide.by.x && !piece->slides_sideways) ||
        !is_worth_it(shown, wanted, slide))
        return;
    piece->slide = slide;

    /* As in memmove(), each glyph is read before its place is filled. */
    bool forward = slide.by.y * shown->width + slide.by.x > 0;
    for (int row = 0; row < slide.rows; row++) {
        int y = slide.top + (forward ? row : slide.rows - 1 - row);

        for (int column = 0; column < shown->width; column++) {
            int x = forward ? column : shown->width - 1 - column;

            *canvas_at(shown, x, y) = after_slide(shown, slide, x, y);
        }
    }
}

static int in_reading_order(const void *left, const void *right)
{
    const Span *a = left, *b = right;

    return a->at.y != b->at.y ? a->at.y - b->at.y : a->at.x - b->at.x;
}

static int by_rank(const void *left, const void *right)
{
    const Span *a = left, *b = right;

    return a->rank != b->rank ? a->rank - b->rank : in_reading_order(a, b);
}

/* A row is as tall as two columns are wide. */
static int distance(const Span *span, Point focus)
{
    int nearest_x = int_clamp(focus.x, span->at.x, span->at.x + span->length - 1);

    return abs(nearest_x - focus.x) + 2 * abs(span->at.y - focus.y);
}

static void cut_to_fit(Piece *piece, Point focus, int room_bytes)
{
    bool sweep = ++piece->cuts_in_a_row % SWEEP_EVERY == 0;
    int height = piece->shown.height, kept = 0;

    for (Span *span = piece->spans; span < piece->spans + piece->count; span++) {
        int rows_down = (span->at.y + height - piece->sweep_row) % height;

        span->rank = !span->changed ? INT16_MAX : sweep ? rows_down : distance(span, focus);
    }
    qsort(piece->spans, piece->count, sizeof *piece->spans, by_rank);

    for (Span before = {.at = POINT_NOWHERE, .pen = plain}; kept < piece->count; kept++) {
        room_bytes -= span_bytes(&before, &piece->spans[kept]);
        if (room_bytes < 0 && kept > 0)
            break;
        before = piece->spans[kept];
    }
    if (sweep)
        piece->sweep_row = (piece->spans[kept - 1].at.y + 1) % height;
    piece->cut = kept < piece->count;
    piece->count = kept;
    qsort(piece->spans, piece->count, sizeof *piece->spans, in_reading_order);
    piece->bytes = total_bytes(piece);
}

void piece_choose(Piece *piece, const Canvas *wanted, Point focus, int room_bytes)
{
    choose_slide(piece, wanted);
    find_changes(piece, wanted);
    piece->bytes = total_bytes(piece);
    piece->cut = false;
    if (piece->bytes > room_bytes && piece->count > 1)
        cut_to_fit(piece, focus, room_bytes - slide_bytes(piece->slide));
    if (!piece->cut)
        piece->cuts_in_a_row = 0;

    for (const Span *span = piece->spans; span < piece->spans + piece->count; span++)
        memcpy(canvas_at(&piece->shown, span->at.x, span->at.y),
               canvas_at(wanted, span->at.x, span->at.y), span->length * sizeof(Glyph));
}

void piece_hurry(Piece *piece)
{
    piece->cuts_in_a_row = 0;
}

void piece_restart(Piece *piece, Point size)
{
    canvas_resize(&piece->shown, size.x, size.y);
    piece->cuts_in_a_row = piece->sweep_row = 0;
}

void piece_free(Piece *piece)
{
    free(piece->spans);
    canvas_free(&piece->shown);
    *piece = (Piece){0};
}
