// Insight on the ground: who is after whom, how far they see, where they are going and who called.
#pragma once

#include "view/scene.h"

// Over the finished scene: it darkens it, and then draws the fighters that matter again.
void insight_draw(Scene *scene, Ui *ui, float blend);
