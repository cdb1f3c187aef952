#include "tests.h"

static void the_library_matches_the_header(void) {
    char version[32];
    snprintf(version, sizeof version, "%d.%d.%d", DICE_VERSION_MAJOR, DICE_VERSION_MINOR,
             DICE_VERSION_PATCH);
    CHECK(strncmp(DICE_VERSION, version, strlen(version)) == 0);
    CHECK_TEXT(dice_version(), DICE_VERSION);
    CHECK_EQUAL(dice_abi_version(), DICE_ABI_VERSION);
    CHECK_EQUAL(dice_sequence_version(), DICE_SEQUENCE_VERSION);
}

static void any_number_has_a_status_message(void) {
    CHECK_TEXT(dice_status_message(DICE_STATUS_OK), "success");
    CHECK_TEXT(dice_status_message(DICE_STATUS_INVALID_RNG), "the generator was never seeded");
    CHECK_TEXT(dice_status_message(DICE_STATUS_INTERNAL), "DiceCore has a bug");
    CHECK_TEXT(dice_status_message(DICE_STATUS_INVALID_TABLE), "the table was refused");
    CHECK_TEXT(dice_status_message(-1), "an unknown status");
    CHECK_TEXT(dice_status_message(INT32_MAX), "an unknown status");
}

static void kinds_have_names(void) {
    char name[32];
    CHECK_OK(dice_error_kind_name(DICE_ERROR_KIND_DIVISION_BY_ZERO, name, sizeof name, NULL));
    CHECK_TEXT(name, "division_by_zero");
    CHECK_OK(dice_error_kind_name(DICE_ERROR_KIND_NONE, name, sizeof name, NULL));
    CHECK_TEXT(name, "none");
}

static void a_size_is_asked_with_no_buffer(void) {
    DiceRoll roll = {2, 6, 5};
    size_t needed = 0;
    char text[6] = "?????";
    CHECK_EQUAL(dice_roll_print(&roll, NULL, 0, &needed), DICE_STATUS_BUFFER_TOO_SMALL);
    CHECK_EQUAL(needed, 6);
    CHECK_EQUAL(dice_roll_print(&roll, text, 5, NULL), DICE_STATUS_BUFFER_TOO_SMALL);
    CHECK_TEXT(text, "?????");
    needed = 0;
    CHECK_OK(dice_roll_print(&roll, text, 6, &needed));
    CHECK_TEXT(text, "2d6+5");
    CHECK_EQUAL(needed, 6);
}

static void an_error_names_the_argument(void) {
    DiceRoll roll;
    DiceError error;
    CHECK_EQUAL(dice_roll_parse(NULL, &roll, &error), DICE_STATUS_NULL_POINTER);
    CHECK_TEXT(error.message, "notation is NULL");
    CHECK(error.kind == DICE_ERROR_KIND_NONE && error.flags == 0);

    CHECK_EQUAL(dice_roll_parse("2d\xFF+1", &roll, &error), DICE_STATUS_INVALID_TEXT);
    CHECK_TEXT(error.message, "notation is not UTF-8 at byte 2");
    CHECK(error.kind == DICE_ERROR_KIND_ENCODING && error.flags == DICE_ERROR_HAS_SPAN);
    CHECK(error.start == 2 && error.end == 3);
}

void test_library(void) {
    the_library_matches_the_header();
    any_number_has_a_status_message();
    kinds_have_names();
    a_size_is_asked_with_no_buffer();
    an_error_names_the_argument();
}
