#include "content/tiled_xml.h"

#include "base/files.h"
#include "content/json_scan.h"
#include "content/origin.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef enum {
    SHAPE_ITEM,   // an object in its parent's list
    SHAPE_LAYER,  // the same, with a type
    SHAPE_MEMBER, // an object under a key
    SHAPE_LIST,   // a list under a key
    SHAPE_FLAG,
    SHAPE_IMAGE, // its attributes are its parent's, under other names
    SHAPE_DATA,  // its attributes are its parent's
    SHAPE_POINTS,
} Shape;

typedef struct {
    const char *name;
    Shape shape;
    const char *key; // or a layer's type
} Element;

// Any other is Tiled's own, and is passed over with all that it holds.
static const Element ELEMENTS[] = {
    {"tile", SHAPE_ITEM, "tiles"},
    {"property", SHAPE_ITEM, "properties"},
    {"object", SHAPE_ITEM, "objects"},
    {"tileset", SHAPE_ITEM, "tilesets"},
    {"chunk", SHAPE_ITEM, "chunks"},
    {"frame", SHAPE_ITEM, "animation"},
    {"layer", SHAPE_LAYER, "tilelayer"},
    {"objectgroup", SHAPE_LAYER, "objectgroup"},
    {"imagelayer", SHAPE_LAYER, "imagelayer"},
    {"group", SHAPE_LAYER, "group"},
    {"tileoffset", SHAPE_MEMBER, "tileoffset"},
    {"properties", SHAPE_LIST, "properties"},
    {"animation", SHAPE_LIST, "animation"},
    {"point", SHAPE_FLAG, "point"},
    {"image", SHAPE_IMAGE, NULL},
    {"data", SHAPE_DATA, NULL},
    {"polygon", SHAPE_POINTS, "polygon"},
    {"polyline", SHAPE_POINTS, "polyline"},
};

// What an open element fills.
typedef struct {
    cJSON *node;          // NULL if it is passed over
    const char *text_key; // where its text goes, if anywhere
    int32_t text_offset;
    bool holds_cells;
} Open;

typedef struct {
    Loader *loader;
    const Source *source;
    XML_Parser parser;
    cJSON *root;
    Open open[JSON_DEEPEST + 1];
    int32_t depth;
    const char *encoding; // of the last <data>: "csv", "base64", or "" for an element a tile
    ARRAY(char) text;
    bool refused;
} Parse;

cJSON *tiled_xml_add(cJSON *parent, const char *key, cJSON *value, int32_t offset) {
    value->valueint = offset;
    if (key)
        cJSON_AddItemToObject(parent, key, value);
    else
        cJSON_AddItemToArray(parent, value);
    return value;
}

static int32_t offset_now(const Parse *parse) {
    return max_i((int32_t)XML_GetCurrentByteIndex(parse->parser), 0);
}

static void refuse(Parse *parse, const char *cause) {
    if (!parse->refused)
        faults_error(parse->loader->faults, (Place){parse->source, offset_now(parse)}, "%s", cause);
    parse->refused = true;
    XML_StopParser(parse->parser, XML_FALSE);
}

static const char *attribute(const char **attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0) return attributes[1];
    return "";
}

