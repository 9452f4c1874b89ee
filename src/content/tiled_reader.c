#include "content/tiled_reader.h"

#include "base/files.h"
#include "content/colors.h"
#include "content/tiled_xml.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void tiled_keep_stock(Arena *arena, TileStock *stock) {
    ARRAY_KEEP(arena, stock->images);
    ARRAY_KEEP(arena, stock->color_keys);
    ARRAY_KEEP(arena, stock->terrains);
    names_free(&stock->image_names);
}

Json tiled_load_file(Loader *loader, FileField file) {
    static const char *const XML_ENDINGS[] = {".tmx", ".tsx", ".tx", ".xml"};
    for (int32_t i = 0; i < COUNT_OF(XML_ENDINGS); i++)
        if (path_ends_with(file.path, XML_ENDINGS[i])) return tiled_xml_load(loader, file);
    return json_load(loader, file.path, file.place);
}

TiledFile *tiled_shared_file(Loader *loader, Json path) {
    FileField named;
    if (!json_file(loader, path, &named)) {
        if (cJSON_IsString(path.node) && !path.node->valuestring[0])
            json_expected(loader, path, "the name of a file");
        return NULL;
    }
    for (TiledFile *known = loader->tiled_files; known; known = known->next)
        if (strcmp(known->path, named.path) == 0) return known;
    TiledFile *file = ARENA_NEW(loader->arena, TiledFile, 1);
    Arena maps = loader->parsed; // it outlives the tree of the map that names it
    loader->parsed = loader->parsed_shared;
    *file = (TiledFile){loader->tiled_files, named.path, .root = tiled_load_file(loader, named)};
    loader->parsed_shared = loader->parsed;
    loader->parsed = maps;
    file->faulty = !file->root.node;
    return loader->tiled_files = file;
}

Json tiled_property(Json owner, const char *name) {
    JSON_EACH(property, json_get(owner, "properties")) {
        const char *found = cJSON_GetStringValue(json_get(property, "name").node);
        if (found && strcasecmp(found, name) == 0) return json_get(property, "value");
    }
    return (Json){0};
}

int32_t tiled_add_image(TileStock *stock, Arena *arena, FileField file, uint32_t color_key) {
    int32_t number = names_add(
        &stock->image_names,
        color_key ? arena_format(arena, "%s\n%x", file.path, (unsigned)color_key) : file.path);
    if (number == stock->images.count) {
        ARRAY_PUSH(&stock->images, file);
        ARRAY_PUSH(&stock->color_keys, color_key);
    }
    return number;
}

int32_t tiled_image(Loader *loader, TileStock *stock, Json path) {
    FileField file;
    return json_file(loader, path, &file) ? tiled_add_image(stock, loader->arena, file, 0) : NONE;
}

int32_t tiled_keyed_image(Loader *loader, TileStock *stock, Json owner) {
    FileField file;
    if (!json_file(loader, json_get(owner, "image"), &file)) return NONE;
    Json key = json_get(owner, "transparentcolor");
    const char *written = cJSON_GetStringValue(key.node);
    uint32_t color = 0;
    // XML leaves out the #.
    if (!written || !color_parse(arena_format(loader->arena, "#%s", written), &color))
        color_read(loader, key, &color);
    return tiled_add_image(stock, loader->arena, file, color);
}

void tiled_pair(Loader *loader, Json x, Json y, Vec2 *out) {
    json_number(loader, x, -MOST_PIXELS, MOST_PIXELS, &out->x);
    json_number(loader, y, -MOST_PIXELS, MOST_PIXELS, &out->y);
}

LampDef tiled_lamp(Loader *loader, Json owner) {
    if (!json_get(owner, "properties").node) return (LampDef){0};
    Json color = tiled_property(owner, "light_color");
    LampDef lamp = {0xFFFFD58A, .radius = color.node ? 3 : 0};
    color_read(loader, color, &lamp.color);
    json_number(loader, tiled_property(owner, "light_radius"), 0, 64, &lamp.radius);
    tiled_pair(loader, tiled_property(owner, "light_x"), tiled_property(owner, "light_y"),
               &lamp.offset);
    return lamp;
}

int32_t tiled_choice(Loader *loader, Json value, const char *const *words, int32_t count) {
    const char *typed = cJSON_GetStringValue(value.node), *all = "";
    if (!value.node) return 0;
    for (int32_t i = 0; typed && i < count; i++)
        if (strcasecmp(words[i], typed) == 0) return i;
    for (int32_t i = 0; i < count; i++)
        all = arena_format(loader->arena, "%s%s\"%s\"", all, i ? " or " : "", words[i]);
    json_expected(loader, value, all);
    return 0;
}
