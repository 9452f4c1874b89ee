#include "view/lighting.h"

#include <stdlib.h>
#include <string.h>

enum { STEP = 8 }; // pixels between the points at which light is worked out

#define LAMP_STRENGTH 1.28f
#define FIGURE_LIFT 0.4f
#define LEADER_LIFT 0.7f
#define FIGURE_STEPS 14.0f
#define NIGHT_PALLOR 0.38f

static const struct {
    float hour;
    Light light;
} HOURS[] = {
    {0, {0.42f, 0.50f, 0.80f, 0}},
    {4.5f, {0.42f, 0.50f, 0.80f, 0}},
    {5.5f, {0.66f, 0.61f, 0.84f, 0}},
    {6.5f, {1.00f, 0.88f, 0.90f, 0}},
    {7.5f, {1.01f, 0.98f, 0.94f, 0}},
    {9, {1, 1, 1, 0}},
    {15, {1, 1, 1, 0}},
    {17, {1.06f, 0.97f, 0.84f, 0}},
    {18.5f, {1.04f, 0.80f, 0.70f, 0}},
    {19.5f, {0.68f, 0.57f, 0.76f, 0}},
    {21, {0.42f, 0.50f, 0.80f, 0}},
    {24, {0.42f, 0.50f, 0.80f, 0}},
};

static Light light_mix(Light from, Light to, float share) {
    return (Light){
        from.red + (to.red - from.red) * share, from.green + (to.green - from.green) * share,
        from.blue + (to.blue - from.blue) * share, from.pallor + (to.pallor - from.pallor) * share};
}

static Light light_of_color(uint32_t color, float strength) {
    strength /= 255;
    return (Light){(float)(color >> 16 & 255) * strength, (float)(color >> 8 & 255) * strength,
                   (float)(color & 255) * strength, 0};
}

static Light light_of_hour(float hour) {
    int32_t next = 1;
    while (next < COUNT_OF(HOURS) - 1 && HOURS[next].hour < hour)
        next++;
    return light_mix(HOURS[next - 1].light, HOURS[next].light,
                     (hour - HOURS[next - 1].hour) / (HOURS[next].hour - HOURS[next - 1].hour));
}

static float brightness_of(float red, float green, float blue) {
    return 0.3f * red + 0.59f * green + 0.11f * blue;
}

static bool is_daylight(Light light) {
    return light.red == 1 && light.green == 1 && light.blue == 1 && light.pallor == 0;
}

static void add_lamp(Lighting *lighting, const TileMap *map, Vec2 foot, LampDef def, bool flame) {
    if (def.radius == 0) return;
    Light light = light_of_color(def.color, LAMP_STRENGTH), least = lighting->ambient;
    // A red lantern adds red; it must not take much blue away.
    light = (Light){max_f(light.red, least.red), max_f(light.green, 0.9f * least.green),
                    max_f(light.blue, 0.75f * least.blue), 0};
    float across = tile_map_reach(map, def.radius).x;
    Vec2 middle = {foot.x + def.offset.x, foot.y + def.offset.y * 0.3f};
    Vec2 reach = {across, (map->orthogonal ? tile_map_reach(map, def.radius).y : across * 0.56f) +
                              fabsf(def.offset.y) * 0.6f};
    ARRAY_PUSH(&lighting->lamps,
               (Lamp){middle, reach, vec_add(foot, def.offset), light, def.color, flame});
}

static void find_lamps(Lighting *lighting, const TileMap *map, const Layer *layer) {
    for (int32_t i = 0; i < layer->objects.count; i++)
        add_lamp(lighting, map, layer->objects.items[i].foot, layer->objects.items[i].tile->lamp,
                 layer->standing);
    for (int32_t i = 0; i < layer->lights.count; i++)
        add_lamp(lighting, map, layer->lights.items[i].at, layer->lights.items[i].lamp, false);
    for (int32_t cell = 0; layer->cells && cell < map->width * map->height; cell++) {
        LampDef def = tile_map_tile(map, layer->cells[cell])->lamp;
        if (def.radius > 0)
            add_lamp(lighting, map,
                     tile_map_place_cell(map, layer, cell % map->width, cell / map->width).foot,
                     def, layer->standing);
    }
}

void lighting_open(Lighting *lighting, const TileMap *map) {
    Light ambient = map->light ? light_of_color(map->light, 1) : light_of_hour(map->hour);
    float darkness =
        clamp_f((0.96f - brightness_of(ambient.red, ambient.green, ambient.blue)) / 0.42f, 0, 1);
    ambient.pallor = NIGHT_PALLOR * darkness * darkness;
    *lighting = (Lighting){
        .ambient = ambient,
        .sky = light_mix(DAYLIGHT, ambient, 0.5f + 0.5f * darkness * darkness),
        .air = light_mix(ambient, DAYLIGHT, FIGURE_LIFT),
        .darkness = darkness,
        .night = clamp_f(max_f((map->hour - 18.7f) / 1.8f, (6.2f - map->hour) / 1.7f), 0, 1),
    };
    for (int32_t i = 0; i < map->layers.count && darkness > 0; i++)
        if (map->layers.items[i].visible) find_lamps(lighting, map, &map->layers.items[i]);
}

void lighting_close(Lighting *lighting) {
    free(lighting->lamps.items);
    free(lighting->in_view.items);
}

