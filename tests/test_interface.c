// Every screen: how its words fit in any window and language, where clicks land, and what it costs.
#include "support/player.h"

#include "platform/sdl.h"
#include "ui/text.h"

#include <string.h>

typedef struct {
    const char *name, *sentence;
} Language;

static const Language LANGUAGES[] = {
    {"云山派大弟子李青云与他的师兄弟们",
     "山门之外，烈火门的弟子已经渡过了池塘。快去，帮助你的师兄弟们！他说：“守住石阶，不要后退。”"
     "天黑之前，一定要敲响那口钟，否则，一切都晚了。"},
    {"雲山派掌門鐵臂蒼龍獨孤無雙",
     "風蕭蕭，劍氣縱橫三萬里；他問：「誰敢攔我？」眾人默然，無一應聲。於是，"
     "他獨自踏過斷橋，走進了竹林深處，再也沒有回來。"},
    {"Wolfeschlegelsteinhausenbergerdorff the Ever-Wandering Master of the Eight Winds",
     "Donaudampfschifffahrtsgesellschaftskapitänswitwenrentenauszahlungsstelle, they call it, and "
     "it lies far beyond the pond, the bamboo, the gate, the arch and the camp, where the drums "
     "never stop, and where nobody who went to ask why has yet come back to tell of it."},
};

// A line of text, or with no text a plate.
typedef struct {
    Rect rect;
    const char *text;
} Drawn;

static Drawn drawn[1000];
static int32_t drawn_count;

static void note_drawn(Rect rect, const char *text) {
    assert_in_range(drawn_count, 0, COUNT_OF(drawn) - 1);
    drawn[drawn_count++] = (Drawn){rect, text ? arena_format(scratch_arena(), "%s", text) : NULL};
}

static void watch_frame(Input input) {
    drawn_count = 0;
    game.ui.watch = note_drawn;
    frame(input);
    game.ui.watch = NULL;
}

static Vec2 middle_of(Rect rect) {
    return (Vec2){(float)rect.x + (float)rect.width / 2, (float)rect.y + (float)rect.height / 2};
}

static const Drawn *find_drawn(const char *start) {
    for (int32_t i = 0; i < drawn_count; i++)
        if (drawn[i].text && strncmp(drawn[i].text, start, strlen(start)) == 0) return &drawn[i];
    return NULL;
}

static Vec2 spot_of(const char *start) {
    watch_frame((Input){0});
    const Drawn *found = find_drawn(start);
    if (!found) fail_msg("\"%s\" is not on the screen", start);
    return found ? middle_of(found->rect) : (Vec2){0};
}

static void click_on(const char *start) {
    frame(
        (Input){.pressed[BUTTON_POINTER] = true, .pointer = spot_of(start), .pointer_seen = true});
}

static bool lies_in(Rect inner, Rect outer) {
    Rect shared = rect_overlap(inner, outer);
    return shared.width == inner.width && shared.height == inner.height;
}

// A character that the font lacks is drawn as one that no font has.
static void check_glyphs(const char *text) {
    TextStyle style = {12, .color = INK};
    for (const char *glyph; (glyph = ui_initial(&game.ui, text))[0]; text += strlen(glyph)) {
        if (!(glyph[0] & 0x80)) continue;
        Image own = font_render(game.ui.font, glyph, style);
        Image box = font_render(game.ui.font, "\xF4\x8F\xBF\xBD", style);
        if (own.width == box.width && own.height == box.height &&
            memcmp(own.pixels, box.pixels, (size_t)own.width * (size_t)own.height * 4) == 0)
            fail_msg("\"%s\" shows as a box", glyph);
        image_free(&own);
        image_free(&box);
    }
}

// From `first` on, each line keeps to the window and to its plate, and nothing covers it.
static void check_lines(int32_t first) {
    for (int32_t i = first; i < drawn_count; i++) {
        Drawn line = drawn[i];
        if (!lies_in(line.rect, display_bounds(game.ui.display)))
            fail_msg("\"%s\" leaves the window", line.text ? line.text : "a plate");
        if (!line.text) continue;
        const char *initial = ui_initial(&game.ui, line.text);
        check_glyphs(line.text);
        if (strstr(",.;:!?，。、；：！？」”", initial)) fail_msg("a line is \"%s\"", line.text);
        int32_t plate = i;
        while (plate >= first && (drawn[plate].text || !rects_meet(drawn[plate].rect, line.rect)))
            plate--;
        bool is_seal = strcmp(initial, line.text) == 0; // it may hang over an edge
        if (plate >= first && !is_seal && !lies_in(line.rect, drawn[plate].rect))
            fail_msg("\"%s\" overflows its plate", line.text);
        for (int32_t j = i + 1; j < drawn_count; j++)
            if (rects_meet(rect_grown(line.rect, -1), drawn[j].rect))
                fail_msg("\"%s\" lies under \"%s\"", line.text,
                         drawn[j].text ? drawn[j].text : "a plate");
    }
}

