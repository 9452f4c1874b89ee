#include "view/ground.h"

#include "view/moving_tiles.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 128, CHUNKS_AHEAD_A_FRAME = 2, KEPT_MARGIN = 4 * CHUNK };
enum { PIXELS = CHUNK * CHUNK, WATER_FRAMES_A_SECOND = 30 };

#define SHADE_COLOR 0xFF94A1C4u // blue-violet, never grey
#define GLEAM_COLOR 0xFFF6FBEEu

typedef struct Chunk {
    int32_t x, y;
    Rect gap; // in its own pixels: the least that holds all that is not opaque
    Texture texture;
    Water water; // with no pixels, if it is dry
    int64_t water_frame;
} Chunk;

static void chunk_free(Chunk *chunk) {
    texture_free(&chunk->texture);
    free(chunk->water.still);
    free(chunk->water.depths);
    free(chunk->water.kinds);
}

static bool load_ripples(Ground *ground, const char *assets, Faults *faults) {
    Arena arena = {0};
    Artwork pattern = {0};
    if (artwork_load(&pattern, arena_format(&arena, "%s/terrain/ripples.png", assets), (Place){0},
                     faults))
        ground->ripples = ripples_new(&pattern);
    artwork_free(&pattern);
    arena_free(&arena);
    return ground->ripples != NULL;
}

bool ground_open(Ground *ground, const MapArt *art, const char *assets, Faults *faults) {
    const TileMap *map = art->map;
    *ground = (Ground){
        .art = art,
        .display = art->stamps->display,
        .materials = NEW(TerrainMaterial, map->terrains.count),
        .canvas = image_new(CHUNK, CHUNK),
        .shade = NEW(uint8_t, CHUNK * CHUNK),
    };
    bool has_water = false;
    for (int32_t i = 0; i < map->terrains.count; i++) {
        TerrainDef def = map->terrains.items[i];
        Image texture = art->seamless[def.texture];
        has_water |= def.ripple > 0 && texture.pixels;
        ground->materials[i] = (TerrainMaterial){texture.pixels, texture.width,  texture.height,
                                                 def.softness,   def.roughness,  def.variation,
                                                 def.edge_color, def.edge_width, def.ripple > 0};
    }
    Image wash = map->wash != NONE ? art->seamless[map->wash] : (Image){0};
    ground->terrain =
        (Terrain){map->terrain_cells, map->width,        map->height,         map->tile_width,
                  map->tile_height,   ground->materials, map->terrains.count, wash.pixels,
                  wash.width,         wash.height,       map->orthogonal};
    return !has_water || load_ripples(ground, assets, faults);
}

void ground_close(Ground *ground) {
    for (int32_t i = 0; i < ground->chunks.count; i++)
        chunk_free(&ground->chunks.items[i]);
    free(ground->ripples);
    free(ground->chunks.items);
    free(ground->materials);
    free(ground->shade);
    image_free(&ground->canvas);
}

typedef struct {
    Ground *ground;
    Rect rect;
    Glaze glaze;
    bool is_still; // so animated tiles are painted too
    bool shaded;
    Water water;
    Image glow; // no image, until something that shines is painted
} Painting;

// The part of a picture that falls in the chunk, and where in the chunk that is.
static Image cut_to_chunk(const Painting *painting, Cutting cutting, uint32_t tint, Rect *place) {
    Rect part = rect_overlap(cutting_bounds(cutting), painting->rect);
    *place = (Rect){part.x - painting->rect.x, part.y - painting->rect.y, part.width, part.height};
    if (part.width <= 0 || part.height <= 0) return (Image){0};
    return cutting_cut(cutting, part, (Glaze){tint, 1});
}

// What lies on the water, or in front of what shines, stills or hides it.
static void cover(Painting *painting, const Image *image, Rect place) {
    for (int32_t y = 0; y < place.height; y++) {
        for (int32_t x = 0; x < place.width; x++) {
            int32_t at = (place.y + y) * CHUNK + place.x + x;
            uint32_t showing = 256 - (image->pixels[y * place.width + x] >> 24);
            if (painting->water.depths)
                painting->water.depths[at] = (uint8_t)(painting->water.depths[at] * showing >> 8);
            if (painting->glow.pixels)
                painting->glow.pixels[at] = (painting->glow.pixels[at] >> 24) * showing >> 8 << 24;
        }
    }
}

