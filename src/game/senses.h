/* What gives Sam away: sight, noise and scent. */
#ifndef WOLFWOOD_GAME_SENSES_H
#define WOLFWOOD_GAME_SENSES_H

#include "game/world.h"

/* How many steps each noise carries. A sleeper wakes within half of that. */
typedef enum Noise {
    NOISE_FOOTSTEP = 4,
    NOISE_SPLASH = 6,
    NOISE_CRYSTAL = 10,
    NOISE_STAFF = 14,
} Noise;

/* Cast Sam's sight again, and remember what it shows. */
void senses_look(World *world);

/* Sam has finished a step: leave his scent, and make his noise. */
void senses_tread(World *world);

/* Make a noise where Sam is. It travels along paths, and wolves that hear it come to look. */
void senses_noise(World *world, Noise noise);

/* Sight is symmetric: a wolf that Sam's lantern shows can see him, unless a thicket hides him. */
bool senses_sees(const World *world, const Actor *wolf);

/* Whether the wind can carry Sam's scent just now. */
bool senses_wind_finds(const World *world);

/* When Sam left the scent that this wolf can make out in a cell, or 0 if there is none. */
int senses_scent(const World *world, const Actor *wolf, Point cell);

/* Enter a slot of the trail in the Cache. */
void senses_index(World *world, int slot);

#endif
