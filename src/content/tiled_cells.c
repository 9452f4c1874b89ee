// A tile layer's cells: as numbers or in Base64, packed or not, whole or in chunks.
#include "content/tiled_reader.h"

#include <stdlib.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>

enum {
    CHUNK_SIDE = 16, // Tiled's picture of an infinite map grows by this many tiles
    MOST_FULL_LAYERS = 32,
    FARTHEST_CHUNK = 100000,
};

#define BLANKS " \t\r\n"

typedef enum { PACKED_NOT, PACKED_ZLIB, PACKED_GZIP } Packing;

typedef struct {
    TiledReader *reader;
    Packing packing;
    Json data;
    uint32_t *cells;
    int32_t count;
} Block;

bool tiled_cells_check(TiledReader *reader, uint32_t cell, Place place) {
    int32_t number = (int32_t)(cell & CELL_TILE);
    return number == 0 ||
           (number < reader->map->tiles.count && reader->map->tiles.items[number].defined) ||
           faults_error(reader->loader->faults, place, "no tileset has tile %d", number);
}

static bool has_all(const Block *block, int64_t found) {
    return found == block->count ||
           faults_error(block->reader->loader->faults, json_place(block->data),
                        "this must be a list of %d tiles, but it has %s", block->count,
                        found < block->count ? "fewer" : "more");
}

// Straight from the text: a tree of so many numbers would be slow, and twenty times the size.
static bool read_text(const Block *block) {
    const Source *source = block->data.source;
    const char *at = source->text + json_place(block->data).offset + 1;
    int32_t found = 0;
    for (at += strspn(at, BLANKS); *at != ']' && *at != '<' && found <= block->count; found++) {
        Place place = {source, (int32_t)(at - source->text)};
        uint64_t cell = 0;
        while (*at >= '0' && *at <= '9' && cell <= UINT32_MAX)
            cell = cell * 10 + (uint64_t)(*at++ - '0');
        bool is_number = at > source->text + place.offset && cell <= UINT32_MAX;
        if (*at != ',') at += strspn(at, BLANKS);
        if (!is_number || (*at != ',' && *at != ']' && *at != '<'))
            return faults_error(block->reader->loader->faults, place,
                                "expected the number of a tile, and then a comma");
        if (!tiled_cells_check(block->reader, (uint32_t)cell, place)) return false;
        if (found < block->count) block->cells[found] = (uint32_t)cell;
        at += *at == ',';
        while (*at && *at <= ' ')
            at++;
    }
    return has_all(block, found);
}

static bool read_list(const Block *block) {
    if (!has_all(block, cJSON_GetArraySize(block->data.node))) return false;
    uint32_t *cell = block->cells;
    JSON_EACH(item, block->data) {
        double number = cJSON_GetNumberValue(item.node);
        if (!(number >= 0 && number <= UINT32_MAX && number == floor(number)))
            return json_expected(block->reader->loader, item, "the number of a tile");
        if (!tiled_cells_check(block->reader, *cell++ = (uint32_t)number, json_place(item)))
            return false;
    }
    return true;
}

// Returns how many bytes it made, or NONE.
static int32_t decode_base64(const char *text, uint8_t *bytes) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0}; // plus one
    for (int32_t i = 0; i < 64; i++)
        values[(uint8_t)DIGITS[i]] = (uint8_t)(i + 1);
    int32_t size = 0, held = 0;
    for (uint32_t bits = 0; *text; text++) {
        if (!values[(uint8_t)*text]) {
            if (!strchr(BLANKS "=", *text)) return NONE;
            continue;
        }
        bits = bits << 6 | (values[(uint8_t)*text] - 1u);
        if ((held += 6) >= 8) bytes[size++] = (uint8_t)(bits >> (held -= 8));
    }
    return size;
}

// Never past the cells' own room. Returns its size, or more than fits, or NONE if it is damaged.
static int64_t unpack(const Block *block, const uint8_t *bytes, int32_t size) {
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .next_out = (Bytef *)block->cells,
                       .avail_out = 4 * (uInt)block->count};
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return NONE; // either header will do
    int result = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (result == Z_STREAM_END) return (int64_t)stream.total_out;
    return result == Z_BUF_ERROR && stream.avail_in > 0 ? 4 * (block->count + (int64_t)1) : NONE;
}

static bool read_base64(const Block *block) {
    const char *text = block->data.node->valuestring;
    uint8_t *bytes = NEW(uint8_t, strlen(text));
    int64_t size = decode_base64(text, bytes);
    const char *kind = size == NONE ? "Base64" : block->packing == PACKED_GZIP ? "gzip" : "zlib";
    if (size != NONE && block->packing != PACKED_NOT)
        size = unpack(block, bytes, (int32_t)size);
    else if (size == 4 * (int64_t)block->count)
        memcpy(block->cells, bytes, (size_t)size);
    free(bytes);
    if (size == NONE)
        return faults_error(block->reader->loader->faults, json_place(block->data),
                            "this layer's %s data is damaged", kind);
    if (!has_all(block, size > 4 * (int64_t)block->count ? size : size / 4)) return false;
    for (uint32_t *cell = block->cells; cell < block->cells + block->count; cell++) {
        const uint8_t *parts = (const uint8_t *)cell;
        *cell = parts[0] | (uint32_t)parts[1] << 8 | (uint32_t)parts[2] << 16 |
                (uint32_t)parts[3] << 24;
        if (!tiled_cells_check(block->reader, *cell, json_place(block->data))) return false;
    }
    return true;
}

