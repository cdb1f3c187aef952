#include "tests.h"

static void an_expression_describes_itself(void) {
    const char *typed = "2x 1D20 + @hit; d8+@str+@hit # Longsword ";
    DiceExpression *expression = parsed(typed);
    DiceExpressionInfo info;
    CHECK_OK(dice_expression_info(expression, &info));
    CHECK(info.result_count == 3 && info.variable_count == 2 && info.roll.dice_count == 0);
    CHECK_EQUAL(info.flags, DICE_EXPRESSION_COMMENTED);
    check_part(expression, DICE_TEXT_TYPED, 0, typed);
    check_part(expression, DICE_TEXT_COMMENT, 0, "Longsword");
    check_part(expression, DICE_TEXT_VARIABLE, 1, "str");
    check_part(expression, DICE_TEXT_RESULT, 1, "d20+@hit");

    size_t slot;
    CHECK_OK(dice_expression_slot(expression, TEXT("str"), &slot));
    CHECK_EQUAL(slot, 1);
    CHECK_EQUAL(dice_expression_slot(expression, TEXT("Str"), &slot), DICE_STATUS_NOT_FOUND);
    dice_expression_free(expression);
}

static void a_simple_expression_is_a_dice_roll(void) {
    DiceExpression *expression = parsed(" 2D6 + 5");
    DiceExpressionInfo info;
    char text[16];
    CHECK_OK(dice_expression_info(expression, &info));
    CHECK_EQUAL(info.flags, DICE_EXPRESSION_SIMPLE);
    CHECK(info.roll.dice_count == 2 && info.roll.face_count == 6 && info.roll.modifier == 5);
    CHECK_OK(dice_expression_print(expression, text, sizeof text, NULL));
    CHECK_TEXT(text, "2d6+5");
    check_part(expression, DICE_TEXT_COMMENT, 0, "");
    dice_expression_free(expression);
}

// The library prints a short text in one pass and a long one in two.
static void a_text_of_any_length_is_written_whole(void) {
    char typed[300] = "d6 #", text[300];
    for (size_t length = 4; length < sizeof typed - 1; typed[length++] = 'a') {
        DiceExpression *expression = parsed(typed);
        size_t needed;
        memset(text, '?', sizeof text);
        CHECK_OK(dice_expression_text(expression, DICE_TEXT_TYPED, 0, text, length + 1, &needed));
        CHECK(needed == length + 1 && strcmp(text, typed) == 0 && text[needed] == '?');
        dice_expression_free(expression);
    }
}

static void a_refusal_is_placed_and_has_a_hint(void) {
    const char notation[] = "d4[火] + 2d6 x 5";
    DiceExpression *expression = NULL;
    DiceError error;
    char caret[64];
    CHECK_EQUAL(dice_expression_parse(TEXT(notation), &expression, &error),
                DICE_STATUS_INVALID_NOTATION);
    CHECK(!expression && error.kind == DICE_ERROR_KIND_AMBIGUOUS && *error.hint);
    CHECK(error.flags == DICE_ERROR_HAS_SPAN && notation[error.start] == 'x');
    CHECK_OK(dice_notation_caret(TEXT(notation), error.start, error.start + 1, caret, 64, NULL));
    CHECK_TEXT(caret, "d4[火] + 2d6 x 5\n             ^");
    CHECK_OK(dice_notation_caret(TEXT("d6"), UINT32_MAX, 1, caret, 64, NULL));
    CHECK_TEXT(caret, "d6\n  ^");
}

// Rolls from seed 42, whose first d20 is 2. A failure must leave the generator as it was.
static DiceStatus roll(const char *notation, const DiceInputs *inputs, int64_t *total,
                       DiceError *error) {
    DiceExpression *expression = parsed(notation);
    DiceRng rng = seeded(42), before = rng;
    DiceStatus status = dice_expression_roll(expression, &rng, inputs, total, error);
    CHECK((memcmp(&rng, &before, sizeof rng) == 0) == (status != DICE_STATUS_OK));
    dice_expression_free(expression);
    return status;
}

