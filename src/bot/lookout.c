#include "bot/lookout.h"

enum { RANGE_CELLS = 12, MEMORY_TICKS = SECONDS(2), HEARD_TICKS = 45 };

static void add(Threats *threats, Threat threat)
{
    if (threats->count < LOOKOUT_MAX_THREATS)
        threats->items[threats->count++] = threat;
}

static void glance(Threats *seen, const Scene *scene, int tick)
{
    Point eye = scene->sight.eye;
    SceneSearch search = {.area = {eye.x - RANGE_CELLS, eye.y - RANGE_CELLS, 2 * RANGE_CELLS + 1,
                                   2 * RANGE_CELLS + 1}};

    seen->count = 0;
    for (const SceneActor *wolf; (wolf = scene_search(scene, &search));) {
        if (wolf->kind == ACTOR_SAM || !scene_shows(scene, wolf))
            continue;
        add(seen,
            (Threat){
                .number = (int)(wolf - scene->actors),
                .tick = tick,
                .kind = wolf->kind,
                .mood = wolf->life > 0 ? wolf->mood : MOOD_SLEEP,
                .cell = wolf->cell,
                .dir = wolf->dir,
                .aim_cells = wolf->aim_cells,
                .busy_until = wolf->state == BODY_MOVING ? wolf->step_end_tick
                                                         : wolf->state_tick + wolf->state_ticks,
            });
    }

    const SceneEntry *entry;
    for (int age = 0; (entry = scene_recall(&scene->sounds, age)); age++) {
        const Event *sound = &entry->event;
        if (sound->tick < tick - 1)
            break;
        if (sound->what != SOUND_SNORE)
            add(seen, (Threat){.tick = tick,
                               .kind = ACTOR_GREY,
                               .mood = sound->what == SOUND_PAWS ? MOOD_PROWL : MOOD_HUNT,
                               .cell = sound->cell});
    }
}

/* Something new is taken for an old threat if it is the same wolf, or a sound next to it. */
static bool is_outdated(const Threat *old, const Threats *news, int tick)
{
    for (const Threat *new = news->items; new < news->items + news->count; new ++)
        if (old->number == SAM || new->number == SAM ? point_distance(old->cell, new->cell) <= 1
                                                     : old->number == new->number)
            return true;
    return tick - old->tick >
           LOOKOUT_REACTION_TICKS + (old->number == SAM ? HEARD_TICKS : MEMORY_TICKS);
}

void lookout_watch(Lookout *lookout, const Scene *scene, int tick)
{
    Threats *slot = &lookout->glances[tick % LOOKOUT_REACTION_TICKS], *noticed = &lookout->noticed;
    int kept = 0;

    for (int i = 0; i < noticed->count; i++)
        if (!is_outdated(&noticed->items[i], slot, tick))
            noticed->items[kept++] = noticed->items[i];
    noticed->count = kept;
    for (int i = 0; i < slot->count; i++)
        add(noticed, slot->items[i]);
    glance(slot, scene, tick);
}

Dir lookout_in_line(const Lookout *lookout, const Scene *scene, int cells)
{
    Point sam = scene->sight.eye;

    for (int i = 0; i < lookout->noticed.count; i++) {
        const Threat *wolf = &lookout->noticed.items[i];
        int distance = point_distance(sam, wolf->cell), clear = 1;
        Dir dir = point_line(sam, wolf->cell);
        if (dir == DIR_NONE || distance > cells || wolf->number == SAM ||
            wolf->mood == MOOD_SLEEP || scene->tick - wolf->tick > LOOKOUT_REACTION_TICKS)
            continue;
        while (clear < distance &&
               !tile_blocks(grid_at(&scene->stage.memory, point_step(sam, dir, clear))))
            clear++;
        if (clear == distance)
            return dir;
    }
    return DIR_NONE;
}
