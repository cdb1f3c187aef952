#include "tests.h"

static DiceDescription *description;

// The description outlives the outcome.
static DicePieces describe(const char *notation, const int64_t *faces, size_t count, size_t result,
                           uint32_t flags) {
    DiceOutcome *outcome;
    DicePieces all;
    CHECK_OK(dice_outcome_new(&outcome));
    roll_into(outcome, notation, faces, count);
    CHECK_OK(dice_outcome_describe(outcome, result, flags, description, &all, NULL));
    dice_outcome_free(outcome);
    for (uint32_t index = 0; index < all.piece_count; index++) {
        CHECK_EQUAL(all.pieces[index].start, index ? all.pieces[index - 1].end : 0);
    }
    CHECK_EQUAL(all.pieces[all.piece_count - 1].end, all.text_length);
    return all;
}

// The first piece of this kind, which must have this text.
static DicePiece find(DicePieces all, uint32_t kind, const char *text) {
    uint32_t index = 0;
    while (all.pieces[index].kind != kind) {
        CHECK(++index < all.piece_count);
    }
    DicePiece piece = all.pieces[index];
    CHECK(is_text((DiceText){all.text + piece.start, piece.end - piece.start}, text));
    return piece;
}

static void pieces_index_the_whole_breakdown(void) {
    DicePieces all = describe("2d4; 2d20kh[f\xC3\xBCr]+@str/2", FACES(1, 2, 7, 20), 1, 0);
    CHECK(is_text((DiceText){all.text, all.text_length},
                  "2d20kh (~7~, 20) [f\xC3\xBCr] + @str / 2 = 43/2"));
    DicePiece face = find(all, DICE_PIECE_KIND_FACE, "7");
    CHECK(face.term == 1 && face.die == 2 && face.value.numerator == 7);
    DicePiece label = find(all, DICE_PIECE_KIND_LABEL, "f\xC3\xBCr");
    CHECK(label.term == 1 && label.die == -1 && !label.flags && label.value.denominator == 1);
    DicePiece variable = find(all, DICE_PIECE_KIND_VARIABLE, "str");
    CHECK(variable.flags == DICE_PIECE_HAS_VALUE && variable.value.numerator == 3);
    DicePiece total = find(all, DICE_PIECE_KIND_TOTAL, "43/2");
    CHECK(total.term == -1 && total.value.numerator == 43 && total.value.denominator == 2);
}

static void steps_have_a_line_each(void) {
    DicePieces all = describe("if d20 > 5 then d6 else 0", FACES(9, 4), 0, DICE_DESCRIBE_STEPS);
    CHECK(is_text((DiceText){all.text, all.text_length}, "d20 (9) > 5? yes:\n  d6 (4)"));
    CHECK_EQUAL(find(all, DICE_PIECE_KIND_LINE_BREAK, "\n  ").value.numerator, 1);
    CHECK_EQUAL(find(all, DICE_PIECE_KIND_YES, "yes").term, 1);
}

void test_description(void) {
    CHECK_OK(dice_description_new(&description));
    pieces_index_the_whole_breakdown();
    steps_have_a_line_each();
    dice_description_free(description);
}
