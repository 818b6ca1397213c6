/* The kinds of character, the states of their bodies and the moods of wolves. */
#ifndef WOLFWOOD_CONTENT_ACTORS_H
#define WOLFWOOD_CONTENT_ACTORS_H

#include "base/words.h"

typedef enum ActorKind {
    ACTOR_SAM,
    ACTOR_GREY,
    ACTOR_STALKER,
    ACTOR_HOWLER,
    ACTOR_DIRE,
    ACTOR_ALPHA,
    ACTOR_KIND_COUNT
} ActorKind;

typedef enum BodyState {
    BODY_STAY,
    BODY_MOVING,
    BODY_ATTACK_START,
    BODY_ATTACK,
    BODY_DAMAGE,
    BODY_DEAD,
    BODY_STATE_COUNT
} BodyState;

typedef enum Mood {
    MOOD_SLEEP,
    MOOD_PROWL,
    MOOD_INVESTIGATE,
    MOOD_HUNT,
    MOOD_SEARCH,
    MOOD_FLEE,
    MOOD_COUNT
} Mood;

typedef enum Trait {
    TRAIT_TRACKS = 1 << 0,   /* follows even an old scent */
    TRAIT_AMBUSHES = 1 << 1, /* cuts ahead of Sam, and waits in thickets */
    TRAIT_HOWLS = 1 << 2,    /* calls the pack on seeing him */
    TRAIT_HEAVY = 1 << 3,    /* bites two hearts; a blow moves it one cell, and never routs it */
    TRAIT_LEADS = 1 << 4,    /* the pack scatters when it falls */
} Trait;

typedef struct ActorSpec {
    const char *name;
    const char *title; /* as in "killed by ..." */
    const char *text;
    int life;
    int extra_step_ticks; /* added to the depth's pace */
    int trigger_cells;    /* how close a victim must be to start an attack */
    int reach_cells;      /* how far the attack goes */
    int windup_ticks;
    int recover_ticks; /* the delay after an attack */
    int stagger_ticks; /* the time spent in BODY_DAMAGE */
    int points;
    unsigned traits;
    char letter; /* on screen */
} ActorSpec;

enum {
    SAM_STEP_TICKS = 12,
    SAM_EARLY_TURN_TICKS = 24,
    SAM_LATE_TURN_TICKS = 8,
    SAM_MAX_HEARTS = 5,
};

extern const ActorSpec actor_specs[ACTOR_KIND_COUNT];
extern const Words actor_words, body_state_words, mood_words;

#endif
