// The plates that show a face and its health: the hero's, the target's and a boss's.
#pragma once

#include "sim/world.h"
#include "view/portraits.h"

#define HERO_PLATE_END 354.0f // from the left of the HUD
#define HEALTH_RED 0xFFE0402Fu
#define QI_BLUE 0xFF48B4D4u

// Its pale end trails the real share, to show what a blow took. All zeros is a start.
typedef struct {
    RoleId role;
    float share;
} Lag;

// How a fighter stands.
typedef struct {
    const RoleDef *def;
    uint32_t color;
    int32_t hp, qi; // NONE for no qi
    float lagging;
} Standing;

#define STANDING_WIDTH 334.0f

// `corner` is its top left. Returns the box of the face, which is on the left unless `mirrored`.
Box status_plates_standing(Portraits *portraits, Ui *ui, Standing standing, Vec2 corner,
                           bool mirrored);

// All zeros is a start.
typedef struct {
    Lag hero, target, boss;
    bool has_boss; // it is `boss.role`
} StatusPlates;

void status_plates_hero(StatusPlates *plates, Portraits *portraits, Ui *ui, const World *world,
                        float seconds);

// At the top: the boss that the leader faces, and `target`, which may be NOBODY. False if there is
// neither.
bool status_plates_foes(StatusPlates *plates, Portraits *portraits, Ui *ui, const World *world,
                        RoleId target, float seconds);
