#include "screens/replay_screen.h"

#include <stdio.h>

#include "content/ticks.h"
#include "screens/dialog.h"
#include "screens/page.h"

enum {
    SEEK_TICKS = SECONDS(5),
    LAST_MOMENTS_TICKS = SECONDS(10),
    AFTERMATH_TICKS = SECONDS(1), /* played past the last event, so that Sam's fall is seen */
    STALL_TICKS = SECONDS(2),     /* no more than this is made up after a stall */
    NORMAL_SPEED = 2,
    CONTROL_ROWS = 2,
};

static const struct {
    const char *label;
    int ticks_a_second;
} speeds[] = {
    {"x1/4", 15}, {"x1/2", 30}, {"x1", 60}, {"x2", 120}, {"x4", 240}, {"x8", 480}, {"x16", 960},
};

static const char help[] = "Space pauses, and plays again.\n\n"
                           "Left and Right go back and on by five seconds; Home and End go all the "
                           "way. A click on the bar goes to that moment.\n\n"
                           "Up and Down, or + and -, change the speed.\n\n"
                           "1 to 9 jump to a depth; PgUp and PgDn go from one to the next.\n\n"
                           "c changes the camera. Esc leaves.";

typedef struct Player {
    Replay *replay;
    Scene scene;
    View view;
    int tick, first_tick, end_tick;
    int speed;
    bool paused;
    int64_t tick_us; /* when `tick` began */
    Rect bar;
} Player;

static void go_to(Player *player, int tick)
{
    Event event;

    /* A scene cannot go back in time, even where no event lies in between. */
    tick = int_clamp(tick, player->first_tick, player->end_tick);
    if (tick < player->tick)
        replay_rewind(player->replay);
    player->tick = tick;
    while (replay_next(player->replay, tick, &event))
        scene_apply(&player->scene, &event);
    scene_advance(&player->scene, tick + 1); /* as in play, a tick is shown once it is over */
}

static int64_t length_us(const Player *player, int ticks)
{
    int rate = speeds[player->speed].ticks_a_second;

    return (ticks * CLOCK_SECOND + rate - 1) / rate;
}

static void keep_time(Player *player, bool running)
{
    int64_t now_us = clock_now_us();
    int64_t passed_us = int64_min(now_us - player->tick_us, length_us(player, STALL_TICKS));
    int ticks = (int)(passed_us * speeds[player->speed].ticks_a_second / CLOCK_SECOND);

    if (!running) {
        player->tick_us = now_us;
        return;
    }
    player->tick_us = now_us - passed_us + length_us(player, ticks);
    go_to(player, player->tick + ticks);
    player->paused = player->tick == player->end_tick;
}

/* When the picture or the clock next changes, but no sooner than a screen could show it. */
static int64_t next_change_us(const Player *player)
{
    int tick = int_min(player->view.next_tick - 1, replay_due_tick(player->replay));
    int least = int_max(1, speeds[player->speed].ticks_a_second / TICKS_PER_SECOND);

    tick = int_min(tick, SECONDS(player->tick / TICKS_PER_SECOND + 1));
    return player->tick_us + length_us(player, int_max(tick - player->tick, least));
}

/* The tick at which a level begins, or `otherwise` if the recording does not reach it. */
static int start_of_level(const Player *player, int level, int otherwise)
{
    int count;
    const ReplayMark *marks = replay_marks(player->replay, &count);

    for (int i = 0; i < count; i++)
        if (marks[i].level == level)
            return marks[i].tick;
    return otherwise;
}

static int bar_column(const Player *player, int tick)
{
    return player->bar.x + (int)((int64_t)(tick - player->first_tick) * (player->bar.width - 1) /
                                 (player->end_tick - player->first_tick));
}

static int bar_tick(const Player *player, int column)
{
    int steps = player->bar.width - 1;
    int64_t along = int_clamp(column - player->bar.x, 0, steps);

    return player->first_tick +
           (int)((along * (player->end_tick - player->first_tick) + steps - 1) / steps);
}

static void draw_bar(App *app, const Player *player)
{
    const Pen *pens = app->theme.pens;
    Rect bar = player->bar;
    int head = bar_column(player, player->tick), count;
    const ReplayMark *marks = replay_marks(player->replay, &count);

    canvas_fill(&app->canvas, bar, '-', pens[ROLE_FAINT]);
    canvas_fill(&app->canvas, (Rect){bar.x, bar.y, head - bar.x, 1}, '=', pens[ROLE_LANTERN]);
    for (int i = 1; i < count; i++)
        if (marks[i].level != marks[i - 1].level)
            canvas_put(&app->canvas, bar_column(player, marks[i].tick), bar.y,
                       marks[i].level <= 9 ? '0' + marks[i].level : '|', pens[ROLE_KEY]);
    canvas_put(&app->canvas, head, bar.y, '@', pens[ROLE_SELECTED]);
}

static void draw_timeline(App *app, Player *player, int y)
{
    Canvas *canvas = &app->canvas;
    const Pen *pens = app->theme.pens;
    int last_tick = replay_last_tick(player->replay);
    char now[16], length[16];
    int digits = canvas_text_width(canvas, run_clock(last_tick, length, sizeof length));
    int right = canvas->width - digits - 6;

    run_clock(int_min(player->tick, last_tick), now, sizeof now);
    canvas_printf(canvas, 1, y, digits, pens[ROLE_TEXT], "%*s", digits, now);
    canvas_text(canvas, right, y, digits, pens[ROLE_TEXT], length);
    canvas_printf(canvas, right + digits + 1, y, 4, pens[ROLE_KEY], "%4s",
                  speeds[player->speed].label);
    player->bar = (Rect){digits + 2, y, right - digits - 3, 1};
    draw_bar(app, player);
}

