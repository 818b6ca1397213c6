#include "term/link.h"

#include <limits.h>

#include "base/geometry.h"
#include "term/clock.h"

/* A key's effect waits behind at most this much drawing. */
#define PIECE_US CLOCK_MS(70)
#define TEST_EVERY_US CLOCK_MS(1500)
#define PROBE_EVERY_US CLOCK_MS(125)

/* How late an answer may be before... */
#define SURPRISE_US CLOCK_MS(150) /* the measured speed is thrown away */
#define HOLD_US CLOCK_MS(200)
#define SILENCE_US CLOCK_MS(1500)
#define LOST_US CLOCK_MS(8000)

/* A terminal that has not answered yet may never do so. */
#define FIRST_ANSWER_US CLOCK_MS(250)
#define FIRST_REMOTE_ANSWER_US CLOCK_MS(1800)
#define FIRST_ANSWER_AT_EXIT_US CLOCK_MS(800)

#define TIME_TRIP_EVERY_US CLOCK_MS(700)
#define TIME_TRIP_GAP_US CLOCK_MS(15) /* keeps a bare probe clear of the frames round it */
#define NEARBY_US CLOCK_MS(20)
#define CLOCK_GRAIN_US CLOCK_MS(1)

enum { PROBE_BYTES = sizeof LINK_PROBE - 1, BLIND_BYTES = 400, SMALLEST_PIECE_BYTES = 48 };
enum { PACKET_BYTES = 90 }; /* what SSH, TCP and IP put round each write */
enum { FIRST_GUESS = 960 }; /* bytes a second */

static const LinkProbe *probe_at(const Link *link, int64_t number)
{
    return &link->probes[number % LINK_MAX_PROBES];
}

static int64_t crossing_us(const Link *link, int64_t bytes)
{
    return bytes * CLOCK_SECOND / link->gauge.speed;
}

static int64_t piece_bytes(const Link *link)
{
    return int64_max(link->gauge.speed * PIECE_US / CLOCK_SECOND, SMALLEST_PIECE_BYTES);
}

/* The ring keeps half its places for answered probes, which later samples reach back to. */
static bool ring_is_full(const Link *link)
{
    return link->asked - link->answered >= LINK_MAX_PROBES / 2 - 1;
}

static void count_write(Link *link, int bytes, int64_t now_us)
{
    link->unprobed_bytes += bytes + link->packet_bytes;
    link->free_us =
        int64_max(link->free_us, now_us) + crossing_us(link, bytes + link->packet_bytes);
}

static void add_probe(Link *link, LinkProbe probe, int64_t now_us)
{
    probe.sent_us = now_us;
    probe.bytes = link->unprobed_bytes + PROBE_BYTES;
    probe.oldest = link->answered;
    probe.expected_us = int64_max(link->free_us, now_us) + link->gauge.trip_us;
    link->probes[link->asked++ % LINK_MAX_PROBES] = probe;
    link->unprobed_bytes = 0;
    link->free_us = int64_max(link->free_us, now_us) + crossing_us(link, PROBE_BYTES);
}

/* When the oldest probe's answer would come if the bytes before it took no time. */
static int64_t soonest_answer_us(const Link *link)
{
    return int64_max(probe_at(link, link->answered)->sent_us + link->gauge.trip_us,
                     link->answered_us);
}

/* When it will be this late. A terminal that has never answered is never late. */
static int64_t late_us(const Link *link, int64_t by_us)
{
    if (link->answered == 0 || link->answered == link->asked)
        return CLOCK_NEVER;

    int64_t crossing = crossing_us(link, probe_at(link, link->answered)->bytes);
    return soonest_answer_us(link) + crossing + by_us;
}

/*
 * The bytes from any earlier probe up to this one crossed in the time since, less a round trip. So
 * each such stretch gives a speed that the line has at least, and the one that kept it busy
 * throughout gives the true speed.
 */
static int64_t speed_sample(const Link *link, int64_t number, int64_t answered_us)
{
    int64_t best = 0, later_bytes = 0;

    for (int64_t from = number; from >= probe_at(link, number)->oldest; from--) {
        const LinkProbe *probe = probe_at(link, from);
        int64_t taken_us =
            int64_max(answered_us - probe->sent_us - link->gauge.trip_us, 0) + CLOCK_GRAIN_US;

        best = int64_max(best, (probe->last_bytes + later_bytes) * CLOCK_SECOND / taken_us);
        later_bytes += probe->bytes;
    }
    return best;
}

