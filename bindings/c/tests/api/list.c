#include "tests.h"

static const char FILE_TEXT[] = "# Spells\nFireball = 8d6\nÉclair = 5d\nd20\nHit = d4\nHit = d8\n";

static void entries_are_found_by_name(const DiceRollList *list) {
    DiceListEntry entry;
    DiceError error;
    size_t index;
    CHECK_OK(dice_roll_list_find(list, TEXT("fireball"), &index, NULL));
    CHECK_OK(dice_roll_list_entry(list, index, &entry));
    CHECK(entry.line == 2 && entry.name_length == 8 && memcmp(entry.name, "Fireball", 8) == 0);

    DiceRng rng = seeded(42);
    int64_t total;
    CHECK_OK(dice_expression_roll(entry.expression, &rng, NULL, &total, NULL));
    CHECK_EQUAL(total, 1 + 3 + 5 + 6 + 6 + 5 + 5 + 6);

    CHECK_OK(dice_roll_list_entry(list, 1, &entry));
    CHECK(entry.name == NULL && entry.name_length == 0 && entry.line == 4);
    CHECK_EQUAL(dice_roll_list_find(list, TEXT("Hit"), &index, &error), DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_AMBIGUOUS_NAME);
    CHECK_EQUAL(dice_roll_list_find(list, TEXT("Miss"), &index, &error), DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_UNKNOWN_NAME);
}

static void a_bad_line_is_placed(const DiceRollList *list) {
    DiceBadLine bad;
    CHECK_OK(dice_roll_list_bad_line(list, 0, &bad));
    CHECK(bad.line == 3 && bad.name_length == 7 && memcmp(bad.name, "Éclair", 7) == 0);
    CHECK(bad.text_length == 12 && memcmp(bad.text, "Éclair = 5d", 12) == 0);
    CHECK(bad.error.status == DICE_STATUS_INVALID_NOTATION && *bad.error.message);
    // One character before the fault takes two bytes, and columns count from 1.
    CHECK(bad.error.start >= 10 && bad.column == bad.error.start);
}

static void notation_is_resolved(void) {
    DiceRollList *list;
    DiceExpression *twice;
    DiceError error;
    CHECK_OK(dice_roll_list_parse(TEXT("Sword = d8 + 4"), &list, NULL));
    CHECK_EQUAL(dice_roll_list_resolve(list, TEXT("1 + roll(\"Axe\")"), &twice, &error),
                DICE_STATUS_INVALID_NOTATION);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && error.start == 4 && error.end == 15);
    CHECK_OK(dice_roll_list_resolve(list, TEXT("2 * roll(\"sword\")"), &twice, NULL));
    dice_roll_list_free(list);

    check_part(twice, DICE_TEXT_TYPED, 0, "2 * (d8 + 4)");
    dice_expression_free(twice);
}

static void a_file_that_is_too_large_is_refused(void) {
    size_t length = (16 << 20) + 1;
    char *bytes = calloc(length, 1);
    DiceRollList *list;
    DiceError error;
    CHECK_EQUAL(dice_roll_list_parse(bytes, length, &list, &error), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_LIMIT);
    free(bytes);
}

void test_list(void) {
    DiceRollList *list;
    CHECK_OK(dice_roll_list_parse(TEXT(FILE_TEXT), &list, NULL));
    entries_are_found_by_name(list);
    a_bad_line_is_placed(list);
    dice_roll_list_free(list);
    notation_is_resolved();
    a_file_that_is_too_large_is_refused();
}
