// Sound, as it leaves the mixer: each test records the mix and measures it.
#include "support/player.h"

#include "app/commands.h"
#include "app/game.h"
#include "base/files.h"
#include "config.h"
#include "sim/combat/skill_effects.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MUSIC(name) WULIN_ROOT "/assets/sound/music/" name ".ogg"
#define SILENT "{'files': []}"

enum { TICK_FRAMES = AUDIO_RATE / TICKS_A_SECOND, LEFT = 0, RIGHT = 1, TONE_HERTZ = 441 };

typedef struct {
    const int16_t *samples;
    int32_t count; // of frames
} Recording;

static Recording record(Audio *audio, double seconds) {
    int32_t count = (int32_t)lrint(seconds * AUDIO_RATE);
    int16_t *samples = ARENA_NEW(scratch_arena(), int16_t, 2 * count);
    audio_record(audio, samples, count);
    return (Recording){samples, count};
}

// The root of the mean square, of full scale.
static double level(Recording recording, int32_t ear) {
    double sum = 0;
    for (int32_t i = 0; i < recording.count; i++)
        sum += pow(recording.samples[2 * i + ear] / 32767.0, 2);
    return sqrt(sum / recording.count);
}

static double peak(Recording recording) {
    int32_t highest = 0;
    for (int32_t i = 0; i < 2 * recording.count; i++)
        highest = max_i(highest, abs(recording.samples[i]));
    return highest / 32767.0;
}

static double hertz(Recording recording) {
    int32_t rises = 0;
    for (int32_t i = 1; i < recording.count; i++)
        rises += recording.samples[2 * i - 2] < 0 && recording.samples[2 * i] >= 0;
    return (double)rises * AUDIO_RATE / recording.count;
}

// A WAV file of a second's sine, in mono.
static const char *write_tone(double height) {
    static const char HEADER[] = "RIFF\xAC\x58\x01\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x44\xAC\0\0"
                                 "\x88\x58\x01\0\x02\0\x10\0data\x88\x58\x01\0";
    static unsigned char file[sizeof HEADER - 1 + 2 * (size_t)AUDIO_RATE];
    memcpy(file, HEADER, sizeof HEADER - 1);
    unsigned char *next = file + sizeof HEADER - 1;
    for (int32_t i = 0; i < AUDIO_RATE; i++) {
        uint16_t bits =
            (uint16_t)lrint(32767 * height * sin(6.2831853 * TONE_HERTZ * i / AUDIO_RATE));
        *next++ = (unsigned char)bits;
        *next++ = (unsigned char)(bits >> 8);
    }
    return scratch_write("tone.wav", (const char *)file, sizeof file);
}

static Audio *open_tape(void) {
    faults_free(&game_faults);
    Audio *audio = audio_open_tape(&game_faults);
    audio_set_volumes(audio, 1, 1);
    record(audio, 0.2); // volumes glide
    return audio;
}

static void open_with_sound(Trial *trial, Screen screen, float music, float effects) {
    faults_free(&game_faults);
    open_game(trial, screen, 1280, 720);
    TileMap *map = &trial->match.content.map; // so that the scenario's own sounds decide
    map->music = map->ambience = (FileField){0};
    game.settings.music_volume = music;
    game.settings.effects_volume = effects;
    game_unmute(&game, audio_open_tape(&game_faults));
}

// Plays on, with nothing drawn. What is pressed is pressed once.
static Recording play(Input input, double seconds) {
    int32_t count = (int32_t)lrint(seconds * TICKS_A_SECOND) * TICK_FRAMES;
    int16_t *samples = ARENA_NEW(scratch_arena(), int16_t, 2 * count);
    for (int32_t done = 0; done < count; done += TICK_FRAMES) {
        game_update(&game, &input, 1.0 / TICKS_A_SECOND);
        if (game.flight || game.duel || game.screen == SCREEN_TITLE)
            game_draw(&game, &input, 1.0 / TICKS_A_SECOND);
        game_sound(&game);
        audio_record(game.play.speaker.audio, samples + 2 * done, TICK_FRAMES);
        memset(input.pressed, 0, sizeof input.pressed);
    }
    return (Recording){samples, count};
}

