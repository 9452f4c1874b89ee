// The pathfinder, lines and the crowd grid, each against a plain search on seeded random maps.
#include "support/trial.h"

#include <float.h>
#include <stdlib.h>

enum { WIDEST = 150, TALLEST = 70 };

static uint8_t cells[WIDEST * TALLEST];

static Obstacles random_map(Random *random) {
    Obstacles map = {.blocks = cells};
    map.width = 1 + random_below(random, WIDEST);
    map.height = 1 + random_below(random, TALLEST);
    int32_t percent = random_below(random, 7);
    for (int32_t i = 0; i < map.width * map.height; i++)
        cells[i] = random_below(random, 100) < percent * percent ? BLOCKS_ALL : BLOCKS_NOTHING;
    return map;
}

static bool is_free(Obstacles map, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < map.width && y < map.height && !map.blocks[y * map.width + x];
}

static bool can_step(Obstacles map, int32_t x, int32_t y, int32_t dx, int32_t dy) {
    return is_free(map, x + dx, y + dy) && is_free(map, x + dx, y) && is_free(map, x, y + dy);
}

// Relaxes every cell again whenever a neighbour improves.
static void measure_all(Obstacles map, Cell start, double *lengths) {
    ARRAY(Cell) queue = {0};
    for (int32_t i = 0; i < map.width * map.height; i++)
        lengths[i] = DBL_MAX;
    lengths[start.y * map.width + start.x] = 0;
    ARRAY_PUSH(&queue, start);
    for (int32_t next = 0; next < queue.count; next++) {
        Cell from = queue.items[next];
        for (int32_t way = 0; way < 9; way++) {
            int32_t dx = way % 3 - 1, dy = way / 3 - 1;
            if (!can_step(map, from.x, from.y, dx, dy)) continue;
            double length = lengths[from.y * map.width + from.x] + sqrt(dx * dx + dy * dy);
            double *known = &lengths[(from.y + dy) * map.width + from.x + dx];
            if (length >= *known - 1e-9) continue;
            *known = length;
            ARRAY_PUSH(&queue, (Cell){(int16_t)(from.x + dx), (int16_t)(from.y + dy)});
        }
    }
    free(queue.items);
}

static Cell random_cell(Random *random, Obstacles map) {
    int32_t x = random_below(random, map.width), y = random_below(random, map.height);
    return (Cell){(int16_t)x, (int16_t)y};
}

static void check_steps(Obstacles map, const PathFinder *finder) {
    for (int32_t i = 1; i < finder->corners.count; i++) {
        Cell from = finder->corners.items[i - 1], to = finder->corners.items[i];
        int32_t dx = (to.x > from.x) - (to.x < from.x), dy = (to.y > from.y) - (to.y < from.y);
        for (int32_t x = from.x, y = from.y; x != to.x || y != to.y; x += dx, y += dy)
            assert_true(can_step(map, x, y, dx, dy));
    }
}

static void check_path(Obstacles map, const NavGrid *grid, PathFinder *finder,
                       const double *lengths, Cell start, Cell goal) {
    Vec2 spot = nav_cell_centre(grid, goal);
    float nearest = FLT_MAX;
    for (int32_t y = 0; y < map.height; y++)
        for (int32_t x = 0; x < map.width; x++)
            if (lengths[y * map.width + x] < DBL_MAX)
                nearest =
                    min_f(nearest, vec_distance((Vec2){(float)x + 0.5f, (float)y + 0.5f}, spot));
    Cell end = nav_nearest_reachable(grid, start, spot, &finder->work);
    assert_between(vec_distance(nav_cell_centre(grid, end), spot), nearest, nearest);
    assert_true(path_find(finder, grid, start, end, INT32_MAX));
    assert_between(path_length(finder) - lengths[end.y * map.width + end.x], -1e-6, 1e-6);
    check_steps(map, finder);

    // A flow gives the same length, a stretch at a time.
    Flow flow = {.grid = grid, .goal = spot};
    double length = 0;
    for (Cell at = start; at.x != end.x || at.y != end.y;
         at = finder->corners.items[finder->corners.count - 1]) {
        assert_true(flow_trace(&flow, finder, at));
        check_steps(map, finder);
        length += path_length(finder);
    }
    assert_between(length - lengths[end.y * map.width + end.x], -1e-6, 1e-6);
    flow_free(&flow);
}

