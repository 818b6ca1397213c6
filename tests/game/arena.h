/*
 * A rule's test is a little map, a few commands and the events expected. Check runs each test in
 * a process of its own, so the one arena is simply there.
 */
#ifndef WOLFWOOD_TESTS_GAME_ARENA_H
#define WOLFWOOD_TESTS_GAME_ARENA_H

#include "game/world.h"
#include "support/suite.h"

enum { ANY = -1, WOLF = 1 };

/* A header for maps where wolves have only their senses: the first wave is a long way off. */
#define NIGHT "light: night\n"

extern World *world;

/* Nothing is scattered on the map. Besides the usual: z sleeper, s, h, b (dire) and a (alpha). */
void arena_open(const char *map_text);
void arena_open_seeded(const char *map_text, uint64_t seed);

/* Follow a `sim` script, its ticks counted from the start, until so many have been played. */
void arena_play(const char *script, int until_tick);

/* Start the clock if it waits, and let more ticks pass. */
void arena_wait(int ticks);

/* Wait for the next such event, and fail if it takes a minute. */
const Event *arena_await(EventKind kind, int actor, int what);

/* Of all the events so far. `actor` and `what` may be ANY, and arena_nth() counts from 0. */
int arena_count(EventKind kind, int actor, int what);
const Event *arena_nth(EventKind kind, int actor, int what, int n);

/* An actor's steps or states so far, as "tick:x,y tick:x,y" or "tick:state tick:state". */
const char *arena_steps(int actor);
const char *arena_states(int actor);

static inline Body *body(int actor)
{
    return &world->actors[actor].body;
}

static inline Mood mood(int actor)
{
    return world->actors[actor].mind.mood;
}

#define assert_at(actor, column, row)                                               \
    ck_assert_msg(point_equal(body(actor)->cell, (Point){column, row}), "at %d,%d", \
                  body(actor)->cell.x, body(actor)->cell.y)

#define assert_notices(notice, count) \
    ck_assert_int_eq(arena_count(EVENT_NOTICE, ANY, notice), count)

#endif
