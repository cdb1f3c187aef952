// Expressions that are made from others, and what an expression says of itself without a roll.

#include "tests.h"

static DiceExpression *composed;

// Checks the text of `composed`, and frees it.
static void made(DiceStatus status, const char *expected) {
    CHECK_OK(status);
    check_part(composed, DICE_TEXT_TYPED, 0, expected);
    dice_expression_free(composed);
    composed = NULL;
}

static void terms_labels_and_names_are_listed(void) {
    DiceExpression *rule = parsed("let @hits = (@n)d10>=8 in 2dF[cold] + @hits[cold] + 1[x]");
    DiceWrittenTerm terms[5];
    size_t count;
    CHECK_OK(dice_expression_terms(rule, terms, COUNT(terms), &count));
    CHECK_EQUAL(count, 5);
    CHECK(terms[0].kind == DICE_TERM_KIND_DICE && terms[0].flags == DICE_TERM_COUNT);
    CHECK(terms[0].count == -1 && terms[0].sides == 10 && terms[0].name == -1);
    CHECK(terms[1].kind == DICE_TERM_KIND_BINDING && terms[1].name == 0 && terms[1].sides == -1);
    CHECK(terms[2].count == 2 && terms[2].flags == (DICE_TERM_CUSTOM | DICE_TERM_LABELLED));
    CHECK(terms[2].start == 26 && terms[2].end == 29);
    CHECK(terms[2].label_start == 30 && terms[2].label_end == 34);
    CHECK_EQUAL(terms[4].kind, DICE_TERM_KIND_VALUE);

    DiceText labels[2];
    CHECK_OK(dice_expression_labels(rule, labels, COUNT(labels), &count));
    CHECK(count == 2 && is_text(labels[0], "cold") && is_text(labels[1], "x"));

    DiceExpressionInfo info;
    CHECK_OK(dice_expression_info(rule, &info));
    CHECK_EQUAL(info.name_count, 1);
    check_part(rule, DICE_TEXT_NAME, 0, "hits");
    dice_expression_free(rule);
}

static void doubtful_text_has_notes(void) {
    DiceExpression *line = parsed("d4; 3d6x5; d6/0");
    DiceNote notes[2];
    char text[256];
    CHECK_OK(dice_expression_notes(line, notes, COUNT(notes), NULL));
    CHECK(notes[0].kind == DICE_NOTE_KIND_X_EXPLODES && notes[0].flags == DICE_NOTE_HAS_SPELLING);
    CHECK(notes[0].start == 4 && notes[0].end == 9);
    CHECK(notes[1].kind == DICE_NOTE_KIND_NEVER_ROLLS && !notes[1].flags);
    check_part(line, DICE_TEXT_NOTE_SPELLING, 0, "3d6*5");
    CHECK_OK(dice_expression_text(line, DICE_TEXT_NOTE_MESSAGE, 1, text, sizeof text, NULL));
    CHECK(strstr(text, "zero"));
    dice_expression_free(line);
}

static void each_change_gives_text_that_stands_alone(void) {
    DiceExpression *sword = parsed("d8+2d6[fire]+@str # sword"), *d4 = parsed("d4");
    DiceExpression *half = parsed("@it//2"), *scaled = parsed("d8*1.5");
    const DicePart fire = {.kind = DICE_PART_KIND_LABEL, .label = "fire", .label_length = 4};
    const DicePart cold = {.kind = DICE_PART_KIND_LABEL, .label = "cold", .label_length = 4};
    const DicePart first = {.kind = DICE_PART_KIND_TERM, .term = 0}, whole = {0};

    made(dice_expression_substitute(sword, TEXT("str"), d4, &composed, NULL),
         "d8+2d6[fire]+d4 # sword");
    made(dice_expression_plus(sword, d4, &composed, NULL), "d8+2d6[fire]+@str+d4 # sword");
    made(dice_expression_wrap(sword, &fire, half, &composed, NULL),
         "d8+(2d6//2)[fire]+@str # sword");
    made(dice_expression_wrap(sword, &cold, half, &composed, NULL), "d8+2d6[fire]+@str # sword");
    made(dice_expression_add_dice(sword, &fire, -1, &composed, NULL), "d8+1d6[fire]+@str # sword");
    made(dice_expression_multiply_dice(sword, NULL, 2, &composed, NULL),
         "2d8+4d6[fire]+@str # sword");
    made(dice_expression_multiply_dice(d4, &whole, 3, &composed, NULL), "3d4");
    made(dice_expression_add_modifier(sword, &first, TEXT("r<=2"), &composed, NULL),
         "d8r<=2+2d6[fire]+@str # sword");
    made(dice_expression_floored(scaled, &composed, NULL), "floor(d8*1.5)");

    dice_expression_free(scaled);
    dice_expression_free(half);
    dice_expression_free(d4);
    dice_expression_free(sword);
}

static void a_change_that_does_not_fit_is_refused_with_no_span(void) {
    DiceExpression *d6 = parsed("d6");
    DiceError error;
    CHECK_EQUAL(dice_expression_add_modifier(d6, NULL, TEXT("k2"), &composed, &error),
                DICE_STATUS_INVALID_NOTATION);
    CHECK(!composed && *error.message && !(error.flags & DICE_ERROR_HAS_SPAN));
    CHECK_EQUAL(dice_expression_substitute(d6, TEXT("str"), d6, &composed, &error),
                DICE_STATUS_INVALID_NOTATION);
    CHECK(!composed && error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.message, "str"));
    dice_expression_free(d6);
}

void test_compose(void) {
    terms_labels_and_names_are_listed();
    doubtful_text_has_notes();
    each_change_gives_text_that_stands_alone();
    a_change_that_does_not_fit_is_refused_with_no_span();
}
