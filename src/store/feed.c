#include "store/feed.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/text.h"
#include "base/thread.h"
#include "content/ticks.h"
#include "store/board.h"
#include "store/stream.h"

enum {
    POST_TICKS = SECONDS(2),
    LOG_GROWTH_BYTES = 128 * 1024, /* on top of twice the level's description */
    MAX_WATCHERS = 500,            /* within the usual limit on open files; more wait their turn */
};

enum { POLL_BELL, POLL_LISTENER, POLL_WATCHERS };

typedef struct Watcher {
    int socket;
    unsigned change; /* the last that it has been sent */
    unsigned edition;
    int offset;    /* how much of that edition of the log it has been sent */
    Buffer packet; /* one at a time, so a watcher that is stuck costs no more than that */
    int sent;
} Watcher;

struct Feed {
    pthread_t thread;
    int bell[2]; /* a pipe that wakes the thread */

    /* Only the game uses these. */
    StreamWriter *writer;
    int log_limit, posted_tick;
    bool on_map;

    pthread_mutex_t mutex; /* guards this paragraph, and is never held across a system call */
    Card card;
    Buffer log;       /* the events since the last EVENT_LEVEL */
    unsigned edition; /* counts the times that the log has started afresh */
    unsigned change;  /* counts ticks and pauses */
    bool hungry;      /* some watcher has had everything, and waits for more */
    bool post_due, closing;

    /* Only the thread uses these. */
    Pitch pitch;
    Watcher *watchers;
    int watcher_count, watcher_capacity;
};

/* False if there is nothing new, and then the next change rings the bell. */
static bool fill_packet(Feed *feed, Watcher *watcher)
{
    Buffer card = {0};

    pthread_mutex_lock(&feed->mutex);

    bool news = watcher->change != feed->change;
    if (news) {
        int offset = watcher->edition == feed->edition ? watcher->offset : 0;

        board_put_card(&card, &feed->card);
        wire_put_block(&watcher->packet, card.data, card.length);
        wire_put_block(&watcher->packet, feed->log.data + offset, feed->log.length - offset);
        watcher->change = feed->change;
        watcher->edition = feed->edition;
        watcher->offset = feed->log.length;
    }
    feed->hungry |= !news;
    pthread_mutex_unlock(&feed->mutex);
    buffer_free(&card);
    return news;
}

/* Send until it has everything or will take no more. False if it has gone. */
static bool supply(Feed *feed, Watcher *watcher)
{
    Buffer *packet = &watcher->packet;

    while (packet->length > 0 || fill_packet(feed, watcher)) {
        ssize_t count = send(watcher->socket, packet->data + watcher->sent,
                             packet->length - watcher->sent, MSG_NOSIGNAL);

        if (count < 0)
            return errno == EAGAIN;
        watcher->sent += (int)count;
        if (watcher->sent == packet->length) {
            buffer_free(packet);
            watcher->sent = 0;
        }
    }
    return true;
}

static void dismiss(Feed *feed, int at)
{
    close(feed->watchers[at].socket);
    buffer_free(&feed->watchers[at].packet);
    feed->watchers[at] = feed->watchers[--feed->watcher_count];
}

static bool admit(Feed *feed)
{
    int end = accept(feed->pitch.listener, NULL, NULL);

    if (end < 0)
        return errno == EAGAIN || errno == ECONNABORTED;
    fcntl(end, F_SETFL, O_NONBLOCK);
    feed->watchers = memory_grow(feed->watchers, &feed->watcher_capacity, feed->watcher_count + 1,
                                 sizeof *feed->watchers);
    feed->watchers[feed->watcher_count++] = (Watcher){.socket = end};
    return true;
}

/* Returns whether to listen next time: with no descriptor to spare, poll() would never sleep. */
static bool sleep_until_needed(Feed *feed, bool listening)
{
    struct pollfd polled[POLL_WATCHERS + MAX_WATCHERS];
    struct pollfd *watchers = polled + POLL_WATCHERS;
    char rings[256];

    listening &= feed->watcher_count < MAX_WATCHERS;
    polled[POLL_BELL] = (struct pollfd){feed->bell[0], POLLIN, 0};
    polled[POLL_LISTENER] = (struct pollfd){listening ? feed->pitch.listener : -1, POLLIN, 0};
    for (int at = 0; at < feed->watcher_count; at++)
        watchers[at] = (struct pollfd){feed->watchers[at].socket,
                                       feed->watchers[at].packet.length ? POLLOUT : POLLIN, 0};
    if (poll(polled, POLL_WATCHERS + feed->watcher_count, -1) <= 0)
        return true;

    if (polled[POLL_BELL].revents)
        (void)!read(feed->bell[0], rings, sizeof rings);

    /* A watcher never speaks, so anything but room to write means that it has gone. */
    for (int at = feed->watcher_count - 1; at >= 0; at--)
        if (watchers[at].revents & ~POLLOUT)
            dismiss(feed, at);
    return !polled[POLL_LISTENER].revents || admit(feed);
}

