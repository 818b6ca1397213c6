#include "content/actors.h"

/* clang-format off */
const ActorSpec actor_specs[ACTOR_KIND_COUNT] = {
    /*                  life step trigger reach windup recover stagger points traits, letter */
    [ACTOR_SAM]     = {"sam", "Sam", "is you, with a lantern",
                        4,   0,   1,      1,    3,     6,      8,      0,     0, '@'},
    [ACTOR_GREY]    = {"grey", "a grey wolf", "tracks your scent",
                        2,   0,   2,      6,    36,    30,     50,     50,    TRAIT_TRACKS, 'd'},
    [ACTOR_STALKER] = {"stalker", "a stalker", "cuts ahead, waits in thickets",
                        2,   0,   3,      7,    36,    30,     50,     75,    TRAIT_AMBUSHES, 's'},
    [ACTOR_HOWLER]  = {"howler", "a howler", "calls the pack",
                        1,   1,   2,      6,    36,    30,     50,     75,    TRAIT_HOWLS, 'h'},
    [ACTOR_DIRE]    = {"dire", "a dire wolf", "slow, tough, bites two hearts",
                        5,   6,   3,      7,    42,    30,     30,     200,   TRAIT_HEAVY, 'D'},
    [ACTOR_ALPHA]   = {"alpha", "the alpha", "swift, bites two hearts",
                        5,  -4,   2,      6,    36,    30,     40,     2000,
                        TRAIT_TRACKS | TRAIT_HOWLS | TRAIT_HEAVY | TRAIT_LEADS, 'A'},
};
/* clang-format on */
const Words actor_words = WORDS_OF(actor_specs);

static const char *const body_state_names[BODY_STATE_COUNT] = {
    "stay", "moving", "attack_start", "attack", "damage", "dead",
};
const Words body_state_words = WORDS_OF(body_state_names);

static const char *const mood_names[MOOD_COUNT] = {
    "sleep", "prowl", "investigate", "hunt", "search", "flee",
};
const Words mood_words = WORDS_OF(mood_names);
