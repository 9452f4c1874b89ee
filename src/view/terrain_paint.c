// The work goes in three sizes. A block gathers the few cells that reach it. A coarse lattice over
// the block holds what varies slowly: the distance to each terrain's edge, and the wash. A row of
// pixels adds the textures, whose relief frays those edges.
#include "view/terrain_paint.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

enum {
    BLOCK = 32,
    STEP_X = 8, // between lattice nodes; 2:1 like the ground
    STEP_Y = 4,
    NODES_X = BLOCK / STEP_X + 1,
    NODES_Y = BLOCK / STEP_Y + 2, // a spare row gives the last one a slope
    // Map pixels to a wash texel. Seven is odd, so the wash and the textures seldom line up again.
    WASH_STRETCH_X = 14,
    WASH_STRETCH_Y = 7,
    CELL_KINDS = 256,
    SKY = 0,
};

// A cell's pull ends one tile beyond its border, so an edge must settle within that.
static const float MAX_REACH = 0.92f;
static const float SHALLOWS = 0.55f; // tiles
static const float MIN_SOFTNESS = 0.012f;
// The land's edge against the sky, in tiles.
static const float TURF_ROUGHNESS = 0.22f;
static const float TURF_SOFTNESS = 0.018f;
static const float TURF_INK_WIDTH = 0.07f;
static const float TURF_SHADOW_WIDTH = 0.2f;
static const float TURF_INK[3] = {40, 62, 62};

typedef struct {
    float x, y;
} Ground;

typedef struct {
    float at[NODES_Y][NODES_X];
} Lattice;

// The 3 x 3 cells around a lattice node, and the share each has in it.
typedef struct {
    Ground ground;
    uint8_t kinds[9];
    float weights[9];
} Node;

typedef struct {
    int left, top;
    bool has_sky, has_water;
    int kind_count;
    uint8_t kinds[CELL_KINDS]; // the terrains that reach the block, bottom first
    Node nodes[NODES_Y][NODES_X];
} Block;

// One row of a block, a channel to an array so that the compiler can vectorise the loops.
typedef struct {
    float color[3][BLOCK]; // 0 to 255
    float relief[BLOCK];   // -1 to 1
    float variation[BLOCK];
    float water_depth[BLOCK]; // 0 to 1
    uint8_t water_kind[BLOCK];
} Row;

// Where a terrain ends.
typedef struct {
    Lattice depth;  // the distance inside the edge, in tiles
    Lattice wander; // noise that bends it, -1 to 1
    Lattice facing; // 1 along the far side of the terrain, 0 along the near side
} Edge;

// An edge along one row of pixels, once relief has frayed it.
typedef struct {
    float depth[BLOCK];
    float pixel[BLOCK]; // the depth that one pixel spans, which steep relief needs for antialiasing
} Border;

// Without branches, which would stop vectorisation.
static inline float clamp01(float value) {
    return 0.5f * (fabsf(value) - fabsf(value - 1) + 1);
}

static inline float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

static inline float ease(float share) {
    return share * share * (3 - 2 * share);
}

static inline float channel_of(uint32_t pixel, int channel) {
    return (float)(int)(pixel >> (16 - 8 * channel) & 0xff);
}

static int floor_int(float value) {
    int whole = (int)value;
    return whole - (value < (float)whole);
}

static float hash_noise(int x, int y, uint32_t seed) {
    uint32_t hash = (uint32_t)x * 0x9e3779b1u + (uint32_t)y * 0x85ebca77u + seed * 0xc2b2ae3du;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    hash = (hash ^ hash >> 12) * 0x297a2d39u;
    return (float)(hash >> 16) / 32767.5f - 1;
}

static float value_noise(float x, float y, uint32_t seed) {
    int column = floor_int(x), row = floor_int(y);
    float across = ease(x - (float)column), down = ease(y - (float)row);
    float upper = mix(hash_noise(column, row, seed), hash_noise(column + 1, row, seed), across);
    float lower =
        mix(hash_noise(column, row + 1, seed), hash_noise(column + 1, row + 1, seed), across);
    return mix(upper, lower, down);
}

// The octaves are turned off the tile axes, or they would redraw the grid they are to hide.
static float wander_at(Ground at, uint32_t seed) {
    return 0.7f * value_noise(0.55f * at.x + 0.3f * at.y, 0.55f * at.y - 0.3f * at.x, seed) +
           0.3f * value_noise(1.5f * at.x - 1.1f * at.y, 1.5f * at.y + 1.1f * at.x, ~seed);
}

