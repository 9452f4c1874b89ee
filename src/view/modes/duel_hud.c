#include "view/modes/duel_hud.h"

#include "ui/widgets.h"
#include "view/skill_icons.h"
#include "view/status_plates.h"

#define CARD_HEIGHT 178.0f
#define LOG_WIDTH 450.0f
#define ICON_SIZE 54.0f

bool duel_hud_open(DuelHud *hud, Ui *ui, const Duel *duel, Faults *faults) {
    const SkillsField *skills = &duel->sides[SIDE_PLAYER].role->skills;
    FileField attack = duel->def->attack_icon, flee = duel->def->flee_icon;
    int32_t errors = faults->errors, last = skills->count + 1;
    *hud = (DuelHud){.deeds = {DEED_ATTACK}, .count = last + 1};
    hud->deeds[last] = DEED_FLEE;
    hud->icons[0] = ui_load_picture(ui, attack.path, attack.place, faults);
    hud->icons[last] = ui_load_picture(ui, flee.path, flee.place, faults);
    for (int32_t i = 0; i < skills->count; i++) {
        hud->deeds[i + 1] = skills->items[i];
        hud->icons[i + 1] =
            skill_icons_load(ui, &duel->defs->skills.items[skills->items[i]], faults);
    }
    return faults->errors == errors;
}

void duel_hud_close(DuelHud *hud) {
    portraits_free(&hud->portraits);
}

// In a very wide window it keeps near the fighters.
static float margin_of(const Ui *ui) {
    return max_f((ui->width - 1256) / 2, 12);
}

// Each has the turns that are left of it.
static void draw_statuses(Ui *ui, const Duellist *self, Vec2 at, float step) {
    for (Status status = 0; status < STATUS_COUNT; status++) {
        int32_t turns = self->turns_left[status];
        if (turns == 0) continue;
        if (status == STATUS_BUFFED) turns = min_i(turns, duel_turns(self->buff->ticks));
        skill_icons_draw_status(ui, status, box_about(at, 40, 40));
        ui_key(ui, UI_FORMAT(ui, "%d", turns), (Vec2){at.x, at.y + 24}, ALIGN_CENTRE);
        at.x += step;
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
    Box card = {top_right.x - 200, top_right.y, 200, 48 + 21 * (float)count};
    bool is_usual = rule == monster->role->rules.items;
    const char *heading = is_usual ? "Its next move" : "It is desperate!";
    if (monster->turns_left[STATUS_STUNNED] > 0) heading = "Once the stun ends";
    ui_plate(ui, PLATE_SLIP, card);
    ui_text(ui, heading, (Vec2){card.x + 16, card.y + 22}, ALIGN_LEFT,
            (TextStyle){17, is_usual ? INK : RED_INK, .bold = true});
    for (int32_t i = 0; i < count; i++) {
        float y = card.y + 46 + 21 * (float)i;
        ui_label(ui, duel_words_deed(duel->defs, open[i].choice), (Vec2){card.x + 16, y}, 124,
                 ALIGN_LEFT, (TextStyle){16, .color = INK});
        ui_text(ui, UI_FORMAT(ui, "%.0f%%", 100 * open[i].weight / total),
                (Vec2){top_right.x - 16, y}, ALIGN_RIGHT, (TextStyle){16, .color = RED_INK});
    }
}

void duel_hud_sides(DuelHud *hud, Ui *ui, const Duel *duel, const Duellist *shown, float seconds) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Duellist *self = &shown[side];
        bool is_player = side == SIDE_PLAYER;
        int32_t faction = is_player ? duel->def->player_faction : duel->def->monster_faction;
        float *lagging = &hud->lagging_health[side], inward = is_player ? 1 : -1;
        *lagging = max_f((float)self->hp / (float)self->role->hp, *lagging - seconds * 0.25f);
        float outer = ui->width / 2 - inward * (ui->width / 2 - margin_of(ui) - 8);
        status_plates_standing(&hud->portraits, ui,
                               (Standing){self->role,
                                          (uint32_t)duel->defs->factions.items[faction].color,
                                          self->hp, self->role->qi > 0 ? self->qi : NONE, *lagging},
                               (Vec2){is_player ? outer : outer - STANDING_WIDTH, 18}, !is_player);
        draw_statuses(ui, self, (Vec2){outer + inward * (STANDING_WIDTH + 28), 58}, inward * 44);
    }
    draw_odds(ui, duel, shown, (Vec2){ui->width - margin_of(ui), 124});
}

static Box card_at(const Ui *ui, float x, float width) {
    return (Box){x, ui->height - CARD_HEIGHT - 10, width, CARD_HEIGHT};
}

static void draw_opening(Ui *ui, const DuelDef *def, Box space) {
    ui_label(ui, def->title, (Vec2){space.x, space.y + 16}, space.width, ALIGN_LEFT,
             (TextStyle){22, RED_INK, .bold = true});
    ui_paragraph(ui, def->about, (Box){space.x, space.y + 34, space.width, 94}, ALIGN_LEFT,
                 (TextStyle){17, .color = INK});
    ui_label(ui, "Click a command, or use the arrows and Enter. Esc leaves.",
             (Vec2){space.x, space.y + 140}, space.width, ALIGN_LEFT,
             (TextStyle){15, .color = FADED_INK});
}

