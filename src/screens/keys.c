#include "screens/keys.h"

#include <stdio.h>

enum { NEWS_SIZE = 128 };

/* Taking an action's last key could leave the player with no way to do it, so ask first. */
static bool may_take(App *app, Backdrop backdrop, Action owner, KeyCode key)
{
    char text[128];

    if (app->settings.bindings.keys[owner][1])
        return true;
    snprintf(text, sizeof text, "%s is the only key for \"%s\".", keycode_name(key).text,
             action_specs[owner].title);
    return dialog_confirm(app, &(Dialog){"Key in use", text, backdrop}, "Take it anyway",
                          "Leave it");
}

/* If the key is taken from another action, `news` says so. */
static void edit_action(App *app, Backdrop backdrop, Action action, char news[NEWS_SIZE])
{
    Bindings *bindings = &app->settings.bindings;
    char keys[BINDINGS_TEXT_SIZE], text[BINDINGS_TEXT_SIZE + NEWS_SIZE];

    snprintf(text, sizeof text,
             "Its keys: %s\nPress a key to add it, or one of these to take it away. Esc cancels.",
             bindings_list(bindings, action, keys));

    KeyCode key = dialog_read_key(app, &(Dialog){action_specs[action].title, text, backdrop});
    if (key == KEYCODE_NONE || keycode_find(keycode_name(key).text) != key)
        return;

    Action owner = bindings_action(bindings, key);
    if (owner == action && bindings->keys[action][1]) {
        bindings_remove(bindings, key);
    } else if (owner == action || owner == ACTION_NONE) {
        bindings_add(bindings, action, key);
    } else if (may_take(app, backdrop, owner, key)) {
        bindings_add(bindings, action, key);
        snprintf(news, NEWS_SIZE, "%s is taken from \"%s\".", keycode_name(key).text,
                 action_specs[owner].title);
    }
}

void keys_edit(App *app, Backdrop backdrop)
{
    Bindings *bindings = &app->settings.bindings;
    char news[NEWS_SIZE] = "";
    Menu menu = {0};

    for (int picked = 0; picked != DIALOG_BACK;) {
        menu_clear(&menu);
        for (Action action = 0; action < ACTION_COUNT; action++)
            bindings_list(bindings, action,
                          menu_add(&menu, (int)action, "%s", action_specs[action].title)->value);
        menu_add(&menu, ACTION_NONE, "Back to the usual keys");

        picked = dialog_choose(app, &(Dialog){"Keys", *news ? news : NULL, backdrop}, &menu);
        *news = '\0';
        if (picked >= 0 && picked < ACTION_COUNT)
            edit_action(app, backdrop, (Action)picked, news);
        else if (picked == ACTION_NONE &&
                 dialog_confirm(app, &(Dialog){"Usual keys", NULL, backdrop}, "Reset every key",
                                "Keep mine"))
            bindings_reset(bindings);
    }
    menu_free(&menu);
}
