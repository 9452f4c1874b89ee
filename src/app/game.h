// The game as the player has it: which screen shows, and how one leads to another.
#pragma once

#include "app/duel_screen.h"
#include "app/flight_screen.h"
#include "app/play.h"
#include "app/settings_screen.h"
#include "view/hall.h"
#include "view/journey.h"

typedef enum {
    SCREEN_TITLE,
    SCREEN_HALL,
    SCREEN_JOURNEY,
    SCREEN_SETTINGS,
    SCREEN_MODS,
    SCREEN_PLAY,
    SCREEN_PAUSE,
    SCREEN_ENDING,
    SCREEN_GONE
} Screen;

// A message about the data, over whatever screen shows.
typedef struct {
    Arena arena;
    const char *heading, *text;
    float seconds_left;
} Notice;

// It holds pointers into itself, so it must not be moved.
typedef struct {
    Ui ui;
    Play play;
    Hall hall;
    Journey journey;
    Settings settings;
    SettingsScreen settings_screen;
    FlightScreen *flight; // at most one of these, over the hall
    DuelScreen *duel;
    Screen screen;
    int32_t menu_focus;
    Screen under_settings; // and where its focus was
    int32_t focus_under_settings;
    Notice notice;
    double until_reload; // seconds; 0 if no file has changed
} Game;

// It borrows the match, the display and the faults. False, with a fault, if a file can't be used.
// Either way, game_close ends it.
bool game_open(Game *game, Match *match, Display *display, Screen screen, Faults *faults);
void game_close(Game *game);

// Reads the settings from this file, and saves them there from now on. It borrows the path.
void game_keep_settings(Game *game, const char *path);

// Brings the hall, the journey and any small game up to date with the match's data.
void game_restock(Game *game);

// Lets `seconds` of real time pass.
void game_update(Game *game, const Input *input, double seconds);

// Menus take their input as they are drawn.
void game_draw(Game *game, const Input *input, double seconds);

// An open game is silent until it is given a device, which it then owns. NULL leaves it silent.
void game_unmute(Game *game, Audio *audio);

// Call it after each frame is drawn.
void game_sound(Game *game);
