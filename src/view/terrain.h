/* The forest under the characters: its tiles in the lantern's light, footprints and the route. */
#ifndef WOLFWOOD_VIEW_TERRAIN_H
#define WOLFWOOD_VIEW_TERRAIN_H

#include "view/painter.h"

void terrain_draw(Painter *painter);

/* A tile as it looks in this scene: the exit opens when Sam has all that he needs. */
Sprite terrain_sprite(const Theme *theme, const Scene *scene, Tile tile, Point cell, Light light);

#endif