// As many of the latest lines as there is room for.
void duel_hud_log(Ui *ui, const Duel *duel, const DuelLog *log) {
    Box card = card_at(ui, ui->width - margin_of(ui) - LOG_WIDTH, LOG_WIDTH);
    Box space = box_inset(card, 20, 12);
    Vec2 room = {space.width, 66};
    TextStyle style = {16, .color = INK};
    ui_plate(ui, PLATE_SLIP, card);
    if (log->count == 0) draw_opening(ui, duel->def, space);
    int32_t first = log->count;
    for (float height = 0; first > 0; first--) {
        height += ui_paragraph_size(ui, log->lines[first - 1].text, room, style).y;
        if (height > space.height) break;
    }
    for (int32_t i = first; i < log->count; i++) {
        style.color = color_mix(log->lines[i].about == SIDE_PLAYER ? INK : RED_INK, PAPER,
                                i < log->count - 2 ? 0.3f : 0);
        space.y += ui_paragraph(ui, log->lines[i].text, (Box){space.x, space.y, room.x, room.y},
                                ALIGN_LEFT, style);
    }
}

static void draw_command(const DuelHud *hud, Ui *ui, const Duel *duel, int32_t number, Box cell,
                         bool listens) {
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    int32_t deed = hud->deeds[number];
    bool is_lit = listens && duel_allows(duel, player, deed);
    float size = min_f(ICON_SIZE, cell.width - 6), x = box_middle(cell).x;
    Box icon = box_about((Vec2){x, cell.y + 31}, size, size);
    if (number == hud->focus) ui_plate(ui, listens ? PLATE_CHOSEN : PLATE_WELL, cell);
    ui_picture(ui, hud->icons[number], icon, is_lit ? UNTINTED : 0xFF8A8692u);
    float y = cell.y + 67 +
              ui_paragraph(ui, duel_words_deed(duel->defs, deed),
                           (Box){cell.x + 3, cell.y + 58, cell.width - 6, 36}, ALIGN_CENTRE,
                           (TextStyle){14, .color = is_lit ? PAPER : DULL_PAPER});
    if (deed < 0) return;
    int32_t cost = duel->defs->skills.items[deed].qi, wait = player->waits[number - 1];
    ui_label(ui, UI_FORMAT(ui, "%d qi", cost), (Vec2){x, y}, cell.width - 6, ALIGN_CENTRE,
             (TextStyle){14, .color = player->qi >= cost ? 0xFFA0E0ECu : PALE_RED});
    if (wait > 0)
        ui_label(ui, UI_FORMAT(ui, "%d", wait), box_middle(icon), size, ALIGN_CENTRE,
                 (TextStyle){28, PAPER, true, true});
}

static void draw_promise(const DuelHud *hud, Ui *ui, const Duel *duel, Box card, bool listens) {
    const Duellist *player = &duel->sides[SIDE_PLAYER];
    int32_t deed = hud->deeds[hud->focus];
    const char *note = deed >= 0
                           ? duel->defs->skills.items[deed].text
                           : UI_FORMAT(ui, "It costs nothing, and you regain %d qi each turn.",
                                       player->role->qi_regen);
    if (deed == DEED_FLEE) note = "If it fails, you lose the turn.";
    bool is_allowed = !listens || duel_allows(duel, player, deed);
    if (!is_allowed) note = player->waits[hud->focus - 1] > 0 ? "Not ready yet." : "Not enough qi.";
    ui_label(ui, duel_words_promise(duel, deed).text, (Vec2){card.x + 20, card.y + 22},
             card.width - 40, ALIGN_LEFT, (TextStyle){17, GOLD, .bold = true});
    if (note)
        ui_label(ui, note, (Vec2){card.x + 20, card.y + 43}, card.width - 40, ALIGN_LEFT,
                 (TextStyle){15, .color = is_allowed ? PAPER : PALE_RED});
}

static Box cell_of(const DuelHud *hud, Box card, int32_t number) {
    float width = (card.width - 24) / (float)hud->count;
    return (Box){card.x + 12 + width * (float)number, card.y + 57, width, 113};
}

int32_t duel_hud_commands(DuelHud *hud, Ui *ui, const Duel *duel, bool listens) {
    const bool *pressed = ui->input->pressed;
    Box card = card_at(ui, margin_of(ui), ui->width - 2 * margin_of(ui) - LOG_WIDTH - 10);
    ui_move_focus(ui, &hud->focus, hud->count, BUTTON_LEFT, BUTTON_RIGHT);
    ui_move_focus(ui, &hud->focus, hud->count, BUTTON_UP, BUTTON_DOWN);
    bool chosen = pressed[BUTTON_CONFIRM] || pressed[BUTTON_STRIKE];
    for (int32_t i = 0; i < hud->count; i++)
        chosen |= ui_offer(ui, cell_of(hud, card, i), i, &hud->focus);
    ui_plate(ui, PLATE_CARD, card);
    for (int32_t i = 0; i < hud->count; i++)
        draw_command(hud, ui, duel, i, cell_of(hud, card, i), listens);
    draw_promise(hud, ui, duel, card, listens);
    if (!chosen || !listens) return NONE;
    ui->heard |= UI_HEARD_CONFIRM;
    return hud->deeds[hud->focus];
}
