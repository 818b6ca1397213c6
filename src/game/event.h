/*
 * What the rules report. The events are the whole truth about a game as far as any screen goes:
 * play, replays and watchers all build their scene from them and from nothing else.
 */
#ifndef WOLFWOOD_GAME_EVENT_H
#define WOLFWOOD_GAME_EVENT_H

#include "content/charms.h"
#include "game/stage.h"

/* The comments name the members that each kind uses. */
typedef enum EventKind {
    EVENT_LEVEL,   /* stage: forget all else. Spawns, moods, meters, charms and a hint follow */
    EVENT_SPAWN,   /* actor, cell, dir, what: ActorKind, amount: life */
    EVENT_STEP,    /* actor, cell entered, dir, amount: ticks to go, total: ticks for a full cell */
    EVENT_LEAP,    /* actor, cell reached at once, dir: facing, what: Leap */
    EVENT_STATE,   /* actor, dir: facing, what: BodyState, amount: ticks it lasts, if timed */
    EVENT_AIM,     /* actor, cell it stands in, dir, amount: cells marked until its next state */
    EVENT_MOOD,    /* actor, what: Mood */
    EVENT_HURT,    /* actor, cell, what: the attacker's ActorKind, amount: life left */
    EVENT_GONE,    /* actor: its cell is free, and a later spawn may reuse its number */
    EVENT_TILE,    /* cell, what: the Tile there now. Memory follows by day or where it is known */
    EVENT_PICKUP,  /* actor, cell, what: the Tile taken, amount: points */
    EVENT_POWER,   /* actor, cell, what: Power. A glimpse copies all the terrain into memory */
    EVENT_SOUND,   /* cell, what: Sound, as Sam hears it */
    EVENT_METER,   /* what: Meter, amount: its new value. EVENT_LEVEL zeroes them all */
    EVENT_NOTICE,  /* what: Notice, amount: points, if it brings any */
    EVENT_HINT,    /* cell: the nearest thing that Sam needs, or the open exit */
    EVENT_ROUTE,   /* cell, dir, amount: a leg of Sam's route, `cell` its first; 0 wipes all legs */
    EVENT_CLEARED, /* amount: bonus points. Offers, a new level or the end follow */
    EVENT_OFFER,   /* what: Charm, amount: which choice it is, from 0 */
    EVENT_CHARM,   /* what: a Charm that Sam holds, amount: 1, or 0 once it is spent */
    EVENT_END,     /* what: Outcome, amount: depth, total: score */
    EVENT_KIND_COUNT
} EventKind;

typedef enum Leap { LEAP_LUNGE, LEAP_KNOCKED, LEAP_SHOVED, LEAP_BLINK } Leap;
typedef enum Sound { SOUND_PAWS, SOUND_GROWL, SOUND_SNORE, SOUND_HOWL } Sound;
typedef enum Outcome { OUTCOME_WON, OUTCOME_DEAD, OUTCOME_TIMEOUT } Outcome;

typedef enum Meter {
    METER_HEARTS,
    METER_MAX_HEARTS,
    METER_SCORE,
    METER_DARING,  /* what points are multiplied by just now, from 1 */
    METER_FUEL,    /* percent */
    METER_LIGHT,   /* the radius of Sam's sight */
    METER_SENSE,   /* wolves this many steps from Sam, as the crow flies, show even out of sight */
    METER_TAKEN,   /* of the things that he needs here */
    METER_NEEDED,  /* when all are taken, the exit is open */
    METER_STAFF,   /* 1 when it is ready */
    METER_SAFE,    /* 1 in the safe moment after a bite */
    METER_HIDDEN,  /* 1 in a thicket */
    METER_HUSH,    /* seconds left */
    METER_WAVE,    /* 1 while the pack presses, 0 in a lull */
    METER_WAITING, /* 1 while the level waits for Sam's first command */
    METER_CHOSEN,  /* the Power that COMMAND_USE spends, if he holds any */
    METER_POWERS,  /* the first of the uses held, one for each Power */
    METER_COUNT = METER_POWERS + POWER_COUNT
} Meter;

typedef enum Notice {
    NOTICE_NO_WAY,      /* a direction came to nothing */
    NOTICE_STAFF_SLOW,  /* a strike before the staff was ready */
    NOTICE_NO_POWER,    /* none is held */
    NOTICE_POWER_KEPT,  /* it could do nothing here, so it was not spent */
    NOTICE_EXIT_SHUT,   /* Sam came to the exit too soon */
    NOTICE_EXIT_OPEN,   /* the barrier opens */
    NOTICE_DODGE,       /* a lunge missed */
    NOTICE_KILL,        /* a wolf fell */
    NOTICE_LANTERN_LOW, /* a quarter is left */
    NOTICE_LANTERN_OUT, /* more wolves come from now on */
    NOTICE_WAVE,        /* the wind rises and carries Sam's scent to the pack */
    NOTICE_LULL,        /* the pack draws off */
    NOTICE_TRAIL_LOST,  /* the Frost Key worked */
    NOTICE_GIFT,        /* a charm gave a power */
    NOTICE_EMBER,       /* the Last Ember saved Sam */
    NOTICE_ALPHA_WAKES,
    NOTICE_ALPHA_FALLS,
    NOTICE_COUNT
} Notice;

typedef struct Event {
    EventKind kind;
    int tick;
    int actor;
    Point cell;
    Dir dir;
    int what, amount, total;
    const Stage *stage; /* borrowed for as long as the event is */
} Event;

typedef struct Events {
    Event *items;
    int count, capacity;
} Events;

typedef enum EventUses {
    USES_ACTOR = 1 << 0,
    USES_CELL = 1 << 1,
    USES_DIR = 1 << 2,
    USES_AMOUNT = 1 << 3,
    USES_TOTAL = 1 << 4,
} EventUses;

/* The shape of one kind of event, for whatever prints or stores it. */
typedef struct EventSpec {
    const char *name;
    unsigned uses;
    const Words *words;                            /* the names of `what`; NULL if it is unused */
    const char *what_key, *amount_key, *total_key; /* in JSON; NULL to leave one out */
} EventSpec;

extern const EventSpec event_specs[EVENT_KIND_COUNT];
extern const Words event_words, outcome_words;

void events_add(Events *events, Event event);
void events_free(Events *events);

#endif