static bool is_one_of(const char *word, const char *const *words) {
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

// XML has only text. What does not fit its key stays text, for the reader to report.
static cJSON *typed_value(const char *key, const char *text, const char **attributes) {
    static const char *const FLAGS[] = {"visible", "infinite", "repeatx", "repeaty", "bool", NULL};
    static const char *const TEXTS[] = {"name",   "type",  "class", "source", "template", "trans",
                                        "string", "color", "file",  "",       NULL};
    const char *kind = strcmp(key, "value") == 0 ? attribute(attributes, "type") : key;
    if (is_one_of(kind, FLAGS) &&
        is_one_of(text, (const char *[]){"0", "1", "false", "true", NULL}))
        return cJSON_CreateBool(text[0] == '1' || text[0] == 't');
    char *end = NULL;
    double number = strtod(text, &end);
    return end == text || *end || is_one_of(kind, TEXTS) ? cJSON_CreateString(text)
                                                         : cJSON_CreateNumber(number);
}

static const char *image_key(const char *name) {
    static const char *const KEYS[][2] = {{"source", "image"},
                                          {"width", "imagewidth"},
                                          {"height", "imageheight"},
                                          {"trans", "transparentcolor"}};
    for (int32_t i = 0; i < COUNT_OF(KEYS); i++)
        if (strcmp(KEYS[i][0], name) == 0) return KEYS[i][1];
    return name;
}

// Expat gives attributes in the order written, but not their places.
static void add_attributes(const Parse *parse, cJSON *node, const char **attributes, bool image) {
    const char *text = parse->source->text, *at = text + offset_now(parse);
    for (int32_t i = 0; i < XML_GetSpecifiedAttributeCount(parse->parser); i += 2) {
        at += strcspn(at, "\"'");
        tiled_xml_add(node, image ? image_key(attributes[i]) : attributes[i],
                      typed_value(attributes[i], attributes[i + 1], attributes),
                      (int32_t)(at - text));
        at = strchr(at + 1, *at) + 1;
    }
}

static cJSON *list_in(cJSON *parent, const char *key, int32_t offset) {
    if (cJSON_IsArray(parent)) return parent;
    cJSON *list = cJSON_GetObjectItemCaseSensitive(parent, key);
    return cJSON_IsArray(list) ? list : tiled_xml_add(parent, key, cJSON_CreateArray(), offset);
}

static void add_points(Parse *parse, cJSON *list, const char *text) {
    for (char *end; *(text += strspn(text, " ")); text = end) {
        cJSON *point = tiled_xml_add(list, NULL, cJSON_CreateObject(), list->valueint);
        tiled_xml_add(point, "x", cJSON_CreateNumber(strtod(text, &end)), list->valueint);
        if (*end != ',') {
            refuse(parse, "\"points\" must be pairs such as \"0,0 16,8\"");
            return;
        }
        tiled_xml_add(point, "y", cJSON_CreateNumber(strtod(end + 1, &end)), list->valueint);
    }
}

static Open open_cells(const Parse *parse, cJSON *node) {
    int32_t tag_end = offset_now(parse) + XML_GetCurrentByteCount(parse->parser) - 1;
    if (strcmp(parse->encoding, "base64") == 0) return (Open){node, "data", tag_end + 1, true};
    tiled_xml_add(node, "data", cJSON_CreateArray(), tag_end);
    return (Open){node, .holds_cells = true};
}

static Open open_element(Parse *parse, const Element *element, cJSON *parent,
                         const char **attributes) {
    int32_t offset = offset_now(parse);
    const char *key = element->key;
    cJSON *node = parent;
    switch (element->shape) {
    case SHAPE_LAYER:
    case SHAPE_ITEM:
        parent = list_in(parent, element->shape == SHAPE_LAYER ? "layers" : key, offset);
        node = tiled_xml_add(parent, NULL, cJSON_CreateObject(), offset);
        if (element->shape == SHAPE_LAYER)
            tiled_xml_add(node, "type", cJSON_CreateString(key), offset);
        break;
    case SHAPE_MEMBER:
        node = tiled_xml_add(parent, key, cJSON_CreateObject(), offset);
        break;
    case SHAPE_LIST:
        return (Open){.node = list_in(parent, key, offset)};
    case SHAPE_FLAG:
        tiled_xml_add(parent, key, cJSON_CreateTrue(), offset);
        return (Open){0};
    case SHAPE_POINTS:
        add_points(parse, list_in(parent, key, offset), attribute(attributes, "points"));
        return (Open){0};
    case SHAPE_IMAGE:
        if (attribute(attributes, "format")[0] && !attribute(attributes, "source")[0])
            refuse(parse, "this image is embedded; it must be a file of its own");
        add_attributes(parse, parent, attributes, true);
        return (Open){0};
    case SHAPE_DATA:
        parse->encoding =
            arena_format(parse->loader->arena, "%s", attribute(attributes, "encoding"));
        break;
    }
    add_attributes(parse, node, attributes, false);
    if (element->shape == SHAPE_DATA || strcmp(element->name, "chunk") == 0)
        return open_cells(parse, node);
    bool lacks_value =
        strcmp(element->name, "property") == 0 && !cJSON_HasObjectItem(node, "value");
    return (Open){node, lacks_value ? "value" : NULL, offset, false};
}

static void on_start(void *context, const char *name, const char **attributes) {
    Parse *parse = context;
    if (parse->depth == JSON_DEEPEST) refuse(parse, "nested deeper than the limit of 64");
    if (parse->refused) return;
    const Open *parent = &parse->open[parse->depth];
    Open *open = &parse->open[++parse->depth];
    *open = (Open){0};
    parse->text.count = 0;
    if (parse->depth == 1) {
        open->node = parse->root;
        parse->root->valueint = offset_now(parse);
        add_attributes(parse, open->node, attributes, false);
    } else if (parent->holds_cells && strcmp(name, "tile") == 0) {
        tiled_xml_add(list_in(parent->node, "data", offset_now(parse)), NULL,
                      cJSON_CreateNumber(strtod(attribute(attributes, "gid"), NULL)),
                      offset_now(parse));
    } else {
        for (int32_t i = 0; parent->node && i < COUNT_OF(ELEMENTS); i++)
            if (strcmp(ELEMENTS[i].name, name) == 0)
                *open = open_element(parse, &ELEMENTS[i], parent->node, attributes);
    }
}

static void on_text(void *context, const char *text, int length) {
    Parse *parse = context;
    if (!parse->open[parse->depth].text_key || length == 0) return;
    ARRAY_RESERVE(&parse->text, parse->text.count + length);
    memcpy(parse->text.items + parse->text.count, text, (size_t)length);
    parse->text.count += length;
}

static void on_end(void *context, const char *name) {
    (void)name;
    Parse *parse = context;
    if (parse->refused) return;
    const Open *open = &parse->open[parse->depth--];
    if (!open->text_key) return;
    ARRAY_PUSH(&parse->text, '\0');
    tiled_xml_add(open->node, open->text_key, cJSON_CreateString(parse->text.items),
                  open->text_offset);
    parse->text.count = 0;
}

// Entities are declared only in a document type's own subset.
static void on_doctype(void *context, const char *name, const char *system, const char *public_id,
                       int has_subset) {
    (void)name, (void)system, (void)public_id;
    if (has_subset) refuse(context, "XML entity declarations are not allowed; Tiled writes none");
}

static void report_syntax(const Parse *parse, int32_t size) {
    Place place = {parse->source, min_i(offset_now(parse), size)};
    enum XML_Error error = XML_GetErrorCode(parse->parser);
    if (error == XML_ERROR_INVALID_TOKEN && (uint8_t)place.source->text[place.offset] >= 0x80)
        faults_error(parse->loader->faults, place,
                     "this is Chinese punctuation, a curly quote, or text that is not UTF-8");
    else
        faults_error(parse->loader->faults, place, "this is not sound XML: %s",
                     error == XML_ERROR_NO_ELEMENTS ? "it ends too soon" : XML_ErrorString(error));
}

Json tiled_xml_load(Loader *loader, FileField file) {
    FileContents contents = file_read(loader->arena, file.path);
    Source *source = ARENA_NEW(loader->arena, Source, 1);
    *source =
        (Source){file.path, contents.bytes,
                 is_given(file.place) ? origin_of(file.place.source->origin, file.path) : NULL};
    if (!contents.bytes) {
        faults_error(loader->faults, is_given(file.place) ? file.place : (Place){source, 0},
                     "can't read \"%s\": %s", file.path, contents.failure);
        return (Json){0};
    }
    if (strlen(source->text) != (size_t)contents.size) {
        faults_error(loader->faults, (Place){source, 0},
                     "this file is not UTF-8 text; save it as UTF-8");
        return (Json){0};
    }
    if (strncmp(source->text, "\xEF\xBB\xBF", 3) == 0) source->text += 3;
    int32_t size = (int32_t)strlen(source->text);

    Parse parse = {loader, source, XML_ParserCreate("UTF-8"), cJSON_CreateObject(), .encoding = ""};
    ARRAY_PUSH(&loader->trees, parse.root);
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, on_start, on_end);
    XML_SetCharacterDataHandler(parse.parser, on_text);
    XML_SetStartDoctypeDeclHandler(parse.parser, on_doctype);
    bool parsed = XML_Parse(parse.parser, source->text, size, XML_TRUE) == XML_STATUS_OK;
    if (!parsed && !parse.refused) report_syntax(&parse, size);
    XML_ParserFree(parse.parser);
    free(parse.text.items);
    return (Json){parsed ? parse.root : NULL, source};
}
