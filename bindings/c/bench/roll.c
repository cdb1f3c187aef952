// Times rolls through the shared library, each beside a bare C function that rolls the same dice.
//
// Each figure is the least of many short runs, taken in turn, so a busy machine disturbs it little.
// A line of the output has the roll, its variable's value if it has one, and the two times.
// Both begin with the same state, so that equal sums show that both did the same work.

#define _POSIX_C_SOURCE 199309L

#include <dice.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

#include "bare.h"

enum { RUNS = 2000, ROLLS_PER_RUN = 4000 };

// Each is a function of its own, as any roll that a game shares between its systems would be.
#define BARE __attribute__((noinline)) int64_t

BARE simple(Bare *s, const DiceRoll *roll) {
    return dice(s, roll->dice_count, (uint32_t)roll->face_count) + roll->modifier;
}

BARE check(Bare *s, int64_t h) { return die(s, 20) + h; }

BARE advantage(Bare *s, int64_t h) {
    int64_t first = die(s, 20), second = die(s, 20);
    return (first > second ? first : second) + h;
}

BARE labelled(Bare *s, int64_t h) {
    int64_t slashing = die(s, 8) + h;
    return slashing + dice(s, 2, 6);
}

BARE pool(Bare *s, int64_t h) {
    Bare copy = *s;
    int64_t successes = 0;
    while (h-- > 0) {
        successes += die(&copy, 10) >= 8;
    }
    *s = copy;
    return successes;
}

BARE attack(Bare *s, int64_t ac) {
    int64_t n = die(s, 20);
    return n == 20 ? dice(s, 4, 6) + 4 : n > 1 && n + 7 >= ac ? dice(s, 2, 6) + 4 : 0;
}

BARE rerolled(Bare *s, int64_t h) {
    int64_t first = die(s, 6), second = die(s, 6);
    first = first < 3 ? die(s, 6) : first;
    return first + (second < 3 ? die(s, 6) : second) + h;
}

BARE halved(Bare *s, int64_t h) { return (dice(s, 8, 6) + h) / 2; }

BARE tabled(Bare *s, int64_t h) {
    int64_t total = dice(s, 2, 6) + h;
    return (total >= 7) + (total >= 10);
}

BARE read_twice(Bare *s, int64_t h) {
    int64_t ones = 0, hits = 0;
    for (int64_t left = h; left > 0; left--) {
        int64_t face = die(s, 6);
        ones += face == 1, hits += face >= 5;
    }
    return hits - ones;
}

// An expression with one variable, or else a DiceRoll.
typedef struct {
    const char *notation;
    int64_t (*bare)(Bare *, int64_t);
    int64_t value;
} Row;

static const Row ROWS[] = {
    {"d20+@h", check, 5},
    {"2d20kh+@h", advantage, 5},
    {"(d8+@h)[slashing]+2d6[fire]", labelled, 5},
    {"(@h)d10>=8", pool, 5},
    {"let @n = d20 in if @n == 20 then 4d6+4 else if @n > 1 and @n+7 >= @ac then 2d6+4 else 0",
     attack, 15},
    {"2d6r<3+@h", rerolled, 5},
    {"(8d6+@h)/2", halved, 5},
    {"table(2d6+@h, ..6: \"miss\", 7..9: \"weak hit\", 10..: \"strong hit\")", tabled, 1},
    {"let @p = (@h)d6 in count(@p >= 5) - count(@p == 1)", read_twice, 5},
    {"d20", NULL, 0},
    {"2d6+5", NULL, 0},
    {"100d6", NULL, 0},
};

static double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec * 1e9 + (double)now.tv_nsec;
}

static double least(double a, double b) { return a < b ? a : b; }

static int compare(const Row *row) {
    DiceRoll roll;
    DiceExpression *expression = NULL;
    DiceInputs inputs = {.slot_values = &row->value, .slot_count = 1};
    DiceRng rng;
    Bare state;
    int failed = dice_rng_seed(&rng, 42);
    failed |= row->bare
                  ? dice_expression_parse(row->notation, strlen(row->notation), &expression, NULL)
                  : dice_roll_parse(row->notation, &roll, NULL);
    memcpy(&state, rng.opaque, sizeof state);
    int64_t library_sum = 0, bare_sum = 0;
    double library = 1e18, bare = 1e18;

    for (int run = 0; run < RUNS && !failed; run++) {
        double start = nanoseconds();
        for (int i = 0; expression && i < ROLLS_PER_RUN; i++) {
            int64_t total = 0;
            failed |= dice_expression_roll(expression, &rng, &inputs, &total, NULL);
            library_sum += total;
        }
        for (int i = 0; !expression && i < ROLLS_PER_RUN; i++) {
            int32_t total = 0;
            failed |= dice_roll_roll(&roll, &rng, &total);
            library_sum += total;
        }
        double middle = nanoseconds();
        for (int i = 0; expression && i < ROLLS_PER_RUN; i++) {
            bare_sum += row->bare(&state, row->value);
        }
        for (int i = 0; !expression && i < ROLLS_PER_RUN; i++) {
            bare_sum += simple(&state, &roll);
        }
        bare = least(bare, (nanoseconds() - middle) / ROLLS_PER_RUN);
        library = least(library, (middle - start) / ROLLS_PER_RUN);
    }
    dice_expression_free(expression);
    printf("%s\t%d\t%.3f\t%.3f\n", row->notation, (int)row->value, library, bare);
    return failed || library_sum != bare_sum;
}

int main(void) {
    for (size_t row = 0; row < sizeof ROWS / sizeof *ROWS; row++) {
        if (compare(&ROWS[row])) {
            fputs("the library failed, or disagreed with the bare function\n", stderr);
            return 1;
        }
    }
    return 0;
}
