/*
 * All that a screen can know of a game, built from events and nothing else. Play, replays,
 * watchers and bots each keep one. Anyone may read its members; only events change them.
 *
 * Events may come from a stranger's file, so those that make no sense are ignored and numbers are
 * clamped: every enum in a Scene is in range, and every actor stands on the map.
 *
 * A zeroed Scene is empty and ready for EVENT_LEVEL. Ticks never go back within a level: to seek
 * backward, apply the events again from its EVENT_LEVEL.
 */
#ifndef WOLFWOOD_VIEW_SCENE_H
#define WOLFWOOD_VIEW_SCENE_H

#include "game/command.h"
#include "game/event.h"
#include "map/sight.h"

enum {
    SCENE_MAX_ACTORS = 2 * MAP_MAX_WOLVES,
    SCENE_MAX_AIM_CELLS = 16,
    SCENE_MAX_AMOUNT = 999999999,
    SCENE_LOG_SIZE = 32,
};

typedef struct SceneActor {
    bool present;
    ActorKind kind;
    Point cell; /* where it is, or is stepping to */
    Point from; /* where its last step or leap began */
    Dir dir;    /* never DIR_NONE */
    int life;
    Mood mood;
    BodyState state;
    int state_tick, state_ticks; /* since when, and for how long if it is timed */
    int attack_tick;             /* when it last struck; long ago if it never has */
    Dir step_dir;
    int step_end_tick, step_ticks; /* when it arrives, and the time for a full cell */
    int aim_cells;                 /* marked from the cell ahead of it; 0 unless it winds up */
    int next, previous;            /* for crowd.c: its neighbours in its square */
} SceneActor;

/* An event that is still worth showing. */
typedef struct SceneEntry {
    Event event;
    Point from; /* where its actor stood before it */
} SceneEntry;

/* The latest few entries. Read it with scene_recall(). */
typedef struct SceneLog {
    SceneEntry entries[SCENE_LOG_SIZE];
    int count, newest;
} SceneLog;

typedef struct RouteLeg {
    Point cell; /* its first */
    Dir dir;
    int cells;
} RouteLeg;

typedef struct Scene {
    bool staged; /* an EVENT_LEVEL has come */
    int tick;
    int stagings; /* counts EVENT_LEVELs, so that a reader can notice a new one */
    Stage stage;  /* Sam knows stage.memory; stage.terrain is only for casting sight */
    Sight sight;
    int glimpse_end_tick;

    SceneActor *actors; /* by number; some may not be present */
    int actor_count, actor_capacity;
    int *blocks, block_columns; /* for crowd.c: the first actor in each square of the map */

    int meters[METER_COUNT];
    bool charms[CHARM_COUNT];
    Charm offers[CHARM_OFFERS];
    int offer_count;
    Point hint; /* or POINT_NOWHERE */

    RouteLeg *legs; /* those from first_leg on are still to walk */
    int first_leg, leg_count, leg_capacity;

    SceneLog sounds;     /* EVENT_SOUND */
    SceneLog footprints; /* Sam's EVENT_STEPs that left a scent at `from` */
    SceneLog effects;    /* leaps, wounds, pickups, powers and notices */
    SceneLog news;       /* what the message line may speak of */

    bool cleared, over;
    int bonus;        /* once it is cleared */
    Outcome outcome;  /* once it is over */
    ActorKind killer; /* who bit Sam last on this level; ACTOR_SAM if nobody has */
} Scene;

void scene_free(Scene *scene);

/* Takes constant time, but for EVENT_LEVEL and a glimpse, which copy the map. */
void scene_apply(Scene *scene, const Event *event);
void scene_apply_all(Scene *scene, const Events *events);

/* Let time pass with no event. */
void scene_advance(Scene *scene, int tick);

/* NULL if there is no such actor now. */
const SceneActor *scene_actor(const Scene *scene, int number);

static inline bool scene_exit_is_open(const Scene *scene)
{
    return scene->meters[METER_TAKEN] >= scene->meters[METER_NEEDED];
}

/* Whether the player can see the cell now, rather than remember it. */
bool scene_sees(const Scene *scene, Point cell);

/* Whether the screen shows this actor. */
bool scene_shows(const Scene *scene, const SceneActor *actor);

/* The entry with `age` newer ones after it, or NULL. */
const SceneEntry *scene_recall(const SceneLog *log, int age);

#endif
