#include "view/scene.h"

#include "base/memory.h"
#include "content/ticks.h"
#include "view/crowd.h"

enum {
    MAX_LEGS = 65536,
    MAX_TIMER_TICKS = SECONDS(600),
    MAX_SMALL_METER = 9999,
};

void scene_free(Scene *scene)
{
    stage_free(&scene->stage);
    free(scene->actors);
    free(scene->blocks);
    free(scene->legs);
    *scene = (Scene){0};
}

static void note(SceneLog *log, const Event *event, Point from)
{
    log->newest = (log->newest + 1) % SCENE_LOG_SIZE;
    log->count = int_min(log->count + 1, SCENE_LOG_SIZE);
    log->entries[log->newest] = (SceneEntry){*event, from};
}

const SceneEntry *scene_recall(const SceneLog *log, int age)
{
    if (age >= log->count)
        return NULL;
    return &log->entries[(log->newest - age + SCENE_LOG_SIZE) % SCENE_LOG_SIZE];
}

static void look_around(Scene *scene)
{
    const SceneActor *sam = scene_actor(scene, SAM);

    if (!sam)
        return;
    sight_cast(&scene->sight, &scene->stage.terrain, sam->cell,
               int_min(scene->meters[METER_LIGHT], SIGHT_MAX_RADIUS));
    sight_remember(&scene->sight, &scene->stage.terrain, &scene->stage.memory);
}

static void place(Scene *scene, SceneActor *actor, Point cell)
{
    actor->from = actor->cell;
    crowd_place(scene, actor, cell);
    if (actor == &scene->actors[SAM])
        look_around(scene);
}

const SceneActor *scene_actor(const Scene *scene, int number)
{
    bool present = number >= 0 && number < scene->actor_count && scene->actors[number].present;
    return present ? &scene->actors[number] : NULL;
}

bool scene_sees(const Scene *scene, Point cell)
{
    return !scene->stage.night || scene->tick < scene->glimpse_end_tick ||
           sight_has(&scene->sight, cell);
}

bool scene_shows(const Scene *scene, const SceneActor *actor)
{
    int sense = scene->meters[METER_SENSE];

    return actor->present &&
           (actor == &scene->actors[SAM] || actor->aim_cells > 0 ||
            scene_sees(scene, actor->cell) ||
            (sense > 0 && point_distance(actor->cell, scene->sight.eye) <= sense));
}

static void begin_level(Scene *scene, const Stage *stage, int tick)
{
    int stagings = scene->stagings;

    if (!stage || stage->terrain.width <= 0 || stage->terrain.height <= 0 ||
        stage->memory.width != stage->terrain.width ||
        stage->memory.height != stage->terrain.height)
        return;
    scene_free(scene);
    scene->staged = true;
    scene->stagings = stagings + 1;
    scene->tick = tick;
    scene->hint = POINT_NOWHERE;
    stage_copy(&scene->stage, stage);
    scene->stage.name[MAP_NAME_SIZE - 1] = '\0';
    scene->stage.forest = (Forest)int_clamp((int)stage->forest, 0, FOREST_COUNT - 1);
    scene->stage.depth = int_clamp(stage->depth, 1, DEPTH_COUNT);
    crowd_init(scene);
}

static void spawn(Scene *scene, const Event *event)
{
    scene->actors =
        memory_grow(scene->actors, &scene->actor_capacity, event->actor + 1, sizeof *scene->actors);
    while (scene->actor_count <= event->actor)
        scene->actors[scene->actor_count++] = (SceneActor){0};

    SceneActor *actor = &scene->actors[event->actor];
    crowd_lift(scene, actor);
    *actor = (SceneActor){
        .kind = (ActorKind)event->what,
        .cell = event->cell,
        .dir = event->dir == DIR_NONE ? DIR_RIGHT : event->dir,
        .life = event->amount,
        .mood = MOOD_PROWL,
        .state_tick = event->tick,
        .attack_tick = -MAX_TIMER_TICKS,
    };
    place(scene, actor, event->cell);
}

static void add_leg(Scene *scene, const Event *event)
{
    if (event->amount == 0) {
        scene->first_leg = scene->leg_count = 0;
    } else if (scene->leg_count < MAX_LEGS) {
        scene->legs = memory_grow(scene->legs, &scene->leg_capacity, scene->leg_count + 1,
                                  sizeof *scene->legs);
        scene->legs[scene->leg_count++] =
            (RouteLeg){event->cell, event->dir, int_min(event->amount, GRID_MAX_SIDE)};
    }
}

/* Rub out the route up to the cell that Sam has entered. */
static void follow_route(Scene *scene, Point cell)
{
    if (scene->first_leg == scene->leg_count)
        return;
    RouteLeg *leg = &scene->legs[scene->first_leg];
    int walked = point_distance(leg->cell, cell) + 1;

    if (walked > leg->cells || !point_equal(point_step(leg->cell, leg->dir, walked - 1), cell))
        return;
    leg->cell = point_step(cell, leg->dir, 1);
    leg->cells -= walked;
    scene->first_leg += leg->cells == 0;
}

static void step(Scene *scene, SceneActor *actor, const Event *event)
{
    place(scene, actor, event->cell);
    actor->step_dir = actor->dir;
    actor->step_end_tick = event->tick + int_min(event->amount, MAX_TIMER_TICKS);
    actor->step_ticks = int_min(event->total, MAX_TIMER_TICKS);
    if (event->actor != SAM)
        return;
    follow_route(scene, event->cell);
    if (scene->meters[METER_HUSH] == 0 && grid_at(&scene->stage.terrain, actor->from) != TILE_WATER)
        note(&scene->footprints, event, actor->from);
}

