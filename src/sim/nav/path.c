#include "sim/nav/path.h"

#include <stdlib.h>

enum {
    // A diagonal pauses this often, so a short search on an open map doesn't sweep all of it.
    LONGEST_DIAGONAL = 8,
    NOWHERE = -1,
};

typedef struct PathNode {
    uint32_t search, cost;
    Cell parent;
} PathNode;

typedef struct {
    PathFinder *finder;
    const NavGrid *grid;
    Cell goal;
} Search;

PathFinder path_finder_new(int32_t width, int32_t height) {
    return (PathFinder){.nodes = NEW(PathNode, width * height)};
}

void path_finder_free(PathFinder *finder) {
    free(finder->nodes);
    free(finder->open.items);
    free(finder->corners.items);
}

static uint32_t octile_cost(Cell a, Cell b) {
    int32_t across = abs(a.x - b.x), down = abs(a.y - b.y), diagonal = min_i(across, down);
    return (uint32_t)(diagonal * PATH_DIAGONAL_COST +
                      (max_i(across, down) - diagonal) * PATH_STRAIGHT_COST);
}

static PathNode *node_at(const Search *search, Cell cell) {
    return &search->finder->nodes[cell.y * search->grid->width + cell.x];
}

static void heap_push(PathFinder *finder, uint64_t entry) {
    ARRAY_PUSH(&finder->open, entry);
    uint64_t *heap = finder->open.items;
    int32_t at = finder->open.count - 1;
    for (; at > 0 && heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
}

static uint64_t heap_pop(PathFinder *finder) {
    uint64_t *heap = finder->open.items;
    int32_t count = --finder->open.count, at = 0;
    uint64_t first = heap[0], last = heap[count];
    for (int32_t child; (child = 2 * at + 1) < count; at = child) {
        child += child + 1 < count && heap[child + 1] < heap[child];
        if (heap[child] >= last) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static void reach(const Search *search, Cell from, uint32_t cost_so_far, int32_t x, int32_t y) {
    Cell cell = {(int16_t)x, (int16_t)y};
    PathNode *node = node_at(search, cell);
    uint32_t cost = cost_so_far + octile_cost(from, cell);
    if (node->search == search->finder->search && node->cost <= cost) return;
    *node = (PathNode){search->finder->search, cost, from};
    uint64_t estimate = cost + octile_cost(cell, search->goal);
    heap_push(search->finder, estimate << 32 | (uint64_t)y << 16 | (uint64_t)x);
}

// Runs along a line of `lines` to the goal, or to the first cell beside which a wall has just
// ended: only there can a shortest path have to turn. `goal` is NOWHERE if it is off this line.
static int32_t scan_line(const BitGrid *lines, int32_t from, int32_t line, int32_t step,
                         int32_t goal) {
    for (int32_t at = from;; at += 63 * step) {
        int32_t first = step > 0 ? at : at - 63;
        uint64_t walls = bit_grid_run(lines, first, line);
        uint64_t before = bit_grid_run(lines, first, line - 1);
        uint64_t after = bit_grid_run(lines, first, line + 1);
        uint64_t stops = step > 0 ? walls | (~before & before << 1) | (~after & after << 1)
                                  : walls | (~before & before >> 1) | (~after & after >> 1);
        if (!stops) continue;
        int32_t stop = step > 0 ? at + __builtin_ctzll(stops) : at - __builtin_clzll(stops);
        if (goal != NOWHERE && (goal - from) * step > 0 && (stop - goal) * step >= 0) return goal;
        return bit_grid_get(lines, stop, line) ? NOWHERE : stop;
    }
}

static int32_t scan_row(const Search *search, int32_t x, int32_t y, int32_t step) {
    search->finder->work++;
    return scan_line(&search->grid->rows, x, y, step,
                     y == search->goal.y ? search->goal.x : NOWHERE);
}

static int32_t scan_column(const Search *search, int32_t x, int32_t y, int32_t step) {
    search->finder->work++;
    return scan_line(&search->grid->columns, y, x, step,
                     x == search->goal.x ? search->goal.y : NOWHERE);
}

static bool is_closed(const Search *search, int32_t x, int32_t y) {
    return bit_grid_get(&search->grid->rows, x, y);
}

static void jump(const Search *search, Cell from, uint32_t cost, int32_t dx, int32_t dy) {
    int32_t x = from.x, y = from.y;
    if (dx == 0 || dy == 0) {
        int32_t stop = dx ? scan_row(search, x, y, dx) : scan_column(search, x, y, dy);
        if (stop != NOWHERE) reach(search, from, cost, dx ? stop : x, dx ? y : stop);
        return;
    }
    for (int32_t steps = 1;; steps++) {
        if (is_closed(search, x + dx, y) || is_closed(search, x, y + dy) ||
            is_closed(search, x + dx, y + dy))
            return;
        x += dx;
        y += dy;
        if (steps == LONGEST_DIAGONAL || (x == search->goal.x && y == search->goal.y) ||
            scan_row(search, x, y, dx) != NOWHERE || scan_column(search, x, y, dy) != NOWHERE)
            break;
    }
    reach(search, from, cost, x, y);
}

static int32_t sign(int32_t value) {
    return (value > 0) - (value < 0);
}

static void expand(const Search *search, Cell cell) {
    PathNode node = *node_at(search, cell);
    int32_t dx = sign(cell.x - node.parent.x), dy = sign(cell.y - node.parent.y);
    if (dx == 0 && dy == 0) {
        for (int32_t way = 0; way < 9; way++)
            if (way != 4) jump(search, cell, node.cost, way % 3 - 1, way / 3 - 1);
        return;
    }
    jump(search, cell, node.cost, dx, dy);
    if (dx && dy) {
        jump(search, cell, node.cost, dx, 0);
        jump(search, cell, node.cost, 0, dy);
        return;
    }
    for (int32_t side = -1; side <= 1; side += 2) {
        int32_t side_x = dx ? 0 : side, side_y = dx ? side : 0;
        if (!is_closed(search, cell.x + side_x - dx, cell.y + side_y - dy)) continue;
        jump(search, cell, node.cost, side_x, side_y);
        jump(search, cell, node.cost, side_x + dx, side_y + dy);
    }
}

static void trace_back(const Search *search, Cell start) {
    PathFinder *finder = search->finder;
    finder->corners.count = 0;
    for (Cell cell = search->goal;; cell = node_at(search, cell)->parent) {
        ARRAY_PUSH(&finder->corners, cell);
        if (cell.x == start.x && cell.y == start.y) break;
    }
    for (int32_t low = 0, high = finder->corners.count - 1; low < high; low++, high--) {
        Cell swapped = finder->corners.items[low];
        finder->corners.items[low] = finder->corners.items[high];
        finder->corners.items[high] = swapped;
    }
}

bool path_find(PathFinder *finder, const NavGrid *grid, Cell start, Cell goal, int32_t most_work) {
    Search search = {finder, grid, goal};
    finder->search++;
    finder->open.count = 0;
    reach(&search, start, 0, start.x, start.y);
    for (;;) {
        if (finder->open.count == 0 || finder->work > most_work) return false;
        uint64_t entry = heap_pop(finder);
        Cell cell = {(int16_t)(entry & 0xFFFF), (int16_t)(entry >> 16 & 0xFFFF)};
        if (cell.x == goal.x && cell.y == goal.y) break;
        bool outdated = entry >> 32 != node_at(&search, cell)->cost + octile_cost(cell, goal);
        if (!outdated) expand(&search, cell);
    }
    trace_back(&search, start);
    return true;
}

double path_length(const PathFinder *finder) {
    double length = 0;
    for (int32_t i = 1; i < finder->corners.count; i++) {
        Cell a = finder->corners.items[i - 1], b = finder->corners.items[i];
        int32_t across = abs(a.x - b.x), down = abs(a.y - b.y);
        length += across && down ? across * 1.4142135623730951 : across + down;
    }
    return length;
}
