#include "view/map_art.h"

#include "view/camera.h"

#include <stdlib.h>

typedef struct {
    MapArt *art;
    Display *display;
    Faults *faults;
    bool *tried; // by image
} Loading;

static const Image *need_image(const Loading *loading, int32_t number, bool as_texture) {
    static const Image NO_IMAGE = {0};
    if (number == NONE) return &NO_IMAGE;
    MapArt *art = loading->art;
    Image *image = &art->images[number];
    FileField file = art->map->images.items[number];
    if (!loading->tried[number]) image_load(image, file.path, file.place, loading->faults);
    loading->tried[number] = true;
    if (as_texture && image->pixels && !art->textures[number].handle)
        art->textures[number] = texture_new(loading->display, image);
    return image;
}

static void need_seamless(const Loading *loading, int32_t number) {
    const Image *image = need_image(loading, number, false);
    if (image->width & (image->width - 1) || image->height & (image->height - 1))
        faults_error(loading->faults, loading->art->map->images.items[number].place,
                     "this image is %d x %d, but its sides must be powers of two, such as 512",
                     image->width, image->height);
}

// Returns how far it can reach from the middle of a cell.
static int32_t need_tile(const Loading *loading, const Tile *tile, const Layer *layer) {
    if (tile->terrain) {
        need_seamless(loading, loading->art->map->terrains.items[tile->terrain - 1].texture);
        return 0;
    }
    need_image(loading, tile->image, layer->standing);
    const Image *shadow = need_image(loading, tile->shadow, false);
    Vec2 shift = vec_add(tile->offset, layer->offset);
    float reach = max_f(fabsf(shift.x), fabsf(shift.y)) +
                  max_f(fabsf(tile->shadow_offset.x), fabsf(tile->shadow_offset.y));
    return (int32_t)reach + max_i(max_i(tile->source.width, tile->source.height),
                                  max_i(shadow->width, shadow->height));
}

static void load_layer(const Loading *loading, int32_t number) {
    const TileMap *map = loading->art->map;
    const Layer *layer = &map->layers.items[number];
    if (!layer->visible) return;
    if (layer->kind == LAYER_IMAGE) {
        need_image(loading, layer->image, true);
        return;
    }
    bool *seen = NEW(bool, map->tiles.count);
    for (int32_t i = 0; i < layer->objects.count; i++)
        seen[layer->objects.items[i].tile - map->tiles.items] = true;
    for (int32_t cell = 0; layer->cells && cell < map->width * map->height; cell++)
        seen[layer->cells[cell]] = true;
    int32_t *overhang = &loading->art->overhangs[number];
    for (int32_t tile = 1; tile < map->tiles.count; tile++)
        if (seen[tile])
            *overhang = max_i(*overhang, need_tile(loading, &map->tiles.items[tile], layer));
    free(seen);
}

bool map_art_load(MapArt *art, const TileMap *map, Display *display, Faults *faults) {
    *art = (MapArt){map, NEW(Image, map->images.count), NEW(Texture, map->images.count),
                    NEW(int32_t, map->layers.count)};
    Loading loading = {art, display, faults, NEW(bool, map->images.count)};
    int32_t errors_before = faults->errors;
    need_seamless(&loading, map->wash);
    for (int32_t i = 0; i < map->layers.count; i++)
        load_layer(&loading, i);
    free(loading.tried);
    return faults->errors == errors_before;
}

void map_art_free(MapArt *art) {
    for (int32_t i = 0; art->map && i < art->map->images.count; i++) {
        image_free(&art->images[i]);
        texture_free(&art->textures[i]);
    }
    free(art->images);
    free(art->textures);
    free(art->overhangs);
}

static bool has_picture(const Tile *tile) {
    return tile->image != NONE && !tile->terrain;
}

void map_art_visit(const MapArt *art, int32_t layer_number, Rect rect, PlacedVisitor *visit,
                   void *context) {
    const TileMap *map = art->map;
    const Layer *layer = &map->layers.items[layer_number];
    int32_t overhang = art->overhangs[layer_number];
    if (overhang == 0) return;
    Rect near = rect_grown(rect, overhang);
    for (int32_t i = 0; i < layer->objects.count; i++) {
        PlacedTile placed = layer->objects.items[i];
        if (rect_holds(near, placed.corner) && has_picture(placed.tile)) visit(context, placed, i);
    }
    if (!layer->cells) return;
    for (CellWalk walk = cell_walk(map, rect, overhang); cell_walk_next(&walk);)
        if (has_picture(&map->tiles.items[layer->cells[walk.y * map->width + walk.x]]))
            visit(context, tile_map_place_cell(map, layer, walk.x, walk.y), NONE);
}
