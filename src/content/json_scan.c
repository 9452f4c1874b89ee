#include "content/json_scan.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const Source *source;
    char *text;
    int32_t size, at;
    OffsetList *offsets;
    Faults *faults;
    int32_t left_open; // the first bracket that seems to have taken an outer one's closer; or 0
} Scan;

static bool fail_at(const Scan *scan, int32_t offset, const char *cause) {
    return faults_error(scan->faults, (Place){scan->source, offset}, "%s", cause);
}

static bool comes_next(const Scan *scan, const char *text) {
    return strncmp(scan->text + scan->at, text, strlen(text)) == 0;
}

// The length of the UTF-8 character here, or 0 if there is none.
static int32_t character_length(const Scan *scan) {
    const unsigned char *bytes = (const unsigned char *)scan->text + scan->at;
    if (bytes[0] < 0x80) return bytes[0] != 0;
    int32_t length = bytes[0] < 0xC2 ? 0 : bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    for (int32_t i = 1; i < length; i++)
        if ((bytes[i] & 0xC0) != 0x80) return 0;
    return bytes[0] < 0xF5 ? length : 0;
}

static bool fail_encoding(const Scan *scan) {
    return faults_error(scan->faults, (Place){scan->source, scan->at},
                        "this file is not UTF-8 text; save it as UTF-8");
}

static int32_t line_start(const Scan *scan, int32_t offset) {
    while (offset > 0 && scan->text[offset - 1] != '\n')
        offset--;
    return offset;
}

static bool fail_expecting(const Scan *scan, const char *wanted) {
    static const struct {
        const char *marks, *cause;
    } SLIPS[] = {
        {"“”‘’「」", "this is a curly quote; JSON needs a straight \""},
        {"'", "this is a single quote; JSON needs a double \""},
        {"，、：；｛｝［］【】（）。",
         "this is Chinese punctuation; JSON needs the plain ASCII mark"},
        {"\u3000\u00a0", "this is a wide or no-break space; JSON needs a plain one"},
    };
    Place place = {scan->source, scan->at};
    if (scan->at >= scan->size && scan->left_open)
        return fail_at(scan, scan->left_open,
                       "the file ends too soon; by the indentation, this bracket is never closed");
    if (scan->at >= scan->size)
        return faults_error(scan->faults, place, "the file ends where %s should follow", wanted);
    char character[5] = {0};
    memcpy(character, scan->text + scan->at, (size_t)character_length(scan));
    if (!character[0]) return fail_encoding(scan);
    for (int32_t i = 0; i < COUNT_OF(SLIPS); i++)
        if (strstr(SLIPS[i].marks, character)) return fail_at(scan, scan->at, SLIPS[i].cause);
    const char *curly = strstr(scan->text + line_start(scan, scan->at), "”");
    return faults_error(scan->faults, place, "expected %s, not '%s'%s", wanted, character,
                        curly && curly < scan->text + scan->at
                            ? "; should the curly quote before it be a straight \"?"
                            : "");
}

static inline bool skip_blanks(Scan *scan) {
    for (;;) {
        char *start = scan->text + scan->at;
        while (*start == ' ' || *start == '\n' || *start == '\r' || *start == '\t')
            start++;
        scan->at = (int32_t)(start - scan->text);
        if (start[0] != '/' || (start[1] != '/' && start[1] != '*')) return true;
        const char *end =
            start[1] == '/' ? start + strcspn(start, "\r\n") : strstr(start + 2, "*/");
        if (!end) return fail_at(scan, scan->at, "this comment is never closed with */");
        memset(start, ' ', (size_t)(end - start) + (start[1] == '*' ? 2 : 0));
    }
}

static bool scan_escape(Scan *scan) {
    const char *escape = scan->text + scan->at + 1;
    bool plain = *escape && strchr("\"\\/bfnrt", *escape);
    bool coded = *escape == 'u' && strspn(escape + 1, "0123456789abcdefABCDEF") >= 4 &&
                 strncmp(escape, "u0000", 5) != 0;
    if (!plain && !coded)
        return fail_at(scan, scan->at,
                       "unknown escape; write \\\\ for a backslash, or / in a path");
    scan->at += 2;
    return true;
}

static bool scan_string(Scan *scan) {
    int32_t start = scan->at++;
    while (scan->text[scan->at] != '"') {
        char next = scan->text[scan->at];
        if (next >= ' ' && next < 0x7F && next != '\\') {
            scan->at++;
            continue;
        }
        if (scan->at >= scan->size || next == '\n' || next == '\r')
            return fail_at(scan, start, "this text has no closing \" on its line");
        int32_t length = character_length(scan);
        if (length == 0) return fail_encoding(scan);
        if (next != '\\')
            scan->at += length;
        else if (!scan_escape(scan))
            return false;
    }
    scan->at++;
    return true;
}

