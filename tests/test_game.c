// The game as the player has it, drawn into memory: its pace, controls, screens and picture.
#include "support/player.h"

#include "sim/ai/actions.h"
#include "sim/ai/mind.h"
#include "sim/ai/tactics.h"
#include "view/backdrop.h"
#include "view/mind_card.h"

#include <stdlib.h>
#include <string.h>

static void click_on(Vec2 ground, float height) {
    Vec2 pixel = tile_map_to_pixels(&game.play.scene->content->map, ground);
    pixel.y -= height;
    frame((Input){.pressed[BUTTON_POINTER] = true,
                  .pointer = camera_to_window(&game.play.scene->camera, pixel),
                  .pointer_seen = true});
}

#define YARD                                                                             \
    FIELD_40                                                                             \
    "'roles': {" POST "}, 'leader': {'role': 'hero', 'faction': 'red', 'at': [20, 20]}," \
    "'spawns': [{'name': 'foe', 'role': 'post', 'faction': 'blue', 'hp': 30, 'at': [17, 22]}]"

TEST(game_speed_is_the_same_at_any_refresh_rate) {
    static const int32_t RATES[] = {24, 30, 60, 75, 144, 240, 0};
    Trial *trial = trial_open(1, "cloud_gate");
    trial_run(trial, 5);
    uint64_t expected = world_hash(trial->world);
    open_game(trial, SCREEN_PLAY, 64, 64);
    for (int32_t i = 0; i < COUNT_OF(RATES); i++) {
        match_restart(&trial->match);
        scene_restart(game.play.scene, trial->match.world);
        game.play.owed_ticks = 0;
        Random random = {1};
        for (double left = 5; left > 1e-9;) { // a rate of 0 is an uneven one
            double seconds =
                fmin(RATES[i] ? 1.0 / RATES[i] : random_between(&random, 0, 0.2f), left);
            game_update(&game, &(Input){0}, seconds);
            left -= seconds;
        }
        assert_int_equal(world_hash(trial->match.world), expected);
    }
    close_game();
}

TEST(clicks_land_where_they_show_at_any_window_size) {
    static const int32_t SIZES[][2] = {{1280, 720}, {800, 450}, {1920, 1080}};
    for (int32_t i = 0; i < COUNT_OF(SIZES); i++) {
        Trial *trial = trial_start(1, YARD);
        open_game(trial, SCREEN_PLAY, SIZES[i][0], SIZES[i][1]);
        frame((Input){0});
        click_on((Vec2){22, 21}, 0);
        hold((Input){0}, 2.0 / 60);
        assert_false(vec_within(trial_at(trial, "leader"), (Vec2){20, 20}, 0.05f)); // within 50 ms
        hold((Input){0}, 2);
        assert_true(vec_within(trial_at(trial, "leader"), (Vec2){22, 21}, 0.03f));
        frame((Input){0});
        click_on((Vec2){17, 22}, 60);
        hold((Input){0}, 5);
        assert_int_equal(trial->world->deaths, 1);
        close_game();
    }
}

TEST(keys_walk_along_the_screen_and_strike) {
    Trial *trial = trial_start(1, YARD);
    open_game(trial, SCREEN_PLAY, 320, 200);
    hold((Input){.held[BUTTON_LEFT] = true}, 1);
    hold((Input){0}, 1);
    assert_true(vec_within(trial_at(trial, "leader"), (Vec2){17.88f, 22.12f}, 0.15f));
    press(BUTTON_STRIKE);
    hold((Input){.held[BUTTON_UP] = true}, 1); // a tap lands its blow before the keys walk on
    assert_int_equal(trial->world->hits, 1);
    assert_true(trial_at(trial, "leader").y < 21.5f);
    close_game();
}

TEST(a_strike_between_two_ticks_is_not_lost_to_another_order) {
    Trial *trial = trial_start(1, YARD);
    open_game(trial, SCREEN_PLAY, 64, 64);
    game_update(&game, &(Input){.held[BUTTON_LEFT] = true}, 0.001);
    game_update(&game, &(Input){.pressed[BUTTON_STRIKE] = true}, 0.001);
    hold((Input){0}, 0.1);
    assert_true(trial->world->swings[0].pending);
    close_game();
}

TEST(a_key_pressed_before_the_first_tick_works) {
    Trial *trial = trial_start(1, YARD);
    open_game(trial, SCREEN_PLAY, 64, 64);
    press(BUTTON_STRIKE);
    hold((Input){0}, 0.1);
    assert_true(trial->world->swings[0].pending);
    close_game();
}

