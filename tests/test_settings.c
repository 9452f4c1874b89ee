// The Settings screen and its file.
#include "support/player.h"

#include "base/files.h"
#include "platform/home.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static const char *text_of(const char *path, const char *ending) {
    return file_read(scratch_arena(), arena_format(scratch_arena(), "%s%s", path, ending)).bytes;
}

static const char *open_settings(const char *file) {
    const char *path = scratch_json("settings.json", file);
    open_game(trial_start(1, FIELD_40 "'title': 'Yard'"), SCREEN_PLAY, 1280, 720);
    game_keep_settings(&game, path);
    press(BUTTON_BACK);
    press(BUTTON_DOWN);
    press(BUTTON_DOWN);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.screen, SCREEN_SETTINGS);
    return path;
}

TEST(the_keys_change_a_setting_at_once_and_for_good) {
    const char *path = open_settings("{'music_volume': 0.3}");
    press(BUTTON_RIGHT);
    assert_int_equal(game.ui.heard, UI_HEARD_MOVE);
    press(BUTTON_DOWN);
    press(BUTTON_DOWN);
    press(BUTTON_CONFIRM);
    frame((Input){0});
    assert_true(!game.play.scene->shakes && game.play.scene->flashes);
    Settings kept = settings_load(path, &game_faults);
    assert_true(kept.music_volume == 0.4f && !kept.shake && kept.flashes);
    assert_non_null(strstr(text_of(path, ""), "\"version\":\t1"));
    press(BUTTON_BACK);
    assert_true(game.screen == SCREEN_PAUSE && game.menu_focus == 2);
    assert_int_equal(game.ui.heard, UI_HEARD_BACK);
    assert_int_equal(game_faults.warnings, 0);
    close_game();
}

TEST(a_slider_follows_a_drag_that_strays_and_is_saved_when_let_go) {
    const char *path = open_settings("{}");
    Input input = {.pointer = {700, 252}, .pointer_seen = true, .pointer_moved = true};
    input.pressed[BUTTON_POINTER] = input.held[BUTTON_POINTER] = true;
    frame(input);
    assert_between(game.settings.music_volume, 0.2, 0.45);
    input.pressed[BUTTON_POINTER] = false;
    input.pointer = (Vec2){400, 305};
    frame(input);
    assert_true(game.settings.music_volume == 0 && game.settings.effects_volume == 0.8f);
    assert_string_equal(text_of(path, ""), "{}");
    input.held[BUTTON_POINTER] = false;
    frame(input);
    assert_true(settings_load(path, &game_faults).music_volume == 0);
    close_game();
}

TEST(what_a_newer_version_wrote_survives) {
    Faults faults = {0};
    const char *path =
        scratch_json("newer.json", "{'version': 7, 'shake': false, 'pad': {'jump': [12, '键']}}");
    Settings settings = settings_load(path, &faults);
    assert_true(settings_save(settings, path, &faults));
    assert_false(settings_load(path, &faults).shake);
    assert_non_null(strstr(text_of(path, ""), "\"version\":\t7"));
    assert_non_null(strstr(text_of(path, ""), "\"jump\":\t[12, \"键\"]"));
    assert_int_equal(faults.warnings, 0);
}

TEST(a_damaged_file_is_a_warning_and_is_kept) {
    static const char *const DAMAGED[] = {"{\"shake\": fal", "", "[1]", "\xFF\xFE{",
                                          "{\"music_volume\": 9, \"shake\": false}"};
    for (int32_t i = 0; i < COUNT_OF(DAMAGED); i++) {
        Faults faults = {0};
        const char *path = scratch_write("broken.json", DAMAGED[i], strlen(DAMAGED[i]));
        Settings settings = settings_load(path, &faults);
        assert_true(faults.errors == 0 && faults.warnings == 1);
        assert_true(settings.music_volume == 0.7f && settings.shake == (i < 4));
        assert_true(settings_save(settings, path, &faults));
        settings_load(path, &faults);
        assert_int_equal(faults.warnings, 1);
        const char *ending = i ? arena_format(scratch_arena(), ".damaged%d", i + 1) : ".damaged";
        assert_string_equal(text_of(path, ending), DAMAGED[i]);
        faults_free(&faults);
    }
}

TEST(a_write_that_fails_leaves_the_old_file_and_the_game_goes_on) {
    const char *path = open_settings("{'music_volume': 0.3}");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){30, usual.rlim_max}); // as if the disk were full
    press(BUTTON_RIGHT);
    press(BUTTON_RIGHT);
    setrlimit(RLIMIT_FSIZE, &usual);
    assert_true(game.screen == SCREEN_SETTINGS && game.settings.music_volume == 0.5f);
    assert_true(game_faults.errors == 0 && game_faults.warnings == 1);
    assert_string_equal(text_of(path, ""), "{\"music_volume\": 0.3}");
    assert_null(text_of(path, arena_format(scratch_arena(), ".%d.new", (int)getpid())));
    close_game();
}

TEST(the_home_is_made_where_the_environment_says) {
    Faults faults = {0};
    const char *home = path_beside(scratch_arena(), scratch_json("near.json", ""), "家");
    setenv("WULIN_HOME", home, 1);
    const char *path = home_path(scratch_arena(), "settings.json");
    assert_true(settings_load(path, &faults).shake);
    assert_true(settings_save(DEFAULT_SETTINGS, path, &faults));
    assert_int_equal(faults.warnings, 0);
    assert_int_equal(remove(arena_format(scratch_arena(), "%s/settings.json", home)), 0);
    assert_int_equal(rmdir(home), 0);
}
