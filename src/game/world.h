/*
 * All that the rules know, as plain data. Only game/, the save format and tests look inside.
 *
 * Timers are moments on the world's `clock`, which runs only while a level is being played.
 * Everything but the Cache belongs in a save; world_restore() works the Cache out again.
 */
#ifndef WOLFWOOD_GAME_WORLD_H
#define WOLFWOOD_GAME_WORLD_H

#include "base/rng.h"
#include "content/ticks.h"
#include "game/game.h"
#include "map/field.h"
#include "map/sight.h"

enum {
    WORLD_MAX_TICKS = 1 << 30, /* no moment or count is later or larger, so sums cannot overflow */
    WORLD_MAX_NEWCOMERS = 8,   /* wolves that the dark can add to a level's own */
    WORLD_MAX_ACTORS = 1 + MAP_MAX_WOLVES + WORLD_MAX_NEWCOMERS,
    WORLD_MAX_STEP_TICKS = SECONDS(10),
    WORLD_MAX_ICE = 8,
    WORLD_MAX_TURNS = 2,
    WORLD_MAX_DARING = 5,
    WORLD_MAX_USES = 9, /* of one power */
    WORLD_TRAIL_LENGTH = 128,
};

typedef struct Body {
    BodyState state;
    int life;
    int due;    /* the one delay timer: when the state has run its time */
    Point cell; /* changes as a step starts */
    Point from; /* where the latest step began */
    Dir facing;
    int step_ticks; /* the full length of the latest step */
    int line_cells; /* how far the attack being wound up will go */
} Body;

/* A wolf's own knowledge. */
typedef struct Mind {
    Mood mood;
    int until;    /* when the mood wears off, or 0 if it does not */
    int seen_at;  /* when it last saw Sam, or 0 */
    int scent_at; /* the freshest scent it has followed: older trails no longer interest it */
    int route;    /* to a noise: two bits a step, lowest first, under a leading 1 */
    int waits;    /* how many times running another wolf has been in its way */
} Mind;

typedef struct Actor {
    bool present; /* false once it is gone, and its number is free */
    ActorKind kind;
    Body body;
    Mind mind;
} Actor;

typedef struct Turn {
    Dir dir;
    int until;
} Turn;

/* What the player has asked for that Sam has yet to do. */
typedef struct Pilot {
    Dir heading; /* he runs this way until a wall stops him */
    Turn turns[WORLD_MAX_TURNS];
    int turn_count;
    bool swerved; /* this step began as a reversal or a late turn */
    bool strike;
} Pilot;

/* The walk to a clicked cell. */
typedef struct Travel {
    bool active;
    bool exploring; /* the steps lead only to the edge of the dark */
    Point target;   /* on the grid */
    uint8_t *dirs;  /* of Dir: the steps still to take, last first */
    int count, capacity;
} Travel;

/* What Sam has, apart from a body. */
typedef struct Hero {
    int max_hearts;
    int score;
    int daring, daring_until;
    int fuel_ticks;
    int light_cells;
    int shards; /* taken while he has held the Firefly Jar */
    int uses[POWER_COUNT];
    Power chosen;
    bool charms[CHARM_COUNT];
    int staff_at; /* when it is ready again */
    int safe_until, hush_until, glimpse_until;
    int arrived_at; /* when he last finished a step */
    ActorKind killer;
} Hero;

/* What the wolves know together. The cells are on the grid. */
typedef struct Pack {
    int pulse_ticks, hunt_ticks;
    Point quarry; /* where Sam was last seen or winded */
    Point ahead;  /* where he seemed to be going */
    Point gate;   /* the leader comes this way, so the others look for another */
    Point rally;  /* distant hunters make for here, until `rally_until` */
    int rally_until;
    int leader; /* the hunter that was nearest the quarry, or SAM if there was none */
    bool wave;
    int turn_at; /* when the wave or lull ends */
    int gust_at, howl_at, newcomer_at;
    int spell_until; /* a mushroom's: until then no noise wakes a wolf */
    int most;        /* the dark adds no wolves beyond this many */
    bool alpha_woke;
} Pack;

