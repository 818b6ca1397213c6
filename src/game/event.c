#include "game/event.h"

#include "base/memory.h"

static const char *const leap_names[] = {"lunge", "knocked", "shoved", "blink"};
static const Words leap_words = WORDS_OF(leap_names);

static const char *const sound_names[] = {"paws", "growl", "snore", "howl"};
static const Words sound_words = WORDS_OF(sound_names);

static const char *const outcome_names[] = {"won", "dead", "timeout"};
const Words outcome_words = WORDS_OF(outcome_names);

static const char *const meter_names[METER_COUNT] = {
    "hearts",     "max_hearts", "score",     "daring",       "fuel",     "light",
    "sense",      "taken",      "needed",    "staff",        "safe",     "hidden",
    "hush",       "wave",       "waiting",   "chosen",       "ice_uses", "flare_uses",
    "blink_uses", "heart_uses", "hush_uses", "glimpse_uses",
};
static const Words meter_words = WORDS_OF(meter_names);

static const char *const notice_names[NOTICE_COUNT] = {
    "no_way",     "staff_slow", "no_power",    "power_kept",  "exit_shut",   "exit_open",
    "dodge",      "kill",       "lantern_low", "lantern_out", "wave",        "lull",
    "trail_lost", "gift",       "ember",       "alpha_wakes", "alpha_falls",
};
static const Words notice_words = WORDS_OF(notice_names);

enum { WHO = USES_ACTOR, AT = USES_CELL, DIR = USES_DIR, SUM = USES_AMOUNT, OF = USES_TOTAL };

/* clang-format off */
const EventSpec event_specs[EVENT_KIND_COUNT] = {
    [EVENT_LEVEL]   = {"level",   0,                         NULL,              NULL, NULL, NULL},
    [EVENT_SPAWN]   = {"spawn",   WHO | AT | DIR | SUM,      &actor_words,      "kind", "life", NULL},
    [EVENT_STEP]    = {"step",    WHO | AT | DIR | SUM | OF, NULL,              NULL, NULL, NULL},
    [EVENT_LEAP]    = {"leap",    WHO | AT | DIR,            &leap_words,       "how", NULL, NULL},
    [EVENT_STATE]   = {"state",   WHO | DIR | SUM,           &body_state_words, "state", NULL, NULL},
    [EVENT_AIM]     = {"aim",     WHO | AT | DIR | SUM,      NULL,              NULL, "cells", NULL},
    [EVENT_MOOD]    = {"mood",    WHO,                       &mood_words,       "mood", NULL, NULL},
    [EVENT_HURT]    = {"hurt",    WHO | AT | SUM,            &actor_words,      "by", "life", NULL},
    [EVENT_GONE]    = {"gone",    WHO,                       NULL,              NULL, NULL, NULL},
    [EVENT_TILE]    = {"tile",    AT,                        &tile_words,       "tile", NULL, NULL},
    [EVENT_PICKUP]  = {"pickup",  WHO | AT | SUM,            &tile_words,       "item", "points", NULL},
    [EVENT_POWER]   = {"power",   WHO | AT,                  &power_words,      "power", NULL, NULL},
    [EVENT_SOUND]   = {"sound",   AT,                        &sound_words,      "sound", NULL, NULL},
    [EVENT_METER]   = {"meter",   SUM,                       &meter_words,      "meter", "value", NULL},
    [EVENT_NOTICE]  = {"notice",  SUM,                       &notice_words,     "notice", "points", NULL},
    [EVENT_HINT]    = {"hint",    AT,                        NULL,              NULL, NULL, NULL},
    [EVENT_ROUTE]   = {"route",   AT | DIR | SUM,            NULL,              NULL, "cells", NULL},
    [EVENT_CLEARED] = {"cleared", SUM,                       NULL,              NULL, "points", NULL},
    [EVENT_OFFER]   = {"offer",   SUM,                       &charm_words,      "charm", "choice", NULL},
    [EVENT_CHARM]   = {"charm",   SUM,                       &charm_words,      "charm", "held", NULL},
    [EVENT_END]     = {"end",     SUM | OF,                  &outcome_words,    "outcome", "depth", "score"},
};
/* clang-format on */
const Words event_words = WORDS_OF(event_specs);

void events_add(Events *events, Event event)
{
    events->items = memory_grow(events->items, &events->capacity, events->count + 1, sizeof event);
    events->items[events->count++] = event;
}

void events_free(Events *events)
{
    free(events->items);
    *events = (Events){0};
}
