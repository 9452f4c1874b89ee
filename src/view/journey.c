#include "view/journey.h"

#include "ui/widgets.h"

#include <stdlib.h>
#include <string.h>

#define WIDTH 1024.0f
#define PAINTING_HEIGHT 448.0f
#define HEIGHT 620.0f
#define UNROLL_SECONDS 0.45f
#define TAG_WIDTH 196.0f

enum { PLACES = 8 }; // further regions go on further pages

// The foot of each landmark that tools/art/interface/journey.py paints.
static const Vec2 PLACE_FEET[PLACES] = {{112, 380}, {190, 218}, {352, 372}, {436, 204},
                                        {596, 384}, {668, 236}, {868, 156}, {892, 376}};

static int compare_stops(const void *left, const void *right) {
    const Stop *a = left, *b = right;
    return a->region != b->region ? a->region - b->region : a->place - b->place;
}

void journey_stock(Journey *journey, const Content *content) {
    Arena *arena = &journey->arena;
    NameIndex won = {0};
    for (int32_t i = 0; i < journey->stops.count; i++)
        if (journey->stops.items[i].is_won) names_add(&won, journey->stops.items[i].id);
    journey->stops.count = 0;
    for (int32_t i = 0; i < content->defs.scenarios.count; i++) {
        const ScenarioDef *def = &content->defs.scenarios.items[i];
        if (def->region == 0 || !content_is_stock(content, def->head)) continue;
        ARRAY_PUSH(&journey->stops,
                   (Stop){arena_format(arena, "%s", def->head.id),
                          arena_format(arena, "%s", def->title ? def->title : def->head.id),
                          arena_format(arena, "%s", def->about ? def->about : ""), def->region, i,
                          names_find(&won, def->head.id) != NONE});
    }
    names_free(&won);
    if (journey->stops.count > 0)
        qsort(journey->stops.items, (size_t)journey->stops.count, sizeof(Stop), compare_stops);
    journey->focus = clamp_i(journey->focus, 0, max_i(journey->stops.count - 1, 0));
    Stop *stops = journey->stops.items;
    for (int32_t i = 0; i < journey->stops.count; i++)
        stops[i].place = max_i(stops[i].region - 1, i > 0 ? stops[i - 1].place + 1 : 0);
}

void journey_free(Journey *journey) {
    free(journey->stops.items);
    arena_free(&journey->arena);
}

void journey_mark_won(Journey *journey, const char *id) {
    for (int32_t i = 0; i < journey->stops.count; i++) {
        if (strcmp(journey->stops.items[i].id, id) != 0) continue;
        journey->stops.items[i].is_won = true;
        journey->focus = min_i(i + 1, journey->stops.count - 1);
    }
}

static Vec2 foot_of(Box painting, const Stop *stop) {
    return vec_add((Vec2){painting.x, painting.y}, PLACE_FEET[stop->place % PLACES]);
}

// The first stop of the page that has the focus, or with a `turn` of 1 the first past that page.
static int32_t page_start(const Journey *journey, int32_t turn) {
    const Stop *stops = journey->stops.items;
    int32_t at = 0;
    while (at < journey->stops.count &&
           stops[at].place / PLACES < stops[journey->focus].place / PLACES + turn)
        at++;
    return at;
}

static void draw_stop(Ui *ui, const Stop *stop, Vec2 foot, bool focused) {
    TextStyle style = {focused ? 19 : 17, .color = focused ? 0xFFFFF8E6u : INK};
    float room = TAG_WIDTH - 30;
    Box tag = box_about((Vec2){foot.x, foot.y + 18},
                        ui_paragraph_size(ui, stop->title, (Vec2){room, 0}, style).x + 36,
                        focused ? 35 : 30);
    ui_plate(ui, focused ? PLATE_LIT : PLATE_PALE, tag);
    ui_label(ui, stop->title, box_middle(tag), room, ALIGN_CENTRE, style);
    if (stop->is_won) ui_seal(ui, "胜", (Vec2){tag.x + tag.width - 6, tag.y - 4}, 24);
}

