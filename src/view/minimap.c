#include "view/minimap.h"

#include "sim/story/goals.h"
#include "ui/plates.h"

#define RADIUS_TILES 15.0f
#define FRAME 7.0f  // units
#define PIECE 48.0f // the chart is painted in squares of this many units, as they come into view
#define SKY_COLOR 0xFFF3EAD4u
#define MIST_COLOR 0xFFC4C8CCu
#define LAND_COLOR 0xFF9FB48Au
#define THICKET_COLOR 0xFF3E6460u
#define WALL_COLOR 0xFF55606Eu
#define LINE_COLOR 0xFF2A2A3Au

enum { SPOTS = 40 }; // across the chart; each shows one fighter at most

// Up on the chart is up on the screen: an isometric map is turned by an eighth.
static Vec2 chart_turn(const TileMap *map) {
    return map->orthogonal ? (Vec2){1, 0} : (Vec2){0.70710678f, 0.70710678f};
}

typedef struct {
    int64_t map; // Minimap's first_frame
    const Content *content;
    Vec2 middle; // in the chart's pixels
    float tiles_a_pixel, scale;
} Piece;

typedef struct {
    uint32_t color; // 0 for open sky
    Blocks blocks;
} ChartCell;

static ChartCell cell_at(const Content *content, int32_t x, int32_t y) {
    const TileMap *map = &content->map;
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) return (ChartCell){0, BLOCKS_FEET};
    Blocks blocks = content->obstacles.blocks[y * map->width + x];
    if (!map->terrain_cells) return (ChartCell){blocks == BLOCKS_FEET ? 0 : LAND_COLOR, blocks};
    uint8_t terrain = map->terrain_cells[y * map->width + x];
    if (!terrain) return (ChartCell){0, BLOCKS_FEET};
    uint32_t color = map->terrains.items[terrain - 1].map_color;
    return (ChartCell){color ? color | 0xFF000000 : LAND_COLOR, blocks};
}

// The nine cells round a spot, and their weights in a quadratic spline.
typedef struct {
    ChartCell cells[9];
    float weights[9];
    Vec2 slopes[9]; // of the weights, a tile
} Survey;

static Survey survey(const Content *content, Vec2 at) {
    Survey found;
    int32_t x = floor_i(at.x), y = floor_i(at.y);
    float weights[2][3], slopes[2][3];
    for (int32_t axis = 0; axis < 2; axis++) {
        float t = axis ? at.y - (float)y : at.x - (float)x;
        weights[axis][0] = (1 - t) * (1 - t) / 2;
        weights[axis][1] = 0.5f + t * (1 - t);
        weights[axis][2] = t * t / 2;
        slopes[axis][0] = t - 1;
        slopes[axis][1] = 1 - 2 * t;
        slopes[axis][2] = t;
    }
    for (int32_t i = 0; i < 9; i++) {
        int32_t column = i % 3, row = i / 3;
        found.cells[i] = cell_at(content, x + column - 1, y + row - 1);
        found.weights[i] = weights[0][column] * weights[1][row];
        found.slopes[i] =
            (Vec2){slopes[0][column] * weights[1][row], weights[0][column] * slopes[1][row]};
    }
    return found;
}

// Pixels inside the smooth outline of the cells that have a bit in `members`.
static float depth_in(const Survey *found, uint32_t members, const Piece *piece) {
    if (members == 0 || members == 0x1FF) return members ? 99 : -99;
    float share = 0;
    Vec2 slope = {0};
    for (int32_t i = 0; i < 9; i++) {
        if (!(members >> i & 1)) continue;
        share += found->weights[i];
        slope = vec_add(slope, found->slopes[i]);
    }
    return (share - 0.5f) / max_f(vec_length(slope), 0.4f) / piece->tiles_a_pixel;
}

static uint32_t coat(uint32_t under, uint32_t color, float cover) {
    return color_mix(under, color, clamp_f(cover, 0, 1));
}

