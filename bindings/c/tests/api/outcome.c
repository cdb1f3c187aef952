#include "tests.h"

// One outcome serves every test.
static DiceOutcome *outcome;

static int spans(DiceBreakdown all, uint32_t start, uint32_t end, const char *expected) {
    return end <= all.notation_length && end - start == strlen(expected) &&
           memcmp(all.notation + start, expected, end - start) == 0;
}

static void records_name_their_parts(void) {
    DiceBreakdown all =
        roll_into(outcome, "2d20kh+5; d8[slashing]-2d6[fire]", FACES(7, 20, 8, 1, 2));
    CHECK(all.result_count == 2 && all.term_count == 3 && all.die_count == 5);
    DiceResult damage = all.results[1];
    CHECK(damage.total.numerator == 5 && damage.total.denominator == 1);
    CHECK(spans(all, damage.start, damage.end, "d8[slashing]-2d6[fire]"));
    CHECK(damage.first_term == 1 && damage.term_count == 2);
    CHECK(damage.first_die == 2 && damage.die_count == 3);

    DiceTerm fire = all.terms[2];
    CHECK(fire.kind == DICE_TERM_KIND_DICE && fire.sides == 6 && fire.parent == -1);
    CHECK(fire.subtotal.numerator == 3 && fire.first_die == 3 && fire.die_count == 2);
    CHECK_EQUAL(fire.flags, DICE_TERM_LABELLED | DICE_TERM_SUBTRACTED);
    CHECK(spans(all, fire.start, fire.end, "2d6"));
    CHECK(spans(all, fire.label_start, fire.label_end, "fire"));

    CHECK_EQUAL(all.dice[0].flags, DICE_DIE_DROPPED);
    CHECK_EQUAL(all.dice[1].flags, DICE_DIE_KEPT | DICE_DIE_NATURAL_HIGHEST);
    CHECK_EQUAL(all.dice[3].flags, DICE_DIE_KEPT | DICE_DIE_NATURAL_LOWEST);
    CHECK(all.dice[4].value == 2 && all.dice[4].sides == 6 && all.dice[4].term == 2);

    DiceTotal total;
    CHECK_OK(dice_outcome_label_total(outcome, 1, TEXT("fire"), &total));
    CHECK_EQUAL(total.numerator, -3);
    CHECK_OK(dice_outcome_label_total(outcome, 0, TEXT("fire"), &total));
    CHECK_EQUAL(total.numerator, 0);
}

static void a_die_keeps_every_face(void) {
    DiceBreakdown all = roll_into(outcome, "2d6r!min3", FACES(1, 2, 6, 4));
    DiceRolledDie chain = all.dice[0], raised = all.dice[1];
    CHECK(chain.value == 10 && chain.first_face == 0 && chain.face_count == 3);
    CHECK_EQUAL(chain.flags,
                DICE_DIE_KEPT | DICE_DIE_REROLLED | DICE_DIE_EXPLODED | DICE_DIE_NATURAL_HIGHEST);
    CHECK(all.faces[0].value == 1 && all.faces[0].flags == DICE_FACE_REROLLED);
    CHECK(all.faces[1].value == 6 && all.faces[1].flags == DICE_FACE_EXPLODED);
    CHECK(all.faces[2].value == 4 && all.faces[2].flags == 0);
    CHECK(raised.value == 3 && raised.flags == (DICE_DIE_KEPT | DICE_DIE_CLAMPED));
    CHECK_EQUAL(all.faces[raised.first_face].value, 2);
}

static void a_count_marks_its_dice(void) {
    DiceBreakdown all = roll_into(outcome, "dF", FACES(0));
    CHECK_EQUAL(all.terms[0].flags, DICE_TERM_CUSTOM);
    all = roll_into(outcome, "2d10>=8f2!", FACES(10, 2, 5));
    CHECK_EQUAL(all.terms[0].flags, DICE_TERM_COUNT);
    CHECK(all.dice[0].flags & DICE_DIE_SUCCESS);
    CHECK_EQUAL(all.dice[1].flags, DICE_DIE_KEPT | DICE_DIE_FAILURE);
    CHECK_EQUAL(all.dice[2].flags, DICE_DIE_KEPT | DICE_DIE_EXTRA);
}

