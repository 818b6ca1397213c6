#include <string.h>

#include "content/ticks.h"
#include "map/load.h"
#include "screens/tips.h"
#include "support/suite.h"

START_TEST(no_hint_covers_the_news_of_a_bite_or_a_lunge)
{
    static const char den[] = "wwwwwwww\nw@   d*w\nwwwwwwww\n";
    App app = {.settings.values[SETTING_HINTS] = true};
    Session session = {.app = &app, .coach = tips_offer, .command_count = 1};
    Map map = {0};
    Error error;

    bindings_reset(&app.settings.bindings);
    ck_assert(load_map_text(&map, "den", den, strlen(den), NULL, &error));
    session.commands[0] = (Command){.kind = COMMAND_STOP, .actor = SAM};
    session.world = game_new(1, &map, 1);
    session.journal = journal_begin(NULL, session.world, NULL);
    session_begin(&session);
    while (!session.scene.over) {
        const Scene *scene = &session.scene;

        session_step(&session);
        ck_assert_int_lt(scene->tick, SECONDS(60));

        const SceneActor *wolf = scene_actor(scene, 1);
        bool danger = scene->meters[METER_SAFE] || wolf->aim_cells > 0;
        if (danger && scene->tick < session.line_end_tick)
            ck_assert_msg(strstr(session.line, "Turn off"), "%s", session.line);
    }
    ck_assert(!tips_is_new(&app, TIP_LUNGE));
    ck_assert(!tips_is_new(&app, TIP_STAFF));
    session_end(&session, &error);
    map_free(&map);
}
END_TEST

START_TEST(the_advice_after_a_death_fits_its_cause)
{
    Scene scene = {.killer = ACTOR_DIRE};

    ck_assert_ptr_nonnull(strstr(tips_after_death(&scene), "Dire"));
    scene.meters[METER_POWERS + POWER_BLINK] = 1;
    ck_assert_ptr_nonnull(strstr(tips_after_death(&scene), "power"));
    scene.stage.night = true;
    ck_assert_ptr_nonnull(strstr(tips_after_death(&scene), "shards"));
}
END_TEST

SUITE("tips", no_hint_covers_the_news_of_a_bite_or_a_lunge, the_advice_after_a_death_fits_its_cause)
