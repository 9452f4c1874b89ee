#include "view/mind_card.h"

#include "sim/ai/hate.h"
#include "sim/ai/mind.h"
#include "sim/ai/movements.h"
#include "sim/ai/reactions.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "ui/widgets.h"
#include "view/status_plates.h"

#include <stdio.h>

enum { HATE_ROWS = 3, LINE = 512 };

#define MARGIN 18.0f
#define FACE 50.0f
#define FOOT_ROOM 108.0f // under it, for the hero's plate and the skill bar

static const uint32_t FACTOR_COLORS[HATE_FACTORS] = {
    [HATE_DISTANCE] = 0xFF8FB4D9u,
    [HATE_LEVEL] = 0xFFB9A8D8u,
    [HATE_WEAKNESS] = 0xFFEE9FB4u,
    [HATE_STANCE] = SKY,
    [HATE_DAMAGE] = 0xFFF0705Au,
    [HATE_HEALING] = JADE,
    [HATE_KIN] = PAPER,
    [HATE_REPETITION] = 0xFFF5A04Au,
    [HATE_TAUNT] = 0xFFF3DB6Bu,
    [HATE_TIME] = DULL_PAPER,
};

// The card is laid out twice: once to learn its height, and once to draw.
typedef struct {
    Ui *ui;
    const World *world;
    RoleId role;
    float left, width, y;
    bool draws;
} Card;

// Returns the width that it takes.
static float put(const Card *card, const char *text, float x, float width, Align align,
                 TextStyle style) {
    if (card->draws)
        return ui_label(card->ui, text, (Vec2){card->left + x, card->y + 10}, width, align, style);
    return ui_paragraph_size(card->ui, text, (Vec2){width, 0}, style).x;
}

static float room_left(const Card *card) {
    return card->ui->height - FOOT_ROOM - 12 - card->y;
}

static void write_wrapped(Card *card, const char *text, float indent, uint32_t color) {
    TextStyle style = {14, .color = color};
    Box box = {card->left + indent, card->y, card->width - indent, min_f(room_left(card), 58)};
    card->y += card->draws
                   ? ui_paragraph(card->ui, text, box, ALIGN_LEFT, style)
                   : ui_paragraph_size(card->ui, text, (Vec2){box.width, box.height}, style).y;
}

static void write_heading(Card *card, const char *label, const char *value) {
    card->y += 2;
    float taken = put(card, label, 0, card->width, ALIGN_LEFT, (TextStyle){15, .color = GOLD});
    put(card, value, card->width, card->width - taken - 12, ALIGN_RIGHT,
        (TextStyle){16, .color = PAPER});
    card->y += 20;
}

static void write_rule(Card *card) {
    if (card->draws)
        ui_rule(card->ui, (Vec2){card->left + card->width / 2, card->y + 6}, card->width,
                color_mix(GOLD, INK, 0.3f));
    card->y += 9;
}

static void write_name(Card *card, Portraits *portraits) {
    const World *world = card->world;
    const RoleDef *def = role_def(world, card->role);
    const FactionDef *faction = faction_of(world, card->role);
    float x = FACE + 14, width = card->width - x, top = card->y;
    if (card->draws) {
        portraits_draw(portraits, card->ui, def, (uint32_t)faction->color,
                       (Box){card->left, top, FACE, FACE});
        ui_bar(card->ui, (Box){card->left + x, top + 42, width, 10}, HEALTH_RED,
               role_health(world, card->role), 0);
    }
    card->y -= 2;
    put(card, def->name, x, width, ALIGN_LEFT, (TextStyle){19, PAPER, .bold = true});
    card->y += 22;
    TextStyle small = {14, .color = DULL_PAPER};
    float taken = put(card, UI_FORMAT(card->ui, "%d/%d", world->vitals[card->role].hp, def->hp),
                      card->width, width / 2, ALIGN_RIGHT, small);
    put(card, UI_FORMAT(card->ui, "%s · level %d", faction->name, def->level), x, width - taken - 8,
        ALIGN_LEFT, small);
    card->y = top + FACE + 6;
}

