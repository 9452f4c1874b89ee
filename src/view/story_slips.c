#include "view/story_slips.h"

#include "sim/story/goals.h"
#include "ui/widgets.h"
#include "view/status_plates.h"

#include <string.h>

#define MET_SECONDS 1.3f // for which a goal that is met still shows
#define ARRIVAL_SECONDS 4.2f
#define UNROLL_SECONDS 0.3f
#define WIDTH 330.0f

// A Chinese character is three bytes, and takes about as long to read as three letters.
static float reading_seconds(const char *text) {
    return min_f(3 + 0.06f * (float)strlen(text), 14);
}

// 0 to 1, for something that shows for so many seconds.
static float unrolled(float age, float seconds) {
    float share = clamp_f(min_f(age, seconds - age) / UNROLL_SECONDS, 0, 1);
    return share * (2 - share);
}

void story_slips_pass(StorySlips *slips, const World *world, float seconds) {
    const GoalDef *goal = goals_current(world);
    if (!slips->has_begun || slips->goals_met != world->goals_met) {
        slips->goal_age = world->goals_met > 0 ? 0 : MET_SECONDS;
        if (goal && goal->says) {
            slips->speech = goal->says;
            slips->speaker = goal->speaker;
            // It waits for the name of the place to be read.
            slips->speech_age =
                world->scenario->region > 0 ? min_f(slips->age - ARRIVAL_SECONDS + 1, 0) : 0;
        }
    }
    for (int32_t i = 0; i < world->scenario->triggers.count; i++) {
        const TriggerDef *trigger = &world->scenario->triggers.items[i];
        TriggerState state = world->triggers[i];
        if (!trigger->says || !state.has_acted || state.acted_at < slips->heard_until) continue;
        slips->speech = trigger->says;
        slips->speaker = trigger->speaker;
        slips->speech_age = (float)(world->tick - state.acted_at) / TICKS_A_SECOND;
    }
    slips->heard_until = world->tick;
    slips->has_begun = true;
    slips->goals_met = world->goals_met;
    slips->age += seconds;
    slips->goal_age += seconds;
    slips->speech_age += seconds;
}

static void clip_from_left(Ui *ui, float end, float share) {
    ui_clip(ui, &(Box){ui->left, 0, (end + 8 - ui->left) * share, ui->height});
}

// Returns its foot.
static float draw_goal(const StorySlips *slips, Ui *ui, const World *world) {
    bool is_met = slips->goal_age < MET_SECONDS && world->goals_met > 0;
    const GoalDef *goal =
        is_met ? &world->scenario->goals.items[world->goals_met - 1] : goals_current(world);
    if (!goal) return 2;
    TextStyle style = {17, .color = is_met ? FADED_INK : INK};
    Vec2 room = {WIDTH - 58, 72}, size = ui_paragraph_size(ui, goal->text, room, style);
    Box box = {ui->left + 14, 14, size.x + 62, max_f(size.y + 16, 40)};
    clip_from_left(ui, box.x + box.width,
                   is_met ? 1 : unrolled(slips->goal_age - MET_SECONDS, INFINITY));
    ui_plate(ui, PLATE_SLIP, box);
    ui_seal(ui, is_met ? "成" : "令", (Vec2){box.x + 23, box.y + 20}, 27);
    ui_paragraph(ui, goal->text, (Box){box.x + 44, box_middle(box).y - size.y / 2, room.x, room.y},
                 ALIGN_LEFT, style);
    if (is_met)
        ui_fill(ui,
                (Box){box.x + 42, box_middle(box).y,
                      (size.x + 4) * unrolled(slips->goal_age, INFINITY), 2},
                CINNABAR);
    ui_clip(ui, NULL);
    return box.y + box.height;
}

