#include "app/arena/label.h"

#include <stdbool.h>
#include <string.h>

enum { NO_LETTER = -1 };

// Moves `text` past one letter, or past one byte if it begins none.
static int32_t next_letter(const char **text) {
    static const int32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80) return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4) return NO_LETTER;
    int32_t more = 1 + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0), letter = bytes[0] & 0x3F >> more;
    for (int32_t i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80) return NO_LETTER;
        letter = letter << 6 | (bytes[i] & 0x3F);
    }
    *text += more;
    return letter < LEAST[more] || letter > 0x10FFFF ? NO_LETTER : letter;
}

static bool is_between(int32_t letter, int32_t first, int32_t last) {
    return letter >= first && letter <= last;
}

const char *label_of(Arena *arena, const char *text) {
    char *label = ARENA_NEW(arena, char, strlen(text) + 1), *end = label;
    while (*text) {
        const char *start = text;
        int32_t letter = next_letter(&text);
        bool is_barred = letter < ' ' || is_between(letter, 0x7F, 0x9F) ||
                         is_between(letter, 0xD800, 0xDFFF) || is_between(letter, 0xFFFE, 0xFFFF);
        if (is_barred) *end++ = '?';
        while (!is_barred && start < text)
            *end++ = *start++;
    }
    return label;
}

int32_t label_width(const char *label) {
    // Hangul, Chinese and Japanese, their full-width forms, and emoji.
    static const int32_t WIDE[][2] = {{0x1100, 0x115F},  {0x2E80, 0xA4CF}, {0xAC00, 0xD7A3},
                                      {0xF900, 0xFAFF},  {0xFF01, 0xFF60}, {0x1F300, 0x1FAFF},
                                      {0x20000, 0x3FFFF}};
    int32_t width = 0;
    while (*label) {
        int32_t letter = next_letter(&label);
        width += !is_between(letter, 0x300, 0x36F); // an accent sits on the letter before it
        for (int32_t i = 0; i < COUNT_OF(WIDE); i++)
            width += is_between(letter, WIDE[i][0], WIDE[i][1]);
    }
    return width;
}
