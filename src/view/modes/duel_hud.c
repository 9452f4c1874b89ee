#include "view/modes/duel_hud.h"

#include "ui/widgets.h"

#include <stdio.h>

#define QI_BLUE 0xFF62C4DCu
#define MONSTER_RED 0xFFFFA890u
#define DULL_PAPER 0xFF9A92A0u
#define CARD_HEIGHT 178.0f
#define LOG_WIDTH 490.0f
#define PLATE_WIDTH 400.0f
#define ICON_SIZE 52.0f

bool duel_hud_open(DuelHud *hud, const Duel *duel, Faults *faults) {
    const SkillsField *skills = &duel->sides[SIDE_PLAYER].role->skills;
    *hud = (DuelHud){.deeds = {DEED_ATTACK}, .count = skills->count + 2};
    hud->deeds[hud->count - 1] = DEED_FLEE;
    bool loaded = fitted_load(&hud->icons[0], duel->def->attack_icon, faults) &&
                  fitted_load(&hud->icons[hud->count - 1], duel->def->flee_icon, faults);
    for (int32_t i = 0; loaded && i < skills->count; i++) {
        hud->deeds[i + 1] = skills->items[i];
        loaded = fitted_load(&hud->icons[i + 1], duel->defs->skills.items[skills->items[i]].icon,
                             faults);
    }
    return loaded;
}

void duel_hud_close(DuelHud *hud) {
    for (int32_t i = 0; i < hud->count; i++)
        fitted_free(&hud->icons[i]);
    *hud = (DuelHud){0};
}

// In a very wide window it keeps near the fighters.
static float margin_of(const Ui *ui) {
    return max_f((ui->width - 1256) / 2, 12);
}

static void draw_bar(Ui *ui, Box bar, int32_t value, int32_t full, float lagging, uint32_t color) {
    char text[32];
    ui_picture(ui, PICTURE_BAR, bar, color_mix(INK, FADED_INK, 0.5f));
    ui_picture_part(ui, PICTURE_BAR, bar, PAPER, lagging);
    ui_picture_part(ui, PICTURE_BAR, bar, color, (float)value / (float)full);
    snprintf(text, sizeof text, "%d / %d", value, full);
    ui_text(ui, text, (Vec2){bar.x + bar.width + 10, bar.y + bar.height / 2}, ALIGN_LEFT,
            (TextStyle){16, color_mix(color, PAPER, 0.6f), .bold = true});
}

static void draw_statuses(Ui *ui, const Duellist *self, Vec2 right) {
    static const struct {
        Status status;
        const char *name;
        uint32_t color;
    } LABELS[] = {{STATUS_STUNNED, "Stun", 0xFFC8B0FFu},
                  {STATUS_POISONED, "Poison", 0xFFB4E060u},
                  {STATUS_BUFFED, "Ward", GOLD}};
    for (int32_t i = 0; i < COUNT_OF(LABELS); i++) {
        int32_t turns = self->turns_left[LABELS[i].status];
        if (turns == 0) continue;
        if (LABELS[i].status == STATUS_BUFFED) turns = min_i(turns, duel_turns(self->buff->ticks));
        char text[32];
        TextStyle style = {16, LABELS[i].color, .bold = true};
        snprintf(text, sizeof text, "%s %d", LABELS[i].name, turns);
        ui_text(ui, text, right, ALIGN_RIGHT, style);
        right.x -= ui_text_width(ui, text, style) + 12;
    }
}