static const char *name_of(const World *world, RoleId role) {
    return role == world->leader ? "you" : role_def(world, role)->name;
}

static void write_minds(Card *card) {
    const World *world = card->world;
    const Tactic *tactic = &TACTICS[world->vitals[card->role].tactic];
    const Mind *mind = &world->minds[card->role];
    RoleId target = world->pulses[card->role].target;
    char text[LINE];
    write_heading(card, "Tactic", tactic->name);
    write_wrapped(card, tactic->picks, 0, DULL_PAPER);
    write_heading(card, "Action", action_of(world, card->role)->name);
    write_wrapped(card, action_of(world, card->role)->behaves, 0, DULL_PAPER);
    if (mind->movement != MOVEMENT_chase) {
        bool switches = mind->mode != mind->movement;
        snprintf(text, sizeof text, "%s%s%s", MOVEMENTS[mind->movement].name, switches ? ": " : "",
                 switches ? MOVEMENTS[mind->mode].name : "");
        write_heading(card, "Movement", text);
    }
    write_heading(card, "Target", target == NOBODY ? "none" : name_of(world, target));
    snprintf(text, sizeof text, "%.1f s",
             (double)mind_ticks_to_think(world, card->role) / TICKS_A_SECOND);
    write_heading(card, "Next think", world->pulses[card->role].asleep ? "asleep" : text);
}

typedef struct {
    RoleId foe;
    Hate hate;
} HateRow;

// Its target always has a row, so that the margin to it can be seen.
static void rank(const Card *card, HateRow *rows, int32_t *count, RoleId foe,
                 const Grudge *grudge) {
    RoleId target = card->world->pulses[card->role].target;
    HateRow row = {foe, hate_score(card->world, card->role, foe, grudge)};
    int32_t at = *count;
    for (; at > 0 && rows[at - 1].hate.total < row.hate.total; at--)
        rows[at] = rows[at - 1];
    rows[at] = row;
    if (*count == HATE_ROWS && rows[HATE_ROWS].foe == target) rows[HATE_ROWS - 1] = rows[HATE_ROWS];
    *count = min_i(*count + 1, HATE_ROWS);
}

static int32_t gather_hate(const Card *card, HateRow *rows) {
    const World *world = card->world;
    int32_t count = 0;
    const HateTable *table = &world->hate_tables[card->role];
    for (int32_t i = 0; i < table->count; i++)
        if (hate_is_live(world, &table->items[i]))
            rank(card, rows, &count, table->items[i].foe, &table->items[i]);
    if (!(TACTICS[world->vitals[card->role].tactic].flags & TACTIC_GOES_BY_HATE)) return count;
    CrowdScan scan;
    senses_scan(&scan, world, card->role, role_def(world, card->role)->sight_range);
    for (const Body *body; (body = crowd_next(&scan));)
        if (roles_are_hostile(world, card->role, body->id) &&
            senses_notice(world, card->role, body->id) && !hate_find(world, card->role, body->id))
            rank(card, rows, &count, body->id, NULL);
    return count;
}

static void write_hate_row(Card *card, const HateRow *row, float most) {
    char text[LINE];
    snprintf(text, sizeof text, "%.0f", (double)row->hate.total);
    bool is_target = row->foe == card->world->pulses[card->role].target;
    TextStyle style = {15, .color = is_target ? GOLD : PAPER};
    float taken = put(card, text, card->width, card->width / 2, ALIGN_RIGHT, style);
    put(card, name_of(card->world, row->foe), 0, card->width - taken - 12, ALIGN_LEFT, style);
    card->y += 20;
    float bar_top = card->y, bar = 0, x = 0;
    float kept = row->hate.total / max_f(row->hate.total - row->hate.factors[HATE_TIME], 1e-6f);
    card->y += 4;
    for (int32_t i = 0; i < HATE_FACTORS; i++) {
        int32_t factor = (i + GRUDGE_FACTORS) % HATE_FACTORS; // the standing ones first
        float value = row->hate.factors[factor],
              length = max_f(value, 0) * kept / most * card->width;
        if (fabsf(value) < 0.5f) continue;
        if (card->draws)
            ui_fill(card->ui, (Box){card->left + bar, bar_top, length + 0.5f, 5},
                    FACTOR_COLORS[factor]);
        bar += length;
        snprintf(text, sizeof text, "%s %.0f", HATE_FACTOR_NAMES[factor], (double)value);
        style = (TextStyle){13, .color = FACTOR_COLORS[factor]};
        float width = ui_text_width(card->ui, text, style);
        if (x + width > card->width) {
            x = 0;
            card->y += 15;
        }
        put(card, text, x, card->width, ALIGN_LEFT, style);
        x += width + 10;
    }
    card->y += 18;
}