static void terms_nest(void) {
    DiceBreakdown all = roll_into(outcome, "1[one]; {d6,d8}kh", FACES(2, 5));
    CHECK_EQUAL(all.terms[0].kind, DICE_TERM_KIND_VALUE);
    const DiceTerm *die = &all.terms[all.dice[0].term], *entry = &all.terms[die->parent];
    const DiceTerm *group = &all.terms[entry->parent];
    CHECK(entry->kind == DICE_TERM_KIND_ENTRY && entry->flags == DICE_TERM_DROPPED);
    CHECK(group->kind == DICE_TERM_KIND_GROUP && group->subtotal.numerator == 5);
    CHECK(all.dice[0].flags == 0 && all.dice[1].flags == DICE_DIE_KEPT);

    all = roll_into(outcome, "{d6,d8}>4f2", FACES(2, 5));
    CHECK_EQUAL(all.terms[all.terms[all.dice[0].term].parent].flags, DICE_TERM_FAILURE);
    CHECK_EQUAL(all.terms[all.terms[all.dice[1].term].parent].flags, DICE_TERM_SUCCESS);
}

static void an_outcome_is_printed(void) {
    char first[64], second[64], both[130], expected[130];
    roll_into(outcome, "2d20kh+5; d4", FACES(7, 20, 3));
    CHECK_OK(dice_outcome_print_result(outcome, 0, first, sizeof first, NULL));
    CHECK_TEXT(first, "2d20kh (~7~, 20) + 5 = 25");
    CHECK_OK(dice_outcome_print_result(outcome, 1, second, sizeof second, NULL));
    CHECK_OK(dice_outcome_print(outcome, both, sizeof both, NULL));
    snprintf(expected, sizeof expected, "%s; %s", first, second);
    CHECK_TEXT(both, expected);
}

static DiceText text(size_t number) {
    DiceText lent;
    CHECK_OK(dice_outcome_text(outcome, number, &lent));
    return lent;
}

static void a_result_may_be_a_word(void) {
    DiceBreakdown all =
        roll_into(outcome, "2x table(d4, 1: \"\", else: \"épée\"); d4", FACES(1, 3, 2));
    CHECK(is_text(text(all.results[0].word), "") && is_text(text(all.results[1].word), "épée"));
    CHECK(all.results[1].total.numerator == 1 && !all.results[2].word && !text(0).text);

    DiceText words[2];
    size_t count;
    CHECK_OK(dice_outcome_words(outcome, 1, words, COUNT(words), &count));
    CHECK(count == 2 && is_text(words[0], "") && is_text(words[1], "épée"));
    CHECK_OK(dice_outcome_words(outcome, 2, NULL, 0, &count));
    CHECK_EQUAL(count, 0);

    roll_into(outcome, "d6", FACES(1));
    CHECK_EQUAL(dice_outcome_text(outcome, 1, words), DICE_STATUS_INVALID_ARGUMENT);
}

static void a_rule_has_a_term_for_each_part_that_ran(void) {
    DiceBreakdown all =
        roll_into(outcome, "let @p = 2d6 in if count(@p > 4) then repeat(1, d8) + @p else d10",
                  FACES(5, 2, 7));
    const uint32_t kinds[] = {DICE_TERM_KIND_DICE,     DICE_TERM_KIND_BINDING,
                              DICE_TERM_KIND_READER,   DICE_TERM_KIND_CONDITION,
                              DICE_TERM_KIND_DICE,     DICE_TERM_KIND_PASS,
                              DICE_TERM_KIND_VARIABLE, DICE_TERM_KIND_BRANCH};
    CHECK_EQUAL(all.term_count, COUNT(kinds));
    for (size_t index = 0; index < COUNT(kinds); index++) {
        CHECK_EQUAL(all.terms[index].kind, kinds[index]);
        CHECK_EQUAL(all.terms[index].name != 0, kinds[index] == DICE_TERM_KIND_BINDING);
    }
}