TEST(the_screens_follow_each_other) {
    Trial *trial = trial_start(
        1, YARD ", 'goals': [{'text': 'Win', 'defeat': 'foe'}], 'script': [{'attack': 'foe'}]");
    open_game(trial, SCREEN_TITLE, 640, 360);
    hold((Input){0}, 1);
    assert_int_equal(trial->match.world->tick, 0);
    press(BUTTON_CONFIRM);
    hold((Input){0}, 1);
    press(BUTTON_BACK);
    hold((Input){0}, 1);
    assert_int_equal(game.screen, SCREEN_PAUSE);
    assert_int_equal(trial->match.world->tick, TICKS_A_SECOND);
    press(BUTTON_BACK);
    hold((Input){0}, 6);
    frame((Input){0});
    frame((Input){0});
    assert_int_equal(game.screen, SCREEN_ENDING);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.screen, SCREEN_PLAY);
    assert_int_equal(trial->match.world->deaths, 0);
    frame((Input){.lost_focus = true});
    press(BUTTON_UP);
    press(BUTTON_CONFIRM);
    assert_int_equal(game.screen, SCREEN_GONE);
    close_game();
}

#define CASTER_YARD                                                                           \
    FIELD_40 "'roles': {" POST ", 'me': {'hp': 999, 'qi': 20, 'skills': ['fireball', "        \
             "'feign_death']}, 'shy': {'action_ai': 'Cowardice'}},"                           \
             "'leader': {'role': 'me', 'faction': 'red', 'at': [20, 20]},"                    \
             "'spawns': [{'name': 'foe', 'role': 'post', 'faction': 'blue', 'at': [19, 21]}," \
             "{'name': 'shy', 'role': 'shy', 'faction': 'blue', 'at': [24, 20]}]"

TEST(a_hint_that_is_ignored_mostly_stays_out_of_the_fight) {
    Trial *trial = trial_start(1, CASTER_YARD);
    open_game(trial, SCREEN_PLAY, 640, 360);
    game.play.controls.has_walked = true;
    press(BUTTON_STRIKE);
    int32_t seconds_shown = 0;
    for (int32_t second = 0; second < 40; second++) {
        hold((Input){0}, 1);
        seconds_shown += controls_hint(&game.play.controls, trial->world) != NULL;
    }
    assert_in_range(seconds_shown, 6, 10);
    close_game();
}

TEST(a_skill_key_casts_once_and_the_attack_goes_on) {
    Trial *trial = trial_start(1, CASTER_YARD);
    open_game(trial, SCREEN_PLAY, 640, 360);
    press(BUTTON_STRIKE);
    hold((Input){0}, 1);
    press(BUTTON_SKILL);
    hold((Input){0}, 3);
    assert_int_equal(role_qi(trial->world, 0), 5);
    assert_int_equal(trial_target(trial, "leader"), 1);
    assert_in_range(1000000 - trial->world->vitals[1].hp, 25 + 30, 25 + 50);
    press(BUTTON_SKILL);
    assert_string_equal(controls_hint(&game.play.controls, trial->world), "Not enough qi");
    close_game();
}

TEST(insight_slows_time_and_gives_the_reason_of_the_trace) {
    Trial *trial = trial_start(1, CASTER_YARD);
    open_game(trial, SCREEN_PLAY, 1280, 720);
    press(BUTTON_INSIGHT);
    hold((Input){0}, 5);
    assert_int_equal(trial->world->tick, TICKS_A_SECOND);
    click_on((Vec2){24, 20}, 40);
    hold((Input){0}, 0.5);
    frame((Input){0});
    assert_int_equal(game.play.scene->inspected, 2);
    char text[200];
    mind_card_describe(trial->world, game.play.scene->actors.items[2].journal[0], text,
                       sizeof text);
    assert_string_equal(text, "fled: taken as a target");
    close_game();
}

TEST(the_time_to_the_next_think_is_true) {
    Trial *trial =
        trial_start(1, FIELD_40 "'roles': {'r': {}}, 'spawns': [{'role': 'r', 'at': [5, 5]}]");
    for (int32_t i = 0; i < 200; i++) {
        bool due = mind_ticks_to_think(trial->world, 0) == 0;
        trial_run(trial, 1.0 / TICKS_A_SECOND);
        assert_int_equal(trial->world->events.count, due);
    }
}

