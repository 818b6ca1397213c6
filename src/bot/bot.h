/* Players that give the same commands as a person, and know only what the screen shows. */
#ifndef WOLFWOOD_BOT_BOT_H
#define WOLFWOOD_BOT_BOT_H

#include "view/scene.h"

typedef enum BotKind { BOT_CAREFUL, BOT_RECKLESS, BOT_CAMPER, BOT_KIND_COUNT } BotKind;

enum { BOT_MAX_COMMANDS = 3 };

typedef struct Bot Bot;

extern const Words bot_words;

Bot *bot_new(BotKind kind);
void bot_free(Bot *bot);

/*
 * Call it before every tick, with the number of that tick and a scene of all the events so far.
 * Returns how many commands it gives. It picks a charm as soon as it is asked.
 */
int bot_think(Bot *bot, const Scene *scene, int tick, Command commands[BOT_MAX_COMMANDS]);

#endif
