// The duel: its table of choices, its effects, its endings, its balance and its screen.
#include "support/trial.h"

#include "app/duel_screen.h"
#include "config.h"
#include "view/modes/duel_words.h"

#include <string.h>

enum { CLEAVE, DART, POINT, SHIRT, PALM }; // the player's skills
enum { MAGIC, ALL_OUT, MEND };             // the monster's

static const Content *content;
static DuelDef def; // the stock duel, for each test to change
static Duel duel;
static Duellist *const player = &duel.sides[SIDE_PLAYER], *const monster =
                                                              &duel.sides[SIDE_MONSTER];
static Faults faults;
static Ui ui;

static void restart(uint64_t seed) {
    duel_free(&duel);
    duel = duel_start(&content->defs, &def, seed);
}

// `roles` patches the stock ones.
static void load(const char *roles) {
    content = &trial_start(1, "'map': {'size': [8, 8]}, 'roles': {%s}", roles)->match.content;
    for (int32_t i = 0; i < content->defs.duels.count; i++)
        if (strcmp(content->defs.duels.items[i].head.id, "summit_duel") == 0)
            def = content->defs.duels.items[i];
    restart(1);
}

// With no luck in it: every blow takes 10.
static void load_plain(void) {
    load("'duel_ogre': {'damage': 10, 'hp': 100, 'rules': []}, "
         "'duel_swordsman': {'damage': 10, 'hp': 100, 'qi': 40, 'qi_regen': 3}");
    def.spread = 0;
}

static int32_t skill(const Duellist *self, int32_t slot) {
    return self->role->skills.items[slot];
}

static void play_round(int32_t command) {
    assert_true(duel_take_turn(&duel, command));
    assert_false(duel_awaits_command(&duel));
    duel_take_turn(&duel, NONE);
}

// In one long duel, so that a cooldown or a cost that bent the table would show.
static void assert_table(int32_t hp, const double *shares) {
    enum { TURNS = 20000 };
    int32_t deeds[] = {DEED_ATTACK, skill(monster, MAGIC), skill(monster, ALL_OUT),
                       skill(monster, MEND), DEED_FLEE};
    int32_t counts[COUNT_OF(deeds)] = {0};
    def.monster_escape = 0;
    for (int32_t turn = 0; turn < TURNS; turn++) {
        player->hp = player->role->hp;
        monster->hp = hp;
        duel.turn = SIDE_MONSTER;
        duel_take_turn(&duel, NONE);
        for (int32_t i = 0; i < COUNT_OF(deeds); i++)
            counts[i] += duel.events.items[0].deed == deeds[i];
    }
    for (int32_t i = 0; i < COUNT_OF(deeds); i++) {
        double leeway = 4 * sqrt(shares[i] * (1 - shares[i]) / TURNS); // at most 0.012
        assert_between((double)counts[i] / TURNS, shares[i] - leeway, shares[i] + leeway);
    }
}

TEST(above_20_it_attacks_nine_times_in_ten_and_below_all_five_are_equal) {
    load("");
    assert_table(monster->role->hp, (double[]){0.9, 0.1, 0, 0, 0});
    assert_table(21, (double[]){0.9, 0.1, 0, 0, 0});
    assert_table(20, (double[]){0.2, 0.2, 0.2, 0.2, 0.2});
    assert_table(1, (double[]){0.2, 0.2, 0.2, 0.2, 0.2});
}

TEST(its_rules_can_ask_about_the_player) {
    load("'duel_ogre': {'rules': [{'target_status': 'buffed', 'choose': {'flee': 1}}]}");
    play_round(DEED_ATTACK);
    assert_int_equal(duel.events.items[0].deed, DEED_ATTACK);
    play_round(skill(player, SHIRT));
    assert_int_equal(duel.outcome, DUEL_MONSTER_FLED);
}

TEST(skills_cost_qi_and_cool_down_and_a_refused_command_costs_nothing) {
    load_plain();
    int32_t cleave = skill(player, CLEAVE);
    play_round(cleave);
    assert_true(monster->hp == 81 && player->hp == 90 && player->qi == 40 - 12 + 3);
    assert_false(duel_take_turn(&duel, cleave));
    assert_false(duel_take_turn(&duel, skill(monster, MAGIC)));
    assert_false(duel_take_turn(&duel, NONE));
    assert_true(duel_awaits_command(&duel) && duel.round == 2);
    play_round(DEED_ATTACK);
    assert_true(duel_allows(&duel, player, cleave));
    player->qi = 11;
    assert_false(duel_take_turn(&duel, cleave));
}

TEST(a_strike_varies_within_its_spread) {
    load_plain();
    def.spread = 0.2f;
    int32_t least = INT32_MAX, most = 0;
    for (uint64_t seed = 0; seed < 200; seed++) {
        restart(seed);
        duel_take_turn(&duel, DEED_ATTACK);
        least = min_i(least, 100 - monster->hp);
        most = max_i(most, 100 - monster->hp);
    }
    assert_true(least == 8 && most == 12);
}

