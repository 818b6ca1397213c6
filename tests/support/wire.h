/* One direction of a simulated line. Like sshd, it takes everything at once and queues it. */
#ifndef WOLFWOOD_TESTS_WIRE_H
#define WOLFWOOD_TESTS_WIRE_H

#include <stddef.h>
#include <stdint.h>

typedef struct WirePacket {
    int64_t due_us;
    int length;
    char bytes[64];
} WirePacket;

/* A zeroed Wire is instant. */
typedef struct Wire {
    int bytes_per_second; /* 0 for no limit */
    int64_t delay_us;
    int64_t free_us;
    WirePacket *packets;
    int first, count, capacity;
} Wire;

void wire_put(Wire *wire, const char *bytes, size_t length, int64_t now_us);

/* When the next packet arrives, or CLOCK_NEVER. */
int64_t wire_due_us(const Wire *wire);

/* The next packet, which must exist. */
WirePacket wire_take(Wire *wire);

void wire_free(Wire *wire);

#endif
