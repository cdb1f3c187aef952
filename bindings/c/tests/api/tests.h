// One function for each file of tests.

#ifndef TESTS_H
#define TESTS_H

#include "../check.h"

#define FACES(...) (const int64_t[]){__VA_ARGS__}, COUNT(((const int64_t[]){__VA_ARGS__}))

void test_library(void);
void test_rng(void);
void test_roll(void);
void test_sources(void);
void test_expression(void);
void test_fractions(void);
void test_draws(void);
void test_outcome(void);
void test_compose(void);
void test_sending(void);
void test_description(void);
void test_list(void);
void test_odds(void);
void test_tables(void);
void test_decks(void);
void test_threads(void);
void test_misuse(void);

static inline DiceSource supplied(const int64_t *faces, size_t count) {
    return (DiceSource){.kind = DICE_SOURCE_KIND_FACES, .faces = faces, .face_count = count};
}

// Rolls exactly these faces, with 3 for @str. The outcome outlives the expression.
static inline DiceBreakdown roll_into(DiceOutcome *outcome, const char *notation,
                                      const int64_t *faces, size_t count) {
    DiceExpression *expression = parsed(notation);
    const DiceVariable strength = {TEXT("str"), 3};
    const DiceInputs inputs = {.variables = &strength, .variable_count = 1};
    DiceSource source = supplied(faces, count);
    source.flags = DICE_SOURCE_TAKE_ALL_FACES;
    CHECK_OK(dice_expression_roll_into(expression, &source, &inputs, outcome, NULL));
    dice_expression_free(expression);

    DiceBreakdown breakdown;
    CHECK_OK(dice_outcome_breakdown(outcome, &breakdown));
    CHECK_EQUAL(breakdown.face_count, count);
    return breakdown;
}

static inline void check_part(const DiceExpression *expression, uint32_t part, size_t index,
                              const char *expected) {
    char text[128];
    CHECK_OK(dice_expression_text(expression, part, index, text, sizeof text, NULL));
    CHECK_TEXT(text, expected);
}

static inline DiceOdds *odds_of(const char *notation) {
    DiceExpression *expression = parsed(notation);
    DiceOdds *odds;
    CHECK_OK(dice_expression_odds(expression, 0, NULL, &odds, NULL));
    dice_expression_free(expression);
    return odds;
}

#endif
