// The rows of sequence.tsv, chacha.tsv and dice-roll.tsv.

#ifndef REPLAY_SEQUENCE_H
#define REPLAY_SEQUENCE_H

#include "table.h"

static void check_state(const DiceRng *rng, const char *expected) {
    char state[DICE_RNG_STATE_TEXT_SIZE];
    CHECK_OK(dice_rng_save_text(rng, state, sizeof state, NULL));
    CHECK_TEXT(state, expected);
}

static DiceRng stream(uint64_t seed, const char *key) {
    DiceRng rng = seeded(seed);
    if (strncmp(key, "text:", 5) == 0) {
        CHECK_OK(dice_rng_seed_stream(&rng, seed, key + 5, strlen(key + 5)));
    } else if (strncmp(key, "id:", 3) == 0) {
        CHECK_OK(dice_rng_seed_stream_id(&rng, seed, strtoull(key + 3, NULL, 10)));
    } else {
        CHECK_TEXT(key, "");
    }
    return rng;
}

// Makes one draw and compares it with `expected`.
static void replay_draw(DiceRng *rng, const char *draw, const int64_t *arguments, size_t count,
                        const char *expected) {
    if (strcmp(draw, "words") == 0) {
        uint64_t word;
        CHECK_OK(dice_rng_next_word(rng, &word));
        CHECK(word == strtoull(expected, NULL, 10));
    } else if (strcmp(draw, "doubles") == 0) {
        double value;
        CHECK_OK(dice_rng_next_double(rng, &value));
        CHECK(value == strtod(expected, NULL));
    } else if (strcmp(draw, "picks") == 0) {
        uint32_t weights[16];
        size_t index;
        for (index = 0; index < count; index++) {
            weights[index] = (uint32_t)arguments[index];
        }
        CHECK_OK(dice_rng_pick_weighted(rng, weights, count, &index));
        CHECK_EQUAL(index, strtoll(expected, NULL, 10));
    } else {
        int64_t value;
        if (strcmp(draw, "faces") == 0) {
            CHECK_OK(dice_rng_next_int(rng, 1, arguments[0] + 1, &value));
        } else {
            CHECK_TEXT(draw, "integers");
            CHECK_OK(dice_rng_next_int(rng, arguments[0], arguments[1], &value));
        }
        CHECK_EQUAL(value, strtoll(expected, NULL, 10));
    }
}

static void replay_shuffle(DiceRng *rng, int64_t count, const char *expected) {
    int items[] = {0, 1, 2, 3, 4, 5, 6, 7};
    CHECK_EQUAL(count, COUNT(items));
    CHECK_OK(dice_rng_shuffle(rng, items, COUNT(items), sizeof *items));
    Line order = {""};
    for (size_t index = 0; index < COUNT(items); index++) {
        append(&order, ",", "%d", items[index]);
    }
    CHECK_TEXT(order.text, expected);
}

// Seed, stream key, draw, its arguments, results, state afterwards.
static void replay_sequence(char **row) {
    DiceRng rng = stream(strtoull(row[0], NULL, 10), row[1]);
    int64_t arguments[16] = {0};
    size_t count = read_integers(row[3], arguments, COUNT(arguments));
    if (strcmp(row[2], "shuffle") == 0) {
        replay_shuffle(&rng, arguments[0], row[4]);
    } else {
        while (*row[4]) {
            replay_draw(&rng, row[2], arguments, count, take_until(&row[4], ','));
        }
    }
    check_state(&rng, row[5]);
}

// State, words, the totals of 3d6 that they give, state afterwards.
static void replay_chacha(char **row) {
    DiceRng rng;
    CHECK_OK(dice_rng_restore_text(&rng, row[0], strlen(row[0]), NULL));
    DiceRng twin = rng;
    while (*row[1]) {
        replay_draw(&rng, "words", NULL, 0, take_until(&row[1], ','));
    }
    while (*row[2]) {
        const DiceRoll roll = {3, 6, 0};
        int32_t total;
        CHECK_OK(dice_roll_roll(&roll, &twin, &total));
        int64_t expected = strtoll(take_until(&row[2], ','), NULL, 10);
        CHECK_EQUAL(total, expected);
    }
    check_state(&rng, row[3]);
    check_state(&twin, row[3]);
}

// Text, its three numbers or "refused", how it prints, five totals from seed 42.
static void replay_dice_roll(char **row) {
    DiceRoll roll;
    DiceError error;
    DiceStatus status = dice_roll_parse(row[0], &roll, &error);
    if (strcmp(row[1], "refused") == 0) {
        CHECK_EQUAL(status, DICE_STATUS_INVALID_NOTATION);
        CHECK(error.kind != DICE_ERROR_KIND_NONE && *error.message);
        return;
    }
    CHECK_OK(status);
    Line numbers = {""}, totals = {""};
    append(&numbers, "", "%d,%d,%d", (int)roll.dice_count, (int)roll.face_count,
           (int)roll.modifier);
    CHECK_TEXT(numbers.text, row[1]);

    char printed[DICE_ROLL_TEXT_SIZE];
    CHECK_OK(dice_roll_print(&roll, printed, sizeof printed, NULL));
    CHECK_TEXT(printed, row[2]);

    DiceRng rng = seeded(42), twin = rng;
    for (int index = 0; index < 5; index++) {
        int32_t total, twin_total, faces[DICE_ROLL_MAX_DICE];
        CHECK_OK(dice_roll_roll(&roll, &rng, &total));
        CHECK_OK(dice_roll_roll_faces(&roll, &twin, &twin_total, faces, COUNT(faces), NULL));
        CHECK(total == twin_total && memcmp(&rng, &twin, sizeof rng) == 0);
        append(&totals, ",", "%d", (int)total);
    }
    CHECK_TEXT(totals.text, row[3]);
}

#endif
