#include "bot/lookout.h"

#include "view/crowd.h"

enum { RANGE_CELLS = 12, MEMORY_TICKS = SECONDS(1) };

/* Keep the nearest to the eye, nearest first. */
static void add(Threats *threats, Threat threat, Point eye)
{
    int at = threats->count, cells = point_distance(threat.cell, eye);

    for (; at > 0 && point_distance(threats->items[at - 1].cell, eye) > cells; at--)
        if (at < LOOKOUT_MAX_THREATS)
            threats->items[at] = threats->items[at - 1];
    if (at < LOOKOUT_MAX_THREATS)
        threats->items[at] = threat;
    threats->count = int_min(threats->count + 1, LOOKOUT_MAX_THREATS);
}

static void glance(Threats *seen, const Scene *scene, int tick)
{
    Point eye = scene->sight.eye;
    CrowdSearch search = {.area = rect_round(eye, RANGE_CELLS)};

    seen->count = 0;
    for (const SceneActor *wolf; (wolf = crowd_search(scene, &search));) {
        if (wolf->kind == ACTOR_SAM || !scene_shows(scene, wolf) || wolf->life == 0 ||
            wolf->mood == MOOD_SLEEP)
            continue;

        bool moves = wolf->state == BODY_MOVING;
        Threat threat = {
            .number = (int)(wolf - scene->actors),
            .tick = tick,
            .kind = wolf->kind,
            .mood = wolf->mood,
            .cell = wolf->cell,
            .dir = wolf->dir,
            .aim_cells = wolf->aim_cells,
            .busy_until = moves ? wolf->step_end_tick : wolf->state_tick + wolf->state_ticks,
        };
        add(seen, threat, eye);
    }
}

static bool is_outdated(const Threat *old, const Threats *news, int tick)
{
    for (int i = 0; i < news->count; i++)
        if (news->items[i].number == old->number)
            return true;
    return tick - old->tick > LOOKOUT_REACTION_TICKS + MEMORY_TICKS;
}

void lookout_watch(Lookout *lookout, const Scene *scene, int tick)
{
    Threats *slot = &lookout->glances[tick % LOOKOUT_REACTION_TICKS], old = lookout->noticed;

    lookout->noticed = *slot;
    for (int i = 0; i < old.count && lookout->noticed.count < LOOKOUT_MAX_THREATS; i++)
        if (!is_outdated(&old.items[i], slot, tick))
            lookout->noticed.items[lookout->noticed.count++] = old.items[i];
    glance(slot, scene, tick);
}

Dir lookout_in_line(const Lookout *lookout, const Scene *scene, int cells)
{
    Point sam = scene->sight.eye;

    for (int i = 0; i < lookout->noticed.count; i++) {
        const Threat *wolf = &lookout->noticed.items[i];
        int distance = point_distance(sam, wolf->cell), clear = 1;
        Dir dir = point_line(sam, wolf->cell);
        if (dir == DIR_NONE || distance > cells ||
            scene->tick - wolf->tick > LOOKOUT_REACTION_TICKS)
            continue;
        while (clear < distance &&
               !tile_blocks(grid_at(&scene->stage.memory, point_step(sam, dir, clear))))
            clear++;
        if (clear == distance)
            return dir;
    }
    return DIR_NONE;
}
