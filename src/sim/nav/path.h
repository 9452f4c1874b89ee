// Shortest paths on the 8-way grid, with no corner cutting: A* over jump points.
#pragma once

#include "base/memory.h"
#include "sim/nav/nav_grid.h"

// 1393 / 985 is the square root of 2 to six places, and the longest path still fits 32 bits.
enum { PATH_STRAIGHT_COST = 985, PATH_DIAGONAL_COST = 1393 };

// Scratch space for searches on grids of one size, and the last result.
typedef struct {
    ARRAY(Cell) corners; // from the start to the goal; each leg is straight or diagonal
    int32_t work;        // nodes and scans so far, for budgets; its owner resets it

    struct PathNode *nodes;
    ARRAY(uint64_t) open; // a binary heap of cost << 32 | cell
    uint32_t search;      // stamps the nodes of the present search
} PathFinder;

PathFinder path_finder_new(int32_t width, int32_t height);
void path_finder_free(PathFinder *finder);

// False if there is no path, or `work` passes `most_work` first.
bool path_find(PathFinder *finder, const NavGrid *grid, Cell start, Cell goal, int32_t most_work);

// The length of the last path found, in tiles.
double path_length(const PathFinder *finder);
