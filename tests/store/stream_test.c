#include <string.h>

#include "game/world.h"
#include "store/ground.h"
#include "store/stream.h"
#include "support/rover.h"
#include "support/suite.h"

START_TEST(numbers_and_runs_come_back)
{
    static const int64_t numbers[] = {0, 1, -1, 63, -64, 64, INT32_MAX, INT64_MAX, INT64_MIN};
    uint8_t bytes[300], back[300];
    Rng rng = rng_new(1, RNG_DECOR, 0);
    Buffer out = {0};

    for (int count = 1; count <= COUNT_OF(bytes); count++) {
        for (int i = 0; i < count; i++)
            bytes[i] = i && rng_percent(&rng, 96) ? bytes[i - 1] : (uint8_t)rng_next(&rng);
        out.length = 0;
        wire_put_runs(&out, bytes, count);
        wire_put_signed(&out, numbers[count % COUNT_OF(numbers)]);

        Wire in = wire_of(out.data, out.length);
        wire_get_runs(&in, back, count);
        ck_assert_mem_eq(back, bytes, count);
        ck_assert_int_eq(wire_get_signed(&in), numbers[count % COUNT_OF(numbers)]);
        ck_assert(!in.bad && in.left == 0);
        ck_assert(wire_get(&in) == 0 && in.bad);
    }
    buffer_free(&out);
}
END_TEST

START_TEST(unpacking_stops_at_its_limit)
{
    Buffer plain = {0}, packed = {0}, back = {0};

    buffer_printf(&plain, "%1000000s", "");
    wire_pack(&packed, &plain);
    ck_assert(!wire_unpack(&back, wire_of(packed.data, packed.length), 50000));
    ck_assert_int_le(back.length, 50000);
    buffer_free(&plain);
    buffer_free(&packed);
    buffer_free(&back);
}
END_TEST

START_TEST(a_run_comes_back_a_byte_at_a_time)
{
    World *world = game_new(4, NULL, 0);
    StreamWriter *writer = stream_writer_new();
    StreamReader *reader = stream_reader_new();
    Buffer sent = {0}, arrived = {0};
    bool seen[EVENT_KIND_COUNT] = {0};
    Event event;
    Error error;

    for (const Events *events = game_describe(world); world->stage.number < 4 && events;
         events = world->tick < SECONDS(900) ? rover_step(world, true) : NULL) {
        for (int i = 0; i < events->count; i++) {
            StreamStatus status = STREAM_MORE;
            int offset = sent.length = arrived.length = 0;

            stream_write(writer, &events->items[i], &sent);
            while (status == STREAM_MORE && arrived.length < sent.length) {
                buffer_add(&arrived, sent.data + arrived.length, 1);
                status = stream_read(reader, &arrived, &offset, &event, &error);
            }
            if (status != STREAM_EVENT || offset != sent.length ||
                !rover_same_event(&event, &events->items[i]))
                ck_abort_msg("a %s is lost", event_specs[events->items[i].kind].name);
            seen[event.kind] = true;
        }
    }
    ck_assert(seen[EVENT_STEP] && seen[EVENT_TILE] && seen[EVENT_OFFER] && seen[EVENT_ROUTE]);
    stream_writer_free(writer);
    stream_reader_free(reader);
    buffer_free(&sent);
    buffer_free(&arrived);
    game_free(world);
}
END_TEST

static void put_list(Buffer *out, const char *const *names, int count)
{
    wire_put_names(out, &(Words){names, sizeof *names, count});
}

static void put_numbers(Buffer *out, int code, int mask, const int *misses, int count)
{
    wire_put(out, code);
    wire_put(out, mask);
    for (int i = 0; i < count; i++)
        wire_put_signed(out, misses[i]);
}

