#include "screens/lessons.h"

#include "screens/tips.h"

static bool sam_steps(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_STEP && event->actor == SAM && event->cell.x > 3;
}

static bool exit_opens(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_NOTICE && event->what == NOTICE_EXIT_OPEN;
}

/* Only in the top lane is down the way off the line. */
static bool wolf_aims(const Scene *scene, const Event *event)
{
    const SceneActor *sam = scene_actor(scene, SAM);

    return event->kind == EVENT_AIM && event->actor != SAM && sam && sam->cell.y == 1 &&
           event->cell.y == 1;
}

static bool wolf_lunges(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_LEAP && event->what == LEAP_LUNGE;
}

static bool sam_is_bitten(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_HURT && event->actor == SAM;
}

static bool wolf_is_ahead(const Scene *scene, const Event *event)
{
    const SceneActor *wolf = tips_nearest_wolf(scene, 1), *sam = scene_actor(scene, SAM);

    (void)event;
    return wolf && scene->meters[METER_STAFF] && point_line(sam->cell, wolf->cell) == sam->dir;
}

static bool wolf_falls(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_NOTICE && event->what == NOTICE_KILL;
}

static bool power_is_used(const Scene *scene, const Event *event)
{
    (void)scene;
    return event->kind == EVENT_POWER ||
           (event->kind == EVENT_NOTICE && event->what == NOTICE_POWER_KEPT);
}

static bool sam_wades(const Scene *scene, const Event *event)
{
    return event->kind == EVENT_STEP && event->actor == SAM &&
           grid_at(&scene->stage.memory, event->cell) == TILE_WATER;
}

const Lesson lessons[LESSON_COUNT] = {
    {"name: First Steps\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@......w.......w\n"
     "wwwwwww.w.wwwww.w\n"
     "wwwwwww...w>...*w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "You are Sam, the @. Press {right} once: he runs until a wall stops him.",
       ACTION_NONE},
      {sam_steps, "Steer to the crystal with {run}. A turn pressed early still counts.",
       ACTION_NONE},
      {exit_opens, "The last crystal opens the exit. Run into it.", ACTION_NONE}}},
    {"name: The Lunge\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@............d*w\n"
     "wwwww w w w w w w\n"
     "wwwww          >w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "A wolf guards this crystal. Run straight at it, and watch.", ACTION_NONE},
      {wolf_aims, "It marks the line it will leap along. Turn off the line: press {down}!",
       ACTION_DOWN},
      {wolf_lunges, "After a leap it must recover. Run round it, to the crystal.", ACTION_NONE},
      {sam_is_bitten, "After a bite you are safe for a moment. Run straight through the wolf.",
       ACTION_NONE},
      {exit_opens, "Now the exit. You are faster than this wolf: keep moving.", ACTION_NONE}}},
    {"name: The Staff\n"
     "legend: h=howler\n"
     "wwwwwwwwwwwwwwwww\n"
     "w@........h...*.w\n"
     "wwwwwwwwwwwwwww.w\n"
     "wwwwwww>........w\n"
     "wwwwwwwwwwwwwwwww\n",
     {{NULL, "No way round this one. Run right up to it.", ACTION_NONE},
      {wolf_is_ahead, "Now! Press {strike} to swing your staff.", ACTION_STRIKE},
      {wolf_falls, "The staff is loud, and slow to ready again. Save it for a corner.",
       ACTION_NONE},
      {exit_opens, "Each crystal gives one use of a power. Press {use} to try this one.",
       ACTION_USE},
      {power_is_used, "With several powers, {pick} picks one. On to the exit.", ACTION_NONE}}},
    {"name: The Dark\n"
     "light: night\n"
     "wwwwwwwwwwwwwwwwwww\n"
     "w>..w.....w@......w\n"
     "www.w.www.wwwwwww.w\n"
     "www...*ww.w.......w\n"
     "wwwwwwwww.w.wwwwwww\n"
     "....##....w..~~~...\n"
     "wwwwwwwwwwwwwwwwwww\n",
     {{NULL, "By night you see only what your lantern shows. Shards on the ground feed it.",
       ACTION_NONE},
      {sam_wades, "Water breaks your scent. Run off the edge: you come in at the other side.",
       ACTION_NONE},
      {exit_opens, "Lost? A glimmer always points to the next crystal, or to the open exit.",
       ACTION_NONE}}},
};
