/* One direction of a simulated line. Like sshd, it takes everything at once and queues it. */
#ifndef WOLFWOOD_TESTS_CABLE_H
#define WOLFWOOD_TESTS_CABLE_H

#include <stddef.h>
#include <stdint.h>

typedef struct CablePacket {
    int64_t due_us;
    int length;
    char bytes[64];
} CablePacket;

/* A zeroed Cable is instant. */
typedef struct Cable {
    int bytes_per_second; /* 0 for no limit */
    int64_t delay_us;
    int64_t free_us;
    CablePacket *packets;
    int first, count, capacity;
} Cable;

void cable_put(Cable *cable, const char *bytes, size_t length, int64_t now_us);

/* When the next packet arrives, or CLOCK_NEVER. */
int64_t cable_due_us(const Cable *cable);

/* The next packet, which must exist. */
CablePacket cable_take(Cable *cable);

void cable_free(Cable *cable);

#endif