static void check_screen(void) {
    watch_frame((Input){0});
    assert_true(drawn_count > 4);
    check_lines(0);
}

// What comes up over the rest: the plate before this line, and all that follows.
static void check_popup(Input input, const char *line) {
    watch_frame(input);
    const Drawn *found = find_drawn(line);
    assert_non_null(found);
    while (found && found->text)
        found--;
    check_lines((int32_t)(found - drawn));
}

// @ stands for the language's name, and $ for its sentence.
static const char WORDY[] =
    "'map': {'size': [40, 40]}, 'title': '@', 'about': '$', 'victory': '$',"
    "'factions': {'red': {'name': '@', 'hostile': ['blue']}, 'blue': {'name': '@'}},"
    "'skills': {'art': {'name': '@', 'text': '$', 'qi': 7, 'effects': [{'do': 'stun'}]},"
    "  'duel_cleave': {'name': '@', 'text': '$'}, 'duel_fire_magic': {'name': '@'}},"
    "'duels': {'summit_duel': {'title': '@', 'about': '$'}},"
    "'roles': {'me': {'name': '@', 'hp': 123456789, 'skills': ['art', 'fireball', 'taunt',"
    "    'meditate', 'cleave', 'whirlwind', 'cloud_step', 'iron_shirt', 'venom_dart']},"
    "  'foe': {'name': '@', 'speed': 0, 'sight_range': 9, 'tactic_ai': 'Threat'},"
    "  'boss': {'extends': 'foe', 'name': '@', 'boss': true},"
    "  'duel_ogre': {'name': '@'}, 'duel_swordsman': {'name': '@'}},"
    "'leader': {'role': 'me', 'faction': 'red', 'at': [20, 20]},"
    "'spawns': [{'name': 'foe', 'role': 'foe', 'faction': 'blue', 'at': [22, 22]},"
    "  {'role': 'boss', 'faction': 'blue', 'at': [17, 17]},"
    "  {'role': 'foe', 'faction': 'red', 'count': 3, 'at': [25, 19]}],"
    "'goals': [{'text': '$', 'defeat': 'foe', 'says': '$', 'speaker': 'boss'}]";

static Trial *start_wordy(Language language, const char *more) {
    const char *text = "";
    for (const char *at = WORDY; *at;) {
        int length = (int)strcspn(at, "@$");
        const char *words = at[length] == '@' ? language.name : at[length] ? language.sentence : "";
        text = arena_format(scratch_arena(), "%s%.*s%s", text, length, at, words);
        at += length + (at[length] != '\0');
    }
    return trial_start(1, "%s, %s", text, more);
}

static Input pointing_at(RoleId role) {
    Vec2 feet =
        tile_map_to_pixels(&game.play.scene->content->map, role_at(game.play.scene->world, role));
    return (Input){.pointer =
                       camera_to_window(&game.play.scene->camera, vec_sub(feet, (Vec2){0, 40})),
                   .pointer_seen = true};
}

static void check_play(void) {
    game.play.waits = false;
    check_screen();
    hold((Input){0}, 3);
    frame((Input){0});
    watch_frame(pointing_at(1));
    assert_non_null(find_drawn("魁"));
    check_lines(0);
    Vec2 first_skill = vec_mix(spot_of("5"), spot_of("9"), -1);
    check_popup((Input){.pointer = first_skill, .pointer_seen = true}, "7 qi");
    press(BUTTON_INSIGHT);
    frame(pointing_at(1));
    check_screen();
    assert_non_null(find_drawn("Hate"));
    press(BUTTON_INSIGHT);
    press(BUTTON_BACK);
    check_screen();
    click_on("Settings");
    check_screen();
    game.play.match->world->outcome = OUTCOME_WON;
    game.screen = SCREEN_ENDING;
    check_screen();
}

static void check_menus(Language language) {
    game.screen = SCREEN_TITLE;
    check_screen();
    game.journey.stops.count = 0;
    for (int32_t i = 0; i < 11; i++)
        ARRAY_PUSH(&game.journey.stops, (Stop){"", language.name, language.sentence, i, i, i % 2});
    click_on("Journey");
    check_screen();
    game.screen = SCREEN_HALL;
    for (int32_t i = 0; i < 14; i++) { // and so many shelves that they need pages
        HallEntry *entry = &game.hall.entries.items[i];
        entry->title = language.name;
        entry->about = language.sentence;
        entry->shelf = arena_format(scratch_arena(), "%s%d", language.name, i / 3);
    }
    check_screen();
    press(BUTTON_LEFT);
    press(BUTTON_DOWN);
    press(BUTTON_CONFIRM);
    check_popup((Input){0}, "Sword Flight");
    press(BUTTON_BACK);
    press(BUTTON_DOWN);
    press(BUTTON_CONFIRM);
    press(BUTTON_RIGHT);
    check_screen();
    press(BUTTON_CONFIRM);
    check_screen();
}

