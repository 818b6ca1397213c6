#include <stdio.h>

#include "game/arena.h"

START_TEST(stay_leads_to_attack_and_back_with_half_a_second_of_delay)
{
    ck_assert_int_eq(BODY_STATE_COUNT, 6);
    arena_open("wwwwww\nw@ d w\nwwwwww\n");
    arena_wait(60);
    ck_assert_str_eq(arena_states(WOLF), "0:attack_start 36:attack 40:stay");
    ck_assert_int_eq(arena_nth(EVENT_STATE, WOLF, BODY_STAY, 0)->amount, 30);
    ck_assert_str_eq(arena_states(SAM), "36:damage 44:stay");
    ck_assert_int_eq(body(SAM)->life, 3);
    assert_at(WOLF, 2, 1);
}
END_TEST

START_TEST(moving_leads_to_more_moving_and_then_to_attack)
{
    arena_open("wwwwwwww\nw@    dw\nwwwwwwww\n");
    arena_wait(60);
    ck_assert_str_eq(arena_steps(WOLF), "0:5,1 18:4,1 36:3,1");
    ck_assert_str_eq(arena_states(WOLF), "0:moving 54:attack_start");
}
END_TEST

START_TEST(a_wolf_marks_a_line_of_six_and_lands_at_its_end)
{
    arena_open("wwwwwwwwwww\nwd @      w\nwww wwwwwww\nwwwwwwwwwww\n");
    arena_play("0 stop\n5 down", 40);
    ck_assert_int_eq(arena_nth(EVENT_AIM, WOLF, ANY, 0)->amount, 6);
    assert_at(WOLF, 7, 1);
    assert_notices(NOTICE_DODGE, 1);
    ck_assert_int_eq(body(SAM)->life, 4);
}
END_TEST

START_TEST(no_lunge_through_trees_or_another_wolf)
{
    arena_open("wwwwww\nwdw@ w\nwwwwww\n");
    arena_wait(100);
    ck_assert_int_eq(arena_count(EVENT_AIM, ANY, ANY), 0);
    arena_open("wwwwww\nwdd@ w\nwwwwww\n");
    arena_wait(30);
    ck_assert_int_eq(arena_count(EVENT_AIM, 1, ANY), 0);
    ck_assert_int_eq(arena_count(EVENT_AIM, 2, ANY), 1);
}
END_TEST

/* The wolf winds up at tick 0, as Sam steps away from it. */
static void open_chase(void)
{
    arena_open("wwwwwwwwwwww\nwd@        w\nwwww w wwwww\nwwww w wwwww\nwwwwwwwwwwww\n");
}

START_TEST(running_straight_on_gets_sam_bitten)
{
    open_chase();
    arena_play("0 right", 40);
    ck_assert_int_eq(arena_nth(EVENT_HURT, SAM, ACTOR_GREY, 0)->tick, 36);
    ck_assert_int_eq(body(WOLF)->cell.x, body(SAM)->cell.x - 1);
}
END_TEST

START_TEST(turning_off_350_ms_after_the_warning_saves_him)
{
    char script[32];

    open_chase();
    arena_play("0 right", 1);
    snprintf(script, sizeof script, "%d down",
             arena_nth(EVENT_AIM, WOLF, ANY, 0)->tick + MILLISECONDS(350));
    arena_play(script, 45);
    ck_assert_int_eq(body(SAM)->life, 4);
    assert_notices(NOTICE_DODGE, 1);
}
END_TEST

START_TEST(so_it_does_in_water_at_any_point_of_his_step)
{
    char script[32];

    for (int start = 1; start <= 20; start++) {
        arena_open("wwwwwwwwwww\nwd@~~~~~~~w\nww~~~~~~~~w\nwwwwwwwwwww\n");
        snprintf(script, sizeof script, "0 stop\n%d right\n%d down", start, MILLISECONDS(350));
        arena_play(script, 45);
        ck_assert_int_eq(arena_nth(EVENT_AIM, WOLF, ANY, 0)->tick, 0);
        assert_notices(NOTICE_DODGE, 1);
    }
}
END_TEST

START_TEST(running_straight_on_fails_against_every_wolf_at_every_depth)
{
    for (ActorKind kind = ACTOR_GREY; kind < ACTOR_KIND_COUNT; kind++) {
        const ActorSpec *spec = &actor_specs[kind];
        int run_cells = (spec->windup_ticks + SAM_STEP_TICKS - 1) / SAM_STEP_TICKS;
        ck_assert_int_ge(spec->reach_cells, spec->trigger_cells + run_cells);
        ck_assert_int_ge(spec->windup_ticks, MILLISECONDS(350) + SAM_STEP_TICKS);
    }
}
END_TEST

