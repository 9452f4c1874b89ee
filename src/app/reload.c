#include "app/reload.h"

#include "base/watch.h"
#include "sim/carry.h"
#include "ui/widgets.h"

#include <string.h>

#define SWEEP_SECONDS 0.2   // to look at every file once
#define SETTLE_SECONDS 0.08 // for an editor to finish writing
#define GOOD_NEWS_SECONDS 1.5f
#define BAD_NEWS_SECONDS 12.0f
#define UNTIL_MENDED 1e9f
#define NOTICE_LIFT 146.0f // clear of the skill bar and its hint

enum { MOST_LINES = 6 };

static void tell(Game *game, const char *heading, const char *faults, float seconds) {
    Notice *notice = &game->notice;
    fputs(faults, stderr);
    const char *end = faults;
    for (int32_t line = 0; line < MOST_LINES && *end; line++)
        end += strcspn(end, "\n") + (strchr(end, '\n') != NULL);
    arena_free(&notice->arena);
    notice->heading = arena_format(&notice->arena, "%s", heading);
    notice->text =
        arena_format(&notice->arena, "%.*s", (int)(end - faults) - (end > faults), faults);
    notice->seconds_left = seconds;
}

static const ListedMod *first_left_out(const ModList *list, const ModList *once_active) {
    for (int32_t number = 0; number < list->items.count; number++) {
        const ListedMod *listed = &list->items.items[number];
        bool counts = !once_active;
        for (int32_t i = 0; once_active && i < once_active->active.count; i++)
            counts |= strcmp(once_active->active.items[i].path, listed->mod.path) == 0;
        if (counts && listed->is_on && listed->faults) return listed;
    }
    return NULL;
}

void reload_tell_of_mods(Game *game) {
    const ListedMod *broken = first_left_out(game->play.match->mods, NULL);
    if (broken)
        tell(game, UI_FORMAT(&game->ui, "The mod \"%s\" is left out", broken->mod.name),
             broken->faults, BAD_NEWS_SECONDS);
    else if (game->play.match->mods->damage)
        tell(game, "The list of mods is damaged, so they are on", game->play.match->mods->damage,
             BAD_NEWS_SECONDS);
}

void reload_tell_unplayable(Game *game, const Faults *faults) {
    tell(game, "That can't be played", faults_text(faults), BAD_NEWS_SECONDS);
}

// The world and the scene point at the match's content, so the new is loaded in its place while the
// old waits aside.
typedef struct {
    Content content;
    World *world;
    Scene *scene;
} Loaded;

static void exchange(Play *play, Loaded *other) {
    Loaded present = {play->match->content, play->match->world, play->scene};
    play->match->content = other->content;
    play->match->world = other->world;
    play->scene = other->scene;
    *other = present;
}

static void free_loaded(Loaded *loaded) {
    scene_free(loaded->scene);
    world_free(loaded->world);
    content_free(&loaded->content);
}

static bool load(Play *play, const ModList *mods, const char *scenario, const Loaded *carried,
                 Faults *faults) {
    Match *match = play->match;
    if (!match_load(match, mods, scenario, faults) ||
        !content_load_scenery(&match->content, faults))
        return false;
    if (carried) {
        World old = *carried->world;
        old.defs = &carried->content.defs;
        world_carry_over(match->world, &old);
    }
    play->scene = scene_new(&match->content, match->world, play->ui->display, faults);
    // Its pictures are read now, while the old data can still come back.
    return play->scene && skill_bar_open(&(SkillBar){0}, play->ui, match->world, faults);
}

// With `goes_on`, it is the same game under new data.
static bool replace(Game *game, const ModList *mods, const char *scenario, bool goes_on,
                    Faults *faults) {
    Play *play = &game->play;
    stamps_clear(&play->scene->wardrobe.stamps); // both are in memory for a moment
    Loaded other = {0};
    exchange(play, &other);
    bool loaded = load(play, mods, scenario, goes_on ? &other : NULL, faults);
    if (loaded && goes_on) scene_follow_on(play->scene, other.scene);
    if (!loaded) exchange(play, &other);
    free_loaded(&other);
    if (!loaded) return false;
    play->scene->wardrobe.faults = play->faults;
    return play_adopt(play);
}

