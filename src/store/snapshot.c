#include "store/snapshot.h"

#include <string.h>

#include "base/memory.h"
#include "game/world.h"
#include "store/bounds.h"
#include "store/ground.h"

/* Raise it only for a change that an older release would misread, not for a new field. */
enum { SNAPSHOT_VERSION = 1 };

/* The ends of rows. */
#define FLAG MEMBER_FLAG
#define CELL MEMBER_CELL
#define CELL_OR_NONE MEMBER_CELL_OR_NONE
#define BETWEEN(low, high) MEMBER_NUMBER, (low), (high)
#define UP_TO(high) BETWEEN(0, high)
#define MOMENT UP_TO(WORLD_MAX_TICKS)
#define WORD(names) MEMBER_WORD, .words = &(names)
#define TALLY(names, high) MEMBER_TALLY, 0, (high), &(names)

static const Member world_members[] = {
    {"seed", IN(World, seed), MEMBER_BITS},
    {"phase", IN(World, phase), WORD(phase_words)},
    {"outcome", IN(World, outcome), WORD(outcome_words)},
    {"tick", IN(World, tick), UP_TO(BOUNDS_MAX_TICK)},
    {"clock", IN(World, clock), UP_TO(BOUNDS_MAX_TICK)},
    {"random", IN(World, rng.state), MEMBER_BITS},
    {"began_at", IN(World, began_at), MOMENT},
    {"taken", IN(World, taken), UP_TO(GRID_MAX_CELLS)},
    {"needed", IN(World, needed), UP_TO(GRID_MAX_CELLS)},
    {"has_exit", IN(World, has_exit), FLAG},
    {"hint", IN(World, hint), CELL_OR_NONE},
    {"bonus", IN(World, bonus), UP_TO(BOUNDS_MAX_SCORE)},
    {"trail_head", IN(World, trail_head), UP_TO(WORLD_TRAIL_LENGTH - 1)},

    {"pilot.heading", IN(World, pilot.heading), WORD(dir_words)},
    {"pilot.swerved", IN(World, pilot.swerved), FLAG},
    {"pilot.strike", IN(World, pilot.strike), FLAG},
    {"travel.active", IN(World, travel.active), FLAG},
    {"travel.exploring", IN(World, travel.exploring), FLAG},
    {"travel.target", IN(World, travel.target), CELL},

    {"hero.max_hearts", IN(World, hero.max_hearts), BETWEEN(1, SAM_MAX_HEARTS)},
    {"hero.score", IN(World, hero.score), UP_TO(BOUNDS_MAX_SCORE)},
    {"hero.daring", IN(World, hero.daring), BETWEEN(1, WORLD_MAX_DARING)},
    {"hero.daring_until", IN(World, hero.daring_until), MOMENT},
    {"hero.fuel_ticks", IN(World, hero.fuel_ticks), UP_TO(SECONDS(3600))},
    {"hero.light_cells", IN(World, hero.light_cells), UP_TO(SIGHT_MAX_RADIUS)},
    {"hero.shards", IN(World, hero.shards), UP_TO(WORLD_MAX_TICKS)},
    {"hero.uses", IN(World, hero.uses), TALLY(power_words, WORLD_MAX_USES)},
    {"hero.chosen", IN(World, hero.chosen), WORD(power_words)},
    {"hero.charms", IN(World, hero.charms), TALLY(charm_words, 1)},
    {"hero.staff_at", IN(World, hero.staff_at), MOMENT},
    {"hero.safe_until", IN(World, hero.safe_until), MOMENT},
    {"hero.hush_until", IN(World, hero.hush_until), MOMENT},
    {"hero.glimpse_until", IN(World, hero.glimpse_until), MOMENT},
    {"hero.arrived_at", IN(World, hero.arrived_at), MOMENT},
    {"hero.killer", IN(World, hero.killer), WORD(actor_words)},

    {"pack.pulse_ticks", IN(World, pack.pulse_ticks), BETWEEN(1, WORLD_MAX_STEP_TICKS)},
    {"pack.hunt_ticks", IN(World, pack.hunt_ticks), BETWEEN(1, WORLD_MAX_STEP_TICKS)},
    {"pack.quarry", IN(World, pack.quarry), CELL},
    {"pack.ahead", IN(World, pack.ahead), CELL},
    {"pack.gate", IN(World, pack.gate), CELL},
    {"pack.rally", IN(World, pack.rally), CELL},
    {"pack.leader", IN(World, pack.leader), UP_TO(WORLD_MAX_ACTORS - 1)},
    {"pack.wave", IN(World, pack.wave), FLAG},
    {"pack.turn_at", IN(World, pack.turn_at), MOMENT},
    {"pack.gust_at", IN(World, pack.gust_at), MOMENT},
    {"pack.rally_until", IN(World, pack.rally_until), MOMENT},
    {"pack.howl_at", IN(World, pack.howl_at), MOMENT},
    {"pack.newcomer_at", IN(World, pack.newcomer_at), MOMENT},
    {"pack.spell_until", IN(World, pack.spell_until), MOMENT},
    {"pack.most", IN(World, pack.most), UP_TO(WORLD_MAX_ACTORS)},
    {"pack.alpha_woke", IN(World, pack.alpha_woke), FLAG},
};