static void *serve(void *argument)
{
    Feed *feed = argument;

    for (bool closing = false, listening = true; !closing;) {
        listening = sleep_until_needed(feed, listening);

        pthread_mutex_lock(&feed->mutex);

        Card card = feed->card;
        bool post_due = feed->post_due;
        closing = feed->closing;
        feed->post_due = feed->hungry = false;
        pthread_mutex_unlock(&feed->mutex);

        for (int at = feed->watcher_count - 1; at >= 0; at--)
            if (!supply(feed, &feed->watchers[at]) || closing)
                dismiss(feed, at);
        if (post_due)
            board_post(&feed->pitch, &card);
    }
    return NULL;
}

/* If the pipe is full, the thread will wake anyway. */
static void ring(const Feed *feed)
{
    (void)!write(feed->bell[1], "", 1);
}

static void feed_free(Feed *feed)
{
    board_leave(&feed->pitch);
    for (int end = 0; end < 2; end++)
        if (feed->bell[end] >= 0)
            close(feed->bell[end]);
    pthread_mutex_destroy(&feed->mutex);
    stream_writer_free(feed->writer);
    buffer_free(&feed->log);
    free(feed->watchers);
    free(feed);
}

Feed *feed_open(const char *player, const Run *run)
{
    Feed *feed = memory_new(1, sizeof *feed);

    feed->bell[0] = feed->bell[1] = -1;
    feed->writer = stream_writer_new();
    feed->on_map = run->mode == RUN_MAP;
    pthread_mutex_init(&feed->mutex, NULL);
    text_clean(feed->card.player, sizeof feed->card.player, player);
    run_title(run, feed->card.title, sizeof feed->card.title);
    if (board_join(&feed->pitch, &feed->card) && pipe(feed->bell) == 0 &&
        fcntl(feed->bell[1], F_SETFL, O_NONBLOCK) == 0 && thread_start(&feed->thread, serve, feed))
        return feed;
    feed_free(feed);
    return NULL;
}

void feed_close(Feed *feed)
{
    pthread_mutex_lock(&feed->mutex);
    feed->closing = true;
    pthread_mutex_unlock(&feed->mutex);
    ring(feed);
    pthread_join(feed->thread, NULL);
    feed_free(feed);
}

/* Count a change, let go of the mutex, and wake the thread only if it has something to do. */
static void publish(Feed *feed, bool post)
{
    bool wanted = feed->hungry || post;

    feed->change += feed->edition > 0;
    feed->hungry = false;
    feed->post_due |= post;
    if (post)
        feed->posted_tick = feed->card.tick;
    pthread_mutex_unlock(&feed->mutex);
    if (wanted)
        ring(feed);
}

/* True if they start the log afresh. */
static bool log_events(Feed *feed, const Events *events)
{
    unsigned edition = feed->edition;

    for (int at = 0; at < events->count; at++) {
        if (events->items[at].kind == EVENT_LEVEL) {
            feed->log.length = 0;
            feed->edition++;
        }
        stream_write(feed->writer, &events->items[at], &feed->log);
    }
    if (feed->edition != edition)
        feed->log_limit = 2 * feed->log.length + LOG_GROWTH_BYTES;
    return feed->edition != edition;
}

void feed_tick(Feed *feed, World *world, const Events *events)
{
    Standing now = game_standing(world);
    Card *card = &feed->card;

    if (feed->log.length > feed->log_limit && now.phase == PHASE_PLAYING)
        events = game_describe(world);

    pthread_mutex_lock(&feed->mutex);

    bool afresh = log_events(feed, events);
    card->depth = feed->on_map ? 0 : now.depth;
    card->score = now.score;
    card->tick = now.tick;
    if (now.phase == PHASE_OVER)
        card->state = CARD_OVER;
    publish(feed,
            afresh || now.phase != PHASE_PLAYING || now.tick >= feed->posted_tick + POST_TICKS);
}

void feed_pause(Feed *feed, bool paused)
{
    pthread_mutex_lock(&feed->mutex);
    if (feed->card.state != CARD_OVER)
        feed->card.state = paused ? CARD_PAUSED : CARD_PLAYING;
    publish(feed, true);
}
