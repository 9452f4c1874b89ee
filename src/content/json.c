#include "content/json.h"

#include "base/files.h"
#include "content/json_scan.h"
#include "content/origin.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void loader_end(Loader *loader) {
    for (int32_t i = 0; i < loader->trees.count; i++)
        cJSON_Delete(loader->trees.items[i]);
    free(loader->trees.items);
    arena_free(&loader->parsed);
    arena_free(&loader->parsed_shared);
    *loader = (Loader){.arena = loader->arena, .faults = loader->faults};
}

const char *loader_hint(const Loader *loader, const NameIndex *names, const char *typed) {
    return faults_are_full(loader->faults) ? "" : names_hint(names, typed, loader->arena);
}

// While a file is parsed, cJSON allocates here: malloc and free would take longer than the parsing.
static _Thread_local Arena *parsing_into;

static void *allocate(size_t size) {
    return parsing_into ? arena_new(parsing_into, 1, size) : malloc(size);
}

static void release(void *memory) {
    if (!parsing_into) free(memory);
}

__attribute__((constructor)) static void hook_allocation(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate, release});
}

// `valueint` saturates and truncates, so it is no use for numbers. It holds the offset instead.
static const int32_t *note_offsets(cJSON *node, const int32_t *offset) {
    node->valueint = *offset++;
    for (cJSON *child = node->child; child; child = child->next)
        offset = note_offsets(child, offset);
    return offset;
}

static Json parse(Loader *loader, const char *path, const Origin *origin, const char *text,
                  int32_t size) {
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) {
        text += 3;
        size -= 3;
    }
    Source *source = ARENA_NEW(loader->arena, Source, 1);
    *source = (Source){path, text, origin};
    char *plain = memcpy(NEW(char, size + 1), text, (size_t)size);
    OffsetList offsets = {0};
    cJSON *root = NULL;
    if (json_scan(source, plain, size, &offsets, loader->faults)) {
        const char *stop = plain;
        parsing_into = &loader->parsed;
        root = cJSON_ParseWithLengthOpts(plain, (size_t)size + 1, &stop, true);
        parsing_into = NULL;
        if (root) {
            note_offsets(root, offsets.items);
        } else {
            faults_error(loader->faults, (Place){source, (int32_t)(stop - plain)},
                         "this number is too long, or this \\u escape is not a character");
        }
    }
    free(offsets.items);
    free(plain);
    return (Json){root, source};
}

Json json_parse(Loader *loader, const char *path, const char *text, int32_t size) {
    return parse(loader, path, NULL, text, size);
}

Json json_load(Loader *loader, const char *path, Place named_at) {
    FileContents file = file_read(loader->arena, path);
    if (!file.bytes) {
        Source unread = {.path = path};
        faults_error(loader->faults, named_at.source ? named_at : (Place){&unread, 0},
                     "can't read \"%s\": %s", path, file.failure);
        return (Json){0};
    }
    loader->bytes_read += file.size;
    Json root =
        parse(loader, path, named_at.source ? origin_of(named_at.source->origin, path) : NULL,
              file.bytes, file.size);
    return json_is_object(loader, root) ? root : (Json){NULL, root.source};
}

const char *json_print(Arena *arena, const cJSON *tree) {
    char *printed = cJSON_Print(tree);
    const char *text = printed ? arena_format(arena, "%s\n", printed) : NULL;
    cJSON_free(printed);
    return text;
}

const char *json_save(Arena *arena, const cJSON *tree, const char *path, bool old_is_damaged) {
    const char *text = json_print(arena, tree);
    if (!text) return "there is no memory left";
    const char *failure = old_is_damaged ? file_set_aside(arena, path, "damaged") : NULL;
    return failure ? failure : file_write(arena, path, text);
}

Place json_place(Json value) {
    return (Place){value.source, value.node ? value.node->valueint : 0};
}

// A key stands just before its value. If a comment with quotes comes between, it is a little off.
Place json_key_place(Json member) {
    Place place = json_place(member);
    const char *text = member.source->text;
    for (int32_t quotes = 0; quotes < 2 && place.offset > 1;) {
        place.offset--;
        quotes += text[place.offset] == '"' && text[place.offset - 1] != '\\';
    }
    return place;
}

Json json_get(Json object, const char *key) {
    const cJSON *member =
        object.node && object.node->type & cJSON_Object ? object.node->child : NULL;
    // Most keys differ in their first letter, and a map asks for a great many.
    while (member && ((member->string[0] ^ key[0]) & ~0x20 || strcasecmp(member->string, key) != 0))
        member = member->next;
    return (Json){member, object.source};
}

Json json_need(Loader *loader, Json object, const char *key) {
    Json member = json_get(object, key);
    if (object.node && !member.node)
        faults_error(loader->faults, json_place(object), "\"%s\" is missing here", key);
    return member;
}

static const char *describe(Arena *arena, const cJSON *node) {
    if (cJSON_IsString(node)) return arena_format(arena, "the text \"%s\"", node->valuestring);
    if (cJSON_IsNumber(node)) return arena_format(arena, "%.12g", node->valuedouble);
    if (cJSON_IsArray(node)) return arena_format(arena, "a list of %d", cJSON_GetArraySize(node));
    if (cJSON_IsObject(node)) return "an object";
    return cJSON_IsNull(node) ? "null" : cJSON_IsTrue(node) ? "true" : "false";
}

bool json_expected(Loader *loader, Json value, const char *wanted) {
    const char *key = value.node->string;
    return faults_error(loader->faults, json_place(value), "%s must be %s, not %s",
                        key ? arena_format(loader->arena, "\"%s\"", key) : "this", wanted,
                        describe(loader->arena, value.node));
}

static bool check_number(Loader *loader, Json value, double least, double most, bool whole) {
    double number = cJSON_GetNumberValue(value.node); // not a number, if it isn't one
    if (number >= least && number <= most && (!whole || number == floor(number))) return true;
    return value.node && json_expected(loader, value,
                                       arena_format(loader->arena, "a %snumber from %.12g to %.12g",
                                                    whole ? "whole " : "", least, most));
}

bool json_number(Loader *loader, Json value, double least, double most, float *out) {
    if (!check_number(loader, value, least, most, false)) return false;
    *out = (float)value.node->valuedouble;
    return true;
}

bool json_whole(Loader *loader, Json value, double least, double most, int32_t *out) {
    if (!check_number(loader, value, least, most, true)) return false;
    *out = (int32_t)value.node->valuedouble;
    return true;
}

bool json_flag(Loader *loader, Json value, bool *out) {
    if (!cJSON_IsBool(value.node))
        return value.node && json_expected(loader, value, "true or false");
    *out = cJSON_IsTrue(value.node);
    return true;
}

bool json_file(Loader *loader, Json json, FileField *out) {
    const char *written = "";
    if (!json_text(loader, json, &written) || !written[0]) return false;
    *out = (FileField){json_place(json),
                       origin_find(loader->arena, json_place(json), written, loader->faults)};
    return out->path != NULL;
}

bool json_text(Loader *loader, Json value, const char **out) {
    if (!cJSON_IsString(value.node)) return value.node && json_expected(loader, value, "text");
    *out = arena_format(loader->arena, "%s", value.node->valuestring);
    return true;
}

bool json_is_list(Loader *loader, Json value) {
    return value.node && (cJSON_IsArray(value.node) || json_expected(loader, value, "a list"));
}

bool json_is_object(Loader *loader, Json value) {
    return value.node && (cJSON_IsObject(value.node) || json_expected(loader, value, "an object"));
}