static void click_at(float x, float y) {
    frame((Input){.pressed[BUTTON_POINTER] = true, .pointer = {x, y}, .pointer_seen = true});
    frame((Input){0});
}

TEST(the_sandbox_places_changes_pauses_and_steps) {
    Trial *trial = trial_open(1, "sandbox");
    const World *world = trial->world;
    open_game(trial, SCREEN_PLAY, 1280, 720);
    press(BUTTON_STRIKE);
    click_at(500, 500);
    assert_int_equal(world->role_count, 7);
    click_at(130, 265); // the tactic's menu, and its third entry
    click_at(360, 106);
    click_at(130, 299); // the action's, and its fourth
    click_at(360, 140);
    assert_int_equal(world->vitals[6].tactic, TACTIC_TeamAttack);
    assert_int_equal(world->vitals[6].action, ACTION_Cowardice);
    assert_int_equal(world->role_count, 7);
    assert_int_equal(world->tick, 0);
    press(BUTTON_STEP);
    hold((Input){0}, 1);
    assert_int_equal(world->tick, 1);
    click_at(130, 371);
    assert_false(role_is_alive(world, 6));
    close_game();
}

TEST(the_hall_leads_to_a_lesson_that_waits_restarts_and_is_followed_by_the_next) {
    Trial *trial = trial_open(1, FIRST_LEVEL);
    open_game(trial, SCREEN_HALL, 640, 360);
    press(BUTTON_CONFIRM);
    const char *first = arena_format(scratch_arena(), "%s", trial->match.content.scenario->head.id);
    hold((Input){0}, 1);
    assert_int_equal(trial->match.world->tick, 0);
    press(BUTTON_CONFIRM);
    hold((Input){0}, 1);
    assert_int_equal(trial->match.world->tick, TICKS_A_SECOND);
    press(BUTTON_RESTART);
    assert_int_equal(trial->match.world->tick, 0);

    OrdersField *script = &trial->match.world->script; // the solution, as if the player gave it
    *script = trial->match.content.scenario->solution;
    script->items = memcpy(ARENA_NEW(scratch_arena(), OrderDef, script->count), script->items,
                           (size_t)script->count * sizeof(OrderDef));
    hold((Input){0}, 60);
    frame((Input){0});
    press(BUTTON_CONFIRM);
    assert_int_equal(names_find(&game.hall.learned, first), 0);
    assert_string_equal(trial->match.content.scenario->head.id, game.hall.entries.items[1].id);
    close_game();
}

TEST(the_hall_opens_and_leaves_each_small_game) {
    open_game(trial_start(1, YARD ", 'scenarios': {'own': {'extends': 'sandbox'}}"), SCREEN_HALL,
              640, 360);
    press(BUTTON_LEFT);
    for (int32_t i = 0; i < 2; i++) {
        press(BUTTON_DOWN);
        press(BUTTON_CONFIRM);
        frame((Input){0});
        assert_true(i == 0 ? game.flight != NULL : game.duel != NULL);
        press(BUTTON_BACK);
        assert_true(!game.flight && !game.duel && game.screen == SCREEN_HALL);
    }
    close_game();
}

static double difference(const uint32_t *a, const uint32_t *b, int32_t count, int32_t stride) {
    double total = 0;
    for (int32_t i = 0; i < count * stride; i += stride)
        for (int32_t shift = 0; shift < 24; shift += 8)
            total += abs((int32_t)((a[i] >> shift & 255) * (a[i] >> 24)) -
                         (int32_t)((b[i] >> shift & 255) * (b[i] >> 24))) /
                     255.0;
    return total / count;
}

