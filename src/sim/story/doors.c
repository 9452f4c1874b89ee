#include "sim/story/doors.h"

#include "sim/nav/routes.h"

#include <string.h>

#define MARCH_DONE_WITHIN 3.0f

static void mark_shut_doors(World *world) {
    memcpy(world->cells_with_doors, world->map_cells, (size_t)world->width * (size_t)world->height);
    for (int32_t i = 0; i < world->scenario->doors.count; i++) {
        const DoorDef *door = &world->scenario->doors.items[i];
        Rect cells = door_cells(door);
        for (int32_t y = cells.y; y < cells.y + cells.height && !world->doors[i].open; y++) {
            uint8_t *row = world->cells_with_doors + y * world->width;
            for (int32_t x = cells.x; x < cells.x + cells.width; x++)
                row[x] = (uint8_t)max_i(row[x], door->bars ? BLOCKS_FEET : BLOCKS_ALL);
        }
    }
}

void doors_begin(World *world) {
    const DoorsField *doors = &world->scenario->doors;
    world->doors = NEW(DoorState, doors->count);
    if (doors->count == 0) return;
    for (int32_t i = 0; i < doors->count; i++)
        world->doors[i] = (DoorState){doors->items[i].open, doors->items[i].open, LONG_AGO};
    world->map_cells = world->obstacles.blocks;
    world->obstacles.blocks = world->cells_with_doors = NEW(uint8_t, world->width * world->height);
    mark_shut_doors(world);
}

void doors_settle(World *world) {
    if (world->scenario->doors.count == 0) return;
    mark_shut_doors(world);
    world_lay_walls(world);
    routes_forget(world);
    // A march that a shut door had ended goes on.
    for (RoleId role = 0; role < world->role_count; role++) {
        PointField march = role_spawn(world, role)->march;
        world->minds[role].marching |=
            is_given(march.place) && !vec_within(role_at(world, role), march.at, MARCH_DONE_WITHIN);
    }
}

static bool has_someone_in(const World *world, const DoorDef *door) {
    Vec2 half = vec_scale(door->area.size, 0.5f), middle = vec_add(door->area.at, half);
    for (RoleId role = 0; role < world->role_count; role++) {
        Vec2 off = vec_sub(role_at(world, role), middle);
        float reach = role_grid(world, role)->offset + WALL_CLEARANCE;
        if (fabsf(off.x) < half.x + reach && fabsf(off.y) < half.y + reach &&
            role_is_alive(world, role))
            return true;
    }
    return false;
}

void doors_move(World *world) {
    bool moved = false;
    for (int32_t i = 0; i < world->scenario->doors.count; i++) {
        const DoorDef *def = &world->scenario->doors.items[i];
        DoorState *door = &world->doors[i];
        if (door->open == door->wants_open || (door->open && has_someone_in(world, def))) continue;
        *door = (DoorState){door->wants_open, door->wants_open, world->tick};
        world_emit(world, EVENT_DOOR, world->leader, NOBODY, def->name.text)->amount = door->open;
        moved = true;
    }
    if (moved) doors_settle(world);
}