static void write_hate(Card *card) {
    HateRow rows[HATE_ROWS + 1];
    int32_t count = gather_hate(card, rows);
    bool heeds = TACTICS[card->world->vitals[card->role].tactic].flags & TACTIC_GOES_BY_HATE;
    write_rule(card);
    write_heading(card, heeds || count == 0 ? "Hate" : "Hate (its tactic ignores it)",
                  count ? "" : "none");
    for (int32_t i = 0; i < count && room_left(card) > 88; i++)
        write_hate_row(card, &rows[i], max_f(rows[0].hate.total, 1));
}

void mind_card_describe(const World *world, Memory memory, char *text, size_t size) {
    static const char *const VERBS[TRACED_EVENTS] = {
        [EVENT_TARGET] = "went for ", [EVENT_SEARCH] = "searched",
        [EVENT_SCORN] = "ignored ",   [EVENT_FLEE] = "fled",
        [EVENT_CORNERED] = "stood",   [EVENT_CALL] = "called for help",
        [EVENT_HEAL] = "healed",      [EVENT_ENRAGE] = "raged",
        [EVENT_RETURN] = "went home", [EVENT_MOVEMENT] = "changed step",
        [EVENT_CAST] = "used",
    };
    bool dropped = memory.kind == EVENT_TARGET && memory.other == NOBODY;
    bool names_other = !dropped && (memory.kind == EVENT_TARGET || memory.kind == EVENT_SCORN);
    snprintf(text, size, "%s%s: %s", dropped ? "let go" : VERBS[memory.kind],
             names_other ? name_of(world, memory.other) : "", memory.why);
}

static void write_journal(Card *card, const Actor *actor) {
    if (room_left(card) < 52) return;
    write_rule(card);
    write_heading(card, "Last decisions", actor->journal[0].why ? "" : "none yet");
    for (int32_t i = 0; i < JOURNAL_LENGTH && actor->journal[i].why && room_left(card) > 20; i++) {
        char text[LINE];
        snprintf(text, sizeof text, "%d s",
                 (card->world->tick - actor->journal[i].tick) / TICKS_A_SECOND);
        put(card, text, 36, 42, ALIGN_RIGHT, (TextStyle){13, .color = DULL_PAPER});
        mind_card_describe(card->world, actor->journal[i], text, sizeof text);
        write_wrapped(card, text, 44, i == 0 ? PAPER : DULL_PAPER);
    }
}

void mind_card_draw(Ui *ui, Portraits *portraits, const Scene *scene, RoleId role, bool on_left) {
    Box box = {on_left ? ui->left + 10 : ui->right - MIND_CARD_WIDTH - 10, 10, MIND_CARD_WIDTH, 0};
    for (int32_t pass = 0; pass < 2; pass++) {
        Card card = {ui,
                     scene->world,
                     role,
                     box.x + MARGIN,
                     MIND_CARD_WIDTH - 2 * MARGIN,
                     box.y + MARGIN,
                     pass == 1};
        if (card.draws) ui_plate(ui, PLATE_CARD, box);
        write_name(&card, portraits);
        write_minds(&card);
        write_hate(&card);
        write_journal(&card, &scene->actors.items[role]);
        // In steps, since each height is a texture.
        box.height = 16 * ceilf((card.y + 10 - box.y) / 16);
    }
}
