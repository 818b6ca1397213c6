/*
 * load_bench GAME COUNT SECONDS: many guests of one host at once, each on a pty of its own.
 *
 * All arrive together and pick names. Each turns four times a second, and now and then pauses: the
 * time from that key to the word on the screen is what is measured. Most play the daily forest; the
 * rest die again and again in a den, to make scores. At the end every line drops at once, and the
 * database is held to what the screens and the board showed.
 */
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/rng.h"
#include "base/text.h"
#include "store/board.h"
#include "store/journal.h"
#include "term/clock.h"

enum { MAX_GUESTS = 900, MAX_SECONDS = 600, PATIENCE_SECONDS = 60, DEN_SHARE = 5 };
enum { TURN_MS = 250, TURNS_A_PROBE = 8, LOST_PROBE_MS = 5000, TARGET_US = 20000, TAIL_BYTES = 16 };

static const char den[] = "wwwwwwwwwwwww\nw@....w.....w\nw.www.w.www.w\nw...d.....d.w\n"
                          "w.www.w.www.w\nw..d..w....*w\nwwwwwwwwwwwww\n";

typedef enum Doing { ARRIVING, PLAYING, PROBING, RESTING } Doing;

typedef struct Guest {
    char name[16];
    pid_t pid;
    int master;
    Doing doing;
    int64_t due_us, probe_us;
    int turns, endings;
    char tail[TAIL_BYTES]; /* the last bytes read, for words that come in two pieces */
} Guest;

static struct {
    char folder[32];
    Guest guests[MAX_GUESTS];
    int count;
    Rng rng;
    bool playing, closing;
    int64_t *delays_us;
    int delay_count, delay_capacity;
    int faults;
} load = {.folder = "/tmp/wolfwood-load-XXXXXX"};

static void fault(const Guest *guest, const char *what)
{
    if (load.faults++ < 10)
        fprintf(stderr, "%s: %s\n", guest->name, what);
}

