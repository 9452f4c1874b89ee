// A sheet that needs no tool: an image cut into equal cells, numbered from 0 in reading order.
#include "content/sheet_reader.h"

#include "base/names.h"

#include <strings.h>

typedef struct {
    SheetReader *reader;
    Rect cell;
    int32_t columns, rows;
    float milliseconds;
    Json directions;
} Grid;

// Unlike Aseprite's, every key of a grid is the game's own.
static void check_keys(Loader *loader, Json object, const char *const *keys, const char *noun) {
    JSON_EACH(member, object) {
        Guess guess = {.typed = member.node->string};
        const char *const *key = keys;
        while (*key && strcasecmp(*key, guess.typed) != 0)
            key++;
        if (*key) continue;
        for (key = keys; *key; key++)
            guess_offer(&guess, *key);
        faults_error(loader->faults, json_key_place(member), "unknown key \"%s\" in this %s%s",
                     guess.typed, noun, guess_hint(&guess, loader->arena));
    }
}

static bool add_cell(const Grid *grid, int32_t column, int32_t row, Json blamed) {
    SheetReader *reader = grid->reader;
    if (column >= grid->columns || row >= grid->rows)
        return faults_error(reader->loader->faults, json_place(blamed),
                            "this frame lies outside the image, which has %d columns and %d rows "
                            "of cells, counted from 0",
                            grid->columns, grid->rows);
    Rect cell = grid->cell,
         source = {column * cell.width, row * cell.height, cell.width, cell.height};
    return sheet_add_frame(reader, sheet_frame_new(reader, source, cell, grid->milliseconds),
                           blamed);
}

// One direction of an animation, so many rows below its first.
static bool add_run(const Grid *grid, Json json, const char *name, int32_t below) {
    Loader *loader = grid->reader->loader;
    Json frames = cJSON_IsArray(json.node) ? json : json_get(json, "frames");
    Json row_json = cJSON_IsNumber(json.node) ? json : json_get(json, "row");
    int32_t first = grid->reader->frames.count, row = 0, from = 0, number;
    if (!frames.node == !row_json.node)
        return faults_error(loader->faults, json_place(json),
                            "an animation needs either \"row\" or \"frames\"");
    if (frames.node && !(cJSON_IsArray(frames.node) && frames.node->child))
        return json_expected(loader, frames, "a list of the numbers of cells");
    JSON_EACH(item, frames) {
        if (!json_whole(loader, item, 0, 1e9, &number) ||
            !add_cell(grid, number % grid->columns, number / grid->columns + below, item))
            return false;
    }
    if (row_json.node && !json_whole(loader, row_json, 0, LARGEST_IMAGE, &row)) return false;
    json_whole(loader, json_get(json, "from"), 0, LARGEST_IMAGE, &from);
    int32_t count = max_i(grid->columns - from, 1);
    json_whole(loader, json_get(json, "count"), 1, LARGEST_IMAGE, &count);
    for (int32_t i = 0; row_json.node && i < count; i++)
        if (!add_cell(grid, from + i, row + below, json)) return false;
    sheet_add_tag(grid->reader, name, first, grid->reader->frames.count - first);
    return true;
}

static void read_animation(Grid grid, Json json) {
    static const char *const KEYS[] = {"row",      "from",       "count", "frames",
                                       "duration", "directions", NULL};
    Loader *loader = grid.reader->loader;
    if (cJSON_IsObject(json.node)) check_keys(loader, json, KEYS, "animation");
    json_number(loader, json_get(json, "duration"), 1, 1e6, &grid.milliseconds);
    if (json_get(json, "directions").node) grid.directions = json_get(json, "directions");
    const char *name = json.node->string;
    if (!json_is_list(loader, grid.directions) || !grid.directions.node->child) {
        add_run(&grid, json, arena_format(loader->arena, "%s", name), 0);
        return;
    }
    int32_t below = 0;
    JSON_EACH(direction, grid.directions) {
        const char *word = cJSON_GetStringValue(direction.node);
        if (!word || sheet_direction_named(word) == NONE)
            json_expected(loader, direction, "one of s, se, e, ne, n, nw, w, sw");
        else if (!add_run(&grid, json, arena_format(loader->arena, "%s_%s", name, word), below++))
            return;
    }
}

void sheet_read_grid(SheetReader *reader, Json root) {
    static const char *const KEYS[] = {
        "image",     "cell",   "animations", "directions", "duration",    "anchor",
        "height",    "stride", "weapon",     "voice",      "walk_stride", "flee_stride",
        "hit_frame", "trail",  "dyes",       "portrait",   "$schema",     NULL};
    Loader *loader = reader->loader;
    Json cell = json_need(loader, root, "cell"), animations = json_get(root, "animations");
    Vec2 size = {0};
    check_keys(loader, root, KEYS, "sheet");
    sheet_read_pair(loader, cell, 1, LARGEST_IMAGE, &size);
    if (size.x == 0 || size.y == 0 || reader->image.width == 0) return;
    Grid grid = {reader,
                 {0, 0, (int32_t)size.x, (int32_t)size.y},
                 .milliseconds = 100,
                 .directions = json_get(root, "directions")};
    grid.columns = reader->image.width / grid.cell.width;
    grid.rows = reader->image.height / grid.cell.height;
    if (grid.columns == 0 || grid.rows == 0) {
        faults_error(loader->faults, json_place(cell), "this is larger than the image, %d x %d",
                     reader->image.width, reader->image.height);
        return;
    }
    json_number(loader, json_get(root, "duration"), 1, 1e6, &grid.milliseconds);
    if (json_is_object(loader, animations) && animations.node->child) {
        JSON_EACH(json, animations) {
            read_animation(grid, json);
        }
    } else {
        for (int32_t column = 0; column < grid.columns; column++)
            add_cell(&grid, column, 0, cell);
    }
}