// Each terrain is one flat wash, laid over the first.
static uint32_t wash_of(const Survey *found, const Piece *piece) {
    uint32_t color = 0, done = 0;
    for (int32_t i = 0; i < 9; i++) {
        uint32_t own = found->cells[i].color, members = 0;
        if (!own || done >> i & 1) continue;
        for (int32_t j = i; j < 9; j++)
            members |= (uint32_t)(found->cells[j].color == own) << j;
        done |= members;
        color = color ? coat(color, own, depth_in(found, members, piece) + 0.5f) : own;
    }
    return color;
}

// 0 to 1: thin lines across `along`, which like `pitch` is in pixels.
static float ruling(float along, float pitch, float width) {
    float off = fabsf(along - pitch * (float)round_i(along / pitch));
    return clamp_f(width / 2 + 0.5f - off, 0, 1);
}

static uint32_t shade_piece(const void *data, Vec2 at, Vec2 half) {
    (void)half;
    const Piece *piece = data;
    float scale = piece->scale;
    Vec2 pixel = vec_add(piece->middle, at), back = chart_turn(&piece->content->map);
    back.y = -back.y;
    Survey found = survey(piece->content, vec_scale(vec_turn(pixel, back), piece->tiles_a_pixel));
    uint32_t land = 0, closed = 0, walls = 0;
    for (int32_t i = 0; i < 9; i++) {
        land |= (uint32_t)(found.cells[i].color != 0) << i;
        closed |= (uint32_t)(found.cells[i].blocks != BLOCKS_NOTHING) << i;
        walls |= (uint32_t)(found.cells[i].blocks == BLOCKS_ALL) << i;
    }
    float swell = 1.6f * scale * angle_sine((Angle)(floor_i(pixel.x * 11 / scale) & 255));
    uint32_t sky = coat(SKY_COLOR, MIST_COLOR, 0.7f * ruling(pixel.y + swell, 9 * scale, scale));
    if (!land) return sky;
    // Where feet can go is pale, and all else is dark, hatched and lined with ink.
    uint32_t wash = wash_of(&found, piece);
    uint32_t shut = coat(color_mix(wash, THICKET_COLOR, 0.3f), WALL_COLOR,
                         0.55f * clamp_f(depth_in(&found, walls, piece) + 0.5f, 0, 1));
    shut = coat(shut, LINE_COLOR, 0.2f * ruling(pixel.x + pixel.y, 5 * scale, scale));
    float barred = depth_in(&found, closed, piece), inland = depth_in(&found, land, piece);
    uint32_t color = coat(color_mix(wash, SKY_COLOR, 0.3f), shut, barred + 0.5f);
    color = coat(color, LINE_COLOR, 0.6f * min_f(0.4f * scale + 0.5f - fabsf(barred), 1));
    color = coat(sky, color, inland + 0.5f);
    return coat(color, LINE_COLOR, 0.7f * scale + 0.5f - fabsf(inland)) | 0xFF000000;
}

// `band` is in window pixels, and `origin` is the window pixel of the chart's own origin.
static void draw_band(Ui *ui, Piece piece, Rect band, Rect origin) {
    int32_t side = max_i(round_i(PIECE * ui->scale), 1);
    for (int32_t y = divide_down(band.y - origin.y, side) * side;
         origin.y + y < band.y + band.height; y += side) {
        for (int32_t x = divide_down(band.x - origin.x, side) * side;
             origin.x + x < band.x + band.width; x += side) {
            Rect place = {origin.x + x, origin.y + y, side, side}, part = rect_overlap(place, band);
            piece.middle = (Vec2){(float)x + (float)side / 2, (float)y + (float)side / 2};
            draw_copy(ui->display, ui_shaded(ui, shade_piece, &piece, sizeof piece, place),
                      (Rect){part.x - place.x, part.y - place.y, part.width, part.height}, part.x,
                      part.y, UNTINTED);
        }
    }
}

