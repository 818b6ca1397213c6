#include "screens/pace.h"

#include "base/geometry.h"
#include "term/clock.h"

/* Waking later than this is a stall, in which the player could neither see nor steer. */
#define LATE_US CLOCK_MS(50)

void pace_start(Pace *pace, int64_t now_us, int ticks_per_second)
{
    pace->tick_us = (CLOCK_SECOND + ticks_per_second - 1) / ticks_per_second;
    if (pace->running)
        return;
    pace->running = true;
    pace->next_us = int64_max(pace->next_us, now_us + pace->tick_us);
    pace->wake_us = now_us;
}

void pace_stop(Pace *pace)
{
    pace->running = false;
}

bool pace_take(Pace *pace, int64_t now_us)
{
    if (!pace->running)
        return false;
    if (now_us > pace->wake_us + LATE_US) {
        pace->next_us += now_us - pace->wake_us - LATE_US;
        pace->wake_us = now_us - LATE_US;
    }
    if (pace->next_us > now_us)
        return false;
    pace->next_us += pace->tick_us;
    return true;
}

bool pace_borrow(Pace *pace, int64_t now_us)
{
    if (!pace->running || pace->next_us > now_us + pace->tick_us)
        return false;
    pace->next_us += pace->tick_us;
    return true;
}

int64_t pace_plan(Pace *pace, int ticks)
{
    pace->wake_us = pace->next_us + (ticks - 1) * pace->tick_us;
    return pace->wake_us;
}
