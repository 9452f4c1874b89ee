// Swings and the blows that they land. A swing's frames belong to the simulation, so a blow lands
// on its hit frame with or without a window.
#pragma once

#include "sim/world.h"

enum { MOST_DAMAGE = 1000000000 };

// Its next attack must wait a whole interval.
void blows_use_turn(World *world, RoleId self);

// `skill` is NONE for a plain blow.
void blows_start_swing(World *world, RoleId self, int32_t skill, int32_t ticks);

// Starts a swing at its target, or else brings its next frame forward to when it may.
void blows_swing_when_ready(World *world, RoleId self);

// Plays this frame of its swing. False if it is not swinging, and so is free to act.
bool blows_continue_swing(World *world, RoleId self);

// A swing that has not yet landed never will.
void blows_withhold(World *world, RoleId self);

// It stops swinging at once. The next swing comes no sooner for it.
void blows_cancel_swing(World *world, RoleId self);

// All the blows of this tick land together, so two roles can fell each other.
void blows_land(World *world);

// `killer` may be NOBODY.
void blows_fell(World *world, RoleId self, RoleId killer);

// Gives back hit points, quietly. Returns how many it had room for.
int32_t blows_restore(World *world, RoleId self, int32_t amount);

// The same as a deed, which is seen, and hated. `skill` may be NONE.
void blows_heal(World *world, RoleId healer, RoleId healed, int32_t amount, int32_t skill,
                const char *why);
