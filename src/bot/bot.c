#include "bot/bot.h"

#include "base/memory.h"
#include "bot/evade.h"

enum {
    IDLE_TICKS = 4, /* between thoughts, when Sam is not running */
    KEY_TICKS = 9,  /* between presses of the keys for powers */
    LOW_FUEL_PERCENT = 50,
    SHARD_STEPS = 6,
    MUSHROOM_STEPS = 7,
    PATIENCE_TICKS = SECONDS(30), /* with nothing gained, fear is gone after twice this */
};

struct Bot {
    BotKind kind;
    int stagings; /* of the scene, when it last looked */
    Lookout lookout;
    Course course;
    int think_tick, key_tick;
    int taken, taken_tick;
    bool set_out;
    Command *commands; /* being given this tick */
    int command_count;
};

static void give(Bot *bot, Command command)
{
    bot->commands[bot->command_count++] = command;
}

static void run(Bot *bot, Dir dir)
{
    give(bot, (Command){.kind = dir == DIR_NONE ? COMMAND_STOP : COMMAND_MOVE, .dir = dir});
}

static bool holds(const Scene *scene, Power power)
{
    return scene->meters[METER_POWERS + power] > 0;
}

static int count_hunters(const Bot *bot)
{
    int count = 0;

    for (int i = 0; i < bot->lookout.noticed.count; i++)
        count += bot->lookout.noticed.items[i].mood == MOOD_HUNT;
    return count;
}

/* A power worth spending at once, or POWER_COUNT. */
static Power power_for_now(const Bot *bot, const Scene *scene)
{
    if (holds(scene, POWER_HEART) && scene->meters[METER_HEARTS] < SAM_MAX_HEARTS)
        return POWER_HEART;
    if (holds(scene, POWER_GLIMPSE) && scene->stage.night && scene->glimpse_end_tick == 0)
        return POWER_GLIMPSE;
    if (holds(scene, POWER_HUSH) && scene->meters[METER_WAVE] && !scene->meters[METER_HUSH] &&
        count_hunters(bot) > 0)
        return POWER_HUSH;
    return POWER_COUNT;
}

/* One key at a time: spend what helps now, and keep the best way out of trouble chosen. */
static void tend_powers(Bot *bot, const Scene *scene)
{
    static const Power escapes[] = {POWER_FLARE, POWER_BLINK, POWER_ICE};
    Power now = power_for_now(bot, scene), wanted = now;
    Power chosen = scene->meters[METER_CHOSEN];

    for (int i = 0; wanted == POWER_COUNT && i < COUNT_OF(escapes); i++)
        if (holds(scene, escapes[i]))
            wanted = escapes[i];
    if (scene->tick < bot->key_tick || wanted == POWER_COUNT || (wanted == chosen && now != chosen))
        return;
    give(bot, (Command){.kind = wanted == chosen ? COMMAND_USE : COMMAND_PICK});
    bot->key_tick = scene->tick + KEY_TICKS;
}

static bool use_escape(Bot *bot, const Scene *scene, const SceneActor *sam, Dir dir)
{
    Power chosen = scene->meters[METER_CHOSEN];
    bool behind = lookout_in_line(&bot->lookout, scene, 4) == dir_opposite(sam->dir);

    if (!holds(scene, chosen) || scene->tick < bot->key_tick ||
        !(chosen == POWER_FLARE || chosen == POWER_BLINK || (chosen == POWER_ICE && behind)))
        return false;
    run(bot, chosen == POWER_ICE ? sam->dir : dir);
    give(bot, (Command){.kind = COMMAND_USE});
    bot->key_tick = scene->tick + LOOKOUT_REACTION_TICKS + KEY_TICKS;
    return true;
}

/* Hit a wolf, if one is in reach. */
static bool use_staff(Bot *bot, const Scene *scene)
{
    int cells = scene->charms[CHARM_ASH_POLE] ? ASH_POLE_CELLS : actor_specs[ACTOR_SAM].reach_cells;

    if (!scene->meters[METER_STAFF] || lookout_in_line(&bot->lookout, scene, cells) == DIR_NONE)
        return false;
    give(bot, (Command){.kind = COMMAND_STRIKE});
    return true;
}

