#include "platform/input.h"

#include "platform/sdl.h"

// By position, not by letter, so that they stay together on any keyboard.
static const struct {
    SDL_Scancode key;
    Button button;
} KEYS[] = {
    {SDL_SCANCODE_W, BUTTON_UP},           {SDL_SCANCODE_UP, BUTTON_UP},
    {SDL_SCANCODE_S, BUTTON_DOWN},         {SDL_SCANCODE_DOWN, BUTTON_DOWN},
    {SDL_SCANCODE_A, BUTTON_LEFT},         {SDL_SCANCODE_LEFT, BUTTON_LEFT},
    {SDL_SCANCODE_D, BUTTON_RIGHT},        {SDL_SCANCODE_RIGHT, BUTTON_RIGHT},
    {SDL_SCANCODE_SPACE, BUTTON_STRIKE},   {SDL_SCANCODE_J, BUTTON_STRIKE},
    {SDL_SCANCODE_RETURN, BUTTON_CONFIRM}, {SDL_SCANCODE_KP_ENTER, BUTTON_CONFIRM},
    {SDL_SCANCODE_ESCAPE, BUTTON_BACK},    {SDL_SCANCODE_P, BUTTON_BACK},
    {SDL_SCANCODE_F11, BUTTON_FULLSCREEN}, {SDL_SCANCODE_TAB, BUTTON_INSIGHT},
    {SDL_SCANCODE_R, BUTTON_RESTART},      {SDL_SCANCODE_PERIOD, BUTTON_STEP},
    {SDL_SCANCODE_1, BUTTON_SKILL},        {SDL_SCANCODE_2, BUTTON_SKILL + 1},
    {SDL_SCANCODE_3, BUTTON_SKILL + 2},    {SDL_SCANCODE_4, BUTTON_SKILL + 3},
    {SDL_SCANCODE_5, BUTTON_SKILL + 4},    {SDL_SCANCODE_6, BUTTON_SKILL + 5},
    {SDL_SCANCODE_7, BUTTON_SKILL + 6},    {SDL_SCANCODE_8, BUTTON_SKILL + 7},
    {SDL_SCANCODE_9, BUTTON_SKILL + 8},
};

static void point_at(Input *input, Display *display, int32_t x, int32_t y) {
    int points_wide = 1;
    SDL_GetWindowSize(display->window, &points_wide, NULL);
    float density = (float)display_bounds(display).width / (float)points_wide;
    input->pointer = (Vec2){(float)x * density, (float)y * density};
    input->pointer_moved = input->pointer_seen = true;
}

static void take_event(Input *input, Display *display, const SDL_Event *event) {
    switch (event->type) {
    case SDL_QUIT:
        input->closed = true;
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        input->lost_textures = true;
        break;
    case SDL_WINDOWEVENT:
        input->lost_focus |= event->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
        break;
    case SDL_KEYDOWN:
        for (int32_t i = 0; i < COUNT_OF(KEYS) && !event->key.repeat; i++)
            input->pressed[KEYS[i].button] |= KEYS[i].key == event->key.keysym.scancode;
        break;
    case SDL_MOUSEMOTION:
        // A click belongs where it was made, however far the pointer has gone since.
        if (!input->pressed[BUTTON_POINTER])
            point_at(input, display, event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        input->pressed[BUTTON_SKILL] |= event->button.button == SDL_BUTTON_RIGHT;
        if (event->button.button != SDL_BUTTON_LEFT) break;
        input->pressed[BUTTON_POINTER] = true;
        point_at(input, display, event->button.x, event->button.y);
        break;
    default:
        break;
    }
}

void input_poll(Input *input, Display *display) {
    bool was_held_back = input->pressed[BUTTON_POINTER];
    *input = (Input){.pointer = input->pointer, .pointer_seen = input->pointer_seen};
    int x, y;
    SDL_GetMouseState(&x, &y);
    if (was_held_back) point_at(input, display, x, y);
    for (SDL_Event event; SDL_PollEvent(&event);)
        take_event(input, display, &event);
    const Uint8 *keys = SDL_GetKeyboardState(NULL);
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        input->held[KEYS[i].button] |= keys[KEYS[i].key];
    input->held[BUTTON_POINTER] = SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK;
}