static Recording listen(double seconds) {
    return play((Input){0}, seconds);
}

TEST(an_effect_has_its_pitch_side_and_delay) {
    Audio *audio = open_tape();
    AudioShot shot = {1, .pan = -0.6f, .semitones = 7, .delay_seconds = 0.2f, .most = 1};
    assert_true(audio_play(audio, write_tone(0.2), (Place){0}, shot));
    assert_between(peak(record(audio, 0.2)), 0, 0);
    Recording heard = record(audio, 0.6);
    assert_between(hertz(heard), TONE_HERTZ * 1.48, TONE_HERTZ * 1.51);
    assert_between(level(heard, LEFT) / level(heard, RIGHT), 1.98, 2.02);
    record(audio, 0.1);
    assert_between(peak(record(audio, 0.2)), 0, 0);
    audio_close(audio);
}

TEST(effects_are_limited_in_number_and_the_urgent_come_first) {
    Audio *audio = open_tape();
    const char *tone = write_tone(0.01);
    for (int32_t i = 0; i < 5; i++)
        assert_int_equal(audio_play(audio, tone, (Place){0}, (AudioShot){1, .most = 3}), i < 3);
    for (int32_t i = 3; i < 30; i++)
        assert_int_equal(audio_play(audio, tone, (Place){0}, (AudioShot){1, .group = i, .most = 1}),
                         i < AUDIO_MOST_SHOTS);
    record(audio, 0.5);
    double crowd = peak(record(audio, 0.1));
    assert_between(crowd, 0.035, 0.037); // twenty in step would give 0.2, but they are ducked
    assert_true(audio_play(audio, tone, (Place){0},
                           (AudioShot){0.01f, .urgent = true, .group = 99, .most = 1}));
    assert_false(audio_play(audio, tone, (Place){0}, (AudioShot){1, .group = 99, .most = 1}));
    record(audio, 0.05);
    assert_between(peak(record(audio, 0.1)) / crowd, 0.94, 0.98); // one has made way
    audio_close(audio);
}

TEST(a_crowd_loads_one_new_effect_at_a_time) {
    Audio *audio = open_tape();
    const char *goal = WULIN_ROOT "/assets/sound/effects/goal.ogg";
    assert_true(audio_play(audio, write_tone(0.1), (Place){0}, (AudioShot){1, .most = 9}));
    assert_false(audio_play(audio, goal, (Place){0}, (AudioShot){1, .most = 9}));
    record(audio, 1.0 / TICKS_A_SECOND);
    assert_true(audio_play(audio, goal, (Place){0}, (AudioShot){1, .most = 9}));
    audio_close(audio);
}

TEST(twenty_at_full_scale_are_turned_down_and_keep_their_shape) {
    Audio *audio = open_tape();
    const char *tone = write_tone(1);
    for (int32_t i = 0; i < AUDIO_MOST_SHOTS; i++)
        audio_play(audio, tone, (Place){0}, (AudioShot){1, .urgent = true, .group = i, .most = 1});
    assert_between(peak(record(audio, 0.1)), 0.85, 0.9);
    Recording heard = record(audio, 0.5);
    assert_between(peak(heard) / level(heard, LEFT), 1.4, 1.43); // a clipped one would be near 1
    audio_close(audio);
}

// The second from the start of a fade that takes one.
static Recording record_fade(const char *from, const char *to) {
    Audio *audio = open_tape();
    audio_loop(audio, AUDIO_MUSIC, from, (Place){0}, 0.5f, 0);
    record(audio, 1);
    audio_loop(audio, AUDIO_MUSIC, to, (Place){0}, 0.5f, 1);
    Recording fade = record(audio, 1);
    record(audio, 0.02);
    assert_int_equal(peak(record(audio, 0.2)) > 0, to != NULL);
    audio_close(audio);
    return fade;
}

