#include "view/mind_card.h"

#include "sim/ai/hate.h"
#include "sim/ai/mind.h"
#include "sim/ai/movements.h"
#include "sim/ai/reactions.h"
#include "sim/ai/senses.h"
#include "sim/ai/tactics.h"
#include "ui/widgets.h"

#include <stdio.h>

enum { HATE_ROWS = 3, LINE = 256 };

#define MARGIN 18.0f
#define DIM 0xFFD8D2DCu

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
    [HATE_TIME] = DIM,
};

// The card is laid out twice: once to learn its height, and once to draw.
typedef struct {
    Ui *ui;
    const World *world;
    RoleId role;
    float left, width, y;
    bool draws;
} Card;

static void put(const Card *card, const char *text, float x, Align align, TextStyle style) {
    if (card->draws) ui_text(card->ui, text, (Vec2){card->left + x, card->y + 10}, align, style);
}

static void write_wrapped(Card *card, const char *text, float indent, uint32_t color) {
    TextStyle style = {13, .color = color};
    Vec2 top = {card->left + indent, card->y};
    card->y += card->draws
                   ? ui_paragraph(card->ui, text, top, card->width - indent, ALIGN_LEFT, style)
                   : ui_paragraph_height(card->ui, text, card->width - indent, style);
}

static void write_heading(Card *card, const char *label, const char *value) {
    card->y += 6;
    put(card, label, 0, ALIGN_LEFT, (TextStyle){14, GOLD, .bold = true});
    put(card, value, card->width, ALIGN_RIGHT, (TextStyle){15, PAPER, .bold = true});
    card->y += 20;
}

static const char *name_of(const World *world, RoleId role) {
    return role == world->leader ? "you" : role_def(world, role)->name;
}

static void write_minds(Card *card) {
    const World *world = card->world;
    const RoleDef *def = role_def(world, card->role);
    const Tactic *tactic = &TACTICS[world->vitals[card->role].tactic];
    const Mind *mind = &world->minds[card->role];
    RoleId target = world->pulses[card->role].target;
    char text[LINE];
    put(card, def->name, 0, ALIGN_LEFT, (TextStyle){18, PAPER, .bold = true});
    card->y += 22;
    snprintf(text, sizeof text, "%.60s · level %d · %d/%d",
             world->defs->factions.items[world->bodies[card->role].faction].name, def->level,
             world->vitals[card->role].hp, def->hp);
    write_wrapped(card, text, 0, DIM);
    write_heading(card, "Tactic", tactic->name);
    write_wrapped(card, tactic->picks, 0, DIM);
    write_heading(card, "Action", action_of(world, card->role)->name);
    write_wrapped(card, action_of(world, card->role)->behaves, 0, DIM);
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
    TextStyle style = {14, is_target ? GOLD : PAPER, .bold = is_target};
    put(card, name_of(card->world, row->foe), 0, ALIGN_LEFT, style);
    put(card, text, card->width, ALIGN_RIGHT, style);
    card->y += 20;
    float bar_top = card->y, bar = 0, x = 0;
    float kept = row->hate.total / max_f(row->hate.total - row->hate.factors[HATE_TIME], 1e-6f);
    card->y += 6;
    for (int32_t i = 0; i < HATE_FACTORS; i++) {
        int32_t factor = (i + GRUDGE_FACTORS) % HATE_FACTORS; // the standing ones first
        float value = row->hate.factors[factor],
              length = max_f(value, 0) * kept / most * card->width;
        if (fabsf(value) < 0.5f) continue;
        if (card->draws)
            ui_fill(card->ui, (Box){card->left + bar, bar_top, length + 0.5f, 6},
                    FACTOR_COLORS[factor]);
        bar += length;
        snprintf(text, sizeof text, "%s %.0f", HATE_FACTOR_NAMES[factor], (double)value);
        style = (TextStyle){12, .color = FACTOR_COLORS[factor]};
        float width = ui_text_width(card->ui, text, style);
        if (x + width > card->width) {
            x = 0;
            card->y += 15;
        }
        put(card, text, x, ALIGN_LEFT, style);
        x += width + 10;
    }
    card->y += 18;
}

static void write_hate(Card *card) {
    HateRow rows[HATE_ROWS + 1];
    int32_t count = gather_hate(card, rows);
    bool heeds = TACTICS[card->world->vitals[card->role].tactic].flags & TACTIC_GOES_BY_HATE;
    write_heading(card, heeds || count == 0 ? "Hate" : "Hate (its tactic ignores it)",
                  count ? "" : "none");
    for (int32_t i = 0; i < count; i++)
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
    snprintf(text, size, "%s%.60s: %.120s", dropped ? "let go" : VERBS[memory.kind],
             names_other ? name_of(world, memory.other) : "", memory.why);
}

static void write_journal(Card *card, const Actor *actor) {
    write_heading(card, "Last decisions", actor->journal[0].why ? "" : "none yet");
    for (int32_t i = 0;
         i < JOURNAL_LENGTH && actor->journal[i].why && card->y < card->ui->height - 56; i++) {
        char text[LINE];
        snprintf(text, sizeof text, "%d s",
                 (card->world->tick - actor->journal[i].tick) / TICKS_A_SECOND);
        put(card, text, 34, ALIGN_RIGHT, (TextStyle){12, .color = DIM});
        mind_card_describe(card->world, actor->journal[i], text, sizeof text);
        write_wrapped(card, text, 42, i == 0 ? PAPER : DIM);
    }
}

void mind_card_draw(Ui *ui, const Scene *scene, RoleId role, bool on_left) {
    Box box = {on_left ? 10 : ui->width - MIND_CARD_WIDTH - 10, 10, MIND_CARD_WIDTH, 0};
    for (int32_t pass = 0; pass < 2; pass++) {
        Card card = {ui,
                     scene->world,
                     role,
                     box.x + MARGIN,
                     MIND_CARD_WIDTH - 2 * MARGIN,
                     box.y + MARGIN,
                     pass == 1};
        if (card.draws) ui_card(ui, box);
        write_minds(&card);
        write_hate(&card);
        write_journal(&card, &scene->actors.items[role]);
        box.height = card.y + MARGIN - box.y;
    }
}
