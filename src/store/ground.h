/* Stages and maps as records. What is read must be freed, even after a fault. */
#ifndef WOLFWOOD_STORE_GROUND_H
#define WOLFWOOD_STORE_GROUND_H

#include "game/stage.h"
#include "store/shape.h"

/* After either is read, the Reading checks cells against its grid. */
void ground_put_stage(Buffer *out, const Stage *stage);
bool ground_get_stage(Reading *reading, Wire record, Stage *stage);

void ground_put_map(Buffer *out, const Map *map);
bool ground_get_map(Reading *reading, Wire record, Map *map);

#endif
