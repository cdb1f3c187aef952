// Variables that are doubles and totals.

#include <math.h>

#include "tests.h"

static const DiceVariable NAMES[] = {{TEXT("b"), 99}, {TEXT("unused"), 99}, {TEXT("a"), 99}};
static DiceError error;
static DiceTotal total;

static DiceStatus roll(const char *notation, DiceInputs inputs) {
    DiceExpression *expression = parsed(notation);
    DiceSource source = {.kind = DICE_SOURCE_KIND_HIGHEST};
    DiceStatus status =
        dice_expression_roll_totals(expression, &source, &inputs, &total, 1, NULL, &error);
    dice_expression_free(expression);
    return status;
}

static DiceInputs named(const double *doubles, const DiceTotal *totals) {
    return (DiceInputs){
        .variables = NAMES, .variable_count = COUNT(NAMES), .doubles = doubles, .totals = totals};
}

static void fractions_are_given_by_name_or_by_slot(void) {
    const DiceInputs ways[] = {
        named((const double[]){0.1f, NAN, 2.5}, NULL),
        named(NULL, (const DiceTotal[]){{1, 10}, {1, 0}, {250, 100}}),
        {.doubles = (const double[]){2.5, 0.3 - 0.2}, .slot_count = 2},
        {.totals = (const DiceTotal[]){{5, 2}, {2, 20}}, .slot_count = 2},
    };
    for (size_t index = 0; index < COUNT(ways); index++) {
        CHECK_OK(roll("d6*@a-@b", ways[index]));
        CHECK(total.numerator == 149 && total.denominator == 10);
        CHECK_EQUAL(roll("@a+@b+@c", ways[index]), DICE_STATUS_CANNOT_EVALUATE);
        CHECK(error.kind == DICE_ERROR_KIND_MISSING_VARIABLE && strstr(error.message, "@c"));
        CHECK_EQUAL(roll("(@a)d6+@b", ways[index]), DICE_STATUS_CANNOT_EVALUATE);
        CHECK(strstr(error.message, "whole"));
        if (ways[index].slot_count) {
            CHECK_EQUAL(roll("@a", ways[index]), DICE_STATUS_CANNOT_EVALUATE);
            CHECK(error.kind == DICE_ERROR_KIND_OUT_OF_RANGE && strstr(error.message, "2 given"));
        }
    }
}

static void a_value_that_is_no_number_is_refused_by_name(void) {
    const double refused[] = {NAN, INFINITY, -INFINITY, 1e30, 1e-30};
    for (size_t index = 0; index < COUNT(refused); index++) {
        const double doubles[] = {1, 1, refused[index]};
        const DiceErrorKind kind =
            index < 3 ? DICE_ERROR_KIND_OUT_OF_RANGE : DICE_ERROR_KIND_OVERFLOW;
        CHECK_EQUAL(roll("d6+@a", named(doubles, NULL)), DICE_STATUS_CANNOT_EVALUATE);
        CHECK(error.kind == kind && strstr(error.message, "@a") && error.start == 3);
        CHECK_EQUAL(dice_total_from_double(refused[index], &total, &error),
                    DICE_STATUS_INVALID_ARGUMENT);
        CHECK_EQUAL(error.kind, kind);
    }
    const DiceTotal totals[] = {{1, 2}, {1, -2}, {1, 0}};
    CHECK_EQUAL(roll("@b+@a", named(NULL, totals)), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_TEXT(error.message, "the value of `@a` is no number: its denominator is 0");
    CHECK_EQUAL(roll("@x+@y", ((DiceInputs){.totals = totals, .slot_count = 2})),
                DICE_STATUS_INVALID_ARGUMENT);
    CHECK(strstr(error.message, "@y"));
}

static void an_outcome_gives_its_fractions_back(void) {
    DiceExpression *expression = parsed("d6*@a+@b");
    const DiceInputs given = named((const double[]){3, 0, 1.0 / 3}, NULL);
    DiceOutcome *outcome;
    CHECK_OK(dice_outcome_new(&outcome));
    CHECK_OK(dice_expression_replay(expression, FACES(2), NULL, 0, &given, outcome, NULL));

    DiceVariable wholes[2];
    CHECK_EQUAL(dice_outcome_variables(outcome, wholes, 2, NULL), DICE_STATUS_NOT_WHOLE);
    CHECK(strstr(dice_status_message(DICE_STATUS_NOT_WHOLE), "dice_outcome_variables_exact"));

    DiceText names[2];
    DiceTotal totals[2];
    DiceInputs sent = {.totals = totals};
    CHECK_OK(dice_outcome_variables_exact(outcome, names, totals, 2, &sent.slot_count));
    CHECK(is_text(names[0], "a") && totals[0].numerator == 1 && totals[0].denominator == 3);
    CHECK(is_text(names[1], "b") && totals[1].numerator == 3 && totals[1].denominator == 1);

    char text[64];
    DiceSource highest = {.kind = DICE_SOURCE_KIND_HIGHEST};
    CHECK_OK(dice_expression_replay(expression, FACES(2), NULL, 0, &sent, outcome, NULL));
    CHECK_OK(dice_outcome_print(outcome, text, sizeof text, NULL));
    CHECK(strstr(text, "= 11/3"));
    CHECK_OK(dice_outcome_reroll(outcome, (const uint32_t[]){0}, 1, &highest, NULL));
    CHECK_OK(dice_outcome_print(outcome, text, sizeof text, NULL));
    CHECK(strstr(text, "= 5"));
    dice_outcome_free(outcome);
    dice_expression_free(expression);
}

void test_fractions(void) {
    fractions_are_given_by_name_or_by_slot();
    a_value_that_is_no_number_is_refused_by_name();
    an_outcome_gives_its_fractions_back();
}
