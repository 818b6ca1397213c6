#include "view/camera.h"

enum {
    GLIDE_MS = 300,
    EDGE_MARGIN_CELLS = 7, /* the longest lunge */
    PAGE_MARGIN_CELLS = 4, /* room to see a wolf wind up */
};

static const char *const camera_names[CAMERA_MODE_COUNT] = {"auto", "fixed", "centred", "edge",
                                                            "clamped"};
const Words camera_words = WORDS_OF(camera_names);

/* A shot along one axis. */
typedef struct Axis {
    int window, map, sam, cell;
} Axis;

CameraMode camera_mode(const Shot *shot)
{
    if (shot->mode != CAMERA_AUTO)
        return shot->mode;
    return shot->map.x <= shot->window.x && shot->map.y <= shot->window.y ? CAMERA_FIXED
                                                                          : CAMERA_EDGE;
}

static int centred(Axis axis)
{
    return axis.sam - (axis.window - axis.cell) / 2;
}

/* The nearest corner that leaves `margin` between Sam and both edges of the window. */
static int keeping_margin(Axis axis, int corner, int margin)
{
    return int_clamp(corner, axis.sam + axis.cell + margin - axis.window, axis.sam - margin);
}

/*
 * A terminal scrolls up and down for next to nothing, so there the camera keeps pace with Sam. A
 * move sideways touches every row, so it is one glide that puts him back in the middle.
 */
static int following(Axis axis, int corner)
{
    int margin = int_min(EDGE_MARGIN_CELLS * axis.cell, axis.window / 3);
    int kept = int_clamp(keeping_margin(axis, corner, margin), 0, axis.map - axis.window);

    return kept == corner || axis.cell == 1 ? kept : centred(axis);
}

static int aim(Axis axis, CameraMode mode, int corner)
{
    int page_margin = int_min(PAGE_MARGIN_CELLS * axis.cell, axis.window / 5);
    int kept = keeping_margin(axis, corner, page_margin);
    int last = axis.map - axis.window;

    if (mode == CAMERA_CENTRED)
        return centred(axis);
    if (last <= 0)
        return last / 2;
    if (mode == CAMERA_CLAMPED)
        corner = centred(axis);
    else if (mode == CAMERA_EDGE)
        corner = following(axis, corner);
    else if (kept != corner) /* the new page leaves him room to turn back without another */
        corner = keeping_margin(axis, kept > corner ? axis.map : -axis.map, 2 * page_margin);
    return int_clamp(corner, 0, last);
}

/* Fast at first, then slowing: what is left of the way shrinks as the square of the time left. */
static int glide(int from, int goal, int64_t elapsed_ms)
{
    int64_t left_ms = elapsed_ms < 0 || elapsed_ms > GLIDE_MS ? 0 : GLIDE_MS - elapsed_ms;

    return goal - (int)((goal - from) * left_ms * left_ms / (GLIDE_MS * GLIDE_MS));
}

void camera_follow(Camera *camera, const Shot *shot, int64_t now_ms)
{
    Axis across = {shot->window.x, shot->map.x, shot->sam.x, CELL_COLUMNS};
    Axis down = {shot->window.y, shot->map.y, shot->sam.y, 1};
    CameraMode chosen = camera_mode(shot);
    CameraMode mode = shot->thrifty && chosen != CAMERA_FIXED ? CAMERA_EDGE : chosen;
    Point was = camera->placed ? camera->goal : (Point){centred(across), centred(down)};
    Point goal = {aim(across, mode, was.x), aim(down, mode, was.y)};

    /* Sam's steps already move by the clock, so a camera that keeps pace with them has no lag. */
    bool jumps = abs(goal.x - was.x) > CELL_COLUMNS || abs(goal.y - was.y) > 1;

    if (!camera->placed || !shot->glide || (!jumps && point_equal(camera->corner, was))) {
        camera->from = goal;
    } else if (jumps) {
        camera->from = (Point){keeping_margin(across, camera->corner.x, 0),
                               keeping_margin(down, camera->corner.y, 0)};
        camera->start_ms = now_ms;
    }
    camera->placed = true;
    camera->goal = goal;
    camera->corner = (Point){
        keeping_margin(across, glide(camera->from.x, goal.x, now_ms - camera->start_ms), 0),
        keeping_margin(down, glide(camera->from.y, goal.y, now_ms - camera->start_ms), 0),
    };
}
