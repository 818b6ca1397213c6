#include "term/sequence.h"

#include <string.h>

enum { MAX_NUMBERS = 3, LARGEST_NUMBER = 9999, SHIFT_MODIFIER = 2 };

/* The bits of xterm's button number. */
enum { BUTTON_MASK = 3, BUTTON_NONE = 3, BUTTON_MOVED = 32, BUTTON_WHEEL = 64, BUTTON_EXTRA = 128 };

/* A sequence is known by its final byte, and if that is '~', by its first number. */
static const struct {
    char final;
    int number;
    KeyCode key;
} keys[] = {
    {'A', 1, KEYCODE_UP},
    {'B', 1, KEYCODE_DOWN},
    {'C', 1, KEYCODE_RIGHT},
    {'D', 1, KEYCODE_LEFT},
    {'H', 1, KEYCODE_HOME},
    {'F', 1, KEYCODE_END},
    {'E', 1, '5'},
    {'G', 1, '5'},
    {'Z', 1, KEYCODE_BACKTAB},
    {'~', 1, KEYCODE_HOME},
    {'~', 7, KEYCODE_HOME},
    {'~', 4, KEYCODE_END},
    {'~', 8, KEYCODE_END},
    {'~', 2, KEYCODE_INSERT},
    {'~', 3, KEYCODE_DELETE},
    {'~', 5, KEYCODE_PAGE_UP},
    {'~', 6, KEYCODE_PAGE_DOWN},
};

static Input mouse(int code, int column, int row, bool released)
{
    static const Dir wheel_dirs[] = {DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT};
    Input input = {.at = {column - 1, row - 1}};
    int button = code & BUTTON_MASK;

    if (code < 0 || code >= BUTTON_EXTRA || column < 1 || row < 1)
        return (Input){0};
    if (code & BUTTON_WHEEL) {
        input.kind = released ? INPUT_NONE : INPUT_WHEEL;
        input.dir = wheel_dirs[button];
    } else if (button == BUTTON_NONE) {
        input.kind = code & BUTTON_MOVED ? INPUT_NONE : INPUT_RELEASE;
    } else {
        input.kind = released ? INPUT_RELEASE : code & BUTTON_MOVED ? INPUT_DRAG : INPUT_PRESS;
        input.button = (MouseButton)button;
    }
    return input;
}

/* Returns what follows the numbers. */
static const char *read_numbers(const char *text, int numbers[MAX_NUMBERS])
{
    for (int at = 0; at < MAX_NUMBERS; at++) {
        if (*text >= '0' && *text <= '9')
            numbers[at] = 0;
        for (; *text >= '0' && *text <= '9'; text++)
            numbers[at] = int_min(numbers[at] * 10 + *text - '0', LARGEST_NUMBER);
        if (*text != ';')
            break;
        text++;
    }
    return text;
}

/* The keypad, in application mode, sends each of its characters raised by 64. */
static Input keypad(char final)
{
    if (final == 'M')
        return (Input){.kind = INPUT_KEY, .key = KEYCODE_ENTER};
    if (final >= 'j' && final <= 'y')
        return (Input){.kind = INPUT_KEY, .key = final - 64, .character = final - 64};
    return (Input){0};
}

Input sequence_read(const char *sequence)
{
    const unsigned char *bytes = (const unsigned char *)sequence;
    int numbers[MAX_NUMBERS] = {1, 1, 1};

    if (sequence[1] != '[' && sequence[1] != 'O')
        return (Input){0};
    if (strcmp(sequence, "\033[0n") == 0)
        return (Input){.kind = INPUT_LINK};
    if (strncmp(sequence, "\033[M", 3) == 0)
        return mouse(bytes[3] - ' ', bytes[4] - ' ', bytes[5] - ' ', false);

    bool is_mouse = sequence[2] == '<';
    const char *final = read_numbers(sequence + 2 + is_mouse, numbers);
    if (strlen(final) != 1)
        return (Input){0};
    if (is_mouse && (*final == 'M' || *final == 'm'))
        return mouse(numbers[0], numbers[1], numbers[2], *final == 'm');
    for (int row = 0; row < COUNT_OF(keys) && !is_mouse; row++)
        if (keys[row].final == *final && keys[row].number == numbers[0])
            return (Input){
                .kind = INPUT_KEY, .key = keys[row].key, .shifted = numbers[1] == SHIFT_MODIFIER};
    return sequence[1] == 'O' ? keypad(*final) : (Input){0};
}