static int fear_percent(Bot *bot, const Scene *scene)
{
    if (bot->taken != scene->meters[METER_TAKEN]) {
        bot->taken = scene->meters[METER_TAKEN];
        bot->taken_tick = scene->tick;
    }
    if (scene->meters[METER_SAFE])
        return 30;
    return int_clamp(
        200 - 100 * int_min(scene->tick - bot->taken_tick, SECONDS(100)) / PATIENCE_TICKS, 5, 100);
}

static void play_careful(Bot *bot, const Scene *scene, const SceneActor *sam)
{
    const Threats *threats = &bot->lookout.noticed;

    if (count_hunters(bot) > 1)
        course_fetch(&bot->course, scene, TILE_MUSHROOM, MUSHROOM_STEPS);
    else if (threats->count == 0 && scene->meters[METER_FUEL] < LOW_FUEL_PERCENT)
        course_fetch(&bot->course, scene, TILE_SHARD, SHARD_STEPS);
    course_update(&bot->course, scene, threats);

    Evasion plan = evade_plan(&bot->course, scene, threats, fear_percent(bot, scene));
    if (plan.peril != PERIL_NONE && !scene->meters[METER_SAFE]) {
        if (use_staff(bot, scene))
            return;
        if (plan.peril == PERIL_MARKED && use_escape(bot, scene, sam, plan.dir))
            return;
    }
    if (sam->state == BODY_STAY && plan.dir == sam->dir &&
        lookout_in_line(&bot->lookout, scene, 1) == plan.dir)
        use_staff(bot, scene);
    run(bot, plan.dir);
    tend_powers(bot, scene);
}

static void play_reckless(Bot *bot, const Scene *scene, const SceneActor *sam)
{
    course_update(&bot->course, scene, NULL);
    run(bot, field_downhill(bot->course.to_target, sam->cell, sam->dir, FIELD_FAR));
}

static bool is_corner(const Grid *grid, Point cell)
{
    for (Dir dir = DIR_UP; dir < DIR_COUNT; dir++)
        if (grid_at(grid, point_step(cell, dir, 1)) == TILE_WALL &&
            grid_at(grid, point_step(cell, dir_turned(dir, 1), 1)) == TILE_WALL)
            return true;
    return false;
}

static void play_camper(Bot *bot, const Scene *scene, const SceneActor *sam)
{
    Point cell = sam->cell;

    if (bot->set_out) {
        use_staff(bot, scene);
        return;
    }
    field_start(bot->course.scratch, cell, FIELD_FROM_SOURCE);
    for (int n = 0; field_nth(bot->course.scratch, n, &cell); n++)
        if (is_corner(&scene->stage.memory, cell))
            break;
    give(bot, (Command){.kind = COMMAND_GOTO, .cell = cell});
    bot->set_out = true;
}

static const struct {
    const char *name;
    void (*play)(Bot *bot, const Scene *scene, const SceneActor *sam);
} bot_specs[BOT_KIND_COUNT] = {
    [BOT_CAREFUL] = {"careful", play_careful},
    [BOT_RECKLESS] = {"reckless", play_reckless},
    [BOT_CAMPER] = {"camper", play_camper},
};
const Words bot_words = WORDS_OF(bot_specs);

Bot *bot_new(BotKind kind)
{
    Bot *bot = memory_new(1, sizeof *bot);

    bot->kind = kind;
    return bot;
}

void bot_free(Bot *bot)
{
    if (bot)
        course_free(&bot->course);
    free(bot);
}

/* No bot has favourites among the charms, so that its results cover them all. */
int bot_think(Bot *bot, const Scene *scene, int tick, Command commands[BOT_MAX_COMMANDS])
{
    const SceneActor *sam = scene_actor(scene, SAM);

    if (!sam || sam->life == 0 || scene->over)
        return 0;
    if (scene->cleared) {
        commands[0] = (Command){.kind = COMMAND_CHOOSE};
        return 1;
    }
    if (bot->stagings != scene->stagings) {
        course_free(&bot->course);
        *bot = (Bot){.kind = bot->kind, .stagings = scene->stagings, .taken_tick = tick};
        course_start(&bot->course, scene);
    }

    bot->commands = commands;
    bot->command_count = 0;
    lookout_watch(&bot->lookout, scene, tick);
    if (tick >= (sam->state == BODY_MOVING ? sam->step_end_tick : bot->think_tick)) {
        bot->think_tick = tick + IDLE_TICKS;
        bot_specs[bot->kind].play(bot, scene, sam);
    }
    return bot->command_count;
}
