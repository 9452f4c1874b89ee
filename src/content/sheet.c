#include "content/sheet_reader.h"

#include "base/files.h"
#include "content/colors.h"
#include "content/image_size.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void sheet_read_pair(Loader *loader, Json list, double least, double most, Vec2 *out) {
    if (!list.node) return;
    if (!cJSON_IsArray(list.node) || cJSON_GetArraySize(list.node) != 2) {
        json_expected(loader, list, "a list of two numbers");
        return;
    }
    Json first = json_first(list);
    json_number(loader, first, least, most, &out->x);
    json_number(loader, (Json){first.node->next, list.source}, least, most, &out->y);
}

SheetFrame sheet_frame_new(SheetReader *reader, Rect source, Rect trim, float milliseconds) {
    Vec2 anchor = reader->anchor;
    if (anchor.x == NONE) anchor = (Vec2){(float)trim.width / 2, (float)trim.height};
    reader->sheet->height = max_f(reader->sheet->height, anchor.y - (float)trim.y);
    return (SheetFrame){source, vec_sub((Vec2){(float)trim.x, (float)trim.y}, anchor),
                        milliseconds / 1000};
}

bool sheet_add_frame(SheetReader *reader, SheetFrame frame, Json blamed) {
    if (reader->frames.count == MOST_FRAMES)
        return faults_error(reader->loader->faults, json_place(blamed),
                            "this is past the limit of %d frames", MOST_FRAMES);
    ARRAY_PUSH(&reader->frames, frame);
    return true;
}

int32_t sheet_direction_named(const char *word) {
    static const char *const WORDS[] = {"se", "s", "sw",   "w",    "nw", "n",
                                        "ne", "e", "down", "left", "up", "right"};
    for (int32_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasecmp(WORDS[i], word) == 0) return i < DIRECTIONS ? i : 2 * (i - DIRECTIONS) + 1;
    return NONE;
}

void sheet_add_tag(SheetReader *reader, const char *name, int32_t first, int32_t count) {
    const char *ending = strrchr(name, '_');
    SheetTag tag = {name, {first, count, 0}, ending ? sheet_direction_named(ending + 1) : NONE};
    if (tag.direction != NONE)
        tag.name = arena_format(reader->loader->arena, "%.*s", (int)(ending - name), name);
    for (int32_t frame = first; frame < first + count; frame++)
        tag.clip.seconds += reader->frames.items[frame].seconds;
    ARRAY_PUSH(&reader->tags, tag);
}

static Rect read_rect(Loader *loader, Json json) {
    Rect rect = {0};
    json_whole(loader, json_get(json, "x"), 0, LARGEST_IMAGE, &rect.x);
    json_whole(loader, json_get(json, "y"), 0, LARGEST_IMAGE, &rect.y);
    json_whole(loader, json_need(loader, json, "w"), 0, LARGEST_IMAGE, &rect.width);
    json_whole(loader, json_need(loader, json, "h"), 0, LARGEST_IMAGE, &rect.height);
    return rect;
}

static void check_is_in_image(const SheetReader *reader, Rect source, Place place) {
    Rect image = reader->image;
    if (image.width > 0 &&
        (source.x + source.width > image.width || source.y + source.height > image.height))
        faults_error(reader->loader->faults, place,
                     "this frame lies outside its image, which is %d x %d", image.width,
                     image.height);
}

// In a list, or in an object whose keys are of no use.
static void read_frames(SheetReader *reader, Json frames) {
    Loader *loader = reader->loader;
    JSON_EACH(json, frames) {
        Json frame = json_need(loader, json, "frame"), whole_json = json_get(json, "sourceSize");
        Rect source = read_rect(loader, frame);
        Rect trim = read_rect(loader, json_get(json, "spriteSourceSize"));
        Rect whole = whole_json.node ? read_rect(loader, whole_json) : source;
        if (cJSON_IsTrue(json_get(json, "rotated").node))
            faults_error(loader->faults, json_place(json), "the game can't draw a rotated frame");
        check_is_in_image(reader, source, json_place(frame));
        float milliseconds = 100;
        json_number(loader, json_get(json, "duration"), 1, 1e6, &milliseconds);
        trim = (Rect){trim.x, trim.y, whole.width, whole.height};
        if (!sheet_add_frame(reader, sheet_frame_new(reader, source, trim, milliseconds), json))
            return;
    }
}

