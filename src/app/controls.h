// Turns the pointer and the keys into orders for the leader.
#pragma once

#include "view/scene.h"

// All zeros is a start.
typedef struct {
    Order order; // only the newest counts, since each replaces the last
    bool has_order;
    enum { POINTER_IDLE, POINTER_WALKS, POINTER_FIGHTS } pointer;
    Vec2 steering;     // as last ordered
    float strike_wait; // seconds for which a strike keeps the keys from walking
    RoleId resume;     // the target to go back to after a skill, while `resumes`
    bool resumes;
    const char *notice; // why a skill was not used,
    float notice_left;  // for this many more seconds
    bool has_walked, has_attacked, has_cast, has_used_insight;
} Controls;

// Call it on every frame. `seconds` is game time.
void controls_read(Controls *controls, const Input *input, Scene *scene, float seconds,
                   float blend);

// The direction that the keys give, on the screen; zero for none.
Vec2 controls_key_direction(const Input *input);

// What went wrong, or what the player has not tried yet; or NULL.
const char *controls_hint(const Controls *controls, const World *world);
