// Runs a small scenario, keeps its events, and checks on every tick what must always hold.
#pragma once

#include "app/match.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Scenarios are written with ' for ". These are the keys that most of them begin with.
#define SIDES "'factions': {'red': {'hostile': ['blue']}, 'blue': {}, 'green': {}},"
#define FIELD_40 SIDES "'map': {'size': [40, 40]},"

// Roles that most of them use: one that only stands there, and one that can't be felled.
#define POST "'post': {'hp': 1000000, 'speed': 0, 'sight_range': 0, 'damage': 0}"
#define TOUGH "'tough': {'hp': 1000000}"

// Each test enlists itself, so none can be left out of a list.
#define TEST(name)                                                 \
    static void name(void **state);                                \
    __attribute__((constructor)) static void enlist_##name(void) { \
        test_enlist((struct CMUnitTest)cmocka_unit_test(name));    \
    }                                                              \
    static void name(void **state __attribute__((unused)))

void test_enlist(struct CMUnitTest test);

#define assert_between(value, least, most)                                                     \
    do {                                                                                       \
        double seen = (value);                                                                 \
        if (!(seen >= (least) && seen <= (most)))                                              \
            fail_msg("%s is %g, not %g to %g", #value, seen, (double)(least), (double)(most)); \
    } while (0)

enum { ANYONE = -2 };

typedef struct {
    Event event;
    double time;
} Logged;

typedef struct {
    Match match;
    World *world;
    ARRAY(Logged) log;
} Trial;

// There is one trial at a time: starting one ends the last. The text is a printf format.
Trial *trial_start(uint64_t seed, const char *format, ...) __attribute__((format(printf, 2, 3)));
Trial *trial_open(uint64_t seed, const char *scenario);
int trial_clean_up(void **state);

void trial_run(Trial *trial, double seconds);
void trial_order(Trial *trial, Order order); // runs one tick

RoleId trial_role(const Trial *trial, const char *name);
Vec2 trial_at(const Trial *trial, const char *name);
RoleId trial_target(const Trial *trial, const char *name);

// Events of a kind by a role, or by ANYONE.
int32_t trial_count(const Trial *trial, EventKind kind, RoleId who);

// The one with this number, from 0. Fails the test if there are not so many.
Logged trial_event(const Trial *trial, EventKind kind, RoleId who, int32_t number);

// Writes a file in a folder that is removed at the end, and returns its path.
const char *scratch_write(const char *name, const char *bytes, size_t size);

// The same, turning ' into ".
const char *scratch_json(const char *name, const char *text);
Arena *scratch_arena(void);
