#include "base/rng.h"
#include "content/ticks.h"
#include "screens/pace.h"
#include "support/suite.h"
#include "term/clock.h"

static int take_all(Pace *pace, int64_t now_us)
{
    int ticks = 0;

    while (pace_take(pace, now_us))
        ticks++;
    return ticks;
}

static Pace started(void)
{
    Pace pace = {0};

    pace_start(&pace, 0, TICKS_PER_SECOND);
    return pace;
}

START_TEST(sixty_ticks_come_in_a_second_however_they_are_batched)
{
    for (int batch = 1; batch <= 6; batch++) {
        Pace pace = started();
        int64_t now_us = 0;

        for (int ticks = 0; ticks < SECONDS(10); ticks += batch) {
            now_us = pace_plan(&pace, batch) + CLOCK_MS(1);
            ck_assert_int_eq(take_all(&pace, now_us), batch);
        }
        ck_assert_int_eq(now_us / CLOCK_MS(10), 1000);
    }
}
END_TEST

START_TEST(no_pattern_of_keys_and_pauses_speeds_the_clock)
{
    Rng rng = rng_new(1, RNG_PLAY, 0);
    Pace pace = started();
    int64_t ticks = 0;

    for (int64_t now_us = 0; now_us < 60 * CLOCK_SECOND; now_us += rng_below(&rng, 9000)) {
        if (rng_percent(&rng, 10)) {
            pace_stop(&pace);
            pace_start(&pace, now_us, TICKS_PER_SECOND);
        }
        ticks += take_all(&pace, now_us);
        while (pace_borrow(&pace, now_us))
            ticks++;
        pace_plan(&pace, 3);
        ck_assert_int_le(ticks, now_us * TICKS_PER_SECOND / CLOCK_SECOND + 1);
    }
    ck_assert_int_gt(ticks, SECONDS(40));
}
END_TEST

START_TEST(a_key_acts_at_once_and_a_second_waits_for_one_tick)
{
    Pace pace = started();

    ck_assert(pace_borrow(&pace, 0));
    ck_assert(!pace_borrow(&pace, 1));
    ck_assert_int_eq(pace_plan(&pace, 0), pace.tick_us);
    ck_assert(pace_borrow(&pace, pace.tick_us));
}
END_TEST

START_TEST(time_lost_to_a_stall_or_a_pause_is_never_made_up)
{
    Pace pace = started();

    pace_plan(&pace, 3);
    ck_assert_int_le(take_all(&pace, 5 * CLOCK_SECOND), 6);
    ck_assert_int_eq(take_all(&pace, pace_plan(&pace, 3)), 3);

    pace_stop(&pace);
    ck_assert(!pace_take(&pace, 9 * CLOCK_SECOND) && !pace_borrow(&pace, 9 * CLOCK_SECOND));
    pace_start(&pace, 9 * CLOCK_SECOND, TICKS_PER_SECOND);
    ck_assert_int_eq(take_all(&pace, 9 * CLOCK_SECOND), 0);
}
END_TEST

SUITE("pace", sixty_ticks_come_in_a_second_however_they_are_batched,
      no_pattern_of_keys_and_pauses_speeds_the_clock,
      a_key_acts_at_once_and_a_second_waits_for_one_tick,
      time_lost_to_a_stall_or_a_pause_is_never_made_up)
