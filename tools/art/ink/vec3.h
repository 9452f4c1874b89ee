/* Three-component vectors, used for points, directions and colours alike. */
#ifndef INK_VEC3_H
#define INK_VEC3_H

#include <math.h>

typedef struct {
    float x, y, z;
} Vec3;

static inline Vec3 vec3(float x, float y, float z) {
    return (Vec3){x, y, z};
}

static inline Vec3 add(Vec3 a, Vec3 b) {
    return vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline Vec3 subtract(Vec3 a, Vec3 b) {
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline Vec3 multiply(Vec3 a, Vec3 b) {
    return vec3(a.x * b.x, a.y * b.y, a.z * b.z);
}

static inline Vec3 scale(Vec3 a, float by) {
    return vec3(a.x * by, a.y * by, a.z * by);
}

static inline float dot(Vec3 a, Vec3 b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 cross(Vec3 a, Vec3 b) {
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline Vec3 unit(Vec3 a) {
    return scale(a, 1 / sqrtf(dot(a, a) + 1e-30f));
}

static inline Vec3 mix(Vec3 a, Vec3 b, float t) {
    return add(scale(a, 1 - t), scale(b, t));
}

/* 0 at `from`, 1 at `to`, eased between. `from` may be the greater. */
static inline float smoothstep(float from, float to, float x) {
    float t = fminf(1, fmaxf(0, (x - from) / (to - from)));
    return t * t * (3 - 2 * t);
}

#endif
