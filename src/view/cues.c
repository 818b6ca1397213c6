#include "view/cues.h"

enum { SOUND_TICKS = 48, HOWL_TICKS = 96, ECHO_CELLS = 3, EARSHOT_CELLS = 5 };

static const char *const sound_marks[] = {
    [SOUND_PAWS] = "::", [SOUND_GROWL] = "gr", [SOUND_SNORE] = "zz", [SOUND_HOWL] = "oO"};

const char *cues_sound_mark(Sound sound)
{
    return sound_marks[sound];
}

/* On a slow link, the mark of a wolf that is still far off moves at every other step. */
static Point heard_at(const Painter *painter, Point cell)
{
    if (!painter->theme->lean || point_distance(cell, painter->scene->sight.eye) <= EARSHOT_CELLS)
        return cell;
    return (Point){cell.x | 1, cell.y | 1};
}

/* A wolf on the move leaves one mark, not a row of them. */
static bool is_echo(const SceneLog *sounds, int age)
{
    const Event *sound = &scene_recall(sounds, age)->event;

    while (--age >= 0 && sound->what != SOUND_HOWL) {
        if (point_distance(scene_recall(sounds, age)->event.cell, sound->cell) <= ECHO_CELLS)
            return true;
    }
    return false;
}

void cues_draw_sounds(Painter *painter)
{
    const Scene *scene = painter->scene;

    for (int age = scene->sounds.count - 1; age >= 0; age--) {
        const Event *sound = &scene_recall(&scene->sounds, age)->event;
        int end_tick = sound->tick + (sound->what == SOUND_HOWL ? HOWL_TICKS : SOUND_TICKS);

        if (scene->tick >= end_tick || is_echo(&scene->sounds, age) ||
            (rect_has(painter->cells, sound->cell) && scene_sees(scene, sound->cell)))
            continue;
        painter_before(painter, end_tick);
        painter_mark(painter, painter_nearest(painter, heard_at(painter, sound->cell)),
                     sound_marks[sound->what], ROLE_SOUND);
    }
}

Sprite cues_glimmer(const Theme *theme, bool exit, Dir dir)
{
    static const uint8_t arrows[DIR_COUNT] = {'?', '^', '>', 'v', '<'};
    Sprite sprite = sprite_text(">>", theme->pens[exit ? ROLE_EXIT_OPEN : ROLE_HINT]);

    if (!exit || dir != DIR_NONE) {
        sprite.glyphs[dir == DIR_LEFT].character = exit ? 'E' : sprite_gem(theme);
        sprite.glyphs[dir != DIR_LEFT].character = arrows[dir];
    }
    return sprite;
}

void cues_draw_hint(Painter *painter)
{
    const Scene *scene = painter->scene;
    Point hint = scene->hint, cell = painter_nearest(painter, hint);
    int dx = hint.x - cell.x, dy = hint.y - cell.y;
    Dir dir =
        point_line(cell, abs(dx) > abs(dy) ? (Point){hint.x, cell.y} : (Point){cell.x, hint.y});

    if (hint.x < 0 || scene->over || scene->cleared ||
        (dir == DIR_NONE && grid_at(&scene->stage.memory, hint) != TILE_UNKNOWN))
        return;
    painter_sprite(painter, painter_place(painter, cell),
                   cues_glimmer(painter->theme, scene_exit_is_open(scene), dir));
}
