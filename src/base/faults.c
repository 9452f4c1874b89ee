#include "base/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SHOWN = 200,    // finding a line reads the file up to it, so the list must end somewhere
    MOST_WEIGHED = 2000, // with those that only repeat another
    CONTEXT_BYTES = 60,  // of the quoted line, on each side of the fault
    MESSAGE_BYTES = 1024,
};

static void append(Faults *faults, const char *text, size_t length) {
    ARRAY_RESERVE(&faults->text, faults->text.count + (int32_t)length + 1);
    memcpy(faults->text.items + faults->text.count, text, length);
    faults->text.count += (int32_t)length;
    faults->text.items[faults->text.count] = '\0';
}

// Control characters from a user's file must not reach the terminal or break the line.
static void append_plain(Faults *faults, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++)
        append(faults, (unsigned char)text[i] < ' ' ? " " : text + i, 1);
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

static void quote_line(Faults *faults, const char *line, const char *spot) {
    const char *first = spot - line > CONTEXT_BYTES ? spot - CONTEXT_BYTES : line, *end = spot;
    while (first < spot && (continues_character(*first) || *first == ' ' || *first == '\t'))
        first++;
    while (*end && *end != '\n' && *end != '\r' &&
           (end - spot < CONTEXT_BYTES || continues_character(*end)))
        end++;
    if (first == end) return;
    append(faults, "    ", 4);
    append_plain(faults, first, (size_t)(end - first));
    append(faults, "\n", 1);
}

Spot place_spot(Place place) {
    const char *text = place.source ? place.source->text : NULL;
    Spot spot = {1, 1, text};
    if (!text) return spot;
    for (const char *end = text; (end += strcspn(end, "\r\n")) < text + place.offset; end++) {
        spot.line += end[0] == '\n' || end[1] != '\n';
        spot.line_start = end + 1;
    }
    for (const char *at = spot.line_start; at < text + place.offset; at++)
        spot.column += !continues_character(*at);
    return spot;
}

bool faults_are_full(const Faults *faults) {
    return faults->shown > MOST_SHOWN || faults->errors + faults->warnings > MOST_WEIGHED;
}

// The line from `start` on is taken back if it has been said already, or is one too many.
static bool keeps_line(Faults *faults, int32_t start) {
    static const char TOO_MANY[] = "wulin: there are more faults; mend these first\n";
    char *added = faults->text.items + start;
    bool is_new = strstr(faults->text.items, added) == added;
    if (is_new && ++faults->shown <= MOST_SHOWN) return true;
    faults->text.count = start;
    append(faults, TOO_MANY, is_new ? sizeof TOO_MANY - 1 : 0);
    return false;
}

__attribute__((format(printf, 4, 0))) static void
report(Faults *faults, Place place, const char *level, const char *format, va_list arguments) {
    if (faults_are_full(faults)) return;
    const char *path = place.source ? place.source->path : "wulin";
    Spot spot = place_spot(place);
    char message[MESSAGE_BYTES];
    int used = place.source ? snprintf(message, sizeof message, ":%d:%d: %s: ", spot.line,
                                       spot.column, level)
                            : snprintf(message, sizeof message, ": %s: ", level);
    vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    int32_t start = faults->text.count;
    append_plain(faults, path, strlen(path));
    append_plain(faults, message, strlen(message));
    append(faults, "\n", 1);
    if (keeps_line(faults, start) && place.source && spot.line_start)
        quote_line(faults, spot.line_start, place.source->text + place.offset);
}

void faults_take(Faults *faults, Faults *more) {
    bool kept = false;
    for (const char *line = faults_text(more); *line; line += strcspn(line, "\n") + 1) {
        bool is_quoted = line[0] == ' ';
        int32_t start = faults->text.count;
        if (is_quoted ? !kept : faults->shown > MOST_SHOWN) continue;
        append(faults, line, strcspn(line, "\n") + 1);
        kept = !is_quoted && keeps_line(faults, start);
    }
    faults->errors += more->errors;
    faults->warnings += more->warnings;
    faults_free(more);
}

bool faults_error(Faults *faults, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    faults->errors++;
    report(faults, place, "error", format, arguments);
    va_end(arguments);
    return false;
}

void faults_warn(Faults *faults, Place place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    faults->warnings++;
    report(faults, place, "warning", format, arguments);
    va_end(arguments);
}

const char *faults_text(const Faults *faults) {
    return faults->text.items ? faults->text.items : "";
}

void faults_free(Faults *faults) {
    free(faults->text.items);
    *faults = (Faults){0};
}
