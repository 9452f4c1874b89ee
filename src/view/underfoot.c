#include "view/underfoot.h"

#include "content/fields.h"
#include "view/signs.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_CAST_SHADOWS = 60, SQUASH = 3, SOFTNESS = 2 };

#define SHADE 0xFF242C68u
#define SHADOW_SLANT 0.62f // pixels to the right for each of height
#define SUNLIT_OPACITY 0.27f
#define CONTACT_OPACITY 0.36f

// All that a shadow's picture depends on.
typedef struct {
    const SheetFrame *frame; // NULL for only the dark at its feet
    float radius, sun;
} Shadow;

// In pixels from its feet.
static Rect bounds_of(Shadow shadow) {
    int32_t radius = round_i(shadow.radius), left = -radius, right = radius, top = -radius / 2;
    if (shadow.frame) {
        Rect body = sheet_frame_bounds(shadow.frame, (Vec2){0});
        left = min_i(left, body.x);
        right = max_i(right, body.x + body.width - round_i((float)body.y * SHADOW_SLANT));
        top = min_i(top, body.y / SQUASH);
    }
    return rect_grown((Rect){left, top, right - left, radius / 2 - top}, SOFTNESS);
}

// The figure's outline, laid down away from the sun. `cover` counts from 0 to SQUASH.
static void lay_down(const Costume *costume, const SheetFrame *frame, Rect bounds, uint8_t *cover) {
    Rect body = sheet_frame_bounds(frame, (Vec2){0});
    for (int32_t y = 0; y < min_i(body.height, -body.y); y++) {
        int32_t height = -body.y - y;
        uint8_t *row = cover + (-height / SQUASH - bounds.y) * bounds.width + body.x - bounds.x +
                       round_i((float)height * SHADOW_SLANT);
        for (int32_t x = 0; x < body.width; x++)
            if (artwork_pixel(&costume->artwork, frame->source.x + x, frame->source.y + y) >> 24 ==
                255)
                row[x]++;
    }
}

static Texture shadow_stamp(Stamps *stamps, const Costume *costume, Shadow shadow, Rect bounds) {
    uint64_t key = stamps_key(&shadow, sizeof shadow);
    Texture texture;
    if (stamps_find(stamps, key, &texture)) return texture;
    Image image = image_new(bounds.width, bounds.height);
    uint8_t *cover = NEW(uint8_t, bounds.width * bounds.height);
    if (shadow.frame) lay_down(costume, shadow.frame, bounds, cover);
    for (int32_t y = 1; y < bounds.height - 1; y++) {
        for (int32_t x = 1; x < bounds.width - 1; x++) {
            const uint8_t *at = cover + y * bounds.width + x;
            int32_t soft = at[-1] + at[0] + at[1] + at[-bounds.width] + at[bounds.width];
            Vec2 off = {(float)(bounds.x + x), 2 * (float)(bounds.y + y)};
            float contact = 1 - vec_dot(off, off) / (shadow.radius * shadow.radius);
            image.pixels[y * bounds.width + x] = color_faded(
                SHADE, max_f(contact * CONTACT_OPACITY,
                             min_f((float)soft / (4 * SQUASH), 1) * SUNLIT_OPACITY * shadow.sun));
        }
    }
    free(cover);
    return stamps_add(stamps, key, &image);
}

static void draw_shadow(Scene *scene, const Appearance *fighter, bool crowded) {
    float sun = 1 - scene->art.lighting.darkness;
    bool casts = sun > 0.2f && !crowded;
    Shadow shadow = {casts ? fighter->frame : NULL,
                     (float)round_i(6 + 20 * role_def(scene->world, fighter->role)->size), sun};
    Rect bounds = bounds_of(shadow), view = scene->camera.view;
    draw_whole(
        scene->display, shadow_stamp(&scene->wardrobe.stamps, fighter->costume, shadow, bounds),
        round_i(fighter->feet.x) + bounds.x - view.x, round_i(fighter->feet.y) + bounds.y - view.y);
}

void underfoot_draw(Scene *scene) {
    const World *world = scene->world;
    Wardrobe *wardrobe = &scene->wardrobe;
    // In a crowd, shadows would only merge into a stain.
    bool crowded = scene->silhouettes.count > MOST_CAST_SHADOWS;
    const SheetFrame *rings[RING_COUNT] = {0}, *focus = effects_still(wardrobe, "focus");
    for (int32_t i = RING_NONE + 1; i < RING_COUNT; i++) {
        char name[32];
        snprintf(name, sizeof name, "ring_%s", RING_NAMES[i]);
        rings[i] = effects_still(wardrobe, name);
    }
    for (int32_t i = 0; i < scene->visible.count; i++) {
        const Appearance *fighter = &scene->visible.items[i];
        RoleId role = fighter->role;
        if (fighter->fallen || fighter->dimmed) continue;
        const Costume *dyes = fighter->costume->effects;
        const SheetFrame *ring = rings[faction_of(world, role)->ring];
        if (role == world->leader) {
            dyes = wardrobe->plain_effects;
            ring = effects_still(wardrobe, "leader");
        } else if (signs_singles_out(scene, role)) {
            if (role_opposes_leader(world, role)) dyes = wardrobe->hostile_effects;
            ring = focus;
        }
        if (!crowded || !ring) draw_shadow(scene, fighter, crowded);
        if (ring && role_is_in_play(world, role))
            wardrobe_draw_scaled(wardrobe, dyes, ring, fighter->feet, scene->camera.view,
                                 PLAIN_FINISH, clamp_f(role_def(world, role)->size, 1, 4));
    }
}
