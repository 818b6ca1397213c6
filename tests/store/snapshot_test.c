#include <string.h>

#include "game/world.h"
#include "store/snapshot.h"
#include "support/rover.h"
#include "support/suite.h"

static World *load(const Buffer *save, const Buffer *maps, Error *error)
{
    return snapshot_get(wire_of(save->data, save->length), wire_of(maps->data, maps->length),
                        error);
}

static World *copy_by_saving(const World *world)
{
    Buffer save = {0}, maps = {0};
    Error error;

    snapshot_put(&save, world);
    snapshot_put_campaign(&maps, world);

    World *copy = load(&save, &maps, &error);
    ck_assert_msg(copy, "tick %d: %s", world->tick, error.text);
    buffer_free(&save);
    buffer_free(&maps);
    return copy;
}

static void require_same(const Events *a, const Events *b, uint64_t seed)
{
    bool same = a->count == b->count;

    for (int i = 0; same && i < a->count; i++)
        same = rover_same_event(&a->items[i], &b->items[i]);
    if (!same)
        ck_abort_msg("seed %d parts at tick %d", (int)seed, (a->count ? a : b)->items[0].tick);
}

/* Returns the last level reached. */
static int play_broken_and_whole(uint64_t seed, const Map *maps, int map_count, bool tireless)
{
    World *whole = game_new(seed, maps, map_count), *broken = game_new(seed, maps, map_count);
    Rng rng = rng_new(seed, RNG_DECOR, 0);

    while (whole->phase != PHASE_OVER && whole->tick < SECONDS(900)) {
        if (rng_below(&rng, whole->phase == PHASE_PLAYING ? 300 : 4) == 0) {
            World *loaded = copy_by_saving(broken);

            game_free(broken);
            broken = loaded;
            if (rng_percent(&rng, 50))
                require_same(game_describe(whole), game_describe(broken), seed);
        }
        require_same(rover_step(whole, tireless), rover_step(broken, tireless), seed);
    }

    int level = whole->stage.number;
    game_free(whole);
    game_free(broken);
    return level;
}

START_TEST(a_run_saved_at_random_ticks_plays_on_the_same)
{
    int deepest = 0;

    for (uint64_t seed = 1; seed <= 6; seed++)
        deepest = int_max(deepest, play_broken_and_whole(seed, NULL, 0, seed % 3 != 0));
    ck_assert_int_eq(deepest, DEPTH_COUNT);
}
END_TEST

START_TEST(so_does_a_campaign)
{
    Map maps[] = {rover_field("One", 21, 2), rover_field("Two", 45, 12)};

    ck_assert_int_eq(play_broken_and_whole(1, maps, 2, true), 2);
    map_free(&maps[0]);
    map_free(&maps[1]);
}
END_TEST

static int cleared_points(const Events *events)
{
    for (int i = 0; i < events->count; i++)
        if (events->items[i].kind == EVENT_CLEARED)
            return events->items[i].amount;
    return 0;
}

START_TEST(a_save_between_depths_remembers_the_bonus)
{
    World *world = game_new(1, NULL, 0);
    int points = 0;

    while (points == 0)
        points = cleared_points(rover_step(world, true));

    World *copy = copy_by_saving(world);
    ck_assert_int_eq(cleared_points(game_describe(copy)), points);
    game_free(copy);
    game_free(world);
}
END_TEST

/* Catches a member added to these structs without a row in the tables. */
START_TEST(no_member_is_left_out)
{
    World *world = game_new(5, NULL, 0);

    while (world->phase != PHASE_OVER && world->tick < SECONDS(900)) {
        rover_step(world, true);
        if (world->tick % 331 != 0)
            continue;

        World *copy = copy_by_saving(world);
        ck_assert_mem_eq(&copy->hero, &world->hero, sizeof(Hero));
        ck_assert_mem_eq(&copy->pack, &world->pack, sizeof(Pack));
        ck_assert_mem_eq(copy->trail, world->trail, sizeof world->trail);
        for (int i = 0; i < world->actor_count; i++) {
            ck_assert_mem_eq(&copy->actors[i].body, &world->actors[i].body, sizeof(Body));
            ck_assert_mem_eq(&copy->actors[i].mind, &world->actors[i].mind, sizeof(Mind));
        }
        game_free(copy);
    }
    game_free(world);
}
END_TEST

