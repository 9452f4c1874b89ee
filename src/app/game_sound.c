#include "app/game.h"

#define FADE_SECONDS 1.2f

void game_unmute(Game *game, Audio *audio) {
    game->play.speaker.audio = audio;
    speaker_learn(&game->play.speaker, &game->play.match->content.defs);
}

static void play_loops(Speaker *speaker, const char *music, const char *ambience) {
    speaker_loop(speaker, AUDIO_MUSIC, (Loop){.id = music}, FADE_SECONDS);
    speaker_loop(speaker, AUDIO_AMBIENCE, (Loop){.id = ambience}, FADE_SECONDS);
}

static bool is_in_a_world(const Game *game) {
    Screen screen = game->screen == SCREEN_SETTINGS ? game->under_settings : game->screen;
    return screen == SCREEN_PLAY || screen == SCREEN_PAUSE || screen == SCREEN_ENDING;
}

// The music of a small game stops for its ending.
static void choose_loops(Game *game) {
    Play *play = &game->play;
    if (game->flight) {
        bool goes_on = flight_screen_game(game->flight)->outcome == FLIGHT_OPEN;
        play_loops(&play->speaker, goes_on ? "music_flight" : NULL, "ambience_flight");
    } else if (game->duel) {
        bool goes_on = duel_screen_game(game->duel)->outcome == DUEL_OPEN;
        play_loops(&play->speaker, goes_on ? "music_duel" : NULL, "ambience_duel");
    } else if (is_in_a_world(game)) {
        world_sound_frame(&play->sound, &play->speaker, play->scene);
    } else {
        play_loops(&play->speaker, "music_title", "ambience_title");
    }
}

void game_sound(Game *game) {
    Speaker *speaker = &game->play.speaker;
    // A game that has gone may have lost its definitions.
    if (!speaker->audio || game->screen == SCREEN_GONE) return;
    audio_set_volumes(speaker->audio, game->settings.music_volume, game->settings.effects_volume);
    choose_loops(game);
    uint32_t heard = game->ui.heard;
    const char *word = heard & UI_HEARD_BACK      ? "back"
                       : heard & UI_HEARD_CONFIRM ? "confirm"
                                                  : "move";
    if (heard) speaker_cue(speaker, "menu", word, (Hearing){0});
    speaker_flush(speaker);
}