static void paint_cutting(Painting *painting, Cutting cutting) {
    Rect place;
    Image image = cut_to_chunk(painting, cutting, painting->glaze.tint, &place);
    if (!image.pixels) return;
    image_lay(&painting->ground->canvas, &image, place.x, place.y, painting->glaze.opacity);
    if (painting->water.depths || painting->glow.pixels) cover(painting, &image, place);
    image_free(&image);
}

static void paint_tile(void *context, PlacedTile placed, int32_t object) {
    (void)object;
    Painting *painting = context;
    const MapArt *art = painting->ground->art;
    if (placed.tile->animation.count > 0 && !painting->is_still) return;
    placed.tile = tile_animate(placed.tile, 0);
    paint_cutting(painting, map_art_picture(art, placed));
    if (placed.tile->glow == NONE || !rects_meet(placed_bounds(placed), painting->rect)) return;
    if (!painting->glow.pixels) painting->glow = image_new(CHUNK, CHUNK);
    Rect place;
    Image image = cut_to_chunk(painting, map_art_glow(art, placed), UNTINTED, &place);
    image_lay(&painting->glow, &image, place.x, place.y, 1);
    image_free(&image);
}

static void paint_image_layer(Painting *painting, const Layer *layer) {
    const MapArt *art = painting->ground->art;
    const Artwork *artwork = &art->artworks[layer->image];
    Vec2 corner = vec_add(layer->offset, art->map->parallax_origin);
    Rect rect = painting->rect;
    int32_t left = round_i(corner.x), top = round_i(corner.y);
    if (layer->repeats) left += divide_down(rect.x - left, artwork->width) * artwork->width;
    if (layer->repeats_down) top += divide_down(rect.y - top, artwork->height) * artwork->height;
    int32_t right = layer->repeats ? rect.x + CHUNK : left + 1;
    int32_t bottom = layer->repeats_down ? rect.y + CHUNK : top + 1;
    for (int32_t y = top; y < bottom; y += artwork->height)
        for (int32_t x = left; x < right; x += artwork->width)
            paint_cutting(
                painting,
                (Cutting){artwork, artwork_bounds(artwork), {(float)x, (float)y}, NO_WARP});
}

// The darkest wins, so shadows that overlap don't darken twice.
static void add_shadow(void *context, PlacedTile placed, int32_t object) {
    (void)object;
    Painting *painting = context;
    if (placed.tile->shadow == NONE) return;
    Rect place;
    Image image =
        cut_to_chunk(painting, map_art_shadow(painting->ground->art, placed), UNTINTED, &place);
    for (int32_t y = 0; y < image.height; y++) {
        const uint32_t *from = image.pixels + y * image.width;
        uint8_t *to = painting->ground->shade + (place.y + y) * CHUNK + place.x;
        for (int32_t x = 0; x < image.width; x++)
            to[x] = (uint8_t)max_i(to[x], (int32_t)(from[x] >> 24));
        painting->shaded = true;
    }
    image_free(&image);
}

// 1 on land, falling to 0 just past its edge: a shadow must not fall on the cliff or the clouds.
static float land_at(const TileMap *map, Vec2 pixel) {
    if (!map->terrain_cells) return 1;
    Vec2 at = vec_sub(tile_map_to_ground(map, pixel), (Vec2){0.5f, 0.5f});
    int32_t left = floor_i(at.x), top = floor_i(at.y);
    float land = 0;
    for (int32_t y = max_i(top, 0); y <= min_i(top + 1, map->height - 1); y++)
        for (int32_t x = max_i(left, 0); x <= min_i(left + 1, map->width - 1); x++)
            if (map->terrain_cells[y * map->width + x])
                land += (1 - fabsf(at.x - (float)x)) * (1 - fabsf(at.y - (float)y));
    return min_f(land * 3, 1);
}