static void draw_lesson(Ui *ui, const World *world, float top) {
    const ScenarioDef *scenario = world->scenario;
    TextStyle style = {16, .color = INK}, help = {14, .color = FADED_INK};
    Vec2 room = {WIDTH - 32, 220};
    Box box = {ui->left + 14, top, WIDTH,
               56 + ui_paragraph_size(ui, scenario->about, room, style).y};
    ui_plate(ui, PLATE_SLIP, box);
    ui_paragraph(ui, scenario->about, (Box){box.x + 16, box.y + 13, room.x, room.y}, ALIGN_LEFT,
                 style);
    Vec2 at = {box.x + 16, box.y + box.height - 24};
    static const char *const KEYS[][2] = {{"R", "restart"}, {"Tab", "read minds"}};
    for (int32_t i = scenario->shelf ? 0 : 1; i < COUNT_OF(KEYS); i++) {
        at.x += ui_key(ui, KEYS[i][0], at, ALIGN_LEFT) + 6;
        at.x += ui_label(ui, KEYS[i][1], at, WIDTH, ALIGN_LEFT, help) + 14;
    }
    if (scenario->time_limit_ticks == 0) return;
    int32_t left = max_i(scenario->time_limit_ticks - world->tick, 0) / TICKS_A_SECOND;
    ui_label(ui, UI_FORMAT(ui, "%d s", left), (Vec2){box.x + box.width - 16, at.y}, 70, ALIGN_RIGHT,
             (TextStyle){19, RED_INK, .bold = true});
}

// That of the first on the map who has this role.
static uint32_t color_of_speaker(const World *world, const RoleDef *speaker) {
    const SpawnsField *spawns = &world->scenario->spawns;
    for (int32_t i = 0; i < spawns->count; i++)
        if (&world->defs->roles.items[spawns->items[i].role] == speaker)
            return (uint32_t)world->defs->factions.items[spawns->items[i].faction].color;
    return GOLD;
}

static void draw_speech(const StorySlips *slips, Portraits *portraits, Ui *ui, const World *world) {
    float share = unrolled(slips->speech_age, reading_seconds(slips->speech));
    if (share == 0 || (slips->speaker == NONE && world->leader == NOBODY)) return;
    const RoleDef *speaker = slips->speaker == NONE ? role_def(world, world->leader)
                                                    : &world->defs->roles.items[slips->speaker];
    TextStyle style = {17, .color = INK};
    Vec2 room = {276, 140};
    float height = max_f(ui_paragraph_size(ui, slips->speech, room, style).y + 44, 84);
    Box box = {ui->left + 64, ui->height - 146 - height, room.x + 76, height};
    clip_from_left(ui, box.x + box.width, share);
    ui_plate(ui, PLATE_SLIP, box);
    portraits_draw(portraits, ui, speaker, color_of_speaker(world, speaker),
                   box_about((Vec2){box.x, box_middle(box).y}, 80, 80));
    ui_label(ui, speaker->name, (Vec2){box.x + 62, box.y + 21}, room.x, ALIGN_LEFT,
             (TextStyle){17, RED_INK, .bold = true});
    ui_paragraph(ui, slips->speech, (Box){box.x + 62, box.y + 33, room.x, room.y}, ALIGN_LEFT,
                 style);
    ui_clip(ui, NULL);
}

void story_slips_draw(const StorySlips *slips, Portraits *portraits, Ui *ui, const World *world) {
    float foot = draw_goal(slips, ui, world);
    if (world->scenario->about && world->scenario->region == 0) draw_lesson(ui, world, foot + 8);
    if (slips->speech) draw_speech(slips, portraits, ui, world);
}

void story_slips_arrival(const StorySlips *slips, Ui *ui, const World *world) {
    const ScenarioDef *scenario = world->scenario;
    float share = unrolled(slips->age, ARRIVAL_SECONDS);
    if (scenario->region == 0 || !scenario->title || share == 0) return;
    const char *about = scenario->about ? scenario->about : "";
    TextStyle style = {16, .color = INK};
    float width = min_f(ui->right - ui->left - 2 * (WIDTH + 48), 480);
    Vec2 room = {width - 36, 66};
    Box box = {(ui->width - width) / 2, 28, width,
               2 * SCROLL_BORDER + 58 + ui_paragraph_size(ui, about, room, style).y};
    Vec2 middle = {ui->width / 2, box.y + SCROLL_BORDER + 26};
    ui_hand_scroll(ui, box, share);
    float taken = ui_label(ui, scenario->title, middle, width - 130, ALIGN_CENTRE,
                           (TextStyle){28, RED_INK, .bold = true});
    ui_clouds(ui, middle, taken + 20, 20);
    ui_paragraph(ui, about, (Box){box.x + 18, middle.y + 22, room.x, room.y}, ALIGN_CENTRE, style);
    ui_clip(ui, NULL);
}
