// The ground that a dangerous attack is about to strike. It fills up as the blow comes.
#pragma once

#include "view/scene.h"

void telegraphs_draw(Scene *scene, float blend);
