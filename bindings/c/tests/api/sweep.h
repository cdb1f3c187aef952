// SWEEP(call) makes a call once for each thing that can be wrong with one of its arguments, and
// then with nothing wrong. Each argument is a marker from this file, which knows its own faults and
// the status that each must get. A call that fails must write nothing but its error and needed
// size.

#ifndef SWEEP_H
#define SWEEP_H

#include "tests.h"

#define SWEEP(call) \
    for (start_sweep(); start_pass();) \
    check_pass(call, #call)

// What a call may write, and a failed one must not.
static struct World {
    DiceRoll roll;
    DiceRng rng;
    DiceSource source;
    uint64_t outputs[3][256];
    DiceExpression *expression;
    DiceOutcome *outcome;
    DiceDescription *description;
    DiceRollList *list;
    DiceOdds *odds;
    DiceHistogram *histograms[2];
    DiceTables *tables;
    DiceDrops *drops;
    DiceRates *rates;
    DiceDeck *deck;
} world, before;

static DiceError error;
static size_t needed;

static struct {
    int target, faults_seen, is_done, has_error;
    DiceStatus expected;
} pass;

// Whether this pass tries this fault.
static int strike(DiceStatus expected) {
    if (pass.faults_seen++ != pass.target) {
        return 0;
    }
    pass.expected = expected;
    return 1;
}

static void start_sweep(void) { pass.target = -1, pass.is_done = 0; }

static int start_pass(void) {
    dice_expression_free(world.expression);
    dice_outcome_free(world.outcome);
    dice_description_free(world.description);
    dice_roll_list_free(world.list);
    dice_odds_free(world.odds);
    dice_histogram_free(world.histograms[0]);
    dice_histogram_free(world.histograms[1]);
    dice_tables_free(world.tables);
    dice_drops_free(world.drops);
    dice_rates_free(world.rates);
    dice_deck_free(world.deck);
    memset(&world, 0, sizeof world);
    memset(world.outputs, 0xA5, sizeof world.outputs);
    memset(&error, 0, sizeof error);
    world.roll = (DiceRoll){2, 6, 5};
    world.rng = seeded(42);
    world.source = (DiceSource){.kind = DICE_SOURCE_KIND_RNG, .rng = &world.rng};
    memcpy(&before, &world, sizeof world);
    pass.target++, pass.faults_seen = 0, pass.has_error = 0, pass.expected = DICE_STATUS_OK;
    return !pass.is_done;
}

static void check_pass(DiceStatus status, const char *call) {
    int failed = status != DICE_STATUS_OK;
    int is_reported =
        !pass.has_error || (error.status == status && failed == (*error.message != 0));
    int is_untouched = !failed || memcmp(&world, &before, sizeof world) == 0;
    if (status != pass.expected || !is_reported || !is_untouched) {
        fprintf(stderr, "%s, fault %d: status %d for %d, reported %d, untouched %d\n", call,
                pass.target, (int)status, (int)pass.expected, is_reported, is_untouched);
        exit(1);
    }
    pass.is_done = pass.faults_seen <= pass.target;
}

#define NEED(pointer) (strike(DICE_STATUS_NULL_POINTER) ? NULL : (pointer))
#define MAY(pointer) (strike(DICE_STATUS_OK) ? NULL : (pointer))
#define OUT(index) NEED((void *)world.outputs[index])
#define NEEDED MAY(&needed)
#define ERROR MAY((pass.has_error = 1, &error))

#define UTF8(text) NEED(strike(DICE_STATUS_INVALID_TEXT) ? not_utf8() : (text))
#define NAME(text) UTF8(strike(DICE_STATUS_NOT_FOUND) ? "something else" : (text))
#define LENGTH(length) (strike(DICE_STATUS_INVALID_ARGUMENT) ? SIZE_MAX : (size_t)(length))
// For a buffer that needs at least two items.
#define CAPACITY(items) LENGTH(strike(DICE_STATUS_BUFFER_TOO_SMALL) ? 1 : (items))
#define INDEX(index) LENGTH(strike(DICE_STATUS_INVALID_ARGUMENT) ? 1000 : (index))
#define ENUM(value) \
    (strike(DICE_STATUS_INVALID_ARGUMENT)   ? INT32_MAX \
     : strike(DICE_STATUS_INVALID_ARGUMENT) ? 1000 \
                                            : (value))

#define ROLL NEED(strike(DICE_STATUS_INVALID_ROLL) ? &zero_roll : &world.roll)
#define RNG NEED(strike(DICE_STATUS_INVALID_RNG) ? &zero_rng : &world.rng)
#define TOTAL NEED(strike(DICE_STATUS_INVALID_ARGUMENT) ? &zero_total : &seven)
#define SOURCE NEED(some_source())
#define INPUTS MAY(some_inputs())
#define PART MAY(some_part())
// For calls that read odds, and for those that need an outcome to hold a roll.
#define ODDS(odds) NEED(strike(DICE_STATUS_INVALID_ARGUMENT) ? empty_odds : (odds))
#define ROLLED(outcome) NEED(strike(DICE_STATUS_INVALID_ARGUMENT) ? empty_outcome : (outcome))

static const DiceRoll zero_roll;
static DiceRng zero_rng;
static const DiceTotal zero_total, seven = {7, 1};
// The test makes these before its first sweep.
static DiceOdds *empty_odds;
static DiceOutcome *empty_outcome;

// A C string that is longer than any good text here.
static const char *not_utf8(void) {
    static char bytes[256];
    return memset(bytes, 0xC0, sizeof bytes - 1);
}

#define FAULT(status, ...) \
    if (strike(DICE_STATUS_##status)) { \
        return __VA_ARGS__, &bad; \
    }

static DiceSource *some_source(void) {
    static DiceSource bad;
    bad = world.source;
    FAULT(INVALID_ARGUMENT, memset(&bad, 0, sizeof bad))
    FAULT(INVALID_ARGUMENT, bad.kind = UINT32_MAX)
    FAULT(INVALID_ARGUMENT, bad.flags = 1u << 31)
    FAULT(INVALID_ARGUMENT, bad.reserved[3] = 1)
    FAULT(NULL_POINTER, bad.rng = NULL)
    FAULT(INVALID_RNG, bad.rng = &zero_rng)
    FAULT(NULL_POINTER, bad.kind = DICE_SOURCE_KIND_CALLBACK)
    FAULT(FACES_EXHAUSTED, bad = supplied(NULL, 0))
    FAULT(NULL_POINTER, bad = supplied(NULL, 2))
    FAULT(INVALID_ARGUMENT, bad = supplied(&seven.numerator, SIZE_MAX))
    FAULT(INVALID_ARGUMENT, bad = supplied(&seven.numerator, 1), bad.faces_taken = 2)
    FAULT(SOURCE_FAILED, bad = supplied(&seven.numerator, 1))
    FAULT(NULL_POINTER, bad.flags = DICE_SOURCE_FACES_FIRST, bad.face_count = 1)
    FAULT(INVALID_ARGUMENT, bad.flags = DICE_SOURCE_FACES_FIRST, bad.faces_taken = 1)
    return &world.source;
}

static const DicePart *some_part(void) {
    static DicePart bad;
    bad = (DicePart){.kind = DICE_PART_KIND_LABEL, .label = "fire", .label_length = 4};
    FAULT(OK, memset(&bad, 0, sizeof bad))
    FAULT(INVALID_ARGUMENT, bad.kind = UINT32_MAX)
    FAULT(INVALID_ARGUMENT, bad.reserved[1] = 1)
    FAULT(NULL_POINTER, bad.label = NULL)
    FAULT(INVALID_TEXT, bad.label = not_utf8())
    FAULT(INVALID_ARGUMENT, bad.label_length = SIZE_MAX)
    FAULT(INVALID_NOTATION, bad.kind = DICE_PART_KIND_TERM, bad.term = UINT32_MAX)
    return &bad;
}

static const DiceInputs *some_inputs(void) {
    static const double half = 0.5;
    static DiceVariable variable;
    static DiceInputs bad;
    variable = (DiceVariable){TEXT("str"), 3};
    bad = (DiceInputs){.variables = &variable, .variable_count = 1};
    FAULT(OK, memset(&bad, 0, sizeof bad))
    FAULT(INVALID_ARGUMENT, bad.flags = 1u << 31)
    FAULT(INVALID_ARGUMENT, bad.reserved[0] = 1)
    FAULT(NULL_POINTER, bad.variables = NULL)
    FAULT(INVALID_ARGUMENT, bad.variable_count = SIZE_MAX)
    FAULT(NULL_POINTER, variable.name = NULL)
    FAULT(INVALID_TEXT, variable.name = not_utf8())
    FAULT(NULL_POINTER, bad.variable_count = 0, bad.slot_count = 1)
    FAULT(INVALID_ARGUMENT, bad.slot_values = &seven.numerator, bad.slot_count = 1)
    FAULT(INVALID_ARGUMENT, bad.reserved[1] = 1)
    FAULT(OK, bad.doubles = &half)
    FAULT(OK, bad.totals = &seven)
    // No swept expression or table has this variable.
    FAULT(OK, bad.totals = &zero_total)
    FAULT(INVALID_ARGUMENT, bad.doubles = &half, bad.totals = &seven)
    FAULT(INVALID_ARGUMENT, bad.doubles = &half, bad.slot_values = &seven.numerator)
    FAULT(INVALID_ARGUMENT, bad.totals = &seven, bad.slot_values = &seven.numerator)
    FAULT(INVALID_ARGUMENT, bad.doubles = &half, bad.slot_count = 1)
    FAULT(INVALID_ARGUMENT, bad.totals = &seven, bad.slot_count = 1)
    FAULT(NULL_POINTER, bad.doubles = &half, bad.variables = NULL)
    FAULT(INVALID_TEXT, bad.totals = &seven, variable.name = not_utf8())
    FAULT(INVALID_ARGUMENT, bad = (DiceInputs){.doubles = &half, .slot_count = SIZE_MAX})
    FAULT(INVALID_ARGUMENT, bad = (DiceInputs){.totals = &seven, .slot_count = SIZE_MAX})
    return &bad;
}

#endif
