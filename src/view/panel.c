#include "view/panel.h"

#include "view/box.h"
#include "view/crowd.h"
#include "view/status.h"
#include "view/wording.h"

enum { WOLF_LINES = 4, NEWS_LINES = 5, INDENT = 3, MOOD_COLUMN = 17, LIFE_COLUMN = 28 };

/* The part of the panel that is not yet written on. */
typedef struct Column {
    Painter *painter;
    Rect rest;
} Column;

static void write_at(Column *column, int indent, Role role, const char *text)
{
    if (column->rest.height > 0)
        canvas_text(column->painter->canvas, column->rest.x + indent, column->rest.y,
                    column->rest.width - indent, column->painter->theme->pens[role], text);
}

static void skip(Column *column, int lines)
{
    column->rest.y += lines;
    column->rest.height -= lines;
}

static void write_line(Column *column, int indent, Role role, const char *text)
{
    write_at(column, indent, role, text);
    skip(column, 1);
}

/* A heading with no room for a line under it is left out. */
static void write_heading(Column *column, const char *text)
{
    const Painter *painter = column->painter;

    if (column->rest.height >= 2)
        box_open(painter->canvas, (Rect){column->rest.x, column->rest.y, column->rest.width, 1},
                 painter->theme, text);
    skip(column, 1);
}

/* Fill `nearest` with the shown wolves that are closest to Sam, and return how many there are. */
static int find_wolves(const Painter *painter, const SceneActor *nearest[WOLF_LINES + 1])
{
    const Scene *scene = painter->scene;
    const SceneActor *wolf;
    int count = 0;

    for (CrowdSearch search = {.area = painter->cells}; (wolf = crowd_search(scene, &search));) {
        int at = count, distance = point_distance(wolf->cell, scene->sight.eye);

        if (wolf->kind == ACTOR_SAM || wolf->state == BODY_DEAD || !scene_shows(scene, wolf))
            continue;
        for (; at > 0 && point_distance(nearest[at - 1]->cell, scene->sight.eye) > distance; at--)
            nearest[at] = nearest[at - 1];
        nearest[at] = wolf;
        count = int_min(count + 1, WOLF_LINES);
    }
    return count;
}

static void write_wolves(Column *column)
{
    Painter *painter = column->painter;
    const SceneActor *wolves[WOLF_LINES + 1];
    int count = find_wolves(painter, wolves);

    write_heading(column, "In sight");
    if (count == 0)
        write_at(column, INDENT, ROLE_FAINT, "Only the trees");
    for (int i = 0; i < count && column->rest.height > 0; i++) {
        const SceneActor *wolf = wolves[i];
        Point place = {column->rest.x, column->rest.y};

        sprite_draw(painter->canvas, place.x, place.y,
                    sprite_actor(painter->theme, (Pose){.kind = wolf->kind, .mood = wolf->mood}));
        status_draw_hearts(painter, (Point){place.x + LIFE_COLUMN, place.y}, wolf->life,
                           actor_specs[wolf->kind].life);
        write_at(column, INDENT, ROLE_TEXT, actor_specs[wolf->kind].title);
        write_line(column, MOOD_COLUMN, wolf->mood == MOOD_HUNT ? ROLE_BAD : ROLE_FAINT,
                   wording_mood(wolf->mood));
    }
    skip(column, WOLF_LINES - count + 1);
}

static void write_powers(Column *column)
{
    const Painter *painter = column->painter;
    const int *meters = painter->scene->meters;
    int top = column->rest.y;

    write_heading(column, "Powers");
    for (Power power = 0; power < POWER_COUNT && column->rest.height > 0; power++) {
        bool chosen = meters[METER_CHOSEN] == (int)power;

        if (meters[METER_POWERS + power] == 0)
            continue;
        sprite_draw(painter->canvas, column->rest.x, column->rest.y,
                    sprite_tile(painter->theme, FOREST_PINES, tile_of_power(power), POINT_NOWHERE,
                                LIGHT_MEMORY));
        canvas_printf(painter->canvas, column->rest.x + INDENT, column->rest.y,
                      column->rest.width - INDENT, painter->theme->pens[ROLE_CRYSTAL + power],
                      "%s x%d%s", power_specs[power].title, meters[METER_POWERS + power],
                      chosen ? "  < ready" : "");
        skip(column, 1);
        if (chosen)
            write_line(column, INDENT, ROLE_FAINT, power_specs[power].text);
    }
    if (column->rest.y == top + 1)
        write_line(column, INDENT, ROLE_FAINT, "Each crystal gives one");
    skip(column, 1);
}

static void write_charms(Column *column)
{
    bool any = false;

    for (Charm charm = 0; charm < CHARM_COUNT; charm++) {
        if (!column->painter->scene->charms[charm])
            continue;
        if (!any)
            write_heading(column, "Charms");
        write_line(column, INDENT, ROLE_KEY, charm_specs[charm].title);
        any = true;
    }
    skip(column, any);
}

static void write_news(Column *column)
{
    const SceneLog *news = &column->painter->scene->news;

    for (int age = 0, lines = 0; age < news->count && lines < NEWS_LINES; age++) {
        const Event *event = &scene_recall(news, age)->event;

        if (wording_is_answer(event))
            continue;
        if (lines++ == 0)
            write_heading(column, "Lately");
        write_line(column, 0, ROLE_FAINT, wording_news(event).text);
    }
}

void panel_draw(Painter *painter, Rect area)
{
    Column column = {painter, area};

    write_wolves(&column);
    write_powers(&column);
    write_charms(&column);
    write_news(&column);
}