TEST(long_and_chinese_words_fit_every_screen_in_any_window) {
    static const int32_t SIZES[][2] = {{1024, 600}, {1024, 768}, {1280, 720},
                                       {2560, 720}, {720, 1280}, {1920, 1080}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Language language = LANGUAGES[i % COUNT_OF(LANGUAGES)];
        open_game(
            start_wordy(language, i % 2 ? "'shelf': 'Own', 'time_limit': 9000" : "'region': 1"),
            SCREEN_PLAY, SIZES[i][0], SIZES[i][1]);
        check_play();
        check_menus(language);
        close_game();
    }
}

TEST(no_width_starts_a_line_with_a_comma_or_loses_a_word) {
    open_game(trial_start(1, FIELD_40 "'title': 'Yard'"), SCREEN_PLAY, 1100, 720);
    frame((Input){0});
    game.ui.watch = note_drawn;
    for (int32_t i = 0; i < COUNT_OF(LANGUAGES); i++) {
        for (int32_t width = 120; width < 400; width += 7) {
            Box box = {0, 0, (float)width, 700};
            drawn_count = 0;
            note_drawn(ui_pixels(&game.ui, box), NULL);
            ui_paragraph(&game.ui, LANGUAGES[i].sentence, box_inset(box, 1, 0), ALIGN_LEFT,
                         (TextStyle){17, .color = INK});
            check_lines(0);
            const char *rest = LANGUAGES[i].sentence;
            for (int32_t line = 1; line < drawn_count; line++) {
                assert_memory_equal(rest, drawn[line].text, strlen(drawn[line].text));
                rest += strlen(drawn[line].text);
                rest += strspn(rest, " ");
            }
            assert_string_equal(rest, "");
        }
    }
    close_game();
}

#define TALKING_YARD                                                                     \
    FIELD_40 "'roles': {" POST ", 'sage': {'name': 'Old Sage'}}, 'title': 'Reed Marsh'," \
             "'about': 'Herons.', 'region': 3,"                                          \
             "'leader': {'role': 'young_swordsman', 'faction': 'red', 'at': [20, 20]},"  \
             "'goals': [{'text': 'Wait', 'hold': 8}, {'text': 'Listen', 'hold': 20,"     \
             "  'says': 'Well met.', 'speaker': 'sage'}]"

static void pass_time(double seconds) {
    hold((Input){0}, seconds);
    game_draw(&game, &(Input){0}, seconds);
    watch_frame((Input){0});
}

TEST(a_region_is_named_briefly_speech_does_not_stop_it_and_it_leads_back_to_the_journey) {
    Trial *trial = trial_start(1, TALKING_YARD);
    open_game(trial, SCREEN_PLAY, 640, 360);
    pass_time(1);
    assert_true(find_drawn("Herons") && !find_drawn("Well met") && trial->world->tick >= 30);
    pass_time(5);
    assert_null(find_drawn("Herons"));
    pass_time(3);
    assert_true(find_drawn("Well met") && find_drawn("Old Sage") && find_drawn("Listen"));
    pass_time(5);
    assert_true(!find_drawn("Well met") && trial->world->tick >= 14 * TICKS_A_SECOND);
    press(BUTTON_BACK);
    click_on("Journey");
    assert_int_equal(game.screen, SCREEN_JOURNEY);
    game.screen = SCREEN_PLAY;
    pass_time(20);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.screen, SCREEN_JOURNEY);
    close_game();
}

TEST(the_journey_lists_regions_in_order_and_sets_out_for_one) {
    Trial *trial = trial_open(1, FIRST_LEVEL);
    Defs *defs = &trial->match.content.defs;
    for (int32_t i = 0; i < defs->scenarios.count; i++)
        if (defs->scenarios.items[i].region > 0) // back to front, until the data is read again
            defs->scenarios.items[i].region = 9 - defs->scenarios.items[i].region;
    open_game(trial, SCREEN_TITLE, 640, 360);
    click_on("Journey");
    assert_true(game.journey.stops.count == 8 && game.journey.stops.items[0].region == 1);
    press(BUTTON_RIGHT);
    assert_int_equal(game.ui.heard, UI_HEARD_MOVE);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.screen, SCREEN_PLAY);
    assert_string_equal(trial->match.content.scenario->head.id, "temple");
    trial->match.world->outcome = OUTCOME_WON;
    frame((Input){0});
    assert_true(game.journey.stops.items[6].is_won && game.journey.focus == 7);
    close_game();
}