static void a_name_has_its_last_value(void) {
    roll_into(outcome, "d4; let @w = \"on\" in let @hp = 7 while @hp > 0 do @hp = @hp - d6 in @hp",
              FACES(1, 3, 6));
    DiceTerm binding;
    CHECK_OK(dice_outcome_name(outcome, 1, TEXT("hp"), &binding));
    CHECK(binding.subtotal.numerator == -2 && !binding.flags && is_text(text(binding.name), "hp"));
    CHECK_OK(dice_outcome_name(outcome, 1, TEXT("w"), &binding));
    CHECK(binding.flags == DICE_TERM_NOT_A_NUMBER && is_text(text(binding.word), "on"));
    CHECK_EQUAL(dice_outcome_name(outcome, 0, TEXT("hp"), &binding), DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(dice_outcome_name(outcome, 1, TEXT(""), &binding), DICE_STATUS_NOT_FOUND);
}

static void a_near_miss_is_refused_by_name(void) {
    roll_into(outcome, "let @hit = d2 > 1 in if @hit then d6[fire] else let @graze = 1 in @graze",
              FACES(2, 4));
    DiceTotal total;
    DiceTerm binding;
    DiceError error;
    CHECK_EQUAL(dice_outcome_label_total(outcome, 0, TEXT("Fire"), &total), DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(dice_outcome_check_label(outcome, 0, "fire", sizeof "fire", &error),
                DICE_STATUS_NOT_FOUND);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.message, "it has \"fire\""));
    CHECK_EQUAL(dice_outcome_name(outcome, 0, TEXT("Hit"), &binding), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(dice_outcome_check_name(outcome, 0, TEXT("Hit"), &error),
                DICE_STATUS_INVALID_ARGUMENT);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.message, "it has \"hit\""));

    CHECK_OK(dice_outcome_label_total(outcome, 0, TEXT("acid"), &total));
    CHECK_EQUAL(total.numerator, 0);
    CHECK_OK(dice_outcome_check_label(outcome, 0, TEXT("acid"), NULL));
    CHECK_EQUAL(dice_outcome_name(outcome, 0, TEXT("graze"), &binding), DICE_STATUS_NOT_FOUND);
    CHECK_OK(dice_outcome_check_name(outcome, 0, TEXT("graze"), NULL));

    DiceExpression *flame = parsed("d6[fire]"), *half = parsed("@it//2"), *wrapped;
    const DicePart part = {.kind = DICE_PART_KIND_LABEL, .label = "Fire", .label_length = 4};
    CHECK(dice_expression_wrap(flame, &part, half, &wrapped, &error) != DICE_STATUS_OK);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.message, "it has \"fire\""));
    dice_expression_free(flame);
    dice_expression_free(half);
}

static void a_die_shows_its_symbols(void) {
    DiceBreakdown all =
        roll_into(outcome, "count(3d{\"a\"+\"b\", \"\"} + d{\"c\", \"a\"} == \"a\") + d4",
                  FACES(1, 2, 1, 1, 1));
    const DiceRolledDie *dice = all.dice;
    CHECK(all.terms[0].flags & DICE_TERM_NOT_A_NUMBER && !all.terms[0].word);
    CHECK(dice[0].symbol_count == 2 && is_text(text(dice[0].first_symbol + 1), "b"));
    CHECK(dice[1].symbol_count == 0 && dice[1].value == 2 && dice[4].symbol_count == 0);
    CHECK(dice[2].symbol_count == 2 && dice[2].first_symbol == dice[0].first_symbol);
    CHECK(dice[3].symbol_count == 1 && is_text(text(dice[3].first_symbol), "c"));
}

static void any_failure_empties_it(void) {
    roll_into(outcome, "d6", FACES(1));
    CHECK_EQUAL(dice_expression_roll_into(NULL, NULL, NULL, outcome, NULL),
                DICE_STATUS_NULL_POINTER);
    DiceBreakdown all;
    CHECK_OK(dice_outcome_breakdown(outcome, &all));
    CHECK(!all.result_count && !all.term_count && !all.die_count && !all.face_count);
}

void test_outcome(void) {
    CHECK_OK(dice_outcome_new(&outcome));
    records_name_their_parts();
    a_die_keeps_every_face();
    a_count_marks_its_dice();
    terms_nest();
    an_outcome_is_printed();
    a_result_may_be_a_word();
    a_rule_has_a_term_for_each_part_that_ran();
    a_name_has_its_last_value();
    a_near_miss_is_refused_by_name();
    a_die_shows_its_symbols();
    any_failure_empties_it();
    dice_outcome_free(outcome);
}
