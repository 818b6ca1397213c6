#include "support/emulator.h"

#include <string.h>
#include <vterm.h>

#include "base/keycode.h"
#include "base/memory.h"

struct Emulator {
    VTerm *vterm;
    VTermScreen *screen;
    bool mute;
    bool cursor_hidden, alternate_screen, mouse;
    Buffer text, unfinished;
};

static int on_property(VTermProp property, VTermValue *value, void *user)
{
    Emulator *emulator = user;

    if (property == VTERM_PROP_CURSORVISIBLE)
        emulator->cursor_hidden = !value->boolean;
    else if (property == VTERM_PROP_ALTSCREEN)
        emulator->alternate_screen = value->boolean;
    else if (property == VTERM_PROP_MOUSE)
        emulator->mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

Emulator *emulator_new(Point size, bool mute)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = on_property};
    Emulator *emulator = memory_new(1, sizeof *emulator);

    emulator->mute = mute;
    emulator->vterm = vterm_new(size.y, size.x);
    vterm_set_utf8(emulator->vterm, true);
    emulator->screen = vterm_obtain_screen(emulator->vterm);
    vterm_screen_set_callbacks(emulator->screen, &callbacks, emulator);
    vterm_screen_enable_altscreen(emulator->screen, true);
    vterm_screen_reset(emulator->screen, true);
    return emulator;
}

void emulator_free(Emulator *emulator)
{
    vterm_free(emulator->vterm);
    buffer_free(&emulator->text);
    buffer_free(&emulator->unfinished);
    free(emulator);
}

void emulator_resize(Emulator *emulator, Point size)
{
    /* A real terminal forgets its scrolling region here. libvterm must be told to. */
    emulator_write(emulator, "\033[r", 3);
    vterm_set_size(emulator->vterm, size.y, size.x);
}

Point emulator_size(const Emulator *emulator)
{
    Point size;

    vterm_get_size(emulator->vterm, &size.y, &size.x);
    return size;
}

/* libvterm garbles a character that comes in two writes. */
static int whole_characters(const Buffer *bytes)
{
    for (int tail = 1; tail <= 3 && tail <= bytes->length; tail++) {
        int byte = (unsigned char)bytes->data[bytes->length - tail];

        if (byte >= 0xc0)
            return bytes->length - (tail < 2 + (byte >= 0xe0) + (byte >= 0xf0) ? tail : 0);
    }
    return bytes->length;
}

void emulator_write(Emulator *emulator, const char *bytes, size_t length)
{
    Buffer *waiting = &emulator->unfinished;
    char answers[256];

    buffer_add(waiting, bytes, length);

    int whole = whole_characters(waiting);
    vterm_input_write(emulator->vterm, waiting->data, whole);
    waiting->length -= whole;
    memmove(waiting->data, waiting->data + whole, waiting->length);
    while (emulator->mute && emulator_read(emulator, answers, sizeof answers) > 0)
        continue;
}

size_t emulator_read(Emulator *emulator, char *bytes, size_t size)
{
    return vterm_output_read(emulator->vterm, bytes, size);
}

void emulator_move_mouse(Emulator *emulator, Point at)
{
    vterm_mouse_move(emulator->vterm, at.y, at.x, VTERM_MOD_NONE);
}

void emulator_hold_button(Emulator *emulator, bool down)
{
    vterm_mouse_button(emulator->vterm, 1, down, VTERM_MOD_NONE);
}

Glyph emulator_glyph(const Emulator *emulator, Point at)
{
    VTermScreenCell cell = {0};

    vterm_screen_get_cell(emulator->screen, (VTermPos){at.y, at.x}, &cell);

    bool own_fg = VTERM_COLOR_IS_DEFAULT_FG(&cell.fg), own_bg = VTERM_COLOR_IS_DEFAULT_BG(&cell.bg);
    int flags = (cell.attrs.bold ? PEN_BOLD : 0) | (cell.attrs.reverse ? PEN_REVERSE : 0) |
                (cell.attrs.underline ? PEN_UNDERLINE : 0) | (own_fg ? PEN_OWN_FG : 0) |
                (own_bg ? PEN_OWN_BG : 0);
    uint32_t character = cell.chars[0] == UINT32_MAX ? 0 : cell.chars[0] ? cell.chars[0] : ' ';
    return (Glyph){
        character,
        {own_fg ? 0 : cell.fg.indexed.idx, own_bg ? 0 : cell.bg.indexed.idx, (uint16_t)flags}};
}

static void add_row(const Emulator *emulator, Buffer *text, int y, int columns)
{
    for (int x = 0; x < columns; x++) {
        KeyName spelt = keycode_spell(emulator_glyph(emulator, (Point){x, y}).character);
        buffer_add(text, spelt.text, strlen(spelt.text));
    }
}

const char *emulator_text(Emulator *emulator)
{
    Point size = emulator_size(emulator);

    emulator->text.length = 0;
    for (int y = 0; y < size.y; y++) {
        add_row(emulator, &emulator->text, y, size.x);
        buffer_add(&emulator->text, "\n", 1);
    }
    return emulator->text.data;
}

Point emulator_find(Emulator *emulator, const char *text)
{
    const char *all = emulator_text(emulator), *found = strstr(all, text);
    Point at = {0, 0};

    if (!found)
        return POINT_NOWHERE;
    for (const char *byte = all; byte < found; byte++) {
        if (*byte == '\n')
            at = (Point){0, at.y + 1};
        else if ((*byte & 0xc0) != 0x80)
            at.x += emulator_glyph(emulator, (Point){at.x + 1, at.y}).character == 0 ? 2 : 1;
    }
    return at;
}

/* libvterm reports no keyboard modes, but they show in what an arrow sends. */
static bool sends_application_keys(Emulator *emulator)
{
    char sent[16] = "";

    vterm_keyboard_key(emulator->vterm, VTERM_KEY_UP, VTERM_MOD_NONE);
    vterm_keyboard_key(emulator->vterm, VTERM_KEY_KP_5, VTERM_MOD_NONE);
    emulator_read(emulator, sent, sizeof sent - 1);
    return strcmp(sent, "\033[A5") != 0;
}

static bool pen_is_plain(const Emulator *emulator)
{
    const VTermState *state = vterm_obtain_state(emulator->vterm);
    VTermValue ink, paper, bold, reverse;

    vterm_state_get_penattr(state, VTERM_ATTR_FOREGROUND, &ink);
    vterm_state_get_penattr(state, VTERM_ATTR_BACKGROUND, &paper);
    vterm_state_get_penattr(state, VTERM_ATTR_BOLD, &bold);
    vterm_state_get_penattr(state, VTERM_ATTR_REVERSE, &reverse);
    return VTERM_COLOR_IS_DEFAULT_FG(&ink.color) && VTERM_COLOR_IS_DEFAULT_BG(&paper.color) &&
           !bold.boolean && !reverse.boolean;
}

const char *emulator_odd_mode(Emulator *emulator)
{
    return emulator->alternate_screen         ? "the alternate screen"
           : emulator->cursor_hidden          ? "a hidden cursor"
           : emulator->mouse                  ? "mouse reports"
           : sends_application_keys(emulator) ? "application keys"
           : !pen_is_plain(emulator)          ? "a colour or style"
                                              : NULL;
}