static ModList read_mods_again(const ModList *mods, const char *scenario) {
    ModList again = mod_list_read(mods ? mods->sources : (ModSources){0});
    mod_list_vet(&again, scenario);
    return again;
}

// It leaves the old list in `mods`.
static void take_up(Game *game, ModList *mods) {
    ModList *kept = game->play.match->mods, taken = *mods;
    if (kept) {
        *mods = *kept;
        *kept = taken;
    }
    game_restock(game);
}

bool reload_other_scenario(Game *game, const char *scenario) {
    const ModList *old = game->play.match->mods;
    ModList mods = read_mods_again(old, scenario);
    bool loses_a_mod = old && first_left_out(&mods, old);
    Faults faults = {0};
    bool loaded = replace(game, &mods, scenario, false, &faults);
    if (loaded) {
        game->notice.seconds_left = 0; // it was about the data that has just gone
        take_up(game, &mods);
        if (loses_a_mod) reload_tell_of_mods(game);
    } else {
        reload_tell_unplayable(game, &faults);
    }
    faults_free(&faults);
    mod_list_free(&mods);
    return loaded;
}

static void reload(Game *game, bool as_chosen) {
    Match *match = game->play.match;
    const char *scenario = UI_FORMAT(&game->ui, "%s", match->content.scenario->head.id);
    ModList mods = read_mods_again(match->mods, scenario);
    const ListedMod *broken = as_chosen ? NULL : first_left_out(&mods, match->mods);
    Faults faults = {0};
    if (!broken) ui_forget_pictures(&game->ui);
    if (broken || !replace(game, &mods, scenario, true, &faults)) {
        tell(game, "Not reloaded: the last good data stays",
             broken ? broken->faults : faults_text(&faults), UNTIL_MENDED);
    } else {
        tell(game, "Reloaded", faults_text(&faults),
             faults.warnings ? BAD_NEWS_SECONDS
             : as_chosen     ? 0
                             : GOOD_NEWS_SECONDS);
        take_up(game, &mods);
        if (!as_chosen) reload_tell_of_mods(game);
    }
    faults_free(&faults);
    mod_list_free(&mods);
}

void reload_if_changed(Game *game, double seconds) {
    if (watch_finds_change(seconds / SWEEP_SECONDS) && game->until_reload == 0)
        game->until_reload = SETTLE_SECONDS;
    if (game->until_reload == 0) return;
    game->until_reload = fmax(game->until_reload - seconds, 0);
    if (game->until_reload > 0) return;
    watch_finds_change(1); // this reload serves for whatever else was saved with it
    reload(game, false);
}

void reload_as_chosen(Game *game) {
    const char *failure = mod_list_save(game->play.match->mods);
    if (failure)
        tell(game, "The list of mods can't be saved", UI_FORMAT(&game->ui, "%s\n", failure),
             BAD_NEWS_SECONDS);
    else
        reload(game, true);
}

void reload_draw_notice(Game *game, float seconds) {
    Notice *notice = &game->notice;
    Ui *ui = &game->ui;
    if (notice->seconds_left <= 0) return;
    notice->seconds_left -= min_f(seconds, 0.1f);
    if (!notice->text[0]) {
        ui_caption(ui, notice->heading, (Vec2){ui->width / 2, ui->height - NOTICE_LIFT - 20}, 400,
                   (TextStyle){18, JADE, .bold = true});
        return;
    }
    TextStyle style = {16, .color = PAPER};
    Vec2 room = {760, 220};
    float height = 64 + ui_paragraph_size(ui, notice->text, room, style).y;
    Box card = {ui->right - room.x - 54, ui->height - NOTICE_LIFT - height, room.x + 40, height};
    if (game->screen == SCREEN_HALL || game->screen == SCREEN_JOURNEY) // clear of their buttons
        card = (Box){ui->left + 14, ui->height - height - 8, card.width, height};
    ui_plate(ui, PLATE_CARD, card);
    ui_label(ui, notice->heading, (Vec2){card.x + 20, card.y + 26}, room.x, ALIGN_LEFT,
             (TextStyle){19, PALE_RED, .bold = true});
    ui_paragraph(ui, notice->text, (Box){card.x + 20, card.y + 46, room.x, room.y}, ALIGN_LEFT,
                 style);
}
