#include "support/cable.h"

#include <string.h>

#include "base/geometry.h"
#include "base/memory.h"
#include "term/clock.h"

void cable_put(Cable *cable, const char *bytes, size_t length, int64_t now_us)
{
    for (CablePacket packet; length > 0; bytes += packet.length, length -= packet.length) {
        packet.length = (int)int64_min((int64_t)length, sizeof packet.bytes);
        memcpy(packet.bytes, bytes, packet.length);
        cable->free_us = int64_max(cable->free_us, now_us);
        if (cable->bytes_per_second)
            cable->free_us += packet.length * CLOCK_SECOND / cable->bytes_per_second;
        packet.due_us = cable->free_us + cable->delay_us;
        cable->packets =
            memory_grow(cable->packets, &cable->capacity, cable->count + 1, sizeof packet);
        cable->packets[cable->count++] = packet;
    }
}

int64_t cable_due_us(const Cable *cable)
{
    return cable->first < cable->count ? cable->packets[cable->first].due_us : CLOCK_NEVER;
}

CablePacket cable_take(Cable *cable)
{
    CablePacket packet = cable->packets[cable->first++];

    if (cable->first == cable->count)
        cable->first = cable->count = 0;
    return packet;
}

void cable_free(Cable *cable)
{
    free(cable->packets);
    *cable = (Cable){0};
}