// Its mind is there to be read, as everyone's is.
static void draw_odds(Ui *ui, const Duel *duel, const Duellist *shown, Vec2 top_right) {
    const Duellist *monster = &shown[SIDE_MONSTER];
    const RuleDef *rule = duel_monster_rule(duel, shown);
    if (!rule || monster->hp == 0 || shown[SIDE_PLAYER].hp == 0) return;
    Weight open[MOST_COMMANDS];
    int32_t count = 0;
    float total = 0;
    for (int32_t i = 0; i < rule->choose.count && count < MOST_COMMANDS; i++) {
        Weight weight = rule->choose.items[i];
        if (weight.weight <= 0 || !duel_allows(duel, monster, weight.choice)) continue;
        open[count++] = weight;
        total += weight.weight;
    }
    Box card = {top_right.x - 190, top_right.y, 190, 44 + 21 * (float)count};
    bool is_usual = rule == monster->role->rules.items;
    const char *heading = is_usual ? "Its next move" : "It is desperate!";
    if (monster->turns_left[STATUS_STUNNED] > 0) heading = "Once the stun ends";
    ui_picture(ui, PICTURE_CARD, card, UNTINTED);
    ui_text(ui, heading, (Vec2){card.x + 16, card.y + 20}, ALIGN_LEFT,
            (TextStyle){16, is_usual ? GOLD : MONSTER_RED, .bold = true});
    for (int32_t i = 0; i < count; i++) {
        char text[16];
        float y = card.y + 44 + 21 * (float)i;
        TextStyle style = {15, .color = PAPER};
        snprintf(text, sizeof text, "%.0f%%", 100 * open[i].weight / total);
        ui_text(ui, duel_words_deed(duel->defs, open[i].choice), (Vec2){card.x + 16, y}, ALIGN_LEFT,
                style);
        ui_text(ui, text, (Vec2){top_right.x - 16, y}, ALIGN_RIGHT, style);
    }
}

void duel_hud_sides(DuelHud *hud, Ui *ui, const Duel *duel, const Duellist *shown, float seconds) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Duellist *self = &shown[side];
        float x = side == SIDE_PLAYER ? margin_of(ui) : ui->width - margin_of(ui) - PLATE_WIDTH;
        float *lagging = &hud->lagging_health[side];
        *lagging = max_f((float)self->hp / (float)self->role->hp, *lagging - seconds * 0.25f);
        ui_picture(ui, PICTURE_BAND, (Box){x - 14, 2, PLATE_WIDTH + 28, 112}, UNTINTED);
        ui_text(ui, self->role->name, (Vec2){x + 36, 34}, ALIGN_LEFT,
                (TextStyle){20, PAPER, .bold = true});
        draw_statuses(ui, self, (Vec2){x + PLATE_WIDTH - 40, 35});
        draw_bar(ui, (Box){x + 36, 52, 240, 15}, self->hp, self->role->hp, *lagging, 0xFFE8483Au);
        if (self->role->qi > 0)
            draw_bar(ui, (Box){x + 36, 74, 240, 11}, self->qi, self->role->qi, 0, QI_BLUE);
    }
    draw_odds(ui, duel, shown, (Vec2){ui->width - margin_of(ui), 114});
}

static Box card_at(const Ui *ui, float x, float width) {
    return (Box){x, ui->height - CARD_HEIGHT - 10, width, CARD_HEIGHT};
}

void duel_hud_log(Ui *ui, const Duel *duel, const DuelLog *log) {
    Box card = card_at(ui, ui->width - margin_of(ui) - LOG_WIDTH, LOG_WIDTH);
    Rect inside = ui_pixels(ui, (Box){card.x, card.y, card.width - 10, card.height});
    ui_picture(ui, PICTURE_CARD, card, UNTINTED);
    if (log->count == 0) {
        ui_text(ui, duel->def->title, (Vec2){card.x + 22, card.y + 28}, ALIGN_LEFT,
                (TextStyle){22, GOLD, .bold = true});
        ui_paragraph(ui, duel->def->about, (Vec2){card.x + 22, card.y + 50}, card.width - 44,
                     ALIGN_LEFT, (TextStyle){17, .color = PAPER});
        ui_text(ui, "Click a command, or use the arrows and Enter. Esc leaves.",
                (Vec2){card.x + 22, card.y + 152}, ALIGN_LEFT,
                (TextStyle){15, .color = DULL_PAPER});
    }
    draw_clip(ui->display, &inside);
    for (int32_t i = 0; i < log->count; i++) {
        uint32_t color = log->lines[i].about == SIDE_PLAYER ? PAPER : MONSTER_RED;
        float age = (float)(log->count - 1 - i) / LOG_LINES;
        ui_text(ui, log->lines[i].text, (Vec2){card.x + 18, card.y + 22 + 22.3f * (float)i},
                ALIGN_LEFT, (TextStyle){15, .color = color_mix(color, FADED_INK, 0.5f * age)});
    }
    draw_clip(ui->display, NULL);
}

