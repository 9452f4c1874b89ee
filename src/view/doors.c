#include "view/doors.h"

#include "sim/story/doors.h"
#include "view/camera.h"

enum { STEPS = 12, PLANKS = 4 };

#define MOVE_SECONDS 0.5f
#define THICKNESS 0.2f // tiles
#define EDGE_ON_THICKNESS 0.36f
#define LACQUER 0xFFB23A30u
#define GATE_INK 0xFF3A2430u
#define BRASS 0xFFE6B93Cu
#define STONE 0xFFA9A59Cu

// One tile's length of a gate. It has no padding, since it is a stamp's key.
typedef struct {
    Vec2 foot;
    int32_t step; // 0 is sunk, and STEPS is shut
    int16_t along_x, has_bars;
} Gate;

static float gate_height(const TileMap *map) {
    return (float)map->tile_width * (map->orthogonal ? 1.25f : 0.85f);
}

// `along` goes from 0 to 1 over the tile, and `down` from its top to its foot.
static uint32_t face_color(const Gate *gate, float along, float down) {
    float plank = along * PLANKS - floorf(along * PLANKS) - 0.5f;
    float row = (down - 0.1f) / 0.8f * 4, off_row = row - floorf(row) - 0.5f;
    bool on_rail = down < 0.1f || down > 0.9f;
    if (on_rail) return color_mix(GATE_INK, LACQUER, 0.3f);
    if (gate->has_bars) return fabsf(plank) < 0.2f ? color_mix(GATE_INK, STONE, 0.2f - plank) : 0;
    float stud = vec_length((Vec2){plank, off_row * 1.3f});
    if (stud < 0.26f) return stud < 0.17f ? BRASS : color_mix(LACQUER, GATE_INK, 0.5f);
    return color_mix(LACQUER, GATE_INK, fabsf(plank) > 0.42f ? 0.6f : 0.2f * down);
}

// Each column of pixels shows the gate's top, and under it the side that faces the viewer.
static void paint_column(const TileMap *map, const Gate *gate, Image *image, int32_t x) {
    int32_t ground_row = image->height - map->tile_height, first = NONE, last = NONE;
    float along = 0, thickness = map->orthogonal && !gate->along_x ? EDGE_ON_THICKNESS : THICKNESS;
    for (int32_t y = 0; y < map->tile_height; y++) {
        Vec2 at = tile_map_to_ground(map, (Vec2){(float)x + 0.5f - (float)map->tile_width / 2,
                                                 (float)y + 0.5f - (float)map->tile_height / 2});
        if (!gate->along_x) at = (Vec2){at.y, at.x};
        if (fabsf(at.x) > 0.5f || fabsf(at.y) > thickness / 2) continue;
        if (first == NONE) first = y;
        last = y;
        along = min_f(at.x + 0.5f, 0.999f);
    }
    float height = gate_height(map);
    int32_t risen = round_i(height * (float)gate->step / STEPS);
    for (int32_t y = first; first != NONE && y <= last + risen; y++) {
        uint32_t top = gate->step == 0 ? STONE : color_mix(LACQUER, BRASS, 0.3f);
        uint32_t color = y == first || y == last ? color_mix(top, GATE_INK, 0.6f)
                         : y < last              ? top
                                    : face_color(gate, along, (float)(y - last) / height);
        if (!gate->along_x && y > last) color = color_multiply(color, 0xFFC4C4DC); // in shade
        image->pixels[(ground_row - risen + y) * image->width + x] = color;
    }
}

static void list_gate(const MapArt *art, Gate gate, DepthList *list) {
    const TileMap *map = art->map;
    int32_t height = round_i(gate_height(map)) + map->tile_height;
    Vec2 corner = {gate.foot.x - (float)map->tile_width / 2,
                   gate.foot.y + (float)map->tile_height / 2 - (float)height};
    uint64_t key = stamps_key(&gate, sizeof gate);
    Texture texture;
    if (!stamps_find(art->stamps, key, &texture)) {
        Image image = image_new(map->tile_width, height);
        for (int32_t x = 0; x < image.width; x++)
            paint_column(map, &gate, &image, x);
        lighting_paint(&art->lighting, &image, corner, NULL);
        texture = stamps_add(art->stamps, key, &image);
    }
    depth_list_add(list,
                   (Upright){gate.step > 0 ? gate.foot.y : -INFINITY, texture,
                             texture_bounds(texture), round_i(corner.x), .y = round_i(corner.y)});
}

static void list_gates(const MapArt *art, const DoorDef *door, int32_t step, Rect view,
                       DepthList *list) {
    const TileMap *map = art->map;
    Rect cells = door_cells(door);
    Vec2 middle = tile_map_to_pixels(map, vec_along(door->area.at, door->area.size, 0.5f));
    int32_t reach = 2 * max_i(map->tile_width, map->tile_height);
    if (!rect_holds(rect_grown(view, reach * max_i(cells.width, cells.height)), middle)) return;
    for (CellWalk walk = cell_walk(map, view, reach); cell_walk_next(&walk);) {
        Vec2 at = {(float)walk.x + 0.5f, (float)walk.y + 0.5f};
        if (rect_holds(cells, at))
            list_gate(
                art,
                (Gate){tile_map_to_pixels(map, at), step, cells.width >= cells.height, door->bars},
                list);
    }
}

static void list_picture(const MapArt *art, PlacedTile placed, int32_t step, Rect view, double now,
                         DepthList *list) {
    Rect bounds = placed_bounds(placed);
    if (step == 0 || placed.tile->image == NONE || !rects_meet(bounds, view)) return;
    Texture texture = map_art_stamp(art, placed, (Glaze){UNTINTED, (float)step / STEPS}, now);
    depth_list_add(
        list, (Upright){placed.foot.y, texture, texture_bounds(texture), bounds.x, .y = bounds.y});
}

void doors_list(const MapArt *art, const World *world, Rect view, double now, DepthList *list) {
    const Marker *marker = art->map->markers.items;
    int32_t markers_left = art->map->markers.count;
    for (int32_t i = 0; i < world->scenario->doors.count; i++) {
        DoorState state = world->doors[i];
        float moved = (float)(now - (double)state.moved_at / TICKS_A_SECOND) / MOVE_SECONDS;
        int32_t step = round_i(clamp_f(state.open ? 1 - moved : moved, 0, 1) * STEPS);
        // The map's doors come first, in the order of its markers.
        for (; markers_left > 0 && marker->kind != MARKER_DOOR; markers_left--)
            marker++;
        PlacedTile picture = markers_left-- > 0 ? marker++->picture : (PlacedTile){0};
        if (picture.tile)
            list_picture(art, picture, step, view, now, list);
        else
            list_gates(art, &world->scenario->doors.items[i], step, view, list);
    }
}