static Ground ground_at(const Terrain *terrain, int pixel_x, int pixel_y) {
    float across = (float)pixel_x / (float)terrain->tile_width;
    float down = (float)pixel_y / (float)terrain->tile_height;
    return terrain->orthogonal ? (Ground){across, down} : (Ground){down + across, down - across};
}

static uint8_t kind_at(const Terrain *terrain, int x, int y) {
    if (x < 0 || y < 0 || x >= terrain->width || y >= terrain->height) return SKY;
    uint8_t kind = terrain->cells[(size_t)y * (size_t)terrain->width + (size_t)x];
    return kind <= terrain->material_count ? kind : SKY;
}

static void find_kinds(const Terrain *terrain, Block *block) {
    int left = block->left, top = block->top, right = left + BLOCK, bottom = top + BLOCK;
    int first_x = floor_int(ground_at(terrain, left, top).x) - 1;
    int last_x = floor_int(ground_at(terrain, right, bottom).x) + 1;
    int first_y = floor_int(ground_at(terrain, right, top).y) - 1;
    int last_y = floor_int(ground_at(terrain, left, bottom).y) + 1;
    bool seen[CELL_KINDS] = {false};
    for (int y = first_y; y <= last_y; y++)
        for (int x = first_x; x <= last_x; x++)
            seen[kind_at(terrain, x, y)] = true;
    block->has_sky = seen[SKY];
    block->has_water = false;
    block->kind_count = 0;
    for (int kind = 1; kind <= terrain->material_count && kind < CELL_KINDS; kind++) {
        if (!seen[kind]) continue;
        block->kinds[block->kind_count++] = (uint8_t)kind;
        block->has_water |= terrain->materials[kind - 1].is_water;
    }
}

// Smoothing would shrink a lone cell or the tip of a spur to nothing, so those count for more.
static float cell_emphasis(const Terrain *terrain, int x, int y) {
    static const float BY_LIKE_NEIGHBOURS[5] = {2.8f, 1.5f, 1, 1, 1};
    uint8_t kind = kind_at(terrain, x, y);
    int like = (kind_at(terrain, x - 1, y) == kind) + (kind_at(terrain, x + 1, y) == kind) +
               (kind_at(terrain, x, y - 1) == kind) + (kind_at(terrain, x, y + 1) == kind);
    return BY_LIKE_NEIGHBOURS[like];
}

// The quadratic B-spline's weights for the cell before, the cell itself and the cell after.
static void spline_weights(float within, float weights[3]) {
    weights[0] = 0.5f * (1 - within) * (1 - within);
    weights[2] = 0.5f * within * within;
    weights[1] = 1 - weights[0] - weights[2];
}

static void weigh_nodes(const Terrain *terrain, Block *block) {
    Node around = {0}; // of the last cell met, which the next node is likely to share
    int last_x = INT32_MIN, last_y = INT32_MIN;
    for (int index = 0; index < NODES_X * NODES_Y; index++) {
        int column = index % NODES_X, row = index / NODES_X;
        Ground at = ground_at(terrain, block->left + column * STEP_X, block->top + row * STEP_Y);
        int x = floor_int(at.x), y = floor_int(at.y);
        for (int i = 0; i < 9 && (x != last_x || y != last_y); i++) {
            around.kinds[i] = kind_at(terrain, x + i % 3 - 1, y + i / 3 - 1);
            around.weights[i] = cell_emphasis(terrain, x + i % 3 - 1, y + i / 3 - 1);
        }
        last_x = x;
        last_y = y;

        float along_x[3], along_y[3];
        spline_weights(at.x - (float)x, along_x);
        spline_weights(at.y - (float)y, along_y);
        Node *node = &block->nodes[row][column];
        *node = around;
        node->ground = at;
        for (int j = 0; j < 3; j++)
            for (int i = 0; i < 3; i++)
                node->weights[j * 3 + i] *= along_x[i] * along_y[j];
    }
}

// Undoes the spline's profile across a straight edge: a share of 0 to 1 is -1 to 1 tiles inside.
static float depth_of_share(float inside, float outside) {
    if (outside <= 0) return 1;
    float total = inside + outside;
    return inside < outside ? sqrtf(2 * inside / total) - 1 : 1 - sqrtf(2 * outside / total);
}

