// Checks that report where they failed and end the program.

#ifndef CHECK_H
#define CHECK_H

#include <dice.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

// A string literal as the pointer and length that the library takes.
#define TEXT(literal) (literal), sizeof(literal) - 1

#define CHECK(condition) check_at((condition) ? 1 : 0, #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(found, expected) \
    check_equal_at((long long)(found), (long long)(expected), #found, __FILE__, __LINE__)
#define CHECK_OK(call) CHECK_EQUAL(call, DICE_STATUS_OK)
#define CHECK_TEXT(found, expected) check_text_at(found, expected, #found, __FILE__, __LINE__)
#define CHECK_NEAR(found, expected) CHECK(distance(found, expected) < 1e-9)

static inline double distance(double a, double b) { return a < b ? b - a : a - b; }

static inline void check_at(int holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
        exit(1);
    }
}

static inline void check_equal_at(long long found, long long expected, const char *what,
                                  const char *file, int line) {
    if (found != expected) {
        fprintf(stderr, "%s:%d: %s is %lld, not %lld\n", file, line, what, found, expected);
        exit(1);
    }
}

static inline void check_text_at(const char *found, const char *expected, const char *what,
                                 const char *file, int line) {
    if (strcmp(found, expected) != 0) {
        fprintf(stderr, "%s:%d: %s is \"%s\", not \"%s\"\n", file, line, what, found, expected);
        exit(1);
    }
}

static inline int is_text(DiceText found, const char *expected) {
    return found.text && found.length == strlen(expected) &&
           memcmp(found.text, expected, found.length) == 0;
}

static inline DiceRng seeded(uint64_t seed) {
    DiceRng rng;
    CHECK_OK(dice_rng_seed(&rng, seed));
    return rng;
}

static inline DiceExpression *parsed(const char *notation) {
    DiceExpression *expression;
    CHECK_OK(dice_expression_parse(notation, strlen(notation), &expression, NULL));
    return expression;
}

static inline DiceTables *tables_of(const char *file) {
    DiceTables *tables;
    CHECK_OK(dice_tables_from_bytes(file, strlen(file), TEXT("loot"), &tables, NULL));
    return tables;
}

static inline const DiceTable *table_at(const DiceTables *tables, size_t index) {
    const DiceTable *table;
    CHECK_OK(dice_tables_table(tables, index, &table));
    return table;
}

#endif
