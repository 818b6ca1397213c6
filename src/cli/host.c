#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/text.h"
#include "cli/cli.h"
#include "cli/guest.h"
#include "cli/scores.h"
#include "screens/broadcast.h"
#include "screens/lobby.h"
#include "screens/welcome.h"
#include "store/journal.h"
#include "store/slot.h"

#define SEATS "seats"

enum { MAX_GUESTS = 100000, MAX_IDLE_SECONDS = 7 * 24 * 3600 };
enum { HANDOVER_MS = 2000, NAP_MS = 10 };

enum { OPTION_GUESTS, OPTION_IDLE, OPTION_GUEST_STORAGE, OPTION_HOST_STORAGE };

static const CliOption options[] = {
    [OPTION_GUESTS] = {"guests", "N", "how many may play or watch at once (250)"},
    [OPTION_IDLE] = {"idle", "SECONDS", "see off a guest who does nothing (900; 0 for never)"},
    [OPTION_GUEST_STORAGE] = {"guest-storage", "SIZE", "for each guest's runs (20M; 0 for any)"},
    [OPTION_HOST_STORAGE] = {"host-storage", "SIZE", "for the whole database (1G; 0 for any)"},
    {0},
};

typedef struct Limits {
    uint64_t guests, idle_seconds;
    Quota quota;
} Limits;

static const Limits usual_limits = {250, 900, {20 << 20, 1 << 30}};

/* One guest's stay. */
typedef struct Visit {
    Request request;
    Limits limits;
    Store *store;
    Error trouble; /* why nothing of theirs can be kept, or "" */
    Broadcast broadcast;
    Slot seat;
} Visit;

/* Bytes, or with K, M or G after the number, powers of 1024. */
static bool read_size(const CliArgs *args, int option, int64_t *bytes)
{
    static const char units[] = "KMG";
    const char *text = args->options[option];
    char digits[32];
    uint64_t number;

    if (!text)
        return true;

    size_t length = strlen(text);
    const char *unit = length ? strchr(units, toupper((unsigned char)text[length - 1])) : NULL;
    int shift = unit ? 10 * (int)(unit - units + 1) : 0;
    snprintf(digits, sizeof digits, "%.*s", (int)length - (unit != NULL), text);
    if (!text_to_number(digits, INT64_MAX >> shift, &number)) {
        cli_misuse("--%s takes a size such as 500K, 20M or 1G, not '%s'", options[option].name,
                   text);
        return false;
    }
    *bytes = (int64_t)(number << shift);
    return true;
}

static bool read_limits(const CliArgs *args, Limits *limits)
{
    *limits = usual_limits;
    return cli_number("guests", args->options[OPTION_GUESTS], 1, MAX_GUESTS, &limits->guests) &&
           cli_number("idle", args->options[OPTION_IDLE], 0, MAX_IDLE_SECONDS,
                      &limits->idle_seconds) &&
           read_size(args, OPTION_GUEST_STORAGE, &limits->quota.guest_bytes) &&
           read_size(args, OPTION_HOST_STORAGE, &limits->quota.host_bytes);
}

/* A run of the kind that the guest has come for, which another connection still has open. */
static bool find_hung_run(const Visit *visit, Run *run)
{
    Wish wish = visit->request.wish;
    Runs saves = {0};
    Error unused;
    bool found = false;

    if (wish != WISH_WATCH && runs_list(visit->store, RUNS_SAVED, -1, &saves, &unused)) {
        for (int at = 0; at < saves.count && !found; at++) {
            *run = saves.items[at];
            found = run->in_play && (wish == WISH_PLAY || run->mode == RUN_DAILY);
        }
    }
    runs_free(&saves);
    return found;
}

/* Have the other connection save and go. */
static void release_run(Store *store, Run *run)
{
    World *world;
    Error unused;
    Journal *journal = journal_resume(store, run->id, true, &world, &unused);

    if (journal) {
        journal_close(journal, &unused);
        game_free(world);
        run->in_play = false;
    }
}

/* On a full host, a guest whose line has hung gets the seat that it was keeping. */
static SlotResult take_seat(Visit *visit, Run *hung)
{
    int seats = (int)visit->limits.guests;
    Error private;
    SlotResult result = slot_take(&visit->seat, SEATS, seats, &private);

    if (result != SLOT_NONE_FREE || !hung)
        return result;
    release_run(visit->store, hung);
    for (int ms = 0; result == SLOT_NONE_FREE && ms < HANDOVER_MS; ms += NAP_MS) {
        usleep(NAP_MS * 1000);
        result = slot_take(&visit->seat, SEATS, seats, &private);
    }
    return result;
}

/* The App takes the store over. */
static int entertain(Visit *visit)
{
    char path[FILE_PATH_SIZE];
    Run run;
    Run *hung = find_hung_run(visit, &run) ? &run : NULL;
    SlotResult seated = take_seat(visit, hung);
    App app;

    app_init(&app, &(AppPlan){.store = visit->store,
                              .settings_path = welcome_settings_path(visit->store, path),
                              .idle_seconds = (int)visit->limits.idle_seconds,
                              .hook = &visit->broadcast.hook,
                              .lobby = lobby_show});
    app.failed = seated != SLOT_TAKEN;
    if (seated == SLOT_NONE_FREE)
        app_leave(&app, "Sorry, the forest is full just now. Please try again in a few minutes.");
    else if (seated == SLOT_FAILED)
        app_leave(&app, "Sorry, the forest is closed: the host cannot write to its data folder.");
    else if (visit->request.wish == WISH_WATCH)
        lobby_watch(&app, visit->request.player);
    else if (app_open(&app))
        welcome_guest(&app, &(Arrival){visit->broadcast.player, visit->trouble, hung,
                                       visit->request.wish == WISH_DAILY});

    /* Giving the terminal back can take seconds on a line that has hung. */
    slot_drop(&visit->seat);
    return app_end(&app);
}

static int serve(Visit *visit, const char *key)
{
    visit->store = store_new(NULL);
    broadcast_init(&visit->broadcast);
    store_admit_guest(visit->store, key, visit->limits.quota, visit->broadcast.player,
                      &visit->trouble);
    if (visit->request.wish != WISH_SCORES && isatty(STDIN_FILENO) && isatty(STDOUT_FILENO))
        return entertain(visit);

    int status = visit->request.wish == WISH_SCORES
                     ? scores_print(visit->store)
                     : cli_fail("this needs a terminal: please connect with ssh -t");
    store_free(visit->store);
    return status;
}

static int run(const CliArgs *args)
{
    Visit visit = {0};
    Buffer key = {0};
    Error error;

    if (!read_limits(args, &visit.limits))
        return EXIT_USAGE;
    if (!guest_parse_request(getenv("SSH_ORIGINAL_COMMAND"), &visit.request)) {
        guest_print_wishes(stderr);
        return EXIT_USAGE;
    }
    if (visit.request.wish == WISH_HELP) {
        guest_print_wishes(stdout);
        return EXIT_SUCCESS;
    }
    if (!guest_read_key(getenv("SSH_USER_AUTH"), &key, &error))
        return cli_fail("%s", error.text);

    int status = serve(&visit, key.data);
    buffer_free(&key);
    return status;
}

const CliCommand cli_host = {
    "host", "", "serve one SSH guest, as sshd's ForceCommand", 0, 0, options, run,
};
