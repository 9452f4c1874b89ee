#include "view/minimap.h"

#include "sim/story/goals.h"

#define RADIUS_TILES 20.0f
#define SKY_COLOR 0xFFEFE6D2u
#define LAND_COLOR 0xFF9FB48Au
#define WALL_COLOR 0xFF4A5260u

typedef struct {
    Image *image;
    Vec2 centre; // on the ground
    float radius, tiles_a_pixel;
} Chart;

// Up on the chart is up on the screen: the map turned by an eighth.
static const Vec2 EIGHTH_TURN = {0.70710678f, 0.70710678f};

static uint32_t cell_color(const Content *content, int32_t x, int32_t y) {
    const TileMap *map = &content->map;
    if (x < 0 || y < 0 || x >= map->width || y >= map->height) return SKY_COLOR;
    uint8_t blocks = content->obstacles.blocks[y * map->width + x];
    if (blocks == BLOCKS_ALL) return WALL_COLOR;
    if (!map->terrain_cells) return blocks ? SKY_COLOR : LAND_COLOR;
    uint8_t terrain = map->terrain_cells[y * map->width + x];
    if (!terrain) return SKY_COLOR;
    uint32_t color = map->terrains.items[terrain - 1].map_color;
    return color_mix(color ? color : LAND_COLOR, WALL_COLOR, blocks ? 0.22f : 0);
}

static void paint_land(const Chart *chart, const Content *content) {
    Vec2 back = {EIGHTH_TURN.x, -EIGHTH_TURN.y};
    for (int32_t row = 0; row < chart->image->height; row++) {
        for (int32_t column = 0; column < chart->image->width; column++) {
            Vec2 off = {(float)column + 0.5f - chart->radius, (float)row + 0.5f - chart->radius};
            uint32_t *pixel = &chart->image->pixels[row * chart->image->width + column];
            *pixel = 0;
            if (!vec_within(off, (Vec2){0}, chart->radius)) continue;
            Vec2 at = vec_along(chart->centre, vec_turn(off, back), chart->tiles_a_pixel);
            int32_t x = floor_i(at.x - 0.5f), y = floor_i(at.y - 0.5f);
            float across = at.x - 0.5f - (float)x, down = at.y - 0.5f - (float)y;
            *pixel = color_mix(
                color_mix(cell_color(content, x, y), cell_color(content, x + 1, y), across),
                color_mix(cell_color(content, x, y + 1), cell_color(content, x + 1, y + 1), across),
                down);
        }
    }
}

static Vec2 chart_offset(const Chart *chart, Vec2 ground) {
    return vec_scale(vec_turn(vec_sub(ground, chart->centre), EIGHTH_TURN),
                     1 / chart->tiles_a_pixel);
}

static void paint_dot(const Chart *chart, Vec2 off, float radius, uint32_t color) {
    if (!vec_within(off, (Vec2){0}, chart->radius - radius - 2)) return;
    Vec2 middle = {off.x + chart->radius - 0.5f, off.y + chart->radius - 0.5f};
    for (int32_t y = floor_i(middle.y - radius); y <= floor_i(middle.y + radius) + 1; y++) {
        for (int32_t x = floor_i(middle.x - radius); x <= floor_i(middle.x + radius) + 1; x++) {
            uint32_t *pixel = &chart->image->pixels[y * chart->image->width + x];
            float inside = radius + 0.5f - vec_distance((Vec2){(float)x, (float)y}, middle);
            *pixel = color_mix(*pixel, color | 0xFF000000, clamp_f(inside, 0, 1));
        }
    }
}

static void paint_marks(const Chart *chart, const World *world, float scale) {
    for (RoleId role = 0; role < world->role_count; role++) {
        if (!role_is_alive(world, role)) continue;
        uint32_t color = (uint32_t)world->defs->factions.items[world->bodies[role].faction].color;
        paint_dot(chart, chart_offset(chart, role_at(world, role)), 2 * scale,
                  color_mix(color, INK, 0.15f));
    }
    const GoalDef *goal = goals_current(world);
    if (goal) {
        Vec2 off = chart_offset(chart, goals_whereabouts(world, goal));
        off = vec_scale(off, min_f(1, (chart->radius - 7 * scale - 2) / (vec_length(off) + 0.01f)));
        paint_dot(chart, off, 4.6f * scale, INK);
        paint_dot(chart, off, 3.4f * scale, GOLD);
    }
    if (world->leader == NOBODY) return;
    paint_dot(chart, chart_offset(chart, role_at(world, world->leader)), 3.8f * scale, INK);
    paint_dot(chart, chart_offset(chart, role_at(world, world->leader)), 2.6f * scale, UNTINTED);
}

void minimap_draw(Minimap *minimap, Ui *ui, const Scene *scene, Box box) {
    Rect rect = ui_pixels(ui, box);
    if (rect.width < 16) return;
    if (minimap->image.width != rect.width) {
        minimap_free(minimap);
        minimap->image = image_new(rect.width, rect.width);
        minimap->texture = texture_new(ui->display, &minimap->image);
    }
    float radius = (float)rect.width / 2;
    Chart chart = {&minimap->image, tile_map_to_ground(&scene->content->map, scene->camera.centre),
                   radius, RADIUS_TILES / radius};
    paint_land(&chart, scene->content);
    paint_marks(&chart, scene->world, ui->scale);
    texture_update(minimap->texture, &minimap->image);
    draw_copy(ui->display, minimap->texture, texture_bounds(minimap->texture), rect.x, rect.y,
              UNTINTED);
}

void minimap_free(Minimap *minimap) {
    image_free(&minimap->image);
    texture_free(&minimap->texture);
}
