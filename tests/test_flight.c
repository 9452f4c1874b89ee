// Flight: its rules, its endings, and its screen drawn into memory.
#include "support/trial.h"

#include "app/flight_screen.h"
#include "config.h"
#include "view/modes/vista.h"

#include <string.h>

static const Content *content;
static FlightDef def; // the stock flight, for each test to change
static Faults faults;
static Ui ui;

static void load(void) {
    content = &trial_start(1, "'map': {'size': [8, 8]}")->match.content;
    for (int32_t i = 0; i < content->defs.flights.count; i++)
        if (strcmp(content->defs.flights.items[i].head.id, "lantern_flight") == 0)
            def = content->defs.flights.items[i];
}

static Flight empty_sky(void) {
    Flight flight = flight_start(&def, 1);
    flight.prizes.count = 0;
    return flight;
}

static void meet(Flight *flight, PrizeKind kind, int32_t string) {
    Vec2 at = {flight->at.x + flight_scrolled(flight) + (float)def.scroll, flight->at.y};
    ARRAY_PUSH(&flight->prizes, (Prize){kind, at, .string = string});
    flight_step(flight, flight->at);
}

static void assert_at(Vec2 at, float x, float y) {
    assert_between(at.x, x - 0.01f, x + 0.01f);
    assert_between(at.y, y - 0.01f, y + 0.01f);
}

TEST(the_flyer_moves_ten_on_each_axis_and_never_overshoots_or_leaves_the_field) {
    load();
    def.birds = 0;
    Flight flight = empty_sky();
    flight.at = (Vec2){100, 100};
    static const Vec2 WAY[] = {{110, 90}, {120, 87}, {125, 87}, {125, 87}};
    for (int32_t i = 0; i < COUNT_OF(WAY); i++) {
        flight_step(&flight, (Vec2){125, 87});
        assert_at(flight.at, WAY[i].x, WAY[i].y);
        assert_true(flight_scrolled(&flight) == 10.0f * (float)(i + 1));
    }
    for (int32_t i = 0; i < 100; i++)
        flight_step(&flight, (Vec2){9000, 9000});
    assert_at(flight.at, 640, 480);
    flight_free(&flight);
}

TEST(three_birds_each_move_five_two_steps_in_three_and_face_the_flyer) {
    enum { STEPS = 9000 };
    load();
    assert_int_equal(def.birds, 3);
    def.steps = STEPS;
    Flight flight = empty_sky();
    int32_t moves[3] = {0}, all_together = 0;
    for (int32_t step = 0; step < STEPS; step++) {
        Vec2 side = {step & 1 ? 1.0f : -1.0f, step & 2 ? 1.0f : -1.0f};
        Vec2 start = vec_along(flight.at, side, 100);
        int32_t moved = 0;
        for (int32_t i = 0; i < 3; i++)
            flight.birds[i].at = start;
        flight_step(&flight, flight.at);
        for (int32_t i = 0; i < 3; i++) {
            assert_true(flight.birds[i].faces_right == (side.x < 0));
            if (vec_within(flight.birds[i].at, start, 0)) continue;
            assert_at(flight.birds[i].at, start.x - 5 * side.x, start.y - 5 * side.y);
            moves[i]++;
            moved++;
        }
        all_together += moved == 3;
    }
    for (int32_t i = 0; i < 3; i++)
        assert_between((double)moves[i] / STEPS, 0.647, 0.687);
    assert_between((double)all_together / STEPS, 0.276, 0.316); // 8 in 27, if each draws alone
    flight_free(&flight);
}

TEST(a_peck_costs_one_heart_and_then_there_is_grace) {
    load();
    Flight flight = empty_sky();
    for (int32_t step = 0; step <= def.grace_steps; step++) {
        for (int32_t i = 0; i < def.birds; i++)
            flight.birds[i].at = flight.at;
        flight_step(&flight, flight.at);
        assert_int_equal(flight.hearts, def.hearts - (step < def.grace_steps ? 1 : 2));
    }
    assert_false(vec_within(flight.birds[0].at, flight.at, 200));
    flight_free(&flight);
}

TEST(lanterns_score_more_along_a_string_and_count_once) {
    load();
    Flight flight = empty_sky();
    for (int32_t i = 0; i < 4; i++)
        meet(&flight, PRIZE_LANTERN, i < 3 ? 1 : 2);
    assert_int_equal(flight.lanterns, 4);
    assert_int_equal(flight.score, (1 + 2 + 3 + 1) * def.lantern_points);
    flight_free(&flight);
}

