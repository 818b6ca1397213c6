#include "screens/interlude.h"

#include <stdio.h>

#include "screens/page.h"
#include "view/walk.h"
#include "view/wording.h"

enum { CARD_WIDTH = 72, INDENT = 5, LEAST_WALK_ROWS = 5, MOST_WALK_ROWS = 24, BOT_MS = 2500 };

typedef struct Interlude {
    const Scene *scene;
    Forest ahead;
    const char *ahead_name;
    int chosen;
    int64_t start_us;
} Interlude;

/* A charm's name with its text below, all of which is a button. Returns the row after it. */
static int draw_card(App *app, Rect card, const Interlude *walk, int number)
{
    const CharmSpec *charm = &charm_specs[walk->scene->offers[number]];
    const Pen *pens = app->theme.pens;
    bool chosen = number == walk->chosen;

    canvas_printf(&app->canvas, card.x, card.y, card.width, pens[chosen ? ROLE_SELECTED : ROLE_KEY],
                  "%c %d  %s ", chosen ? '>' : ' ', number + 1, charm->title);
    canvas_wrap(&app->canvas,
                (Rect){card.x + INDENT, card.y + 1, card.width - INDENT, card.height - 1},
                pens[chosen ? ROLE_TEXT : ROLE_FAINT], charm->text);
    app_add_hotspot(app, card, '1' + number);
    return card.y + card.height;
}

static Point draw(App *app, const Interlude *walk)
{
    static const PageKey keys[] = {{KEYCODE_ENTER, "take it"}, {KEYCODE_ESCAPE, "menu"}, {0}};
    Canvas *canvas = &app->canvas;
    const Scene *scene = walk->scene;
    int width = int_min(CARD_WIDTH, canvas->width), x = (canvas->width - width) / 2;
    int card_rows = width < CARD_WIDTH ? 4 : 3, text_rows = 4 + CHARM_OFFERS * card_rows;
    int walk_rows = int_clamp(canvas->height - text_rows - 1, 0, MOST_WALK_ROWS);
    int y = (canvas->height - text_rows - walk_rows) / 2;
    char line[MAP_NAME_SIZE + 64], bonus[WORDING_NUMBER_SIZE];

    if (walk_rows >= LEAST_WALK_ROWS)
        app_redraw_in(app, walk_draw(canvas, (Rect){0, y, canvas->width, walk_rows}, &app->theme,
                                     walk->ahead, (clock_now_us() - walk->start_us) / CLOCK_MS(1)));
    y += walk_rows + (walk_rows > 0);
    snprintf(line, sizeof line, "Next, %d of %d: %s", scene->stage.number + 1, scene->stage.count,
             walk->ahead_name);
    canvas_centre(canvas, 0, y, canvas->width, app->theme.pens[ROLE_TITLE], line);
    snprintf(line, sizeof line, "Bonus %s. Choose a charm to keep.",
             wording_number(bonus, scene->bonus));
    canvas_centre(canvas, 0, y + 1, canvas->width, app->theme.pens[ROLE_TEXT], line);

    Point focus = {x, y + 3 + walk->chosen * card_rows};
    y += 3;
    for (int number = 0; number < scene->offer_count; number++)
        y = draw_card(app, (Rect){x, y, width, card_rows}, walk, number);
    page_draw_keys(app, (Rect){x + 2, y, width - 2, 1}, keys);
    return focus;
}

/* False for the menu. A bot has chosen already, and its choice only shows for a moment. */
static bool choose(App *app, Interlude *walk, bool by_bot)
{
    int64_t end_us = by_bot ? walk->start_us + CLOCK_MS(BOT_MS) : CLOCK_NEVER;
    int count = walk->scene->offer_count;

    while (clock_now_us() < end_us) {
        if (app_begin_frame(app))
            app_present(app, draw(app, walk));

        Input input = app_wait(app, end_us);
        KeyCode key = input.key;
        Dir dir = input.kind == INPUT_WHEEL ? input.dir : app_direction(app, input);
        bool numbered = key >= '1' && key < '1' + (KeyCode)count;

        if (app->leaving || app_is_back(app, input))
            return false;
        if (by_bot)
            continue;
        if (numbered)
            walk->chosen = (int)key - '1';
        if (numbered || key == KEYCODE_ENTER || key == KEYCODE_SPACE)
            break;
        if (dir != DIR_NONE)
            walk->chosen =
                (walk->chosen + (dir == DIR_UP || dir == DIR_LEFT ? count - 1 : 1)) % count;
    }
    return true;
}

static Interlude set_out(Session *session)
{
    int count, next = session->scene.stage.number + 1;
    const Map *maps = game_maps(session->world, &count);
    Command commands[BOT_MAX_COMMANDS] = {0};

    if (session->bot)
        bot_think(session->bot, &session->scene, game_standing(session->world).tick, commands);
    return (Interlude){.scene = &session->scene,
                       .ahead = count ? maps[next - 1].forest : depth_spec(next)->forest,
                       .ahead_name = count ? maps[next - 1].name : depth_spec(next)->title,
                       .chosen = commands[0].choice,
                       .start_us = clock_now_us()};
}

bool interlude_show(Session *session)
{
    Interlude walk = {0};

    if (game_standing(session->world).phase == PHASE_CHOOSING) {
        walk = set_out(session);
        if (!choose(session->app, &walk, session->bot))
            return false;
    }
    session_next_level(session, walk.chosen);
    return true;
}
