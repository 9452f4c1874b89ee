// A wave is a phase that runs through a fixed pattern, so it moves smoothly however slowly. The
// inner loops keep to 16 bits with no branches, so that the compiler vectorises them.
#include "view/water.h"

#include <string.h>

#define WAVES_A_SECOND 0.42
#define LAPS_A_SECOND 0.3

Ripples *ripples_new(const Artwork *pattern) {
    Ripples *ripples = NEW(Ripples, 1);
    for (int32_t y = 0; y < RIPPLES_HEIGHT; y++) {
        for (int32_t x = 0; x < 2 * RIPPLES_WIDTH; x++) {
            uint32_t color = artwork_pixel(pattern, x % RIPPLES_WIDTH, y);
            ripples->phase[y][x] = (uint8_t)(color >> 16);
            ripples->strength[y][x] = (uint8_t)(color >> 8);
            ripples->surge[y][x] = (uint8_t)color;
        }
    }
    return ripples;
}

typedef struct {
    const uint8_t *phase, *strength, *surge;
    uint8_t wave, lap;
    uint8_t ripple;
} Stretch;

static inline int16_t within(int16_t value, int16_t most) {
    return (int16_t)(value < 0 ? 0 : value > most ? most : value);
}

// 127 on the crest, and 0 in the trough.
static inline int16_t height_of(uint8_t phase) {
    return (int16_t)(phase < 128 ? phase : 255 - phase);
}

// How much light each pixel catches, from 0 to 127, in each of its colour bytes.
static void find_gleams(Stretch stretch, const uint8_t *restrict depths, int32_t count,
                        uint32_t *restrict gleams) {
    for (int32_t x = 0; x < count; x++) {
        int16_t depth = depths[x], strength = stretch.strength[x];
        int16_t height = height_of((uint8_t)(stretch.phase[x] + stretch.wave));
        // A weaker ripple is thinner, so each tapers to points like a brush stroke.
        int16_t crest = within((int16_t)((height - 135 + (strength >> 2)) * 3), 76);
        int16_t open = (int16_t)((crest + (height >> 4)) * depth >> 8);
        int16_t lap = height_of((uint8_t)(depth + stretch.surge[x] + stretch.lap));
        int16_t foam = within((int16_t)((lap - 74 - (depth >> 2)) * 4), 66);
        int16_t wet = within((int16_t)(depth * 4), 127);
        int16_t gleam = (int16_t)(within((int16_t)(open + foam), 100) * wet >> 7);
        uint32_t share = (uint16_t)((uint16_t)(gleam * stretch.ripple) >> 8);
        gleams[x] = share | share << 8 | share << 16;
    }
}

static void lighten(const uint8_t *restrict still, const uint8_t *restrict light,
                    const uint8_t *restrict shares, int32_t count, uint8_t *restrict bytes) {
    for (int32_t i = 0; i < count; i++)
        bytes[i] = (uint8_t)(still[i] + ((int16_t)((light[i] - still[i]) * shares[i]) >> 7));
}

static Stretch stretch_at(const Ripples *ripples, const TileMap *map, const TerrainDef *def,
                          int32_t x, int32_t y, double seconds) {
    Vec2 flow = tile_map_to_pixels(map, def->flow);
    int32_t row = (y - (int32_t)fmod(flow.y * seconds, RIPPLES_HEIGHT)) & (RIPPLES_HEIGHT - 1);
    int32_t column = (x - (int32_t)fmod(flow.x * seconds, RIPPLES_WIDTH)) & (RIPPLES_WIDTH - 1);
    return (Stretch){
        ripples->phase[row] + column,
        ripples->strength[row] + column,
        ripples->surge[y & (RIPPLES_HEIGHT - 1)] + (x & (RIPPLES_WIDTH - 1)),
        (uint8_t)(fmod(seconds * WAVES_A_SECOND, 1) * 256),
        (uint8_t)(fmod(seconds * LAPS_A_SECOND, 1) * 256),
        (uint8_t)(255 * sqrtf(def->ripple)),
    };
}

void water_paint(const Water *water, const Ripples *ripples, const TileMap *map, uint32_t gleam,
                 double seconds, uint32_t *pixels) {
    Rect rect = water->rect;
    uint32_t light[RIPPLES_WIDTH] = {0}, gleams[RIPPLES_WIDTH] = {0};
    for (int32_t x = 0; x < rect.width; x++)
        light[x] = gleam;
    for (int32_t y = 0; y < rect.height; y++) {
        int32_t start = y * rect.width;
        const uint8_t *kinds = water->kinds + start;
        // Each kind of water flows its own way, but most rows hold only one.
        bool alike = memcmp(kinds, kinds + 1, (size_t)rect.width - 1) == 0;
        for (int32_t x = 0, end = alike ? rect.width : 0; x < rect.width; x = end) {
            while (end < rect.width && kinds[end] == kinds[x])
                end++;
            if (kinds[x])
                find_gleams(stretch_at(ripples, map, &map->terrains.items[kinds[x] - 1], rect.x + x,
                                       rect.y + y, seconds),
                            water->depths + start + x, end - x, gleams + x);
            else
                memset(gleams + x, 0, (size_t)(end - x) * sizeof *gleams);
        }
        lighten((const uint8_t *)(water->still + start), (const uint8_t *)light,
                (const uint8_t *)gleams, 4 * rect.width, (uint8_t *)(pixels + start));
    }
}
