#include "base/rng.h"

#include <assert.h>

#define GOLDEN_GAMMA 0x9e3779b97f4a7c15U

Rng rng_new(uint64_t seed, RngStream stream, int depth)
{
    uint64_t lane = (uint64_t)stream << 32 | (uint32_t)depth;
    return (Rng){rng_mix(rng_mix(seed + GOLDEN_GAMMA) ^ rng_mix(lane + 1))};
}

uint64_t rng_next(Rng *rng)
{
    rng->state += GOLDEN_GAMMA;
    return rng_mix(rng->state);
}

int rng_below(Rng *rng, int count)
{
    assert(count > 0);
    return (int)((rng_next(rng) >> 32) * (uint64_t)count >> 32);
}

int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}