// True if one is clicked.
static bool draw_stops(Journey *journey, Ui *ui, Box painting) {
    const Stop *stops = journey->stops.items;
    int32_t first = page_start(journey, 0), end = page_start(journey, 1);
    bool clicked = false;
    for (int32_t i = first; i < end; i++) {
        Vec2 foot = foot_of(painting, &stops[i]);
        clicked |= ui_offer(ui, (Box){foot.x - 90, foot.y - 100, 180, 138}, i, &journey->focus);
    }
    for (int32_t i = first; i < end; i++)
        draw_stop(ui, &stops[i], foot_of(painting, &stops[i]), i == journey->focus);
    return clicked;
}

static void draw_colophon(Ui *ui, const Stop *stop, Box box) {
    static const char *const NUMERALS[] = {"一", "二", "三", "四", "五",
                                           "六", "七", "八", "九", "十"};
    ui_seal(ui, stop->place < COUNT_OF(NUMERALS) ? NUMERALS[stop->place] : "外",
            (Vec2){box.x + 26, box.y + 32}, 52);
    ui_label(ui, stop->title, (Vec2){box.x + 68, box.y + 18}, box.width - 68, ALIGN_LEFT,
             (TextStyle){30, RED_INK, .bold = true});
    ui_paragraph(ui, stop->about, (Box){box.x + 68, box.y + 40, box.width - 68, box.height - 40},
                 ALIGN_LEFT, (TextStyle){19, .color = INK});
}

const Stop *journey_draw(Journey *journey, Ui *ui, float seconds, bool *leaves) {
    int32_t count = journey->stops.count;
    Box scroll = box_about((Vec2){ui->width / 2, ui->height / 2}, WIDTH, HEIGHT);
    Box painting = {scroll.x, scroll.y + SCROLL_BORDER, WIDTH, PAINTING_HEIGHT};
    float foot = painting.y + PAINTING_HEIGHT + 14, buttons = scroll.x + WIDTH - 220;
    float rolled = max_f(1 - journey->age / UNROLL_SECONDS, 0);
    // Its first frame is long, since the painting is read then.
    journey->age += min_f(seconds, 0.12f);
    ui_dim(ui);
    ui_hand_scroll(ui, scroll, 1 - rolled * rolled);
    ui_picture(ui, PICTURE_JOURNEY, painting, UNTINTED);
    ui_text(ui, "Journey", (Vec2){painting.x + 72, painting.y + 40}, ALIGN_LEFT,
            (TextStyle){36, INK, .bold = true});
    ui_seal(ui, "游", (Vec2){painting.x + 44, painting.y + 41}, 36);

    ui_move_focus(ui, &journey->focus, count, BUTTON_LEFT, BUTTON_RIGHT);
    ui_move_focus(ui, &journey->focus, count, BUTTON_UP, BUTTON_DOWN);
    int32_t next = page_start(journey, 1);
    if (next - page_start(journey, 0) < count &&
        ui_button(ui, "More", (Box){painting.x + 230, painting.y + 26, 96, 32}, PLATE_PALE))
        journey->focus = next < count ? next : 0;
    // The click that opened it must not land on a place that can't yet be seen.
    bool chosen = draw_stops(journey, ui, painting) && rolled == 0;
    if (count > 0) {
        draw_colophon(ui, &journey->stops.items[journey->focus],
                      (Box){scroll.x + 36, foot, WIDTH - 290, 112});
        chosen |= ui_button(ui, "Set out", (Box){buttons, foot + 4, 184, 46}, PLATE_LIT);
        chosen |= ui_confirms(ui);
    }
    *leaves = ui_button(ui, "Back", (Box){buttons + 22, foot + 62, 140, 36}, PLATE_PALE) ||
              ui_goes_back(ui);
    ui_clip(ui, NULL);
    return chosen ? &journey->stops.items[journey->focus] : NULL;
}
