// The leader's tactic is the player. Mouse, keys and scripts all come through this one door.
#pragma once

#include "sim/world.h"

// An order that makes no sense, such as to attack an ally or the dead, changes nothing.
void orders_give(World *world, Order order);

// Gives the script's orders that are due.
void orders_follow_script(World *world);

// One animation frame of an order to cast: into range, until the skill is ready, and then it ends.
void orders_carry_on_casting(World *world);
