#include "support/wire.h"

#include <string.h>

#include "base/geometry.h"
#include "base/memory.h"
#include "term/clock.h"

void wire_put(Wire *wire, const char *bytes, size_t length, int64_t now_us)
{
    for (WirePacket packet; length > 0; bytes += packet.length, length -= packet.length) {
        packet.length = (int)int64_min((int64_t)length, sizeof packet.bytes);
        memcpy(packet.bytes, bytes, packet.length);
        wire->free_us = int64_max(wire->free_us, now_us);
        if (wire->bytes_per_second)
            wire->free_us += packet.length * CLOCK_SECOND / wire->bytes_per_second;
        packet.due_us = wire->free_us + wire->delay_us;
        wire->packets = memory_grow(wire->packets, &wire->capacity, wire->count + 1, sizeof packet);
        wire->packets[wire->count++] = packet;
    }
}

int64_t wire_due_us(const Wire *wire)
{
    return wire->first < wire->count ? wire->packets[wire->first].due_us : CLOCK_NEVER;
}

WirePacket wire_take(Wire *wire)
{
    WirePacket packet = wire->packets[wire->first++];

    if (wire->first == wire->count)
        wire->first = wire->count = 0;
    return packet;
}

void wire_free(Wire *wire)
{
    free(wire->packets);
    *wire = (Wire){0};
}