static void variables_are_given_by_name_or_by_slot(void) {
    const DiceVariable variables[] = {{TEXT("unused"), 9}, {"bonus", 1, 100}, {TEXT("a"), 10}};
    const int64_t slots[] = {20, 300};
    DiceInputs by_name = {.variables = variables, .variable_count = COUNT(variables)};
    DiceInputs by_slot = {.slot_values = slots, .slot_count = COUNT(slots)};
    DiceError error;
    int64_t total;
    CHECK_OK(roll("d20+@a-@b", &by_name, &total, NULL));
    CHECK_EQUAL(total, -88);
    CHECK_OK(roll("d20+@a-@b", &by_slot, &total, NULL));
    CHECK_EQUAL(total, -278);

    CHECK_EQUAL(roll("d20+@a+@dex", &by_name, &total, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK(error.kind == DICE_ERROR_KIND_MISSING_VARIABLE && strstr(error.message, "dex"));
    CHECK(error.start == 7 && error.end == 11);
    CHECK_EQUAL(roll("d20+@a+@b+@c", &by_slot, &total, NULL), DICE_STATUS_CANNOT_EVALUATE);

    CHECK_EQUAL(roll("d20+@a", &by_slot, &total, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK(error.kind == DICE_ERROR_KIND_OUT_OF_RANGE && strstr(error.message, "more slot values"));
    CHECK_EQUAL(roll("d20", &by_slot, &total, NULL), DICE_STATUS_CANNOT_EVALUATE);
}

static void the_integer_total_is_the_floor(void) {
    const DiceTotal minus_seven_halves = {-7, 2};
    int64_t total;
    CHECK_OK(roll("-d20/4", NULL, &total, NULL));
    CHECK_EQUAL(total, -1);
    CHECK_OK(dice_total_floor(&minus_seven_halves, &total));
    CHECK_EQUAL(total, -4);
}

static void a_roll_that_cannot_finish_says_why(void) {
    DiceInputs four_faces = {.draw_limit = 4};
    DiceError error;
    int64_t total;
    CHECK_OK(roll("4d6", &four_faces, &total, NULL));
    CHECK_EQUAL(roll("5d6", &four_faces, &total, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_LIMIT);
    CHECK_EQUAL(roll("d6/(d1-1)", NULL, &total, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_DIVISION_BY_ZERO);
    CHECK_EQUAL(roll("2xd6", NULL, &total, &error), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_SEVERAL_RESULTS);
}

static void physics_dice_are_asked_for_one_at_a_time(void) {
    DiceExpression *expression = parsed("d6!; dF");
    const int64_t thrown[] = {6, 2, -1};
    const char *asked[] = {"d6", "d6", "dF"};
    DiceSource source = supplied(thrown, 0);
    DiceTotal totals[2] = {{0, 0}, {0, 0}};
    DiceError error;
    for (; source.face_count < COUNT(thrown); source.face_count++) {
        CHECK_EQUAL(dice_expression_roll_totals(expression, &source, NULL, totals, 2, NULL, &error),
                    DICE_STATUS_FACES_EXHAUSTED);
        CHECK_TEXT(error.needed_die, asked[source.face_count]);
        CHECK_EQUAL(totals[0].denominator, 0);
    }
    CHECK(error.needed_sides == 3 && (error.flags & DICE_ERROR_NEEDS_CUSTOM_DIE));
    CHECK_OK(dice_expression_roll_totals(expression, &source, NULL, totals, 2, NULL, NULL));
    CHECK(totals[0].numerator == 8 && totals[1].numerator == -1 && source.faces_taken == 3);
    dice_expression_free(expression);
}

static int32_t find_the_five(void *context, const DiceDie *die) {
    (void)context;
    CHECK(die->sides == 3 && die->custom_faces && die->custom_faces[1] == 5);
    return 1;
}

static void a_callback_sees_custom_faces(void) {
    DiceExpression *expression = parsed("3d{1,5,2}/2");
    DiceSource source = {.kind = DICE_SOURCE_KIND_CALLBACK, .draw = find_the_five};
    DiceTotal total;
    CHECK_OK(dice_expression_roll_totals(expression, &source, NULL, &total, 1, NULL, NULL));
    CHECK(total.numerator == 15 && total.denominator == 2);
    dice_expression_free(expression);
}

void test_expression(void) {
    an_expression_describes_itself();
    a_simple_expression_is_a_dice_roll();
    a_text_of_any_length_is_written_whole();
    a_refusal_is_placed_and_has_a_hint();
    variables_are_given_by_name_or_by_slot();
    the_integer_total_is_the_floor();
    a_roll_that_cannot_finish_says_why();
    physics_dice_are_asked_for_one_at_a_time();
    a_callback_sees_custom_faces();
}
