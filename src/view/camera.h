/* Which part of the forest is on screen. Places here are in screen columns and rows. */
#ifndef WOLFWOOD_VIEW_CAMERA_H
#define WOLFWOOD_VIEW_CAMERA_H

#include <stdint.h>

#include "base/geometry.h"

enum { CELL_COLUMNS = 2 };

typedef enum CameraMode {
    CAMERA_AUTO,    /* fixed if the map fits, else edge */
    CAMERA_FIXED,   /* the forest stands still, and turns a page if it is too large */
    CAMERA_CENTRED, /* Sam stands still, and the forest moves */
    CAMERA_EDGE,    /* still until he nears the edge, then it follows */
    CAMERA_CLAMPED, /* centred until the map's border comes into view */
    CAMERA_MODE_COUNT
} CameraMode;

/* What a camera has to show. */
typedef struct Shot {
    CameraMode mode;
    Point window, map; /* their widths and heights */
    Point sam;         /* his left column and his row, on the map */
    bool glide;        /* else it cuts to its new place */
    bool thrifty;      /* it may not be centred or clamped, which move at every step */
} Shot;

/* A zeroed Camera cuts to its first shot. */
typedef struct Camera {
    bool placed;
    Point corner;     /* the place on the map that is at the window's top left */
    Point from, goal; /* of its glide */
    int64_t start_ms;
} Camera;

extern const Words camera_words;

/* The mode that CAMERA_AUTO stands for in this shot, or any other mode itself. */
CameraMode camera_mode(const Shot *shot);

/* Move to where it should be at this time. It is gliding while `corner` is not `goal`. */
void camera_follow(Camera *camera, const Shot *shot, int64_t now_ms);

#endif