TEST(a_charm_drives_off_the_birds_and_a_peach_restores_a_heart) {
    load();
    Flight flight = empty_sky();
    for (int32_t i = 0; i < def.birds; i++)
        flight.birds[i].at = flight.at;
    meet(&flight, PRIZE_CHARM, 0);
    assert_int_equal(flight.hearts, def.hearts);
    assert_int_equal(flight.score, def.birds * def.bird_points);
    flight.hearts--;
    for (int32_t i = 0; i < 2; i++) {
        meet(&flight, PRIZE_PEACH, 0);
        assert_int_equal(flight.hearts, def.hearts);
    }
    assert_int_equal(flight.score, def.birds * def.bird_points + def.heart_points);
    flight_free(&flight);
}

static Vec2 next_lantern(const Flight *flight) {
    for (int32_t i = 0; i < flight->prizes.count; i++) {
        Prize prize = flight->prizes.items[i];
        if (!prize.gathered && prize.at.x - flight_scrolled(flight) > flight->at.x)
            return (Vec2){flight->at.x, prize.at.y};
    }
    return flight->at;
}

static FlightOutcome fly_through(uint64_t seed, bool gathers) {
    Flight flight = flight_start(&def, seed);
    while (flight.outcome == FLIGHT_OPEN)
        flight_step(&flight, gathers ? next_lantern(&flight) : (Vec2){0});
    Flight ended = flight;
    flight_step(&flight, (Vec2){0});
    assert_true(flight.step == ended.step && flight.score == ended.score);
    assert_true((flight.step == def.steps) == (flight.outcome != FLIGHT_FALLEN));
    flight_free(&flight);
    return ended.outcome;
}

TEST(it_ends_in_a_fall_too_few_lanterns_or_a_win) {
    load();
    for (uint64_t seed = 0; seed < 10; seed++)
        assert_int_equal(fly_through(seed, false), FLIGHT_FALLEN);
    def.birds = 0;
    for (uint64_t seed = 0; seed < 10; seed++) {
        assert_int_equal(fly_through(seed, false), FLIGHT_TOO_FEW);
        assert_int_equal(fly_through(seed, true), FLIGHT_WON);
    }
}

static bool frame(FlightScreen *screen, Input input, double seconds) {
    ui_begin_frame(&ui, &input);
    return flight_screen_frame(screen, &input, seconds);
}

static bool press(FlightScreen *screen, Button button) {
    Input input = {0};
    input.pressed[button] = true;
    return frame(screen, input, 0);
}

static void hold(FlightScreen *screen, Input input, int32_t fifths_of_a_second) {
    for (int32_t i = 0; i < fifths_of_a_second; i++)
        assert_true(frame(screen, input, 0.2));
}

static FlightScreen *open_screen(int32_t width, int32_t height) {
    assert_true(
        ui_open(&ui, display_open_canvas(width, height), content->assets, WULIN_FONT, &faults));
    return flight_screen_new(content, &def, &ui, 1, &faults);
}

static void close_screen(FlightScreen *screen) {
    flight_screen_free(screen);
    ui_close(&ui);
    display_close(ui.display);
    faults_free(&faults);
}

TEST(it_waits_for_the_player_and_takes_25_steps_a_second_at_any_refresh_rate) {
    static const int32_t RATES[] = {24, 60, 144};
    load();
    FlightScreen *screen = open_screen(160, 120);
    const Flight *flight = flight_screen_game(screen);
    hold(screen, (Input){0}, 2);
    assert_int_equal(flight->step, 0);
    press(screen, BUTTON_CONFIRM);
    for (int32_t i = 0; i < COUNT_OF(RATES); i++) {
        for (int32_t j = 0; j < RATES[i]; j++)
            frame(screen, (Input){0}, 1.0 / RATES[i]);
        assert_int_equal(flight->step, 25 * (i + 1));
    }
    hold(screen, (Input){.lost_focus = true, .lost_textures = true}, 1);
    hold(screen, (Input){0}, 2);
    assert_int_equal(flight->step, 75);
    assert_false(press(screen, BUTTON_BACK));
    close_screen(screen);
}