// The edge of the kinds from `first` to `last` against the kinds from `lowest` up to them. Those
// above are left out, so that a terrain runs on beneath the ones that cover it.
static void find_edge(const Block *block, int lowest, int first, int last, Edge *edge) {
    for (int row = 0; row < NODES_Y; row++) {
        for (int column = 0; column < NODES_X; column++) {
            const Node *node = &block->nodes[row][column];
            float inside = 0, outside = 0;
            for (int i = 0; i < 9; i++) {
                int kind = node->kinds[i];
                if (kind < lowest || kind > last) continue;
                if (kind >= first) inside += node->weights[i];
                if (kind < first) outside += node->weights[i];
            }
            edge->depth.at[row][column] = depth_of_share(inside, outside);
            edge->wander.at[row][column] = wander_at(node->ground, (uint32_t)first);
            if (row == 0) continue;
            float slope = edge->depth.at[row][column] - edge->depth.at[row - 1][column];
            edge->facing.at[row - 1][column] = clamp01(0.3f + slope * (36.0f / STEP_Y));
        }
    }
}

// The factor by which the wash multiplies each channel, less one.
static void sample_wash(const Terrain *terrain, const Block *block, Lattice gains[3]) {
    memset(gains, 0, 3 * sizeof *gains);
    if (!terrain->wash) return;
    int width = terrain->wash_width, last_row = terrain->wash_height - 1;
    for (int row = 0; row < NODES_Y; row++) {
        float v = (float)(block->top + row * STEP_Y) / WASH_STRETCH_Y;
        int y = floor_int(v);
        const uint32_t *upper = terrain->wash + (y & last_row) * width;
        const uint32_t *lower = terrain->wash + ((y + 1) & last_row) * width;
        for (int column = 0; column < NODES_X; column++) {
            float u = (float)(block->left + column * STEP_X) / WASH_STRETCH_X;
            int x = floor_int(u), left = x & (width - 1), right = (x + 1) & (width - 1);
            float across = u - (float)x, down = v - (float)y;
            for (int c = 0; c < 3; c++) {
                float above = mix(channel_of(upper[left], c), channel_of(upper[right], c), across);
                float below = mix(channel_of(lower[left], c), channel_of(lower[right], c), across);
                gains[c].at[row][column] = mix(above, below, down) / 128 - 1;
            }
        }
    }
}

// Interpolates a lattice along row `y` of its block.
static void spread(const Lattice *restrict lattice, int y, float values[restrict BLOCK]) {
    const float *upper = lattice->at[y / STEP_Y], *lower = lattice->at[y / STEP_Y + 1];
    float down = (float)(y % STEP_Y) / STEP_Y;
    for (int span = 0; span < NODES_X - 1; span++) {
        float from = mix(upper[span], lower[span], down);
        float to = mix(upper[span + 1], lower[span + 1], down);
        for (int i = 0; i < STEP_X; i++)
            values[span * STEP_X + i] = mix(from, to, (float)i / STEP_X);
    }
}

static void read_texture(const TerrainMaterial *material, int left, int y, Row *restrict row) {
    const uint32_t *line = material->texels + (y & (material->height - 1)) * material->width;
    int last = material->width - 1;
    uint32_t texels[BLOCK];
    if (material->width >= BLOCK) {
        memcpy(texels, line + (left & last), sizeof texels);
    } else {
        for (int x = 0; x < BLOCK; x++)
            texels[x] = line[x & last];
    }
    float variation = material->variation;
    for (int x = 0; x < BLOCK; x++) {
        row->color[0][x] = channel_of(texels[x], 0);
        row->color[1][x] = channel_of(texels[x], 1);
        row->color[2][x] = channel_of(texels[x], 2);
        row->relief[x] = (float)(int)(texels[x] >> 24) * (2.0f / 255) - 1;
        row->variation[x] = variation;
    }
}

static void tint_row(Row *restrict row, const float color[3], const float shares[restrict BLOCK]) {
    for (int c = 0; c < 3; c++) {
        float toward = color[c];
        for (int x = 0; x < BLOCK; x++)
            row->color[c][x] = mix(row->color[c][x], toward, shares[x]);
    }
}

// Moves an edge by `shifts`, in tiles.
static void fray(const Edge *edge, int y, const float shifts[restrict BLOCK],
                 Border *restrict border) {
    float steps[BLOCK];
    for (int x = 1; x < BLOCK; x++)
        steps[x] = fabsf(shifts[x] - shifts[x - 1]);
    steps[0] = steps[1];
    spread(&edge->depth, y, border->depth);
    for (int x = 0; x < BLOCK; x++) {
        border->pixel[x] = steps[x] * clamp01(4 * (MAX_REACH - fabsf(border->depth[x])));
        border->depth[x] += shifts[x];
    }
}

