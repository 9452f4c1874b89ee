// What the story writes on paper: the goal, a lesson, a line of speech and the name of a place.
#pragma once

#include "sim/world.h"
#include "view/portraits.h"

// All zeros is a start. Ages are in seconds.
typedef struct {
    int32_t goals_met;
    bool has_begun;
    float age, goal_age, speech_age;
    const char *speech; // of the last goal or trigger that had something to say
    int32_t speaker;
    int32_t heard_until; // tick
} StorySlips;

// Call it on every frame, whether or not they are drawn.
void story_slips_pass(StorySlips *slips, const World *world, float seconds);

// Down the left side.
void story_slips_draw(const StorySlips *slips, Portraits *portraits, Ui *ui, const World *world);

// A region's title, for its first few seconds.
void story_slips_arrival(const StorySlips *slips, Ui *ui, const World *world);