TEST(both_pieces_sound_through_a_cross_fade) {
    Recording out = record_fade(MUSIC("village"), NULL), in = record_fade(NULL, MUSIC("combat"));
    Recording both = record_fade(MUSIC("village"), MUSIC("combat"));
    for (int32_t i = 0; i < 2 * both.count; i++)
        assert_between(both.samples[i] - out.samples[i] - in.samples[i], -1, 1);
    assert_between(level((Recording){out.samples + AUDIO_RATE, TICK_FRAMES}, LEFT), 0.003, 1);
    assert_between(level((Recording){in.samples + AUDIO_RATE, TICK_FRAMES}, LEFT), 0.003, 1);
}

TEST(a_loop_comes_round_with_no_sample_lost_or_added) {
    enum { LAP = 1 << 21 }; // as tools/art/sound/ambience makes it
    Audio *audio = open_tape();
    audio_loop(audio, AUDIO_AMBIENCE, WULIN_ROOT "/assets/sound/ambience/river.ogg", (Place){0}, 1,
               0);
    record(audio, 0.1);
    Recording first = record(audio, (double)LAP / AUDIO_RATE), second = record(audio, 1);
    assert_between(level(second, LEFT), 0.005, 1);
    assert_memory_equal(first.samples, second.samples, 4 * (size_t)second.count);
    audio_close(audio);
}

#define LEADER "'leader': {'role': 'tough', 'faction': 'red', 'at': [20, 20]},"

// A foe comes for the leader, and neither can fall.
static Trial *start_ambush(bool boss, const char *sounds) {
    return trial_start(1,
                       FIELD_40 LEADER
                       "'roles': {" TOUGH ", 'foe': {'boss': %s, 'hp': 1000000}},"
                       "'sounds': {'ambience_map': " SILENT ", %s},"
                       "'spawns': [{'role': 'foe', 'faction': 'blue', 'at': [24, 20]}]",
                       boss ? "true" : "false", sounds);
}

TEST(a_fight_has_its_music_until_a_calm) {
    for (int32_t boss = 0; boss < 2; boss++) {
        Trial *trial = start_ambush(boss, boss ? "'music_map': " SILENT ", 'music_combat': " SILENT
                                               : "'music_map': " SILENT ", 'music_boss': " SILENT);
        open_with_sound(trial, SCREEN_PLAY, 1, 0);
        listen(3);
        assert_between(level(listen(1), LEFT), 0.03, 0.3);
        edits_apply(trial->world, (Edit){.kind = EDIT_DISMISS, .role = 1});
        listen(3);
        assert_between(level(listen(1), LEFT), 0.03, 0.3);
        listen(4.5);
        assert_between(peak(listen(1)), 0, 0);
        close_game();
    }
}

TEST(the_maps_music_gives_way_to_a_fight_and_comes_back) {
    Trial *trial = start_ambush(false, "'music_combat': " SILENT);
    open_with_sound(trial, SCREEN_PLAY, 1, 0);
    listen(3);
    assert_between(peak(listen(1)), 0, 0);
    edits_apply(trial->world, (Edit){.kind = EDIT_DISMISS, .role = 1});
    listen(8);
    assert_between(level(listen(1), LEFT), 0.02, 0.3);
    close_game();
}

// Two strangers fight, so many tiles across the screen from the leader.
static Recording hear_brawl(int32_t across) {
    Trial *trial =
        trial_start(1,
                    SIDES "'map': {'size': [80, 80]}, 'roles': {" POST "," TOUGH "},"
                          "'sounds': {'ambience_map': " SILENT "},"
                          "'leader': {'role': 'post', 'faction': 'green', 'at': [40, 40]},"
                          "'spawns': [{'role': 'tough', 'faction': 'red', 'at': [%d, %d]},"
                          "           {'role': 'tough', 'faction': 'blue', 'at': [%d, %d]}]",
                    40 + across, 40 - across, 41 + across, 41 - across);
    open_with_sound(trial, SCREEN_PLAY, 0, 1);
    Recording heard = listen(5);
    close_game();
    return heard;
}