typedef struct Footprint {
    Point cell;
    int at; /* 0 if the slot is empty */
} Footprint;

typedef struct Ice {
    Point cell;
    Tile under;
    int until;
} Ice;

typedef enum ChartId {
    CHART_QUARRY,
    CHART_FLANK,
    CHART_AHEAD,
    CHART_RALLY,
    CHART_SPARE,
    CHART_COUNT
} ChartId;

/* A distance field, and what it was last started with. */
typedef struct Chart {
    Field *field;
    bool valid;
    Point source, barred;
} Chart;

typedef struct Cache {
    uint16_t *occupants; /* by grid_index(): an actor's number plus one */
    uint8_t *scents;     /* by grid_index(): the slot of the trail that may hold this cell */
    Chart charts[CHART_COUNT];
    Field *known_ways; /* over Sam's memory */
    Sight sight;
    int *wanted; /* the grid_index() of all that the hint may point to, in order */
    int wanted_count, wanted_capacity;
    int meters[METER_COUNT]; /* as last reported */
    Events events;
} Cache;

struct World {
    uint64_t seed;
    Map *maps; /* all the levels of a campaign; none in a run of forests */
    int map_count;
    Phase phase;
    Outcome outcome;
    int tick, clock;
    Rng rng;

    Stage stage;
    int began_at;
    int taken, needed;
    bool has_exit;
    Point hint;
    int bonus; /* the points for clearing the level */
    Charm offers[CHARM_OFFERS];
    int offer_count;

    Actor *actors; /* Sam first. Allocated with room for WORLD_MAX_NEWCOMERS more wolves */
    int actor_count;
    Pilot pilot;
    Travel travel;
    Hero hero;
    Pack pack;
    Footprint trail[WORLD_TRAIL_LENGTH]; /* a ring */
    int trail_head;                      /* the slot of the freshest */
    Ice ice[WORLD_MAX_ICE];
    int ice_count;

    Cache cache;
};

extern const Words phase_words;

/*
 * Finish a World whose saved members have been filled in, each number within its limits and with
 * a zeroed Cache. The arrays need be no longer than their counts, and both grids must be linked.
 * False if the parts do not fit together; either way, game_free() releases it.
 */
bool world_restore(World *world);

/* Make the Cache for a new level, whose actors are yet to be placed. */
void world_open_cache(World *world);
void world_close_cache(World *world);

void world_emit(World *world, Event event);
void world_notice(World *world, Notice notice, int points);

/* Put an actor in a free cell, taking it out of the one it was in. */
void world_place(World *world, Actor *actor, Point cell);
void world_vacate(World *world, const Actor *actor);

void world_set_tile(World *world, Point cell, Tile tile);

/* The steps to `source`, keeping out of `barred` unless that is POINT_NOWHERE. */
Field *world_chart(World *world, ChartId id, Point source, Point barred);

static inline Actor *world_sam(const World *world)
{
    return &world->actors[SAM];
}

static inline int world_number(const World *world, const Actor *actor)
{
    return (int)(actor - world->actors);
}

static inline Tile world_tile(const World *world, Point cell)
{
    return grid_at(&world->stage.terrain, cell);
}

/* Whoever is in a cell of the grid, or NULL. */
static inline Actor *world_occupant(const World *world, Point cell)
{
    int held = world->cache.occupants[grid_index(&world->stage.terrain, cell)];
    return held ? &world->actors[held - 1] : NULL;
}

static inline bool world_is_free(const World *world, Point cell)
{
    return !tile_blocks(world_tile(world, cell)) && !world_occupant(world, cell);
}

static inline bool actor_is_alive(const Actor *actor)
{
    return actor->present && actor->body.life > 0;
}

static inline bool actor_has(const Actor *actor, Trait trait)
{
    return actor_specs[actor->kind].traits & trait;
}

/* Each living wolf in turn. */
#define FOR_EACH_WOLF(wolf, world)                                                              \
    for (Actor * (wolf) = (world)->actors + 1; (wolf) < (world)->actors + (world)->actor_count; \
         (wolf)++)                                                                              \
        if (actor_is_alive(wolf))

#endif
