/* A game in motion: the loop that turns keys and time into ticks, and ticks into frames. */
#ifndef WOLFWOOD_SCREENS_SESSION_H
#define WOLFWOOD_SCREENS_SESSION_H

#include "bot/bot.h"
#include "screens/app.h"
#include "screens/pace.h"
#include "store/journal.h"

enum { SESSION_MAX_COMMANDS = 8, SESSION_LINE_SIZE = 256 };

typedef struct Session Session;

/* Looks at each tick after it is played, and may speak through session_say() or `lesson`. */
typedef void SessionCoach(Session *session, const Events *events);

/* Set the members above the gap, and call session_begin(). It owns the world, journal and bot. */
struct Session {
    App *app;
    World *world;
    Journal *journal;
    Bot *bot;            /* plays in place of the keys; or NULL */
    const RunHook *hook; /* or NULL */
    const char *tag;     /* a word for the corner, in place of "? help"; or NULL */
    SessionCoach *coach; /* or NULL */
    void *coaching;
    bool paused;

    Scene scene;
    View view;
    Pace pace;
    Command commands[SESSION_MAX_COMMANDS]; /* waiting for the next tick */
    int command_count;
    int64_t paused_us; /* when the last pause began */
    bool glancing;     /* awake between frames, and no wolf has wound up or sprung */
    bool stale;        /* the screen is behind the scene */
    bool frozen;       /* a lesson holds the clock until a click, or the key for `awaited` */
    Action awaited;
    bool unsaved, announced_paused;
    char lesson[SESSION_LINE_SIZE]; /* shown above the forest, unless it is empty */
    char line[SESSION_LINE_SIZE];   /* takes the message line until `line_end_tick` */
    int line_end_tick;
    char pause_prompt[SESSION_LINE_SIZE];
};

typedef enum SessionStop {
    SESSION_MENU,    /* the player asked for the menu */
    SESSION_CLEARED, /* the scene still shows the level that was cleared */
    SESSION_OVER,
    SESSION_LEAVING,
} SessionStop;

void session_begin(Session *session);

/* Save and free it all. False if the run's last moments could not be stored. */
bool session_end(Session *session, Error *error);

/* Play until something needs another screen. */
SessionStop session_run(Session *session);

/* After SESSION_CLEARED: take the charm with this number, if any are on offer, and go on. */
void session_next_level(Session *session, int choice);

void session_pause(Session *session, bool paused);

/* Tell the hook if a pause has begun or ended. This wakes a thread. */
void session_announce(Session *session);

/* Take the message line for a while. The text may name keys as bindings_expand() has it. */
void session_say(Session *session, int ticks, const char *text);

/* Where Sam is, such as "The Forest's Edge, depth 1 of 9". Returns `out`. */
const char *session_place(const Session *session, char out[SESSION_LINE_SIZE]);

/* Play one tick with the commands that wait. */
void session_step(Session *session);

/* The play screen without the pause banner. Its form suits a Backdrop. */
void session_draw(App *app, void *session);

/* Show a frame, if one is wanted and the link has room. */
void session_show(Session *session);

#endif