// Seven numbers a frame. A plain list is left out of the tree, and read straight from the text.
static void read_table(SheetReader *reader, Json data) {
    enum { X, Y, WIDTH, HEIGHT, LEFT, TOP, MILLISECONDS, COLUMNS };
    static const char BETWEEN[] = ", \t\r\n";
    const char *text = data.source->text, *at = text + json_place(data).offset + 1;
    const cJSON *item = data.node->child;
    int32_t row[COLUMNS], column = 0;
    Place first = json_place(data);
    while (data.node->child ? item != NULL : *(at += strspn(at, BETWEEN)) != ']') {
        if (item) at = text + json_place((Json){item, data.source}).offset;
        if (item) item = item->next;
        Place place = {data.source, (int32_t)(at - text)};
        char *end;
        long number = strtol(at, &end, 10);
        bool is_time = column == MILLISECONDS;
        if (end == at || number < is_time || number > (is_time ? 1000000 : LARGEST_IMAGE)) {
            faults_error(reader->loader->faults, place, "expected a whole number of %s",
                         is_time ? "milliseconds, from 1" : "pixels within the image");
            return;
        }
        at = end;
        if (column == X) first = place;
        row[column++] = (int32_t)number;
        if (column < COLUMNS) continue;
        column = 0;
        Rect source = {row[X], row[Y], row[WIDTH], row[HEIGHT]};
        Rect trim = {row[LEFT], row[TOP], row[WIDTH], row[HEIGHT]};
        check_is_in_image(reader, source, first);
        if (!sheet_add_frame(reader,
                             sheet_frame_new(reader, source, trim, (float)row[MILLISECONDS]), data))
            return;
    }
    if (column > 0) faults_error(reader->loader->faults, first, "a frame needs 7 numbers");
}

// One that does not run forward gets copies of its frames, in the order that they play.
static void read_tag(SheetReader *reader, Json json, int32_t last_frame) {
    Loader *loader = reader->loader;
    const char *name, *direction = "forward";
    int32_t from, to;
    if (!json_text(loader, json_need(loader, json, "name"), &name) ||
        !json_whole(loader, json_need(loader, json, "from"), 0, last_frame, &from) ||
        !json_whole(loader, json_need(loader, json, "to"), from, last_frame, &to))
        return;
    json_text(loader, json_get(json, "direction"), &direction);
    bool reverses = strstr(direction, "reverse"), returns = strstr(direction, "pingpong");
    int32_t span = to - from, count = returns ? max_i(2 * span, 1) : span + 1;
    int32_t first = reverses || returns ? reader->frames.count : from;
    for (int32_t i = 0; i < count && first != from; i++) {
        int32_t step = i <= span ? i : 2 * span - i;
        if (!sheet_add_frame(reader, reader->frames.items[reverses ? to - step : from + step],
                             json))
            return;
    }
    sheet_add_tag(reader, name, first, count);
}

static void read_aseprite(SheetReader *reader, Json root) {
    Json frames = json_need(reader->loader, root, "frames"), table = json_get(frames, "data");
    if (cJSON_IsArray(table.node))
        read_table(reader, table);
    else
        read_frames(reader, frames);
    if (frames.node && reader->frames.count == 0)
        json_expected(reader->loader, frames, "at least one frame");
    int32_t last_frame = reader->frames.count - 1;
    Json tags = json_get(json_get(root, "meta"), "frameTags");
    JSON_EACH(json, tags) {
        if (last_frame >= 0 && reader->frames.count < MOST_FRAMES)
            read_tag(reader, json, last_frame);
    }
}

static int compare_dyes(const void *left, const void *right) {
    const Dye *a = left, *b = right;
    return (a->color > b->color) - (a->color < b->color);
}

static void read_dyes(Loader *loader, Json dyes, Sheet *sheet) {
    if (!json_is_object(loader, dyes)) return;
    int32_t count = cJSON_GetArraySize(dyes.node);
    if (count > MOST_DYES) {
        faults_error(loader->faults, json_place(dyes), "this is past the limit of %d dyed colours",
                     MOST_DYES);
        return;
    }
    sheet->dyes.items = ARENA_NEW(loader->arena, Dye, count);
    JSON_EACH(json, dyes) {
        Vec2 weights = {0};
        uint32_t color = 0;
        sheet_read_pair(loader, json, 0, 255, &weights);
        if (!color_parse(json.node->string, &color))
            faults_error(loader->faults, json_key_place(json), "this key must be a colour");
        sheet->dyes.items[sheet->dyes.count++] = (Dye){color, weights.x / 255, weights.y / 255};
    }
    qsort(sheet->dyes.items, (size_t)count, sizeof(Dye), compare_dyes);
}

static void read_our_keys(Loader *loader, Json ours, Sheet *sheet) {
    json_file(loader, json_get(ours, "portrait"), &sheet->portrait);
    json_text(loader, json_get(ours, "weapon"), &sheet->weapon);
    json_text(loader, json_get(ours, "voice"), &sheet->voice);
    json_text(loader, json_get(ours, "trail"), &sheet->trail);
    read_dyes(loader, json_get(ours, "dyes"), sheet);
    json_number(loader, json_get(ours, "height"), 0, LARGEST_IMAGE, &sheet->height);
    json_number(loader, json_get(ours, "stride"), 0.1, 100, &sheet->stride);
    sheet->walk_stride = sheet->flee_stride = sheet->stride;
    json_number(loader, json_get(ours, "walk_stride"), 0.1, 100, &sheet->walk_stride);
    json_number(loader, json_get(ours, "flee_stride"), 0.1, 100, &sheet->flee_stride);
    json_whole(loader, json_get(ours, "hit_frame"), 0, 1000, &sheet->hit_frame);
}

