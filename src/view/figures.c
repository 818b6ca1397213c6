#include "view/figures.h"

#include "view/crowd.h"

enum {
    BLOW_TICKS = 9, /* an attack takes no time, so its picture lingers */
    LAST_MOMENT_TICKS = 15,
    FALL_TICKS = 12,
};

/*
 * A step shows from its first tick, so that a key changes the picture at once: sideways as the
 * half-way point, and up or down as the cell entered.
 */
Point figures_place(Painter *painter, const SceneActor *actor)
{
    Point place = {actor->cell.x * CELL_COLUMNS, actor->cell.y};
    bool sideways = actor->step_dir == DIR_LEFT || actor->step_dir == DIR_RIGHT;

    if (sideways && actor->state != BODY_DAMAGE && !painter->theme->lean &&
        painter_before(painter, actor->step_end_tick - actor->step_ticks / 2))
        return point_step(place, actor->step_dir, -1);
    return place;
}

static Pose pose_of(Painter *painter, const SceneActor *actor)
{
    Pose pose = {actor->kind, actor->dir, actor->state, actor->mood, 0};
    bool at_ease = actor->state == BODY_STAY || actor->state == BODY_MOVING;

    /* All wolves keep one beat, so that a pack costs no more frames than one of them. */
    if (at_ease && painter_before(painter, actor->attack_tick + BLOW_TICKS))
        pose.state = BODY_ATTACK;
    else if (actor->state == BODY_MOVING && !painter->theme->calm && !painter->scene->over)
        pose.frame = painter_frames(painter, 0,
                                    actor->kind == ACTOR_SAM ? SAM_FRAME_TICKS : WOLF_FRAME_TICKS);
    return pose;
}

static void draw_sprite(Painter *painter, const SceneActor *actor, Sprite sprite)
{
    Point place = figures_place(painter, actor);
    int width = painter->scene->stage.terrain.width * CELL_COLUMNS;

    /* Half out of a tunnel, it is the letter that shows. */
    if (place.x < 0 || place.x + CELL_COLUMNS > width)
        sprite.glyphs[0] = sprite.glyphs[1] = sprite.glyphs[actor->dir == DIR_LEFT];
    painter_sprite(painter, (Point){painter->origin.x + place.x, painter->origin.y + place.y},
                   sprite);
}

static void draw_mood(Painter *painter, const SceneActor *wolf)
{
    Point above = point_step(wolf->cell, DIR_UP, 1), place = painter_place(painter, above);
    Tile under = grid_at(&painter->scene->stage.memory, above);
    const char *mark = sprite_mood_mark(wolf->mood);
    Pen pen = painter->theme->pens[wolf->mood == MOOD_HUNT ? ROLE_BAD : ROLE_WARNING];

    if (wolf->mood == MOOD_SLEEP || wolf->state > BODY_MOVING || painter->theme->lean ||
        !rect_has(painter->cells, above) ||
        !(painter_is_bare(painter, above) || under == TILE_SHARD))
        return;

    /* This column is over the wolf in both halves of its step. */
    place.x += wolf->dir == DIR_LEFT && mark[1] == ' ';
    for (int i = 0; i < CELL_COLUMNS && mark[i] != ' '; i++, place.x++) {
        Glyph glyph = {(uint8_t)mark[i], pen};

        /* A lit tree is too bright to write on. */
        if (under != TILE_WALL)
            painter_glyph(painter, place, glyph);
        else if (rect_has(painter->window, place))
            *canvas_at(painter->canvas, place.x, place.y) = glyph;
    }
}

static void draw_aim(Painter *painter, const SceneActor *wolf)
{
    if (wolf->aim_cells == 0)
        return;
    bool soon = !painter->theme->calm &&
                !painter_before(painter, wolf->state_tick + wolf->state_ticks - LAST_MOMENT_TICKS);

    for (int n = 1; n <= wolf->aim_cells; n++) {
        Point cell = point_step(wolf->cell, wolf->dir, n);

        /* Sam stands out best on his own ground. */
        if (!point_equal(cell, painter->scene->sight.eye))
            painter_mark(painter, cell, "!!", soon ? ROLE_DANGER : ROLE_AIM);
    }
}

static void draw_wolf(Painter *painter, const SceneActor *wolf)
{
    if (wolf->state == BODY_DEAD && !painter_before(painter, wolf->state_tick + FALL_TICKS))
        draw_sprite(painter, wolf, sprite_text("x_", painter->theme->pens[ROLE_FAINT]));
    else
        draw_sprite(painter, wolf, sprite_actor(painter->theme, pose_of(painter, wolf)));
}

static bool aims_at(const SceneActor *wolf, Point cell)
{
    return point_line(wolf->cell, cell) == wolf->dir &&
           point_distance(wolf->cell, cell) <= wolf->aim_cells;
}

static void draw_sam(Painter *painter, const SceneActor *sam)
{
    const Scene *scene = painter->scene;
    const Pen *pens = painter->theme->pens;
    Pose pose = pose_of(painter, sam);
    Sprite sprite = sprite_actor(painter->theme, pose);

    if (pose.state < BODY_DAMAGE && (scene->meters[METER_SAFE] || scene->meters[METER_HIDDEN]))
        sprite.glyphs[0].pen = sprite.glyphs[1].pen =
            pens[scene->meters[METER_SAFE] ? ROLE_SAM_SAFE : ROLE_SAM_HIDDEN];
    draw_sprite(painter, sam, sprite);
}

static void draw_staff(Painter *painter, const SceneActor *sam)
{
    const Scene *scene = painter->scene;
    Point ahead = point_step(sam->cell, sam->dir, 1);

    if (painter_before(painter, sam->attack_tick + BLOW_TICKS) &&
        !tile_blocks(grid_at(&scene->stage.memory, ahead)))
        painter_mark(painter, ahead, ahead.y == sam->cell.y ? "--" : " |", ROLE_TITLE);
}

bool figures_draw(Painter *painter)
{
    static void (*const passes[])(Painter *, const SceneActor *) = {draw_mood, draw_aim, draw_wolf};
    const Scene *scene = painter->scene;
    const SceneActor *sam = scene_actor(scene, SAM), *actor;
    int reach = SCENE_MAX_AIM_CELLS; /* a wolf outside the window can still aim into it */
    Rect cells = painter->cells;
    Rect near = {cells.x - reach, cells.y - reach, cells.width + 2 * reach,
                 cells.height + 2 * reach};
    bool threatened = false;

    painter_before(painter, scene->glimpse_end_tick); /* when distant wolves vanish again */
    if (sam)
        draw_staff(painter, sam);
    for (int pass = 0; pass < COUNT_OF(passes); pass++) {
        for (CrowdSearch search = {.area = near}; (actor = crowd_search(scene, &search));) {
            if (actor == sam || !scene_shows(scene, actor) ||
                !(actor->aim_cells > 0 || rect_has(cells, actor->cell)))
                continue;
            passes[pass](painter, actor);
            threatened |= sam && aims_at(actor, sam->cell);
        }
    }
    if (sam)
        draw_sam(painter, sam);
    return threatened;
}