/* The first trip may include a login banner, and one far too long makes all speeds far too high. */
static void learn_trip(Link *link, const LinkProbe *probe, int64_t trip_us)
{
    bool doubt = link->answered ? trip_us < link->gauge.trip_us - SURPRISE_US : trip_us > NEARBY_US;

    gauge_add_trip(&link->gauge, trip_us, probe->bare);
    if (doubt) {
        link->trip_in_doubt = link->timing_due = true;
        gauge_set_speed(&link->gauge, FIRST_GUESS);
    } else if (link->trip_in_doubt && probe->bare) {
        int64_t last_frame = link->answered - 1;

        link->trip_in_doubt = false;
        if (probe_at(link, last_frame)->tests_the_line)
            gauge_set_speed(&link->gauge, speed_sample(link, last_frame, link->answered_us));
    }
}

/*
 * One very late answer may be a hiccup, and then those behind it come all at once. If they trickle
 * instead, or there are none to tell, the line has slowed and the old samples are worthless.
 */
static void learn_speed(Link *link, const LinkProbe *probe, int64_t now_us)
{
    int64_t taken_us = now_us - soonest_answer_us(link);
    int64_t sample = speed_sample(link, link->answered, now_us);
    bool late = probe->oldest > 0 && now_us > probe->expected_us + SURPRISE_US &&
                taken_us > 2 * crossing_us(link, probe->bytes) + TIME_TRIP_GAP_US;

    if (probe->last_bytes == 0 || link->trip_in_doubt)
        return;
    if (late && (link->was_late || link->answered + 1 == link->asked))
        gauge_set_speed(&link->gauge, probe->bytes * CLOCK_SECOND / taken_us);
    else
        gauge_add_speed(&link->gauge, sample, probe->tests_the_line, now_us);
    link->was_late = late;
}

/* An answer shows where the line has really got to, whatever the model had reckoned. */
static void reckon_backlog(Link *link)
{
    link->free_us = link->answered_us - link->gauge.trip_us + crossing_us(link, link->packet_bytes);
    for (int64_t number = link->answered; number < link->asked; number++) {
        const LinkProbe *probe = probe_at(link, number);

        link->free_us = int64_max(link->free_us + crossing_us(link, probe->bytes),
                                  probe->sent_us + crossing_us(link, probe->last_bytes));
    }
    link->free_us += crossing_us(link, link->unprobed_bytes);
}

void link_answered(Link *link, int64_t now_us)
{
    if (link->answered == link->asked)
        return;

    const LinkProbe *probe = probe_at(link, link->answered);
    learn_trip(link, probe, now_us - probe->sent_us);
    learn_speed(link, probe, now_us);

    link->answered++;
    link->answered_us = now_us;
    link->blind_bytes = BLIND_BYTES;
    reckon_backlog(link);
}

void link_start(Link *link, bool over_ssh)
{
    *link = (Link){
        .packet_bytes = over_ssh ? PACKET_BYTES : 0,
        .first_answer_us = over_ssh ? FIRST_REMOTE_ANSWER_US : FIRST_ANSWER_US,
        .blind_bytes = BLIND_BYTES,
        .timing_due = true,
    };
    gauge_set_speed(&link->gauge, FIRST_GUESS);
}

/* When there will be room, if no answer comes meanwhile. */
static int64_t room_us(const Link *link)
{
    if (link->answered == 0)
        return link->blind_bytes > 0 ? 0 : link->timed_us + link->first_answer_us;
    if (link->timing_due || ring_is_full(link))
        return CLOCK_NEVER;

    int64_t gap_us = link->gauge.speed < GAUGE_AMPLE ? TIME_TRIP_GAP_US : 0;
    return int64_max(link->free_us - PIECE_US / 3, link->timed_us + gap_us);
}

int link_room(const Link *link, int64_t now_us)
{
    if (link->answered == 0 && now_us >= link->timed_us + link->first_answer_us)
        return INT_MAX;
    /* In a silence a little goes all the same, so that "Paused" is the first thing seen after. */
    if (link->answered == 0 || link_silent(link, now_us))
        return (int)int64_max(link->blind_bytes, 0);
    if (link_held(link, now_us) || now_us < room_us(link))
        return 0;

    int64_t backlog_us = int64_max(link->free_us - now_us, 0);
    return (int)int64_min(piece_bytes(link) * (PIECE_US - backlog_us) / PIECE_US, INT_MAX);
}