static const char *caption(const Player *player, char *out, size_t size)
{
    const Run *run = replay_run(player->replay);
    char fate[80];

    if (!player->paused)
        return NULL;
    if (player->tick < player->end_tick)
        return "Paused";
    snprintf(out, size, "The end: %s", run_fate(run, fate, sizeof fate));
    return out;
}

static void draw(App *app, Player *player)
{
    Rect area = {0, 0, app->canvas.width, app->canvas.height - CONTROL_ROWS};
    const char *toggle = player->tick == player->end_tick ? "again"
                         : player->paused                 ? "play "
                                                          : "pause";
    const PageKey keys[] = {
        {KEYCODE_ESCAPE, "back"},
        {KEYCODE_SPACE, toggle},
        {'?', "keys"},
        {'+', "faster"},
        {'-', "slower"},
        {KEYCODE_LEFT, "-5s"},
        {KEYCODE_RIGHT, "+5s"},
        {KEYCODE_PAGE_DOWN, "next depth"},
        {0},
    };
    const Run *run = replay_run(player->replay);
    char line[128];

    player->view.message = caption(player, line, sizeof line);
    player->view.tag = *run->player ? run->player : "replay";
    app_draw_scene(app, &player->view, area, &player->scene);
    player->view.message = NULL;
    draw_timeline(app, player, area.height);
    page_draw_keys(app, (Rect){1, area.height + 1, area.width - 1, 1}, keys);
    app_present(app, player->view.focus);
}

/* The tick that an input asks for; the present one if it asks for none. */
static int tick_wanted(const App *app, const Player *player, Input input)
{
    Dir dir = app_direction(app, input);
    KeyCode key = input.kind == INPUT_KEY ? input.key : KEYCODE_NONE;
    int level = player->scene.stage.number;

    if ((input.kind == INPUT_PRESS || input.kind == INPUT_DRAG) && input.at.y == player->bar.y &&
        player->bar.width > 1)
        return bar_tick(player, input.at.x);
    if (key >= '1' && key <= '9')
        return start_of_level(player, (int)key - '0', player->tick);
    if (key == KEYCODE_PAGE_UP || key == KEYCODE_HOME)
        return key == KEYCODE_HOME ? 0 : start_of_level(player, level - 1, 0);
    if (key == KEYCODE_PAGE_DOWN || key == KEYCODE_END)
        return start_of_level(player, key == KEYCODE_END ? 0 : level + 1, player->end_tick);
    return player->tick + SEEK_TICKS * ((dir == DIR_RIGHT) - (dir == DIR_LEFT));
}

static void act(App *app, Player *player, Input input, int from_tick)
{
    KeyCode key = input.kind == INPUT_KEY ? input.key : KEYCODE_NONE;
    Action action = app_action(app, input);
    Dir dir = app_direction(app, input);
    bool ended = player->tick == player->end_tick;

    if (key == KEYCODE_SPACE || key == KEYCODE_ENTER || action == ACTION_PAUSE) {
        go_to(player, ended ? from_tick : player->tick);
        player->paused = !player->paused;
    } else if (key == '?' || action == ACTION_HELP) {
        page_show_text(app, "Watching a replay", help);
        player->paused = true;
    } else if (action == ACTION_CAMERA) {
        app_next_camera(app, &player->view);
    } else if (key == '+' || key == '=' || dir == DIR_UP) {
        player->speed = int_min(player->speed + 1, COUNT_OF(speeds) - 1);
    } else if (key == '-' || dir == DIR_DOWN) {
        player->speed = int_max(player->speed - 1, 0);
    } else {
        go_to(player, tick_wanted(app, player, input));
        player->paused = player->tick == player->end_tick || (player->paused && !ended);
    }
}

void replay_screen_show(App *app, Replay *replay, int from_tick)
{
    Player player = {
        .replay = replay,
        .first_tick = replay_first_tick(replay),
        .end_tick = replay_last_tick(replay) + AFTERMATH_TICKS,
        .speed = NORMAL_SPEED,
        .tick_us = clock_now_us(),
    };

    go_to(&player, from_tick);
    while (!app->leaving) {
        bool running = !player.paused && !term_link().held;
        bool drawn = app_begin_frame(app);

        if (drawn)
            draw(app, &player);

        Input input = app_wait(app, running && drawn ? next_change_us(&player) : CLOCK_NEVER);
        if (app_is_back(app, input))
            break;
        player.paused |= input.kind == INPUT_RESUMED || term_link().silent;
        keep_time(&player, running && !player.paused);
        act(app, &player, input, from_tick);
    }
    scene_free(&player.scene);
}

void replay_screen_last_moments(App *app, Journal *journal)
{
    Error error;
    Replay *replay = journal_replay(journal, &error);

    if (replay)
        replay_screen_show(app, replay, replay_last_tick(replay) - LAST_MOMENTS_TICKS);
    else
        dialog_tell(app, &(Dialog){.title = "No replay", .text = error.text});
    replay_free(replay);
}
