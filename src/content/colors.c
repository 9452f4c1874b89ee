#include "content/colors.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

// Neighbours differ most, since factions take them in turn.
static const struct {
    const char *name;
    uint32_t color;
} NAMED[] = {
    {"blue", 0xFF4F8FCB},   {"red", 0xFFC3302F},    {"green", 0xFF4C9A62}, {"yellow", 0xFFE6B93C},
    {"purple", 0xFF8558A8}, {"orange", 0xFFE07F2E}, {"teal", 0xFF35A3A0},  {"pink", 0xFFEE8FA6},
    {"black", 0xFF403A50},  {"white", 0xFFF6F3EA},  {"brown", 0xFF8A6244}, {"grey", 0xFF8E949C},
};

static uint32_t color_named(const char *name) {
    for (int32_t i = 0; i < COUNT_OF(NAMED); i++)
        if (strcasecmp(NAMED[i].name, name) == 0) return NAMED[i].color;
    return 0;
}

bool color_parse(const char *text, uint32_t *out) {
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    bool in_hex = (digits == 6 || digits == 8) && !text[digits + 1];
    if (!in_hex && !color_named(text)) return false;
    *out = in_hex ? (uint32_t)strtoul(text + 1, NULL, 16) | (digits == 6 ? 0xFF000000 : 0)
                  : color_named(text);
    return true;
}

bool color_read(Loader *loader, Json value, uint32_t *out) {
    if (cJSON_IsString(value.node) && color_parse(value.node->valuestring, out)) return true;
    return value.node && json_expected(loader, value, "a colour such as \"#c3302f\" or \"red\"");
}

uint32_t color_for_faction(const char *id, int32_t number) {
    return color_named(id) ? color_named(id) : NAMED[number % COUNT_OF(NAMED)].color;
}
