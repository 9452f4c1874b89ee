#include "view/ground.h"

#include <stdlib.h>
#include <string.h>

enum { CHUNK = 128, CHUNKS_AHEAD_A_FRAME = 2, KEPT_MARGIN = 4 * CHUNK };

#define SHADE_COLOR 0xFF94A1C4u // blue-violet, never grey

typedef struct Chunk {
    int32_t x, y;
    Coverage coverage;
    Texture texture;
} Chunk;

void ground_open(Ground *ground, const MapArt *art, Display *display) {
    const TileMap *map = art->map;
    *ground = (Ground){
        .art = art,
        .display = display,
        .materials = NEW(TerrainMaterial, map->terrains.count),
        .canvas = image_new(CHUNK, CHUNK),
        .shade = NEW(uint8_t, CHUNK * CHUNK),
    };
    for (int32_t i = 0; i < map->terrains.count; i++) {
        TerrainDef def = map->terrains.items[i];
        Image texture = art->images[def.texture];
        ground->materials[i] =
            (TerrainMaterial){texture.pixels, texture.width, texture.height, def.softness,
                              def.roughness,  def.variation, def.edge_color, def.edge_width};
    }
    Image wash = map->wash != NONE ? art->images[map->wash] : (Image){0};
    ground->terrain = (Terrain){
        map->terrain_cells, map->width,          map->height, map->tile_width, map->tile_height,
        ground->materials,  map->terrains.count, wash.pixels, wash.width,      wash.height};
}

void ground_close(Ground *ground) {
    for (int32_t i = 0; i < ground->chunks.count; i++)
        texture_free(&ground->chunks.items[i].texture);
    free(ground->chunks.items);
    free(ground->materials);
    free(ground->shade);
    image_free(&ground->canvas);
}

typedef struct {
    Ground *ground;
    Rect rect;
    float opacity;
    bool premultiplied; // SDL blends onto that kind of pixel; everything else wants the other
    bool shaded;
} Painting;

static void make_straight(Painting *painting) {
    if (painting->premultiplied) image_unpremultiply(&painting->ground->canvas);
    painting->premultiplied = false;
}

static void paint_tile(void *context, PlacedTile placed, int32_t object) {
    (void)object;
    Painting *painting = context;
    Ground *ground = painting->ground;
    Rect bounds = placed_bounds(placed);
    if (!rects_meet(bounds, painting->rect)) return;
    if (!painting->premultiplied) image_premultiply(&ground->canvas);
    painting->premultiplied = true;
    image_blend(&ground->canvas, &ground->art->images[placed.tile->image], placed.tile->source,
                bounds.x - painting->rect.x, bounds.y - painting->rect.y, painting->opacity);
}

// The darkest wins, so shadows that overlap don't darken twice.
static void add_shadow(void *context, PlacedTile placed, int32_t object) {
    (void)object;
    Painting *painting = context;
    if (placed.tile->shadow == NONE) return;
    const Image *image = &painting->ground->art->images[placed.tile->shadow];
    Vec2 corner = vec_add(placed.corner, placed.tile->shadow_offset);
    Rect bounds = {round_i(corner.x), round_i(corner.y), image->width, image->height};
    Rect part = rect_overlap(bounds, painting->rect);
    for (int32_t y = part.y; y < part.y + part.height && part.width > 0; y++) {
        const uint32_t *from = image->pixels + (y - bounds.y) * image->width + part.x - bounds.x;
        uint8_t *to =
            painting->ground->shade + (y - painting->rect.y) * CHUNK + part.x - painting->rect.x;
        for (int32_t x = 0; x < part.width; x++)
            to[x] = (uint8_t)max_i(to[x], (int32_t)(from[x] >> 24));
        painting->shaded = true;
    }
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

static void paint_chunk(Ground *ground, int32_t x, int32_t y) {
    const TileMap *map = ground->art->map;
    Painting painting = {.ground = ground, .rect = {x, y, CHUNK, CHUNK}};
    memset(ground->canvas.pixels, 0, CHUNK * CHUNK * sizeof *ground->canvas.pixels);
    for (int32_t i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        painting.opacity = layer->opacity;
        if (layer->has_terrain) {
            make_straight(&painting);
            terrain_paint(&ground->terrain, x, y, CHUNK, ground->canvas.pixels);
        }
        if (!layer->standing) map_art_visit(ground->art, i, painting.rect, paint_tile, &painting);
    }
    make_straight(&painting);
    cast_shadows(&painting);
    Chunk chunk = {x, y, image_coverage(&ground->canvas), {0}};
    if (chunk.coverage != COVERS_NOTHING)
        chunk.texture = texture_new(ground->display, &ground->canvas);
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
            texture_free(&chunk->texture);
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
        if (chunk->coverage == COVERS_ALL || !rects_meet(chunk_bounds(chunk), view)) continue;
        Rect gap = {chunk->x - view.x, chunk->y - view.y, CHUNK, CHUNK};
        if (run.width > 0 && gap.y == run.y && gap.x == run.x + run.width) {
            run.width += CHUNK;
            continue;
        }
        if (run.width > 0) visit(context, run);
        run = gap;
    }
    if (run.width > 0) visit(context, run);
}

void ground_draw(const Ground *ground, Rect view) {
    for (int32_t i = 0; i < ground->chunks.count; i++) {
        const Chunk *chunk = &ground->chunks.items[i];
        if (chunk->texture.handle && rects_meet(chunk_bounds(chunk), view))
            draw_copy(ground->display, chunk->texture, texture_bounds(chunk->texture),
                      chunk->x - view.x, chunk->y - view.y, UNTINTED);
    }
}
