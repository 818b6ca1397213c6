/* The opening: why Sam is in the forest. */
#ifndef WOLFWOOD_SCREENS_STORY_H
#define WOLFWOOD_SCREENS_STORY_H

#include "screens/app.h"

typedef enum StoryEnd { STORY_BACK, STORY_BEGIN, STORY_TUTORIAL } StoryEnd;

StoryEnd story_tell(App *app);

#endif
