#include "term/tty.h"

#include <errno.h>
#include <fcntl.h>
#include <langinfo.h>
#include <locale.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>
#include <wchar.h>

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <term.h>

#include "term/spool.h"
#include "term/squeeze.h"

/* A window can claim any size, and curses keeps three copies of every cell. */
enum { MAX_COLUMNS = 640, MAX_ROWS = 240, USUAL_COLUMNS = 80, USUAL_ROWS = 24 };

/* Presses, then drags, then a form of report that reaches past column 223. */
#define MOUSE_ON "\033[?1000h\033[?1002h\033[?1006h"
#define MOUSE_OFF "\033[?1006l\033[?1002l\033[?1000l"

static Display display;
static struct termios shell_modes;
static char *row_down; /* in curses' own copy of the description */
static bool ansi, has_pointer, reporting_pointer;

typedef enum Fitness { UNKNOWN, UNFIT, FIT, FIT_BUT_FOR_PALETTE } Fitness;

static Fitness fitness(const char *name)
{
    int found = 0;

    if (setupterm(name, STDOUT_FILENO, &found) != OK)
        return found == 1 ? UNFIT : UNKNOWN;

    /* A direct-colour description takes our palette's numbers for shades of blue. */
    Fitness result = !cursor_address ? UNFIT : max_colors > 256 ? FIT_BUT_FOR_PALETTE : FIT;
    del_curterm(cur_term);
    return result;
}

const char *tty_identify(Error *error)
{
    static const char *const common[] = {"screen-256color", "xterm-256color", "xterm", "vt100"};
    const char *name = getenv("TERM");

    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        error_set(error, "this needs a terminal (over SSH, use ssh -t)");
        return NULL;
    }
    if (!name || !*name) {
        error_set(error, "TERM does not name this terminal; try TERM=xterm");
        return NULL;
    }

    Fitness own = strcmp(name, "dumb") == 0 ? UNFIT : fitness(name);
    if (own == FIT)
        return name;
    if (own == UNFIT) {
        error_set(error, "a '%s' terminal cannot move its cursor; try TERM=xterm", name);
        return NULL;
    }
    bool multiplexer = strncmp(name, "screen", 6) == 0 || strncmp(name, "tmux", 4) == 0;
    for (int row = multiplexer ? 0 : 1; row < COUNT_OF(common); row++)
        if (fitness(common[row]) == FIT)
            return common[row];
    error_set(error, "terminfo describes neither '%s' nor xterm (Debian: ncurses-base)", name);
    return NULL;
}

static int export_extent(const char *variable, int extent)
{
    char number[16];

    snprintf(number, sizeof number, "%d", extent);
    setenv(variable, number, 1);
    return extent;
}

/* Curses believes LINES and COLUMNS over the window, so they must never be stale. */
static Point measure_window(void)
{
    struct winsize window = {0};

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) < 0 || !window.ws_col || !window.ws_row)
        window = (struct winsize){.ws_col = USUAL_COLUMNS, .ws_row = USUAL_ROWS};
    return (Point){export_extent("COLUMNS", int_min(window.ws_col, MAX_COLUMNS)),
                   export_extent("LINES", int_min(window.ws_row, MAX_ROWS))};
}

/* Reads never wait, writes go whole, Ctrl-S freezes nothing, and a signal throws no answer away. */
static void set_modes(void)
{
    struct termios modes;

    cbreak();
    noecho();
    nonl();
    if (tcgetattr(STDOUT_FILENO, &modes) < 0)
        return;
    modes.c_iflag &= ~(tcflag_t)(IXON | ISTRIP);
    modes.c_oflag &= ~(tcflag_t)(OPOST | ONLCR);
    modes.c_lflag = (modes.c_lflag & ~(tcflag_t)IEXTEN) | NOFLSH;
    modes.c_cc[VMIN] = modes.c_cc[VTIME] = 0;
    tcsetattr(STDOUT_FILENO, TCSANOW, &modes);
    def_prog_mode();
}

static int start_colours(void)
{
    if (!has_colors() || start_color() != OK || COLORS < 8)
        return 0;
    use_default_colors();

    /* Curses would reset the palette, which we never change and the user may have. */
    char *reset_palette = tigetstr("oc");
    if (reset_palette)
        *reset_palette = '\0';
    return COLORS >= 256 ? 256 : COLORS >= 16 ? 16 : 8;
}