static bool scan_word(Scan *scan) {
    const char *word = scan->text + scan->at;
    int32_t length = 0;
    while (word[length] >= '0' && word[length] <= '9')
        length++;
    if (length > 0 && (word[length] == ',' || word[length] == '}')) { // most are this simple
        scan->at += length;
        return true;
    }
    while (isalnum((unsigned char)word[length]) || (word[length] && strchr("+-._", word[length])))
        length++;
    if (length == 0) return fail_expecting(scan, "a value");
    bool fine = (length == 4 && (comes_next(scan, "true") || comes_next(scan, "null"))) ||
                (length == 5 && comes_next(scan, "false"));
    const char *digits = word + (word[0] == '-');
    if (isdigit((unsigned char)*digits)) {
        char *end = NULL;
        fine = strspn(digits, "0123456789") == (size_t)(word + length - digits);
        if (!fine) strtod(word, &end);
        fine |= end == word + length && strspn(word, "0123456789+-.eE") == (size_t)length;
    }
    if (!fine)
        return faults_error(scan->faults, (Place){scan->source, scan->at},
                            "%.*s is not a JSON value; text needs quotes, a number looks like 0.5, "
                            "and true, false and null are in lower case",
                            length > 40 ? 40 : length, word);
    scan->at += length;
    return true;
}

static bool scan_value(Scan *scan, int32_t depth);

// A map's tiles and a sheet's frames are too many for a tree, so they are read from the source's
// text.
static void blank_tiles(Scan *scan) {
    char *list = scan->text + scan->at + strspn(scan->text + scan->at, " \t\r\n");
    if (*list++ != '[') return;
    size_t length = strspn(list, "0123456789, \t\r\n");
    if (list[length] == ']') memset(list, ' ', length);
}

static bool scan_key(Scan *scan) {
    bool is_data = scan->text[scan->at] == '"' && scan->text[scan->at + 1] == 'd' &&
                   comes_next(scan, "\"data\"");
    if (scan->text[scan->at] != '"') return fail_expecting(scan, "a key in double quotes");
    if (!scan_string(scan) || !skip_blanks(scan)) return false;
    if (scan->text[scan->at] != ':') return fail_expecting(scan, "':'");
    scan->at++;
    if (is_data) blank_tiles(scan);
    return true;
}

// A closer that begins a line should stand no further left than the line of its opener begins.
static void note_if_left_open(Scan *scan, int32_t opener) {
    int32_t start = scan->at;
    while (scan->text[start - 1] == ' ' || scan->text[start - 1] == '\t')
        start--;
    if (!scan->left_open && scan->text[start - 1] == '\n' &&
        (size_t)(scan->at - start) < strspn(scan->text + line_start(scan, opener), " \t"))
        scan->left_open = opener;
}

static bool scan_members(Scan *scan, char closer, int32_t depth) {
    if (depth > JSON_DEEPEST) return fail_at(scan, scan->at, "nested deeper than the limit of 64");
    int32_t opener = scan->at++;
    if (!skip_blanks(scan)) return false;
    while (scan->text[scan->at] != closer) {
        if ((closer == '}' && !scan_key(scan)) || !scan_value(scan, depth)) return false;
        if (scan->text[scan->at] == closer) break;
        if (scan->text[scan->at] != ',')
            return fail_expecting(scan, closer == '}' ? "',' or '}'" : "',' or ']'");
        int32_t comma = scan->at++;
        if (!skip_blanks(scan)) return false;
        if (scan->text[scan->at] == closer) scan->text[comma] = ' ';
    }
    note_if_left_open(scan, opener);
    scan->at++;
    return true;
}

static bool scan_value(Scan *scan, int32_t depth) {
    if (!skip_blanks(scan)) return false;
    ARRAY_PUSH(scan->offsets, scan->at);
    char first = scan->text[scan->at];
    bool fine = first == '{'   ? scan_members(scan, '}', depth + 1)
                : first == '[' ? scan_members(scan, ']', depth + 1)
                : first == '"' ? scan_string(scan)
                               : scan_word(scan);
    return fine && skip_blanks(scan);
}

// NOLINTNEXTLINE(readability-non-const-parameter): `text` is written through the Scan
bool json_scan(const Source *source, char *text, int32_t size, OffsetList *offsets,
               Faults *faults) {
    Scan scan = {source, text, size, 0, offsets, faults, 0};
    if (strlen(text) != (size_t)size) return fail_encoding(&scan);
    if (!scan_value(&scan, 0)) return false;
    return scan.at == size || fail_expecting(&scan, "the end of the file");
}
