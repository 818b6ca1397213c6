/* What a player asks of the rules. Keys, clicks, bots and scripts all end up as this. */
#ifndef WOLFWOOD_GAME_COMMAND_H
#define WOLFWOOD_GAME_COMMAND_H

#include "base/geometry.h"

typedef enum CommandKind {
    COMMAND_MOVE, /* dir */
    COMMAND_STOP,
    COMMAND_STRIKE,
    COMMAND_USE,    /* the chosen power */
    COMMAND_PICK,   /* choose the next power that Sam holds */
    COMMAND_GOTO,   /* cell: any point, on the map or off it */
    COMMAND_CHOOSE, /* choice: which of the charms on offer, from 0 */
} CommandKind;

enum { SAM = 0 }; /* his number among the actors */

typedef struct Command {
    CommandKind kind;
    int actor;
    Dir dir;
    Point cell;
    int choice;
} Command;

#endif
