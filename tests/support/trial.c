#include "support/trial.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Trial current;
static Arena arena;
static char *folder;

Arena *scratch_arena(void) {
    return &arena;
}

const char *scratch_write(const char *name, const char *bytes, size_t size) {
    if (!folder) folder = mkdtemp(arena_format(&arena, "scratch-XXXXXX"));
    assert_non_null(folder);
    const char *path = arena_format(&arena, "%s/%s", folder, name);
    if (strchr(name, '/') && !file_exists(path))
        assert_null(file_write(&arena, path, "")); // makes its folders
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
    return path;
}

const char *scratch_json(const char *name, const char *text) {
    char *json = arena_format(&arena, "%s", text);
    for (char *quote = json; (quote = strchr(quote, '\''));)
        *quote = '"';
    return scratch_write(name, json, strlen(json));
}

static void end_trial(void) {
    Faults faults = {0};
    match_close(&current.match, &faults);
    free(current.log.items);
    current = (Trial){0};
}

static void remove_tree(const char *path) {
    PathList inside = {0};
    if (folder_is_plain(path)) folder_list(&arena, path, &inside);
    for (int32_t i = 0; i < inside.count; i++)
        remove_tree(inside.items[i]);
    free(inside.items);
    remove(path);
}

int trial_clean_up(void **state) {
    (void)state;
    end_trial();
    if (folder) remove_tree(folder);
    arena_free(&arena);
    return 0;
}

Trial *trial_open(uint64_t seed, const char *scenario) {
    end_trial();
    Faults faults = {0};
    if (!match_open(&current.match, scenario, seed, NULL, &faults))
        fail_msg("%s", faults_text(&faults));
    faults_free(&faults);
    current.world = current.match.world;
    return &current;
}

Trial *trial_start(uint64_t seed, const char *format, ...) {
    static char text[64 * 1024];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    assert_in_range(length, 1, sizeof text - 1);
    return trial_open(seed, scratch_json("scenario.json", arena_format(&arena, "{%s}", text)));
}

// By brute force, from the map's own cells, so that it shares nothing with the code that it checks.
static void check_clear_of_walls(const Trial *trial, RoleId role) {
    Obstacles map = trial->match.content.obstacles;
    Vec2 at = role_at(trial->world, role);
    float clearance = (float)(def_span(role_def(trial->world, role)) - 1) / 2 + 0.2f;
    for (int32_t y = floor_i(at.y - clearance); y <= floor_i(at.y + clearance); y++) {
        for (int32_t x = floor_i(at.x - clearance); x <= floor_i(at.x + clearance); x++) {
            bool inside = x >= 0 && y >= 0 && x < map.width && y < map.height;
            Vec2 nearest = {clamp_f(at.x, (float)x, (float)x + 1),
                            clamp_f(at.y, (float)y, (float)y + 1)};
            if ((!inside || map.blocks[y * map.width + x]) && vec_within(at, nearest, clearance))
                fail_msg("tick %d: role %d is in a wall at %g, %g", trial->world->tick, role, at.x,
                         at.y);
        }
    }
}

static void check_invariants(const Trial *trial) {
    const World *world = trial->world;
    for (RoleId role = 0; role < world->role_count; role++) {
        if (!role_is_alive(world, role)) continue;
        check_clear_of_walls(trial, role);
        RoleId target = world->pulses[role].target;
        if (target != NOBODY && !world->pulses[role].asleep)
            assert_true(role_is_alive(world, target));
        // Pairs cost most, and bodies that had met would not part within a few ticks.
        for (RoleId other = 0; other < role && (role + world->tick) % 4 == 0; other++)
            if (role_is_alive(world, other) &&
                vec_within(role_at(world, role), role_at(world, other),
                           roles_touch_at(world, role, other) - 0.01f))
                fail_msg("tick %d: roles %d and %d overlap", world->tick, role, other);
    }
}

static void step(Trial *trial, const Order *orders, int32_t count) {
    const World *world = trial->world;
    match_step(&trial->match, orders, count);
    for (int32_t i = 0; i < world->events.count; i++) {
        Event event = world->events.items[i];
        if (event.kind == EVENT_HIT)
            assert_int_not_equal(world->bodies[event.who].faction,
                                 world->bodies[event.other].faction);
        ARRAY_PUSH(&trial->log, (Logged){event, (world->tick - 1.0) / TICKS_A_SECOND});
    }
    check_invariants(trial);
}

void trial_run(Trial *trial, double seconds) {
    for (int32_t tick = match_ticks_in(seconds); tick > 0; tick--)
        step(trial, NULL, 0);
}

void trial_order(Trial *trial, Order order) {
    step(trial, &order, 1);
}

RoleId trial_role(const Trial *trial, const char *name) {
    const SpawnsField *spawns = &trial->world->scenario->spawns;
    for (int32_t i = 0; i < spawns->count; i++)
        if (spawns->items[i].name.text && strcmp(spawns->items[i].name.text, name) == 0)
            return trial->world->spawn_starts[i];
    fail_msg("nobody is named %s", name);
    return NOBODY;
}

Vec2 trial_at(const Trial *trial, const char *name) {
    return role_at(trial->world, trial_role(trial, name));
}

RoleId trial_target(const Trial *trial, const char *name) {
    return trial->world->pulses[trial_role(trial, name)].target;
}

static bool matches(Event event, EventKind kind, RoleId who) {
    return event.kind == kind && (who == ANYONE || event.who == who);
}

int32_t trial_count(const Trial *trial, EventKind kind, RoleId who) {
    int32_t count = 0;
    for (int32_t i = 0; i < trial->log.count; i++)
        count += matches(trial->log.items[i].event, kind, who);
    return count;
}

Logged trial_event(const Trial *trial, EventKind kind, RoleId who, int32_t number) {
    for (int32_t i = 0, left = number; i < trial->log.count; i++)
        if (matches(trial->log.items[i].event, kind, who) && left-- == 0)
            return trial->log.items[i];
    fail_msg("role %d has no event %d of kind %d", who, number, kind);
    return (Logged){0};
}
