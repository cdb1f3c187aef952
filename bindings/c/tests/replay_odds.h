// The rows of odds.jsonl and mechanics.jsonl, and a hash of every bit of their odds.

#ifndef REPLAY_ODDS_H
#define REPLAY_ODDS_H

#include "table.h"

// FNV-1a, fed with the low byte first so that byte order does not matter.
static uint64_t odds_hash = 0xCBF29CE484222325u;

static void hash_word(uint64_t word) {
    for (int shift = 0; shift < 64; shift += 8) {
        odds_hash = (odds_hash ^ (word >> shift & 0xFF)) * 0x100000001B3u;
    }
}

static void hash_double(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    hash_word(bits);
}

// Reads all of the odds, and adds them to the hash. The caller frees the rows.
static DiceOddsRow *read_and_hash(const DiceOdds *odds, DiceOddsInfo *info) {
    CHECK_OK(dice_odds_info(odds, info));
    DiceOddsRow *rows = malloc(info->row_count * sizeof *rows);
    CHECK_OK(dice_odds_rows(odds, rows, info->row_count, NULL));
    hash_double(info->summary.mean);
    hash_double(info->std_dev);
    hash_double(info->omitted);
    for (size_t index = 0; index < info->row_count; index++) {
        hash_word((uint64_t)rows[index].value.numerator);
        hash_word((uint64_t)rows[index].value.denominator);
        hash_double(rows[index].probability);
        hash_double(rows[index].at_least);
        hash_double(rows[index].at_most);
    }
    return rows;
}

static double to_double(DiceTotal total) {
    return (double)total.numerator / (double)total.denominator;
}

static void check_bound(const char *expected, uint32_t is_bounded, DiceTotal bound) {
    if (strncmp(expected, "null", 4) == 0) {
        CHECK(!is_bounded);
    } else {
        CHECK(is_bounded && to_double(bound) == strtod(expected, NULL));
    }
}

// Each of `[value, probability], ...` is a row. Both are in ascending order.
static void check_points(char *points, const DiceOddsRow *rows, size_t count) {
    size_t index = 0;
    while ((points = strchr(points, '['))) {
        double value = strtod(points + 1, &points), probability = strtod(points + 1, &points);
        while (index < count && to_double(rows[index].value) < value) {
            index++;
        }
        CHECK(index < count && to_double(rows[index].value) == value);
        CHECK(distance(rows[index].probability, probability) < 1.1e-11);
    }
}

static void replay_odds(char **row) {
    char *json = row[0], *notation = after(json, "\"notation\": \"");
    DiceExpression *expression;
    CHECK_OK(dice_expression_parse(notation, strcspn(notation, "\""), &expression, NULL));

    DiceVariable variable;
    DiceInputs inputs = {.flags = DICE_INPUTS_EXACT_TOTALS, .variables = &variable};
    if (strstr(json, "\"variables\"")) {
        char *name = after(json, "\"variables\": {\"");
        variable = (DiceVariable){name, strcspn(name, "\""), strtoll(after(name, ":"), NULL, 10)};
        inputs.variable_count = 1;
    }

    DiceOdds *odds;
    DiceOddsInfo info;
    CHECK_OK(dice_expression_odds(expression, 0, &inputs, &odds, NULL));
    DiceOddsRow *rows = read_and_hash(odds, &info);

    DiceSummary summary = info.summary;
    CHECK_NEAR(summary.mean, strtod(after(json, "\"mean\": "), NULL));
    CHECK_NEAR(info.std_dev, strtod(after(json, "\"std_dev\": "), NULL));
    check_bound(after(json, "\"min\": "), summary.flags & DICE_SUMMARY_HAS_MIN, summary.min);
    check_bound(after(json, "\"max\": "), summary.flags & DICE_SUMMARY_HAS_MAX, summary.max);
    check_points(after(json, "\"points\": ["), rows, info.row_count);

    free(rows);
    dice_odds_free(odds);
    dice_expression_free(expression);
}

// The chance of the whole number or the word in quotes that `json` begins with.
static double chance_of(const DiceOdds *odds, const char *json) {
    DiceOddsRow row;
    if (*json == '"') {
        Line word = read_string(json + 1);
        CHECK_OK(dice_odds_probability_of_word(odds, word.text, strlen(word.text), &row.probability,
                                               NULL));
    } else {
        CHECK_OK(dice_odds_at(odds, &(DiceTotal){strtoll(json, NULL, 10), 1}, &row));
    }
    return row.probability;
}

static void replay_rule_odds(char **row) {
    char *json = row[0];
    Line notation = read_string(after(json, "\"notation\": \""));
    DiceExpression *expression = parsed(notation.text);
    DiceOdds *odds;
    DiceOddsInfo info;
    const DiceInputs inputs = {.flags = DICE_INPUTS_EXACT_TOTALS};
    CHECK_OK(dice_expression_odds(expression, 0, &inputs, &odds, NULL));
    free(read_and_hash(odds, &info));
    if (strstr(json, "\"mean\"")) {
        CHECK_NEAR(info.summary.mean, strtod(after(json, "\"mean\": "), NULL));
    }
    // Each outcome is `[value, probability]`, and no word has a comma or a bracket.
    for (char *point = after(json, "\"outcomes\": ["); (point = strchr(point, '['));) {
        point++;
        CHECK(distance(chance_of(odds, point), strtod(after(point, ","), NULL)) < 1e-12);
    }
    dice_odds_free(odds);
    dice_expression_free(expression);
}

#endif
