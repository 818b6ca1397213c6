#include "view/guide.h"

#include "view/cues.h"
#include "view/sprite.h"
#include "view/status.h"
#include "view/wording.h"

enum { NAME_COLUMN = 3 };

typedef enum Subject { HEADING, TILE, ACTOR, MOOD, POWER, SOUND, METER, GLIMMER, MARK } Subject;

/* What the tables of content already say is left NULL. */
typedef struct Entry {
    Subject subject;
    int which; /* of the subject's enum; for a mark, its Role */
    const char *name, *text;
    const char *mark;
} Entry;

static const Entry entries[] = {
    {HEADING, .name = "The forest"},
    {ACTOR, .which = ACTOR_SAM},
    {TILE, TILE_WALL, .name = "trees", .text = "block the way"},
    {TILE, TILE_CRYSTAL, .text = "take them all"},
    {GLIMMER, DIR_NONE, .name = "glimmer", .text = "a crystal in the dark"},
    {GLIMMER, DIR_RIGHT, .name = "pointer", .text = "to a crystal; E, the exit"},
    {TILE, .which = TILE_SHARD},
    {TILE, .which = TILE_MUSHROOM},
    {TILE, .which = TILE_THICKET},
    {TILE, .which = TILE_WATER},
    {TILE, .which = TILE_ICE},
    {TILE, .which = TILE_EXIT},
    {MARK, ROLE_EXIT_OPEN, "exit", "open: go through", ">>"},
    {MARK, ROLE_LANTERN, "footprints", "your scent", "',"},
    {HEADING, .name = ""},
    {HEADING, .name = "Wolves"},
    {MARK, ROLE_AIM, "lunge", "turn off this line!", "!!"},
    {ACTOR, .which = ACTOR_GREY},
    {ACTOR, ACTOR_STALKER, .text = "cuts ahead, lies in wait"},
    {ACTOR, .which = ACTOR_HOWLER},
    {ACTOR, .which = ACTOR_DIRE},
    {ACTOR, ACTOR_ALPHA, .text = "leads, bites two hearts"},
    {HEADING, .name = ""},
    {HEADING, .name = "Moods and sounds"},
    {MOOD, MOOD_SLEEP, .text = "noise wakes it"},
    {MOOD, MOOD_PROWL, .text = "knows nothing of you"},
    {MOOD, MOOD_INVESTIGATE, .text = "heard or smelt something"},
    {MOOD, MOOD_HUNT, .text = "knows where you are"},
    {MOOD, MOOD_SEARCH, .text = "has just lost you"},
    {MOOD, MOOD_FLEE, .text = "harmless for now"},
    {SOUND, SOUND_PAWS, .name = "paws", .text = "a wolf walks unseen"},
    {SOUND, SOUND_GROWL, .name = "growl", .text = "a wolf hunts unseen"},
    {SOUND, SOUND_SNORE, .name = "snore", .text = "a wolf sleeps unseen"},
    {SOUND, SOUND_HOWL, .name = "howl", .text = "the pack is called"},
    {HEADING, .name = ""},
    {HEADING, .name = "Crystals and their powers"},
    {POWER, .which = POWER_ICE},
    {POWER, .which = POWER_FLARE},
    {POWER, .which = POWER_BLINK},
    {POWER, .which = POWER_HEART},
    {POWER, .which = POWER_HUSH},
    {POWER, .which = POWER_GLIMPSE},
    {HEADING, .name = ""},
    {HEADING, .name = "The top line"},
    {METER, METER_HEARTS, .name = "hearts", .text = "a bite takes one"},
    {METER, METER_TAKEN, .name = "2/6", .text = "taken, of those needed"},
    {METER, METER_FUEL, .name = "lantern", .text = "the fuel that is left"},
    {MARK, ROLE_FAINT, "(Staff)", "not yet ready again", "  "},
    {MARK, ROLE_FAINT, "Ice x3 +2", "three uses, two others", "  "},
    {MARK, ROLE_WARNING, "daring", "close calls multiply points", "x4"},
};

/* An entry with nothing left out. */
typedef struct Line {
    Sprite sprite;
    const char *name, *text;
} Line;

static Sprite tile_picture(const Theme *theme, Tile tile)
{
    return sprite_tile(theme, FOREST_PINES, tile, (Point){0, 0}, LIGHT_LOW);
}

static Sprite mood_picture(const Theme *theme, Mood mood)
{
    if (mood == MOOD_SLEEP || mood == MOOD_PROWL || theme->lean)
        return sprite_actor(theme, (Pose){.kind = ACTOR_GREY, .mood = mood});
    return sprite_text(sprite_mood_mark(mood), theme->pens[ROLE_MOOD + mood]);
}

static Line look_up(const Theme *theme, const Entry *entry)
{
    int which = entry->which;

    switch (entry->subject) {
    case TILE:
        return (Line){tile_picture(theme, (Tile)which), tile_specs[which].name,
                      tile_specs[which].text};
    case ACTOR:
        return (Line){sprite_actor(theme, (Pose){.kind = (ActorKind)which, .mood = MOOD_PROWL}),
                      which == ACTOR_SAM ? actor_specs[which].title : actor_specs[which].name,
                      actor_specs[which].text};
    case MOOD:
        return (Line){mood_picture(theme, (Mood)which), .name = wording_mood((Mood)which)};
    case POWER:
        return (Line){tile_picture(theme, tile_of_power((Power)which)), power_specs[which].title,
                      power_specs[which].text};
    case SOUND:
        return (Line){.sprite =
                          sprite_text(cues_sound_mark((Sound)which), theme->pens[ROLE_SOUND])};
    case METER:
        return (Line){.sprite = status_meter_sign(theme, (Meter)which)};
    case GLIMMER:
        return (Line){.sprite = cues_glimmer(theme, false, (Dir)which)};
    default:
        return (Line){.sprite = sprite_text(entry->mark, theme->pens[which])};
    }
}

int guide_count(void)
{
    return COUNT_OF(entries);
}

void guide_draw_line(Canvas *canvas, int x, int y, int width, const Theme *theme, int line)
{
    const Entry *entry = &entries[line];

    if (entry->subject == HEADING) {
        canvas_text(canvas, x, y, width, theme->pens[ROLE_TITLE], entry->name);
        return;
    }
    Line found = look_up(theme, entry);
    int used = NAME_COLUMN;

    sprite_draw(canvas, x, y, found.sprite);
    used += canvas_printf(canvas, x + used, y, width - used, theme->pens[ROLE_KEY], "%s ",
                          entry->name ? entry->name : found.name);
    canvas_text(canvas, x + used, y, width - used, theme->pens[ROLE_FAINT],
                entry->text ? entry->text : found.text);
}