TEST(a_fight_is_heard_on_its_side_and_less_from_afar) {
    Recording left = hear_brawl(-5), right = hear_brawl(5), near = hear_brawl(1);
    assert_true(level(left, LEFT) > 1.5 * level(left, RIGHT));
    assert_true(level(right, RIGHT) > 1.5 * level(right, LEFT));
    assert_true(level(near, RIGHT) > 1.5 * level(hear_brawl(8), RIGHT));
    assert_between(peak(hear_brawl(20)), 0, 0);
}

TEST(a_battle_of_two_thousand_does_not_clip_or_change_the_game) {
    Trial *trial = trial_start(
        1, SIDES
        "'map': {'size': [70, 70]}, 'roles': {" TOUGH ", 'soldier': {'hp': 150}},"
        "'leader': {'role': 'tough', 'faction': 'red', 'at': [35, 35]},"
        "'spawns': [{'role': 'soldier', 'faction': 'red', 'count': 1000, 'area': [10, 10, 50, 50]},"
        " {'role': 'soldier', 'faction': 'blue', 'count': 1000, 'area': [10, 10, 50, 50]}]");
    open_with_sound(trial, SCREEN_PLAY, 1, 1);
    Recording heard = listen(10);
    assert_between((double)trial->world->hits, 3000, 1e6);
    assert_between(peak(heard), 0.3, 0.9);
    assert_between(level(heard, LEFT), 0.06, 0.2); // far below what a limiter at work would give
    close_game();
    uint64_t with_sound = world_hash(trial->match.world);
    match_restart(&trial->match);
    for (int32_t tick = 0; tick < 10 * TICKS_A_SECOND; tick++)
        match_step(&trial->match, NULL, 0);
    assert_int_equal(world_hash(trial->match.world), with_sound);
}

#define ALONE                                                                              \
    FIELD_40 LEADER "'roles': {" TOUGH                                                     \
                    "}, 'goals': [{'text': 'Go', 'reach': [26, 26], 'within': 3}],"        \
                    "'sounds': {'ambience_map': " SILENT ", 'ambience_title': " SILENT "," \
                    "'ambience_flight': " SILENT ", 'ambience_duel': " SILENT "}"

static Input pressing(Button button) {
    Input input = {0};
    input.pressed[button] = true;
    return input;
}

TEST(insight_steps_and_victory_are_heard) {
    open_with_sound(trial_start(1, ALONE), SCREEN_PLAY, 0, 1);
    assert_between(peak(listen(1)), 0, 0);
    for (int32_t turn = 0; turn < 2; turn++) {
        assert_between(peak(play(pressing(BUTTON_INSIGHT), 3)), 0.05, 0.9);
        assert_between(peak(listen(0.5)), 0, 0);
    }
    Input walk = {.held[BUTTON_DOWN] = true};
    assert_between(peak(play(walk, 1)), 0.02, 0.9);
    play(walk, 1.5);
    assert_int_equal(game.play.match->world->outcome, OUTCOME_WON);
    assert_between(level(listen(2), LEFT), 0.03, 0.3);
    close_game();
}

TEST(the_title_and_its_menu_are_heard_at_the_volumes_set) {
    open_with_sound(trial_start(1, ALONE), SCREEN_TITLE, 1, 0);
    assert_between(level(listen(1.5), LEFT), 0.01, 0.3);
    game.settings.music_volume = 0;
    listen(0.2);
    assert_between(peak(play(pressing(BUTTON_DOWN), 0.2)), 0, 0);
    game.settings.effects_volume = 1;
    assert_between(peak(listen(0.2)), 0, 0);
    assert_between(peak(play(pressing(BUTTON_DOWN), 0.2)), 0.05, 0.9);
    close_game();
}