TEST(backdrops_loop_with_no_seam_and_scroll_at_their_own_rates) {
    open_game(trial_open(1, "cloud_gate"), SCREEN_PLAY, 640, 720);
    const MapArt *art = &game.play.scene->art;
    int32_t loops = 0;
    float least_rate = 1, most_rate = 0;
    for (const Layer *layer = art->map->layers.items;
         layer < art->map->layers.items + art->map->layers.count; layer++) {
        if (layer->kind != LAYER_IMAGE || !layer->repeats || map_art_opacity(art, layer) == 0)
            continue;
        const Artwork *artwork = &art->artworks[layer->image];
        Image image = artwork_cut(artwork, artwork_bounds(artwork), NULL, NULL);
        double worst = 0;
        for (int32_t x = 1; x < image.width; x++)
            worst = fmax(worst, difference(image.pixels + x - 1, image.pixels + x, image.height,
                                           image.width));
        assert_between(
            difference(image.pixels, image.pixels + image.width - 1, image.height, image.width), 0,
            worst);
        least_rate = min_f(least_rate, layer->parallax.x);
        most_rate = max_f(most_rate, layer->parallax.x);
        loops++;
        image_free(&image);
    }
    assert_true(loops >= 4 && most_rate > least_rate + 0.1f);

    // However far the camera or the clouds have gone, the bare background never shows.
    ((TileMap *)art->map)->background = 0xFF00FF00;
    for (int32_t x = -90000; x < 90000; x += 7777) {
        Rect view = {x, (int32_t)art->map->parallax_origin.y - 360, 640, 720};
        backdrop_draw(art, view, (Rect){0, 0, 640, 720}, x + 90000);
        Image picture = display_capture(game.ui.display);
        for (int32_t i = 0; i < picture.width * picture.height; i++)
            assert_true((picture.pixels[i] & 0xFF00FF) != 0);
        image_free(&picture);
    }
    close_game();
}

TEST(a_building_sorts_with_a_fighter_from_every_side) {
    TileMap map = {.tile_width = 96, .tile_height = 48};
    static const Vec2 FOOTPRINTS[] = {{6, 3}, {1, 5}, {4, 1}};
    for (int32_t i = 0; i < COUNT_OF(FOOTPRINTS); i++) {
        Tile tile = {.footprint = FOOTPRINTS[i]};
        PlacedTile placed = {&tile, .warp = NO_WARP};
        Vec2 half = vec_scale(tile.footprint, 0.5f);
        for (int32_t step = 0; step <= 20; step++) {
            float along = (float)step / 10 - 1;
            Vec2 in_front[] = {{half.x + WALL_CLEARANCE, half.y * along},
                               {half.x * along, half.y + WALL_CLEARANCE}};
            for (int32_t side = 0; side < 4; side++) {
                Vec2 feet =
                    tile_map_to_pixels(&map, vec_scale(in_front[side % 2], side < 2 ? 1 : -1));
                bool at_corner = step < 2; // it stands beside the building, not before or behind it
                for (int32_t across = -20; across <= 20 && !at_corner; across += 20)
                    assert_int_equal(
                        feet.y > scenery_depth_at(&map, placed, feet.x + (float)across), side < 2);
            }
        }
    }
}

TEST(a_factions_colour_dyes_its_fighters) {
    int32_t green[2] = {0};
    for (int32_t i = 0; i < 2; i++) {
        open_game(
            trial_start(
                1,
                "'map': {'size': [9, 9]}, 'factions': {'f': {'color': '%s'}}, 'roles': {'r': {}},"
                "'leader': {'role': 'r', 'faction': 'f', 'at': [4, 4]}",
                i ? "#00ff00" : "#ff0000"),
            SCREEN_PLAY, 600, 600);
        Image picture = still_picture((Input){0});
        for (int32_t at = 0; at < 600 * 600; at++)
            green[i] += (picture.pixels[at] & 0xC080C0) == 0x008000;
        image_free(&picture);
        close_game();
    }
    assert_true(green[0] == 0 && green[1] > 300);
}

TEST(the_cells_walked_are_those_near_the_view) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        TileMap map = {.width = 1 + (int32_t)seed % 30,
                       .height = 1 + (int32_t)seed % 23,
                       .tile_width = 96,
                       .tile_height = 48};
        Rect view = {.x = random_below(&random, 2400) - 1400, .width = 500, .height = 300};
        view.y = random_below(&random, 1400) - 400;
        uint8_t visits[30][30] = {0};
        for (CellWalk walk = cell_walk(&map, view, 0); cell_walk_next(&walk);) {
            assert_true(walk.x >= 0 && walk.y >= 0 && walk.x < map.width && walk.y < map.height);
            assert_int_equal(visits[walk.y][walk.x]++, 0);
        }
        for (int32_t y = 0; y < map.height; y++)
            for (int32_t x = 0; x < map.width; x++)
                if (rect_holds(view,
                               tile_map_to_pixels(&map, (Vec2){(float)x + 0.5f, (float)y + 0.5f})))
                    assert_true(visits[y][x]);
    }
}
