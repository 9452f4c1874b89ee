// The sky, peaks and clouds behind the land, each scrolling at its own rate.
#pragma once

#include "view/camera.h"
#include "view/map_art.h"

void backdrop_draw(const MapArt *art, Display *display, const Camera *camera, double seconds);
