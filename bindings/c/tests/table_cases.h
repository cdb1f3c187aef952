// Reads a line of tables/expected.jsonl, for C and for C++.

#ifndef TABLE_CASES_H
#define TABLE_CASES_H

#include "table.h"

enum { MAX_TABLE_VARIABLES = 4, MAX_ITEMS = 16, ROLLS_IN_CASE = 5 };

typedef struct ExpectedRate {
    Line item;
    double chance, mean;
} ExpectedRate;

typedef struct TableCase {
    // The bytes of the file, which the caller frees, and its name up to the dot.
    char *bytes;
    size_t length;
    Line name, table;
    size_t variable_count, item_count;
    DiceVariable names[MAX_TABLE_VARIABLES];
    DiceTotal totals[MAX_TABLE_VARIABLES];
    ExpectedRate rates[MAX_ITEMS];
    double nothing;
    uint64_t seed;
    int is_deck;
    // What is left of `[["item", amount], ...], ...]`, which has a list for each roll.
    const char *rolls;
} TableCase;

// The text after the JSON string whose opening quote is here.
static inline char *after_string(char *json) {
    for (json++; *json != '"'; json++) {
        json += *json == '\\';
    }
    return json + 1;
}

// It is static, because Emscripten's stack is small.
static inline TableCase *read_table_case(const char *folder, char *json) {
    static TableCase found;
    Line path = {""};
    memset(&found, 0, sizeof found);
    found.name = read_string(after(json, "\"file\": \""));
    append(&path, "", "tables/%s", found.name.text);
    found.bytes = read_file(folder, path.text, &found.length);
    *strchr(found.name.text, '.') = '\0';
    found.table = read_string(after(json, "\"table\": \""));

    for (char *next = after(json, "\"variables\": {"); *next != '}'; found.variable_count++) {
        char *name = after(next, "\""), *value = after(name, ": \"");
        CHECK(found.variable_count < MAX_TABLE_VARIABLES);
        found.names[found.variable_count].name = name;
        found.names[found.variable_count].name_length = strcspn(name, "\"");
        found.totals[found.variable_count] = read_total(value);
        next = after(value, "\"");
    }
    for (char *next = after(json, "\"rates\": {"); *next != '}'; found.item_count++) {
        CHECK(found.item_count < MAX_ITEMS);
        ExpectedRate *rate = &found.rates[found.item_count];
        next = strchr(next, '"');
        rate->item = read_string(next + 1);
        rate->chance = strtod(after(after_string(next), "["), &next);
        rate->mean = strtod(next + 1, &next);
        next++;
    }
    found.nothing = strtod(after(json, "\"nothing\": "), NULL);
    found.seed = strtoull(after(json, "\"seed\": "), NULL, 10);
    found.is_deck = *after(json, "\"deck\": ") == 't';
    found.rolls = after(json, "\"rolls\": [");
    return &found;
}

// Adds a drop to a roll that is written as the cases are. No item there needs an escape.
static inline void append_drop(Line *roll, const char *item, size_t length, int64_t amount) {
    append(roll, ", ", "[\"%.*s\", %ld]", (int)length, item, (long)amount);
}

static inline void check_next_roll(TableCase *expected, const Line *drops) {
    Line roll = {""};
    append(&roll, "", "[%s]", drops->text);
    if (strncmp(expected->rolls, roll.text, strlen(roll.text)) != 0) {
        CHECK_TEXT(roll.text, expected->rolls);
    }
    // A comma and a space follow it, or the end of the line.
    expected->rolls += strlen(roll.text) + 2;
}

#endif
