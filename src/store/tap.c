#include "store/tap.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { READ_BYTES = 64 * 1024, MAX_PACKET_BYTES = 64 << 20 };

void tap_open(Tap *tap, const Card *card)
{
    *tap = (Tap){.socket = board_call(card->slot), .card = *card, .reader = stream_reader_new()};
}

static void hang_up(Tap *tap)
{
    if (tap->socket >= 0)
        close(tap->socket);
    tap->socket = -1;
}

void tap_close(Tap *tap)
{
    hang_up(tap);
    scene_free(&tap->scene);
    stream_reader_free(tap->reader);
    buffer_free(&tap->bytes);
}

static bool take_packet(Tap *tap, Wire card_block, Wire event_block)
{
    Buffer events = {(char *)event_block.at, (int)event_block.left, 0};
    Card card = tap->card;
    StreamStatus status;
    Event event;
    Error damage;
    int offset = 0;

    if (!board_get_card(card_block, &card))
        return false;
    tap->card = card;
    while ((status = stream_read(tap->reader, &events, &offset, &event, &damage)) == STREAM_EVENT)
        scene_apply(&tap->scene, &event);
    scene_advance(&tap->scene, card.tick);
    return status == STREAM_MORE && offset == events.length;
}

static bool take_packets(Tap *tap)
{
    Wire rest = wire_of(tap->bytes.data, tap->bytes.length);

    for (Wire in = rest;; rest = in) {
        Wire card = wire_get_block(&in);
        Wire events = wire_get_block(&in);

        if (in.bad)
            break;
        if (!take_packet(tap, card, events))
            return false;
    }
    if ((int)rest.left < tap->bytes.length)
        memmove(tap->bytes.data, rest.at, rest.left);
    tap->bytes.length = (int)rest.left;
    return tap->bytes.length <= MAX_PACKET_BYTES;
}

bool tap_read(Tap *tap, Error *error)
{
    char bytes[READ_BYTES];
    ssize_t count = read(tap->socket, bytes, sizeof bytes);

    if (count <= 0) {
        if (count == 0 || (errno != EAGAIN && errno != EINTR))
            hang_up(tap);
        return true;
    }
    buffer_add(&tap->bytes, bytes, count);
    if (take_packets(tap))
        return true;
    hang_up(tap);
    return error_set(error, "That run's feed is damaged, or from a newer Wolfwood.");
}
