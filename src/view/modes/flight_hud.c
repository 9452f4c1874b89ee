#include "view/modes/flight_hud.h"

#include "ui/widgets.h"

#include <stdio.h>

#define LINE 34.0f // units from the top to the middle of all of it
#define HEART_WIDTH 29.0f

enum { MOST_HEARTS = 6 }; // more are told by a number

static void draw_journey(Ui *ui, const Flight *flight) {
    float share = (float)flight->step / (float)flight->def->steps;
    Box bar = {ui->width / 2 - 134, LINE - 6, 240, 12};
    ui_plate(ui, PLATE_TAG, box_about((Vec2){ui->width / 2, LINE}, 324, 40));
    ui_bar(ui, bar, GOLD, share, 0);
    ui_seal(ui, "山", (Vec2){bar.x + bar.width + 21, LINE}, 26);
    ui_picture(ui, PICTURE_POINTER, box_about((Vec2){bar.x + bar.width * share, LINE}, 26, 26),
               UNTINTED);
}

static void draw_holdings(FlightView *view, const Flight *flight) {
    const FlightDef *def = flight->def;
    Ui *ui = view->ui;
    bool counts = def->hearts > MOST_HEARTS;
    float left = ui->left + 14, x = left + 36 + HEART_WIDTH * (float)(counts ? 3 : def->hearts);
    ui_plate(ui, PLATE_TAG, (Box){left, LINE - 24, x - left + 138, 48});
    for (int32_t i = 0; i < (counts ? 1 : def->hearts); i++)
        flight_view_icon(view, i < flight->hearts ? "heart" : "lost_heart",
                         (Vec2){left + 34 + HEART_WIDTH * (float)i, LINE});
    if (counts)
        ui_label(ui, UI_FORMAT(ui, "%d", flight->hearts), (Vec2){left + 52, LINE}, 56, ALIGN_LEFT,
                 (TextStyle){21, PAPER, .bold = true});
    flight_view_icon(view, "lantern", (Vec2){x + 8, LINE - 4});
    ui_label(
        ui, UI_FORMAT(ui, "%d / %d", flight->lanterns, def->lanterns_needed), (Vec2){x + 30, LINE},
        90, ALIGN_LEFT,
        (TextStyle){21, flight->lanterns >= def->lanterns_needed ? JADE : PAPER, .bold = true});
}

void flight_hud_draw(FlightView *view, const Flight *flight) {
    Ui *ui = view->ui;
    draw_holdings(view, flight);
    draw_journey(ui, flight);
    ui_plate(ui, PLATE_TAG, (Box){ui->right - 204, LINE - 24, 190, 48});
    ui_text(ui, "Score", (Vec2){ui->right - 180, LINE}, ALIGN_LEFT,
            (TextStyle){17, .color = PAPER});
    ui_label(ui, UI_FORMAT(ui, "%d", flight->score), (Vec2){ui->right - 38, LINE}, 90, ALIGN_RIGHT,
             (TextStyle){23, GOLD, .bold = true});
}

void flight_hud_briefing(FlightView *view, const Flight *flight) {
    Ui *ui = view->ui;
    const char *const legend[][2] = {
        {"lantern",
         UI_FORMAT(ui, "Arrive with %d. Whole strings score most.", flight->def->lanterns_needed)},
        {"bird_e", "A peck costs a heart. Circle round them."},
        {"charm", "Strikes down every eagle."},
        {"peach", "Restores a heart."}};
    Box space = ui_sheet(ui, flight->step == 0 ? flight->def->title : "Paused", RED_INK, 640, 550);
    float middle = box_middle(space).x;
    ui_paragraph(ui, flight->def->about, (Box){space.x, space.y - 6, space.width, 56}, ALIGN_CENTRE,
                 (TextStyle){19, .color = INK});
    for (int32_t i = 0; i < COUNT_OF(legend); i++) {
        float y = space.y + 76 + 56 * (float)i;
        flight_view_icon(view, legend[i][0], (Vec2){space.x + 90, y});
        ui_label(ui, legend[i][1], (Vec2){space.x + 146, y}, space.width - 146, ALIGN_LEFT,
                 (TextStyle){19, .color = INK});
    }
    ui_rule(ui, (Vec2){middle, space.y + 280}, space.width, RED_INK);
    ui_text(ui, "Steer with the pointer or W A S D. Esc leaves.", (Vec2){middle, space.y + 304},
            ALIGN_CENTRE, (TextStyle){17, .color = FADED_INK});
    ui_menu_row(ui, "Click or press Enter to fly",
                box_about((Vec2){middle, space.y + 350}, 380, 52), 21, true);
}

Result flight_hud_result(const Flight *flight, int32_t best_score) {
    static const Result RESULTS[] = {
        [FLIGHT_WON] =
            {"The summit is lit",
             "Your lanterns rise over the sea of clouds, and are seen from a hundred li away.",
             .won = true},
        [FLIGHT_TOO_FEW] = {"Too few lanterns",
                            .words = "You arrive, but the summit stays dark. Draw the eagles "
                                     "away from a string, then dart back to it."},
        [FLIGHT_FALLEN] = {"Lost in the clouds",
                           .words = "You are far faster than the eagles. Let them bunch, then "
                                    "sweep round them in wide circles."},
    };
    Result result = RESULTS[flight->outcome];
    snprintf(result.tally, sizeof result.tally, "Lanterns %d    Score %d    Best %d",
             flight->lanterns, flight->score, best_score);
    return result;
}