START_TEST(after_a_bite_he_is_safe_for_a_moment)
{
    arena_open("wwwwwww\nwd @ dw\nwwwwwww\n");
    arena_wait(36 + SECONDS(2));
    ck_assert_int_eq(body(SAM)->life, 3);
    arena_await(EVENT_HURT, SAM, ANY);
    ck_assert_int_eq(body(SAM)->life, 2);
}
END_TEST

START_TEST(the_staff_breaks_a_wind_up_and_knocks_back)
{
    arena_open("wwwwwwww\nw@d    w\nwwwwwwww\n");
    arena_play("0 stop\n10 strike", 64);
    ck_assert_str_eq(arena_states(SAM), "10:attack_start 13:attack 17:stay");
    ck_assert_str_eq(arena_states(WOLF), "0:attack_start 13:damage 63:stay");
    assert_at(WOLF, 4, 1);
    ck_assert_int_eq(body(WOLF)->life, 1);
    ck_assert_int_eq(body(SAM)->life, 4);
    ck_assert_int_eq(mood(WOLF), MOOD_FLEE);
}
END_TEST

START_TEST(a_hit_breaks_off_a_step)
{
    arena_open("wwwww\nwh ww\nww@ww\nwwwww\n");
    arena_play("0 stop\n2 strike", 7);
    ck_assert_str_eq(arena_states(WOLF), "0:moving 5:damage 6:dead");
}
END_TEST

START_TEST(the_dead_fall_and_then_free_their_cell)
{
    arena_open("wwww\nw@hw\nwwww\n");
    arena_play("0 strike", 10);
    ck_assert_int_eq(body(WOLF)->state, BODY_DEAD);
    ck_assert(!world_is_free(world, (Point){2, 1}));
    arena_await(EVENT_GONE, WOLF, ANY);
    ck_assert(world_is_free(world, (Point){2, 1}));
    ck_assert_int_eq(world->hero.score, actor_specs[ACTOR_HOWLER].points);
}
END_TEST

START_TEST(the_staff_is_slow_to_ready_but_he_can_run)
{
    arena_open("wwwwwwww\nw@     w\nwwwwwwww\n");
    arena_play("0 strike\n1 right\n60 strike\n250 strike", 260);
    assert_notices(NOTICE_STAFF_SLOW, 1);
    ck_assert_int_eq(arena_count(EVENT_STATE, SAM, BODY_ATTACK), 2);
    ck_assert_int_eq(arena_nth(EVENT_STEP, SAM, ANY, 0)->tick, 13);
}
END_TEST

START_TEST(a_strike_a_step_early_waits_for_the_wolf_ahead)
{
    arena_open("wwwwwwww\nw@  d  w\nwwwwwwww\n");
    arena_play("0 right\n5 strike", 40);
    ck_assert_str_eq(arena_states(SAM), "0:moving 24:attack_start 27:attack 31:stay 37:moving");
    ck_assert_int_eq(body(WOLF)->life, 1);
}
END_TEST

START_TEST(a_dire_wolf_stands_its_ground_and_bites_two_hearts)
{
    arena_open("wwwwwwww\nw@b    w\nwwwwwwww\n");
    arena_play("0 strike", 5);
    assert_at(WOLF, 3, 1);
    ck_assert_int_eq(mood(WOLF), MOOD_HUNT);
    ck_assert_int_eq(arena_await(EVENT_HURT, SAM, ACTOR_DIRE)->amount, 2);
}
END_TEST

START_TEST(four_bites_end_the_run)
{
    arena_open("wwwww\nw@ dw\nwwwww\n");
    ck_assert_int_eq(arena_await(EVENT_END, ANY, ANY)->what, OUTCOME_DEAD);
    ck_assert_int_eq(arena_count(EVENT_HURT, SAM, ANY), 4);
    ck_assert_int_eq(arena_count(EVENT_STATE, SAM, BODY_DEAD), 1);
    ck_assert_int_eq(game_standing(world).killer, ACTOR_GREY);
    ck_assert_int_eq(game_step(world, NULL, 0)->count, 0);
}
END_TEST

SUITE("bodies", stay_leads_to_attack_and_back_with_half_a_second_of_delay,
      moving_leads_to_more_moving_and_then_to_attack,
      a_wolf_marks_a_line_of_six_and_lands_at_its_end, no_lunge_through_trees_or_another_wolf,
      running_straight_on_gets_sam_bitten, turning_off_350_ms_after_the_warning_saves_him,
      so_it_does_in_water_at_any_point_of_his_step,
      running_straight_on_fails_against_every_wolf_at_every_depth,
      after_a_bite_he_is_safe_for_a_moment, the_staff_breaks_a_wind_up_and_knocks_back,
      a_hit_breaks_off_a_step, the_dead_fall_and_then_free_their_cell,
      the_staff_is_slow_to_ready_but_he_can_run, a_strike_a_step_early_waits_for_the_wolf_ahead,
      a_dire_wolf_stands_its_ground_and_bites_two_hearts, four_bites_end_the_run)