TEST(a_skill_shows_its_wait_and_has_an_icon_for_its_kind) {
    Trial *trial = trial_start(
        1,
        FIELD_40 "'skills': {'own': {'aim': 'self', 'cooldown': 37, 'effects': [{'do': 'heal'}]}},"
                 "'roles': {'me': {'skills': ['own', 'healing_palm', 'cleave']}},"
                 "'leader': {'role': 'me', 'at': [9, 9]}");
    open_game(trial, SCREEN_PLAY, 640, 360);
    const Picture *icons = game.play.skill_bar.icons;
    assert_true(icons[0] == icons[1] && icons[0] != icons[2]);
    press(BUTTON_SKILL);
    pass_time(2.5);
    assert_non_null(find_drawn("35"));
    close_game();
}

// A window that nobody sees, and whose picture is the game's canvas. Events can then be sent.
static void give_a_window(int32_t width, int32_t height) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    game.ui.display->window = SDL_CreateWindow("", 0, 0, width, height, 0);
}

static Input input_from(SDL_Event event) {
    Input input = {0};
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    assert_int_equal(SDL_PushEvent(&event), 1);
    input_poll(&input, game.ui.display);
    return input;
}

static void click_at_point(Vec2 pixel) {
    frame(input_from((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                            .x = (int)pixel.x / 2, .y = (int)pixel.y / 2}}));
}

TEST(clicks_land_where_they_show_at_a_density_of_two) {
    open_game(trial_start(1, TALKING_YARD), SCREEN_TITLE, 2048, 1200);
    give_a_window(1024, 600);
    click_at_point(spot_of("Settings"));
    click_at_point(spot_of("Flashes"));
    assert_true(game.settings.shake && !game.settings.flashes);
    click_at_point(spot_of("Back"));
    click_at_point(spot_of("New game"));
    click_at_point(spot_of("Tab"));
    frame((Input){0});
    assert_true(game.play.scene->insight && !game.play.controls.has_walked);
    close_game();
}

// A new renderer refuses the old one's textures, so any that is not made again is missed.
static void check_reset(SDL_EventType type) {
    Display *display = game.ui.display;
    Image before = still_picture((Input){0});
    SDL_Renderer *retired = display->renderer;
    display->renderer = SDL_CreateSoftwareRenderer(display->canvas);
    SDL_FillRect(display->canvas, NULL, 0);
    Image after = still_picture(input_from((SDL_Event){.type = type}));
    assert_memory_equal(before.pixels, after.pixels, 640 * 360 * 4);
    SDL_DestroyRenderer(retired);
    image_free(&before);
    image_free(&after);
}

static void check_both_resets(void) {
    check_reset(SDL_RENDER_TARGETS_RESET);
    check_reset(SDL_RENDER_DEVICE_RESET);
}

static void let_it_run(int32_t fifths_of_a_second) {
    for (int32_t i = 0; i < fifths_of_a_second; i++)
        game_draw(&game, &(Input){0}, 0.2);
}

TEST(every_screen_returns_whole_after_either_reset) {
    open_game(trial_open(1, FIRST_LEVEL), SCREEN_PLAY, 640, 360);
    give_a_window(640, 360);
    hold((Input){.held[BUTTON_RIGHT] = true, .held[BUTTON_DOWN] = true}, 2.5);
    pass_time(1);
    game.journey.age = 1;
    for (Screen screen = 0; screen < SCREEN_GONE; screen++) {
        game.screen = screen;
        frame((Input){0});
        check_both_resets();
    }
    game.screen = SCREEN_PLAY;
    press(BUTTON_INSIGHT);
    check_both_resets();
    game.screen = SCREEN_HALL;
    press(BUTTON_LEFT);
    for (int32_t i = 0; i < 2; i++) { // in the middle of a flight, and of a blow in a duel
        press(BUTTON_DOWN);
        press(BUTTON_CONFIRM);
        press(BUTTON_CONFIRM);
        let_it_run(3);
        assert_true(i == 0 ? game.flight != NULL : game.duel != NULL);
        check_both_resets();
        press(BUTTON_BACK);
    }
    close_game();
}

TEST(its_pictures_keep_within_30_megabytes_at_4k) {
    open_game(trial_start(1, TALKING_YARD), SCREEN_TITLE, 3840, 2160);
    for (Screen screen = 0; screen < SCREEN_GONE; screen++) {
        game.screen = screen;
        for (int32_t i = 0; i < 3; i++)
            frame((Input){0});
        assert_in_range(ui_bytes_held(&game.ui), 1, 30000000);
    }
    close_game();
}