TEST(the_pointer_and_the_keys_steer_in_a_window_of_any_shape) {
    static const int32_t SIZES[][2] = {{320, 180}, {600, 160}, {200, 400}};
    load();
    def.birds = 0;
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        FlightScreen *screen = open_screen(SIZES[i][0], SIZES[i][1]);
        const Flight *flight = flight_screen_game(screen);
        Vec2 middle = {(float)SIZES[i][0] / 2, (float)SIZES[i][1] / 2};
        press(screen, BUTTON_POINTER);
        hold(screen, (Input){.pointer = middle, .pointer_moved = true}, 4);
        assert_at(flight->at, 320, 240);
        hold(screen, (Input){.held = {[BUTTON_UP] = true, [BUTTON_LEFT] = true}}, 1);
        hold(screen, (Input){.pointer = middle}, 1);
        assert_at(flight->at, 270, 190);
        Image picture = display_capture(ui.display);
        int32_t black = 0;
        for (int32_t at = 0; at < picture.width * picture.height; at++)
            black += (picture.pixels[at] & 0xFFFFFF) == 0;
        assert_in_range(black, 0, 20);
        image_free(&picture);
        close_screen(screen);
    }
}

static int32_t pixels_changed(const Image *before, const Image *after) {
    int32_t changed = 0;
    for (int32_t at = 0; at < before->width * before->height; at++)
        changed += before->pixels[at] != after->pixels[at];
    return changed;
}

TEST(it_is_drawn_between_steps) {
    load();
    FlightScreen *screen = open_screen(640, 480);
    press(screen, BUTTON_CONFIRM);
    hold(screen, (Input){0}, 1);
    Image before = display_capture(ui.display);
    frame(screen, (Input){0}, 0.02);
    Image after = display_capture(ui.display);
    assert_int_equal(flight_screen_game(screen)->step, 5);
    assert_true(pixels_changed(&before, &after) > 640 * 480 / 4);
    image_free(&before);
    image_free(&after);
    close_screen(screen);
}

// How many rows change sharply from one column to the next, at the worst such pair.
static int32_t worst_edge(const Image *picture) {
    int32_t worst = 0;
    for (int32_t x = 1; x < picture->width; x++) {
        int32_t rows = 0;
        for (int32_t y = 0; y < picture->height; y++) {
            const uint32_t *pixel = &picture->pixels[y * picture->width + x];
            int32_t change = (int32_t)(pixel[0] >> 16 & 255) - (int32_t)(pixel[-1] >> 16 & 255);
            rows += change > 12 || change < -12;
        }
        worst = max_i(worst, rows);
    }
    return worst;
}

TEST(the_nearest_clouds_pass_at_the_full_pace_and_loop_without_a_seam) {
    load();
    Display *display = display_open_canvas(640, 800);
    Vista vista;
    assert_true(vista_open(&vista, content->assets, &faults));
    for (int32_t scrolled = 0; scrolled < 2600; scrolled += 600) {
        Image pictures[2];
        for (int32_t i = 0; i < 2; i++) {
            vista_draw(&vista, display, display_bounds(display), (float)(scrolled + 10 * i), 0);
            pictures[i] = display_capture(display);
        }
        int32_t same = 0, last_row = 640 * 799;
        for (int32_t x = 0; x < 630; x++)
            same += pictures[1].pixels[last_row + x] == pictures[0].pixels[last_row + x + 10];
        assert_in_range(same, 300, 630);
        assert_in_range(worst_edge(&pictures[0]), 0, 200);
        image_free(&pictures[0]);
        image_free(&pictures[1]);
    }
    vista_close(&vista);
    display_close(display);
}

TEST(the_result_sheet_plays_again_or_leaves) {
    load();
    def.steps = 10;
    def.lanterns_needed = 0;
    FlightScreen *screen = open_screen(320, 180);
    const Flight *flight = flight_screen_game(screen);
    press(screen, BUTTON_CONFIRM);
    hold(screen, (Input){0}, 20);
    assert_int_equal(flight->outcome, FLIGHT_WON);
    assert_int_equal(flight->score, def.hearts * def.heart_points);
    assert_true(press(screen, BUTTON_CONFIRM));
    assert_true(flight->outcome == FLIGHT_OPEN && flight->score == 0);
    hold(screen, (Input){0}, 20);
    press(screen, BUTTON_DOWN);
    assert_false(press(screen, BUTTON_CONFIRM));
    close_screen(screen);
}

TEST(a_missing_picture_is_a_fault) {
    load();
    def.summit.path = "no_such_summit.png";
    assert_null(open_screen(64, 64));
    assert_non_null(strstr(faults_text(&faults), "no_such_summit.png"));
    close_screen(NULL);
}
