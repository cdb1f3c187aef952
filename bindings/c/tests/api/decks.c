#include "tests.h"

static uint32_t copies_left(const DiceDeck *deck, size_t row) {
    uint32_t copies;
    CHECK_OK(dice_deck_copies_left(deck, row, &copies));
    return copies;
}

// The tables are freed before the deck is used.
static DiceDeck *deck_of(const char *file) {
    DiceTables *tables = tables_of(file);
    DiceDeck *deck;
    CHECK_OK(dice_deck_new(table_at(tables, 0), &deck, NULL));
    dice_tables_free(tables);
    return deck;
}

static void a_draw_takes_a_copy_unless_it_fails(DiceDeck *deck) {
    const DiceInputs inputs = {.totals = &(DiceTotal){5, 2}, .slot_count = 1};
    DiceSource source = supplied(FACES(4, 1)), highest = {.kind = DICE_SOURCE_KIND_HIGHEST};
    DiceDrops *drops;
    DiceDropList list;
    uint32_t left;
    source.flags = DICE_SOURCE_TAKE_ALL_FACES;
    CHECK_OK(dice_drops_new(&drops));
    CHECK_EQUAL(dice_deck_draw_into(deck, &source, &inputs, drops, &list, NULL),
                DICE_STATUS_SOURCE_FAILED);
    CHECK_OK(dice_deck_left(deck, &left));
    CHECK_EQUAL(left, 4);
    CHECK_OK(dice_deck_draw_into(deck, &highest, &inputs, drops, &list, NULL));
    CHECK(list.count == 1 && is_text(list.drops[0].item, "miss") && list.drops[0].amount == 2);
    CHECK(copies_left(deck, 0) == 3 && copies_left(deck, 1) == 0);
    dice_drops_free(drops);
}

static void a_save_opens_after_a_patch(const DiceDeck *deck) {
    DiceTables *patched = tables_of("Item,Copies\nmiss,1\ncrit,2\nhit,3\n");
    DiceDeck *opened;
    char saved[256];
    CHECK_OK(dice_deck_save_text(deck, saved, sizeof saved, NULL));
    CHECK_OK(dice_deck_restore(table_at(patched, 0), saved, strlen(saved), &opened, NULL));
    CHECK(copies_left(opened, 0) == 0 && copies_left(opened, 1) == 2);
    dice_deck_free(opened);
    dice_tables_free(patched);
}

static void a_clone_is_changed_by_itself(const DiceDeck *deck) {
    DiceDeck *clone;
    double chances[2];
    CHECK_OK(dice_deck_clone(deck, &clone));
    CHECK_OK(dice_deck_set_copies_left(clone, 1, 2, NULL));
    CHECK_OK(dice_deck_chances_within(clone, 2, chances, 2, NULL));
    CHECK_NEAR(chances[0], 1 - 2. / 5 * 1 / 4);
    CHECK_NEAR(chances[1], 1 - 3. / 5 * 2 / 4);
    CHECK_OK(dice_deck_refill(clone));
    CHECK(copies_left(clone, 1) == 1 && copies_left(deck, 1) == 0);
    dice_deck_free(clone);
}

static void a_table_that_is_no_deck_is_placed(void) {
    DiceTables *tables = tables_of("Item,Weight\nhit,3\nmiss,0.5\n");
    DiceDeck *deck;
    DiceError error;
    CHECK_EQUAL(dice_deck_new(table_at(tables, 0), &deck, &error), DICE_STATUS_INVALID_TABLE);
    CHECK(strstr(error.message, "row 3, column 2") && strstr(error.hint, "Copies"));
    dice_tables_free(tables);
}

void test_decks(void) {
    DiceDeck *deck = deck_of("Item,Copies,Amount\nhit,3,\nmiss,1,@times\n");
    a_draw_takes_a_copy_unless_it_fails(deck);
    a_save_opens_after_a_patch(deck);
    a_clone_is_changed_by_itself(deck);
    dice_deck_free(deck);
    a_table_that_is_no_deck_is_placed();
}
