#include "view/crowd.h"

#include "base/memory.h"

enum {
    BLOCK_CELLS = 16, /* the side of a square */
    NOBODY = 0,       /* a link is an actor's number plus one */
};

void crowd_init(Scene *scene)
{
    const Grid *map = &scene->stage.terrain;

    scene->block_columns = map->width / BLOCK_CELLS + 1;
    scene->blocks =
        memory_new(scene->block_columns * (map->height / BLOCK_CELLS + 1), sizeof *scene->blocks);
}

static int *block_of(const Scene *scene, Point cell)
{
    return &scene->blocks[cell.y / BLOCK_CELLS * scene->block_columns + cell.x / BLOCK_CELLS];
}

void crowd_lift(Scene *scene, SceneActor *actor)
{
    if (!actor->present)
        return;
    if (actor->previous == NOBODY)
        *block_of(scene, actor->cell) = actor->next;
    else
        scene->actors[actor->previous - 1].next = actor->next;
    if (actor->next != NOBODY)
        scene->actors[actor->next - 1].previous = actor->previous;
    actor->present = false;
}

void crowd_place(Scene *scene, SceneActor *actor, Point cell)
{
    int *first = block_of(scene, cell), link = (int)(actor - scene->actors) + 1;

    crowd_lift(scene, actor);
    actor->present = true;
    actor->cell = cell;
    actor->previous = NOBODY;
    actor->next = *first;
    if (*first != NOBODY)
        scene->actors[*first - 1].previous = link;
    *first = link;
}

const SceneActor *crowd_search(const Scene *scene, CrowdSearch *search)
{
    Rect area = search->area;
    Point first = {int_max(area.x, 0), int_max(area.y, 0)};
    Point last = {int_min(area.x + area.width, scene->stage.terrain.width) - 1,
                  int_min(area.y + area.height, scene->stage.terrain.height) - 1};
    int columns = last.x / BLOCK_CELLS - first.x / BLOCK_CELLS + 1;
    int rows = last.y / BLOCK_CELLS - first.y / BLOCK_CELLS + 1;

    if (last.x < first.x || last.y < first.y)
        return NULL;
    while (search->next != NOBODY || search->blocks_done < columns * rows) {
        if (search->next == NOBODY) {
            int n = search->blocks_done++;
            search->next = *block_of(scene, (Point){first.x + n % columns * BLOCK_CELLS,
                                                    first.y + n / columns * BLOCK_CELLS});
            continue;
        }
        const SceneActor *actor = &scene->actors[search->next - 1];
        search->next = actor->next;
        if (rect_has(area, actor->cell))
            return actor;
    }
    return NULL;
}