TEST(paths_are_shortest_and_end_at_the_nearest_reachable_cell) {
    static double lengths[WIDEST * TALLEST];
    for (uint64_t seed = 0; seed < 150; seed++) {
        Random random = {seed};
        Obstacles map = random_map(&random);
        Cell start = random_cell(&random, map);
        cells[start.y * map.width + start.x] = BLOCKS_NOTHING;
        measure_all(map, start, lengths);
        NavGrid grid = nav_grid_new(&map, 1);
        PathFinder finder = path_finder_new(map.width, map.height);
        for (int32_t i = 0; i < 20; i++)
            check_path(map, &grid, &finder, lengths, start, random_cell(&random, map));
        path_finder_free(&finder);
        nav_grid_free(&grid);
    }
}

static Vec2 random_point(Random *random, Obstacles map) {
    float x = random_between(random, 0, (float)map.width);
    return (Vec2){x, random_between(random, 0, (float)map.height)};
}

static bool sweep_is_clear(Obstacles map, Vec2 from, Vec2 to, float margin) {
    int32_t steps = (int32_t)(vec_distance(from, to) * 200) + 1;
    for (int32_t step = 0; step <= steps; step++) {
        Vec2 at = vec_mix(from, to, (float)step / (float)steps);
        for (int32_t corner = 0; corner < 4; corner++)
            if (!is_free(map, floor_i(at.x + (corner % 2 ? margin : -margin)),
                         floor_i(at.y + (corner / 2 ? margin : -margin))))
                return false;
    }
    return true;
}

TEST(a_line_is_clear_exactly_when_a_sweep_along_it_is) {
    int32_t clear = 0, barred = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        Random random = {seed};
        Obstacles map = random_map(&random);
        NavGrid grid = nav_grid_new(&map, 1);
        for (int32_t i = 0; i < 40; i++) {
            Vec2 from = random_point(&random, map), to = random_point(&random, map);
            to = vec_mix(from, to, i % 4 ? 0.1f : 1);
            bool found = bit_grid_line_is_clear(&grid.rows, from, to, 0.15f);
            assert_int_equal(found, bit_grid_line_is_clear(&grid.rows, to, from, 0.15f));
            assert_int_equal(found, sweep_is_clear(map, from, to, found ? 0.14f : 0.16f));
            ++*(found ? &clear : &barred);
        }
        nav_grid_free(&grid);
    }
    assert_true(clear > 1000 && barred > 1000);
}

TEST(the_crowd_finds_each_body_in_range_once) {
    enum { MOST = 300 };
    Crowd crowd = {0};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Random random = {seed};
        Obstacles map = random_map(&random);
        Body bodies[MOST];
        RoleId ids[MOST];
        int32_t count = random_below(&random, MOST), visits[MOST] = {0};
        for (RoleId id = 0; id < count; id++)
            bodies[id] = (Body){.at = random_point(&random, map),
                                .id = ids[id] = id,
                                .faction = (uint16_t)(id % 40)};
        crowd_sort(&crowd, bodies, ids, count, map.width, map.height);
        Vec2 centre = random_point(&random, map);
        float range = random_between(&random, 0, seed % 2 ? 8 : 200);
        CrowdScan scan;
        crowd_scan(&scan, &crowd, centre, range);
        for (const Body *body; (body = crowd_next(&scan));)
            visits[body->id]++;
        for (RoleId id = 0; id < count; id++) {
            assert_int_equal(visits[id], vec_within(bodies[id].at, centre, range));
            if (visits[id])
                assert_true(crowd_may_hold(&crowd, centre, range, faction_set(id % 40)));
        }
    }
    crowd_free(&crowd);
}

TEST(angles_agree_with_trigonometry) {
    for (int32_t angle = 0; angle < 256; angle++) {
        Vec2 exact = {(float)cos(angle * 0.024543693), (float)sin(angle * 0.024543693)};
        assert_true(vec_within(angle_vector((Angle)angle), exact, 0.002f));
        assert_int_equal(angle_of(exact), angle);
    }
}
