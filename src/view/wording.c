#include "view/wording.h"

#include <stdarg.h>
#include <stdio.h>

/* What matters comes first, since a phone shows only 38 columns. */
static const struct {
    const char *text;
    Role role;
} notices[NOTICE_COUNT] = {
    [NOTICE_NO_WAY] = {"No way through", ROLE_TEXT},
    [NOTICE_STAFF_SLOW] = {"Your staff is not ready. Run!", ROLE_WARNING},
    [NOTICE_NO_POWER] = {"No power left. Crystals give them.", ROLE_TEXT},
    [NOTICE_POWER_KEPT] = {"No use here. You keep the power.", ROLE_TEXT},
    [NOTICE_EXIT_SHUT] = {"The barrier holds. Gather the rest.", ROLE_WARNING},
    [NOTICE_EXIT_OPEN] = {"The barrier opens! Find the exit.", ROLE_HINT},
    [NOTICE_DODGE] = {"Dodged! Jaws snap on empty air.", ROLE_GOOD},
    [NOTICE_KILL] = {"The wolf falls.", ROLE_GOOD},
    [NOTICE_LANTERN_LOW] = {"Your lantern gutters. Find shards.", ROLE_WARNING},
    [NOTICE_LANTERN_OUT] = {"Your lantern is out. More wolves come.", ROLE_BAD},
    [NOTICE_WAVE] = {"The wind rises. They have your scent.", ROLE_BAD},
    [NOTICE_LULL] = {"The wind drops. The pack draws off.", ROLE_GOOD},
    [NOTICE_TRAIL_LOST] = {"Frost hides your trail from the pack.", ROLE_GOOD},
    [NOTICE_GIFT] = {"Your charm glows, and gives a power.", ROLE_GOOD},
    [NOTICE_EMBER] = {"The Last Ember flares. You live!", ROLE_WARNING},
    [NOTICE_ALPHA_WAKES] = {"The alpha wakes. The wood goes still.", ROLE_BAD},
    [NOTICE_ALPHA_FALLS] = {"The alpha falls! The pack scatters.", ROLE_TITLE},
};

static const char *const power_uses[POWER_COUNT] = {
    [POWER_ICE] = "A wall of ice rises behind you.",
    [POWER_FLARE] = "Your lantern blazes. The wolves flee!",
    [POWER_BLINK] = "You blink through the trees.",
    [POWER_HEART] = "Warmth runs through you.",
    [POWER_HUSH] = "Hush. You leave no sound or scent.",
    [POWER_GLIMPSE] = "For a moment you see the whole forest.",
};

static const char *const moods[MOOD_COUNT] = {
    [MOOD_SLEEP] = "asleep", [MOOD_PROWL] = "prowling",   [MOOD_INVESTIGATE] = "curious",
    [MOOD_HUNT] = "hunting", [MOOD_SEARCH] = "searching", [MOOD_FLEE] = "fleeing",
};

PRINTF_LIKE(2) static Sentence say(Role role, const char *format, ...)
{
    Sentence sentence = {.role = role};
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(sentence.text, sizeof sentence.text, format, arguments);
    va_end(arguments);
    return sentence;
}

static Sentence say_pickup(Tile tile)
{
    if (tile == TILE_MUSHROOM)
        return say(ROLE_MUSHROOM, "Spores drift. The wolves fall asleep.");
    if (tile < TILE_COLOURED)
        return say(ROLE_GOOD, "You take it.");
    const PowerSpec *power = &power_specs[tile_power(tile)];
    return say(ROLE_CRYSTAL + tile_power(tile), "%s: %s", power->title, power->text);
}

Sentence wording_news(const Event *event)
{
    char number[WORDING_NUMBER_SIZE];

    switch (event->kind) {
    case EVENT_NOTICE:
        return say(notices[event->what].role, "%s", notices[event->what].text);
    case EVENT_PICKUP:
        return say_pickup((Tile)event->what);
    case EVENT_POWER:
        return say(ROLE_CRYSTAL + event->what, "%s", power_uses[event->what]);
    case EVENT_HURT:
        return say(ROLE_BAD, "%s by %s%s", event->amount > 0 ? "Bitten" : "Killed",
                   actor_specs[event->what].title, event->amount == 1 ? "! Last heart!" : "!");
    case EVENT_CLEARED:
        return say(ROLE_TITLE, "You are through! Bonus %s.", wording_number(number, event->amount));
    default: /* a howl */
        return say(ROLE_BAD, "A howl! The pack is coming.");
    }
}

bool wording_is_answer(const Event *event)
{
    return event->kind == EVENT_NOTICE &&
           (event->what == NOTICE_NO_WAY || event->what == NOTICE_STAFF_SLOW ||
            event->what == NOTICE_NO_POWER || event->what == NOTICE_POWER_KEPT);
}

const char *wording_mood(Mood mood)
{
    return moods[mood];
}

const char *wording_number(char out[WORDING_NUMBER_SIZE], int number)
{
    int unit = 1;

    while (number / unit >= 1000)
        unit *= 1000;
    int length = snprintf(out, WORDING_NUMBER_SIZE, "%d", number / unit);
    for (unit /= 1000; unit > 0; unit /= 1000)
        length +=
            snprintf(out + length, WORDING_NUMBER_SIZE - length, ",%03d", number / unit % 1000);
    return out;
}
