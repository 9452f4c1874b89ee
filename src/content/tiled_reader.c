#include "content/tiled_reader.h"

#include "content/colors.h"

#include <strings.h>

Json tiled_property(Json owner, const char *name) {
    JSON_EACH(property, json_get(owner, "properties")) {
        const char *found = cJSON_GetStringValue(json_get(property, "name").node);
        if (found && strcasecmp(found, name) == 0) return json_get(property, "value");
    }
    return (Json){0};
}

int32_t tiled_image(TiledReader *reader, Json path) {
    FileField file;
    if (!json_file(reader->loader, path, &file)) return NONE;
    int32_t number = names_add(&reader->image_paths, file.path);
    if (number == reader->images.count) ARRAY_PUSH(&reader->images, file);
    return number;
}

void tiled_pair(TiledReader *reader, Json x, Json y, Vec2 *out) {
    json_number(reader->loader, x, -MOST_PIXELS, MOST_PIXELS, &out->x);
    json_number(reader->loader, y, -MOST_PIXELS, MOST_PIXELS, &out->y);
}

LampDef tiled_lamp(TiledReader *reader, Json owner) {
    Json color = tiled_property(owner, "light_color");
    LampDef lamp = {0xFFFFD58A, .radius = color.node ? 3 : 0};
    color_read(reader->loader, color, &lamp.color);
    json_number(reader->loader, tiled_property(owner, "light_radius"), 0, 64, &lamp.radius);
    tiled_pair(reader, tiled_property(owner, "light_x"), tiled_property(owner, "light_y"),
               &lamp.offset);
    return lamp;
}

int32_t tiled_choice(TiledReader *reader, Json value, const char *const *words, int32_t count) {
    const char *typed, *all = "";
    if (!json_text(reader->loader, value, &typed)) return 0;
    for (int32_t i = 0; i < count; i++)
        if (strcasecmp(words[i], typed) == 0) return i;
    for (int32_t i = 0; i < count; i++)
        all = arena_format(reader->loader->arena, "%s%s\"%s\"", all, i ? " or " : "", words[i]);
    json_expected(reader->loader, value, all);
    return 0;
}