static void cast_shadows(Painting *painting) {
    Ground *ground = painting->ground;
    memset(ground->shade, 0, CHUNK * CHUNK);
    for (int32_t i = 0; i < ground->art->map->layers.count; i++)
        if (ground->art->map->layers.items[i].plane == PLANE_GROUND)
            map_art_visit(ground->art, i, painting->rect, add_shadow, painting);
    uint32_t *pixels = ground->canvas.pixels;
    for (int32_t i = 0; i < CHUNK * CHUNK && painting->shaded; i++) {
        if (!ground->shade[i]) continue;
        int32_t row = i / CHUNK;
        Vec2 pixel = {(float)(painting->rect.x + i % CHUNK), (float)(painting->rect.y + row)};
        float shade = (float)ground->shade[i] / 255 * land_at(ground->art->map, pixel);
        pixels[i] = color_multiply(pixels[i], color_mix(UNTINTED, SHADE_COLOR, shade));
    }
}

static void paint_terrain(Painting *painting) {
    Ground *ground = painting->ground;
    Water water = {painting->rect, .depths = NEW(uint8_t, PIXELS), .kinds = NEW(uint8_t, PIXELS)};
    terrain_paint(&ground->terrain, water.rect.x, water.rect.y, CHUNK,
                  (TerrainCanvas){ground->canvas.pixels, water.depths, water.kinds});
    if (water.depths[0] || memcmp(water.depths, water.depths + 1, PIXELS - 1) != 0) {
        painting->water = water;
        return;
    }
    free(water.depths);
    free(water.kinds);
}

static Rect find_gap(const Image *canvas) {
    int32_t left = CHUNK, top = CHUNK, right = 0, bottom = 0;
    for (int32_t y = 0; y < CHUNK; y++) {
        const uint32_t *row = canvas->pixels + y * CHUNK;
        int32_t first = 0, end = CHUNK;
        while (first < end && row[first] >> 24 == 255)
            first++;
        while (first < end && row[end - 1] >> 24 == 255)
            end--;
        if (first == end) continue;
        left = min_i(left, first);
        right = max_i(right, end);
        top = min_i(top, y);
        bottom = y + 1;
    }
    return (Rect){left, top, right - left, bottom - top};
}

// Onto the canvas, in daylight.
static Painting paint_layers(Ground *ground, int32_t x, int32_t y, bool is_still) {
    const TileMap *map = ground->art->map;
    Painting painting = {.ground = ground, .rect = {x, y, CHUNK, CHUNK}, .is_still = is_still};
    memset(ground->canvas.pixels, 0, PIXELS * sizeof *ground->canvas.pixels);
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        painting.glaze = map_art_glaze(ground->art, layer);
        if (layer->has_terrain) paint_terrain(&painting);
        if (!layer_is_flat(layer) || painting.glaze.opacity == 0) continue;
        if (layer->kind == LAYER_IMAGE)
            paint_image_layer(&painting, layer);
        else
            map_art_visit(ground->art, i, painting.rect, paint_tile, &painting);
    }
    cast_shadows(&painting);
    return painting;
}

Image ground_picture(Ground *ground, Rect rect) {
    Image picture = image_new(rect.width, rect.height);
    for (int32_t y = 0; y < rect.height; y += CHUNK) {
        for (int32_t x = 0; x < rect.width; x += CHUNK) {
            paint_layers(ground, rect.x + x, rect.y + y, true);
            for (int32_t row = 0; row < min_i(CHUNK, rect.height - y); row++)
                memcpy(picture.pixels + (y + row) * rect.width + x,
                       ground->canvas.pixels + row * CHUNK,
                       (size_t)min_i(CHUNK, rect.width - x) * sizeof *picture.pixels);
        }
    }
    return picture;
}

static void paint_chunk(Ground *ground, int32_t x, int32_t y) {
    Image *canvas = &ground->canvas;
    Painting painting = paint_layers(ground, x, y, false);
    Chunk chunk = {x, y, find_gap(canvas), .water = painting.water, .water_frame = NONE};
    if (image_coverage(canvas) != COVERS_NOTHING) {
        lighting_paint(&ground->art->lighting, canvas, (Vec2){(float)x, (float)y},
                       painting.glow.pixels ? &painting.glow : NULL);
        chunk.texture = texture_new(ground->display, canvas);
    }
    if (chunk.water.depths)
        chunk.water.still =
            memcpy(NEW(uint32_t, PIXELS), canvas->pixels, PIXELS * sizeof(uint32_t));
    image_free(&painting.glow);
    ARRAY_PUSH(&ground->chunks, chunk);
}

