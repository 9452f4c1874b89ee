// Petals, rain, snow, mist and the like. Each fleck is a function of the time alone.
#pragma once

#include "view/wardrobe.h"

// False, with a fault, if the sheet of one of these, or of what comes with it, can't be used.
bool weather_load(Wardrobe *wardrobe, WeathersField weathers);

// Draws those that are `low`, or else the rest. They must have been loaded.
void weather_draw(Wardrobe *wardrobe, WeathersField weathers, bool low, Light light, Rect view,
                  double seconds);
