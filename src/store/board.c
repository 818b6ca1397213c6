#include "store/board.h"

#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/memory.h"

#define FOLDER "live"
#define SOCKET_SUFFIX ".feed"

enum { CARD_VERSION = 1, MAX_CARD_BYTES = 1024 };

void board_put_card(Buffer *out, const Card *card)
{
    wire_put(out, CARD_VERSION);
    wire_put_text(out, card->player);
    wire_put_text(out, card->title);
    wire_put(out, card->depth);
    wire_put(out, card->score);
    wire_put(out, card->tick);
    wire_put(out, card->state);
}

static int get_number(Wire *in, int limit)
{
    uint64_t number = wire_get(in);

    in->bad |= number > (uint64_t)limit;
    return in->bad ? 0 : (int)number;
}

bool board_get_card(Wire in, Card *card)
{
    get_number(&in, CARD_VERSION);
    wire_get_text(&in, card->player, sizeof card->player);
    wire_get_text(&in, card->title, sizeof card->title);
    card->depth = get_number(&in, INT_MAX);
    card->score = get_number(&in, INT_MAX);
    card->tick = get_number(&in, INT_MAX);
    card->state = (CardState)get_number(&in, CARD_OVER);
    return !in.bad;
}

static void add_card(Slot slot, void *context)
{
    Board *board = context;
    Card card = {.slot = slot.number};
    char bytes[MAX_CARD_BYTES];
    ssize_t count = read(slot.file, bytes, sizeof bytes);

    if (count <= 0 || !board_get_card(wire_of(bytes, count), &card) || card.state == CARD_OVER)
        return;
    board->cards = memory_grow(board->cards, &board->capacity, board->count + 1, sizeof card);
    board->cards[board->count++] = card;
}

static int compare_cards(const void *left, const void *right)
{
    const Card *a = left, *b = right;
    int order = strcasecmp(a->player, b->player);

    return order ? order : a->slot - b->slot;
}

void board_read(Board *board)
{
    board->count = 0;
    slot_visit_held(FOLDER, add_card, board);
    if (board->count > 0)
        qsort(board->cards, board->count, sizeof *board->cards, compare_cards);
}

void board_free(Board *board)
{
    free(board->cards);
    *board = (Board){0};
}

const Card *board_find(const Board *board, const char *player)
{
    const Card *found = NULL;

    for (int at = 0; at < board->count; at++)
        if (strcasecmp(board->cards[at].player, player) == 0 &&
            (!found || found->state == CARD_PAUSED))
            found = &board->cards[at];
    return found;
}

typedef int Attach(int socket, const struct sockaddr *address, socklen_t size);

/* An address holds only about a hundred bytes, so a longer path is reached from its own folder. */
static bool attach_at(int end, Attach *attach, const char *path)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const char *name = strrchr(path, '/') + 1;
    char folder[FILE_PATH_SIZE];

    if (snprintf(address.sun_path, sizeof address.sun_path, "%s", path) <
        (int)sizeof address.sun_path)
        return attach(end, (struct sockaddr *)&address, sizeof address) == 0;

    int here = open(".", O_RDONLY | O_CLOEXEC);
    if (here < 0)
        return false;
    snprintf(folder, sizeof folder, "%.*s", (int)(name - path), path);
    snprintf(address.sun_path, sizeof address.sun_path, "%s", name);

    bool attached =
        chdir(folder) == 0 && attach(end, (struct sockaddr *)&address, sizeof address) == 0;
    attached &= fchdir(here) == 0;
    close(here);
    return attached;
}

static int open_socket(Attach *attach, const char *path)
{
    int end = socket(AF_UNIX, SOCK_STREAM, 0);

    if (end < 0 || (fcntl(end, F_SETFL, O_NONBLOCK) == 0 && attach_at(end, attach, path)))
        return end;
    close(end);
    return -1;
}

/* The C library may declare these two with a union for the address, which is not an Attach. */
static int dial(int end, const struct sockaddr *address, socklen_t size)
{
    return connect(end, address, size);
}

static int claim(int end, const struct sockaddr *address, socklen_t size)
{
    return bind(end, address, size);
}

int board_call(int slot)
{
    char path[FILE_PATH_SIZE];
    Error no_home;

    return slot_path(path, FOLDER, slot, SOCKET_SUFFIX, &no_home) ? open_socket(dial, path) : -1;
}

bool board_join(Pitch *pitch, const Card *card)
{
    char *path = pitch->socket_path;
    Error unused;

    pitch->listener = -1;
    if (slot_take(&pitch->slot, FOLDER, INT_MAX, &unused) != SLOT_TAKEN)
        return false;
    if (slot_path(path, FOLDER, pitch->slot.number, SOCKET_SUFFIX, &unused)) {
        unlink(path); /* left by a game that was killed */
        pitch->listener = open_socket(claim, path);
    }
    if (pitch->listener < 0 || chmod(path, 0600) < 0 || listen(pitch->listener, SOMAXCONN) < 0) {
        board_leave(pitch);
        return false;
    }
    board_post(pitch, card);
    return true;
}

void board_post(const Pitch *pitch, const Card *card)
{
    Buffer bytes = {0};

    /* On a full disk the card goes stale, and the run can be watched all the same. */
    board_put_card(&bytes, card);
    (void)!pwrite(pitch->slot.file, bytes.data, bytes.length, 0);
    buffer_free(&bytes);
}

void board_leave(Pitch *pitch)
{
    if (pitch->listener >= 0) {
        unlink(pitch->socket_path);
        close(pitch->listener);
    }
    slot_drop(&pitch->slot);
}
