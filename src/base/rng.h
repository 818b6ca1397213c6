/*
 * Random numbers that are the same on every machine: SplitMix64. Draw once a statement, since C
 * leaves the order of operands open.
 */
#ifndef WOLFWOOD_BASE_RNG_H
#define WOLFWOOD_BASE_RNG_H

#include <stdbool.h>
#include <stdint.h>

typedef struct Rng {
    uint64_t state;
} Rng;

/* Each use has its own stream, so that nothing the player does can change a forest. */
typedef enum RngStream { RNG_FOREST, RNG_SUPPLY, RNG_LOOT, RNG_PLAY, RNG_DECOR, RNG_BOT } RngStream;

Rng rng_new(uint64_t seed, RngStream stream, int depth);
uint64_t rng_next(Rng *rng);

/* From 0 to `count` - 1. */
int rng_below(Rng *rng, int count);

/* From `low` to `high`, both included. */
int rng_between(Rng *rng, int low, int high);

bool rng_percent(Rng *rng, int percent);

/* Scramble a number: for decoration that must look the same each time it is drawn. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31);
}

#endif
