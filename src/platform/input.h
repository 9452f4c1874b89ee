// What the player did since the last frame.
#pragma once

#include "platform/display.h"

typedef enum {
    BUTTON_POINTER,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_STRIKE,
    BUTTON_CONFIRM,
    BUTTON_BACK,
    BUTTON_FULLSCREEN,
    BUTTON_INSIGHT,
    BUTTON_RESTART,
    BUTTON_STEP,
    BUTTON_SKILL, // the first of nine
    BUTTON_COUNT = BUTTON_SKILL + 9
} Button;

// It carries over from frame to frame. All zeros is a start.
typedef struct {
    bool held[BUTTON_COUNT];
    bool pressed[BUTTON_COUNT]; // even if already let go
    Vec2 pointer;               // in pixels
    bool pointer_moved, pointer_seen;
    bool closed, lost_focus, lost_textures;
} Input;

void input_poll(Input *input, Display *display);

static inline bool input_is_down(const Input *input, Button button) {
    return input->held[button] || input->pressed[button];
}
