#include "content/sheet.h"

#include "base/files.h"
#include "content/colors.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LARGEST_IMAGE = 16384 };

static void read_pair(Loader *loader, Json list, double most, Vec2 *out) {
    if (!list.node) return;
    if (!cJSON_IsArray(list.node) || cJSON_GetArraySize(list.node) != 2) {
        json_expected(loader, list, "a list of two numbers");
        return;
    }
    Json first = json_first(list);
    json_number(loader, first, 0, most, &out->x);
    json_number(loader, (Json){first.node->next, list.source}, 0, most, &out->y);
}

static Rect read_rect(Loader *loader, Json json) {
    Rect rect = {0};
    json_whole(loader, json_get(json, "x"), 0, LARGEST_IMAGE, &rect.x);
    json_whole(loader, json_get(json, "y"), 0, LARGEST_IMAGE, &rect.y);
    json_whole(loader, json_need(loader, json, "w"), 0, LARGEST_IMAGE, &rect.width);
    json_whole(loader, json_need(loader, json, "h"), 0, LARGEST_IMAGE, &rect.height);
    return rect;
}

static void read_frames(Loader *loader, Json frames, Json given_anchor, Sheet *sheet) {
    sheet->frames.items = ARENA_NEW(loader->arena, SheetFrame, cJSON_GetArraySize(frames.node));
    JSON_EACH(json, frames) {
        Rect source = read_rect(loader, json_need(loader, json, "frame"));
        Rect trim = read_rect(loader, json_get(json, "spriteSourceSize"));
        Json whole_json = json_get(json, "sourceSize");
        Rect whole = whole_json.node ? read_rect(loader, whole_json) : source;
        Vec2 anchor = {(float)whole.width / 2, (float)whole.height};
        float milliseconds = 100;
        read_pair(loader, given_anchor, LARGEST_IMAGE, &anchor);
        json_number(loader, json_get(json, "duration"), 1, 1e6, &milliseconds);
        sheet->height = max_f(sheet->height, anchor.y - (float)trim.y);
        sheet->frames.items[sheet->frames.count++] = (SheetFrame){
            source, vec_sub((Vec2){(float)trim.x, (float)trim.y}, anchor), milliseconds / 1000};
    }
    if (frames.node && sheet->frames.count == 0)
        json_expected(loader, frames, "at least one frame");
}

static void read_tags(Loader *loader, Json tags, Sheet *sheet) {
    sheet->tags.items = ARENA_NEW(loader->arena, SheetTag, cJSON_GetArraySize(tags.node));
    int32_t last_frame = sheet->frames.count - 1;
    JSON_EACH(json, tags) {
        SheetTag tag = {0};
        int32_t last;
        if (!json_text(loader, json_need(loader, json, "name"), &tag.name) ||
            !json_whole(loader, json_need(loader, json, "from"), 0, last_frame, &tag.clip.first) ||
            !json_whole(loader, json_need(loader, json, "to"), tag.clip.first, last_frame, &last))
            continue;
        tag.clip.count = last - tag.clip.first + 1;
        for (int32_t frame = tag.clip.first; frame <= last; frame++)
            tag.clip.seconds += sheet->frames.items[frame].seconds;
        sheet->tags.items[sheet->tags.count++] = tag;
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
        read_pair(loader, json, 255, &weights);
        if (!color_parse(json.node->string, &color))
            faults_error(loader->faults, json_key_place(json), "this key must be a colour");
        sheet->dyes.items[sheet->dyes.count++] = (Dye){color, weights.x / 255, weights.y / 255};
    }
    qsort(sheet->dyes.items, (size_t)count, sizeof(Dye), compare_dyes);
}

bool sheet_load(Loader *loader, FileField file, Sheet *sheet) {
    int32_t errors_before = loader->faults->errors;
    *sheet = (Sheet){
        .stride = 2.4f, .hit_frame = NONE, .weapon = "sword", .voice = "man", .trail = "slash"};
    if (path_ends_with(file.path, ".png"))
        return faults_error(loader->faults, file.place,
                            "name the sheet's JSON file, not its image");
    Json root = json_load(loader, file.path, file.place);
    Json meta = json_need(loader, root, "meta"), ours = json_get(meta, "wulin");
    Json image = json_need(loader, meta, "image");
    if (!json_file(loader, image, &sheet->image) && cJSON_IsString(image.node))
        json_expected(loader, image, "the name of a file");
    json_file(loader, json_get(ours, "portrait"), &sheet->portrait);
    json_text(loader, json_get(ours, "weapon"), &sheet->weapon);
    json_text(loader, json_get(ours, "voice"), &sheet->voice);
    json_text(loader, json_get(ours, "trail"), &sheet->trail);
    read_frames(loader, json_need(loader, root, "frames"), json_get(ours, "anchor"), sheet);
    read_tags(loader, json_get(meta, "frameTags"), sheet);
    read_dyes(loader, json_get(ours, "dyes"), sheet);
    json_number(loader, json_get(ours, "height"), 0, LARGEST_IMAGE, &sheet->height);
    json_number(loader, json_get(ours, "stride"), 0.1, 100, &sheet->stride);
    sheet->walk_stride = sheet->flee_stride = sheet->stride;
    json_number(loader, json_get(ours, "walk_stride"), 0.1, 100, &sheet->walk_stride);
    json_number(loader, json_get(ours, "flee_stride"), 0.1, 100, &sheet->flee_stride);
    json_whole(loader, json_get(ours, "hit_frame"), 0, 1000, &sheet->hit_frame);
    return loader->faults->errors == errors_before;
}

Clip sheet_clip(const Sheet *sheet, const char *name, int32_t direction) {
    static const char *const ENDINGS[DIRECTIONS] = {"_se", "_s", "_sw", "_w",
                                                    "_nw", "_n", "_ne", "_e"};
    size_t length = strlen(name);
    Clip for_all = {0};
    for (const SheetTag *tag = sheet->tags.items; tag < sheet->tags.items + sheet->tags.count;
         tag++) {
        if (strncasecmp(tag->name, name, length) != 0) continue;
        if (strcasecmp(tag->name + length, ENDINGS[direction]) == 0) return tag->clip;
        if (!tag->name[length]) for_all = tag->clip;
    }
    return for_all;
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
