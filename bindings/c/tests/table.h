// Reads the files of testdata, and writes results in their format so that they compare as text.

#ifndef TABLE_H
#define TABLE_H

#include <stdarg.h>

#include "check.h"

enum { MAX_COLUMNS = 8 };

// The whole of a file, with a NUL after it. The caller frees it.
static inline char *read_file(const char *folder, const char *name, size_t *length) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    CHECK(fseek(file, 0, SEEK_END) == 0);
    *length = (size_t)ftell(file);
    rewind(file);
    char *bytes = (char *)calloc(*length + 1, 1);
    CHECK(bytes && fread(bytes, 1, *length, file) == *length);
    fclose(file);
    return bytes;
}

// Ends `*text` at the first separator, gives that piece and leaves the rest.
static inline char *take_until(char **text, char separator) {
    char *piece = *text, *end = strchr(piece, separator);
    *text = end ? end + 1 : piece + strlen(piece);
    if (end) {
        *end = '\0';
    }
    return piece;
}

// Reads numbers with commas between them, and gives their count.
static inline size_t read_integers(char *text, int64_t *values, size_t capacity) {
    size_t count = 0;
    while (*text) {
        CHECK(count < capacity);
        values[count++] = strtoll(take_until(&text, ','), NULL, 10);
    }
    return count;
}

typedef struct Line {
    char text[1024];
} Line;

// Adds to a line, after `separator` unless it is empty.
static inline void append(Line *line, const char *separator, const char *format, ...) {
    char piece[sizeof line->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(piece, sizeof piece, format, arguments);
    va_end(arguments);
    CHECK(strlen(line->text) + strlen(separator) + strlen(piece) < sizeof line->text);
    strcat(strcat(line->text, *line->text ? separator : ""), piece);
}

// The text after a key, in a line of JSON that has no key twice.
static inline char *after(char *json, const char *key) {
    char *found = strstr(json, key);
    CHECK(found);
    return found + strlen(key);
}

// Copies a JSON string from after its opening quote. Its only escape is that of a quote.
static inline Line read_string(const char *json) {
    Line line = {""};
    for (size_t length = 0; *json != '"'; length++) {
        CHECK(length + 1 < sizeof line.text);
        json += *json == '\\';
        line.text[length] = *json++;
    }
    return line;
}

// Reads "-3", "1.25" or "5/4". A decimal is not put in lowest terms.
static inline DiceTotal read_total(const char *text) {
    const int sign = *text == '-' ? -1 : 1;
    char *rest;
    DiceTotal total = {strtoll(text, &rest, 10), 1};
    if (*rest == '/') {
        total.denominator = strtoll(rest + 1, NULL, 10);
    } else if (*rest == '.') {
        for (rest++; *rest >= '0' && *rest <= '9'; rest++) {
            total.numerator = 10 * total.numerator + sign * (*rest - '0');
            total.denominator *= 10;
        }
    }
    return total;
}

// The row that is being replayed, for the report of a failure.
static const char *current_file;
static int current_line;

static inline void report_row(void) {
    if (current_file) {
        fprintf(stderr, "in %s, line %d\n", current_file, current_line);
    }
}

// Calls `replay` with the columns of each row that is no comment.
static inline void replay_rows(const char *folder, const char *name, void (*replay)(char **)) {
    size_t length;
    char *bytes = read_file(folder, name, &length), *rest = bytes;
    int rows = 0;
    current_file = name;
    for (current_line = 1; *rest; current_line++) {
        char *line = take_until(&rest, '\n'), *columns[MAX_COLUMNS];
        if (*line && *line != '#' && strncmp(line, "{\"about\"", 8) != 0) {
            for (int index = 0; index < MAX_COLUMNS; index++) {
                columns[index] = take_until(&line, '\t');
            }
            replay(columns);
            rows++;
        }
    }
    CHECK(rows > 0);
    current_file = NULL;
    printf("%s: %d rows\n", name, rows);
    free(bytes);
}

#endif
