/* The model against a simulated line, in simulated time. */
#include <string.h>

#include "base/geometry.h"
#include "base/rng.h"
#include "support/cable.h"
#include "support/suite.h"
#include "term/clock.h"
#include "term/link.h"

enum { BAUD_9600 = 960, FAST = 1000000, FRAME_MS = 50, REPAINT_BYTES = 5000 };
enum { RICH_FRAME_BYTES = 200, LEAN_FRAME_BYTES = 15 };

typedef struct Tally {
    int held_ms, silent_ms, behind_ms, look_changes;
    int worst_queue_ms; /* how long a new byte would have waited its turn */
} Tally;

typedef struct Line {
    Link link;
    Cable down, up;
    int64_t now_us;
    int jitter_ms, owed_bytes, packet_bytes;
    bool mute, stalled, idle;
    Rng rng;
} Line;

static Line line;

static void start(int bytes_per_second, int round_trip_ms, int jitter_ms)
{
    cable_free(&line.down);
    cable_free(&line.up);
    line = (Line){.now_us = CLOCK_SECOND, .jitter_ms = jitter_ms, .owed_bytes = REPAINT_BYTES};
    line.down.bytes_per_second = bytes_per_second;
    line.down.delay_us = line.up.delay_us = CLOCK_MS(round_trip_ms) / 2;
    link_start(&line.link, false);
}

static void send_cells(int bytes)
{
    static const char cells[2 * REPAINT_BYTES];

    cable_put(&line.down, cells, bytes + line.packet_bytes, line.now_us);
}

static void send_probe(void)
{
    cable_put(&line.down, LINK_PROBE, strlen(LINK_PROBE), line.now_us);
}

static void carry(void)
{
    while (!line.stalled && cable_due_us(&line.down) <= line.now_us)
        if (cable_take(&line.down).bytes[0] == LINK_PROBE[0] && !line.mute)
            cable_put(&line.up, "!", 1,
                      line.now_us + CLOCK_MS(rng_between(&line.rng, 0, line.jitter_ms)));
    while (cable_due_us(&line.up) <= line.now_us) {
        cable_take(&line.up);
        link_answered(&line.link, line.now_us);
    }
}

static void draw(void)
{
    if (link_time_trip(&line.link, line.now_us)) {
        send_cells(0);
        send_probe();
    }

    int bytes = int_min(link_room(&line.link, line.now_us), line.owed_bytes);
    if (bytes == 0)
        return;
    line.owed_bytes -= bytes;
    bytes += link_padding(&line.link, bytes, line.now_us);
    send_cells(bytes);
    if (link_sent(&line.link, bytes, line.owed_bytes > 0, line.now_us))
        send_probe();
}

static Tally play(int milliseconds)
{
    Tally tally = {0};

    for (int ms = 0; ms < milliseconds; ms++, line.now_us += CLOCK_MS(1)) {
        bool was_lean = line.link.gauge.lean;
        int frame_bytes = was_lean ? LEAN_FRAME_BYTES : RICH_FRAME_BYTES;

        carry();
        bool held = link_held(&line.link, line.now_us);
        if (line.link.gauge.lean != was_lean) {
            tally.look_changes++;
            line.owed_bytes = line.link.gauge.lean ? REPAINT_BYTES / 4 : REPAINT_BYTES;
        }
        if (ms % FRAME_MS == 0 && !held && !line.idle)
            line.owed_bytes = int_min(line.owed_bytes + frame_bytes, REPAINT_BYTES);
        draw();
        tally.held_ms += held;
        tally.silent_ms += link_silent(&line.link, line.now_us);
        tally.behind_ms += line.owed_bytes > 0;
        tally.worst_queue_ms =
            int_max(tally.worst_queue_ms, (int)((line.down.free_us - line.now_us) / 1000));
    }
    return tally;
}

START_TEST(a_fast_line_carries_every_frame_whatever_its_round_trip)
{
    const int round_trips_ms[] = {0, 30, 300, 800};

    for (int row = 0; row < COUNT_OF(round_trips_ms); row++) {
        start(FAST, round_trips_ms[row], 0);
        ck_assert_int_eq(play(2000).look_changes, 0);

        Tally tally = play(60000);
        ck_assert_int_eq(tally.behind_ms + tally.held_ms + tally.look_changes, 0);
    }
}
END_TEST

START_TEST(jitter_is_not_taken_for_slowness)
{
    for (int seed = 0; seed < 20; seed++) {
        start(FAST, 150, 120);
        line.rng.state = seed;

        Tally tally = play(60000);
        ck_assert_int_eq(tally.held_ms + tally.look_changes, 0);
        ck_assert_int_lt(tally.behind_ms, 1500);
    }
}
END_TEST

START_TEST(a_slow_line_is_measured_and_never_flooded)
{
    const int speeds[] = {480, BAUD_9600, 2400};

    for (int row = 0; row < COUNT_OF(speeds); row++) {
        start(speeds[row], 100, 0);
        ck_assert_int_eq(play(4000).look_changes, 1);
        ck_assert_int_lt(llabs(line.link.gauge.speed - speeds[row]), speeds[row] / 5);

        Tally tally = play(60000);
        ck_assert_int_eq(tally.held_ms + tally.look_changes, 0);
        ck_assert_int_le(tally.worst_queue_ms, 130);
    }
}
END_TEST

