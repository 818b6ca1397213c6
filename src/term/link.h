/*
 * A model of the line to the player, with no clock or I/O of its own.
 *
 * sshd takes all output at once, so a write says nothing of when it will be seen. The terminal can:
 * it answers a status request, a probe, once it has drawn all that came before. From the answers
 * the model learns the round trip and the speed, and so how much may be sent without a queue
 * building up, and when an answer is later than it should be.
 */
#ifndef WOLFWOOD_TERM_LINK_H
#define WOLFWOOD_TERM_LINK_H

#include "term/gauge.h"

#define LINK_PROBE "\033[5n"

enum { LINK_MAX_PROBES = 128 };

typedef struct LinkProbe {
    int64_t sent_us, expected_us;
    int64_t bytes;       /* sent between the probe before and this one */
    int last_bytes;      /* those of them sent together with it */
    int64_t oldest;      /* the number of the oldest probe then unanswered */
    bool bare;           /* sent alone on an empty line, to time the round trip */
    bool tests_the_line; /* follows enough bytes that its delay tells the speed */
} LinkProbe;

typedef struct Link {
    int packet_bytes;        /* added to each write */
    int64_t first_answer_us; /* how long to wait for it */

    LinkProbe probes[LINK_MAX_PROBES]; /* a ring, by number */
    int64_t asked, answered;
    int64_t unprobed_bytes;
    int64_t answered_us; /* when the last answer came */
    int64_t free_us;     /* when all sent so far will have left the near end */
    int64_t blind_bytes; /* what may still go while nothing is heard */

    Gauge gauge;
    int64_t tested_us; /* when the last probe that tests the line went */
    int64_t timed_us;  /* and the last bare one */
    bool timing_due, trip_in_doubt;
    bool hurried;  /* the next frame answers a key */
    bool put_off;  /* the last frame went without the probe that was due */
    bool was_late; /* the last answer was far later than reckoned */
} Link;

void link_start(Link *link, bool over_ssh);

/* How many bytes may be sent now: 0 for none. */
int link_room(const Link *link, int64_t now_us);

/* Lean frames are too small to show that the line has recovered: bytes to fill this one out by. */
int link_padding(const Link *link, int bytes, int64_t now_us);

/* The player has acted. A terminal answers before it paints, so a routine probe waits a frame. */
void link_hurry(Link *link);

/* Whether these bytes answer a key, and cross sooner than they could be shortened. */
bool link_is_rushed(const Link *link, int bytes);

/* Count bytes just sent. `cut` says that more were wanted. True if LINK_PROBE must follow them. */
bool link_sent(Link *link, int bytes, bool cut, int64_t now_us);

/* True if LINK_PROBE must be sent now, by itself. Ask at the start and on every wake-up. */
bool link_time_trip(Link *link, int64_t now_us);

/* Before leaving: true if LINK_PROBE must be sent, so that all input on its way comes before it. */
bool link_fence(Link *link, int64_t now_us);

void link_answered(Link *link, int64_t now_us);

/* Nothing has been seen for a moment, for long, or for so long that the answers must be lost. */
bool link_held(const Link *link, int64_t now_us);
bool link_silent(const Link *link, int64_t now_us);
bool link_lost(const Link *link, int64_t now_us);

/* When time alone will next change the above, or make room if that is wanted; or CLOCK_NEVER. */
int64_t link_next_change_us(const Link *link, bool wants_room, int64_t now_us);

/* Until when to wait for the next answer, allowing it so much grace; 0 if none is to come. */
int64_t link_settled_us(const Link *link, int64_t since_us, int64_t grace_us);

#endif