static Rect chunk_bounds(const Chunk *chunk) {
    return (Rect){chunk->x, chunk->y, CHUNK, CHUNK};
}

// Chunks are kept in reading order.
static int compare_chunks(const void *left, const void *right) {
    const Chunk *a = left, *b = right;
    return a->y != b->y ? a->y - b->y : a->x - b->x;
}

static void paint_missing(Ground *ground, Rect rect, int32_t most) {
    int32_t known = ground->chunks.count;
    for (int32_t y = divide_down(rect.y, CHUNK) * CHUNK; y < rect.y + rect.height; y += CHUNK) {
        for (int32_t x = divide_down(rect.x, CHUNK) * CHUNK; x < rect.x + rect.width; x += CHUNK) {
            Chunk wanted = {.x = x, .y = y};
            bool found = known > 0 && bsearch(&wanted, ground->chunks.items, (size_t)known,
                                              sizeof wanted, compare_chunks);
            if (!found && ground->chunks.count - known < most) paint_chunk(ground, x, y);
        }
    }
    if (ground->chunks.count > known)
        qsort(ground->chunks.items, (size_t)ground->chunks.count, sizeof(Chunk), compare_chunks);
}

void ground_prepare(Ground *ground, Rect view) {
    int32_t kept = 0;
    for (int32_t i = 0; i < ground->chunks.count; i++) {
        Chunk *chunk = &ground->chunks.items[i];
        if (rects_meet(chunk_bounds(chunk), rect_grown(view, KEPT_MARGIN)))
            ground->chunks.items[kept++] = *chunk;
        else
            chunk_free(chunk);
    }
    ground->chunks.count = kept;
    paint_missing(ground, view, INT32_MAX);
    paint_missing(ground, rect_grown(view, CHUNK), CHUNKS_AHEAD_A_FRAME);
}

void ground_visit_gaps(const Ground *ground, Rect view, void (*visit)(void *context, Rect gap),
                       void *context) {
    Rect run = {0};
    for (int32_t i = 0; i < ground->chunks.count; i++) {
        const Chunk *chunk = &ground->chunks.items[i];
        Rect gap = chunk->gap;
        gap = rect_overlap(
            (Rect){chunk->x + gap.x - view.x, chunk->y + gap.y - view.y, gap.width, gap.height},
            (Rect){0, 0, view.width, view.height});
        if (gap.width <= 0 || gap.height <= 0) continue;
        if (gap.y == run.y && gap.height == run.height && gap.x == run.x + run.width) {
            run.width += gap.width;
            continue;
        }
        if (run.width > 0) visit(context, run);
        run = gap;
    }
    if (run.width > 0) visit(context, run);
}

static void stir_water(Ground *ground, Chunk *chunk, double seconds) {
    int64_t frame = (int64_t)(seconds * WATER_FRAMES_A_SECOND);
    if (!chunk->water.still || chunk->water_frame == frame) return;
    chunk->water_frame = frame;
    uint32_t gleam = GLEAM_COLOR;
    light_colors(&ground->art->lighting.air, &gleam, 1);
    water_paint(&chunk->water, ground->ripples, ground->art->map, gleam,
                (double)frame / WATER_FRAMES_A_SECOND, ground->canvas.pixels);
    texture_update(chunk->texture, &ground->canvas);
}

void ground_draw(Ground *ground, Rect view, double seconds) {
    for (int32_t i = 0; i < ground->chunks.count; i++) {
        Chunk *chunk = &ground->chunks.items[i];
        if (!chunk->texture.handle || !rects_meet(chunk_bounds(chunk), view)) continue;
        stir_water(ground, chunk, seconds);
        draw_whole(ground->display, chunk->texture, chunk->x - view.x, chunk->y - view.y);
    }
    moving_tiles_animate(ground->art, view, seconds);
}
