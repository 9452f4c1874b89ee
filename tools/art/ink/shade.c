#include "shade.h"

#include <stdint.h>

static float hash(int x, int y, int z) {
    uint32_t h = (uint32_t)x * 374761393u + (uint32_t)y * 668265263u + (uint32_t)z * 2246822519u;
    h = (h ^ h >> 13) * 1274126177u;
    return (float)((h ^ h >> 16) & 0xffff) / 0xffff;
}

float noise(Vec3 point, float horizontal_frequency, float vertical_frequency) {
    Vec3 at = multiply(point, vec3(horizontal_frequency, horizontal_frequency, vertical_frequency));
    Vec3 cell = vec3(floorf(at.x), floorf(at.y), floorf(at.z));
    Vec3 within = subtract(at, cell);
    float u = smoothstep(0, 1, within.x), v = smoothstep(0, 1, within.y);
    float w = smoothstep(0, 1, within.z), sum = 0;
    for (int corner = 0; corner < 8; corner++) {
        int dx = corner & 1, dy = corner >> 1 & 1, dz = corner >> 2;
        float weight = (dx ? u : 1 - u) * (dy ? v : 1 - v) * (dz ? w : 1 - w);
        sum += weight * hash((int)cell.x + dx, (int)cell.y + dy, (int)cell.z + dz);
    }
    return sum;
}

/* Ochre stains, cracks and moss caps. Returns the "axe-cut" strokes, as a change in lighting. */
static float paint_rock(Surface *rock) {
    Vec3 at = rock->position;
    float broad = noise(at, 5, .7f), fine = noise(at, 15, 2.2f);
    float damp = noise(at, 2.2f, 2.2f), grain = noise(at, 14, 14);
    float stain = smoothstep(.45f, .85f, noise(at, .9f, .4f));
    float crack = smoothstep(.06f, 0, fabsf(broad * .75f + fine * .25f - .5f));
    float moss = smoothstep(1.2f, 1.28f, rock->normal.z * .8f + damp * .8f + grain * .3f);
    Vec3 color = mix(rock->color, vec3(.74f, .63f, .47f), stain * .55f);
    color = scale(color, 1 - .3f * crack * smoothstep(.35f, .6f, damp));
    rock->color = mix(color, mix(vec3(.27f, .43f, .31f), vec3(.53f, .62f, .35f), grain), moss);
    return (broad - .5f) * .55f + (fine - .5f) * .3f;
}

/* Pooled pigment and rain streaks. */
static void paint_wear(Surface *surface) {
    float pools = noise(surface->position, 1.7f, 1.2f), streaks = noise(surface->position, 9, 1.6f);
    surface->color = scale(surface->color, .86f + .14f * pools + .11f * streaks);
}

/* Shade is blue-violet, never grey; on skin that looks dead, so it is rosy. */
static Vec3 shadow_tint(Material material) {
    if (material == SKIN) return vec3(.93f, .81f, .77f);
    if (material == SILK) return vec3(.73f, .76f, .87f);
    if (material == LEAF) return vec3(.60f, .64f, .76f);
    return vec3(.57f, .61f, .76f);
}

/* Three flat bands: shade, light and highlight. */
Surface shade(Surface surface, Vec3 toward_eye, const Sun *sun, float occlusion) {
    Material material = surface.material;
    if (material == GLOW) return surface;
    Vec3 normal = surface.normal;
    float facing = dot(normal, sun->toward);
    if (material == ROCK) facing += paint_rock(&surface);
    if (material == WORN) paint_wear(&surface);

    /* Leaves ignore their close neighbours, so that a clump is lit as one mass. */
    Vec3 lifted = add(surface.position, scale(normal, .025f));
    float sunlight = sun_reaches(sun, lifted, material == LEAF ? .22f : .05f);
    Vec3 ambient = scale(shadow_tint(material), 1 + .13f * normal.z + .08f * facing);
    Vec3 light = mix(ambient, vec3(1, .97f, .92f), smoothstep(.08f, .24f, facing) * sunlight);
    Vec3 highlight = add(multiply(surface.color, vec3(1.07f, 1.03f, .93f)), vec3(.07f, .06f, .04f));
    Vec3 color = multiply(surface.color, light);
    float gleam = smoothstep(.66f, .78f, facing) * sunlight, rim = 0;
    color = mix(color, highlight, gleam);
    if (material == CLOTH || material == SILK) { /* a cool rim on the side away from the sun */
        float grazing = smoothstep(.52f, .30f, dot(normal, toward_eye));
        float skyward = smoothstep(.1f, .6f, normal.x * .8f + normal.z * .5f);
        rim = grazing * skyward;
        color = add(color, scale(vec3(.13f, .16f, .20f), rim));
    }
    if (material == SKIN) occlusion *= .2f;
    if (material == SILK) occlusion *= .6f;
    surface.color = multiply(color, mix(vec3(1, 1, 1), vec3(.52f, .52f, .62f), occlusion));

    /* White cloth cannot get brighter, so a dark dye would flatten it if it took everywhere. */
    float fastness = 1 - .11f * gleam - .16f * rim;
    surface.cloth *= fastness;
    surface.trim *= fastness;
    return surface;
}