static bool read_block(Block *block, Json owner) {
    Loader *loader = block->reader->loader;
    block->data = json_need(loader, owner, "data");
    if (!block->data.node) return false;
    if (cJSON_IsString(block->data.node)) return read_base64(block);
    if (!json_is_list(loader, block->data)) return false;
    return block->data.node->child ? read_list(block) : read_text(block);
}

static Rect chunk_bounds(Loader *loader, Json chunk) {
    Rect bounds = {0, 0, 1, 1};
    if (!json_is_object(loader, chunk)) return bounds;
    json_whole(loader, json_need(loader, chunk, "x"), -FARTHEST_CHUNK, FARTHEST_CHUNK, &bounds.x);
    json_whole(loader, json_need(loader, chunk, "y"), -FARTHEST_CHUNK, FARTHEST_CHUNK, &bounds.y);
    json_whole(loader, json_need(loader, chunk, "width"), 1, MAP_MOST_TILES, &bounds.width);
    json_whole(loader, json_need(loader, chunk, "height"), 1, MAP_MOST_TILES, &bounds.height);
    return bounds;
}

static Rect in_whole_chunks(Rect rect) {
    int32_t x = divide_down(rect.x, CHUNK_SIDE), y = divide_down(rect.y, CHUNK_SIDE);
    return (Rect){x * CHUNK_SIDE, y * CHUNK_SIDE,
                  (divide_down(rect.x + rect.width - 1, CHUNK_SIDE) + 1 - x) * CHUNK_SIDE,
                  (divide_down(rect.y + rect.height - 1, CHUNK_SIDE) + 1 - y) * CHUNK_SIDE};
}

Rect tiled_cells_extent(Loader *loader, Json layers) {
    Rect extent = {0};
    JSON_EACH(layer, layers) {
        extent = rect_union(extent, tiled_cells_extent(loader, json_get(layer, "layers")));
        JSON_EACH(chunk, json_get(layer, "chunks")) {
            extent = rect_union(extent, in_whole_chunks(chunk_bounds(loader, chunk)));
        }
    }
    return extent;
}

static bool has_room(TiledReader *reader, Json json, int32_t cells) {
    const int64_t most = (int64_t)MOST_FULL_LAYERS * MAP_MOST_TILES * MAP_MOST_TILES;
    if (reader->cells_held > most) return false;
    return (reader->cells_held += cells) <= most ||
           faults_error(reader->loader->faults, json_place(json),
                        "this is past the limit of %d layers of %d x %d tiles", MOST_FULL_LAYERS,
                        MAP_MOST_TILES, MAP_MOST_TILES);
}

static bool read_chunk(Block block, Json chunk, Rect extent, Layer *layer) {
    TileMap *map = block.reader->map;
    Rect bounds = chunk_bounds(block.reader->loader, chunk);
    block.count = bounds.width * bounds.height;
    // A chunk of the usual size costs about as much in the file as it does here.
    if (block.count > CHUNK_SIDE * CHUNK_SIDE && !has_room(block.reader, chunk, block.count))
        return false;
    block.cells = NEW(uint32_t, block.count);
    bool fine = read_block(&block, chunk);
    for (int32_t i = 0; fine && i < block.count; i++) {
        if (!block.cells[i]) continue;
        Rect cell = {bounds.x - extent.x + i % bounds.width, bounds.y - extent.y + i / bounds.width,
                     1, 1};
        layer->cells[cell.y * map->width + cell.x] = block.cells[i];
        map->pictured = rect_union(map->pictured, in_whole_chunks(cell));
    }
    free(block.cells);
    return fine;
}

void tiled_cells_read(TiledReader *reader, Json json, Rect extent, Layer *layer) {
    static const char *const PACKINGS[] = {"", "zlib", "gzip"}, *const ENCODINGS[] = {"csv",
                                                                                      "base64"};
    Loader *loader = reader->loader;
    int32_t errors_before = loader->faults->errors;
    Block block = {reader, .count = extent.width * extent.height};
    Json packing = json_get(json, "compression");
    if (cJSON_IsString(packing.node) && strcmp(packing.node->valuestring, "zstd") == 0)
        faults_error(loader->faults, json_place(packing),
                     "the game can't read zstd (Zstandard) layers; in Map Properties, set Tile "
                     "Layer Format to CSV, zlib or gzip");
    else
        block.packing = (Packing)tiled_choice(loader, packing, PACKINGS, COUNT_OF(PACKINGS));
    tiled_choice(loader, json_get(json, "encoding"), ENCODINGS, COUNT_OF(ENCODINGS));
    if (loader->faults->errors > errors_before || !has_room(reader, json, block.count)) return;
    json_flag(loader, tiled_property(json, "standing"), &layer->standing);
    block.cells = layer->cells = ARENA_NEW(loader->arena, uint32_t, block.count);
    if (!reader->map->infinite) {
        read_block(&block, json);
        return;
    }
    JSON_EACH(chunk, json_get(json, "chunks")) {
        if (!read_chunk(block, chunk, extent, layer)) return;
    }
}
