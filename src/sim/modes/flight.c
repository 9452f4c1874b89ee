#include "sim/modes/flight.h"

#include <stdlib.h>

// Each has a side of its own, so that they close in from several directions. They come from above
// and below, since a wide window shows what lies to the left and right of the field.
static void send_bird(Flight *flight, int32_t number) {
    const FlightDef *def = flight->def;
    int32_t lane = def->width / def->birds;
    Vec2 at = {(float)(number * lane + random_below(&flight->random, lane)),
               (float)(number % 2 ? def->height + def->bird_return : -def->bird_return)};
    flight->birds[number] = (Bird){at, at, flight->at.x > at.x};
}

// Clear of the edges, so that all of a prize shows.
static float prize_margin(const FlightDef *def) {
    return min_f((float)def->flyer_height, (float)def->height / 2);
}

static float draw_height(Flight *flight) {
    float margin = prize_margin(flight->def);
    return random_between(&flight->random, margin, (float)flight->def->height - margin);
}

static void lay_string(Flight *flight, int32_t string, int32_t x) {
    const FlightDef *def = flight->def;
    float first = draw_height(flight);
    float steepest = def->string_slope * (float)def->lantern_gap;
    float drop =
        clamp_f((draw_height(flight) - first) / (float)def->string_length, -steepest, steepest);
    for (int32_t i = 0; i < def->string_length; i++) {
        Vec2 at = {(float)(x + i * def->lantern_gap), first + drop * (float)i};
        ARRAY_PUSH(&flight->prizes, (Prize){PRIZE_LANTERN, at, .string = string});
    }
}

static bool is_due(int32_t string, int32_t every) {
    return every > 0 && string % every == 0;
}

static void lay_course(Flight *flight) {
    const FlightDef *def = flight->def;
    int32_t length = (def->string_length - 1) * def->lantern_gap, string = 1;
    for (int32_t x = def->width; x + length < def->steps * def->scroll;
         x += length + def->string_gap, string++) {
        lay_string(flight, string, x);
        bool peach = is_due(string, def->peach_every);
        int32_t midway = x + length + def->string_gap / 2;
        if (!peach && !is_due(string, def->charm_every)) continue;
        Vec2 at = {(float)midway, draw_height(flight)};
        ARRAY_PUSH(&flight->prizes, (Prize){peach ? PRIZE_PEACH : PRIZE_CHARM, .at = at});
    }
}

Flight flight_start(const FlightDef *def, uint64_t seed) {
    int32_t x = def->width / 4, y = def->height / 2;
    Flight flight = {def, {seed}, .at = {(float)x, (float)y}, .hearts = def->hearts};
    flight.before = flight.at;
    lay_course(&flight);
    for (int32_t i = 0; i < def->birds; i++)
        send_bird(&flight, i);
    return flight;
}

void flight_free(Flight *flight) {
    free(flight->prizes.items);
    free(flight->events.items);
    *flight = (Flight){0};
}

static Vec2 step_toward(Vec2 from, Vec2 to, int32_t speed) {
    float most = (float)speed;
    return (Vec2){clamp_f(to.x, from.x - most, from.x + most),
                  clamp_f(to.y, from.y - most, from.y + most)};
}

static void report(Flight *flight, FlightEventKind kind, Vec2 at, int32_t points) {
    flight->score += points;
    ARRAY_PUSH(&flight->events, (FlightEvent){kind, at, points});
}

static void gather(Flight *flight, Prize *prize, Vec2 at) {
    const FlightDef *def = flight->def;
    int32_t points = 0;
    prize->gathered = true;
    if (prize->kind == PRIZE_LANTERN) {
        if (prize->string != flight->string) flight->gathered_of_string = 0;
        flight->string = prize->string;
        flight->lanterns++;
        points = def->lantern_points * ++flight->gathered_of_string;
    } else if (prize->kind == PRIZE_CHARM) {
        for (int32_t i = 0; i < def->birds; i++) {
            report(flight, FLIGHT_BIRD_STRUCK, flight->birds[i].at, def->bird_points);
            send_bird(flight, i);
        }
    } else if (flight->hearts < def->hearts) {
        flight->hearts++;
    } else {
        points = def->heart_points;
    }
    report(flight, FLIGHT_GATHERED, at, points);
}

static void chase(Flight *flight, int32_t number) {
    const FlightDef *def = flight->def;
    Bird *bird = &flight->birds[number];
    bird->before = bird->at;
    if (random_between(&flight->random, 0, 1) < def->bird_chance)
        bird->at = step_toward(bird->at, flight->at, def->bird_speed);
    if (bird->at.x != flight->at.x) bird->faces_right = flight->at.x > bird->at.x;
    if (flight->grace_steps > 0 || flight->hearts == 0 ||
        vec_distance(bird->at, flight->at) >= def->peck_range)
        return;
    flight->hearts--;
    flight->grace_steps = def->grace_steps;
    report(flight, FLIGHT_PECKED, bird->at, 0);
    send_bird(flight, number);
}

static FlightOutcome judge(const Flight *flight) {
    if (flight->hearts == 0) return FLIGHT_FALLEN;
    if (flight->step < flight->def->steps) return FLIGHT_OPEN;
    return flight->lanterns >= flight->def->lanterns_needed ? FLIGHT_WON : FLIGHT_TOO_FEW;
}

void flight_step(Flight *flight, Vec2 pointer) {
    const FlightDef *def = flight->def;
    flight->events.count = 0;
    if (flight->outcome != FLIGHT_OPEN) return;
    flight->step++;
    flight->grace_steps = max_i(flight->grace_steps - 1, 0);
    Vec2 within = {clamp_f(pointer.x, 0, (float)def->width),
                   clamp_f(pointer.y, 0, (float)def->height)};
    flight->before = flight->at;
    flight->at = step_toward(flight->at, within, def->speed);
    for (int32_t i = 0; i < flight->prizes.count; i++) {
        Prize *prize = &flight->prizes.items[i];
        Vec2 at = {prize->at.x - flight_scrolled(flight), prize->at.y};
        if (!prize->gathered && vec_distance(at, flight->at) < def->gather_range)
            gather(flight, prize, at);
    }
    for (int32_t i = 0; i < def->birds; i++)
        chase(flight, i);
    flight->outcome = judge(flight);
    if (flight->outcome == FLIGHT_WON) flight->score += flight->hearts * def->heart_points;
}
