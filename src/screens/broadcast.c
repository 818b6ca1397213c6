#include "screens/broadcast.h"

#include <pwd.h>
#include <unistd.h>

static const char *account_name(void)
{
    const struct passwd *account = getpwuid(getuid());

    return account ? account->pw_name : "Sam";
}

static void begin(void *context, const Run *run)
{
    Broadcast *broadcast = context;

    broadcast->feed = feed_open(*broadcast->player ? broadcast->player : account_name(), run);
}

static void tick(void *context, World *world, const Events *events)
{
    const Broadcast *broadcast = context;

    if (broadcast->feed)
        feed_tick(broadcast->feed, world, events);
}

static void set_paused(void *context, bool paused)
{
    const Broadcast *broadcast = context;

    if (broadcast->feed)
        feed_pause(broadcast->feed, paused);
}

static void end(void *context)
{
    Broadcast *broadcast = context;

    if (broadcast->feed)
        feed_close(broadcast->feed);
    broadcast->feed = NULL;
}

const RunHook *broadcast_init(Broadcast *broadcast)
{
    *broadcast = (Broadcast){.hook = {broadcast, begin, tick, set_paused, end}};
    return &broadcast->hook;
}
