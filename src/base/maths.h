// Vectors and angles from + - * / and sqrtf alone, which give the same bits on every machine.
#pragma once

#include <math.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    int32_t x, y, width, height;
} Rect;

// 256 steps to a turn, from +x toward +y, so that it wraps by itself.
typedef uint8_t Angle;

static inline int32_t min_i(int32_t a, int32_t b) {
    return a < b ? a : b;
}
static inline int32_t max_i(int32_t a, int32_t b) {
    return a > b ? a : b;
}
static inline int32_t clamp_i(int32_t value, int32_t low, int32_t high) {
    return min_i(max_i(value, low), high);
}
static inline float min_f(float a, float b) {
    return a < b ? a : b;
}
static inline float max_f(float a, float b) {
    return a > b ? a : b;
}
static inline float clamp_f(float value, float low, float high) {
    return min_f(max_f(value, low), high);
}
static inline int32_t floor_i(float value) {
    int32_t whole = (int32_t)value;
    return whole - (value < (float)whole);
}
static inline int32_t round_i(float value) {
    return floor_i(value + 0.5f);
}
// Division that rounds down, for a positive divisor.
static inline int32_t divide_down(int32_t value, int32_t divisor) {
    return value / divisor - (value % divisor < 0);
}

// Its width or height is 0 or less if they don't meet.
static inline Rect rect_overlap(Rect a, Rect b) {
    int32_t x = max_i(a.x, b.x), y = max_i(a.y, b.y);
    return (Rect){x, y, min_i(a.x + a.width, b.x + b.width) - x,
                  min_i(a.y + a.height, b.y + b.height) - y};
}
// One with no width counts for nothing.
static inline Rect rect_union(Rect a, Rect b) {
    if (a.width == 0 || b.width == 0) return a.width == 0 ? b : a;
    int32_t x = min_i(a.x, b.x), y = min_i(a.y, b.y);
    return (Rect){x, y, max_i(a.x + a.width, b.x + b.width) - x,
                  max_i(a.y + a.height, b.y + b.height) - y};
}
static inline bool rects_meet(Rect a, Rect b) {
    return rect_overlap(a, b).width > 0 && rect_overlap(a, b).height > 0;
}
static inline Rect rect_grown(Rect rect, int32_t margin) {
    return (Rect){rect.x - margin, rect.y - margin, rect.width + 2 * margin,
                  rect.height + 2 * margin};
}

// The pixel at its middle.
static inline Vec2 rect_middle(Rect rect) {
    int32_t x = rect.x + rect.width / 2, y = rect.y + rect.height / 2;
    return (Vec2){(float)x, (float)y};
}

static inline bool rect_holds(Rect rect, Vec2 point) {
    return rects_meet(rect, (Rect){floor_i(point.x), floor_i(point.y), 1, 1});
}

static inline Vec2 vec_add(Vec2 a, Vec2 b) {
    return (Vec2){a.x + b.x, a.y + b.y};
}
static inline Vec2 vec_sub(Vec2 a, Vec2 b) {
    return (Vec2){a.x - b.x, a.y - b.y};
}
static inline Vec2 vec_scale(Vec2 a, float factor) {
    return (Vec2){a.x * factor, a.y * factor};
}
static inline Vec2 vec_along(Vec2 from, Vec2 direction, float distance) {
    return vec_add(from, vec_scale(direction, distance));
}
static inline Vec2 vec_mix(Vec2 a, Vec2 b, float share_of_b) {
    return vec_along(a, vec_sub(b, a), share_of_b);
}
static inline float vec_dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}
// Positive when b lies to the right of a, as the map is drawn.
static inline float vec_cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}
static inline Vec2 vec_right(Vec2 a) {
    return (Vec2){-a.y, a.x};
}
static inline float vec_length(Vec2 a) {
    return sqrtf(vec_dot(a, a));
}
static inline float vec_distance_squared(Vec2 a, Vec2 b) {
    return vec_dot(vec_sub(a, b), vec_sub(a, b));
}
static inline float vec_distance(Vec2 a, Vec2 b) {
    return sqrtf(vec_distance_squared(a, b));
}
static inline bool vec_within(Vec2 a, Vec2 b, float range) {
    return vec_distance_squared(a, b) <= range * range;
}
// The unit vector from one point to another; +x if they are the same.
static inline Vec2 vec_direction(Vec2 from, Vec2 to) {
    float length = vec_distance(from, to);
    return length > 1e-6f ? vec_scale(vec_sub(to, from), 1 / length) : (Vec2){1, 0};
}
// Turns `a` by the angle of the unit vector `turn`.
static inline Vec2 vec_turn(Vec2 a, Vec2 turn) {
    return (Vec2){a.x * turn.x - a.y * turn.y, a.x * turn.y + a.y * turn.x};
}

static inline Angle angle_of(Vec2 a) {
    float x = fabsf(a.x), y = fabsf(a.y);
    float slope = min_f(x, y) / max_f(max_f(x, y), 1e-12f);
    int32_t steps = (int32_t)(slope * (32 + 11.1f * (1 - slope)) + 0.5f); // the arctangent, nearly
    // Each mirrors the angle if its condition holds, with no branch to mispredict.
    steps += (y > x) * (64 - 2 * steps);
    steps += (a.x < 0) * (128 - 2 * steps);
    steps -= (a.y < 0) * 2 * steps;
    return (Angle)(steps & 255);
}

static inline float angle_sine(Angle angle) {
    float x = (float)(angle < 128 ? angle : angle - 256) / 128;
    float parabola = 4 * x * (1 - fabsf(x));
    return parabola * (0.775f + 0.225f * fabsf(parabola)); // to a thousandth
}

static inline Vec2 angle_vector(Angle angle) {
    return (Vec2){angle_sine((Angle)(angle + 64)), angle_sine(angle)};
}

// The shorter turn from one angle to another: -128 to 127.
static inline int32_t angle_between(Angle from, Angle to) {
    return ((to - from + 128) & 255) - 128;
}
