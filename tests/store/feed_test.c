#include "store/feed.h"

#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "content/ticks.h"
#include "store/tap.h"
#include "support/rover.h"
#include "support/scratch.h"
#include "support/suite.h"

enum { PATIENCE_MS = 30000 };

/* A game on the air, and what its own player sees. */
typedef struct Show {
    World *world;
    Feed *feed;
    Scene scene;
} Show;

static void move_home(void)
{
    setenv("XDG_DATA_HOME", scratch_folder().text, 1);
}

static void air(Show *show, const Events *events)
{
    scene_apply_all(&show->scene, events);
    scene_advance(&show->scene, game_standing(show->world).tick);
    feed_tick(show->feed, show->world, events);
}

static Show show_begin(const char *player, const Map *map)
{
    Show show = {.world = game_new(7, map, map != NULL),
                 .feed = feed_open(player, &(Run){.seed = 7})};

    ck_assert_ptr_nonnull(show.feed);
    air(&show, game_describe(show.world));
    return show;
}

static void show_play(Show *show, int ticks)
{
    while (ticks-- > 0 && game_standing(show->world).phase != PHASE_OVER)
        air(show, rover_step(show->world, true));
}

static void show_end(Show *show)
{
    feed_close(show->feed);
    game_free(show->world);
    scene_free(&show->scene);
}

static int count_listed(void)
{
    Board board = {0};

    board_read(&board);

    int count = board.count;
    board_free(&board);
    return count;
}

static void tune_in(Tap *tap, const char *player)
{
    Board board = {0};

    board_read(&board);
    ck_assert_ptr_nonnull(board_find(&board, player));
    tap_open(tap, board_find(&board, player));
    ck_assert_int_ge(tap->socket, 0);
    board_free(&board);
}

static bool listen_to(Tap *tap)
{
    Error error;

    ck_assert_int_eq(poll(&(struct pollfd){tap->socket, POLLIN, 0}, 1, PATIENCE_MS), 1);
    return tap_read(tap, &error);
}

static void assert_catches_up(Tap *tap, const Scene *own)
{
    const Scene *seen = &tap->scene;

    while (!seen->staged || seen->tick < own->tick)
        ck_assert(listen_to(tap));
    ck_assert_int_eq(seen->tick, own->tick);
    ck_assert_int_eq(seen->stage.number, own->stage.number);
    ck_assert_mem_eq(seen->meters, own->meters, sizeof own->meters);
    for (int number = 0; number < own->actor_count; number++) {
        const SceneActor *actor = scene_actor(own, number), *twin = scene_actor(seen, number);

        ck_assert(actor ? twin && point_equal(twin->cell, actor->cell) : !twin);
    }
    for (Point cell = {0, 0}; cell.y < own->stage.memory.height; cell.y++)
        for (cell.x = 0; cell.x < own->stage.memory.width; cell.x++)
            if (grid_at(&seen->stage.memory, cell) != grid_at(&own->stage.memory, cell))
                ck_abort_msg("they remember %d,%d differently", cell.x, cell.y);
}

START_TEST(watchers_see_the_whole_scene_whenever_they_join)
{
    Tap first, late;

    move_home();

    Show show = show_begin("Ada", NULL);
    tune_in(&first, "ADA");
    for (int round = 0; show.scene.stage.number < 3; round++) {
        ck_assert_int_lt(round, 1000);
        show_play(&show, 211);
        tune_in(&late, "Ada");
        assert_catches_up(&first, &show.scene);
        assert_catches_up(&late, &show.scene);
        tap_close(&late);
    }
    ck_assert_int_eq(first.card.depth, 3);
    ck_assert_str_eq(first.card.title, "Seed 7");
    show_end(&show);
    while (first.socket >= 0)
        ck_assert(listen_to(&first));
    tap_close(&first);
    ck_assert_int_eq(count_listed(), 0);
}
END_TEST

START_TEST(a_paused_game_can_be_joined)
{
    Tap tap;

    move_home();

    Show show = show_begin("Ada", NULL);
    show_play(&show, 100);
    feed_pause(show.feed, true);
    tune_in(&tap, "Ada");
    assert_catches_up(&tap, &show.scene);
    ck_assert_int_eq(tap.card.state, CARD_PAUSED);
    feed_pause(show.feed, false);
    while (tap.card.state != CARD_PLAYING)
        ck_assert(listen_to(&tap));
    tap_close(&tap);
    show_end(&show);
}
END_TEST

