#include "tests.h"

static int same(DiceRng a, DiceRng b) { return memcmp(&a, &b, sizeof a) == 0; }

static void a_saved_state_is_restored(void) {
    DiceRng rng = seeded(7), from_bytes, from_text;
    uint64_t word, count;
    CHECK_OK(dice_rng_next_word(&rng, &word));

    uint8_t bytes[DICE_RNG_STATE_SIZE];
    char text[DICE_RNG_STATE_TEXT_SIZE];
    size_t needed;
    CHECK_OK(dice_rng_save(&rng, bytes, sizeof bytes, &needed));
    CHECK_EQUAL(needed, sizeof bytes);
    CHECK_OK(dice_rng_save_text(&rng, text, sizeof text, &needed));
    CHECK_EQUAL(needed, sizeof text);
    CHECK_OK(dice_rng_restore(&from_bytes, bytes, sizeof bytes, NULL));
    CHECK_OK(dice_rng_restore_text(&from_text, text, strlen(text), NULL));

    CHECK(same(rng, from_bytes) && same(rng, from_text));
    CHECK_OK(dice_rng_draw_count(&from_text, &count));
    CHECK_EQUAL(count, 1);
}

static void a_damaged_state_is_refused(void) {
    DiceRng rng = seeded(7);
    DiceError error;
    uint8_t zeros[DICE_RNG_STATE_SIZE] = {1}, later_format[DICE_RNG_STATE_SIZE] = {3, 1};
    CHECK_EQUAL(dice_rng_restore(&rng, zeros, sizeof zeros, &error), DICE_STATUS_INVALID_STATE);
    CHECK(error.kind == DICE_ERROR_KIND_INVALID_STATE && strstr(error.message, "zeros"));
    CHECK_EQUAL(dice_rng_restore(&rng, later_format, sizeof later_format, NULL),
                DICE_STATUS_INVALID_STATE);
    CHECK_EQUAL(dice_rng_restore(&rng, NULL, 0, NULL), DICE_STATUS_INVALID_STATE);
    CHECK_EQUAL(dice_rng_restore_text(&rng, TEXT("01ab"), NULL), DICE_STATUS_INVALID_STATE);
    CHECK(same(rng, seeded(7)));
}

static void a_seed_from_the_system_can_be_replayed(void) {
    DiceRng first, second;
    uint64_t seed;
    CHECK_OK(dice_rng_seed_entropy(&first, &seed));
    CHECK_OK(dice_rng_seed_entropy(&second, NULL));
    CHECK(same(first, seeded(seed)) && !same(first, second));
}

static void entropy_with_no_seed_gives_chacha(void) {
    DiceRng first, second;
    uint8_t state[DICE_RNG_STATE_SIZE];
    CHECK_OK(dice_rng_seed_entropy(&first, NULL));
    CHECK_OK(dice_rng_seed_entropy(&second, NULL));
    CHECK_OK(dice_rng_save(&first, state, sizeof state, NULL));
    CHECK(state[0] == 2 && !same(first, second));
}

static void impossible_draws_are_refused(void) {
    DiceRng rng = seeded(7);
    int64_t value;
    uint32_t weights[] = {0, 0};
    size_t index;
    CHECK_EQUAL(dice_rng_next_int(&rng, 3, 3, &value), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(dice_rng_pick_weighted(&rng, weights, 2, &index), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(dice_rng_pick_weighted(&rng, NULL, 0, &index), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(dice_rng_shuffle(&rng, weights, 2, 0), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_EQUAL(dice_rng_shuffle(&rng, weights, SIZE_MAX, 4), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_OK(dice_rng_shuffle(&rng, NULL, 0, 4));
    CHECK(same(rng, seeded(7)));
}

static void items_of_any_size_are_shuffled_alike(void) {
    char items[8][3] = {"a0", "b1", "c2", "d3", "e4", "f5", "g6", "h7"};
    const char expected[8][3] = {"h7", "b1", "g6", "d3", "f5", "e4", "c2", "a0"};
    DiceRng rng = seeded(42);
    CHECK_OK(dice_rng_shuffle(&rng, items, COUNT(items), sizeof *items));
    CHECK(memcmp(items, expected, sizeof items) == 0);
}

void test_rng(void) {
    a_saved_state_is_restored();
    a_damaged_state_is_refused();
    a_seed_from_the_system_can_be_replayed();
    entropy_with_no_seed_gives_chacha();
    impossible_draws_are_refused();
    items_of_any_size_are_shuffled_alike();
}
