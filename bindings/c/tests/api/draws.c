// The terms and dice of chance, between and deal.

#include "tests.h"

static DiceOutcome *outcome;

static void a_chance_and_a_between_have_one_die_each(void) {
    const uint32_t natural = DICE_DIE_NATURAL_HIGHEST | DICE_DIE_NATURAL_LOWEST;
    DiceBreakdown all = roll_into(outcome, "chance(12.5%) * between(40, 45)[fire]", FACES(8, 6));
    CHECK(all.term_count == 3 && all.die_count == 2);
    CHECK(all.terms[0].kind == DICE_TERM_KIND_CHANCE && all.terms[0].subtotal.numerator == 1);
    CHECK(all.dice[0].sides == 8 && all.dice[0].flags & DICE_DIE_SUCCESS);
    CHECK(all.terms[1].kind == DICE_TERM_KIND_BETWEEN && all.terms[1].sides == 6);
    CHECK(all.dice[1].value == 45 && all.faces[all.dice[1].first_face].value == 6);
    CHECK(!((all.dice[0].flags | all.dice[1].flags) & natural));

    DiceTotal fire;
    DiceSource lowest = {.kind = DICE_SOURCE_KIND_LOWEST};
    CHECK_OK(dice_outcome_reroll(outcome, (const uint32_t[]){1}, 1, &lowest, NULL));
    CHECK_OK(dice_outcome_label_total(outcome, 0, TEXT("fire"), &fire));
    CHECK_EQUAL(fire.numerator, 40);
}

static void each_card_has_a_side_fewer(void) {
    DiceBreakdown all = roll_into(outcome, "deal(3, 2: 10..12)", FACES(6, 1, 4));
    CHECK(all.terms[0].kind == DICE_TERM_KIND_DEAL && all.terms[0].sides == 6);
    CHECK(all.dice[0].sides == 6 && all.dice[1].sides == 5 && all.dice[2].sides == 4);
    CHECK(all.dice[0].value == 12 && all.dice[1].value == 10 && all.dice[2].value == 12);

    int64_t draws[3];
    CHECK_OK(dice_outcome_draws(outcome, draws, COUNT(draws), NULL));
    CHECK(draws[0] == 6 && draws[1] == 1 && draws[2] == 4);

    DiceError error;
    DiceSource lowest = {.kind = DICE_SOURCE_KIND_LOWEST};
    CHECK_EQUAL(dice_outcome_reroll(outcome, (const uint32_t[]){1}, 1, &lowest, &error),
                DICE_STATUS_CANNOT_EVALUATE);
    CHECK(error.kind == DICE_ERROR_KIND_OUT_OF_RANGE && strstr(error.message, "card"));
}

// Cards that were drawn from one place must not share their symbols.
static void cards_show_their_own_symbols(void) {
    const char *const expected[] = {"key", "lock", "lock", "gem"};
    DiceBreakdown all = roll_into(
        outcome, "count(deal(4, \"key\", 2: \"lock\", \"gem\") == \"key\")", FACES(1, 1, 1, 1));
    CHECK_EQUAL(all.die_count, COUNT(expected));
    for (size_t index = 0; index < COUNT(expected); index++) {
        DiceText symbol;
        CHECK_OK(dice_outcome_text(outcome, all.dice[index].first_symbol, &symbol));
        CHECK(all.dice[index].symbol_count == 1 && is_text(symbol, expected[index]));
    }
}

static void they_are_written_terms(void) {
    DiceExpression *expression = parsed("chance(1 in 3) + between(1, 4) + deal(2, 1..6)");
    DiceWrittenTerm terms[3];
    CHECK_OK(dice_expression_terms(expression, terms, COUNT(terms), NULL));
    CHECK(terms[0].kind == DICE_TERM_KIND_CHANCE && terms[0].count == -1);
    CHECK(terms[1].kind == DICE_TERM_KIND_BETWEEN && terms[1].sides == -1);
    CHECK(terms[2].kind == DICE_TERM_KIND_DEAL && terms[2].count == 2 && terms[2].sides == -1);
    dice_expression_free(expression);
}

void test_draws(void) {
    CHECK_OK(dice_outcome_new(&outcome));
    a_chance_and_a_between_have_one_die_each();
    each_card_has_a_side_fewer();
    cards_show_their_own_symbols();
    they_are_written_terms();
    dice_outcome_free(outcome);
}
