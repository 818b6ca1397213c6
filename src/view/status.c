#include "view/status.h"

#include <stdio.h>

#include "content/ticks.h"
#include "view/wording.h"

enum {
    HEART = 0x2764,
    GAUGE_FULL = 0x25b0,
    GAUGE_EMPTY = 0x25b1,
    MAX_HEARTS_SHOWN = 8,
    ROOMY_COLUMNS = 70, /* enough for the meters to have names */
    LOW_FUEL_PERCENT = 25,
    NEWS_TICKS = SECONDS(3),
    LEAN_SCORE_TICKS = SECONDS(2),
    ANSWER_TICKS = SECONDS(1),
};

/* A line that is filled from the left. */
typedef struct Strip {
    Painter *painter;
    int x, y, end;
} Strip;

static void add_text(Strip *strip, Role role, const char *text)
{
    strip->x += canvas_text(strip->painter->canvas, strip->x, strip->y, strip->end - strip->x,
                            strip->painter->theme->pens[role], text);
}

static void add_glyphs(Strip *strip, Role role, uint32_t character, int count)
{
    for (; count > 0 && strip->x < strip->end; count--)
        canvas_put(strip->painter->canvas, strip->x++, strip->y, character,
                   strip->painter->theme->pens[role]);
}

static void add_number(Strip *strip, Role role, const char *before, int number)
{
    char text[WORDING_NUMBER_SIZE];

    add_text(strip, role, before);
    add_text(strip, role, wording_number(text, number));
}

/* Take room from the right end, if the text leaves `spare` columns. */
static bool add_at_right(Strip *strip, Role role, const char *text, int spare)
{
    Strip right = *strip;

    right.x = strip->end - canvas_text_width(strip->painter->canvas, text);
    if (right.x < strip->x + spare)
        return false;
    strip->end = right.x - 2;
    add_text(&right, role, text);
    return true;
}

Sprite status_meter_sign(const Theme *theme, Meter meter)
{
    Glyph sign = {sprite_gem(theme), theme->pens[ROLE_HINT]};

    if (meter == METER_HEARTS)
        sign = (Glyph){theme_glyph(theme, HEART, 'O'), theme->pens[ROLE_HEART]};
    else if (meter == METER_FUEL)
        sign = (Glyph){theme_glyph(theme, GAUGE_FULL, '='), theme->pens[ROLE_LANTERN]};
    return (Sprite){{sign, {meter == METER_TAKEN ? ' ' : sign.character, sign.pen}}};
}

static void add_hearts(Strip *strip, int life, int most)
{
    most = int_min(int_max(most, life), MAX_HEARTS_SHOWN);
    life = int_min(life, most);
    add_glyphs(strip, ROLE_HEART, theme_glyph(strip->painter->theme, HEART, 'O'), life);
    add_glyphs(strip, ROLE_FAINT, '-', most - life);
}

void status_draw_hearts(Painter *painter, Point place, int life, int most)
{
    Strip strip = {painter, place.x, place.y, painter->canvas->width};

    add_hearts(&strip, life, most);
}

static void add_lantern(Strip *strip, int percent, int length)
{
    const Theme *theme = strip->painter->theme;
    int full = (int_min(percent, 100) * length + 99) / 100;

    add_glyphs(strip, percent <= LOW_FUEL_PERCENT ? ROLE_BAD : ROLE_LANTERN,
               theme_glyph(theme, GAUGE_FULL, '='), full);
    add_glyphs(strip, ROLE_FAINT, theme_glyph(theme, GAUGE_EMPTY, '.'), length - full);
}

/* The power that the next use spends, and how many uses of others are held. */
static void add_power(Strip *strip)
{
    const int *meters = strip->painter->scene->meters;
    int chosen = meters[METER_CHOSEN], uses = meters[METER_POWERS + chosen], others = -uses;

    for (Power power = 0; power < POWER_COUNT; power++)
        others += meters[METER_POWERS + power];
    if (uses > 0)
        add_text(strip, ROLE_CRYSTAL + chosen, power_specs[chosen].title);
    if (uses > 1)
        add_number(strip, ROLE_CRYSTAL + chosen, " x", uses);
    if (others > 0)
        add_number(strip, ROLE_FAINT, " +", others);
}

/* On a slow link it does not count up at every shard. */
static int score_to_show(Painter *painter, View *view)
{
    const Scene *scene = painter->scene;
    int score = scene->meters[METER_SCORE];

    if (score == view->score ||
        (painter->theme->lean && score > view->score && scene->tick >= view->score_tick &&
         !scene->cleared && !scene->over &&
         painter_before(painter, view->score_tick + LEAN_SCORE_TICKS)))
        return view->score;
    view->score_tick = scene->tick;
    return view->score = score;
}