TEST(flight_and_duel_are_heard) {
    Trial *trial = trial_start(1, ALONE);
    const Content *content = &trial->match.content;
    open_with_sound(trial, SCREEN_HALL, 0, 1);
    game.flight =
        flight_screen_new(content, content->defs.flights.items, &game.ui, 1, &game_faults);
    flight_screen_unmute(game.flight, &game.play.speaker);
    assert_between(peak(listen(0.2)), 0, 0);
    assert_between(peak(play(pressing(BUTTON_CONFIRM), 0.7)), 0.05, 0.9);
    close_game();

    open_with_sound(trial, SCREEN_HALL, 0, 1);
    game.duel = duel_screen_new(content, content->defs.duels.items, &game.ui, 1, &game_faults);
    duel_screen_unmute(game.duel, &game.play.speaker);
    assert_between(peak(listen(0.5)), 0.05, 0.9);
    record(game.play.speaker.audio, 4);
    assert_between(peak(listen(0.1)), 0, 0);
    play(pressing(BUTTON_CONFIRM), 0.1);
    record(game.play.speaker.audio, 4); // past the menu's own sound
    assert_between(peak(listen(1.2)), 0.2, 0.9);
    close_game();
}

static void assert_has_sound(const char *kind, const char *word) {
    if (!speaker_cue(&game.play.speaker, kind, word, (Hearing){0}))
        fail_msg("there is no sound %s_%s", kind, word);
}

TEST(every_stock_weapon_voice_and_skill_has_a_sound) {
    Trial *trial = trial_start(1, ALONE);
    const Defs *defs = &trial->match.content.defs;
    open_with_sound(trial, SCREEN_PLAY, 0, 1);
    Loader loader = {.arena = scratch_arena(), .faults = &game_faults};
    for (int32_t i = 0; i < defs->roles.count; i++) {
        Sheet sheet;
        assert_true(sheet_load(&loader, defs->roles.items[i].sprite, &sheet));
        assert_has_sound("swing", sheet.weapon);
        assert_has_sound("hit", sheet.weapon);
        assert_has_sound("hurt", sheet.voice);
        assert_has_sound("death", sheet.voice);
    }
    loader_end(&loader);
    for (int32_t kind = 0; kind < EFFECT_COUNT; kind++)
        assert_has_sound("effect", EFFECTS[kind].name);
    for (const SkillDef *skill = defs->skills.items;
         skill < defs->skills.items + defs->skills.count; skill++)
        for (int32_t i = 0; i < skill->effects.count; i++)
            if (skill->effects.items[i].look)
                assert_has_sound("look", skill->effects.items[i].look);
    close_game();
}

TEST(every_stock_file_plays) {
    Audio *audio = open_tape();
    PathList paths = {0};
    file_list(scratch_arena(), WULIN_ROOT "/assets/sound", ".ogg", &paths);
    assert_between(paths.count, 60 + 11 + 8, 1000);
    for (int32_t i = 0; i < paths.count; i++) {
        bool loops = !strstr(paths.items[i], "/sound/effects/");
        audio_loop(audio, AUDIO_MUSIC, loops ? paths.items[i] : NULL, (Place){0}, 1, 0);
        if (!loops)
            audio_play(audio, paths.items[i], (Place){0},
                       (AudioShot){1, .urgent = true, .most = 1});
        record(audio, 0.03);
        if (peak(record(audio, 0.2)) < 0.002) fail_msg("%s is silent", paths.items[i]);
    }
    assert_string_equal(faults_text(&game_faults), "");
    free(paths.items);
    audio_close(audio);
}

static void assert_said(const char *wanted) {
    if (!strstr(faults_text(&game_faults), wanted))
        fail_msg("wanted \"%s\" in:\n%s", wanted, faults_text(&game_faults));
}

