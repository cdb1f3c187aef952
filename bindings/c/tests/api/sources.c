#include "tests.h"

static const DiceRoll DAMAGE = {2, 6, 5};

static void the_generator_is_a_source(void) {
    DiceRng rng = seeded(42);
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};
    int32_t total;
    size_t needed;
    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, &needed, NULL),
                DICE_STATUS_BUFFER_TOO_SMALL);
    CHECK_EQUAL(needed, 2);
    CHECK_OK(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, NULL));
    CHECK_EQUAL(total, 9);
    CHECK_OK(dice_roll_roll(&DAMAGE, &rng, &total));
    CHECK_EQUAL(total, 16);
}

static void supplied_faces_last_for_several_rolls(void) {
    const int64_t list[] = {3, 4, 6, 6, 1};
    DiceSource source = supplied(list, COUNT(list));
    DiceError error;
    int32_t total, faces[2];
    CHECK_OK(dice_roll_roll_from(&DAMAGE, &source, &total, faces, 2, NULL, NULL));
    CHECK(total == 12 && faces[0] == 3 && faces[1] == 4 && source.faces_taken == 2);
    CHECK_OK(dice_roll_roll_from(&DAMAGE, &source, &total, faces, 2, NULL, NULL));
    CHECK(total == 17 && source.faces_taken == 4);

    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, faces, 2, NULL, &error),
                DICE_STATUS_FACES_EXHAUSTED);
    CHECK(error.needed_sides == 6 && !(error.flags & DICE_ERROR_NEEDS_CUSTOM_DIE));
    CHECK_TEXT(error.needed_die, "d6");
    CHECK(total == 17 && faces[0] == 6 && source.faces_taken == 4);
}

static void wrong_and_spare_faces_are_refused(void) {
    const int64_t list[] = {3, 4, 7};
    DiceSource source = supplied(list, COUNT(list));
    DiceError error;
    int32_t total = -1;
    source.flags = DICE_SOURCE_TAKE_ALL_FACES;
    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK(error.kind == DICE_ERROR_KIND_FACES_LEFT_OVER && source.faces_taken == 0);

    source.faces_taken = 1;
    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK(error.kind == DICE_ERROR_KIND_INVALID_FACE && total == -1);
}

static int32_t answer(void *context, const DiceDie *die) {
    CHECK(die->sides == 6 && die->custom_faces == NULL);
    return *(int32_t *)context;
}

static void a_callback_is_checked(void) {
    int32_t index = 5, total;
    DiceSource source = {.kind = DICE_SOURCE_KIND_CALLBACK, .draw = answer, .context = &index};
    DiceError error;
    CHECK_OK(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, NULL));
    CHECK_EQUAL(total, 17);

    index = 6;
    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_INVALID_FACE);
    index = -1;
    CHECK_EQUAL(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, &error),
                DICE_STATUS_SOURCE_FAILED);
    CHECK_TEXT(error.message, "the callback gave -1 for a d6");
}

static int32_t draw_from_rng(void *rng, const DiceDie *die) {
    int64_t index;
    return dice_rng_next_int(rng, 0, die->sides, &index) == DICE_STATUS_OK ? (int32_t)index : -1;
}

static void a_callback_may_call_the_library(void) {
    DiceRng rng = seeded(42);
    DiceSource source = {.kind = DICE_SOURCE_KIND_CALLBACK, .draw = draw_from_rng, .context = &rng};
    int32_t total;
    CHECK_OK(dice_roll_roll_from(&DAMAGE, &source, &total, NULL, 0, NULL, NULL));
    CHECK_EQUAL(total, 9);
}

// Inside a roll of the expression, rolls it once more with the generator.
static int32_t roll_again(void *expression, const DiceDie *die) {
    DiceRng rng = seeded(42);
    int64_t total;
    CHECK_OK(dice_expression_roll(expression, &rng, NULL, &total, NULL));
    CHECK(die->sides == 2 && total == 4);
    return 0;
}

static void a_callback_may_roll_the_same_expression(void) {
    // A pool this large borrows the expression's memory, and the second roll finds some to borrow.
    DiceExpression *expression = parsed("129d2k2");
    DiceSource source = {
        .kind = DICE_SOURCE_KIND_CALLBACK, .draw = roll_again, .context = expression};
    for (int roll = 0; roll < 2; roll++) {
        DiceTotal total;
        CHECK_OK(dice_expression_roll_totals(expression, &source, NULL, &total, 1, NULL, NULL));
        CHECK_EQUAL(total.numerator, 2);
    }
    dice_expression_free(expression);
}

static int64_t total_from(DiceSource *source, const char *notation) {
    DiceExpression *expression = parsed(notation);
    DiceTotal total;
    CHECK_OK(dice_expression_roll_totals(expression, source, NULL, &total, 1, NULL, NULL));
    dice_expression_free(expression);
    return total.numerator;
}

static int32_t take_spread(void *context, const DiceDie *die) {
    (void)context;
    return (int32_t)(die->highest_index - die->lowest_index);
}

static void the_highest_and_lowest_faces_end(void) {
    CHECK_EQUAL(total_from(&(DiceSource){.kind = DICE_SOURCE_KIND_HIGHEST}, "d6!"), 6 + 5);
    CHECK_EQUAL(total_from(&(DiceSource){.kind = DICE_SOURCE_KIND_LOWEST}, "d6rr1+d{3,-2}"), 0);
    // The highest face of this die has the index 2 and the lowest 1, so the answer is the lowest.
    DiceSource own = {.kind = DICE_SOURCE_KIND_CALLBACK, .draw = take_spread};
    CHECK_EQUAL(total_from(&own, "d{5,-3,9}"), -3);
}

static void supplied_faces_come_before_any_source(void) {
    const int64_t list[] = {20, 7};
    DiceRng rng = seeded(42);
    DiceSource source = supplied(list, 1);
    source.kind = DICE_SOURCE_KIND_RNG, source.rng = &rng, source.flags = DICE_SOURCE_FACES_FIRST;

    // A roll that fails takes nothing from either.
    DiceExpression *broken = parsed("d20+2d6/0");
    DiceTotal total;
    CHECK_EQUAL(dice_expression_roll_totals(broken, &source, NULL, &total, 1, NULL, NULL),
                DICE_STATUS_CANNOT_EVALUATE);
    dice_expression_free(broken);

    CHECK_EQUAL(total_from(&source, "d20+2d6"), 20 + 1 + 3);
    CHECK_EQUAL(total_from(&source, "2d6"), 5 + 6);
    CHECK_EQUAL(source.faces_taken, 1);
    source.kind = DICE_SOURCE_KIND_HIGHEST, source.face_count = 2;
    CHECK_EQUAL(total_from(&source, "2d8"), 7 + 8);
}

void test_sources(void) {
    the_highest_and_lowest_faces_end();
    supplied_faces_come_before_any_source();
    the_generator_is_a_source();
    supplied_faces_last_for_several_rolls();
    wrong_and_spare_faces_are_refused();
    a_callback_is_checked();
    a_callback_may_call_the_library();
    a_callback_may_roll_the_same_expression();
}