static const Member actor_members[] = {
    {"present", IN(Actor, present), FLAG},
    {"kind", IN(Actor, kind), WORD(actor_words)},
    {"state", IN(Actor, body.state), WORD(body_state_words)},
    {"life", IN(Actor, body.life), UP_TO(BOUNDS_MAX_SMALL)},
    {"due", IN(Actor, body.due), MOMENT},
    {"cell", IN(Actor, body.cell), CELL},
    {"from", IN(Actor, body.from), CELL},
    {"facing", IN(Actor, body.facing), WORD(dir_words)},
    {"step_ticks", IN(Actor, body.step_ticks), UP_TO(WORLD_MAX_STEP_TICKS)},
    {"line_cells", IN(Actor, body.line_cells), UP_TO(BOUNDS_MAX_SMALL)},
    {"mood", IN(Actor, mind.mood), WORD(mood_words)},
    {"mood_until", IN(Actor, mind.until), MOMENT},
    {"seen_at", IN(Actor, mind.seen_at), MOMENT},
    {"scent_at", IN(Actor, mind.scent_at), MOMENT},
    {"route", IN(Actor, mind.route), UP_TO(INT32_MAX)},
    {"waits", IN(Actor, mind.waits), UP_TO(WORLD_MAX_TICKS)},
};

static const Member turn_members[] = {
    {"dir", IN(Turn, dir), WORD(dir_words)},
    {"until", IN(Turn, until), MOMENT},
};

static const Member footprint_members[] = {
    {"cell", IN(Footprint, cell), CELL},
    {"at", IN(Footprint, at), MOMENT},
};

static const Member ice_members[] = {
    {"cell", IN(Ice, cell), CELL},
    {"under", IN(Ice, under), WORD(tile_words)},
    {"until", IN(Ice, until), MOMENT},
};

static const Member offer_members[] = {{"charm", .size = sizeof(Charm), WORD(charm_words)}};
static const Member step_members[] = {{"dir", .size = sizeof(uint8_t), WORD(dir_words)}};

static const Shape world_shape = SHAPE_OF(World, world_members);
static const Shape actor_shape = SHAPE_OF(Actor, actor_members);
static const Shape turn_shape = SHAPE_OF(Turn, turn_members);
static const Shape footprint_shape = SHAPE_OF(Footprint, footprint_members);
static const Shape ice_shape = SHAPE_OF(Ice, ice_members);
static const Shape offer_shape = SHAPE_OF(Charm, offer_members);
static const Shape step_shape = SHAPE_OF(uint8_t, step_members);

void snapshot_put(Buffer *out, const World *world)
{
    wire_put(out, SNAPSHOT_VERSION);

    int field = wire_begin_field(out, "stage");
    ground_put_stage(out, &world->stage);
    wire_end_field(out, field);

    shape_put(out, &world_shape, world);
    shape_put_array(out, "actors", &actor_shape, world->actors, world->actor_count);
    shape_put_array(out, "travel.steps", &step_shape, world->travel.dirs, world->travel.count);
    shape_put_array(out, "pilot.turns", &turn_shape, world->pilot.turns, world->pilot.turn_count);
    shape_put_array(out, "offers", &offer_shape, world->offers, world->offer_count);
    shape_put_array(out, "ice", &ice_shape, world->ice, world->ice_count);
    shape_put_array(out, "trail", &footprint_shape, world->trail, WORLD_TRAIL_LENGTH);
}

/* Read an array that lies inside the World, and return its count. */
static int get_into(Reading *reading, Wire record, const char *name, const Shape *shape,
                    void *items, int limit)
{
    int count;
    void *read = shape_get_array(reading, record, name, shape, limit, &count);

    memcpy(items, read, shape->item_size * count);
    free(read);
    return count;
}

static void get_world(Reading *reading, Wire record, World *world)
{
    Travel *travel = &world->travel;

    if (!ground_get_stage(reading, wire_field(record, "stage"), &world->stage))
        return;
    shape_get(reading, record, &world_shape, world);
    world->actors = shape_get_array(reading, record, "actors", &actor_shape, WORLD_MAX_ACTORS,
                                    &world->actor_count);
    shape_check(reading, world->actor_count > 0, "actors");
    travel->dirs = shape_get_array(reading, record, "travel.steps", &step_shape, GRID_MAX_CELLS,
                                   &travel->count);
    world->pilot.turn_count =
        get_into(reading, record, "pilot.turns", &turn_shape, world->pilot.turns, WORLD_MAX_TURNS);
    world->offer_count =
        get_into(reading, record, "offers", &offer_shape, world->offers, CHARM_OFFERS);
    world->ice_count = get_into(reading, record, "ice", &ice_shape, world->ice, WORLD_MAX_ICE);
    get_into(reading, record, "trail", &footprint_shape, world->trail, WORLD_TRAIL_LENGTH);
}

void snapshot_put_campaign(Buffer *out, const World *world)
{
    Buffer record = {0};

    for (int i = 0; i < world->map_count; i++) {
        record.length = 0;
        ground_put_map(&record, &world->maps[i]);
        wire_put_block(out, record.data, record.length);
    }
    buffer_free(&record);
}

static void get_campaign(Reading *reading, Wire campaign, World *world)
{
    int capacity = 0;

    while (campaign.left > 0 && !reading->fault) {
        world->maps = memory_grow(world->maps, &capacity, world->map_count + 1, sizeof(Map));
        ground_get_map(reading, wire_get_block(&campaign), &world->maps[world->map_count++]);
    }
}

World *snapshot_get(Wire snapshot, Wire campaign, Error *error)
{
    if (wire_get(&snapshot) > SNAPSHOT_VERSION) {
        error_set(error, "the save is from a newer Wolfwood");
        return NULL;
    }

    World *world = memory_new(1, sizeof *world);
    Reading reading = {0};

    get_campaign(&reading, campaign, world);
    get_world(&reading, snapshot, world);
    if (!reading.fault && shape_check(&reading, world_restore(world), "world"))
        return world;
    error_set(error, "the save is damaged, or from a newer Wolfwood (bad %s)", reading.fault);
    game_free(world);
    return NULL;
}
