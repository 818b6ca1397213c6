#include "bot/course.h"

enum { WINDOW_CELLS = 9, SHUNNED_CELLS = 9, DETOUR_STEPS = 40 };

/* In the guess: a cell never seen that has proved to block. */
#define TILE_FOUND_SHUT TILE_ICE

static Tile guess_tile(const Course *course, const Scene *scene, Point cell)
{
    const Grid *memory = &scene->stage.memory;
    Tile tile = grid_at(memory, cell);
    Rect inside = {1, 1, memory->width - 2, memory->height - 2};

    if (tile != TILE_UNKNOWN)
        return tile;
    if (grid_at(&course->guess, cell) == TILE_FOUND_SHUT)
        return TILE_FOUND_SHUT;
    return rect_has(inside, cell) || course->dark_border_is_open || point_equal(cell, scene->hint)
               ? TILE_GROUND
               : TILE_WALL;
}

static void take_in(Course *course, const Scene *scene, Point centre, int cells)
{
    Grid *guess = &course->guess;
    int right = int_min(centre.x + cells, guess->width - 1);
    int bottom = int_min(centre.y + cells, guess->height - 1);

    for (int y = int_max(centre.y - cells, 0); y <= bottom; y++) {
        for (Point cell = {int_max(centre.x - cells, 0), y}; cell.x <= right; cell.x++) {
            Tile tile = guess_tile(course, scene, cell);
            course->stale |= tile_blocks(tile) != tile_blocks(grid_at(guess, cell));
            grid_set(guess, cell, tile);
        }
    }
}

void course_start(Course *course, const Scene *scene)
{
    course_free(course);
    grid_copy(&course->guess, &scene->stage.memory);
    take_in(course, scene, scene->sight.eye, GRID_MAX_SIDE);
    course->to_target = field_new(&course->guess);
    course->scratch = field_new(&course->guess);
    course->target = POINT_NOWHERE;
}

void course_free(Course *course)
{
    field_free(course->to_target);
    field_free(course->scratch);
    grid_free(&course->guess);
    *course = (Course){0};
}

static bool is_goal(const Scene *scene, Point cell)
{
    Tile tile = grid_at(&scene->stage.memory, cell);

    if (point_equal(cell, scene->hint))
        return true;
    return scene_exit_is_open(scene) ? tile == TILE_EXIT : stage_needs(&scene->stage, tile);
}

static void aim(Course *course, Point target)
{
    course->stale |= !point_equal(target, course->target);
    course->target = target;
}

static void aim_at_nearest_goal(Course *course, const Scene *scene)
{
    Point cell;

    field_start(course->scratch, scene->sight.eye, FIELD_FROM_SOURCE);
    for (int n = 0; field_nth(course->scratch, n, &cell); n++) {
        if (is_goal(scene, cell)) {
            aim(course, cell);
            return;
        }
    }
    aim(course, POINT_NOWHERE);
}

void course_fetch(Course *course, const Scene *scene, Tile tile, int steps)
{
    Point cell;

    field_start(course->scratch, scene->sight.eye, FIELD_FROM_SOURCE);
    for (int n = 1; field_nth(course->scratch, n, &cell); n++) {
        if (field_distance(course->scratch, cell, steps) == FIELD_FAR)
            return;
        if (grid_at(&course->guess, cell) == tile) {
            aim(course, cell);
            return;
        }
    }
}

/* Bar the cells of the wolves close by, unless that leaves no way, or only a very long one. */
static void shun(Course *course, Point sam, const Threats *threats)
{
    int direct = field_distance(course->to_target, sam, FIELD_FAR), barred = 0;

    for (const Threat *wolf = threats->items; wolf < threats->items + threats->count; wolf++) {
        if (wolf->mood == MOOD_FLEE || point_distance(wolf->cell, sam) > SHUNNED_CELLS)
            continue;
        if (barred++ == 0)
            field_start(course->to_target, course->target, FIELD_TO_SOURCE);
        field_bar(course->to_target, wolf->cell);
    }
    course->stale = barred > 0;
    if (barred > 0 && field_distance(course->to_target, sam, direct + DETOUR_STEPS) == FIELD_FAR)
        field_start(course->to_target, course->target, FIELD_TO_SOURCE);
}

/* A target in the dark is kept while it stays there, or the bot would dither between two. */
static bool keeps_target(const Course *course, const Scene *scene)
{
    Tile tile = grid_at(&scene->stage.memory, course->target);

    if (!grid_has(&course->guess, course->target) || point_equal(course->target, scene->sight.eye))
        return false;
    return tile == TILE_UNKNOWN || tile >= TILE_SHARD || is_goal(scene, course->target);
}

/* Only "No way through" tells that a gap in the edge leads nowhere. */
static void heed_refusal(Course *course, const Scene *scene)
{
    const SceneActor *sam = scene_actor(scene, SAM);
    const SceneEntry *news = scene_recall(&scene->news, 0);

    if (!news || news->event.kind != EVENT_NOTICE || news->event.what != NOTICE_NO_WAY ||
        sam->state != BODY_STAY || news->event.tick < sam->state_tick)
        return;

    Point beyond = grid_ahead(&course->guess, sam->cell, sam->dir);
    if (!tile_blocks(grid_at(&course->guess, beyond)) &&
        grid_at(&scene->stage.memory, beyond) == TILE_UNKNOWN) {
        grid_set(&course->guess, beyond, TILE_FOUND_SHUT);
        course->stale = true;
    }
}

void course_update(Course *course, const Scene *scene, const Threats *threats)
{
    Point sam = scene->sight.eye;
    bool glimpsed = scene->glimpse_end_tick != course->glimpse_end_tick;

    course->glimpse_end_tick = scene->glimpse_end_tick;
    take_in(course, scene, sam, glimpsed ? GRID_MAX_SIDE : WINDOW_CELLS);
    take_in(course, scene, scene->hint, 0);
    heed_refusal(course, scene);
    if (!keeps_target(course, scene) || glimpsed)
        aim_at_nearest_goal(course, scene);
    if (course->stale)
        field_start(course->to_target, course->target, FIELD_TO_SOURCE);
    course->stale = false;

    if (field_distance(course->to_target, sam, FIELD_FAR) == FIELD_FAR) {
        course->dark_border_is_open = true;
        take_in(course, scene, sam, GRID_MAX_SIDE);
        aim_at_nearest_goal(course, scene);
    } else if (threats) {
        shun(course, sam, threats);
    }
}
