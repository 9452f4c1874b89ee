// A scenario being played: its clock, camera, controls, Insight and HUD.
#pragma once

#include "app/controls.h"
#include "app/match.h"
#include "view/hud.h"
#include "view/sandbox_panel.h"
#include "view/skill_bar.h"
#include "view/sound/world_sound.h"

// All zeros, with `match`, `ui` and `faults` set, is a start.
typedef struct {
    Match *match;
    Ui *ui;
    Faults *faults;
    Scene *scene;
    Hud hud;
    SkillBar skill_bar;
    SandboxPanel sandbox;
    Speaker speaker;
    WorldSound sound;
    Controls controls;
    Button clicked;    // on the skill bar, on the last frame; or BUTTON_COUNT
    bool on_interface; // the pointer is, so a tooltip may stand where the hint would
    Edit edit;         // asked for on the last frame
    bool waits;        // a lesson stands still until the player is ready
    double owed_ticks; // real time that has not yet been simulated
    float since_end;   // seconds since the game was won or lost
} Play;

// Each is false, with a fault, if a file can't be used.

// Loads the pictures of the match's scenario.
bool play_load(Play *play);

// For when the renderer has lost them. Each is made again as it is drawn, and nothing else changes.
bool play_forget_textures(Play *play);

// Lets go of all that it knew of the world and the data, which have been replaced.
bool play_adopt(Play *play);

// For a new world of the same scenario.
bool play_begin(Play *play);

// Lets `seconds` of real time pass. However it is cut into frames, the same ticks run.
bool play_update(Play *play, const Input *input, double seconds);

void play_unload(Play *play);

void play_draw_scene(Play *play, float seconds);
void play_draw_hud(Play *play, float seconds);