// Outside the edge the rim is a line with a faint stain beyond it. Inside, it is a band that is
// wide on the far side and thin on the near side, as the bank of a hollow is.
static void paint_rim(uint32_t rim_color, float width, const Edge *edge, int y,
                      const Border *restrict border, Row *restrict row) {
    float facing[BLOCK], shares[BLOCK];
    spread(&edge->facing, y, facing);
    float strength = (float)(rim_color >> 24) / 255;
    for (int x = 0; x < BLOCK; x++) {
        float depth = border->depth[x], pixel = border->pixel[x];
        float line = clamp01(1 + depth / (width / 9 + 3 * pixel));
        float stain = clamp01(1 + 1.5f * depth / width);
        float inward = depth / (width * (0.06f + 0.94f * facing[x]) + 2 * pixel);
        float band = 0.5f * clamp01(1 - inward) + 0.5f * clamp01(6 * (0.8f - inward));
        shares[x] = strength * (0.7f * line + 0.3f * stain) * band;
    }
    float color[3];
    for (int c = 0; c < 3; c++)
        color[c] = channel_of(rim_color, c);
    tint_row(row, color, shares);
}

// Water deepens away from its own edge, and grows shallow toward that of any land that covers it.
static void sound_water(uint8_t water_kind, const Border *restrict border, Row *restrict row) {
    for (int x = 0; x < BLOCK; x++) {
        float inside = border->depth[x] / SHALLOWS;
        row->water_depth[x] = water_kind ? fmaxf(row->water_depth[x], clamp01(inside))
                                         : fminf(row->water_depth[x], clamp01(-inside));
        if (inside > 0) row->water_kind[x] = water_kind;
    }
}

// Lays row `y` of a terrain over the terrains below it.
static void cover_row(const Terrain *terrain, int kind, const Block *block, const Edge *edge, int y,
                      Row *restrict row) {
    const TerrainMaterial *material = &terrain->materials[kind - 1];
    float softness = fmaxf(material->softness, MIN_SOFTNESS);
    float reach = fabsf(material->roughness) + fmaxf(softness, material->edge_width);
    float fit = reach > MAX_REACH ? MAX_REACH / reach : 1;
    float roughness = material->roughness * fit;
    // The relief below would shred a crisp terrain such as stone, so it counts by softness.
    float overgrowth = fminf(0.5f, 90 * softness * softness);

    Row top;
    read_texture(material, block->left, block->top + y, &top);
    float wander[BLOCK], shifts[BLOCK], shares[BLOCK];
    spread(&edge->wander, y, wander);
    for (int x = 0; x < BLOCK; x++) {
        float lift = 0.75f * top.relief[x] - overgrowth * row->relief[x] + 0.6f * wander[x];
        shifts[x] = roughness * (2 * clamp01(0.5f + 0.5f * lift) - 1);
    }
    Border border;
    fray(edge, y, shifts, &border);
    for (int x = 0; x < BLOCK; x++) {
        float fade = 2 * softness * fit + 2 * border.pixel[x];
        shares[x] = ease(clamp01(0.5f + border.depth[x] / fade));
        row->relief[x] = mix(row->relief[x], top.relief[x], shares[x]);
        row->variation[x] = mix(row->variation[x], top.variation[x], shares[x]);
    }
    for (int c = 0; c < 3; c++)
        for (int x = 0; x < BLOCK; x++)
            row->color[c][x] = mix(row->color[c][x], top.color[c][x], shares[x]);
    if (block->has_water) sound_water(material->is_water ? (uint8_t)kind : 0, &border, row);
    if (material->edge_width > 0)
        paint_rim(material->edge_color, material->edge_width * fit, edge, y, &border, row);
}

static void wash_row(const Lattice gains[3], int y, Row *restrict row) {
    for (int c = 0; c < 3; c++) {
        float gain[BLOCK];
        spread(&gains[c], y, gain);
        for (int x = 0; x < BLOCK; x++)
            row->color[c][x] *= 1 + gain[x] * row->variation[x];
    }
}

static inline uint32_t to_byte(float value) {
    return (uint32_t)(int)(255 * clamp01(value * (1.0f / 255)) + 0.5f);
}

static void write_opaque(const Row *restrict row, uint32_t pixels[restrict BLOCK]) {
    for (int x = 0; x < BLOCK; x++)
        pixels[x] = 0xff000000u | to_byte(row->color[0][x]) << 16 | to_byte(row->color[1][x]) << 8 |
                    to_byte(row->color[2][x]);
}

// Turf over `behind`, which its overhang shades.
static uint32_t overhang(uint32_t turf, float depth, uint32_t behind) {
    float cover = clamp01(0.5f + depth * (0.5f / TURF_SOFTNESS));
    float showing = (float)(behind >> 24) / 255 * (1 - cover);
    float alpha = cover + showing;
    if (alpha < 0.002f) return behind;
    float shade = 0.55f * clamp01(1 + depth / TURF_SHADOW_WIDTH);
    uint32_t pixel = to_byte(255 * alpha);
    for (int c = 0; c < 3; c++) {
        float cliff = mix(channel_of(behind, c), TURF_INK[c], shade);
        pixel = pixel << 8 | to_byte((channel_of(turf, c) * cover + cliff * showing) / alpha);
    }
    return pixel;
}