static void draw_command(DuelHud *hud, Ui *ui, const Duel *duel, int32_t number, Box cell,
                         bool listens) {
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    int32_t deed = hud->deeds[number];
    bool is_lit = listens && duel_allows(duel, player, deed);
    float size = min_f(ICON_SIZE, cell.width - 8), x = cell.x + cell.width / 2;
    if (number == hud->focus) ui_fill(ui, cell, color_faded(GOLD, listens ? 0.3f : 0.1f));
    Fitted *icon = &hud->icons[number];
    fitted_draw(icon, ui->display, vec_scale((Vec2){x, cell.y + 30}, ui->scale),
                size * ui->scale / (float)icon->image.width, is_lit ? UNTINTED : 0xFF8A8692u);
    float y = cell.y + 58;
    y += ui_paragraph(ui, duel_words_deed(duel->defs, deed), (Vec2){x, y}, cell.width - 2,
                      ALIGN_CENTRE, (TextStyle){14, is_lit ? PAPER : DULL_PAPER, .bold = true});
    if (deed < 0) return;
    char text[32];
    int32_t cost = duel->defs->skills.items[deed].qi, wait = player->waits[number - 1];
    snprintf(text, sizeof text, "%d qi", cost);
    ui_text(ui, text, (Vec2){x, y + 7}, ALIGN_CENTRE,
            (TextStyle){14, player->qi >= cost ? QI_BLUE : MONSTER_RED, .bold = true});
    snprintf(text, sizeof text, "%d", wait);
    if (wait > 0)
        ui_text(ui, text, (Vec2){x, cell.y + 30}, ALIGN_CENTRE, (TextStyle){28, PAPER, true, true});
}

static void draw_promise(const DuelHud *hud, Ui *ui, const Duel *duel, Vec2 at, bool listens) {
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    int32_t deed = hud->deeds[hud->focus];
    char text[64];
    snprintf(text, sizeof text, "It costs nothing, and you regain %d qi each turn.",
             player->role->qi_regen);
    const char *note = deed >= 0 ? duel->defs->skills.items[deed].text : text;
    if (deed == DEED_FLEE) note = "If it fails, you lose the turn.";
    bool is_allowed = !listens || duel_allows(duel, player, deed);
    if (!is_allowed) note = player->waits[hud->focus - 1] > 0 ? "Not ready yet." : "Not enough qi.";
    ui_text(ui, duel_words_promise(duel, deed).text, at, ALIGN_LEFT,
            (TextStyle){17, GOLD, .bold = true});
    if (note)
        ui_text(ui, note, (Vec2){at.x, at.y + 22}, ALIGN_LEFT,
                (TextStyle){15, .color = is_allowed ? PAPER : MONSTER_RED});
}

int32_t duel_hud_commands(DuelHud *hud, Ui *ui, const Duel *duel, bool listens) {
    const Input *input = ui->input;
    const bool *pressed = input->pressed;
    Box card = card_at(ui, margin_of(ui), ui->width - 2 * margin_of(ui) - LOG_WIDTH - 10);
    int32_t moved = (pressed[BUTTON_RIGHT] || pressed[BUTTON_DOWN]) -
                    (pressed[BUTTON_LEFT] || pressed[BUTTON_UP]);
    hud->focus = (hud->focus + hud->count + moved) % hud->count;
    bool chosen = pressed[BUTTON_CONFIRM] || pressed[BUTTON_STRIKE];
    float width = (card.width - 24) / (float)hud->count;
    ui_picture(ui, PICTURE_CARD, card, UNTINTED);
    for (int32_t i = 0; i < hud->count; i++) {
        Box cell = {card.x + 12 + width * (float)i, card.y + 60, width, 111};
        if (ui_is_pointed_at(ui, cell) && (input->pointer_moved || pressed[BUTTON_POINTER])) {
            hud->focus = i;
            chosen |= pressed[BUTTON_POINTER];
        }
        draw_command(hud, ui, duel, i, cell, listens);
    }
    draw_promise(hud, ui, duel, (Vec2){card.x + 22, card.y + 22}, listens);
    return chosen && listens ? hud->deeds[hud->focus] : NONE;
}
