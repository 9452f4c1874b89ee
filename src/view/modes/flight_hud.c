#include "view/modes/flight_hud.h"

#include "ui/widgets.h"

#include <stdio.h>

#define LINE 34.0f // units from the top to the middle of all of it
#define HEART_WIDTH 29.0f

static void draw_journey(Ui *ui, const Flight *flight) {
    float share = (float)flight->step / (float)flight->def->steps;
    Box bar = {ui->width / 2 - 150, LINE - 4, 280, 8};
    ui_picture(ui, PICTURE_BAND, (Box){bar.x - 46, LINE - 20, 392, 40}, UNTINTED);
    ui_picture(ui, PICTURE_BAR, bar, FADED_INK);
    ui_picture_part(ui, PICTURE_BAR, bar, GOLD, share);
    ui_picture(ui, PICTURE_SEAL, (Box){bar.x + bar.width + 2, LINE - 15, 30, 30}, UNTINTED);
    ui_text(ui, "山", (Vec2){bar.x + bar.width + 17, LINE}, ALIGN_CENTRE,
            (TextStyle){20, PAPER, .bold = true});
    ui_picture(ui, PICTURE_POINTER, (Box){bar.x + bar.width * share - 13, LINE - 12, 24, 24},
               UNTINTED);
}

void flight_hud_draw(FlightView *view, const Flight *flight) {
    const FlightDef *def = flight->def;
    Ui *ui = view->ui;
    char text[48];
    float x = 54 + HEART_WIDTH * (float)def->hearts;
    ui_picture(ui, PICTURE_STROKE, (Box){12, LINE - 25, x + 180, 50}, UNTINTED);
    for (int32_t i = 0; i < def->hearts; i++)
        flight_view_icon(view, i < flight->hearts ? "heart" : "lost_heart",
                         (Vec2){46 + HEART_WIDTH * (float)i, LINE});
    flight_view_icon(view, "lantern", (Vec2){x + 8, LINE - 2});
    snprintf(text, sizeof text, "%d / %d", flight->lanterns, def->lanterns_needed);
    ui_text(ui, text, (Vec2){x + 32, LINE}, ALIGN_LEFT,
            (TextStyle){21, flight->lanterns >= def->lanterns_needed ? JADE : PAPER, .bold = true});
    draw_journey(ui, flight);
    ui_picture(ui, PICTURE_BAND, (Box){ui->width - 212, LINE - 22, 200, 44}, UNTINTED);
    ui_text(ui, "Score", (Vec2){ui->width - 180, LINE}, ALIGN_LEFT,
            (TextStyle){17, .color = PAPER});
    snprintf(text, sizeof text, "%d", flight->score);
    ui_text(ui, text, (Vec2){ui->width - 46, LINE}, ALIGN_RIGHT,
            (TextStyle){23, GOLD, .bold = true});
}

void flight_hud_briefing(FlightView *view, const Flight *flight) {
    Ui *ui = view->ui;
    char goal[64];
    snprintf(goal, sizeof goal, "Arrive with %d. Whole strings score most.",
             flight->def->lanterns_needed);
    const char *const legend[][2] = {{"lantern", goal},
                                     {"bird_e", "A peck costs a heart. Circle round them."},
                                     {"charm", "Strikes down every eagle."},
                                     {"peach", "Restores a heart."}};
    Box sheet = {ui->width / 2 - 110, ui->height / 2 - 250, 560, 500};
    float middle = sheet.x + sheet.width / 2;
    ui_picture(ui, PICTURE_PANEL, sheet, UNTINTED);
    ui_text(ui, flight->step == 0 ? flight->def->title : "Paused", (Vec2){middle, sheet.y + 62},
            ALIGN_CENTRE, (TextStyle){36, CINNABAR, .bold = true});
    ui_paragraph(ui, flight->def->about, (Vec2){middle, sheet.y + 92}, 460, ALIGN_CENTRE,
                 (TextStyle){19, .color = INK});
    for (int32_t i = 0; i < COUNT_OF(legend); i++) {
        float y = sheet.y + 182 + 52 * (float)i;
        flight_view_icon(view, legend[i][0], (Vec2){sheet.x + 88, y});
        ui_text(ui, legend[i][1], (Vec2){sheet.x + 142, y}, ALIGN_LEFT,
                (TextStyle){18, .color = INK});
    }
    ui_text(ui, "Steer with the pointer or W A S D. Esc leaves.", (Vec2){middle, sheet.y + 386},
            ALIGN_CENTRE, (TextStyle){18, INK, .bold = true});
    ui_picture(ui, PICTURE_BAND_LIT, (Box){middle - 170, sheet.y + 412, 340, 46}, UNTINTED);
    ui_text(ui, "Click or press Enter to fly", (Vec2){middle, sheet.y + 435}, ALIGN_CENTRE,
            (TextStyle){20, PAPER, .bold = true});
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