// Writes a row that the land may end in: ragged, inked, and over whatever hangs beneath.
static void write_brink(const Edge *land, int y, Row *restrict row, uint32_t pixels[BLOCK]) {
    float depths[BLOCK], wander[BLOCK], ink[BLOCK];
    spread(&land->depth, y, depths);
    spread(&land->wander, y, wander);
    for (int x = 0; x < BLOCK; x++) {
        depths[x] += TURF_ROUGHNESS * (0.45f * row->relief[x] + 0.7f * wander[x] + 0.2f);
        row->water_depth[x] *= clamp01(depths[x] / SHALLOWS);
        ink[x] = 0.5f * clamp01(1 - depths[x] / TURF_INK_WIDTH);
    }
    tint_row(row, TURF_INK, ink);
    uint32_t turf[BLOCK];
    write_opaque(row, turf);
    for (int x = 0; x < BLOCK; x++) {
        if (depths[x] >= TURF_SOFTNESS) {
            pixels[x] = turf[x];
        } else if (depths[x] > -TURF_SHADOW_WIDTH) {
            pixels[x] = overhang(turf[x], depths[x], pixels[x]);
        }
    }
}

static float deepest(const Edge *edge) {
    float depth = -1;
    for (int row = 0; row < NODES_Y; row++)
        for (int column = 0; column < NODES_X; column++)
            if (edge->depth.at[row][column] > depth) depth = edge->depth.at[row][column];
    return depth;
}

static void begin_row(const Terrain *terrain, const Block *block, int y, Row *restrict row) {
    const TerrainMaterial *lowest = &terrain->materials[block->kinds[0] - 1];
    read_texture(lowest, block->left, block->top + y, row);
    for (int x = 0; x < BLOCK; x++) {
        row->water_depth[x] = lowest->is_water;
        row->water_kind[x] = lowest->is_water ? block->kinds[0] : 0;
    }
}

static void write_water(const Row *restrict row, uint8_t *restrict depths, uint8_t *kinds) {
    for (int x = 0; x < BLOCK; x++)
        depths[x] = (uint8_t)(255 * row->water_depth[x]);
    memcpy(kinds, row->water_kind, BLOCK);
}

// `first` is the block's first pixel in the canvas.
static void paint_block(const Terrain *terrain, Block *block, TerrainCanvas canvas, int first,
                        int pitch) {
    find_kinds(terrain, block);
    if (block->kind_count == 0) return;
    // Most blocks lie within one terrain and need no edges at all.
    if (block->has_sky || block->kind_count > 1) weigh_nodes(terrain, block);
    Edge land;
    if (block->has_sky) {
        find_edge(block, SKY, SKY + 1, CELL_KINDS, &land);
        if (deepest(&land) < -2 * TURF_ROUGHNESS - TURF_SHADOW_WIDTH) return;
    }

    Row rows[BLOCK];
    for (int y = 0; y < BLOCK; y++)
        begin_row(terrain, block, y, &rows[y]);
    for (int i = 1; i < block->kind_count; i++) {
        int kind = block->kinds[i];
        Edge edge;
        find_edge(block, SKY + 1, kind, kind, &edge);
        if (deepest(&edge) < -MAX_REACH) continue;
        for (int y = 0; y < BLOCK; y++)
            cover_row(terrain, kind, block, &edge, y, &rows[y]);
    }

    Lattice gains[3];
    sample_wash(terrain, block, gains);
    for (int y = 0; y < BLOCK; y++) {
        int start = first + y * pitch;
        wash_row(gains, y, &rows[y]);
        if (block->has_sky) {
            write_brink(&land, y, &rows[y], canvas.pixels + start);
        } else {
            write_opaque(&rows[y], canvas.pixels + start);
        }
        if (block->has_water)
            write_water(&rows[y], canvas.water_depths + start, canvas.water_kinds + start);
    }
}

void terrain_paint(const Terrain *terrain, int left, int top, int size, TerrainCanvas canvas) {
    Block block;
    for (int y = 0; y < size; y += BLOCK) {
        for (int x = 0; x < size; x += BLOCK) {
            block.left = left + x;
            block.top = top + y;
            paint_block(terrain, &block, canvas, y * size + x, size);
        }
    }
}
