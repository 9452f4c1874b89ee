#include "app/duel_screen.h"

#include "ui/widgets.h"
#include "view/modes/duel_hud.h"
#include "view/modes/duel_stage.h"
#include "view/sound/mode_sound.h"

#include <stdlib.h>
#include <string.h>

#define LONGEST_FRAME 0.25 // seconds; after a longer stall nothing is skipped

struct DuelScreen {
    const Content *content;
    Ui *ui;
    Random seeds;
    Duel duel;
    DuelStage stage;
    DuelHud hud;
    DuelLog log;
    Speaker *speaker;

    // A turn is decided at once, and then told an event at a time.
    Duellist shown[SIDE_COUNT];
    int32_t told;
    float wait; // seconds until the next
    bool was_told;

    int32_t menu_focus;
};

static void start(DuelScreen *screen, const DuelDef *def, uint64_t seed) {
    duel_free(&screen->duel);
    screen->duel = duel_start(&screen->content->defs, def, seed);
    screen->was_told = false;
    screen->log.count = screen->told = screen->hud.focus = 0;
    memcpy(screen->shown, screen->duel.sides, sizeof screen->shown);
    duel_stage_reset(&screen->stage);
}

DuelScreen *duel_screen_new(const Content *content, const DuelDef *def, Ui *ui, uint64_t seed,
                            Faults *faults) {
    DuelScreen *screen = NEW(DuelScreen, 1);
    *screen = (DuelScreen){content, ui, .seeds = {seed}};
    start(screen, def, seed);
    if (duel_hud_open(&screen->hud, ui, &screen->duel, faults) &&
        duel_stage_open(&screen->stage, content, def, ui, faults))
        return screen;
    duel_screen_free(screen);
    return NULL;
}

void duel_screen_free(DuelScreen *screen) {
    if (!screen) return;
    duel_hud_close(&screen->hud);
    duel_stage_close(&screen->stage);
    duel_free(&screen->duel);
    free(screen);
}

void duel_screen_unmute(DuelScreen *screen, Speaker *speaker) {
    screen->speaker = speaker;
}

const Duel *duel_screen_game(const DuelScreen *screen) {
    return &screen->duel;
}

// True once all of the last turn has been told and acted out.
static bool tell(DuelScreen *screen, float seconds) {
    const Duel *duel = &screen->duel;
    screen->wait = max_f(screen->wait - seconds, 0);
    while (screen->wait == 0 && screen->told < duel->events.count) {
        const DuelEvent *event = &duel->events.items[screen->told];
        // Or its number would be lost in those of the blow before it.
        if (event->kind == DUEL_POISON_BIT && !duel_stage_is_still(&screen->stage)) return false;
        screen->told++;
        memcpy(screen->shown, event->after, sizeof screen->shown);
        duel_words_tell(&screen->log, duel->defs, event);
        screen->wait = duel_stage_show(&screen->stage, duel, event);
        mode_sound_duel_event(screen->speaker, &screen->stage, duel, event, screen->wait);
    }
    if (screen->wait > 0 || !duel_stage_is_still(&screen->stage)) return false;
    memcpy(screen->shown, duel->sides, sizeof screen->shown);
    return true;
}

// False if the player leaves.
static bool show_result(DuelScreen *screen) {
    Result result = duel_words_result(&screen->duel);
    ResultChoice choice = result_draw(screen->ui, &result, &screen->menu_focus);
    if (choice == RESULT_PLAY_AGAIN) start(screen, screen->duel.def, random_next(&screen->seeds));
    return choice != RESULT_LEAVE;
}

bool duel_screen_frame(DuelScreen *screen, const Input *input, double seconds) {
    Duel *duel = &screen->duel;
    if (input->lost_textures) duel_stage_forget_textures(&screen->stage);
    float passed = (float)fmin(seconds, LONGEST_FRAME);
    bool is_told = tell(screen, passed), listens = is_told && duel_awaits_command(duel);
    if (is_told && !screen->was_told) mode_sound_duel_told(screen->speaker, duel);
    screen->was_told = is_told;
    duel_stage_draw(&screen->stage, screen->shown, passed);
    duel_hud_sides(&screen->hud, screen->ui, duel, screen->shown, passed);
    duel_hud_log(screen->ui, duel, &screen->log);
    if (is_told && duel->outcome != DUEL_OPEN)
        return show_result(screen) && !ui_goes_back(screen->ui);
    int32_t command = duel_hud_commands(&screen->hud, screen->ui, duel, listens);
    if (is_told && duel_take_turn(duel, command)) screen->told = 0;
    return !ui_goes_back(screen->ui);
}
