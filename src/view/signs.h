// What is drawn over each fighter: its health bar, and signs of its mood.
#pragma once

#include "view/scene.h"

// The one pointed at, read, or fought by the leader.
bool signs_singles_out(const Scene *scene, RoleId role);

void signs_draw_overhead(Scene *scene, double now);

// One that pays the player no heed says why.
void signs_draw_words(const Scene *scene, Ui *ui);
