#include "screens/options.h"

#include <stdio.h>

#include "screens/keys.h"
#include "screens/page.h"

enum { ITEM_KEYS = SETTING_COUNT, ITEM_PROBLEMS };

static void fill(Menu *menu, const App *app)
{
    menu_clear(menu);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const SettingSpec *spec = &setting_specs[setting];
        MenuItem *item = menu_add(menu, (int)setting, "%s", spec->title);

        snprintf(item->value, sizeof item->value, "%s",
                 words_name(spec->values, app->settings.values[setting]));
        item->about = spec->text;
    }
    menu_add(menu, ITEM_KEYS, "Keys...")->about = "Choose your own keys.";
    if (app->settings.problems.length && !app->guest)
        menu_add(menu, ITEM_PROBLEMS, "Mistakes in config.ini...")->about =
            "The lines that could not be used.";
}

static void turn_setting(App *app, Setting setting, int turn)
{
    Settings *settings = &app->settings;
    int count = setting_specs[setting].values->count;

    settings_choose(settings, setting, (settings->values[setting] + count + turn) % count);
    if (setting == SETTING_HINTS && settings->values[setting])
        settings->seen &= (1U << TIP_RUN) - 1;
    app_apply_settings(app);
}

void options_show(App *app, Backdrop backdrop)
{
    Menu menu = {0};
    Error error;
    char text[sizeof error.text + 64];
    bool warned = false;

    for (int picked = 0, turn; picked != DIALOG_BACK;) {
        fill(&menu, app);
        picked = dialog_adjust(app, &(Dialog){"Settings", NULL, backdrop}, &menu, &turn);
        if (picked == ITEM_KEYS)
            keys_edit(app, backdrop);
        else if (picked == ITEM_PROBLEMS)
            page_show_text(app, "Mistakes in config.ini", app->settings.problems.data);
        else if (picked != DIALOG_BACK)
            turn_setting(app, (Setting)picked, turn);

        if (picked == DIALOG_BACK || settings_save(&app->settings, &error) || warned)
            continue;
        snprintf(text, sizeof text, "Your changes last only until you quit.\n%s",
                 app->guest ? "" : error.text);
        dialog_tell(app, &(Dialog){"Cannot save the settings", text, backdrop});
        warned = true;
    }
    menu_free(&menu);
}
