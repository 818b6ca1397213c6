#include "content/powers.h"

#include "content/ticks.h"

const PowerSpec power_specs[POWER_COUNT] = {
    [POWER_ICE] = {"ice", "blue", "Ice", "a wall of ice behind you", SECONDS(8), 1, 23},
    [POWER_FLARE] = {"flare", "orange", "Flare", "routs the wolves around you", SECONDS(5), 8, 18},
    [POWER_BLINK] = {"blink", "purple", "Blink", "leap ahead, through the trees", 0, 6, 22},
    [POWER_HEART] = {"heart", "red", "Heart", "gives you a heart", 0, 0, 4},
    [POWER_HUSH] = {"hush", "teal", "Hush", "no sound or scent for a while", SECONDS(8), 0, 18},
    [POWER_GLIMPSE] = {"glimpse", "yellow", "Glimpse", "shows the whole forest", SECONDS(5), 0, 15},
};
const Words power_words = WORDS_OF(power_specs);