/* As a release with other enums, another kind of event and another number in each would write. */
START_TEST(names_decide_and_strangers_are_skipped)
{
    World *world = game_new(1, NULL, 0);
    StreamReader *reader = stream_reader_new();
    Buffer level = {0}, bytes = {0};
    int field = wire_begin_field(&level, "events"), offset = 0;
    Event event;
    Error error;

    put_list(&level, (const char *[]){"rain", "mood"}, 2);
    put_list(&level, NULL, 0);
    put_list(&level, (const char *[]){"sulk", "flee"}, 2);
    wire_end_field(&level, field);
    ground_put_stage(&level, &world->stage);
    buffer_add(&bytes, "\0\1\0", 3);
    wire_put_block(&bytes, level.data, level.length);
    put_numbers(&bytes, 1, 0x001, (int[]){7}, 1);
    put_numbers(&bytes, 2, 0x002, (int[]){3}, 1);
    put_numbers(&bytes, 2, 0x405, (int[]){2, 1, 99}, 3);

    ck_assert_int_eq(stream_read(reader, &bytes, &offset, &event, &error), STREAM_EVENT);
    ck_assert_int_eq(stream_read(reader, &bytes, &offset, &event, &error), STREAM_EVENT);
    ck_assert(rover_same_event(
        &event, &(Event){.kind = EVENT_MOOD, .tick = 9, .actor = 3, .what = MOOD_FLEE}));
    ck_assert_int_eq(offset, bytes.length);
    stream_reader_free(reader);
    buffer_free(&level);
    buffer_free(&bytes);
    game_free(world);
}
END_TEST

/* Why a level of the first forest, followed by this event so many times, is no replay. */
static Error refusal(Event event, int times, int version)
{
    World *world = game_new(1, NULL, 0);
    StreamWriter *writer = stream_writer_new();
    Buffer bytes = {0};
    Error error;

    event.stage = &world->stage;
    stream_write(writer, &(Event){.kind = EVENT_LEVEL, .tick = 5, .stage = event.stage}, &bytes);
    while (times-- > 0)
        stream_write(writer, &event, &bytes);
    bytes.data[1] = (char)version;
    ck_assert_ptr_null(replay_new(&(Run){0}, &bytes, &error));
    stream_writer_free(writer);
    game_free(world);
    return error;
}

#define REQUIRE_REFUSAL(words, times, version, ...)                \
    do {                                                           \
        Error why = refusal((Event){__VA_ARGS__}, times, version); \
        ck_assert_msg(strstr(why.text, words), "%s", why.text);    \
    } while (0)

START_TEST(hostile_events_are_refused)
{
    REQUIRE_REFUSAL("bad step", 1, 1, .kind = EVENT_STEP, .tick = 5, .cell = {4000, 1});
    REQUIRE_REFUSAL("bad tile", 1, 1, .kind = EVENT_TILE, .tick = 5, .cell = POINT_NOWHERE);
    REQUIRE_REFUSAL("bad spawn", 1, 1, .kind = EVENT_SPAWN, .tick = 5, .actor = 1 << 30);
    REQUIRE_REFUSAL("bad gone", 1, 1, .kind = EVENT_GONE, .tick = INT32_MAX);
    REQUIRE_REFUSAL("bad number", 1, 1, .kind = EVENT_GONE, .tick = 4);
    REQUIRE_REFUSAL("backwards", 1, 1, .kind = EVENT_LEVEL, .tick = 4);
    REQUIRE_REFUSAL("bad level", 1, 1, .kind = EVENT_LEVEL, .tick = INT32_MAX);
    REQUIRE_REFUSAL("too long", 2000000, 1, .kind = EVENT_POWER, .tick = 5, .what = POWER_GLIMPSE);
    REQUIRE_REFUSAL("too long", 2000000, 1, .kind = EVENT_LEAP, .tick = 5, .actor = SAM);
    REQUIRE_REFUSAL("is from a newer", 0, 2, .kind = EVENT_GONE);
}
END_TEST

SUITE("stream", numbers_and_runs_come_back, unpacking_stops_at_its_limit,
      a_run_comes_back_a_byte_at_a_time, names_decide_and_strangers_are_skipped,
      hostile_events_are_refused)
