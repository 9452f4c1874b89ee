// Insight's card: one role's tactic, action, hate table and last decisions, in plain words.
#pragma once

#include "view/portraits.h"
#include "view/scene.h"

#define MIND_CARD_WIDTH 340.0f

void mind_card_draw(Ui *ui, Portraits *portraits, const Scene *scene, RoleId role, bool on_left);

// As the card gives it, such as "fled: struck by two".
void mind_card_describe(const World *world, Memory memory, char *text, size_t size);
