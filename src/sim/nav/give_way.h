// Those that were asked to on this tick step aside, trade places or undo a jam.
#pragma once

#include "sim/world.h"

void give_way(World *world);