static void write_file(char path[FILE_PATH_SIZE], const char *name, const char *text)
{
    Error error;

    if (!file_user_path(path, FILE_HOME_DATA, name, &error) || !file_make_parents(path, &error) ||
        !file_replace(path, text, strlen(text), &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
}

static bool is_in_den(const Guest *guest)
{
    return (guest - load.guests) % DEN_SHARE == 0;
}

static void prepare(Guest *guest, char auth[FILE_PATH_SIZE])
{
    char line[64];

    snprintf(guest->name, sizeof guest->name, "guest%d", (int)(guest - load.guests));
    snprintf(line, sizeof line, "publickey %s\n", guest->name);
    write_file(auth, guest->name, line);
    memset(guest->tail, ' ', sizeof guest->tail);
}

static void start(Guest *guest, const char *game)
{
    char auth[FILE_PATH_SIZE];

    prepare(guest, auth);
    guest->master = posix_openpt(O_RDWR | O_NOCTTY);
    if (guest->master < 0 || grantpt(guest->master) < 0 || unlockpt(guest->master) < 0 ||
        fcntl(guest->master, F_SETFD, FD_CLOEXEC) < 0 || (guest->pid = fork()) < 0) {
        perror("cannot start a guest");
        exit(EXIT_FAILURE);
    }
    if (guest->pid > 0)
        return;
    setsid();

    int slave = open(ptsname(guest->master), O_RDWR | O_CLOEXEC);
    ioctl(slave, TIOCSCTTY, 0);
    ioctl(slave, TIOCSWINSZ, &(struct winsize){.ws_row = 24, .ws_col = 80});
    for (int descriptor = 0; descriptor <= STDERR_FILENO; descriptor++)
        dup2(slave, descriptor);
    setenv("SSH_USER_AUTH", auth, 1);
    setenv("SSH_ORIGINAL_COMMAND", is_in_den(guest) ? "" : "daily", 1);
    execl(game, game, "host", "--guests=1000", (char *)NULL);
    _exit(EXIT_FAILURE);
}

static void type(const Guest *guest, const char *keys)
{
    if (write(guest->master, keys, strlen(keys)) < 0)
        fault(guest, "its terminal takes no keys");
}

static void turn(Guest *guest)
{
    type(guest, (char[]){"wasd"[rng_below(&load.rng, 4)], '\0'});
    guest->doing = PLAYING;
    guest->due_us = clock_now_us() + CLOCK_MS(TURN_MS / 2 + rng_below(&load.rng, TURN_MS));
}

static void end_probe(Guest *guest)
{
    load.delays_us = memory_grow(load.delays_us, &load.delay_capacity, load.delay_count + 1,
                                 sizeof *load.delays_us);
    load.delays_us[load.delay_count++] = clock_now_us() - guest->probe_us;
    if (load.closing)
        guest->doing = RESTING;
    else
        turn(guest);
}

static void act(Guest *guest)
{
    if (guest->doing == PROBING) {
        end_probe(guest);
    } else if (++guest->turns % TURNS_A_PROBE != 0 && !load.closing) {
        turn(guest);
    } else {
        guest->probe_us = clock_now_us();
        type(guest, "p");
        guest->doing = PROBING;
        guest->due_us = guest->probe_us + CLOCK_MS(LOST_PROBE_MS);
    }
}

/* How often the words end in what was just read, which follows the tail. */
static int count_new(const char *text, const char *words)
{
    int count = 0;

    for (text += TAIL_BYTES + 1 - strlen(words); (text = strstr(text, words)); text++)
        count++;
    return count;
}

static void react(Guest *guest, const char *text)
{
    static const char *const complaints[] = {"locked", "holding", "SAVED", "annot save"};

    for (int answers = count_new(text, "\033[5n"); answers > 0; answers--)
        type(guest, "\033[0n");
    for (int at = 0; at < COUNT_OF(complaints); at++)
        if (count_new(text, complaints[at]))
            fault(guest, "it said that it could not save");

    if (guest->doing == ARRIVING && count_new(text, "Welcome")) {
        type(guest, guest->name);
        type(guest, is_in_den(guest) ? "\rm\033OF\r" : "\r");
        guest->doing = PLAYING;
    } else if (guest->doing == PROBING && count_new(text, "Paused")) {
        end_probe(guest);
    } else if (guest->doing != RESTING && count_new(text, "Play again")) {
        guest->endings++;
        guest->doing = RESTING;
        if (!load.closing) {
            type(guest, "r");
            turn(guest);
        }
    }
}

static void read_screen(Guest *guest)
{
    char text[TAIL_BYTES + 16384];
    ssize_t count = read(guest->master, text + TAIL_BYTES, sizeof text - TAIL_BYTES - 1);

    if (count <= 0) {
        fprintf(stderr, "%s has ended early; see %s\n", guest->name, load.folder);
        exit(EXIT_FAILURE);
    }
    memcpy(text, guest->tail, TAIL_BYTES);
    memcpy(guest->tail, text + count, TAIL_BYTES);
    text[TAIL_BYTES + count] = '\0';
    react(guest, text);
}

static void run_for(int64_t length_us)
{
    struct pollfd masters[MAX_GUESTS];

    for (int64_t end_us = clock_now_us() + length_us, now_us; (now_us = clock_now_us()) < end_us;) {
        for (int at = 0; at < load.count; at++) {
            Guest *guest = &load.guests[at];

            if (load.playing && guest->doing != RESTING && now_us >= guest->due_us)
                act(guest);
            masters[at] = (struct pollfd){guest->master, POLLIN, 0};
        }
        poll(masters, load.count, 2);
        for (int at = 0; at < load.count; at++)
            if (masters[at].revents)
                read_screen(&load.guests[at]);
    }
}

/* Before play, every guest has a run on the board. After it, all have paused or died. */
static bool is_settled(Board *board)
{
    board_read(board);
    for (int at = 0; load.closing && at < load.count; at++) {
        const Card *card = board_find(board, load.guests[at].name);

        if (load.guests[at].doing != RESTING || (card && card->state != CARD_PAUSED))
            return false;
    }
    return load.closing || board->count == load.count;
}

static void settle(Board *board)
{
    for (int tenths = 0; !is_settled(board); tenths++) {
        if (tenths == PATIENCE_SECONDS * 10) {
            fprintf(stderr, "some guests are stuck; see %s\n", load.folder);
            exit(EXIT_FAILURE);
        }
        run_for(CLOCK_MS(100));
    }
}

static bool resumes_at(Store *store, RunId id, const Card *card)
{
    World *world;
    Error error;
    Journal *journal = journal_resume(store, id, false, &world, &error);

    if (!journal)
        return false;

    Standing standing = game_standing(world);
    journal_close(journal, &error);
    game_free(world);
    return standing.tick == card->tick && standing.score == card->score;
}

/* `card` is that of the run that should have a save, or NULL. */
static void check_stored(const Guest *guest, const Card *card)
{
    Store *store = store_new(NULL);
    char name[STORE_NAME_SIZE];
    Runs runs = {0};
    Error error;
    int scores = 0, saves = card != NULL;

    if (!store_admit_guest(store, guest->name, (Quota){0}, name, &error) ||
        !runs_list(store, RUNS_SAVED, -1, &runs, &error) || runs.count != saves ||
        (saves && !resumes_at(store, runs.items[0].id, card)))
        fault(guest, "its save is not where it left off");
    runs_list(store, RUNS_RECENT, -1, &runs, &error);
    for (const Run *run = runs.items; run < runs.items + runs.count; run++) {
        Replay *replay = run->own ? replay_load(store, run->id, &error) : NULL;

        scores += replay && replay_last_tick(replay) >= run->ticks - 1;
        replay_free(replay);
    }
    if (scores != guest->endings)
        fault(guest, "a score or its replay is missing");
    runs_free(&runs);
    store_free(store);
}

static int compare_delays(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static double delay_ms(int percentile)
{
    int place = (load.delay_count - 1) * percentile / 100;

    return (double)load.delays_us[place] / 1000;
}

static bool report(const Board *board, int seconds)
{
    struct rusage games;
    int saves = 0, endings = 0;

    for (const Guest *guest = load.guests; guest < load.guests + load.count; guest++) {
        const Card *card = board_find(board, guest->name);

        check_stored(guest, card && card->tick > 0 ? card : NULL);
        saves += card && card->tick > 0;
        endings += guest->endings;
    }
    getrusage(RUSAGE_CHILDREN, &games);
    qsort(load.delays_us, load.delay_count, sizeof *load.delays_us, compare_delays);
    printf("%d games for %d s on %ld cores, using %ld s of CPU\n", load.count, seconds,
           sysconf(_SC_NPROCESSORS_ONLN), (long)(games.ru_utime.tv_sec + games.ru_stime.tv_sec));
    printf("%d saves and %d scores checked: %d faults\n", saves, endings, load.faults);
    printf("key to screen, %d keys: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms\n",
           load.delay_count, delay_ms(50), delay_ms(99), delay_ms(100));
    return load.faults == 0 && delay_ms(99) * 1000 < TARGET_US;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int main(int argc, char **argv)
{
    char path[FILE_PATH_SIZE];
    uint64_t count, seconds;
    Board board = {0};

    if (argc != 4 || !text_to_number(argv[2], MAX_GUESTS, &count) || count < DEN_SHARE ||
        !text_to_number(argv[3], MAX_SECONDS, &seconds) || !mkdtemp(load.folder)) {
        fprintf(stderr, "usage: load_bench GAME COUNT SECONDS, with %d to %d games\n", DEN_SHARE,
                MAX_GUESTS);
        return EXIT_FAILURE;
    }
    alarm((unsigned)seconds + 3 * PATIENCE_SECONDS);
    setenv("XDG_DATA_HOME", load.folder, 1);
    setenv("TERM", "xterm-256color", 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    write_file(path, "maps/Den", den);
    load.rng = rng_new(1, RNG_BOT, 0);
    for (; load.count < (int)count; load.count++)
        start(&load.guests[load.count], argv[1]);
    settle(&board);

    for (Guest *guest = load.guests; guest < load.guests + load.count; guest++) {
        guest->turns = rng_below(&load.rng, TURNS_A_PROBE);
        turn(guest);
    }
    load.playing = true;
    run_for((int64_t)seconds * CLOCK_SECOND);
    load.closing = true;
    settle(&board);
    for (int at = 0; at < load.count; at++)
        close(load.guests[at].master);
    for (int at = 0, status; at < load.count; at++)
        if (waitpid(load.guests[at].pid, &status, 0) < 0 || status != 0)
            fault(&load.guests[at], "it did not end cleanly");

    bool passed = report(&board, (int)seconds);
    nftw(load.folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
    board_free(&board);
    puts(passed ? "PASS" : "FAIL");
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
