/*
 * Where a scene's actors are, square by square, so that a frame costs what it shows and not what
 * the map holds. Only scene.c changes it; anyone may search it.
 */
#ifndef WOLFWOOD_VIEW_CROWD_H
#define WOLFWOOD_VIEW_CROWD_H

#include "view/scene.h"

/* A walk over the actors in a rectangle of cells. Set `area`, and leave the rest zero. */
typedef struct CrowdSearch {
    Rect area;
    int blocks_done, next;
} CrowdSearch;

/* Empty, and the size of the scene's stage. The scene frees it. */
void crowd_init(Scene *scene);

/* Make an actor present at a cell of the map, or absent. */
void crowd_place(Scene *scene, SceneActor *actor, Point cell);
void crowd_lift(Scene *scene, SceneActor *actor);

/* The next actor in the area, shown or not, or NULL. Its number is `actor - scene->actors`. */
const SceneActor *crowd_search(const Scene *scene, CrowdSearch *search);

#endif
