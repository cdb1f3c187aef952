// Replays the vectors of testdata through the C interface: `replay TESTDATA_FOLDER`.
//
// It is plain C99 in one translation unit, and what it prints is the same on every platform.

#include "replay_notation.h"
#include "replay_numbers.h"
#include "replay_odds.h"
#include "replay_sequence.h"
#include "replay_tables.h"

int main(int count, char **arguments) {
    if (count != 2) {
        fputs("usage: replay TESTDATA_FOLDER\n", stderr);
        return 2;
    }
    const char *folder = arguments[1];
    atexit(report_row);
    replay_rows(folder, "sequence.tsv", replay_sequence);
    replay_rows(folder, "chacha.tsv", replay_chacha);
    replay_rows(folder, "dice-roll.tsv", replay_dice_roll);
    replay_rows(folder, "notation.tsv", replay_notation);
    replay_rows(folder, "seeded.tsv", replay_seeded);
    replay_rows(folder, "mechanics-faces.tsv", replay_rule);
    replay_rows(folder, "mechanics-seeded.tsv", replay_seeded);
    replay_lists(folder);
    replay_rows(folder, "odds.jsonl", replay_odds);
    replay_rows(folder, "mechanics.jsonl", replay_rule_odds);
    replay_rows(folder, "numbers.jsonl", replay_numbers);
    replay_rows(folder, "floats.tsv", replay_float);
    replay_tables(folder);
    printf("odds hash %08lx%08lx\n", (unsigned long)(odds_hash >> 32),
           (unsigned long)(odds_hash & 0xFFFFFFFF));

    DiceError error;
    if (dice_self_test(&error) != DICE_STATUS_OK) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    puts("self-test: passed");
#ifndef NO_ENTROPY
    DiceRng rng;
    uint64_t first = 0, second = 0;
    if (dice_rng_seed_entropy(&rng, &first) || dice_rng_seed_entropy(&rng, &second) ||
        first == second || dice_rng_seed_entropy(&rng, NULL)) {
        fputs("the system gave no seed\n", stderr);
        return 1;
    }
#endif
    return 0;
}