// With no name, it is the PNG named like the sheet. Some versions of Aseprite write its whole path
// on the artist's machine, of which only the last part is of use.
static bool find_image(Loader *loader, Json root, Json named, FileField *image) {
    const char *name = "";
    if (named.node && !json_text(loader, named, &name)) return false;
    if (!name[0])
        name = arena_format(loader->arena, "%s.png", path_stem(loader->arena, root.source->path));
    else if (name[0] == '/' || name[1] == ':')
        name = path_name(path_join(loader->arena, "", name));
    cJSON text = {.type = cJSON_String,
                  .valuestring = (char *)name,
                  .valueint = json_place(named.node ? named : root).offset};
    return json_file(loader, (Json){&text, root.source}, image);
}

static void measure_image(SheetReader *reader, bool must_be_png) {
    FileField image = reader->sheet->image;
    Faults *faults = reader->loader->faults;
    if (!image_size_read(reader->loader, image, &reader->image)) return;
    if (must_be_png && min_i(reader->image.width, reader->image.height) == 0)
        faults_error(faults, image.place, "can't read the image \"%s\": it is not a PNG",
                     image.path);
    if (max_i(reader->image.width, reader->image.height) > LARGEST_IMAGE)
        faults_error(faults, image.place, "this image is past the limit of %d pixels a side",
                     LARGEST_IMAGE);
}

static void read_json(SheetReader *reader, Json root) {
    Loader *loader = reader->loader;
    Json meta = json_get(root, "meta");
    bool is_grid = !meta.node && !json_get(root, "frames").node;
    Json ours = is_grid ? root : json_get(meta, "wulin");
    sheet_read_pair(loader, json_get(ours, "anchor"), 0, LARGEST_IMAGE, &reader->anchor);
    if (find_image(loader, root, json_get(is_grid ? root : meta, "image"), &reader->sheet->image))
        measure_image(reader, is_grid);
    (is_grid ? sheet_read_grid : read_aseprite)(reader, root);
    read_our_keys(loader, ours, reader->sheet);
}

bool sheet_load(Loader *loader, FileField file, Sheet *sheet) {
    int32_t errors_before = loader->faults->errors;
    *sheet = (Sheet){
        .stride = 2.4f, .hit_frame = NONE, .weapon = "sword", .voice = "man", .trail = "slash"};
    SheetReader reader = {loader, sheet, .anchor = {NONE, NONE}};
    if (path_ends_with(file.path, ".png")) {
        sheet->image = file;
        measure_image(&reader, true);
        ARRAY_PUSH(&reader.frames, sheet_frame_new(&reader, reader.image, reader.image, 100));
        read_our_keys(loader, (Json){0}, sheet);
    } else {
        Json root = json_load(loader, file.path, file.place);
        if (root.node) read_json(&reader, root);
    }
    ARRAY_KEEP(loader->arena, reader.frames);
    ARRAY_KEEP(loader->arena, reader.tags);
    LIST_SHOW(sheet->frames, reader.frames);
    LIST_SHOW(sheet->tags, reader.tags);
    return loader->faults->errors == errors_before;
}

// Of two as near, a side view beats one from before or behind, and a face beats a back.
static int32_t unlikeness(int32_t wanted, int32_t direction) {
    static const int32_t RANKS[DIRECTIONS] = {1, 2, 1, 0, 3, 4, 3, 0};
    if (direction == wanted || direction == NONE) return direction == NONE;
    int32_t apart = abs(wanted - direction);
    return DIRECTIONS * min_i(apart, DIRECTIONS - apart) + RANKS[direction];
}

Clip sheet_clip(const Sheet *sheet, const char *name, int32_t direction) {
    Clip best = {0};
    int32_t least = INT32_MAX;
    for (int32_t i = 0; i < sheet->tags.count && least > 0; i++) {
        const SheetTag *tag = &sheet->tags.items[i];
        if (strcasecmp(tag->name, name) != 0 || unlikeness(direction, tag->direction) >= least)
            continue;
        least = unlikeness(direction, tag->direction);
        best = tag->clip;
    }
    return best;
}

const Dye *sheet_dye(const Sheet *sheet, uint32_t color) {
    if (sheet->dyes.count == 0) return NULL;
    return bsearch(&(Dye){.color = color}, sheet->dyes.items, (size_t)sheet->dyes.count,
                   sizeof(Dye), compare_dyes);
}

int32_t sheet_frame_at(const Sheet *sheet, Clip clip, float seconds) {
    int32_t frame = clip.first;
    while (frame < clip.first + clip.count - 1 &&
           (seconds -= sheet->frames.items[frame].seconds) >= 0)
        frame++;
    return frame;
}
