// Loads the data again as the game runs. Whatever fails leaves the last good data in place.
#pragma once

#include "app/game.h"

// Call it on every frame. It reloads when a file has changed.
void reload_if_changed(Game *game, double seconds);

// After the player has changed the list of mods.
void reload_as_chosen(Game *game);

// False, with a notice, if it can't be loaded.
bool reload_other_scenario(Game *game, const char *scenario);

// Tells of the first mod that has been left out, if there is one.
void reload_tell_of_mods(Game *game);

void reload_tell_unplayable(Game *game, const Faults *faults);

// Over every screen.
void reload_draw_notice(Game *game, float seconds);
