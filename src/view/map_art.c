#include "view/map_art.h"

#include "view/camera.h"

#include <stdlib.h>

typedef struct {
    MapArt *art;
    Faults *faults;
    bool *tried; // by image
} Loading;

static void clear_color(Artwork *artwork, uint32_t key) {
    int32_t count = artwork->indices ? 256 : artwork->width * artwork->height;
    for (int32_t i = 0; i < count && key; i++)
        if (artwork->colors[i] == key) artwork->colors[i] = 0;
}

static const Artwork *need_image(const Loading *loading, int32_t number) {
    static const Artwork NO_IMAGE = {0};
    if (number == NONE) return &NO_IMAGE;
    Artwork *artwork = &loading->art->artworks[number];
    FileField file = loading->art->map->images.items[number];
    if (!loading->tried[number] && artwork_load(artwork, file.path, file.place, loading->faults))
        clear_color(artwork, loading->art->map->color_keys[number]);
    loading->tried[number] = true;
    return artwork;
}

static void need_seamless(const Loading *loading, int32_t number) {
    const Artwork *image = need_image(loading, number);
    if (image->width & (image->width - 1) || image->height & (image->height - 1))
        faults_error(loading->faults, loading->art->map->images.items[number].place,
                     "this image is %d x %d, but its sides must be powers of two, such as 512",
                     image->width, image->height);
    else if (image->colors && !loading->art->seamless[number].pixels)
        loading->art->seamless[number] = artwork_cut(image, artwork_bounds(image), NULL, NULL);
}

// Returns how far it can reach from the middle of a cell.
static int32_t need_tile(const Loading *loading, const Tile *tile) {
    const TileMap *map = loading->art->map;
    if (tile->terrain) {
        need_seamless(loading, map->terrains.items[tile->terrain - 1].texture);
        return 0;
    }
    for (int32_t i = -1; i < tile->animation.count; i++) {
        const Tile *frame = i < 0 ? tile : tile + tile->animation.items[i].step;
        need_image(loading, frame->image);
        need_image(loading, frame->glow);
    }
    const Artwork *shadow = need_image(loading, tile->shadow);
    Vec2 shift = tile->offset;
    float reach = max_f(fabsf(shift.x), fabsf(shift.y)) + tile->sway +
                  max_f(fabsf(tile->shadow_offset.x), fabsf(tile->shadow_offset.y));
    if (tile->fits_cell) reach += (float)max_i(map->tile_width, map->tile_height);
    return (int32_t)reach + max_i(max_i(tile->source.width, tile->source.height),
                                  max_i(shadow->width, shadow->height));
}

static void load_layer(const Loading *loading, const Layer *layer, LayerArt *found) {
    const TileMap *map = loading->art->map;
    if (map_art_opacity(loading->art, layer) == 0) return;
    if (layer->kind == LAYER_IMAGE) {
        need_image(loading, layer->image);
        return;
    }
    bool *seen = NEW(bool, map->tiles.count);
    for (int32_t i = 0; i < layer->objects.count; i++)
        seen[layer->objects.items[i].tile - map->tiles.items] = true;
    for (int32_t cell = 0; layer->cells && cell < map->width * map->height; cell++)
        seen[layer->cells[cell] & CELL_TILE] = true;
    for (int32_t number = 1; number < map->tiles.count; number++) {
        const Tile *tile = &map->tiles.items[number];
        if (!seen[number]) continue;
        found->overhang = max_i(found->overhang, need_tile(loading, tile));
        found->has_animation |= tile->animation.count > 0;
    }
    free(seen);
    for (int32_t i = 0; i < layer->objects.count; i++) {
        PlacedTile placed = layer->objects.items[i];
        if (warp_is_none(placed.warp)) continue;
        float scale = vec_length(placed.warp.across) + vec_length(placed.warp.down);
        found->overhang = max_i(
            found->overhang, round_i(min_f(scale * (float)need_tile(loading, placed.tile), 1e8f)));
    }
}

