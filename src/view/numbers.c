#include "view/numbers.h"

#include <stdio.h>

enum { MOST_OF_OTHERS = 6, MOST_NUMBERS = 60 };

#define SECONDS 0.85f
#define POP_SECONDS 0.09f // it shows larger at first

typedef struct Number {
    int32_t value;
    bool is_gain;
    Vec2 at;
    float sway;
    double born;
    TextStyle style;
} Number;

// The player's own blows and wounds stand out. Of the others' only a few show, or they would hide
// the fight.
void numbers_add(Numbers *numbers, const World *world, const Event *event, Vec2 at, float sway,
                 double now) {
    TextStyle style = {15, PAPER, .bold = true, .outlined = true};
    if (event->who == world->leader) {
        style.size = event->skill ? 30 : 25;
        style.color = 0xFFFFD56Au;
    } else if (event->other == world->leader) {
        style.size = 22;
        style.color = 0xFFFF6A55u;
    } else if (numbers->count >= MOST_OF_OTHERS) {
        return;
    }
    if (event->kind == EVENT_HEAL) style.color = 0xFF8CF0B0u;
    if (numbers->count < MOST_NUMBERS)
        ARRAY_PUSH(numbers,
                   (Number){event->amount, event->kind == EVENT_HEAL, at, 24 * sway, now, style});
}

void numbers_forget_the_spent(Numbers *numbers, double now) {
    int32_t kept = 0;
    for (int32_t i = 0; i < numbers->count; i++)
        if (now - numbers->items[i].born < SECONDS) numbers->items[kept++] = numbers->items[i];
    numbers->count = kept;
}

void numbers_draw(const Numbers *numbers, Ui *ui, const Camera *camera, double now) {
    for (int32_t i = 0; i < numbers->count; i++) {
        Number number = numbers->items[i];
        float age = (float)(now - number.born), left = 1 - age / SECONDS;
        float risen = 1 - left * left * left;
        Vec2 at = {number.at.x + number.sway * risen, number.at.y - 22 - 26 * risen};
        char text[16];
        snprintf(text, sizeof text, "%s%d", number.is_gain ? "+" : "", number.value);
        number.style.color = color_faded(number.style.color, left * 4);
        if (age < POP_SECONDS && number.style.size >= 25) number.style.size = 38;
        ui_text(ui, text, vec_scale(camera_to_window(camera, at), 1 / ui->scale), ALIGN_CENTRE,
                number.style);
    }
}
