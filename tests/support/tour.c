#include "support/tour.h"

#include <check.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/player.h"

enum { MAX_ARGS = 3, MAX_STEPS = 4, MAX_ENV = 4 };

/* A step waits for text, and then sends keys, or with none chooses that text from its menu. */
typedef struct Step {
    const char *text, *keys;
} Step;

/* Each starts in a home with three maps, one run that was won, and two that are saved. */
static const struct {
    const char *name, *sign;
    const char *args[MAX_ARGS + 1];
    Step steps[MAX_STEPS];
} screens[] = {
    {"title", "> Continue", {0}, {{0}}},
    {"story", "black forest", {0}, {{"New run", NULL}}},
    {"tutorial", "Lesson 1", {0}, {{"Tutorial", NULL}}},
    {"saves", "Saved runs", {0}, {{"All saved runs", NULL}}},
    {"maps", "Enter play", {0}, {{"Maps", NULL}}},
    {"scores", "Fate", {0}, {{"Scores", NULL}}},
    {"settings", "Game speed", {0}, {{"Settings", NULL}}},
    {"keys", "Run right", {0}, {{"Settings", NULL}, {"Keys...", NULL}}},
    {"help", "The aim", {0}, {{"Help", NULL}}},
    {"play", "? help", {"--seed=7"}, {{0}}},
    {"buttons", "Strike", {"--buttons", "classic"}, {{0}}},
    {"pause", "to go on", {"long"}, {{"Staff", ".p"}}},
    {"menu", "Start afresh", {"long"}, {{"Staff", "q"}}},
    {"overview", "Esc back", {"--seed=7"}, {{"Staff", "m"}}},
    {"interlude", "Choose a charm", {"short", "long"}, {{"Staff", PTY_RIGHT}}},
    {"charms",
     "Esc back",
     {"short", "long"},
     {{"Staff", PTY_RIGHT}, {"Choose a charm", "1q"}, {"Your charms", NULL}}},
    {"closing", "Play again", {"short"}, {{"Staff", PTY_RIGHT}}},
    {"death", "Play again", {"deadly"}, {{"Staff", "."}}},
    {"replay", "x1", {"replay"}, {{0}}},
    {"editor", "1,1 of", {"edit", "long"}, {{0}}},
    {"lobby", "Live runs", {"watch"}, {{0}}},
    {"watching", "Watching", {"watch"}, {{0}}},
    {"welcome", "we call you", {"host"}, {{0}}},
};

static int rows_below_bar(const Pty *pty, Point item)
{
    for (int rows = 0; rows <= item.y; rows++)
        if (pty_glyph(pty, (Point){item.x - 2, item.y - rows}).character == '>')
            return rows;
    return -1;
}

static void take_step(Pty *pty, Step step)
{
    char chosen[64];

    pty_wait_text(pty, step.text);
    if (step.keys) {
        pty_send(pty, step.keys);
        return;
    }

    Point item = pty_find(pty, step.text);
    PTY_WAIT(pty, rows_below_bar(pty, item) >= 0);
    for (int rows = rows_below_bar(pty, item); rows > 0; rows--)
        pty_send(pty, PTY_DOWN);
    snprintf(chosen, sizeof chosen, "> %s", step.text);
    pty_wait_text(pty, chosen);
    pty_send(pty, PTY_ENTER);
}

static ScratchPath furnish_home(void)
{
    ScratchPath home = scratch_folder();

    scratch_write(home.text, "long", player_long_map);
    scratch_write(home.text, "short", player_short_map);
    scratch_write(home.text, "deadly", "legend: b=dire\nwwwwww\nw@b *w\nwwwwww\n");
    scratch_write(home.text, "login", "publickey ssh-ed25519 AAAA\n");
    for (int run = 0; run < 3; run++) {
        bool win = run == 2;
        Pty *pty = player_start_map(home.text, win ? player_short_map : player_long_map, NULL);

        pty_send(pty, win ? PTY_RIGHT : ".p");
        pty_wait_text(pty, win ? "You won" : "to go on");
        pty_quit(pty);
    }
    return home;
}

static ScratchPath copy_home(const char *from)
{
    ScratchPath home = scratch_folder();
    Pty *copy = pty_start(
        (PtyOptions){.program = "cp", .args = PTY_LIST("-Rp", ".", home.text), .home = from});

    ck_assert_int_eq(pty_wait_exit(copy), 0);
    pty_free(copy);
    return home;
}

Stop *tour_start(PtyOptions options)
{
    static ScratchPath furnished;
    Stop *stops = memory_new(COUNT_OF(screens) + 1, sizeof *stops);
    const char *env[MAX_ENV + 2] = {"SSH_USER_AUTH=login"};

    for (int at = 0; options.env && options.env[at]; at++) {
        ck_assert_int_lt(at, MAX_ENV);
        env[at + 1] = options.env[at];
    }
    options.env = env;
    if (!*furnished.text)
        furnished = furnish_home();
    for (int at = 0; at < COUNT_OF(screens); at++) {
        ScratchPath home = copy_home(furnished.text);
        Pty *watched = strcmp(screens[at].name, "watching") == 0
                           ? player_start_map(home.text, player_long_map, NULL)
                           : NULL;

        options.args = screens[at].args;
        options.home = home.text;
        stops[at] = (Stop){screens[at].name, screens[at].sign, pty_start(options), watched};
    }
    for (int step = 0; step < MAX_STEPS; step++)
        for (int at = 0; at < COUNT_OF(screens); at++)
            if (screens[at].steps[step].text)
                take_step(stops[at].pty, screens[at].steps[step]);
    TOUR_EACH (stop, stops)
        pty_wait_text(stop->pty, stop->sign);
    return stops;
}

void tour_end(Stop *stops)
{
    TOUR_EACH (stop, stops) {
        if (stop->pty->job.ended)
            pty_free(stop->pty);
        else
            pty_quit(stop->pty);
        if (stop->watched)
            pty_quit(stop->watched);
    }
    free(stops);
}