bool map_art_load(MapArt *art, const TileMap *map, Stamps *stamps, Faults *faults) {
    *art = (MapArt){.map = map,
                    .image_count = map->images.count,
                    .stamps = stamps,
                    .artworks = NEW(Artwork, map->images.count),
                    .seamless = NEW(Image, map->images.count),
                    .layers = NEW(LayerArt, map->layers.count)};
    lighting_open(&art->lighting, map);
    Loading loading = {art, faults, NEW(bool, map->images.count)};
    int32_t errors_before = faults->errors;
    need_seamless(&loading, map->wash);
    for (int32_t i = 0; i < map->layers.count; i++)
        load_layer(&loading, &map->layers.items[i], &art->layers[i]);
    for (int32_t i = 0; i < map->markers.count; i++)
        if (map->markers.items[i].kind == MARKER_DOOR && map->markers.items[i].picture.tile)
            need_tile(&loading, map->markers.items[i].picture.tile);
    free(loading.tried);
    return faults->errors == errors_before;
}

void map_art_free(MapArt *art) {
    for (int32_t i = 0; i < art->image_count; i++) {
        artwork_free(&art->artworks[i]);
        image_free(&art->seamless[i]);
    }
    free(art->artworks);
    free(art->seamless);
    free(art->layers);
    lighting_close(&art->lighting);
}

float map_art_opacity(const MapArt *art, const Layer *layer) {
    float night = art->lighting.night, shares[] = {1, 1 - night, night};
    return layer->visible ? layer->opacity * shares[layer->shown] : 0;
}

Cutting map_art_picture(const MapArt *art, PlacedTile placed) {
    return (Cutting){&art->artworks[placed.tile->image], placed.tile->source, placed.corner,
                     placed.warp};
}

Cutting map_art_glow(const MapArt *art, PlacedTile placed) {
    Rect source = {0, 0, placed.tile->source.width, placed.tile->source.height};
    return (Cutting){&art->artworks[placed.tile->glow], source, placed.corner, placed.warp};
}

Cutting map_art_shadow(const MapArt *art, PlacedTile placed) {
    const Tile *tile = placed.tile;
    const Artwork *artwork = &art->artworks[tile->shadow];
    Rect source = artwork_bounds(artwork);
    Vec2 excess = vec_sub(warp_size(NO_WARP, source), warp_size(NO_WARP, tile->source));
    Vec2 apart = warp_apply(placed.warp, vec_along(tile->shadow_offset, excess, 0.5f));
    apart = vec_along(apart, vec_sub(placed.size, warp_size(placed.warp, source)), 0.5f);
    return (Cutting){artwork, source, vec_add(placed.corner, apart), placed.warp};
}

Texture map_art_stamp(const MapArt *art, PlacedTile placed, Glaze glaze, double seconds) {
    placed.tile = tile_animate(placed.tile, seconds);
    struct {
        const Tile *tile;
        Vec2 corner; // with no lamps, the light is the same everywhere
        Warp warp;
        Glaze glaze;
    } traits = {placed.tile, art->lighting.lamps.count > 0 ? placed.corner : (Vec2){0}, placed.warp,
                glaze};
    uint64_t key = stamps_key(&traits, sizeof traits);
    Texture texture;
    if (stamps_find(art->stamps, key, &texture)) return texture;
    Cutting picture = map_art_picture(art, placed);
    Rect bounds = cutting_bounds(picture);
    Image image = cutting_cut(picture, bounds, glaze), glow = {0};
    if (placed.tile->glow != NONE) glow = cutting_cut(map_art_glow(art, placed), bounds, NO_GLAZE);
    lighting_paint(&art->lighting, &image, placed.corner, glow.pixels ? &glow : NULL);
    image_free(&glow);
    return stamps_add(art->stamps, key, &image);
}

static bool has_picture(const Tile *tile) {
    return tile->image != NONE && !tile->terrain;
}

void map_art_visit(const MapArt *art, int32_t layer_number, Rect rect, PlacedVisitor *visit,
                   void *context) {
    const TileMap *map = art->map;
    const Layer *layer = &map->layers.items[layer_number];
    int32_t overhang = art->layers[layer_number].overhang;
    if (overhang == 0) return;
    Rect near = rect_grown(rect, overhang);
    for (int32_t i = 0; i < layer->objects.count; i++) {
        PlacedTile placed = layer->objects.items[i];
        if (rect_holds(near, placed.corner) && has_picture(placed.tile)) visit(context, placed, i);
    }
    if (!layer->cells) return;
    rect.x -= round_i(layer->offset.x);
    rect.y -= round_i(layer->offset.y);
    for (CellWalk walk = cell_walk(map, rect, overhang); cell_walk_next(&walk);)
        if (has_picture(tile_map_tile(map, layer->cells[walk.y * map->width + walk.x])))
            visit(context, tile_map_place_cell(map, layer, walk.x, walk.y), NONE);
}
