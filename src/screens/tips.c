#include "screens/tips.h"

#include "content/ticks.h"
#include "view/crowd.h"

enum { TIP_TICKS = SECONDS(4), LOOK_EVERY_TICKS = 12, NEAR_CELLS = 3, WOLF_CELLS = 6 };

/* Each fits the message line of the narrowest window. */
static const struct {
    const char *text;
    Tile tile; /* it is told when one of these is near */
} tips[TIP_COUNT] = {
    [TIP_RUN] = {.text = "Run with {run}. Take crystals."},
    [TIP_WOLF] = {.text = "A wolf! You are faster: keep moving."},
    [TIP_SLEEPER] = {.text = "It sleeps. Footsteps nearby wake it."},
    [TIP_LUNGE] = {.text = "It will leap along that line. Turn off!"},
    [TIP_STAFF] = {.text = "Cornered? {strike} swings the staff."},
    [TIP_POWER] = {.text = "A crystal is a power. {use} uses it."},
    [TIP_PICK] = {.text = "{pick} picks between your powers."},
    [TIP_THICKET] = {"A thicket hides you from their eyes.", TILE_THICKET},
    [TIP_WATER] = {"Water is slow, but breaks your scent.", TILE_WATER},
    [TIP_MUSHROOM] = {"A mushroom puts the wolves to sleep.", TILE_MUSHROOM},
    [TIP_LANTERN] = {.text = "The lantern burns down. Shards feed it."},
    [TIP_EXIT] = {.text = "The exit is open. Follow the glimmer."},
};

bool tips_is_new(const App *app, Tip tip)
{
    return !(app->settings.seen & 1U << tip);
}

bool tips_first_time(App *app, Tip tip)
{
    bool first = tips_is_new(app, tip);

    app->settings.seen |= 1U << tip;
    return first;
}

const SceneActor *tips_nearest_wolf(const Scene *scene, int reach)
{
    const SceneActor *sam = scene_actor(scene, SAM), *nearest = NULL;

    if (!sam)
        return NULL;

    CrowdSearch search = {.area = rect_round(sam->cell, reach)};
    for (const SceneActor *wolf; (wolf = crowd_search(scene, &search));) {
        int distance = point_distance(wolf->cell, sam->cell);

        if (wolf != sam && wolf->life > 0 && distance <= reach && scene_shows(scene, wolf)) {
            nearest = wolf;
            reach = distance;
        }
    }
    return nearest;
}

static bool is_near(const Scene *scene, Tile tile)
{
    const SceneActor *sam = scene_actor(scene, SAM);

    for (int y = -NEAR_CELLS; sam && y <= NEAR_CELLS; y++) {
        for (int x = -NEAR_CELLS; x <= NEAR_CELLS; x++) {
            Point cell = {sam->cell.x + x, sam->cell.y + y};

            if (grid_at(&scene->stage.memory, cell) == tile && scene_sees(scene, cell))
                return true;
        }
    }
    return false;
}

static int kinds_of_power(const Scene *scene)
{
    int kinds = 0;

    for (int power = 0; power < POWER_COUNT; power++)
        kinds += scene->meters[METER_POWERS + power] > 0;
    return kinds;
}

/* `wolf` is the nearest in sight, or NULL. */
static bool applies(const Scene *scene, const SceneActor *wolf, Tip tip)
{
    const int *meters = scene->meters;

    switch (tip) {
    case TIP_WOLF:
    case TIP_SLEEPER:
        return wolf && (wolf->mood == MOOD_SLEEP) == (tip == TIP_SLEEPER);
    case TIP_STAFF:
        return scene->killer != ACTOR_SAM;
    case TIP_POWER:
    case TIP_PICK:
        return kinds_of_power(scene) > (tip == TIP_PICK);
    case TIP_LANTERN:
        return scene->stage.night && meters[METER_FUEL] < 60;
    case TIP_EXIT:
        return scene_exit_is_open(scene);
    default:
        return tips[tip].tile != TILE_UNKNOWN && is_near(scene, tips[tip].tile);
    }
}

static void offer(Session *session, Tip tip, int ticks)
{
    if (session->app->settings.values[SETTING_HINTS] && tips_first_time(session->app, tip))
        session_say(session, ticks, tips[tip].text);
}

/* The game's own news of danger, or of a key that did nothing, matters more than any advice. */
static bool is_urgent(const Event *event)
{
    return event->kind == EVENT_AIM || event->kind == EVENT_HURT ||
           (event->kind == EVENT_NOTICE && event->what <= NOTICE_EXIT_SHUT);
}

/* Not while a wolf winds up or Sam reels: the player could not read it, and it shows only once. */
static void look_around(Session *session)
{
    const Scene *scene = &session->scene;
    const SceneActor *wolf = tips_nearest_wolf(scene, WOLF_CELLS);

    if (scene->meters[METER_SAFE] || (wolf && wolf->aim_cells > 0))
        return;
    for (Tip tip = TIP_RUN; tip < TIP_COUNT && scene->tick >= session->line_end_tick; tip++)
        if (tips_is_new(session->app, tip) && applies(scene, wolf, tip))
            offer(session, tip, TIP_TICKS);
}

void tips_offer(Session *session, const Events *events)
{
    const Scene *scene = &session->scene;

    for (int at = 0; at < events->count; at++) {
        const Event *event = &events->items[at];

        if (is_urgent(event))
            session->line_end_tick = 0;
        if (event->kind == EVENT_AIM && event->actor != SAM)
            offer(session, TIP_LUNGE, SECONDS(2));
    }
    if (scene->tick < session->line_end_tick || scene->cleared || scene->over)
        return;
    if (scene->meters[METER_WAITING])
        offer(session, TIP_RUN, 1);
    else if (scene->tick % LOOK_EVERY_TICKS == 0)
        look_around(session);
}

const char *tips_after_death(const Scene *scene)
{
    static const char *const by_killer[ACTOR_KIND_COUNT] = {
        [ACTOR_STALKER] = "Stalkers wait ahead, often in thickets.",
        [ACTOR_HOWLER] = "A howler that sees you calls the pack.",
        [ACTOR_DIRE] = "Dire wolves are slow: go round them.",
        [ACTOR_ALPHA] = "The alpha outruns you. Dodge and strike.",
    };

    if (scene->stage.night && scene->meters[METER_FUEL] == 0)
        return "The dark draws wolves. Gather shards.";
    if (kinds_of_power(scene) > 0)
        return "You had a power left. Use it next time.";
    return by_killer[scene->killer] ? by_killer[scene->killer]
                                    : "When a wolf marks a line, turn off it.";
}
