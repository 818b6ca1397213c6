/*
 * A World as bytes, field by field. The maps of a campaign never change, so they are written apart
 * from the rest, once.
 */
#ifndef WOLFWOOD_STORE_SNAPSHOT_H
#define WOLFWOOD_STORE_SNAPSHOT_H

#include "game/game.h"
#include "store/wire.h"

enum { SNAPSHOT_MAX_BYTES = 512 << 20 };

void snapshot_put(Buffer *out, const World *world);

/* Adds nothing for a run through the forests. */
void snapshot_put_campaign(Buffer *out, const World *world);

/* NULL on failure. However damaged the bytes are, a world that comes back is safe to play. */
World *snapshot_get(Wire snapshot, Wire campaign, Error *error);

#endif