/*
 * Outside UTF-8, curses shortens a row of walls with the REP sequence, which many terminals that
 * call themselves xterm ignore. It decides as it starts, so it starts in UTF-8.
 */
static bool start_curses(const char *name)
{
    char own_locale[256];

    snprintf(own_locale, sizeof own_locale, "%s", setlocale(LC_CTYPE, NULL));
    if (!display.unicode)
        setlocale(LC_CTYPE, "C.UTF-8");
    setenv("NCURSES_NO_PADDING", "1", 1);
    measure_window();

    bool started = newterm(name, stdout, stdin) != NULL;
    setlocale(LC_CTYPE, own_locale);
    return started;
}

/*
 * Until it has been through one endwin(), ncurses makes a write, and so a packet, of every cursor
 * move. It goes through one here where nobody sees it.
 */
static void set_up_unseen(void)
{
    int terminal = dup(STDOUT_FILENO), nowhere = open("/dev/null", O_WRONLY);
    bool hidden = terminal >= 0 && nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0;

    typeahead(-1);
    keypad(stdscr, TRUE); /* this loads the table for tty_key() */
    leaveok(stdscr, TRUE);
    curs_set(0);
    display.colours = start_colours();
    endwin();
    if (hidden)
        dup2(terminal, STDOUT_FILENO);
    close(terminal);
    close(nowhere);
}

bool tty_open(Tty *tty, const char *name, Error *error)
{
    display.unicode = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    tcgetattr(STDIN_FILENO, &shell_modes);
    if (!start_curses(name))
        return error_set(error, "cannot start curses on a '%s' terminal", name);
    set_modes();
    set_up_unseen();
    ansi = strncmp(cursor_address, "\033[", 2) == 0;
    row_down = tigetstr("cud1");
    has_pointer = ansi && key_mouse;
    *tty = (Tty){display, ansi, parm_dch && parm_ich && save_cursor && restore_cursor};
    return true;
}

void tty_leave(void)
{
    tcflush(STDIN_FILENO, TCIFLUSH);
    endwin();
    tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes); /* the output may have been abandoned */

    /* Some terminals restore a hidden cursor along with its place, as the screens are swapped. */
    if (cursor_normal && putp(cursor_normal) == OK)
        fflush(stdout);
    clearerr(stdout); /* a line that has dropped is no failure of the program's */
}

Point tty_fit(void)
{
    Point size = measure_window();

    resize_term(size.y, size.x);
    clear();
    refresh();
    return size;
}

void tty_send_bytes(const char *bytes, size_t count)
{
    while (count > 0) {
        ssize_t written = write(STDOUT_FILENO, bytes, count);

        if (written < 0 && errno != EINTR && errno != EAGAIN)
            return; /* the line has dropped, as the next read will find */
        if (written > 0) {
            bytes += written;
            count -= written;
        }
    }
}

void tty_send(const char *text)
{
    tty_send_bytes(text, strlen(text));
}

void tty_report_mouse(bool wanted)
{
    if (has_pointer && wanted != reporting_pointer)
        tty_send(wanted ? MOUSE_ON : MOUSE_OFF);
    reporting_pointer = wanted;
}

static attr_t attributes_of(Pen pen)
{
    return (pen.flags & PEN_BOLD ? A_BOLD : 0) | (pen.flags & PEN_DIM ? A_DIM : 0) |
           (pen.flags & PEN_REVERSE ? A_REVERSE : 0) |
           (pen.flags & PEN_UNDERLINE ? A_UNDERLINE : 0);
}

static int pair_of(Pen pen)
{
    int ink = pen.flags & PEN_OWN_FG ? -1 : pen.fg, paper = pen.flags & PEN_OWN_BG ? -1 : pen.bg;

    return display.colours == 0 || (ink < 0 && paper < 0) ? 0 : int_max(alloc_pair(ink, paper), 0);
}

static void draw_span(const Span *span, const Glyph *glyphs)
{
    cchar_t cells[PIECE_LONGEST_SPAN + 1] = {0};
    attr_t attributes = attributes_of(span->pen);
    int pair = pair_of(span->pen), count = 0;

    for (int at = 0; at < span->length; at++) {
        wchar_t text[2] = {(wchar_t)glyphs[at].character};
        int width = at + 1 < span->length && glyphs[at + 1].character == 0 ? 2 : 1;

        /* Whatever cannot fill exactly its own columns would shift the rest of the row. */
        if ((text[0] < 0x7f || display.unicode) && wcwidth(text[0]) == width)
            at += width - 1;
        else
            text[0] = '?';
        setcchar(&cells[count++], text, attributes, 0, &pair);
    }
    mvadd_wchnstr(span->at.y, span->at.x, cells, count);
}

