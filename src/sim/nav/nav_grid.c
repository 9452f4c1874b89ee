#include "sim/nav/nav_grid.h"

#include "base/memory.h"

#include <float.h>
#include <stdlib.h>

// The largest square inside a body's circle, so a body that touches a corner still sees its way.
#define WALK_MARGIN (WALL_CLEARANCE * 0.68f)

static void open_cells_that_fit(NavGrid *grid, const Obstacles *obstacles, int32_t span) {
    // The side of the largest free square that starts at each cell of this row, and of the next.
    int32_t *squares = NEW(int32_t, grid->width + 1);
    for (int32_t y = grid->height - 1; y >= 0; y--) {
        int32_t diagonal = 0;
        for (int32_t x = grid->width - 1; x >= 0; x--) {
            int32_t below = squares[x];
            bool blocked = obstacles->blocks[y * grid->width + x] != BLOCKS_NOTHING;
            squares[x] = blocked ? 0 : 1 + min_i(min_i(below, diagonal), squares[x + 1]);
            diagonal = below;
            if (squares[x] < span) continue;
            bit_grid_clear(&grid->rows, x, y);
            bit_grid_clear(&grid->columns, y, x);
        }
    }
    free(squares);
}

static bool is_unlabelled(const NavGrid *grid, int32_t x, int32_t y) {
    return !bit_grid_get(&grid->rows, x, y) && !grid->regions[y * grid->width + x];
}

// Fills a row at a time. No corner is cut, so only cells that share a side are joined.
static CellBox label_region(NavGrid *grid, Cell seed, int32_t region) {
    CellBox box = {seed, seed};
    ARRAY(Cell) seeds = {0};
    ARRAY_PUSH(&seeds, seed);
    while (seeds.count > 0) {
        Cell cell = seeds.items[--seeds.count];
        if (!is_unlabelled(grid, cell.x, cell.y)) continue;
        int32_t first = cell.x, last = cell.x;
        while (is_unlabelled(grid, first - 1, cell.y))
            first--;
        while (is_unlabelled(grid, last + 1, cell.y))
            last++;
        for (int32_t x = first; x <= last; x++) {
            grid->regions[cell.y * grid->width + x] = region;
            for (int32_t y = cell.y - 1; y <= cell.y + 1; y += 2)
                if (is_unlabelled(grid, x, y) && (x == first || !is_unlabelled(grid, x - 1, y)))
                    ARRAY_PUSH(&seeds, (Cell){(int16_t)x, (int16_t)y});
        }
        box.least = (Cell){(int16_t)min_i(box.least.x, first), (int16_t)min_i(box.least.y, cell.y)};
        box.most = (Cell){(int16_t)max_i(box.most.x, last), (int16_t)max_i(box.most.y, cell.y)};
    }
    free(seeds.items);
    return box;
}

NavGrid nav_grid_new(const Obstacles *obstacles, int32_t span) {
    NavGrid grid = {
        .width = obstacles->width,
        .height = obstacles->height,
        .offset = (float)(span - 1) / 2,
        .rows = bit_grid_new(obstacles->width, obstacles->height),
        .columns = bit_grid_new(obstacles->height, obstacles->width),
        .regions = NEW(int32_t, obstacles->width * obstacles->height),
    };
    open_cells_that_fit(&grid, obstacles, span);
    bit_grid_measure_room(&grid.rows);
    ARRAY(CellBox) bounds = {0};
    ARRAY_PUSH(&bounds, (CellBox){0});
    for (int32_t y = 0; y < grid.height; y++) {
        for (int32_t x = 0; x < grid.width; x++) {
            if (!is_unlabelled(&grid, x, y)) continue;
            CellBox box = label_region(&grid, (Cell){(int16_t)x, (int16_t)y}, bounds.count);
            ARRAY_PUSH(&bounds, box);
        }
    }
    grid.region_bounds = bounds.items;
    return grid;
}

void nav_grid_free(NavGrid *grid) {
    bit_grid_free(&grid->rows);
    bit_grid_free(&grid->columns);
    free(grid->regions);
    free(grid->region_bounds);
}

bool nav_can_walk(const NavGrid *grid, Vec2 from, Vec2 to) {
    Vec2 offset = {grid->offset, grid->offset};
    return bit_grid_line_is_clear(&grid->rows, vec_sub(from, offset), vec_sub(to, offset),
                                  WALK_MARGIN);
}

Vec2 nav_spot_in_cell(const NavGrid *grid, Cell cell, Vec2 point) {
    if (nav_is_in_the_open(grid, cell) && vec_within(point, nav_cell_centre(grid, cell), 0.75f))
        return point;
    const float inner = 0.5f - WALL_CLEARANCE, outer = 0.5f;
    Vec2 centre = nav_cell_centre(grid, cell), off = vec_sub(point, centre);
    int32_t x = cell.x + (off.x < 0 ? -1 : 1), y = cell.y + (off.y < 0 ? -1 : 1);
    bool wall_x = bit_grid_get(&grid->rows, x, cell.y);
    bool wall_y = bit_grid_get(&grid->rows, cell.x, y);
    if (!wall_x && !wall_y && bit_grid_get(&grid->rows, x, y))
        wall_x = wall_y = fabsf(off.x) > inner && fabsf(off.y) > inner;
    float room_x = wall_x ? inner : outer, room_y = wall_y ? inner : outer;
    return (Vec2){clamp_f(point.x, centre.x - room_x, centre.x + room_x),
                  clamp_f(point.y, centre.y - room_y, centre.y + room_y)};
}

Cell nav_nearest_reachable(const NavGrid *grid, Cell start, Vec2 goal, int32_t *work) {
    int32_t region = nav_region(grid, start);
    Cell middle = nav_cell_at(grid, goal);
    if (nav_region(grid, middle) == region) return middle;

    // Square rings grow from the point of the region's box that is nearest to the goal.
    CellBox box = grid->region_bounds[region];
    int32_t middle_x = clamp_i(middle.x, box.least.x, box.most.x);
    int32_t middle_y = clamp_i(middle.y, box.least.y, box.most.y);
    int32_t last_ring = max_i(box.most.x - box.least.x, box.most.y - box.least.y);
    Vec2 origin = nav_cell_centre(grid, start);
    Cell best = start;
    float best_gap = FLT_MAX, best_walk = FLT_MAX;
    for (int32_t ring = 0; ring <= last_ring && (float)ring - 0.5f <= best_gap; ring++) {
        int32_t last_y = min_i(middle_y + ring, box.most.y);
        for (int32_t y = max_i(middle_y - ring, box.least.y); y <= last_y; y++) {
            int32_t stride = abs(y - middle_y) == ring ? 1 : 2 * ring;
            *work += stride == 1 ? 1 + ring / 4
                                 : y % 4 == 0; // eight cells cost about as much as one node
            for (int32_t x = middle_x - ring; x <= middle_x + ring; x += stride) {
                Cell cell = {(int16_t)x, (int16_t)y};
                if (x < box.least.x || x > box.most.x || nav_region(grid, cell) != region) continue;
                float gap = vec_distance(nav_cell_centre(grid, cell), goal);
                float walk = vec_distance_squared(nav_cell_centre(grid, cell), origin);
                if (gap > best_gap || (gap == best_gap && walk >= best_walk)) continue;
                best = cell;
                best_gap = gap;
                best_walk = walk;
            }
        }
    }
    return best;
}