/* Crowded enough to fill a socket, and to start the log afresh, many times over. */
START_TEST(a_stuck_watcher_holds_nobody_up_and_recovers)
{
    Map map = rover_field("Crowd", 200, 2000);
    Tap stuck, keen;

    move_home();
    map.night = false; /* the rover lights up a dark map with no event to say so */

    Show show = show_begin("Ada", &map);
    tune_in(&stuck, "Ada");
    tune_in(&keen, "Ada");
    for (int round = 0; keen.scene.stagings < 8; round++) {
        ck_assert_int_lt(round, 10000);
        show_play(&show, 10);
        assert_catches_up(&keen, &show.scene);
    }
    assert_catches_up(&stuck, &show.scene);
    ck_assert_int_lt(stuck.scene.stagings, keen.scene.stagings);
    tap_close(&keen);
    show_play(&show, SECONDS(5));
    show_end(&show);
    tap_close(&stuck);
    map_free(&map);
}
END_TEST

START_TEST(the_feed_of_a_killed_game_vanishes)
{
    int ready[2];
    char byte;
    Tap tap;

    move_home();
    ck_assert_int_eq(pipe(ready), 0);

    pid_t game = fork();
    if (game == 0) {
        if (feed_open("Ada", &(Run){0}) && write(ready[1], "", 1) == 1)
            pause();
        _exit(EXIT_FAILURE);
    }
    close(ready[1]);
    ck_assert(read(ready[0], &byte, 1) == 1);
    ck_assert_int_eq(count_listed(), 1);
    kill(game, SIGKILL);
    waitpid(game, NULL, 0);
    ck_assert_int_eq(count_listed(), 0);

    Show show = show_begin("Bo", NULL);
    tune_in(&tap, "Bo");
    ck_assert_int_eq(tap.card.slot, 0);
    assert_catches_up(&tap, &show.scene);
    tap_close(&tap);
    show_end(&show);
}
END_TEST

START_TEST(a_feed_is_private_and_works_in_a_deep_home)
{
    static const char *const names[] = {"live", "live/0", "live/0.feed"};
    char path[FILE_PATH_SIZE];
    struct stat status;
    Error error;
    Tap tap;

    umask(0);
    snprintf(path, sizeof path, "%s/%0200d", scratch_folder().text, 0);
    setenv("XDG_DATA_HOME", path, 1);

    Show show = show_begin("Ada", NULL);
    for (int at = 0; at < COUNT_OF(names); at++) {
        ck_assert(file_user_path(path, FILE_HOME_DATA, names[at], &error));
        ck_assert_int_eq(stat(path, &status), 0);
        ck_assert_int_eq(status.st_mode & 077, 0);
    }
    tune_in(&tap, "Ada");
    assert_catches_up(&tap, &show.scene);
    tap_close(&tap);
    show_end(&show);
}
END_TEST

START_TEST(with_nowhere_to_write_there_is_no_feed)
{
    setenv("XDG_DATA_HOME", scratch_write(scratch_folder().text, "file", "").text, 1);
    ck_assert_ptr_null(feed_open("Ada", &(Run){0}));
    ck_assert_int_eq(count_listed(), 0);
}
END_TEST

START_TEST(a_damaged_feed_ends_with_an_error)
{
    Buffer card = {0}, packet = {0};
    Pitch pitch;
    Tap tap;

    move_home();
    ck_assert(board_join(&pitch, &(Card){.player = "Ada"}));
    tune_in(&tap, "Ada");
    board_put_card(&card, &tap.card);
    wire_put_block(&packet, card.data, card.length);
    wire_put_text(&packet, "not events");

    int end = accept(pitch.listener, NULL, NULL);
    for (int at = 0; at < packet.length; at++) {
        ck_assert(write(end, packet.data + at, 1) == 1);
        ck_assert(listen_to(&tap) == (at < packet.length - 1));
    }
    ck_assert_int_eq(tap.socket, -1);
    tap_close(&tap);
    board_leave(&pitch);
    buffer_free(&card);
    buffer_free(&packet);
}
END_TEST

SUITE("feed", watchers_see_the_whole_scene_whenever_they_join, a_paused_game_can_be_joined,
      a_stuck_watcher_holds_nobody_up_and_recovers, the_feed_of_a_killed_game_vanishes,
      a_feed_is_private_and_works_in_a_deep_home, with_nowhere_to_write_there_is_no_feed,
      a_damaged_feed_ends_with_an_error)