int link_padding(const Link *link, int bytes, int64_t now_us)
{
    if (!link->gauge.lean || now_us < link->tested_us + TEST_EVERY_US || link_silent(link, now_us))
        return 0;
    return int_max(link_room(link, now_us) - bytes, 0);
}

void link_hurry(Link *link)
{
    link->hurried = true;
}

bool link_is_rushed(const Link *link, int bytes)
{
    return link->hurried && crossing_us(link, bytes) < CLOCK_GRAIN_US;
}

/* Never twice in a row, or a held key would keep a frozen screen from being noticed. */
static bool routine_probe_goes(Link *link, int64_t now_us)
{
    bool due = now_us >= probe_at(link, link->asked - 1)->sent_us + PROBE_EVERY_US;

    link->put_off = due && link->hurried && !link->put_off;
    link->hurried = false;
    return due && !link->put_off;
}

bool link_sent(Link *link, int bytes, bool cut, int64_t now_us)
{
    bool blind = link->answered == 0 || link_silent(link, now_us);

    if (link->answered == 0 && link->asked > 1 && link->blind_bytes <= 0) {
        link->unprobed_bytes = bytes; /* what went before is long gone, if anyone is there */
        return false;
    }
    if (blind)
        link->blind_bytes = cut ? 0 : link->blind_bytes - bytes;
    count_write(link, bytes, now_us);

    bool tests_the_line = cut || bytes >= piece_bytes(link) / 2;
    bool due = routine_probe_goes(link, now_us) ||
               link->unprobed_bytes >= piece_bytes(link) + link->packet_bytes;
    if (!(tests_the_line || due) || ring_is_full(link))
        return false;
    add_probe(link, (LinkProbe){.last_bytes = bytes, .tests_the_line = tests_the_line}, now_us);
    if (tests_the_line)
        link->tested_us = now_us;

    /* On an ample line, an error in the round trip does no harm. */
    if (!blind && link->gauge.speed < GAUGE_AMPLE && now_us >= link->timed_us + TIME_TRIP_EVERY_US)
        link->timing_due = true;
    return true;
}

/* A trip in doubt, as the first is for whatever went before it, is timed on a line known empty. */
static int64_t timing_us(const Link *link)
{
    if (!link->timing_due || ring_is_full(link))
        return CLOCK_NEVER;
    if (link->trip_in_doubt)
        return link->answered == link->asked ? 0 : CLOCK_NEVER;
    return link->free_us + TIME_TRIP_GAP_US;
}

bool link_time_trip(Link *link, int64_t now_us)
{
    if (now_us < timing_us(link))
        return false;
    link->timing_due = false;
    link->timed_us = now_us;
    count_write(link, 0, now_us);
    add_probe(link, (LinkProbe){.bare = true}, now_us);
    return true;
}

bool link_fence(Link *link, int64_t now_us)
{
    if (link->answered == 0 || link_held(link, now_us) || ring_is_full(link))
        return false;
    add_probe(link, (LinkProbe){0}, now_us);
    return true;
}

bool link_held(const Link *link, int64_t now_us)
{
    return now_us >= late_us(link, HOLD_US);
}

bool link_silent(const Link *link, int64_t now_us)
{
    return now_us >= late_us(link, SILENCE_US);
}

bool link_lost(const Link *link, int64_t now_us)
{
    return now_us >= late_us(link, LOST_US);
}

int64_t link_next_change_us(const Link *link, bool wants_room, int64_t now_us)
{
    const int64_t changes_us[] = {late_us(link, HOLD_US), late_us(link, SILENCE_US),
                                  timing_us(link), wants_room ? room_us(link) : CLOCK_NEVER};
    int64_t next_us = CLOCK_NEVER;

    for (int at = 0; at < COUNT_OF(changes_us); at++)
        if (changes_us[at] > now_us)
            next_us = int64_min(next_us, changes_us[at]);
    return next_us;
}

int64_t link_settled_us(const Link *link, int64_t since_us, int64_t grace_us)
{
    if (link->answered == link->asked)
        return 0;
    if (link->answered == 0)
        return link->timed_us + int64_max(link->first_answer_us, FIRST_ANSWER_AT_EXIT_US);
    return int64_max(late_us(link, 0), since_us) + grace_us;
}