/* Curses sees for itself that whole rows have moved, so long as nothing else has changed. */
static void slide_up(Slide slide)
{
    scrollok(stdscr, TRUE);
    setscrreg(slide.top, slide.top + slide.rows - 1);
    scrl(slide.by.y);
    scrollok(stdscr, FALSE);
    refresh();
}

static void shift_row(int y, int by)
{
    cchar_t cells[MAX_COLUMNS + 1];
    int kept = COLS - abs(by);

    mvin_wchnstr(y, int_max(by, 0), cells, kept);
    move(y, 0);
    clrtoeol();
    mvadd_wchnstr(y, int_max(-by, 0), cells, kept);
}

/* It never notices a move sideways. We make that one, and correct its record of the screen. */
static void slide_left(Slide slide)
{
    int bottom = slide.top + slide.rows - 1;
    Buffer codes = {0};

    buffer_printf(&codes, "%s%s", save_cursor, tiparm(cursor_address, slide.top, 0));
    for (int y = slide.top; y <= bottom; y++) {
        buffer_printf(&codes, "%s%s", tiparm(slide.by.x > 0 ? parm_dch : parm_ich, abs(slide.by.x)),
                      y < bottom ? cursor_down : restore_cursor);
        shift_row(y, slide.by.x);
    }
    putp(codes.data);
    fflush(stdout);
    buffer_free(&codes);
    copywin(stdscr, curscr, slide.top, 0, slide.top, 0, bottom, COLS - 1, FALSE);
}

static void draw_piece(const Piece *piece)
{
    if (piece->slide.by.y)
        slide_up(piece->slide);
    if (piece->slide.by.x)
        slide_left(piece->slide);
    for (const Span *span = piece->spans; span < piece->spans + piece->count; span++)
        draw_span(span, canvas_at(&piece->shown, span->at.x, span->at.y));
    refresh();
}

static void replace(char *text, char from, char to)
{
    while (text && (text = strchr(text, from)))
        *text = to;
}

int tty_draw(const Piece *piece, Buffer *unsent)
{
    if (!unsent || !ansi || !move_standout_mode || !spool_begin()) {
        draw_piece(piece);
        return piece->bytes;
    }

    /*
     * A line feed is the shortest way down, but curses shuns one in case the driver adds a return.
     * Ours does not, so it passes through curses in disguise.
     */
    Buffer frame = {0};

    replace(row_down, '\n', '\v');
    draw_piece(piece);
    spool_end(&frame);
    replace(row_down, '\v', '\n');
    replace(frame.data, '\v', '\n');

    squeeze_frame(unsent, &frame);
    buffer_free(&frame);
    return unsent->length;
}

KeyCode tty_key(const char *sequence)
{
    static const struct {
        int theirs;
        KeyCode ours;
    } keys[] = {
        {KEY_UP, KEYCODE_UP},         {KEY_DOWN, KEYCODE_DOWN},       {KEY_LEFT, KEYCODE_LEFT},
        {KEY_RIGHT, KEYCODE_RIGHT},   {KEY_SR, KEYCODE_UP},           {KEY_SF, KEYCODE_DOWN},
        {KEY_SLEFT, KEYCODE_LEFT},    {KEY_SRIGHT, KEYCODE_RIGHT},    {KEY_HOME, KEYCODE_HOME},
        {KEY_END, KEYCODE_END},       {KEY_IC, KEYCODE_INSERT},       {KEY_DC, KEYCODE_DELETE},
        {KEY_PPAGE, KEYCODE_PAGE_UP}, {KEY_NPAGE, KEYCODE_PAGE_DOWN}, {KEY_BTAB, KEYCODE_BACKTAB},
    };
    int theirs = key_defined(sequence);

    if (theirs >= KEY_F(1) && theirs <= KEY_F(12))
        return KEYCODE_F1 + theirs - KEY_F(1);
    for (int row = 0; row < COUNT_OF(keys); row++)
        if (keys[row].theirs == theirs)
            return keys[row].ours;
    return KEYCODE_NONE;
}