static void find_reaching(const Lighting *lighting, Rect rect, Lamps *found) {
    found->count = 0;
    for (int32_t i = 0; i < lighting->lamps.count; i++) {
        Lamp lamp = lighting->lamps.items[i];
        Vec2 corner = vec_sub(lamp.middle, lamp.reach);
        if (rects_meet(rect, (Rect){floor_i(corner.x), floor_i(corner.y),
                                    round_i(2 * lamp.reach.x) + 2, round_i(2 * lamp.reach.y) + 2}))
            ARRAY_PUSH(found, lamp);
    }
}

void lighting_look_at(Lighting *lighting, Rect view) {
    find_reaching(lighting, view, &lighting->in_view);
}

static Light light_at(const Lighting *lighting, const Lamps *lamps, Vec2 pixel) {
    Light light = lighting->ambient;
    for (int32_t i = 0; i < lamps->count; i++) {
        const Lamp *lamp = &lamps->items[i];
        Vec2 off = {(pixel.x - lamp->middle.x) / lamp->reach.x,
                    (pixel.y - lamp->middle.y) / lamp->reach.y};
        float near = 1 - vec_dot(off, off);
        if (near > 0) light = light_mix(light, lamp->light, near * near * lighting->darkness);
    }
    return light;
}

static float in_steps(float value, float origin) {
    return origin + (float)round_i((value - origin) * FIGURE_STEPS) / FIGURE_STEPS;
}

Light lighting_on_figure(const Lighting *lighting, Vec2 pixel, bool is_leader) {
    Light light = light_at(lighting, &lighting->in_view, pixel), base = lighting->ambient;
    light = (Light){in_steps(light.red, base.red), in_steps(light.green, base.green),
                    in_steps(light.blue, base.blue), 0};
    return light_mix(light, DAYLIGHT, is_leader ? LEADER_LIFT : FIGURE_LIFT);
}

// Without branches, so that its loops can be vectorised.
static inline uint32_t lit_channel(float value, float grey, float gain, float pallor) {
    int32_t lit = (int32_t)((value + (grey - value) * pallor) * gain + 0.5f);
    return (uint32_t)min_i(lit, 255);
}

static inline uint32_t lit_color(uint32_t color, Light light) {
    float red = (float)(int32_t)(color >> 16 & 255), green = (float)(int32_t)(color >> 8 & 255),
          blue = (float)(int32_t)(color & 255), grey = brightness_of(red, green, blue);
    return (color & 0xFF000000) | lit_channel(red, grey, light.red, light.pallor) << 16 |
           lit_channel(green, grey, light.green, light.pallor) << 8 |
           lit_channel(blue, grey, light.blue, light.pallor);
}

void light_colors(const void *light, uint32_t *colors, int32_t count) {
    Light even = *(const Light *)light;
    for (int32_t i = 0; i < count && !is_daylight(even); i++)
        colors[i] = lit_color(colors[i], even);
}

// `upper` and `lower` are the light at every STEP pixels of two rows, `down` of the way between
// which this one lies.
static void light_row(uint32_t *row, int32_t width, const Light *upper, const Light *lower,
                      float down) {
    Light right = light_mix(upper[0], lower[0], down);
    for (int32_t x = 0; x < width; x += STEP) {
        Light left = right;
        right = light_mix(upper[x / STEP + 1], lower[x / STEP + 1], down);
        uint32_t span[STEP] = {0};
        size_t size = (size_t)min_i(STEP, width - x) * sizeof *row;
        memcpy(span, row + x, size);
        for (int32_t i = 0; i < STEP; i++)
            span[i] = lit_color(span[i], light_mix(left, right, (float)i / STEP));
        memcpy(row + x, span, size);
    }
}

static void light_by_lamps(const Lighting *lighting, const Lamps *lamps, Image *image,
                           Vec2 corner) {
    int32_t columns = image->width / STEP + 2, rows = image->height / STEP + 2;
    Light *lattice = NEW(Light, columns * rows);
    for (int32_t row = 0; row < rows; row++)
        for (int32_t column = 0; column < columns; column++)
            lattice[row * columns + column] = light_at(
                lighting, lamps, vec_along(corner, (Vec2){(float)column, (float)row}, STEP));
    for (int32_t y = 0; y < image->height; y++) {
        const Light *upper = lattice + y / STEP * columns;
        light_row(image->pixels + y * image->width, image->width, upper, upper + columns,
                  (float)(y % STEP) / STEP);
    }
    free(lattice);
}

void lighting_paint(const Lighting *lighting, Image *image, Vec2 corner, const Image *glow) {
    if (is_daylight(lighting->ambient)) return;
    int32_t count = image->width * image->height;
    Image unlit = glow ? image_copy(image) : (Image){0};
    Lamps lamps = {0};
    find_reaching(lighting,
                  (Rect){floor_i(corner.x), floor_i(corner.y), image->width, image->height},
                  &lamps);
    if (lamps.count > 0)
        light_by_lamps(lighting, &lamps, image, corner);
    else
        light_colors(&lighting->ambient, image->pixels, count);
    for (int32_t i = 0; glow && i < count; i++)
        if (glow->pixels[i] >> 24)
            image->pixels[i] =
                color_mix(image->pixels[i], unlit.pixels[i], (float)(glow->pixels[i] >> 24) / 255);
    image_free(&unlit);
    free(lamps.items);
}
