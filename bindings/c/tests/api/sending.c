// Outcomes that are copied, rebuilt from their draws, rerolled and checksummed.

#include "tests.h"

static DiceOutcome *outcome, *other;

static const char *printed(const DiceOutcome *which) {
    static char text[128];
    CHECK_OK(dice_outcome_print(which, text, sizeof text, NULL));
    return text;
}

static void a_copy_outlives_the_next_roll(void) {
    roll_into(outcome, "table(d4, 1: \"miss\", else: \"hit\")", FACES(2));
    CHECK_OK(dice_outcome_copy(outcome, other));
    roll_into(outcome, "d6", FACES(1));
    DiceBreakdown all;
    DiceText word;
    CHECK_OK(dice_outcome_breakdown(other, &all));
    CHECK_OK(dice_outcome_text(other, all.results[0].word, &word));
    CHECK(all.die_count == 1 && all.dice[0].sides == 4 && is_text(word, "hit"));
}

static void a_rerolled_outcome_is_rebuilt_from_its_draws(void) {
    roll_into(outcome, "2d6r<3+@str", FACES(1, 4, 5));
    const int64_t six = 6;
    DiceSource lucky = supplied(&six, 1);
    CHECK_OK(dice_outcome_reroll(outcome, (const uint32_t[]){1}, 1, &lucky, NULL));
    CHECK_TEXT(printed(outcome), "2d6r<3 (1r 5, 6^) + @str = 14");
    DiceBreakdown all;
    CHECK_OK(dice_outcome_breakdown(outcome, &all));
    CHECK(!(all.dice[0].flags & DICE_DIE_THROWN_AGAIN) && lucky.faces_taken == 1);
    CHECK(all.dice[1].flags & DICE_DIE_THROWN_AGAIN);

    int64_t draws[4];
    uint32_t again[2];
    DiceVariable used;
    size_t draw_count, again_count;
    CHECK_OK(dice_outcome_draws(outcome, draws, COUNT(draws), &draw_count));
    CHECK_OK(dice_outcome_thrown_again(outcome, again, COUNT(again), &again_count));
    CHECK_OK(dice_outcome_variables(outcome, &used, 1, NULL));
    CHECK(draw_count == 3 && draws[0] == 1 && draws[1] == 6 && draws[2] == 5);
    CHECK(again_count == 1 && again[0] == 1);
    CHECK(is_text((DiceText){used.name, used.name_length}, "str") && used.value == 3);

    DiceExpression *rule = parsed("2d6r<3+@str");
    DiceInputs sent = {.variables = &used, .variable_count = 1};
    DiceError error;
    CHECK_OK(dice_expression_replay(rule, draws, 3, again, 1, &sent, other, NULL));
    CHECK_TEXT(printed(other), "2d6r<3 (1r 5, 6^) + @str = 14");

    draws[3] = 1;
    CHECK_EQUAL(dice_expression_replay(rule, draws, 2, NULL, 0, &sent, other, &error),
                DICE_STATUS_FACES_EXHAUSTED);
    CHECK_TEXT(printed(other), "");
    CHECK_EQUAL(dice_expression_replay(rule, draws, 4, NULL, 0, &sent, other, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_FACES_LEFT_OVER);
    CHECK(dice_expression_replay(rule, draws, 3, (const uint32_t[]){2}, 1, &sent, other, &error));
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_OUT_OF_RANGE);
    CHECK_TEXT(printed(other), "");
    dice_expression_free(rule);
}

static void a_reroll_that_fails_changes_nothing(void) {
    const uint32_t first = 0;
    const int64_t faces[] = {6, 2, 2};
    DiceError error;
    DiceSource source = supplied(faces, 1);
    roll_into(outcome, "d6!+d4", FACES(3, 4));
    CHECK_EQUAL(dice_outcome_reroll(outcome, &first, 1, &source, &error),
                DICE_STATUS_FACES_EXHAUSTED);
    CHECK(error.needed_sides == 6 && source.faces_taken == 0);
    source = supplied(faces, 3);
    source.flags = DICE_SOURCE_TAKE_ALL_FACES;
    CHECK_EQUAL(dice_outcome_reroll(outcome, &first, 1, &source, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK_TEXT(printed(outcome), "d6! (3) + d4 (4) = 7");

    CHECK_EQUAL(dice_outcome_reroll(other, NULL, 0, &source, &error), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_TEXT(error.message, "the outcome holds no roll");
}

// The first value is the one in docs/determinism.md.
static void a_checksum_follows_its_definition(void) {
    uint64_t checksum = 0;
    roll_into(outcome, "d8+3", FACES(1));
    CHECK_OK(dice_checksum_add_outcome(&checksum, outcome));
    CHECK(checksum == 0xbb1b696f628e4e71u);
    roll_into(outcome, "(d4)d6e/4; dF", FACES(2, 6, 1, 3, -1));
    CHECK_OK(dice_checksum_add_outcome(&checksum, outcome));
    CHECK_OK(dice_checksum_add_total(&checksum, &(DiceTotal){-7, 2}));
    CHECK(checksum == 0xa50818e5ce586f32u);
}

void test_sending(void) {
    CHECK_OK(dice_outcome_new(&outcome));
    CHECK_OK(dice_outcome_new(&other));
    a_copy_outlives_the_next_roll();
    a_rerolled_outcome_is_rebuilt_from_its_draws();
    a_reroll_that_fails_changes_nothing();
    a_checksum_follows_its_definition();
    dice_outcome_free(other);
    dice_outcome_free(outcome);
}