static void respell(Buffer *bytes, const char *from, const char *to)
{
    char *place = memmem(bytes->data, bytes->length, from, strlen(from));

    ck_assert_ptr_nonnull(place);
    while (*to)
        *place++ = *to++;
}

START_TEST(unknown_and_missing_fields_are_tolerated)
{
    World *world = game_new(1, NULL, 0);
    Buffer save = {0}, none = {0};
    Error error;

    world->hero.score = 70;
    world->hero.shards = 3;
    snapshot_put(&save, world);
    respell(&save, "hero.shards", "hero.acorns");
    respell(&save, "moss_boots", "snow_boots");

    World *loaded = load(&save, &none, &error);
    ck_assert_msg(loaded, "%s", error.text);
    ck_assert_int_eq(loaded->hero.score, 70);
    ck_assert_int_eq(loaded->hero.shards, 0);
    game_free(loaded);
    game_free(world);
    buffer_free(&save);
}
END_TEST

static void require_refused(World *world, const char *from, const char *to, const char *words)
{
    Buffer save = {0}, none = {0};
    Error error;

    snapshot_put(&save, world);
    respell(&save, from, to);
    ck_assert_ptr_null(load(&save, &none, &error));
    ck_assert_msg(strstr(error.text, words), "%s", error.text);
    buffer_free(&save);
}

START_TEST(what_cannot_be_played_is_refused_by_name)
{
    World *world = game_new(1, NULL, 0);

    require_refused(world, "\1\5stage", "\2", "from a newer Wolfwood");
    require_refused(world, "waiting", "wailing", "bad phase");
    require_refused(world, "\4wall", "\4well", "bad terrain");
    world->hero.charms[CHARM_MOSS_BOOTS] = true;
    require_refused(world, "moss_boots", "snow_boots", "bad hero.charms");
    world->actors[1].body.cell = world->actors[SAM].body.cell;
    require_refused(world, "", "", "bad world");
    world->actors[1].body.cell.x = world->stage.terrain.width;
    require_refused(world, "", "", "bad cell");
    world->trail_head = WORLD_TRAIL_LENGTH;
    require_refused(world, "", "", "bad trail_head");
    game_free(world);
}
END_TEST

START_TEST(a_damaged_save_is_refused_or_playable)
{
    Map map = rover_field("Field", 21, 3);
    World *world = game_new(3, &map, 1);
    Buffer parts[2] = {{0}};
    Rng rng = rng_new(3, RNG_DECOR, 0);
    int refused = 0;
    Error error;

    while (world->tick < SECONDS(3))
        rover_step(world, true);
    snapshot_put(&parts[0], world);
    snapshot_put_campaign(&parts[1], world);
    for (int trial = 0; trial < 3000; trial++) {
        Buffer *part = &parts[trial % 4 == 0];
        char *byte = &part->data[rng_below(&rng, part->length)], was = *byte;

        *byte = (char)rng_next(&rng);

        World *loaded = load(&parts[0], &parts[1], &error);
        for (int tick = 0; loaded && tick < SECONDS(2); tick++)
            rover_step(loaded, false);
        refused += !loaded;
        game_free(loaded);
        *byte = was;
    }
    ck_assert_int_gt(refused, 300);
    buffer_free(&parts[0]);
    buffer_free(&parts[1]);
    game_free(world);
    map_free(&map);
}
END_TEST

SUITE("snapshot", a_run_saved_at_random_ticks_plays_on_the_same, so_does_a_campaign,
      a_save_between_depths_remembers_the_bonus, no_member_is_left_out,
      unknown_and_missing_fields_are_tolerated, what_cannot_be_played_is_refused_by_name,
      a_damaged_save_is_refused_or_playable)