TEST(poison_stun_and_buffs_last_a_turn_for_each_second) {
    static const struct {
        int32_t slot, player_hp[6], monster_hp[6];
    } CASES[] = {
        {DART, {90, 80, 70, 60, 50, 40}, {96, 92, 88, 84, 80, 80}},
        {POINT, {100, 100, 90, 80, 70, 60}, {96, 96, 96, 96, 96, 96}},
        {SHIRT, {95, 90, 85, 80, 70, 60}, {100, 100, 100, 100, 100, 100}},
    };
    load_plain();
    def.player_escape = 0; // so that fleeing passes the turn
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        restart(1);
        for (int32_t round = 0; round < 6; round++) {
            play_round(round == 0 ? skill(player, CASES[i].slot) : DEED_FLEE);
            assert_int_equal(player->hp, CASES[i].player_hp[round]);
            assert_int_equal(monster->hp, CASES[i].monster_hp[round]);
        }
    }
}

TEST(healing_stops_at_full_and_a_stunned_player_is_not_asked) {
    load_plain();
    player->hp = 95;
    play_round(skill(player, PALM));
    assert_int_equal(player->hp, 90);
    player->turns_left[STATUS_STUNNED] = 1;
    assert_false(duel_awaits_command(&duel));
    play_round(DEED_ATTACK);
    assert_true(monster->hp == 100 && duel_awaits_command(&duel));
}

TEST(it_ends_in_a_win_by_blade_or_poison_a_loss_or_an_escape) {
    load_plain();
    for (int32_t i = 0; i < 2; i++) {
        restart(1);
        monster->hp = 4;
        play_round(i ? skill(player, DART) : DEED_ATTACK);
        assert_int_equal(duel.outcome, DUEL_WON);
        assert_false(duel_take_turn(&duel, DEED_ATTACK));
    }
    restart(1);
    player->hp = 10;
    play_round(DEED_ATTACK);
    assert_int_equal(duel.outcome, DUEL_LOST);
    int32_t escapes = 0;
    for (uint64_t seed = 0; seed < 4000; seed++) {
        restart(seed);
        play_round(DEED_FLEE);
        escapes += duel.outcome == DUEL_PLAYER_FLED;
        assert_int_equal(player->hp, duel.outcome == DUEL_PLAYER_FLED ? 100 : 90);
    }
    assert_in_range(escapes, 1880, 2120);
}

static int32_t only_attack(void) {
    return DEED_ATTACK;
}

static int32_t choose_blindly(void) {
    int32_t slot = random_below(&duel.random, player->role->skills.count + 1) - 1;
    return slot >= 0 && duel_allows(&duel, player, skill(player, slot)) ? skill(player, slot)
                                                                        : DEED_ATTACK;
}

static int32_t choose_with_care(void) {
    bool is_stunned = monster->turns_left[STATUS_STUNNED] > 0;
    const struct {
        int32_t slot;
        bool is_wise;
    } plans[] = {
        {CLEAVE, monster->hp <= 15},
        {POINT, monster->hp <= 34},
        {PALM, player->hp <= 22 && !is_stunned},
        {DART, monster->hp > 25 && monster->turns_left[STATUS_POISONED] == 0},
        {SHIRT, monster->hp > 45 && !is_stunned},
    };
    for (int32_t i = 0; i < COUNT_OF(plans) && monster->hp > 8; i++)
        if (plans[i].is_wise && duel_allows(&duel, player, skill(player, plans[i].slot)))
            return skill(player, plans[i].slot);
    return DEED_ATTACK;
}

typedef struct {
    int32_t outcomes[DUEL_MONSTER_FLED + 1], saw_the_low_table;
} Tally;

static Tally play_a_thousand(int32_t (*choose)(void)) {
    Tally tally = {0};
    for (uint64_t seed = 0; seed < 1000; seed++) {
        bool saw = false;
        for (restart(seed); duel.outcome == DUEL_OPEN;) {
            saw |= duel.turn == SIDE_MONSTER && monster->hp <= 20 &&
                   monster->turns_left[STATUS_STUNNED] == 0;
            assert_true(duel_take_turn(&duel, duel_awaits_command(&duel) ? choose() : NONE));
        }
        tally.outcomes[duel.outcome]++;
        tally.saw_the_low_table += saw;
    }
    return tally;
}

TEST(thoughtless_play_loses_and_careful_play_wins) {
    load("");
    assert_in_range(play_a_thousand(only_attack).outcomes[DUEL_LOST], 900, 1000);
    Tally blind = play_a_thousand(choose_blindly), careful = play_a_thousand(choose_with_care);
    assert_in_range(blind.outcomes[DUEL_LOST], 500, 900);
    assert_in_range(careful.outcomes[DUEL_WON], 650, 950);
    assert_true(blind.saw_the_low_table > 600 && careful.saw_the_low_table > 150);
}