// The disc is copied in a few bands, whose corners the frame hides.
static void draw_land(Ui *ui, Piece piece, Rect disc, Rect origin) {
    float radius = (float)disc.width / 2, outer = radius + FRAME * ui->scale - 1;
    for (int32_t near = 0, far; 2 * near < disc.height; near = far) {
        int32_t reach = floor_i(sqrtf(radius * radius - (float)(near * near))) + 1;
        far = max_i(floor_i(sqrtf(max_f(outer * outer - (float)(reach * reach), 0))), near + 1);
        int32_t x = disc.x + disc.width / 2 - reach, y = disc.y + disc.height / 2;
        draw_band(ui, piece, (Rect){x, y + near, 2 * reach, far - near}, origin);
        draw_band(ui, piece, (Rect){x, y - far, 2 * reach, far - near}, origin);
    }
}

// In shares of the chart's radius.
static Vec2 offset_of(const TileMap *map, Vec2 ground, Vec2 centre) {
    return vec_scale(vec_turn(vec_sub(ground, centre), chart_turn(map)), 1 / RADIUS_TILES);
}

static Box spot_at(Box box, Vec2 offset, float size) {
    return box_about(vec_along(box_middle(box), offset, box.width / 2), size, size);
}

// Foes differ from others in shape as well as colour.
static void draw_fighters(Ui *ui, const Scene *scene, Vec2 centre, Box box) {
    const World *world = scene->world;
    bool taken[SPOTS][SPOTS] = {0};
    for (RoleId role = 0; role < world->role_count; role++) {
        Vec2 off = offset_of(&scene->content->map, role_at(world, role), centre);
        if (!vec_within(off, (Vec2){0}, 0.95f) || !role_is_alive(world, role)) continue;
        bool *spot = &taken[floor_i((off.y + 1) * SPOTS / 2)][floor_i((off.x + 1) * SPOTS / 2)];
        if (*spot || role == world->leader) continue;
        *spot = true;
        bool is_foe = role_opposes_leader(world, role);
        float size = (is_foe ? 9 : 7) * (role_def(world, role)->boss ? 1.6f : 1);
        ui_mark(ui, is_foe ? MARK_LOZENGE : MARK_DOT, spot_at(box, off, size),
                (uint32_t)faction_of(world, role)->color, 0);
    }
}

void minimap_draw(Minimap *minimap, Ui *ui, const Scene *scene, Box box) {
    const World *world = scene->world;
    Rect disc = ui_pixels(ui, box);
    if (disc.width < 16) return;
    if (minimap->first_frame == 0) minimap->first_frame = ui->frame;
    const TileMap *map = &scene->content->map;
    Vec2 centre = tile_map_to_ground(map, scene->camera.centre);
    Piece piece = {minimap->first_frame, scene->content, .scale = ui->scale,
                   .tiles_a_pixel = 2 * RADIUS_TILES / (float)disc.width};
    Vec2 shift = vec_scale(vec_turn(centre, chart_turn(map)), 1 / piece.tiles_a_pixel);
    draw_land(ui, piece, disc,
              (Rect){.x = disc.x + disc.width / 2 - round_i(shift.x),
                     .y = disc.y + disc.height / 2 - round_i(shift.y)});
    draw_fighters(ui, scene, centre, box);
    ui_ring(ui, box, FRAME);
    const GoalDef *goal = goals_current(world);
    if (goal) {
        Vec2 off = offset_of(map, goals_whereabouts(world, goal), centre);
        off = vec_scale(off, min_f(1, 0.9f / (vec_length(off) + 0.001f)));
        ui_mark(ui, MARK_STAR, spot_at(box, off, 19), 0xFFFFD050u, 0);
    }
    if (world->leader == NOBODY) return;
    ui_mark(ui, MARK_ARROW, spot_at(box, offset_of(map, role_at(world, world->leader), centre), 20),
            UNTINTED, (Angle)(world->bodies[world->leader].facing + tile_map_turn(map) + 32));
}
