// Where a body of one width can stand and walk.
#pragma once

#include "sim/nav/bit_grid.h"

// How near a centre may come to a wall. Two bodies fit side by side in a gap of one tile.
#define WALL_CLEARANCE 0.225f

enum { MAP_MOST_TILES = 2048 }; // a side

typedef enum { BLOCKS_NOTHING, BLOCKS_FEET, BLOCKS_ALL } Blocks;

typedef struct {
    int32_t width, height;
    const uint8_t *blocks; // a Blocks for each cell, row by row
} Obstacles;

typedef struct {
    int16_t x, y;
} Cell;

typedef struct {
    Cell least, most;
} CellBox;

// For a body that is `span` tiles wide, a cell is open if the square of that size whose first
// corner it is holds no obstacle. So every size of body moves as a small one does, on its own grid.
typedef struct {
    int32_t width, height;
    float offset;           // from a spot on this grid to the body's centre on the map
    BitGrid rows, columns;  // set where closed; `columns` is `rows` transposed
    int32_t *regions;       // cells that can reach each other share a number; 0 is closed
    CellBox *region_bounds; // by region number
} NavGrid;

NavGrid nav_grid_new(const Obstacles *obstacles, int32_t span);
void nav_grid_free(NavGrid *grid);

// The cell under a body's centre, or the nearest one on the map.
static inline Cell nav_cell_at(const NavGrid *grid, Vec2 point) {
    return (Cell){(int16_t)clamp_i(floor_i(point.x - grid->offset), 0, grid->width - 1),
                  (int16_t)clamp_i(floor_i(point.y - grid->offset), 0, grid->height - 1)};
}

static inline Vec2 nav_cell_centre(const NavGrid *grid, Cell cell) {
    return (Vec2){cell.x + 0.5f + grid->offset, cell.y + 0.5f + grid->offset};
}

static inline int32_t nav_region(const NavGrid *grid, Cell cell) {
    return grid->regions[cell.y * grid->width + cell.x];
}

// No closed cell touches it.
static inline bool nav_is_in_the_open(const NavGrid *grid, Cell cell) {
    return grid->rows.room[cell.y * grid->width + cell.x] > 0;
}

// Whether a body can walk straight from one point to the other, brushing corners at most.
bool nav_can_walk(const NavGrid *grid, Vec2 from, Vec2 to);

// The spot nearest to `point` where a body can stand with its centre in the open cell.
Vec2 nav_spot_in_cell(const NavGrid *grid, Cell cell, Vec2 point);

// The cell nearest to `goal` of those that can be reached from the open cell `start`; of equals,
// the one nearest to the start. Adds its cost, in search nodes, to `work`.
Cell nav_nearest_reachable(const NavGrid *grid, Cell start, Vec2 goal, int32_t *work);