/* Its brackets stand in the gaps on each side, so that nothing moves when they come and go. */
static void add_staff(Strip *strip, bool ready)
{
    strip->x--;
    add_text(strip, ready ? ROLE_TEXT : ROLE_FAINT, ready ? " Staff " : "(Staff)");
}

/* It is the first thing to give way on a full line. */
static void add_score(Strip *strip, View *view)
{
    int daring = strip->painter->scene->meters[METER_DARING];
    char text[WORDING_NUMBER_SIZE];

    if (!add_at_right(strip, ROLE_LANTERN,
                      wording_number(text, score_to_show(strip->painter, view)), 1) ||
        daring <= 1)
        return;
    snprintf(text, sizeof text, "x%d", daring);
    strip->end++;
    add_at_right(strip, ROLE_WARNING, text, 1);
}

void status_draw_meters(Painter *painter, Rect line, View *view)
{
    const Scene *scene = painter->scene;
    const int *meters = scene->meters;
    Strip strip = {painter, line.x, line.y, line.x + line.width};
    bool roomy = line.width >= ROOMY_COLUMNS, open = scene_exit_is_open(scene);
    int gap = roomy ? 2 : 1;

    add_hearts(&strip, meters[METER_HEARTS], meters[METER_MAX_HEARTS]);
    strip.x += gap;
    if (roomy && scene->stage.count > 1) {
        add_number(&strip, ROLE_TEXT, "Depth ", int_max(scene->stage.number, 0));
        strip.x += gap;
    }
    add_glyphs(&strip, ROLE_HINT, sprite_gem(painter->theme), 1);
    add_number(&strip, open ? ROLE_HINT : ROLE_TEXT, roomy ? " " : "", meters[METER_TAKEN]);
    add_number(&strip, open ? ROLE_HINT : ROLE_FAINT, "/", meters[METER_NEEDED]);
    strip.x += gap;
    if (scene->stage.night) {
        add_text(&strip, ROLE_FAINT, roomy ? "Lantern " : "");
        add_lantern(&strip, meters[METER_FUEL], roomy ? 8 : 4);
        strip.x += gap;
    }
    add_staff(&strip, meters[METER_STAFF]);
    strip.x += gap - 1;
    add_power(&strip);
    add_score(&strip, view);
}

static void add_words(Strip *strip, const View *view, bool threatened)
{
    Painter *painter = strip->painter;
    const Scene *scene = painter->scene;
    const SceneEntry *news = scene_recall(&scene->news, 0);
    bool answer = news && wording_is_answer(&news->event);
    bool fresh =
        news && painter_before(painter, news->event.tick + (answer ? ANSWER_TICKS : NEWS_TICKS));

    if (view->message && (view->halted || !(fresh && answer))) {
        add_text(strip, ROLE_TITLE, view->message);
    } else if (threatened && !painter->theme->lean && !(fresh && answer)) {
        add_text(strip, ROLE_BAD, "It will spring! Turn off the line!");
    } else if (fresh) {
        Sentence sentence = wording_news(&news->event);
        add_text(strip, painter->theme->lean ? ROLE_TEXT : sentence.role, sentence.text);
    } else if (scene->meters[METER_WAITING]) {
        add_text(strip, ROLE_TITLE, scene->stage.name);
        add_text(strip, ROLE_TEXT, *scene->stage.name ? ". Move to begin." : "Move to begin.");
    } else if (!painter->theme->lean) {
        add_text(strip, ROLE_FAINT, scene->stage.name);
    }
}

void status_draw_message(Painter *painter, Rect line, const View *view, bool threatened)
{
    const int *meters = painter->scene->meters;
    Strip strip = {painter, line.x, line.y, line.x + line.width};
    char hush[WORDING_NUMBER_SIZE];

    add_words(&strip, view, threatened);
    if (view->tag)
        add_at_right(&strip, ROLE_FAINT, view->tag, 2);
    if (meters[METER_WAVE])
        add_at_right(&strip, ROLE_BAD, "Hunted", 2);
    if (meters[METER_HUSH]) {
        snprintf(hush, sizeof hush, "Hush %d", meters[METER_HUSH]);
        add_at_right(&strip, ROLE_CRYSTAL + POWER_HUSH, hush, 2);
    }
    if (meters[METER_HIDDEN])
        add_at_right(&strip, ROLE_GOOD, "Hidden", 2);
}