static void apply_to_actor(Scene *scene, SceneActor *actor, const Event *event)
{
    Point from = actor->cell;
    bool shown = scene_shows(scene, actor);

    if (event->dir != DIR_NONE)
        actor->dir = event->dir;
    switch (event->kind) {
    case EVENT_STEP:
        step(scene, actor, event);
        return;
    case EVENT_STATE:
        actor->state = (BodyState)event->what;
        actor->state_tick = event->tick;
        actor->state_ticks = int_min(event->amount, MAX_TIMER_TICKS);
        actor->aim_cells = 0;
        if (actor->state == BODY_ATTACK)
            actor->attack_tick = event->tick;
        return;
    case EVENT_MOOD:
        actor->mood = (Mood)event->what;
        return;
    case EVENT_GONE:
        crowd_lift(scene, actor);
        return;
    case EVENT_AIM:
        actor->aim_cells = int_min(event->amount, SCENE_MAX_AIM_CELLS);
        return;
    case EVENT_LEAP:
        place(scene, actor, event->cell);
        actor->step_end_tick = event->tick;
        break;
    case EVENT_HURT:
        actor->life = event->amount;
        if (event->actor == SAM) {
            scene->killer = (ActorKind)event->what;
            note(&scene->news, event, from);
        }
        break;
    case EVENT_POWER:
        if (event->what == POWER_GLIMPSE) {
            stage_reveal(&scene->stage);
            scene->glimpse_end_tick = event->tick + power_specs[POWER_GLIMPSE].ticks;
        }
        note(&scene->news, event, from);
        break;
    default: /* a pickup */
        if (event->what != TILE_SHARD)
            note(&scene->news, event, from);
        break;
    }
    if (shown || scene_shows(scene, actor))
        note(&scene->effects, event, from);
}

static void apply_to_level(Scene *scene, const Event *event)
{
    switch (event->kind) {
    case EVENT_TILE:
        stage_set(&scene->stage, event->cell, (Tile)event->what);
        break;
    case EVENT_SOUND:
        note(&scene->sounds, event, event->cell);
        if (event->what == SOUND_HOWL)
            note(&scene->news, event, event->cell);
        break;
    case EVENT_METER:
        scene->meters[event->what] =
            event->what == METER_SCORE || event->what == METER_TAKEN || event->what == METER_NEEDED
                ? event->amount
                : int_min(event->amount,
                          event->what == METER_CHOSEN ? POWER_COUNT - 1 : MAX_SMALL_METER);
        if (event->what == METER_LIGHT)
            look_around(scene);
        break;
    case EVENT_NOTICE:
        note(&scene->news, event, scene->sight.eye);
        note(&scene->effects, event, scene->sight.eye);
        break;
    case EVENT_HINT:
        scene->hint = grid_has(&scene->stage.terrain, event->cell) ? event->cell : POINT_NOWHERE;
        break;
    case EVENT_ROUTE:
        add_leg(scene, event);
        break;
    case EVENT_CLEARED:
        scene->cleared = true;
        scene->bonus = event->amount;
        note(&scene->news, event, scene->sight.eye);
        break;
    case EVENT_OFFER:
        if (event->amount < CHARM_OFFERS) {
            scene->offers[event->amount] = (Charm)event->what;
            scene->offer_count = int_max(scene->offer_count, event->amount + 1);
        }
        break;
    case EVENT_CHARM:
        scene->charms[event->what] = event->amount > 0;
        break;
    default: /* the end */
        scene->over = true;
        scene->outcome = (Outcome)event->what;
        break;
    }
}

/* Copy only the members that the event's kind uses. False if one of them makes no sense. */
static bool make_safe(Event *safe, const Event *event, const Scene *scene)
{
    const EventSpec *spec = &event_specs[event->kind];
    bool needs_no_cell =
        event->kind == EVENT_HINT || (event->kind == EVENT_ROUTE && event->amount <= 0);

    *safe = (Event){
        .kind = event->kind,
        .tick = scene->tick,
        .actor = spec->uses & USES_ACTOR ? event->actor : SAM,
        .cell = spec->uses & USES_CELL ? event->cell : (Point){0, 0},
        .dir = spec->uses & USES_DIR ? event->dir : DIR_NONE,
        .what = spec->words ? event->what : 0,
        .amount = int_clamp(event->amount, 0, SCENE_MAX_AMOUNT),
        .total = int_clamp(event->total, 0, SCENE_MAX_AMOUNT),
    };
    return (unsigned)safe->actor < SCENE_MAX_ACTORS && (unsigned)safe->dir < DIR_COUNT &&
           (!spec->words || (unsigned)safe->what < (unsigned)spec->words->count) &&
           (needs_no_cell || grid_has(&scene->stage.terrain, safe->cell));
}

void scene_apply(Scene *scene, const Event *event)
{
    Event safe;

    if ((unsigned)event->kind >= EVENT_KIND_COUNT)
        return;
    if (event->kind == EVENT_LEVEL) {
        begin_level(scene, event->stage, int_clamp(event->tick, 0, SCENE_MAX_AMOUNT));
        return;
    }
    scene_advance(scene, event->tick);
    if (!scene->staged || !make_safe(&safe, event, scene))
        return;
    if (safe.kind == EVENT_SPAWN)
        spawn(scene, &safe);
    else if (!(event_specs[safe.kind].uses & USES_ACTOR))
        apply_to_level(scene, &safe);
    else if (scene_actor(scene, safe.actor))
        apply_to_actor(scene, &scene->actors[safe.actor], &safe);
}

void scene_apply_all(Scene *scene, const Events *events)
{
    for (int i = 0; i < events->count; i++)
        scene_apply(scene, &events->items[i]);
}

void scene_advance(Scene *scene, int tick)
{
    scene->tick = int_clamp(tick, scene->tick, SCENE_MAX_AMOUNT);
}
