/* Each charm is tried with and without, so that the difference is the charm's doing. */
#include "game/arena.h"

static int powers_held(void)
{
    int uses = 0;

    for (Power power = 0; power < POWER_COUNT; power++)
        uses += world->hero.uses[power];
    return uses;
}

static bool wolf_sleeps(void)
{
    return mood(WOLF) == MOOD_SLEEP;
}

static bool crossed_fast(void)
{
    return body(SAM)->cell.x == 5;
}

static bool senses_wolves(void)
{
    return world->cache.meters[METER_SENSE] > 0;
}

static bool took_two(void)
{
    return arena_count(EVENT_PICKUP, SAM, ANY) == 2;
}

static bool wolf_is_hurt(void)
{
    return body(WOLF)->life == 1;
}

static bool other_wolf_flees(void)
{
    return mood(2) == MOOD_FLEE;
}

static bool biter_is_hurt_and_flees(void)
{
    return wolf_is_hurt() && mood(WOLF) == MOOD_FLEE;
}

static bool saved_once(void)
{
    return body(SAM)->life == 1 && arena_count(EVENT_POWER, SAM, POWER_FLARE) == 1 &&
           !world->hero.charms[CHARM_LAST_EMBER];
}

static bool has_two_uses(void)
{
    return powers_held() == 2 && world->hero.uses[POWER_HEART] == 0;
}

static bool is_healed(void)
{
    return body(SAM)->life == 4 && arena_count(EVENT_HURT, SAM, ANY) == 1;
}

static bool wolf_prowls(void)
{
    return mood(WOLF) == MOOD_PROWL;
}

static bool slew_and_gained(void)
{
    return body(WOLF)->life == 0 && powers_held() == 1;
}

static bool is_hidden(void)
{
    return world->cache.meters[METER_HIDDEN];
}

static bool has_a_use(void)
{
    return powers_held() == 1;
}

static const struct {
    const char *map, *script;
    int ticks;
    bool (*worked)(void);
} trials[CHARM_COUNT] = {
    [CHARM_MOSS_BOOTS] = {NIGHT "wwwwwww\nw@    w\nwwwzwww\nwwwwwww", "0 right", 60, wolf_sleeps},
    [CHARM_OTTER_SKIN] = {"wwwwwww\nw@~~~~w\nw wwwww\nwwwwwww", "0 right", 37, crossed_fast},
    [CHARM_OWL_FEATHER] = {NIGHT "wwwwww\nw@ wdw\nwwwwww", "0 stop", 1, senses_wolves},
    [CHARM_LODESTONE] = {"wwwwwww\nw@ w*.w\nw  ww*w\nw .   w\nwwwwwww", "0 right", 13, took_two},
    [CHARM_ASH_POLE] = {"wwwwwwww\nw@   d w\nwwwwwwww", "0 strike", 5, wolf_is_hurt},
    [CHARM_THUNDER_KNOT] = {"wwwwwwwww\nw@d    dw\nwwwwwwwww", "0 strike", 5, other_wolf_flees},
    [CHARM_BRAMBLE_CLOAK] = {"wwwwww\nw@ d w\nwwwwww", "0 stop", 40, biter_is_hurt_and_flees},
    [CHARM_RED_RIBBON] = {"wwwww\nw@ dw\nw www\nwwwww", "0 stop\n9 down", 200, wolf_sleeps},
    [CHARM_LAST_EMBER] = {"wwwww\nw@ dw\nwwwww", "0 stop", 600, saved_once},
    [CHARM_PRISM] = {"wwwwww\nw@*w*w\nw    w\nwwwwww", "0 right", 13, has_two_uses},
    [CHARM_TRUFFLE_KNIFE] = {"wwwwww\nw+@ dw\nwwwwww", "0 stop\n50 left", 70, is_healed},
    [CHARM_FROST_KEY] = {"wwwwwwwwwwwwwwwwwwwwwwwwwwwwww\n @     d                      \n"
                         "wwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
                         "0 left", 60, wolf_prowls},
    [CHARM_HUNTERS_TOOTH] = {NIGHT "wwwww\nw@z w\nwwwww", "0 strike", 5, slew_and_gained},
    [CHARM_BRIAR_SEED] = {"wwww\nw@ w\nwwww", "0 stop", 62, is_hidden},
    [CHARM_FIREFLY_JAR] =
        {"wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww\nw@...............................*w\n"
         "wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww",
         "0 right", 30 * 12 + 1, has_a_use},
};

START_TEST(each_charm_does_what_its_text_says)
{
    ck_assert_int_ge(CHARM_COUNT, 12);
    for (Charm charm = 0; charm < CHARM_COUNT; charm++) {
        for (int held = 0; held <= 1; held++) {
            arena_open(trials[charm].map);
            world->hero.charms[charm] = held;
            arena_play(trials[charm].script, trials[charm].ticks);
            ck_assert_msg(trials[charm].worked() == held, "%s %s", held ? "with" : "without",
                          charm_specs[charm].name);
        }
    }
}
END_TEST

START_TEST(a_bite_at_the_mouth_of_a_tunnel_does_not_turn_the_frost_key_again)
{
    arena_open("wwwwwww\n @wd   \nwwwwwww\n");
    world->hero.charms[CHARM_FROST_KEY] = true;
    world->actors[WOLF].body.due = SECONDS(1);
    arena_play("0 left\n13 stop", 30);
    assert_at(SAM, 6, 1);
    arena_await(EVENT_HURT, SAM, ANY);
    arena_wait(30);
    assert_notices(NOTICE_TRAIL_LOST, 1);
}
END_TEST

SUITE("charms", each_charm_does_what_its_text_says,
      a_bite_at_the_mouth_of_a_tunnel_does_not_turn_the_frost_key_again)