TEST(the_log_tells_each_turn_and_keeps_the_latest) {
    load_plain();
    DuelLog log = {0};
    for (int32_t turn = 0; duel_take_turn(&duel, turn ? DEED_ATTACK : skill(player, POINT));
         turn++) {
        for (int32_t i = 0; i < duel.events.count; i++)
            duel_words_tell(&log, duel.defs, &duel.events.items[i]);
        if (turn != 2) continue;
        assert_string_equal(log.lines[0].text,
                            "Li Qingyun uses Pressure Point: 4 damage, stuns for 2 turns.");
        assert_string_equal(log.lines[1].text, "Mountain Ogre is stunned, and loses the turn.");
        assert_string_equal(log.lines[2].text, "Li Qingyun attacks: 10 damage.");
    }
    assert_string_equal(log.lines[LOG_LINES - 1].text, "Mountain Ogre falls.");
    duel_free(&duel);
}

static bool frame(DuelScreen *screen, Input input) {
    ui_begin_frame(&ui, &input);
    return duel_screen_frame(screen, &input, 0.2);
}

static bool press(DuelScreen *screen, Button button) {
    Input input = {0};
    input.pressed[button] = true;
    return frame(screen, input);
}

static void watch(DuelScreen *screen) {
    for (int32_t i = 0; i < 24; i++)
        assert_true(frame(screen, (Input){0}));
}

static DuelScreen *open_screen(int32_t width, int32_t height) {
    assert_true(
        ui_open(&ui, display_open_canvas(width, height), content->assets, WULIN_FONT, &faults));
    return duel_screen_new(content, &def, &ui, 1, &faults);
}

static void close_screen(DuelScreen *screen) {
    duel_screen_free(screen);
    ui_close(&ui);
    display_close(ui.display);
    faults_free(&faults);
}

TEST(commands_come_from_the_keys_or_a_click_but_not_while_a_turn_is_shown) {
    load_plain();
    DuelScreen *screen = open_screen(640, 360);
    const Duel *game = duel_screen_game(screen);
    press(screen, BUTTON_RIGHT);
    press(screen, BUTTON_CONFIRM);
    press(screen, BUTTON_LEFT);
    press(screen, BUTTON_CONFIRM);
    watch(screen);
    assert_true(game->round == 2 && game->sides[SIDE_MONSTER].hp == 81);
    frame(screen, (Input){.lost_textures = true});
    frame(screen,
          (Input){.pressed[BUTTON_POINTER] = true, .pointer = {145, 315}, .pointer_seen = true});
    watch(screen);
    assert_int_equal(game->sides[SIDE_MONSTER].turns_left[STATUS_POISONED], 4);
    Image picture = display_capture(ui.display);
    assert_in_range(picture.pixels[35 * 640 + 70] >> 16 & 255, 180, 255); // the health bar
    assert_in_range(picture.pixels[35 * 640 + 70] >> 8 & 255, 0, 110);
    image_free(&picture);
    assert_false(press(screen, BUTTON_BACK));
    close_screen(screen);
}

TEST(every_ending_is_acted_out_and_offers_to_play_again_or_leave) {
    static const char *const OGRES[] = {
        [DUEL_WON] = "'duel_ogre': {'hp': 1}",
        [DUEL_LOST] = "'duel_ogre': {'damage': 999, 'rules': []}",
        [DUEL_PLAYER_FLED] = "",
        [DUEL_MONSTER_FLED] = "'duel_ogre': {'rules': [{'choose': {'flee': 1}}]}",
    };
    for (DuelOutcome outcome = DUEL_WON; outcome <= DUEL_MONSTER_FLED; outcome++) {
        load(OGRES[outcome]);
        def.player_escape = 1;
        DuelScreen *screen = open_screen(275, 180);
        if (outcome == DUEL_PLAYER_FLED) press(screen, BUTTON_LEFT);
        press(screen, BUTTON_CONFIRM);
        watch(screen);
        assert_int_equal(duel_screen_game(screen)->outcome, outcome);
        bool leaves = outcome == DUEL_LOST;
        if (leaves) press(screen, BUTTON_DOWN);
        assert_true(press(screen, BUTTON_CONFIRM) != leaves);
        assert_true(duel_awaits_command(duel_screen_game(screen)) != leaves);
        close_screen(screen);
    }
}

TEST(a_missing_picture_is_a_fault) {
    load("");
    def.stage.path = "no_such_stage.png";
    assert_null(open_screen(64, 64));
    assert_non_null(strstr(faults_text(&faults), "no_such_stage.png"));
    close_screen(NULL);
}