START_TEST(packets_and_a_banner_do_not_mislead_it_over_ssh)
{
    for (int banner_bytes = 0; banner_bytes <= 1200; banner_bytes += 300) {
        start(BAUD_9600, 100, 0);
        link_start(&line.link, true);
        line.packet_bytes = 80;
        send_cells(banner_bytes);
        ck_assert_int_le(play(8000).worst_queue_ms, 800 + banner_bytes * 1000 / BAUD_9600);
        ck_assert(line.link.gauge.lean);

        Tally tally = play(60000);
        ck_assert_int_eq(tally.held_ms + tally.look_changes, 0);
        ck_assert_int_le(tally.worst_queue_ms, 250);
    }
}
END_TEST

START_TEST(the_look_follows_the_line_down_and_up)
{
    start(FAST, 100, 5);
    play(5000);
    line.down.bytes_per_second = BAUD_9600;
    ck_assert_int_eq(play(8000).look_changes, 1);
    ck_assert_int_le(play(10000).worst_queue_ms, 130);
    line.down.bytes_per_second = FAST;
    ck_assert_int_eq(play(12000).look_changes, 1);
    ck_assert(!line.link.gauge.lean);
}
END_TEST

START_TEST(a_line_that_recovers_at_once_still_gets_the_rich_look_back)
{
    start(BAUD_9600, 20, 0);
    while (!line.link.gauge.lean)
        play(FRAME_MS);
    line.link.gauge.lean_until_us += 20 * CLOCK_SECOND; /* as after a few relapses */
    line.down.bytes_per_second = FAST;
    ck_assert_int_eq(play(20000).look_changes, 0);
    ck_assert_int_eq(play(10000).look_changes, 1);
}
END_TEST

START_TEST(the_look_never_flaps)
{
    for (int speed = 1000; speed <= 12000; speed += 500) {
        for (int jitter_ms = 0; jitter_ms <= 60; jitter_ms += 30) {
            start(speed, 100, jitter_ms);

            int changes = play(120000).look_changes;
            ck_assert_msg(changes <= 1, "%d at %d B/s, jitter %d", changes, speed, jitter_ms);
        }
    }
}
END_TEST

START_TEST(a_longer_route_is_learnt)
{
    start(FAST, 20, 0);
    play(5000);
    line.down.delay_us += CLOCK_MS(400);
    play(20000);

    Tally tally = play(10000);
    ck_assert_int_eq(tally.held_ms + tally.behind_ms, 0);
    ck_assert(!line.link.gauge.lean);
}
END_TEST

START_TEST(a_stall_holds_the_clock_and_then_pauses)
{
    start(FAST, 40, 0);
    play(3000);
    line.stalled = true;
    ck_assert_int_eq(play(190).held_ms, 0);
    play(210);
    ck_assert(link_held(&line.link, line.now_us) && link_room(&line.link, line.now_us) == 0);
    ck_assert_int_eq(play(500).silent_ms, 0);
    ck_assert_int_gt(play(2000).silent_ms, 0);

    line.stalled = false;
    play(100);
    Tally tally = play(10000);
    ck_assert_int_eq(tally.held_ms + tally.look_changes, 0);
    ck_assert_int_lt(tally.behind_ms, 300);
}
END_TEST

START_TEST(a_keys_frame_goes_bare_but_a_held_key_hides_no_stall)
{
    start(FAST, 0, 0);
    play(2000);
    line.idle = true;
    play(1000);
    ck_assert(!link_is_rushed(&line.link, RICH_FRAME_BYTES));
    link_hurry(&line.link);
    ck_assert(link_is_rushed(&line.link, RICH_FRAME_BYTES));
    ck_assert(!link_sent(&line.link, RICH_FRAME_BYTES, false, line.now_us));
    link_hurry(&line.link);
    ck_assert(link_sent(&line.link, RICH_FRAME_BYTES, false, line.now_us));
    ck_assert(link_held(&line.link, line.now_us + CLOCK_MS(250)));

    start(960, 100, 0);
    play(20000);
    link_hurry(&line.link);
    ck_assert(!link_is_rushed(&line.link, LEAN_FRAME_BYTES));
}
END_TEST

START_TEST(a_terminal_that_never_answers_is_not_paced)
{
    start(FAST, 0, 0);
    line.mute = true;
    play(300);

    Tally tally = play(30000);
    ck_assert_int_eq(tally.behind_ms + tally.held_ms + tally.look_changes, 0);
    ck_assert_int_lt(link_settled_us(&line.link, line.now_us, CLOCK_SECOND), line.now_us);
}
END_TEST

START_TEST(an_idle_line_needs_no_wake_up)
{
    start(BAUD_9600, 100, 0);
    play(3000);
    line.idle = true;
    play(8000);
    ck_assert(link_next_change_us(&line.link, false, line.now_us) == CLOCK_NEVER);
    ck_assert(link_settled_us(&line.link, line.now_us, CLOCK_SECOND) == 0);
}
END_TEST

SUITE("link", a_fast_line_carries_every_frame_whatever_its_round_trip,
      jitter_is_not_taken_for_slowness, a_slow_line_is_measured_and_never_flooded,
      packets_and_a_banner_do_not_mislead_it_over_ssh, the_look_follows_the_line_down_and_up,
      a_line_that_recovers_at_once_still_gets_the_rich_look_back, the_look_never_flaps,
      a_longer_route_is_learnt, a_stall_holds_the_clock_and_then_pauses,
      a_keys_frame_goes_bare_but_a_held_key_hides_no_stall,
      a_terminal_that_never_answers_is_not_paced, an_idle_line_needs_no_wake_up)
