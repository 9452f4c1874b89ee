#include "base/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_SHOWN = 200,   // finding a line reads the file up to it, so the list must end somewhere
    CONTEXT_BYTES = 60, // of the quoted line, on each side of the fault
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

__attribute__((format(printf, 4, 0))) static void
report(Faults *faults, Place place, const char *level, const char *format, va_list arguments) {
    static const char TOO_MANY[] = "wulin: there are more faults; mend these first\n";
    int32_t number = faults->errors + faults->warnings;
    if (number == MOST_SHOWN + 1) append(faults, TOO_MANY, sizeof TOO_MANY - 1);
    if (number > MOST_SHOWN) return;

    const char *path = place.source ? place.source->path : "wulin";
    const char *text = place.source ? place.source->text : NULL, *line_start = text;
    int32_t line = 1, column = 1;
    for (int32_t i = 0; text && i < place.offset; i++) {
        column += !continues_character(text[i]);
        if (text[i] == '\n' || (text[i] == '\r' && text[i + 1] != '\n')) {
            line++;
            column = 1;
            line_start = text + i + 1;
        }
    }
    char message[MESSAGE_BYTES];
    int used = place.source ? snprintf(message, sizeof message, ":%d:%d: %s: ", line, column, level)
                            : snprintf(message, sizeof message, ": %s: ", level);
    vsnprintf(message + used, sizeof message - (size_t)used, format, arguments);
    append_plain(faults, path, strlen(path));
    append_plain(faults, message, strlen(message));
    append(faults, "\n", 1);
    if (text) quote_line(faults, line_start, text + place.offset);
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
