// The rows of numbers.jsonl and floats.tsv.

#ifndef REPLAY_NUMBERS_H
#define REPLAY_NUMBERS_H

#include <math.h>

#include "replay_notation.h"
#include "replay_odds.h"

enum { MAX_VARIABLES = 4 };

// The variables of a case, in the order of their slots.
typedef struct Numbers {
    size_t count;
    DiceVariable names[MAX_VARIABLES];
    DiceTotal totals[MAX_VARIABLES];
    double doubles[MAX_VARIABLES], floats[MAX_VARIABLES];
    // A float keeps about seven digits, so it cannot carry a larger denominator.
    int fits_floats;
} Numbers;

// Reads `"name": "value", ...}`.
static Numbers read_numbers(char *json, const DiceExpression *expression) {
    Numbers numbers = {.fits_floats = 1};
    for (; *json != '}'; numbers.count++) {
        char *name = after(json, "\""), *value = after(name, ": \"");
        size_t length = strcspn(name, "\""), slot;
        CHECK_OK(dice_expression_slot(expression, name, length, &slot));
        CHECK(slot < MAX_VARIABLES);
        numbers.names[slot] = (DiceVariable){name, length, 0};
        numbers.totals[slot] = read_total(value);
        numbers.doubles[slot] = to_double(numbers.totals[slot]);
        numbers.floats[slot] = (float)numbers.doubles[slot];
        numbers.fits_floats &= numbers.totals[slot].denominator <= 100;
        json = after(value, "\"");
    }
    return numbers;
}

// Each row is `[seed, "first roll"]`.
static void check_first_rolls(char *json, const DiceExpression *expression,
                              const DiceInputs *inputs) {
    for (char *row = after(json, "\"seeded\": ["); (row = strchr(row, '['));) {
        DiceRng rng = seeded(strtoull(++row, NULL, 10)), twin = rng;
        DiceSource twins[] = {{.kind = DICE_SOURCE_KIND_RNG, .rng = &rng},
                              {.kind = DICE_SOURCE_KIND_RNG, .rng = &twin}};
        Rolled rolled;
        CHECK_OK(roll_both_ways(expression, twins, inputs, &rolled, NULL));
        const char *value = rolled.values.text;
        Line found = *value == '"' ? read_string(value + 1) : rolled.values;
        Line expected = read_string(after(row, "\""));
        CHECK_TEXT(found.text, expected.text);
    }
}

// Each outcome is `["total or word", probability]`, and together they are all that can come up.
static void check_outcomes(char *json, const DiceExpression *expression, DiceInputs inputs) {
    DiceOdds *odds;
    DiceOddsInfo info;
    size_t word_count;
    inputs.flags = DICE_INPUTS_EXACT_TOTALS;
    CHECK_OK(dice_expression_odds(expression, 0, &inputs, &odds, NULL));
    free(read_and_hash(odds, &info));
    dice_odds_words(odds, NULL, 0, &word_count);
    const char *end = after(json, "]], \"seeded\"");
    double sum = 0;
    for (char *point = after(json, "\"outcomes\": ["); (point = after(point, "[")) < end;) {
        const DiceTotal total = read_total(point + 1);
        DiceOddsRow row;
        if (word_count) {
            row.probability = chance_of(odds, point);
        } else {
            CHECK_OK(dice_odds_at(odds, &total, &row));
        }
        CHECK(distance(row.probability, strtod(after(point, ","), NULL)) < 1e-12);
        sum += row.probability;
    }
    CHECK_NEAR(sum, 1);
    dice_odds_free(odds);
}

static void replay_numbers(char **row) {
    char *json = row[0];
    Line notation = read_string(after(json, "\"notation\": \""));
    DiceExpression *expression = parsed(notation.text);
    const Numbers numbers = read_numbers(after(json, "\"variables\": {"), expression);
    const DiceInputs ways[] = {
        {.variables = numbers.names, .variable_count = numbers.count, .totals = numbers.totals},
        {.slot_count = numbers.count, .totals = numbers.totals},
        {.variables = numbers.names, .variable_count = numbers.count, .doubles = numbers.doubles},
        {.slot_count = numbers.count, .doubles = numbers.floats},
    };
    for (size_t way = 0; way < COUNT(ways); way++) {
        if (ways[way].totals || numbers.fits_floats) {
            check_first_rolls(json, expression, &ways[way]);
            check_outcomes(json, expression, ways[way]);
        }
    }
    dice_expression_free(expression);
}

// Not every C library's strtod reads these two words.
static double read_double(const char *text) {
    return strcmp(text, "nan") == 0   ? NAN
           : strcmp(text, "inf") == 0 ? INFINITY
                                      : strtod(text, NULL);
}

// A double, and its fraction or "refused". It is read alone, and as a variable.
static void replay_float(char **row) {
    const double number = read_double(row[0]);
    const DiceInputs inputs = {.doubles = &number, .slot_count = 1};
    DiceExpression *expression = parsed("@x");
    DiceSource source = {.kind = DICE_SOURCE_KIND_LOWEST};
    DiceTotal alone, rolled;
    DiceError error;
    const DiceStatus status =
        dice_expression_roll_totals(expression, &source, &inputs, &rolled, 1, NULL, &error);
    if (strcmp(row[1], "refused") == 0) {
        CHECK(status == DICE_STATUS_CANNOT_EVALUATE && strstr(error.message, "@x"));
        CHECK_EQUAL(dice_total_from_double(number, &alone, NULL), DICE_STATUS_INVALID_ARGUMENT);
    } else {
        Line found = {""};
        CHECK_OK(status);
        append_total(&found, rolled);
        CHECK_TEXT(found.text, row[1]);
        CHECK_OK(dice_total_from_double(number, &alone, NULL));
        CHECK(memcmp(&alone, &rolled, sizeof alone) == 0);
    }
    dice_expression_free(expression);
}

#endif