TEST(a_missing_file_is_a_fault_at_its_place) {
    Match match;
    const char *path = scratch_json("lost.json", "{'map': {'size': [9, 9]}, 'sounds':\n"
                                                 "{'step': {'files': ['gone.ogg']}}}");
    assert_false(match_open(&match, path, 1, NULL, &game_faults));
    match_close(&match, &game_faults);
    assert_said("lost.json:2:21: error: there is no file \"gone.ogg\"");
    faults_free(&game_faults);
}

TEST(a_broken_file_gets_one_warning_at_its_place_and_the_game_goes_on) {
    FileContents holed = file_read(scratch_arena(), MUSIC("title"));
    memset(holed.bytes + 12000, 0, 9000);
    scratch_write("holed.ogg", holed.bytes, (size_t)holed.size);
    scratch_write("cut.ogg", holed.bytes, 2000);
    scratch_write("words.ogg", "no sound", 8);
    scratch_write("empty.ogg", "", 0);
    open_with_sound(trial_start(1,
                                FIELD_40 LEADER "'roles': {" TOUGH "}, 'sounds': {\n"
                                                "'music_map': {'files': 'holed.ogg'},\n"
                                                "'ambience_map': {'files': 'cut.ogg'},\n"
                                                "'step': {'files': ['words.ogg',\n'empty.ogg']}}"),
                    SCREEN_PLAY, 1, 1);
    play((Input){.held[BUTTON_DOWN] = true}, 4);
    assert_said("scenario.json:2:24: warning: can't play");
    assert_said("holed.ogg\": it is damaged part way in");
    assert_said("scenario.json:3:27: warning: can't play");
    assert_said("scenario.json:4:20: warning: can't play");
    assert_said("scenario.json:5:1: warning: can't play");
    assert_int_equal(game_faults.warnings, 4);
    assert_int_equal(game.screen, SCREEN_PLAY);
    close_game();
}

TEST(with_no_device_the_game_plays_silently) {
    Trial *trial = start_ambush(false, "'step': {}");
    assert_true(
        game_open(&game, &trial->match, display_open_canvas(64, 64), SCREEN_PLAY, &game_faults));
    // The driver starts, as on a machine with no sound card, and then its device won't open.
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", ".", 1);
    Audio *audio = audio_open(&game_faults);
    assert_null(audio);
    game_unmute(&game, audio);
    for (int32_t i = 0; i < 5 * TICKS_A_SECOND; i++) {
        game_update(&game, &(Input){0}, 1.0 / TICKS_A_SECOND);
        game_sound(&game);
    }
    assert_true(trial->world->hits > 0);
    assert_string_equal(faults_text(&game_faults), "");
    close_game();
}

TEST(a_device_gets_the_mix_but_sim_and_shot_never_open_one) {
    const char *device = scratch_write("device.raw", "", 0);
    remove(device);
    setenv("SDL_AUDIODRIVER", "disk", 1);
    setenv("SDL_DISKAUDIOFILE", device, 1);
    const char *scenario = scratch_json("alone.json", "{" ALONE "}");
    Options options = {COMMAND_SIM,
                       {&scenario, 1, 1},
                       .no_mods = true,
                       .seconds = 1,
                       .output = scratch_write("shot.png", "", 0),
                       .width = 64,
                       .height = 64};
    assert_int_equal(commands_run(&options), EXIT_FINE);
    options.command = COMMAND_SHOT;
    assert_int_equal(commands_run(&options), EXIT_FINE);
    assert_false(file_exists(device));

    Audio *audio = audio_open(&game_faults);
    audio_set_volumes(audio, 1, 1);
    audio_loop(audio, AUDIO_MUSIC, MUSIC("combat"), (Place){0}, 1, 0);
    double end = audio_seconds(audio) + 0.5;
    for (int32_t waits = 0; waits < 3000 && audio_seconds(audio) < end; waits++)
        nanosleep(&(struct timespec){.tv_nsec = 10000000}, NULL);
    audio_close(audio);
    FileContents mix = file_read(scratch_arena(), device);
    assert_between(peak((Recording){(const int16_t *)(void *)mix.bytes, mix.size / 4}), 0.1, 0.9);
}
