// SPDX-License-Identifier: MIT OR Apache-2.0
// Generated from crates/dice-ffi by `cargo xtask generate`. Do not edit.

// DiceCore: dice notation, seeded rolls that never change, odds and loot tables.
//
// These rules hold for every function, unless its own comment says otherwise.
//
// Failure. A function returns `DICE_STATUS_OK`, which is 0, or the cause. A call that fails writes
// only `error` and `needed`: generators, sources and other outputs stay as they were. `error` may
// be NULL, and is not touched by a call that succeeds. There is no global state.
//
// Pointers. NULL is refused with `DICE_STATUS_NULL_POINTER`, except for an array of length 0. Any
// other pointer must be aligned and valid for its type and length, and what a call writes must not
// overlap its other arguments. The library keeps no pointer of yours after it returns.
//
// Text. It comes in as UTF-8 with a length in bytes, and needs no NUL. A span is a range of bytes.
//
// Buffers. They go out as pointer, `capacity` and `needed`, counted in items. `needed` may be NULL.
// It is set on success and on `DICE_STATUS_BUFFER_TOO_SMALL`, so NULL with capacity 0 asks for the
// size. Text goes out as UTF-8 with a NUL, which `needed` counts.
//
// Ownership. You own every struct whose fields are declared here. An opaque handle is yours until
// you give it to its `_free` function, which accepts NULL.
//
// Threads. Any thread may call any function. Threads may share what is passed as `const`; what is
// not belongs to one call at a time.
//
// Stack. In a release build, any call on any text, legal or not, works on a thread with 64 KiB of
// stack. On x64 it takes under 40 KiB of that, or about 48 KiB for the deepest table.
//
// Floating point. Rolls use none, except to read a double that you give. Odds are bit-identical on
// every platform if the calling thread has the default mode, which rounds to nearest and keeps
// denormals; `dice_self_test` checks that. No call raises the divide-by-zero, invalid or overflow
// exception. Leave inexact and underflow masked.
//
// Growth. Later releases only add. Start a struct that you pass in from zeros: its reserved words
// and unknown flags must be 0. In what you receive, expect new flags, kinds and statuses.
//
// Sections:
//   Statuses and errors
//   Versions and the self-test
//   The generator
//   Sources of faces
//   The simple roll
//   Totals
//   Words
//   Variables and limits
//   The breakdown
//   Outcomes
//   The part that a die played
//   Descriptions
//   Expressions
//   What an expression holds
//   Notes
//   Composing expressions
//   Keeping, sending and rerolling an outcome
//   Roll lists
//   Odds
//   Simulation
//   Loot tables
//   Rolling a table
//   Drop rates
//   Decks

#ifndef DICE_H
#define DICE_H

#include <stddef.h>
#include <stdint.h>

// The release that this header belongs to.
#define DICE_VERSION "0.2.0"
#define DICE_VERSION_MAJOR 0
#define DICE_VERSION_MINOR 2
#define DICE_VERSION_PATCH 0

#ifdef __cplusplus
extern "C" {
#endif

// =================================================================================================
// Statuses and errors
//
// A status says what was refused. A `DiceError` adds why, where and what to write instead.
// =================================================================================================

// In `DiceError.flags`: `start` and `end` are set.
#define DICE_ERROR_HAS_SPAN 1

// In `DiceError.flags`: the die that is needed is not numbered from 1.
#define DICE_ERROR_NEEDS_CUSTOM_DIE 2

// What became of a call. The numbers are permanent.
enum DiceStatus
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // It succeeded.
    DICE_STATUS_OK = 0,
    // A pointer that is needed is NULL.
    DICE_STATUS_NULL_POINTER = 1,
    // An index, range, length, kind, flag or reserved word is not allowed.
    DICE_STATUS_INVALID_ARGUMENT = 2,
    // A buffer is too short. `needed` has the capacity that will do.
    DICE_STATUS_BUFFER_TOO_SMALL = 3,
    // Text is not UTF-8.
    DICE_STATUS_INVALID_TEXT = 4,
    // The notation was refused.
    DICE_STATUS_INVALID_NOTATION = 5,
    // A `DiceRoll` is zeroed or out of range. `dice_roll_check` says how.
    DICE_STATUS_INVALID_ROLL = 6,
    // A `DiceRng` is zeroed: it was never seeded.
    DICE_STATUS_INVALID_RNG = 7,
    // A saved generator or deck is damaged or of an unknown format.
    DICE_STATUS_INVALID_STATE = 8,
    // The expression or table has no value: a variable is missing, a divisor is 0 or a limit is passed.
    DICE_STATUS_CANNOT_EVALUATE = 9,
    // The supplied faces ran out. The error says which die is needed next.
    DICE_STATUS_FACES_EXHAUSTED = 10,
    // A callback or the system's entropy failed, or a face was wrong or left over.
    DICE_STATUS_SOURCE_FAILED = 11,
    // A name matches nothing, or more than one thing.
    DICE_STATUS_NOT_FOUND = 12,
    // The odds or rates would pass the work limit. Simulate instead.
    DICE_STATUS_TOO_COMPLEX = 13,
    // This build does not give the dice or odds that it should.
    DICE_STATUS_SELF_TEST_FAILED = 14,
    // DiceCore has a bug. The call was abandoned, and may have changed what it was given.
    DICE_STATUS_INTERNAL = 15,
    // A word was compared with another roll. Words have no order.
    DICE_STATUS_NOT_COMPARABLE = 16,
    // A variable of an outcome is a fraction, which only `dice_outcome_variables_exact` can give.
    DICE_STATUS_NOT_WHOLE = 17,
    // A table has a problem or is no deck, or a file has no table.
    DICE_STATUS_INVALID_TABLE = 18,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DiceStatus DiceStatus;
#else
typedef int32_t DiceStatus;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// Why something was refused. The numbers are permanent; the wording of messages is not.
enum DiceErrorKind
#if defined(__cplusplus) || __STDC_VERSION__ >= 202311L
  : int32_t
#endif // defined(__cplusplus) || __STDC_VERSION__ >= 202311L
 {
    // None of the other kinds applies. The message has the cause.
    DICE_ERROR_KIND_NONE = 0,
    // The text is empty or is not notation.
    DICE_ERROR_KIND_SYNTAX = 1,
    // The text has two common meanings. The hint spells each.
    DICE_ERROR_KIND_AMBIGUOUS = 2,
    // The text is good notation, but more than a `DiceRoll` can hold.
    DICE_ERROR_KIND_NOT_SIMPLE = 3,
    // A number is not allowed where it stands: a die of no sides, half a die, an empty range.
    DICE_ERROR_KIND_OUT_OF_RANGE = 4,
    // A modifier clashes with another, can never apply or can never stop.
    DICE_ERROR_KIND_INVALID_MODIFIER = 5,
    // A limit on text, sides, results or faces drawn was passed.
    DICE_ERROR_KIND_LIMIT = 6,
    // A number does not fit its integer type.
    DICE_ERROR_KIND_OVERFLOW = 7,
    // A divisor was zero.
    DICE_ERROR_KIND_DIVISION_BY_ZERO = 8,
    // A variable was given no value.
    DICE_ERROR_KIND_MISSING_VARIABLE = 9,
    // One total was asked of a line that has several results.
    DICE_ERROR_KIND_SEVERAL_RESULTS = 10,
    // A buffer is too short for what was asked.
    DICE_ERROR_KIND_BUFFER_TOO_SMALL = 11,
    // The supplied faces ran out. The error says which die to throw next.
    DICE_ERROR_KIND_FACES_EXHAUSTED = 12,
    // Supplied faces were left over.
    DICE_ERROR_KIND_FACES_LEFT_OVER = 13,
    // A source gave a face that the die does not have.
    DICE_ERROR_KIND_INVALID_FACE = 14,
    // A source of faces, or the system's entropy, failed.
    DICE_ERROR_KIND_SOURCE_FAILED = 15,
    // A saved generator or deck is damaged or of an unknown format.
    DICE_ERROR_KIND_INVALID_STATE = 16,
    // Bytes are not text in a supported encoding.
    DICE_ERROR_KIND_ENCODING = 17,
    // There is no such entry, table, item, variable, name or word.
    DICE_ERROR_KIND_UNKNOWN_NAME = 18,
    // A roll list has several entries of that name.
    DICE_ERROR_KIND_AMBIGUOUS_NAME = 19,
    // Computing the odds would pass the work limit. Simulate instead.
    DICE_ERROR_KIND_TOO_COMPLEX = 20,
};
#ifndef __cplusplus
#if __STDC_VERSION__ >= 202311L
typedef enum DiceErrorKind DiceErrorKind;
#else
typedef int32_t DiceErrorKind;
#endif // __STDC_VERSION__ >= 202311L
#endif // __cplusplus

// A failure in full: 640 bytes, with nothing to free. Each text is UTF-8 with a NUL. If it does not
// fit, what it quotes is shortened, and failing that it is cut between characters.
typedef struct DiceError {
    // What the call returned.
    DiceStatus status;
    // Why.
    DiceErrorKind kind;
    // `DICE_ERROR_` bits.
    uint32_t flags;
    // The first byte of the text that is at fault.
    uint32_t start;
    // One past its last byte. It equals `start` where something is missing.
    uint32_t end;
    // The sides of the die to throw next, when supplied faces ran out; otherwise 0.
    uint32_t needed_sides;
    // That die as notation, such as "d6", "dF" or "d{1,1,2}"; otherwise empty.
    char needed_die[64];
    // The cause, in English.
    char message[256];
    // What to write or do instead, or empty.
    char hint[256];
    // For later releases.
    uint32_t reserved[10];
} DiceError;

// A status in English, for calls that take no `DiceError`. The text is static and never NULL.
const char *dice_status_message(int32_t status);

// Writes a kind's permanent name, such as "division_by_zero": a key for your translations.
//
// `DICE_ERROR_KIND_NONE` is "none". An unknown kind is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_error_kind_name(int32_t kind, char *text, size_t capacity, size_t *needed);

// Writes two lines for a fixed-width font: the notation, and carets under the bytes from `start`
// to `end`, which are usually an error's. Any two numbers will do.
//
// The carets line up under wide characters. Long notation is cut around the span, and control
// characters are replaced.
DiceStatus dice_notation_caret(const char *notation,
                               size_t length,
                               uint32_t start,
                               uint32_t end,
                               char *text,
                               size_t capacity,
                               size_t *needed);

// =================================================================================================
// Versions and the self-test
//
// The macros describe this header, and the functions the library that is loaded.
// =================================================================================================

// It rises whenever this interface gains something. A library serves every program that was built
// with its number or a lower one.
#define DICE_ABI_VERSION 5

// The version of the rules that turn a seed into dice. Multiplayer peers must agree on it.
#define DICE_SEQUENCE_VERSION 1

// The library's `DICE_VERSION`. The text is static.
const char *dice_version(void);

// The library's `DICE_ABI_VERSION`. It must be at least the header's.
uint32_t dice_abi_version(void);

// The library's `DICE_SEQUENCE_VERSION`.
uint32_t dice_sequence_version(void);

// Replays built-in vectors of draws, rolls and odds, to show that this device gives the same dice
// as every other.
//
// Fails with `DICE_STATUS_SELF_TEST_FAILED`, and a message that names the first difference, or the
// floating-point mode of the calling thread if that is not the default.
DiceStatus dice_self_test(DiceError *error);

// =================================================================================================
// The generator
//
// The same seed gives the same draws on every platform and in every release. A generator from a seed
// is xoshiro256**. For dice that no player can predict, see `dice_rng_seed_entropy`.
//
// A function that reads a generator refuses a zeroed one with `DICE_STATUS_INVALID_RNG`.
// =================================================================================================

// The bytes of a saved state.
#define DICE_RNG_STATE_SIZE 41

// The bytes of a saved state as text, with its NUL.
#define DICE_RNG_STATE_TEXT_SIZE 83

// A generator: 40 bytes that you own. A copy is a snapshot. To store or send one, save it.
typedef struct DiceRng {
    // Private.
    uint64_t opaque[5];
} DiceRng;

// Starts the sequence of a seed.
DiceStatus dice_rng_seed(DiceRng *rng, uint64_t seed);

// Starts a named stream of a seed. Draws from it change nothing in the seed's other streams.
//
// The key is any bytes; for text such as "loot" it is the UTF-8, without a NUL.
DiceStatus dice_rng_seed_stream(DiceRng *rng, uint64_t seed, const void *key, size_t length);

// Starts the stream whose key is a number, such as an entity's id.
DiceStatus dice_rng_seed_stream_id(DiceRng *rng, uint64_t seed, uint64_t id);

// Starts from the operating system's entropy.
//
// If `seed` is NULL, the generator is ChaCha20, whose next roll no player can compute from earlier
// ones. Otherwise it is what `dice_rng_seed` makes of the number that is written to `seed`.
//
// Fails with `DICE_STATUS_SOURCE_FAILED` if the system has no entropy, and always in a library that
// was built for a console.
DiceStatus dice_rng_seed_entropy(DiceRng *rng, uint64_t *seed);

// How many words it has drawn. To find a desync, see `dice_checksum_add_outcome`.
DiceStatus dice_rng_draw_count(const DiceRng *rng, uint64_t *count);

// Draws the next 64-bit word.
DiceStatus dice_rng_next_word(DiceRng *rng, uint64_t *word);

// Draws an integer without bias. An empty range is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_rng_next_int(DiceRng *rng,
                             int64_t min_inclusive,
                             int64_t max_exclusive,
                             int64_t *value);

// Draws a double that is at least 0 and below 1.
DiceStatus dice_rng_next_double(DiceRng *rng, double *value);

// Shuffles `count` items of `item_size` bytes each, which it moves as `memcpy` would.
//
// An `item_size` of 0 is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_rng_shuffle(DiceRng *rng, void *items, size_t count, size_t item_size);

// Picks an index with a chance in proportion to its weight.
//
// Fails with `DICE_STATUS_INVALID_ARGUMENT` unless some weight is above 0.
DiceStatus dice_rng_pick_weighted(DiceRng *rng,
                                  const uint32_t *weights,
                                  size_t count,
                                  size_t *index);

// Saves the generator as `DICE_RNG_STATE_SIZE` bytes, which every platform and later release
// restores.
DiceStatus dice_rng_save(const DiceRng *rng,
                         uint8_t *bytes,
                         size_t capacity,
                         size_t *needed);

// Restores what `dice_rng_save` wrote, or fails with `DICE_STATUS_INVALID_STATE`.
DiceStatus dice_rng_restore(DiceRng *rng,
                            const uint8_t *bytes,
                            size_t length,
                            DiceError *error);

// Saves the generator as 82 hex digits.
DiceStatus dice_rng_save_text(const DiceRng *rng,
                              char *text,
                              size_t capacity,
                              size_t *needed);

// Restores what `dice_rng_save_text` wrote, or fails with `DICE_STATUS_INVALID_STATE`.
DiceStatus dice_rng_restore_text(DiceRng *rng,
                                 const char *text,
                                 size_t length,
                                 DiceError *error);

// =================================================================================================
// Sources of faces
//
// A roll takes its faces from the generator, from a list that you supply or from your callback:
//
// `DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};`
// =================================================================================================

// In `DiceSource.kind`: the generator `rng`.
#define DICE_SOURCE_KIND_RNG 1

// In `DiceSource.kind`: the list `faces`, for tutorials, tests and physics dice.
#define DICE_SOURCE_KIND_FACES 2

// In `DiceSource.kind`: the callback `draw`.
#define DICE_SOURCE_KIND_CALLBACK 3

// In `DiceSource.kind`: the side `DiceDie.highest_index` of every die, for tests and tutorials.
#define DICE_SOURCE_KIND_HIGHEST 4

// In `DiceSource.kind`: the side `DiceDie.lowest_index` of every die.
#define DICE_SOURCE_KIND_LOWEST 5

// In `DiceSource.flags`: a roll that leaves supplied faces over fails.
#define DICE_SOURCE_TAKE_ALL_FACES 1

// In `DiceSource.flags`: the list `faces` is used up first, and only then the source of its kind.
#define DICE_SOURCE_FACES_FIRST 2

// A die that is about to be thrown. It lives until the callback returns.
typedef struct DiceDie {
    // The faces in written order, or NULL if the die is numbered from 1.
    const int64_t *custom_faces;
    // The number of sides, from 1 to `INT32_MAX`.
    uint32_t sides;
    // The index of the highest face that lets the roll end. That is the die's highest face, unless
    // this throw is for an rr or an unlimited explosion that the face would continue.
    uint32_t highest_index;
    // The same for the lowest face.
    uint32_t lowest_index;
    // For later releases.
    uint32_t reserved[1];
} DiceDie;

// Where a roll takes its faces. Only the fields of its kind and its flags are read.
typedef struct DiceSource {
    // A `DICE_SOURCE_KIND_` value.
    uint32_t kind;
    // `DICE_SOURCE_` bits.
    uint32_t flags;
    // The generator, which a roll that succeeds advances.
    DiceRng *rng;
    // Faces in draw order, each as the die shows it. When they run out, the roll fails with
    // `DICE_STATUS_FACES_EXHAUSTED`: throw the die that the error names, add its face and roll again.
    const int64_t *faces;
    // The length of `faces`.
    size_t face_count;
    // How many of `faces` earlier rolls took. A roll starts here, and advances it if it succeeds.
    size_t faces_taken;
    // Throws `die` and returns the index of its face, from 0 and below `die->sides`. Any other
    // answer, such as -1, stops the roll with `DICE_STATUS_SOURCE_FAILED`. It runs on the rolling
    // thread, and may call DiceCore. It must not change the roll's inputs, nor read or write its
    // outputs, `outcome` and `error` included. It must return: no exception or `longjmp` may leave it.
    int32_t (*draw)(void *context, const DiceDie *die);
    // Passed to `draw`.
    void *context;
    // Must be 0.
    uint64_t reserved[4];
} DiceSource;

// =================================================================================================
// The simple roll
//
// A `DiceRoll` is some dice of one kind and a number to add, such as 2d6+5. It is a plain value,
// and rolling it allocates nothing.
//
// Every function checks it, and refuses a zeroed or damaged one with `DICE_STATUS_INVALID_ROLL`.
// =================================================================================================

// The most dice that a `DiceRoll` holds.
#define DICE_ROLL_MAX_DICE 100

// The bytes that hold any `DiceRoll` as text, with its NUL.
#define DICE_ROLL_TEXT_SIZE 32

// Dice and a modifier whose every total fits an `int32_t`. You may fill it in yourself.
typedef struct DiceRoll {
    // How many dice are rolled: 1 to `DICE_ROLL_MAX_DICE`.
    int32_t dice_count;
    // How many faces each has: at least 2.
    int32_t face_count;
    // What is added to their sum.
    int32_t modifier;
} DiceRoll;

// Reads a C string of the form `[count]d<faces>[+n|-n]`.
//
// Fails with `DICE_STATUS_INVALID_NOTATION` or `DICE_STATUS_INVALID_TEXT`.
DiceStatus dice_roll_parse(const char *notation, DiceRoll *roll, DiceError *error);

// As `dice_roll_parse`, for text with a length. A NUL within it is refused.
DiceStatus dice_roll_parse_n(const char *notation,
                             size_t length,
                             DiceRoll *roll,
                             DiceError *error);

// Checks a roll that you filled in or loaded. The error says which number is wrong.
DiceStatus dice_roll_check(const DiceRoll *roll, DiceError *error);

// Writes the roll as notation, without a count of 1 or a modifier of 0: "d6", "2d6+5", "3d8-2".
DiceStatus dice_roll_print(const DiceRoll *roll,
                           char *text,
                           size_t capacity,
                           size_t *needed);

// Gives the least, the greatest and the mean total.
DiceStatus dice_roll_summary(const DiceRoll *roll, int32_t *min, int32_t *max, double *mean);

// Rolls, and gives the total.
DiceStatus dice_roll_roll(const DiceRoll *roll, DiceRng *rng, int32_t *total);

// Rolls as `dice_roll_roll` does, and also gives the `dice_count` faces, without the modifier.
DiceStatus dice_roll_roll_faces(const DiceRoll *roll,
                                DiceRng *rng,
                                int32_t *total,
                                int32_t *faces,
                                size_t capacity,
                                size_t *needed);

// Rolls with any source. With NULL, 0 and NULL for the faces, it gives the total alone.
//
// Also fails with `DICE_STATUS_FACES_EXHAUSTED` or `DICE_STATUS_SOURCE_FAILED`.
DiceStatus dice_roll_roll_from(const DiceRoll *roll,
                               DiceSource *source,
                               int32_t *total,
                               int32_t *faces,
                               size_t capacity,
                               size_t *needed,
                               DiceError *error);

// =================================================================================================
// Totals
//
// Arithmetic is exact, so 7/2 is seven halves. A game that wants an integer takes the floor.
// =================================================================================================

// An exact fraction in lowest terms. A whole number has the denominator 1.
typedef struct DiceTotal {
    // It carries the sign.
    int64_t numerator;
    // At least 1.
    int64_t denominator;
} DiceTotal;

// Rounds toward minus infinity, which C's `/` does not do for a negative total.
//
// A denominator below 1 is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_total_floor(const DiceTotal *total, int64_t *value);

// Gives the fraction that a game means by a double or a float: 0.1 and 0.1f are both 1/10, and
// 1.0 / 3 is 1/3. About seven digits survive, and a whole number is itself. The answer is the same on
// every platform and in every release.
//
// NaN, an infinity and a number too large or too close to 0 for a total are
// `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_total_from_double(double value,
                                  DiceTotal *total,
                                  DiceError *error);

// =================================================================================================
// Words
//
// A rule may give a word, such as "hit", in place of a number. Its total is then the word's index
// in its list of possible words, so every call for totals, odds and simulation works for it too. Show a
// person the word, and never the index or its mean.
//
// Words, names and symbols are lent as a `DiceText`. The empty word is a word like any other.
// =================================================================================================

// Text that the library lends: UTF-8 with no NUL after it.
typedef struct DiceText {
    // Its first byte. It is NULL where there is no text, and never for an empty text.
    const char *text;
    // The bytes of `text`.
    size_t length;
} DiceText;

// =================================================================================================
// Variables and limits
//
// A `DiceInputs` gives values to the variables of an expression or a table, and sets limits.
// Wherever one is taken, NULL or all zeros means no variables and the default limits.
//
// A value is an integer, unless you set `doubles` or `totals`. That array then has every value.
// =================================================================================================

// In `DiceInputs.flags`: odds, summaries and simulation are those of the exact total, which
// `dice_expression_roll_totals` and an outcome give. Without it they are those of the total rounded
// down, which `dice_expression_roll` gives. It changes no roll.
#define DICE_INPUTS_EXACT_TOTALS 1

// The value of one variable.
typedef struct DiceVariable {
    // Its name, without the `@`. Letter case matters.
    const char *name;
    // The bytes of `name`.
    size_t name_length;
    // Its value, unless `DiceInputs.doubles` or `DiceInputs.totals` has it.
    int64_t value;
} DiceVariable;

// What an expression needs besides dice. Give variables by name or by slot, not both ways.
typedef struct DiceInputs {
    // `DICE_INPUTS_` bits.
    uint32_t flags;
    // The most faces that one roll may draw, or 0 for the default of 100,000. Whatever this is, an
    // outcome or a term with modifiers holds at most 10,000,000.
    uint32_t draw_limit;
    // The most steps that odds may take, or 0 for the default of 100,000,000. A step is about one
    // multiplication or one byte.
    uint64_t work_limit;
    // Values by name, in any order. Unused names are ignored, and the first of a name counts.
    const DiceVariable *variables;
    // The length of `variables`.
    size_t variable_count;
    // Values by slot, for hot loops: see `dice_expression_slot` and `dice_table_variables`.
    const int64_t *slot_values;
    // How many values there are by slot. More than the expression has variables are refused.
    size_t slot_count;
    // NULL, or the values as doubles: one for each of `variables`, or `slot_count` of them in place of
    // `slot_values`. Each is read as `dice_total_from_double` reads it. If the call needs one that this
    // refuses, it fails with `DICE_STATUS_CANNOT_EVALUATE`, and the error names the variable.
    const double *doubles;
    // NULL, or the values as exact fractions, in the same way. They need not be in lowest terms. If a
    // variable of the expression has a denominator below 1, that is `DICE_STATUS_INVALID_ARGUMENT`, and so
    // is setting two of `slot_values`, `doubles` and `totals`.
    const DiceTotal *totals;
    // Must be 0.
    uint64_t reserved[2];
#if UINTPTR_MAX == UINT32_MAX
    // Must be 0. It takes up what the two pointers leave of four words.
    uint64_t reserved_on_32_bits;
#endif
} DiceInputs;

// =================================================================================================
// The breakdown
//
// Every result, term, die and face of a roll, as four flat arrays. A record names its parts by a
// first index and a count in the next array, and its text by a span of the notation.
//
// A record gives a word, a name or a symbol as a number for `dice_outcome_text`, or 0 for none.
// Only what ran is here: a branch that was not taken has no terms.
// =================================================================================================

// In `DiceTerm.kind`: a pool of dice with its modifiers, such as `4d6k3`, or the die that
// `weighted` rolls.
#define DICE_TERM_KIND_DICE 1

// In `DiceTerm.kind`: a group with its modifiers, such as `{d6,d8}kh`.
#define DICE_TERM_KIND_GROUP 2

// In `DiceTerm.kind`: one entry of a group.
#define DICE_TERM_KIND_ENTRY 3

// In `DiceTerm.kind`: anything else that has a label, such as `2[rage]`.
#define DICE_TERM_KIND_VALUE 4

// In `DiceTerm.kind`: a binding of a `let`, such as `@n = d20`.
#define DICE_TERM_KIND_BINDING 5

// In `DiceTerm.kind`: a name or a variable where a rule uses it, such as `@ac`.
#define DICE_TERM_KIND_VARIABLE 6

// In `DiceTerm.kind`: what an `if` or a loop tested, which is 1 or 0, or the subject of a `table`.
#define DICE_TERM_KIND_CONDITION 7

// In `DiceTerm.kind`: the branch or the row that was taken, such as `7..9: "weak hit"`.
#define DICE_TERM_KIND_BRANCH 8

// In `DiceTerm.kind`: one pass of a `repeat` or of a loop. A loop's pass has the subtotal 0.
#define DICE_TERM_KIND_PASS 9

// In `DiceTerm.kind`: a question about a pool, such as `count(@p >= 5)`.
#define DICE_TERM_KIND_READER 10

// In `DiceTerm.kind`: `chance(25%)`, whose subtotal is 1 or 0. It has one die, which is a success or not.
#define DICE_TERM_KIND_CHANCE 11

// In `DiceTerm.kind`: `between(40, 45)`. It has one die, whose face is from 1 and whose value is the subtotal.
#define DICE_TERM_KIND_BETWEEN 12

// In `DiceTerm.kind`: `deal(5, 4: 2..14)`. Each card is a die, whose face is a place among the cards that
// were left, and whose value is the card's.
#define DICE_TERM_KIND_DEAL 13

// In `DiceTerm.flags`: it has a label.
#define DICE_TERM_LABELLED 1

// In `DiceTerm.flags`: its dice have listed faces, as dF has, and are not numbered from 1.
#define DICE_TERM_CUSTOM 2

// In `DiceTerm.flags`: its subtotal is successes less failures, and not a sum.
#define DICE_TERM_COUNT 4

// In `DiceTerm.flags`: an odd number of minus signs apply to it, as to the d4 of d20-d4.
#define DICE_TERM_SUBTRACTED 8

// In `DiceTerm.flags`: it is, or is inside, a dropped entry or the loser of a min, max or clamp.
#define DICE_TERM_DROPPED 16

// In `DiceTerm.flags`: it is an entry that its group counted.
#define DICE_TERM_SUCCESS 32

// In `DiceTerm.flags`: it is an entry that its group's f subtracted.
#define DICE_TERM_FAILURE 64

// In `DiceTerm.flags`: its value is a word or symbol dice, so its subtotal is 0.
#define DICE_TERM_NOT_A_NUMBER 128

// In `DiceRolledDie.flags`: neither it nor its term was dropped.
#define DICE_DIE_KEPT 1

// In `DiceRolledDie.flags`: a keep or drop of its own term left it out.
#define DICE_DIE_DROPPED 2

// In `DiceRolledDie.flags`: a modifier replaced its first face.
#define DICE_DIE_REROLLED 4

// In `DiceRolledDie.flags`: it drew another face, for its own chain or for an extra die.
#define DICE_DIE_EXPLODED 8

// In `DiceRolledDie.flags`: another die's explosion added it to the pool.
#define DICE_DIE_EXTRA 16

// In `DiceRolledDie.flags`: min or max changed its value.
#define DICE_DIE_CLAMPED 32

// In `DiceRolledDie.flags`: its term counted it.
#define DICE_DIE_SUCCESS 64

// In `DiceRolledDie.flags`: its term's f subtracted it.
#define DICE_DIE_FAILURE 128

// In `DiceRolledDie.flags`: the face that stood after any rerolls is its highest, a natural 20.
#define DICE_DIE_NATURAL_HIGHEST 256

// In `DiceRolledDie.flags`: the face that stood after any rerolls is its lowest, a natural 1.
#define DICE_DIE_NATURAL_LOWEST 512

// In `DiceRolledDie.flags`: `dice_outcome_reroll` threw it again.
#define DICE_DIE_THROWN_AGAIN 1024

// In `DiceFace.flags`: the next face replaced it.
#define DICE_FACE_REROLLED 1

// In `DiceFace.flags`: it made the die explode.
#define DICE_FACE_EXPLODED 2

// One total of a line: each item and each repeat has its own.
typedef struct DiceResult {
    // The exact total. For a word, its index in `dice_outcome_words`.
    DiceTotal total;
    // The first byte of its notation, after any repeat.
    uint32_t start;
    // One past the last.
    uint32_t end;
    // Its first term. Terms stand in the order of rolling, so each follows those inside it.
    uint32_t first_term;
    // How many terms it has.
    uint32_t term_count;
    // The first die of all its terms.
    uint32_t first_die;
    // How many dice they have.
    uint32_t die_count;
    // The number of its word for `dice_outcome_text`, or 0 if the result is not a word.
    uint32_t word;
    // For later releases.
    uint32_t reserved[5];
} DiceResult;

// A part of a result that has a subtotal of its own.
typedef struct DiceTerm {
    // Its own value, before any arithmetic around it.
    DiceTotal subtotal;
    // A `DICE_TERM_KIND_` value.
    uint32_t kind;
    // `DICE_TERM_` bits.
    uint32_t flags;
    // The first byte of its notation.
    uint32_t start;
    // One past the last, before any label.
    uint32_t end;
    // The first byte of its label, inside the brackets; 0 without one.
    uint32_t label_start;
    // One past the last; 0 without one.
    uint32_t label_end;
    // How many sides its dice have, or how many cards a deal's deck has; 0 for a kind that has no dice.
    uint32_t sides;
    // The index in `DiceBreakdown.terms` of the term that it stands inside, or -1.
    int32_t parent;
    // Its first die. Dice stand as they joined the pool, or as s sorted them.
    uint32_t first_die;
    // How many dice it has. Only a dice term, a chance, a between and a deal have any.
    uint32_t die_count;
    // The number of its word for `dice_outcome_text`, or 0 if its value is not a word.
    uint32_t word;
    // The number for `dice_outcome_text` of the name that it binds, or 0 if it is not a binding.
    // The name has no @.
    uint32_t name;
    // For later releases.
    uint32_t reserved[4];
} DiceTerm;

// One die of a term.
typedef struct DiceRolledDie {
    // What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side,
    // and for a card with symbols, the number of its entry in the deck.
    int64_t value;
    // `DICE_DIE_` bits.
    uint32_t flags;
    // How many sides it has. For a card, that is how many cards were left.
    uint32_t sides;
    // The index of its term in `DiceBreakdown.terms`.
    uint32_t term;
    // Its first face. Those that were rerolled come first, then the one that stood, then its chain.
    uint32_t first_face;
    // How many faces it showed: at least 1.
    uint32_t face_count;
    // The number of its first symbol for `dice_outcome_text`. The others have the numbers that follow.
    uint32_t first_symbol;
    // How many symbols it shows. That is 0 for a numbered die and for a blank face.
    uint32_t symbol_count;
    // For later releases.
    uint32_t reserved[1];
} DiceRolledDie;

// One face that a die showed.
typedef struct DiceFace {
    // The number on the face, before any penetration or clamp.
    int64_t value;
    // `DICE_FACE_` bits.
    uint32_t flags;
    // For later releases.
    uint32_t reserved[3];
} DiceFace;

// The arrays of an outcome, which owns them: see `dice_outcome_breakdown`.
typedef struct DiceBreakdown {
    // The notation as it was typed, with no NUL after it. Every span is a range of this text.
    const char *notation;
    // The bytes of `notation`.
    size_t notation_length;
    // The results, in order.
    const DiceResult *results;
    // The terms of every result.
    const DiceTerm *terms;
    // The dice of every term.
    const DiceRolledDie *dice;
    // The faces of every die.
    const DiceFace *faces;
    // The length of `results`.
    uint32_t result_count;
    // The length of `terms`.
    uint32_t term_count;
    // The length of `dice`.
    uint32_t die_count;
    // The length of `faces`.
    uint32_t face_count;
    // For later releases.
    uint64_t reserved[4];
} DiceBreakdown;

// =================================================================================================
// Outcomes
//
// An outcome holds what a roll gave: see `dice_expression_roll_into`. It keeps its own copy of the
// notation, so it may outlive the expression. Reuse it, and rolling allocates nothing.
//
// A result's index that is too large is `DICE_STATUS_INVALID_ARGUMENT`.
// =================================================================================================

// What a roll gave.
typedef struct DiceOutcome DiceOutcome;

// Makes an outcome with no results, which you free with `dice_outcome_free`.
DiceStatus dice_outcome_new(DiceOutcome **outcome);

// Frees an outcome and its breakdown.
void dice_outcome_free(DiceOutcome *outcome);

// Lends the whole breakdown. Its arrays last until the outcome is changed or freed.
DiceStatus dice_outcome_breakdown(const DiceOutcome *outcome, DiceBreakdown *breakdown);

// Writes every result as `dice_outcome_print_result` does, with "; " between them.
DiceStatus dice_outcome_print(const DiceOutcome *outcome,
                              char *text,
                              size_t capacity,
                              size_t *needed);

// Writes one result as a line for people to read, such as "2d20kh (~7~, 20) + 5 = 25".
DiceStatus dice_outcome_print_result(const DiceOutcome *outcome,
                                     size_t result,
                                     char *text,
                                     size_t capacity,
                                     size_t *needed);

// How much of a result came from what has this label, which is matched exactly; 0 if nothing has.
//
// The notation reference says how a subtotal is carried through the arithmetic around it. If that
// overflows, the call fails with `DICE_STATUS_CANNOT_EVALUATE`. A label that the text has only in
// another letter case or spacing is `DICE_STATUS_NOT_FOUND`, and `dice_outcome_check_label` names it.
DiceStatus dice_outcome_label_total(const DiceOutcome *outcome,
                                    size_t result,
                                    const char *label,
                                    size_t length,
                                    DiceTotal *total);

// Fails as `dice_outcome_label_total` would, and says why.
DiceStatus dice_outcome_check_label(const DiceOutcome *outcome,
                                    size_t result,
                                    const char *label,
                                    size_t length,
                                    DiceError *error);

// Lends the word, name or symbol that a record of the breakdown gives by its `number`. It lasts as
// long as the breakdown. The number 0 gives a NULL text.
//
// A number that no record has is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_outcome_text(const DiceOutcome *outcome, size_t number, DiceText *text);

// Lends the words that a result could have been, or none if it is a number. They last as long as
// the breakdown.
DiceStatus dice_outcome_words(const DiceOutcome *outcome,
                              size_t result,
                              DiceText *words,
                              size_t capacity,
                              size_t *needed);

// Gives the last binding of a name that ran in a result. Its `subtotal` or its `word` is the name's
// value. The name has no @.
//
// Fails with `DICE_STATUS_NOT_FOUND` if none ran. A name that the text has only in another letter
// case or spacing is `DICE_STATUS_INVALID_ARGUMENT`, and `dice_outcome_check_name` names it.
DiceStatus dice_outcome_name(const DiceOutcome *outcome,
                             size_t result,
                             const char *name,
                             size_t length,
                             DiceTerm *binding);

// Fails as `dice_outcome_name` would, and says why. A name of which no binding ran passes.
DiceStatus dice_outcome_check_name(const DiceOutcome *outcome,
                                   size_t result,
                                   const char *name,
                                   size_t length,
                                   DiceError *error);

// =================================================================================================
// The part that a die played
// =================================================================================================

// The die's value went into the total, through any arithmetic around it.
#define DICE_ROLE_ADDS 1

// The die's value was taken from the total, as that of the `d4` in `d20-d4` is.
#define DICE_ROLE_SUBTRACTS 2

// The die added 1 to the total, alone or with the other dice of its entry.
#define DICE_ROLE_COUNTS_FOR 3

// The die took 1 from the total in the same way.
#define DICE_ROLE_COUNTS_AGAINST 4

// The die settled something, such as a comparison, a row or a number of dice, and gave no value.
#define DICE_ROLE_DECIDES 5

// The die was dropped, or a count or a reader passed it over, or nothing used its name.
#define DICE_ROLE_UNUSED 6

// Writes a `DICE_ROLE_` number for each die of a result, in the order of its dice. Later releases
// may add roles. Unlike most calls on an outcome, this allocates.
DiceStatus dice_outcome_roles(const DiceOutcome *outcome,
                              size_t result,
                              uint32_t *roles,
                              size_t capacity,
                              size_t *needed);

// =================================================================================================
// Descriptions
//
// A description holds the text of `dice_outcome_print_result` as typed pieces, for a log that colours
// or translates it. Show a kind that you do not know as its text. In rich text, escape every piece:
// labels, words and symbols are the user's own, and an operator may hold a <.
//
// It keeps its own text, so it may outlive the outcome. Reuse it, and describing allocates nothing.
// =================================================================================================

// In `DicePiece.kind`: one space.
#define DICE_PIECE_KIND_SPACE 1

// In `DicePiece.kind`: between two steps: a line feed, and two spaces for each level. Its value is
// the level.
#define DICE_PIECE_KIND_LINE_BREAK 2

// In `DicePiece.kind`: one bracket, comma, colon or question mark, or the `..` of a range.
#define DICE_PIECE_KIND_PUNCTUATION 3

// In `DicePiece.kind`: the `@` of a variable or name, a quote of a word or symbol, or a square
// bracket of a label.
#define DICE_PIECE_KIND_DELIMITER 4

// In `DicePiece.kind`: a sign, such as `+`, `>=` or `=`.
#define DICE_PIECE_KIND_OPERATOR 5

// In `DicePiece.kind`: the name of a function, such as `max` or `count`. If the function reads a
// pool, the value is what it read.
#define DICE_PIECE_KIND_FUNCTION 6

// In `DicePiece.kind`: a number as it was written, or that of a pass or row. It has its value.
#define DICE_PIECE_KIND_NUMBER 7

// In `DicePiece.kind`: dice without their modifiers, such as `4d6`. Its value is the term's
// subtotal, if that is a number.
#define DICE_PIECE_KIND_DICE 8

// In `DicePiece.kind`: one modifier, such as `kh3` or `>=5`.
#define DICE_PIECE_KIND_MODIFIER 9

// In `DicePiece.kind`: a variable, without its `@`. It has its value.
#define DICE_PIECE_KIND_VARIABLE 10

// In `DicePiece.kind`: a name that `let` binds, without its `@`. It has its value, if that is a
// number and not a pool.
#define DICE_PIECE_KIND_NAME 11

// In `DicePiece.kind`: a label, without its brackets.
#define DICE_PIECE_KIND_LABEL 12

// In `DicePiece.kind`: a word, without its quotes.
#define DICE_PIECE_KIND_WORD 13

// In `DicePiece.kind`: a symbol that a die shows, without its quotes. For a blank face the
// text is empty.
#define DICE_PIECE_KIND_SYMBOL 14

// In `DicePiece.kind`: a face that a die showed. It has its value.
#define DICE_PIECE_KIND_FACE 15

// In `DicePiece.kind`: what a die, an entry, a variable, a name, a reader or a table's subject
// came to. It has its value.
#define DICE_PIECE_KIND_VALUE 16

// In `DicePiece.kind`: the result, if it is a number. It has its value, and ends the line.
#define DICE_PIECE_KIND_TOTAL 17

// In `DicePiece.kind`: `r`, after a face that was rerolled.
#define DICE_PIECE_KIND_REROLLED 18

// In `DicePiece.kind`: `!`, after a face that exploded.
#define DICE_PIECE_KIND_EXPLODED 19

// In `DicePiece.kind`: `^`, after a die that was thrown again.
#define DICE_PIECE_KIND_THROWN_AGAIN 20

// In `DicePiece.kind`: `*`, after a die or entry that is a success.
#define DICE_PIECE_KIND_SUCCESS 21

// In `DicePiece.kind`: `f`, after a die or entry that is a failure.
#define DICE_PIECE_KIND_FAILURE 22

// In `DicePiece.kind`: `~`, before a die or entry that was dropped.
#define DICE_PIECE_KIND_DROP_START 23

// In `DicePiece.kind`: `~`, after a die or entry that was dropped.
#define DICE_PIECE_KIND_DROP_END 24

// In `DicePiece.kind`: `yes`, after a condition that held.
#define DICE_PIECE_KIND_YES 25

// In `DicePiece.kind`: `no`, after a condition that did not hold.
#define DICE_PIECE_KIND_NO 26

// In `DicePiece.kind`: `and`.
#define DICE_PIECE_KIND_AND 27

// In `DicePiece.kind`: `or`.
#define DICE_PIECE_KIND_OR 28

// In `DicePiece.kind`: `not`.
#define DICE_PIECE_KIND_NOT 29

// In `DicePiece.kind`: `picks`, before the row that a `table` or `weighted` took.
#define DICE_PIECE_KIND_PICKS 30

// In `DicePiece.kind`: `row`, before the number of a row of a `weighted`.
#define DICE_PIECE_KIND_ROW 31

// In `DicePiece.kind`: `else`, the last row of a `table`.
#define DICE_PIECE_KIND_ELSE 32

// In `DicePiece.kind`: `repeat`, before how many times.
#define DICE_PIECE_KIND_REPEAT 33

// In `DicePiece.kind`: `pass`, before the number of a pass.
#define DICE_PIECE_KIND_PASS 34

// In `DicePiece.kind`: `...`, in place of the passes that are left out.
#define DICE_PIECE_KIND_OMITTED 35

// In `DicePiece.kind`: `in`, between the two numbers of a `chance`.
#define DICE_PIECE_KIND_IN 36

// In `DicePiece.flags`: it stands for a number, which is its `value`.
#define DICE_PIECE_HAS_VALUE 1

// For `dice_outcome_describe`: give each step of a rule an indented line, and leave out the total.
#define DICE_DESCRIBE_STEPS 1

// The memory that a result is described into.
typedef struct DiceDescription DiceDescription;

// One piece of a description.
typedef struct DicePiece {
    // The number that it stands for; 0 without `DICE_PIECE_HAS_VALUE`.
    DiceTotal value;
    // A `DICE_PIECE_KIND_` value.
    uint32_t kind;
    // `DICE_PIECE_` bits.
    uint32_t flags;
    // Its first byte in `DicePieces.text`, which is where the piece before it ends.
    uint32_t start;
    // One past the last.
    uint32_t end;
    // The index in `DiceBreakdown.terms` of the innermost term that it belongs to, or -1. A label
    // belongs to the term that has it.
    int32_t term;
    // The index in `DiceBreakdown.dice` of the die that it shows or marks, or -1.
    int32_t die;
    // For later releases.
    uint32_t reserved[2];
} DicePiece;

// The text and pieces of a description, which owns them: see `dice_outcome_describe`.
typedef struct DicePieces {
    // The texts of all the pieces, joined, with no NUL after them.
    const char *text;
    // The pieces, in the order in which they are read.
    const DicePiece *pieces;
    // The bytes of `text`.
    uint32_t text_length;
    // The length of `pieces`.
    uint32_t piece_count;
    // For later releases.
    uint64_t reserved[2];
} DicePieces;

// Makes an empty description, which you free with `dice_description_free`.
DiceStatus dice_description_new(DiceDescription **description);

// Frees a description and its pieces.
void dice_description_free(DiceDescription *description);

// Describes one result into `description`, and lends its `pieces`. They last until the description is
// passed to this function again or freed. `flags` holds `DICE_DESCRIBE_` bits.
//
// More than a million pieces are `DICE_STATUS_CANNOT_EVALUATE`, with the kind `DICE_ERROR_KIND_LIMIT`.
DiceStatus dice_outcome_describe(const DiceOutcome *outcome,
                                 size_t result,
                                 uint32_t flags,
                                 DiceDescription *description,
                                 DicePieces *pieces,
                                 DiceError *error);

// =================================================================================================
// Expressions
//
// An expression is a line of the full notation, such as `4d6k3` or `2xd20+@hit; 2d6[fire]`. Parse
// it once and roll it many times, from any number of threads. Once it has made a roll as large,
// rolling allocates nothing.
//
// A roll fails with `DICE_STATUS_CANNOT_EVALUATE` for a missing variable, a division by zero, an
// overflow, a limit or a value that the notation's rules refuse, or with a status of its source.
// =================================================================================================

// In `DiceExpressionInfo.flags`: a `DiceRoll` can hold it.
#define DICE_EXPRESSION_SIMPLE 1

// In `DiceExpressionInfo.flags`: it has a comment, which may be empty.
#define DICE_EXPRESSION_COMMENTED 2

// For `dice_expression_text`: the notation as it was typed, of which every span is a range.
#define DICE_TEXT_TYPED 1

// For `dice_expression_text`: what follows the #, trimmed; empty without one.
#define DICE_TEXT_COMMENT 2

// For `dice_expression_text`: the name, without its @, of the variable whose slot is `index`.
#define DICE_TEXT_VARIABLE 3

// For `dice_expression_text`: the tidy notation of the result `index`, without its repeat.
#define DICE_TEXT_RESULT 4

// For `dice_expression_text`: the name, without its @, that has this `index` among those that let binds.
#define DICE_TEXT_NAME 5

// For `dice_expression_text`: what the text of the note `index` does here, in English.
#define DICE_TEXT_NOTE_MESSAGE 6

// For `dice_expression_text`: what to put in place of the span of the note `index`; empty if it has no spelling.
#define DICE_TEXT_NOTE_SPELLING 7

// Parsed notation.
typedef struct DiceExpression DiceExpression;

// What an expression needs and gives.
typedef struct DiceExpressionInfo {
    // `DICE_EXPRESSION_` bits.
    uint32_t flags;
    // How many results one roll gives: 4xd20 has four, and "d20; d6" has two.
    uint32_t result_count;
    // How many variables it has. Their slots count from 0, in order of first use.
    uint32_t variable_count;
    // The same roll as a `DiceRoll`, or zeros if it is not simple.
    DiceRoll roll;
    // How many different names its lets bind.
    uint32_t name_count;
    // For later releases.
    uint32_t reserved[9];
} DiceExpressionInfo;

// Reads notation into an expression, which you free with `dice_expression_free`.
//
// Fails with `DICE_STATUS_INVALID_NOTATION` or `DICE_STATUS_INVALID_TEXT`.
DiceStatus dice_expression_parse(const char *notation,
                                 size_t length,
                                 DiceExpression **expression,
                                 DiceError *error);

// Frees an expression that you parsed or composed.
void dice_expression_free(DiceExpression *expression);

// Counts its results, variables and names.
DiceStatus dice_expression_info(const DiceExpression *expression,
                                DiceExpressionInfo *info);

// Writes it as tidy notation, which parses to the same expression.
DiceStatus dice_expression_print(const DiceExpression *expression,
                                 char *text,
                                 size_t capacity,
                                 size_t *needed);

// Writes one of its texts. `part` is a `DICE_TEXT_` value, and `index` is 0 unless that uses it.
//
// Any other part or index is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_expression_text(const DiceExpression *expression,
                                uint32_t part,
                                size_t index,
                                char *text,
                                size_t capacity,
                                size_t *needed);

// Finds where a variable's value goes among those that `DiceInputs` gives by slot. The name has no @.
//
// Fails with `DICE_STATUS_NOT_FOUND` if the expression does not use it.
DiceStatus dice_expression_slot(const DiceExpression *expression,
                                const char *name,
                                size_t length,
                                size_t *slot);

// Lends the words that a result can be, or none if it is a number. They last as long as the
// expression. The result's total is an index in this list.
//
// Fails with `DICE_STATUS_INVALID_ARGUMENT` if there is no such result.
DiceStatus dice_expression_words(const DiceExpression *expression,
                                 size_t result,
                                 DiceText *words,
                                 size_t capacity,
                                 size_t *needed);

// Rolls a line that has one result, and gives the floor of its total.
//
// A line of several results is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_expression_roll(const DiceExpression *expression,
                                DiceRng *rng,
                                const DiceInputs *inputs,
                                int64_t *total,
                                DiceError *error);

// Rolls any line with any source, and gives the exact total of each result.
DiceStatus dice_expression_roll_totals(const DiceExpression *expression,
                                       DiceSource *source,
                                       const DiceInputs *inputs,
                                       DiceTotal *totals,
                                       size_t capacity,
                                       size_t *needed,
                                       DiceError *error);

// Rolls any line with any source, and replaces the contents of `outcome` with every die of it.
//
// A call that fails leaves the outcome empty.
DiceStatus dice_expression_roll_into(const DiceExpression *expression,
                                     DiceSource *source,
                                     const DiceInputs *inputs,
                                     DiceOutcome *outcome,
                                     DiceError *error);

// =================================================================================================
// What an expression holds
//
// These calls look at a designer's text without rolling it. `dice_expression_text` gives its variables
// and names, and `dice_expression_words` its words.
// =================================================================================================

// A dice term, a group, a chance, a between, a deal, another labelled value or a binding, as it is written.
typedef struct DiceWrittenTerm {
    // How many dice it begins with, or -1 unless it is a dice term or a deal and that number is literal.
    int64_t count;
    // How many sides its dice have, or -1 unless it is a dice term and they are literal.
    int32_t sides;
    // A `DICE_TERM_KIND_` value.
    uint32_t kind;
    // The bits `DICE_TERM_LABELLED`, `DICE_TERM_CUSTOM` and `DICE_TERM_COUNT`.
    uint32_t flags;
    // The first byte of its notation.
    uint32_t start;
    // One past the last, before any label.
    uint32_t end;
    // The first byte of its label, inside the brackets; 0 without one.
    uint32_t label_start;
    // One past the last; 0 without one.
    uint32_t label_end;
    // For a binding, the index of its name for `DICE_TEXT_NAME`; otherwise -1.
    int32_t name;
    // For later releases.
    uint32_t reserved[6];
} DiceWrittenTerm;

// Gives its terms, in every branch. Each follows those inside it.
DiceStatus dice_expression_terms(const DiceExpression *expression,
                                 DiceWrittenTerm *terms,
                                 size_t capacity,
                                 size_t *needed);

// Lends each of its labels once. They last as long as the expression.
DiceStatus dice_expression_labels(const DiceExpression *expression,
                                  DiceText *labels,
                                  size_t capacity,
                                  size_t *needed);

// =================================================================================================
// Notes
//
// A note warns of text that is accepted, but often means something else. `dice_expression_text` gives its
// message, and a spelling for the other meaning. A later release may give other notes for the same text.
// =================================================================================================

// In `DiceNote.kind`: a count is an error for some values of its numbers: `7d10>=@tn`.
#define DICE_NOTE_KIND_COUNT_CAN_FAIL 2

// In `DiceNote.kind`: one die has many sides, where games roll a die for each digit: `d66`.
#define DICE_NOTE_KIND_DIGIT_DICE 3

// In `DiceNote.kind`: an `x` explodes, and looks like a multiplication: `3d6x5`.
#define DICE_NOTE_KIND_X_EXPLODES 4

// In `DiceNote.kind`: every roll of the line is an error, whatever its faces, variables and limits: `d6/0`.
#define DICE_NOTE_KIND_NEVER_ROLLS 8

// In `DiceNote.kind`: every roll of the line draws more faces than the default limit allows: `200000d6`.
#define DICE_NOTE_KIND_PAST_DRAW_LIMIT 9

// In `DiceNote.flags`: it has a spelling.
#define DICE_NOTE_HAS_SPELLING 1

// A warning about part of an expression's text.
typedef struct DiceNote {
    // A `DICE_NOTE_KIND_` value.
    uint32_t kind;
    // `DICE_NOTE_` bits.
    uint32_t flags;
    // The first byte of the notation that it is about.
    uint32_t start;
    // One past the last.
    uint32_t end;
    // For later releases.
    uint32_t reserved[4];
} DiceNote;

// Gives the notes of an expression, in the order of its text. Nothing is rolled.
DiceStatus dice_expression_notes(const DiceExpression *expression,
                                 DiceNote *notes,
                                 size_t capacity,
                                 size_t *needed);

// =================================================================================================
// Composing expressions
//
// Each call here makes a new expression, which you free with `dice_expression_free`. It does not
// refer to the expressions that it was made from, so you may free those. These calls allocate, so compose
// when a roll changes, and not each time that it is rolled.
//
// They fail with `DICE_STATUS_INVALID_NOTATION` if the notation refuses the result, as it does d6k2, or
// if the pieces do not fit together. The error then has no span.
// =================================================================================================

// In `DicePart.kind`: the whole roll. A line of several rolls with ; between them is refused.
#define DICE_PART_KIND_WHOLE 0

// In `DicePart.kind`: everything that has the `label`. If nothing has, the result is the same roll.
#define DICE_PART_KIND_LABEL 1

// In `DicePart.kind`: the term that has the index `term` in `dice_expression_terms`.
#define DICE_PART_KIND_TERM 2

// What a change applies to. NULL stands for the whole roll. Only the fields of its kind are read.
typedef struct DicePart {
    // A `DICE_PART_KIND_` value.
    uint32_t kind;
    // The index of a term.
    uint32_t term;
    // A label, without its brackets. It is matched exactly.
    const char *label;
    // The bytes of `label`.
    size_t label_length;
    // Must be 0.
    uint64_t reserved[2];
} DicePart;

// Puts `value` in each place of a variable, whose name has no @. Each place is a new roll.
DiceStatus dice_expression_substitute(const DiceExpression *expression,
                                      const char *variable,
                                      size_t length,
                                      const DiceExpression *value,
                                      DiceExpression **composed,
                                      DiceError *error);

// Adds `rider` to the total, and rolls it last.
DiceStatus dice_expression_plus(const DiceExpression *expression,
                                const DiceExpression *rider,
                                DiceExpression **composed,
                                DiceError *error);

// Replaces a part with `outer`, in which it takes each place of `@it`. A label's total is wrapped once.
//
// With the label fire and `@it//2`, `d8+2d6[fire]` becomes `d8+(2d6//2)[fire]`.
DiceStatus dice_expression_wrap(const DiceExpression *expression,
                                const DicePart *part,
                                const DiceExpression *outer,
                                DiceExpression **composed,
                                DiceError *error);

// Gives each dice term of a part so many `more` dice, or fewer if that is negative.
//
// Here and below, dice that decide something, such as those of a condition, are left alone.
DiceStatus dice_expression_add_dice(const DiceExpression *expression,
                                    const DicePart *part,
                                    int64_t more,
                                    DiceExpression **composed,
                                    DiceError *error);

// Rolls each dice term of a part so many `times`: twice 2d6+3 is 4d6+3.
DiceStatus dice_expression_multiply_dice(const DiceExpression *expression,
                                         const DicePart *part,
                                         uint32_t times,
                                         DiceExpression **composed,
                                         DiceError *error);

// Gives each dice term of a part one or more modifiers, such as "r<=2" or "kh".
DiceStatus dice_expression_add_modifier(const DiceExpression *expression,
                                        const DicePart *part,
                                        const char *modifier,
                                        size_t length,
                                        DiceExpression **composed,
                                        DiceError *error);

// Rounds each total down in the text itself, so that an outcome's total is whole too.
DiceStatus dice_expression_floored(const DiceExpression *expression,
                                   DiceExpression **composed,
                                   DiceError *error);

// =================================================================================================
// Keeping, sending and rerolling an outcome
//
// To send an outcome, send its draws and the dice that were thrown again. Whoever has the expression and
// the variables can rebuild it exactly. A die is known by its index in `DiceBreakdown.dice`.
//
// To find a desync, each peer keeps a checksum of what it rolls. Start it from 0. It is the same on every
// platform and in every release.
// =================================================================================================

// Replaces the contents of `copy` with those of `outcome`.
DiceStatus dice_outcome_copy(const DiceOutcome *outcome, DiceOutcome *copy);

// Gives every face in draw order, as `DiceSource.faces` takes them. There are `DiceBreakdown.face_count`.
DiceStatus dice_outcome_draws(const DiceOutcome *outcome,
                              int64_t *draws,
                              size_t capacity,
                              size_t *needed);

// Gives the dice that have the flag `DICE_DIE_THROWN_AGAIN`, ascending.
DiceStatus dice_outcome_thrown_again(const DiceOutcome *outcome,
                                     uint32_t *dice,
                                     size_t capacity,
                                     size_t *needed);

// Gives the value that each variable had, in the order of their slots. The names last as long as the
// breakdown.
//
// If a value is a fraction, the status is `DICE_STATUS_NOT_WHOLE`: use `dice_outcome_variables_exact`.
DiceStatus dice_outcome_variables(const DiceOutcome *outcome,
                                  DiceVariable *variables,
                                  size_t capacity,
                                  size_t *needed);

// As `dice_outcome_variables`, for any values. `totals` can be given back as `DiceInputs.totals`, by
// slot. `names` has the same capacity, or is NULL.
DiceStatus dice_outcome_variables_exact(const DiceOutcome *outcome,
                                        DiceText *names,
                                        DiceTotal *totals,
                                        size_t capacity,
                                        size_t *needed);

// Replaces the contents of `outcome` with the roll that has these draws and these dice thrown again.
//
// It fails as a roll with supplied faces does, and also if draws are left over. If `thrown_again` names a
// die that the roll lacks, the status is `DICE_STATUS_CANNOT_EVALUATE`. A call that fails leaves the
// outcome empty. `inputs` must not point into the outcome.
DiceStatus dice_expression_replay(const DiceExpression *expression,
                                  const int64_t *draws,
                                  size_t draw_count,
                                  const uint32_t *thrown_again,
                                  size_t thrown_again_count,
                                  const DiceInputs *inputs,
                                  DiceOutcome *outcome,
                                  DiceError *error);

// Throws these dice again, and works the rule out anew with the same variables. Every other die keeps its
// faces. Dice that the rule only now needs come from `source` too. A breakdown that was lent before the
// call is no longer valid.
//
// It fails as a roll does, or with `DICE_STATUS_INVALID_ARGUMENT` if there is no such die or no roll.
// A card of a deal cannot be thrown again, which is `DICE_STATUS_CANNOT_EVALUATE`. After a failure the
// outcome is as it was.
DiceStatus dice_outcome_reroll(DiceOutcome *outcome,
                               const uint32_t *dice,
                               size_t count,
                               DiceSource *source,
                               DiceError *error);

// Adds to `checksum` every face of an outcome with the sides of its die, and every total.
DiceStatus dice_checksum_add_outcome(uint64_t *checksum, const DiceOutcome *outcome);

// Adds to `checksum` the total of a roll that has no outcome. For an integer, the denominator is 1.
DiceStatus dice_checksum_add_total(uint64_t *checksum, const DiceTotal *total);

// =================================================================================================
// Roll lists
//
// A roll list is a text file with one roll a line, as `Name = notation`. Its bad lines do not hide
// its good ones.
//
// The texts and expressions of its entries and bad lines belong to the list, and last until it is
// freed. The texts have no NUL after them. An index that is too large is
// `DICE_STATUS_INVALID_ARGUMENT`.
// =================================================================================================

// A file of named rolls.
typedef struct DiceRollList DiceRollList;

// One roll of a list.
typedef struct DiceListEntry {
    // Its name, trimmed, or NULL if it has none.
    const char *name;
    // Its roll. Do not free it.
    const DiceExpression *expression;
    // The bytes of `name`.
    uint32_t name_length;
    // Its line in the file, from 1.
    uint32_t line;
    // For later releases.
    uint64_t reserved[4];
} DiceListEntry;

// A line of a list that was refused.
typedef struct DiceBadLine {
    // The name that it would have had, or NULL.
    const char *name;
    // The whole line, as UTF-8.
    const char *text;
    // The bytes of `name`.
    uint32_t name_length;
    // The bytes of `text`.
    uint32_t text_length;
    // Its line in the file, from 1.
    uint32_t line;
    // Where the fault begins, in characters from 1.
    uint32_t column;
    // What is wrong. The span is a range of `text`.
    DiceError error;
    // For later releases.
    uint64_t reserved[4];
} DiceBadLine;

// Reads a file's bytes into a list, which you free with `dice_roll_list_free`. They may be UTF-8,
// UTF-16 with a byte order mark or Windows-1252, with any line ends.
//
// A bad line is no failure. Bytes that are not text are `DICE_STATUS_INVALID_TEXT`, and over 16 MiB
// of them are `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_roll_list_parse(const void *bytes,
                                size_t length,
                                DiceRollList **list,
                                DiceError *error);

// Frees a list, with its texts and expressions.
void dice_roll_list_free(DiceRollList *list);

// Counts its entries and its bad lines.
DiceStatus dice_roll_list_counts(const DiceRollList *list,
                                 size_t *entry_count,
                                 size_t *bad_line_count);

// Gives an entry. They stand in the order of the file.
DiceStatus dice_roll_list_entry(const DiceRollList *list,
                                size_t index,
                                DiceListEntry *entry);

// Gives a bad line. They stand in the order of the file.
DiceStatus dice_roll_list_bad_line(const DiceRollList *list,
                                   size_t index,
                                   DiceBadLine *bad_line);

// Finds the index of the entry of exactly this name or else of it in any letter case and spacing.
//
// Fails with `DICE_STATUS_NOT_FOUND`, and the kind says whether none has it or several do.
DiceStatus dice_roll_list_find(const DiceRollList *list,
                               const char *name,
                               size_t length,
                               size_t *index,
                               DiceError *error);

// Reads notation that may use the rolls of the list as `roll("Name")`, into an expression that you
// free with `dice_expression_free`. It has those rolls written out, so it may outlive the list.
//
// It fails as `dice_expression_parse` does, and an error's span is a range of `notation`.
DiceStatus dice_roll_list_resolve(const DiceRollList *list,
                                  const char *notation,
                                  size_t length,
                                  DiceExpression **expression,
                                  DiceError *error);

// =================================================================================================
// Odds
//
// The distribution of one result of an expression: computed, not sampled, with no generator.
// Probabilities are within 1e-12 of the truth. They are the same bits on every platform, but their
// last digits may improve between releases.
//
// Each total is rounded down, as `dice_expression_roll` rounds it, unless the inputs have
// `DICE_INPUTS_EXACT_TOTALS`. The odds of a name keep its fractions, as `dice_outcome_name` does.
//
// Explosions have no draw limit here. Their tail is cut, and `DiceOddsInfo.omitted` says by how much.
//
// One `DiceOdds` can be computed into again and again: see `dice_odds_new`.
// =================================================================================================

// In `DiceSummary.flags`: there is a least total, and it is known.
#define DICE_SUMMARY_HAS_MIN 1

// In `DiceSummary.flags`: there is a greatest total, and it is known.
#define DICE_SUMMARY_HAS_MAX 2

// In `DiceSummary.flags`: a bound that is missing may exist, but none could be proved, as in some rules
// with a loop or with a name that explodes. Without this flag, a missing bound does not exist.
#define DICE_SUMMARY_UNKNOWN_BOUND 4

// A distribution.
typedef struct DiceOdds DiceOdds;

// The true range and the mean of a result.
typedef struct DiceSummary {
    // The least total, or `INT64_MIN` without `DICE_SUMMARY_HAS_MIN`.
    DiceTotal min;
    // The greatest total, or `INT64_MAX` without `DICE_SUMMARY_HAS_MAX`, as for d6!.
    DiceTotal max;
    // The mean total.
    double mean;
    // `DICE_SUMMARY_` bits.
    uint32_t flags;
    // For later releases.
    uint32_t reserved[5];
} DiceSummary;

// What a distribution is like as a whole.
typedef struct DiceOddsInfo {
    // Its range and mean.
    DiceSummary summary;
    // Its standard deviation.
    double std_dev;
    // The probability of the tail that was cut, which is below 1e-13.
    double omitted;
    // How many rows `dice_odds_rows` gives.
    uint32_t row_count;
    // For later releases.
    uint32_t reserved[11];
} DiceOddsInfo;

// The chances of one total.
typedef struct DiceOddsRow {
    // The total.
    DiceTotal value;
    // The chance of exactly that.
    double probability;
    // The chance of that or more.
    double at_least;
    // The chance of that or less.
    double at_most;
    // For later releases.
    uint32_t reserved[2];
} DiceOddsRow;

// The chances of one roll against another.
typedef struct DiceContest {
    // That the first is greater.
    double beats;
    // That they are equal.
    double ties;
    // That the first is less.
    double loses;
    // For later releases.
    uint32_t reserved[2];
} DiceContest;

// Computes the odds of one result, which you free with `dice_odds_free`.
//
// Fails with `DICE_STATUS_TOO_COMPLEX` past the work limit, with `DICE_STATUS_CANNOT_EVALUATE` if
// any roll could fail, and with `DICE_STATUS_INVALID_ARGUMENT` if there is no such result.
DiceStatus dice_expression_odds(const DiceExpression *expression,
                                size_t result,
                                const DiceInputs *inputs,
                                DiceOdds **odds,
                                DiceError *error);

// Computes the odds of a name in the chain of lets that makes up a result. The name has no @.
// If it is bound twice, the inner binding counts. For the state of a loop, the last value counts.
//
// It fails as `dice_expression_odds` does, and with `DICE_STATUS_NOT_FOUND` if there is no such name.
DiceStatus dice_expression_odds_of(const DiceExpression *expression,
                                   size_t result,
                                   const char *name,
                                   size_t length,
                                   const DiceInputs *inputs,
                                   DiceOdds **odds,
                                   DiceError *error);

// Makes empty odds to compute into, which you free with `dice_odds_free`.
//
// Every function that reads odds refuses empty ones with `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_odds_new(DiceOdds **odds);

// Replaces the contents of `odds`. With NULL and 0 for the name it computes what
// `dice_expression_odds` does, and otherwise what `dice_expression_odds_of` does.
//
// A call that fails leaves the odds empty, so that an earlier answer cannot be taken for this one.
DiceStatus dice_expression_odds_into(const DiceExpression *expression,
                                     size_t result,
                                     const char *name,
                                     size_t length,
                                     const DiceInputs *inputs,
                                     DiceOdds *odds,
                                     DiceError *error);

// Replaces the contents of `odds` with the odds of a simple roll. It has no variables, so `inputs`
// gives only the work limit.
//
// Fails with `DICE_STATUS_INVALID_ROLL`, or with `DICE_STATUS_TOO_COMPLEX` past the work limit. A call
// that fails leaves the odds empty.
DiceStatus dice_roll_odds_into(const DiceRoll *roll,
                               const DiceInputs *inputs,
                               DiceOdds *odds,
                               DiceError *error);

// Gives the range and mean of one result. It fails as `dice_expression_odds` does, but answers a
// plain sum that needs no rounding whatever its size.
DiceStatus dice_expression_summary(const DiceExpression *expression,
                                   size_t result,
                                   const DiceInputs *inputs,
                                   DiceSummary *summary,
                                   DiceError *error);

// Frees odds.
void dice_odds_free(DiceOdds *odds);

// Gives their range, mean, spread and size.
DiceStatus dice_odds_info(const DiceOdds *odds, DiceOddsInfo *info);

// Gives a row for each total that can be rolled, from the least to the greatest.
DiceStatus dice_odds_rows(const DiceOdds *odds,
                          DiceOddsRow *rows,
                          size_t capacity,
                          size_t *needed);

// Gives the row of any value, whether or not it can be rolled.
//
// A denominator below 1 is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_odds_at(const DiceOdds *odds,
                        const DiceTotal *value,
                        DiceOddsRow *row);

// Lends the words that the roll can be, or none if it is a number. They last until the odds are
// computed into again or freed. The value of each row is an index in this list.
DiceStatus dice_odds_words(const DiceOdds *odds,
                           DiceText *words,
                           size_t capacity,
                           size_t *needed);

// Gives the chance of a word, which is matched exactly.
//
// Fails with `DICE_STATUS_NOT_FOUND` if it is not among `dice_odds_words`.
DiceStatus dice_odds_probability_of_word(const DiceOdds *odds,
                                         const char *word,
                                         size_t length,
                                         double *probability,
                                         DiceError *error);

// Gives the least total whose `at_most` reaches `probability`: 0.5 gives the median.
//
// A probability that is not from 0 to 1 is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_odds_quantile(const DiceOdds *odds, double probability, DiceTotal *value);

// Gives the chances that a roll of `odds` beats, ties or loses to an independent one of `other`.
//
// Fails with `DICE_STATUS_NOT_COMPARABLE` if either is a word.
DiceStatus dice_odds_compare(const DiceOdds *odds,
                             const DiceOdds *other,
                             DiceContest *contest);

// =================================================================================================
// Simulation
//
// Where odds are too complex, really roll many times and count the totals. The counts depend only
// on the seed, but may change between releases. Each total is rounded down, unless the inputs have
// `DICE_INPUTS_EXACT_TOTALS`.
// =================================================================================================

// How often each total of one result was rolled.
typedef struct DiceHistogram DiceHistogram;

// What a histogram is like as a whole.
typedef struct DiceHistogramInfo {
    // How many rolls it counts.
    uint64_t trials;
    // Their mean.
    double mean;
    // Their standard deviation.
    double std_dev;
    // How many rows `dice_histogram_rows` gives.
    uint32_t row_count;
    // For later releases.
    uint32_t reserved[9];
} DiceHistogramInfo;

// The count of one total.
typedef struct DiceHistogramRow {
    // The total.
    DiceTotal value;
    // How often it was rolled.
    uint64_t count;
    // For later releases.
    uint32_t reserved[2];
} DiceHistogramRow;

// Rolls a line `trials` times on this thread, and gives a histogram for each of its results. You
// free each with `dice_histogram_free`.
//
// It fails if any roll does. No trials is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_expression_simulate(const DiceExpression *expression,
                                    uint64_t seed,
                                    uint64_t trials,
                                    const DiceInputs *inputs,
                                    DiceHistogram **histograms,
                                    size_t capacity,
                                    size_t *needed,
                                    DiceError *error);

// Frees a histogram.
void dice_histogram_free(DiceHistogram *histogram);

// Gives its mean, spread and size.
DiceStatus dice_histogram_info(const DiceHistogram *histogram,
                               DiceHistogramInfo *info);

// Gives a row for each total that was rolled, from the least to the greatest.
DiceStatus dice_histogram_rows(const DiceHistogram *histogram,
                               DiceHistogramRow *rows,
                               size_t capacity,
                               size_t *needed);

// =================================================================================================
// Loot tables
//
// A `DiceTables` holds the tables of one file, or of some rows. A bad table does not hide the good
// ones. Whatever needs a good table refuses a bad one with `DICE_STATUS_INVALID_TABLE`, and the error
// gives the row, the column and the cause of its problem.
//
// Each `DiceTable` and each text here is lent, and lasts until its `DiceTables` is freed. An index
// that is too large is `DICE_STATUS_INVALID_ARGUMENT`.
// =================================================================================================

// One table. Any number of threads may roll it.
typedef struct DiceTable DiceTable;

// The tables of one file, or of some rows.
typedef struct DiceTables DiceTables;

// A slip that makes a table bad.
typedef struct DiceTableProblem {
    // Its row as a spreadsheet numbers it, or its line in Markdown. The first is 1.
    uint32_t row;
    // Its column, counted in cells. The first is 1.
    uint32_t column;
    // Its kind, its cause and a hint. It has no span.
    DiceError error;
    // For later releases.
    uint64_t reserved[4];
} DiceTableProblem;

// What a table is like as a whole.
typedef struct DiceTableInfo {
    // Its name, as it was first written.
    DiceText name;
    // Its index among its tables.
    uint32_t index;
    // How many rows it has.
    uint32_t row_count;
    // For later releases.
    uint64_t reserved[4];
} DiceTableInfo;

// One row of a table.
typedef struct DiceTableRow {
    // Its item as it is written, which is empty if it drops nothing.
    DiceText item;
    // Where it stands in its file or among its rows, counted as `DiceTableProblem.row` is.
    uint32_t number;
    // How many fields `dice_table_fields` gives for it.
    uint32_t field_count;
    // For later releases.
    uint64_t reserved[4];
} DiceTableRow;

// A cell of a column that means nothing to a roll, such as an icon or a price.
typedef struct DiceTableField {
    // The heading of its column.
    DiceText heading;
    // What it holds, which may be empty.
    DiceText cell;
} DiceTableField;

// Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown. You free the
// tables with `dice_tables_free`. `name` is for a table that has none of its own, and is usually that
// of the file.
//
// A problem in a table is no failure. Bytes that are not text are `DICE_STATUS_INVALID_TEXT`, a file
// past a limit is `DICE_STATUS_INVALID_ARGUMENT`, and one with no table is `DICE_STATUS_INVALID_TABLE`.
DiceStatus dice_tables_from_bytes(const void *bytes,
                                  size_t length,
                                  const char *name,
                                  size_t name_length,
                                  DiceTables **tables,
                                  DiceError *error);

// Makes tables of rows of cells, as of a spreadsheet whose first row has the headings. `cells` holds
// `row_count` rows of `column_count` cells, one row after another. A cell of zeros is empty.
//
// It fails as `dice_tables_from_bytes` does.
DiceStatus dice_tables_from_rows(const DiceText *cells,
                                 size_t row_count,
                                 size_t column_count,
                                 const char *name,
                                 size_t name_length,
                                 DiceTables **tables,
                                 DiceError *error);

// Frees the tables. The drops, rates and decks that came from them still work.
void dice_tables_free(DiceTables *tables);

// Counts the tables, of which there is at least one, and their problems.
DiceStatus dice_tables_counts(const DiceTables *tables,
                              size_t *table_count,
                              size_t *problem_count);

// Lends a table, good or bad. They stand in the order of the file.
DiceStatus dice_tables_table(const DiceTables *tables,
                             size_t index,
                             const DiceTable **table);

// Gives a problem. Each slip is there once, in the order of the file.
DiceStatus dice_tables_problem(const DiceTables *tables,
                               size_t index,
                               DiceTableProblem *problem);

// Lends the table of this name, in any letter case and spacing.
//
// Fails with `DICE_STATUS_NOT_FOUND` if there is none, and `DICE_STATUS_INVALID_TABLE` if it is bad.
DiceStatus dice_tables_find(const DiceTables *tables,
                            const char *name,
                            size_t length,
                            const DiceTable **table,
                            DiceError *error);

// Gives its name, its index and its size.
DiceStatus dice_table_info(const DiceTable *table, DiceTableInfo *info);

// Gives what keeps it from being rolled: its first problem, or that of a table to which it links.
//
// Fails with `DICE_STATUS_NOT_FOUND` if the table is good.
DiceStatus dice_table_problem(const DiceTable *table, DiceTableProblem *problem);

// Lends the variables of every table that it can reach, without their @. They are sorted, and that
// is the order of their slots in `DiceInputs`.
DiceStatus dice_table_variables(const DiceTable *table,
                                DiceText *names,
                                size_t capacity,
                                size_t *needed);

// Gives the row with this index, from 0. They stand in written order.
DiceStatus dice_table_row(const DiceTable *table, size_t index, DiceTableRow *row);

// Gives the fields of the row with this index, from the left.
DiceStatus dice_table_fields(const DiceTable *table,
                             size_t row,
                             DiceTableField *fields,
                             size_t capacity,
                             size_t *needed);

// Lends the cell of a row under a heading, in any letter case and spacing. It may be empty.
//
// Fails with `DICE_STATUS_NOT_FOUND` if there is no such field.
DiceStatus dice_table_field(const DiceTable *table,
                            size_t row,
                            const char *heading,
                            size_t length,
                            DiceText *cell);

// =================================================================================================
// Rolling a table
//
// A roll of a table gives drops. It takes any source of faces and any variables, as an expression
// does, and fails in the same ways. Its error then names the row and the column at fault.
//
// Reuse one `DiceDrops`. Once it has held a roll as large, rolling allocates nothing.
// =================================================================================================

// In `DiceDrop.flags`: its text was made for this roll. Otherwise it is the item of its row.
#define DICE_DROP_MADE 1

// The drops of one roll.
typedef struct DiceDrops DiceDrops;

// One drop.
typedef struct DiceDrop {
    // Its text, with any links and notation in it filled in.
    DiceText item;
    // How many dropped, which is at least 1.
    int64_t amount;
    // The index of the table that gave it, for `dice_tables_table`.
    uint32_t table;
    // The index of the row that gave it, in that table.
    uint32_t row;
    // `DICE_DROP_` bits.
    uint32_t flags;
    // For later releases.
    uint32_t reserved[3];
} DiceDrop;

// What a roll lends. It lasts until its `DiceDrops` is freed or given to another roll, even one that
// fails.
typedef struct DiceDropList {
    // Each drop, in order. Drops of one item are not merged.
    const DiceDrop *drops;
    // The length of `drops`.
    size_t count;
    // For later releases.
    uint64_t reserved[2];
} DiceDropList;

// Makes empty drops to roll into, which you free with `dice_drops_free`.
DiceStatus dice_drops_new(DiceDrops **drops);

// Frees drops.
void dice_drops_free(DiceDrops *drops);

// Rolls a table, replaces the contents of `drops`, and lends them as `list`.
//
// A call that fails leaves the drops empty.
DiceStatus dice_table_roll_into(const DiceTable *table,
                                DiceSource *source,
                                const DiceInputs *inputs,
                                DiceDrops *drops,
                                DiceDropList *list,
                                DiceError *error);

// Writes them as a link inside text does, such as "110 gold, ruby, 2 Fine sword".
DiceStatus dice_drops_print(const DiceDrops *drops,
                            char *text,
                            size_t capacity,
                            size_t *needed);

// Adds to `checksum` the number of drops, and then the item and the amount of each.
DiceStatus dice_checksum_add_drops(uint64_t *checksum, const DiceDrops *drops);

// =================================================================================================
// Drop rates
//
// The rates of a table say how often each item drops. They have each item that the table or its
// links have, as it is written and in the order of the file, even if it cannot drop.
// =================================================================================================

// How often each item of a table drops.
typedef struct DiceRates DiceRates;

// What rates are like as a whole.
typedef struct DiceRatesInfo {
    // The chance that a roll drops nothing at all.
    double nothing;
    // The share of a simulation's rolls that passed a limit, and are not counted. It is 0 for
    // computed rates.
    double omitted;
    // How many items `dice_rates_items` gives.
    uint32_t item_count;
    // For later releases.
    uint32_t reserved[11];
} DiceRatesInfo;

// How often one item drops.
typedef struct DiceRate {
    // The item, as it is written. It lasts as long as the rates.
    DiceText item;
    // The chance that one roll drops any.
    double chance;
    // The mean amount that one roll drops, counting the rolls that drop none.
    double mean;
    // The fewest rolls that have at least an even chance of dropping any. It is 0 if the item cannot
    // drop, or if they pass 64 bits.
    uint64_t rolls_for_even_chance;
    // For later releases.
    uint64_t reserved[3];
} DiceRate;

// Computes a table's rates, which you free with `dice_rates_free`. They are as accurate as odds are,
// and have the same bits on every platform.
//
// Fails with `DICE_STATUS_TOO_COMPLEX` past the work limit, or for a circle that does not settle.
DiceStatus dice_table_rates(const DiceTable *table,
                            const DiceInputs *inputs,
                            DiceRates **rates,
                            DiceError *error);

// Estimates a table's rates from so many rolls on this thread, where they are too complex to compute.
//
// Rolls that pass a limit are left out, unless most do. No trials is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_table_simulate(const DiceTable *table,
                               uint64_t seed,
                               uint64_t trials,
                               const DiceInputs *inputs,
                               DiceRates **rates,
                               DiceError *error);

// Frees rates.
void dice_rates_free(DiceRates *rates);

// Gives the chance that nothing drops, and the number of items.
DiceStatus dice_rates_info(const DiceRates *rates, DiceRatesInfo *info);

// Gives the rate of each item.
DiceStatus dice_rates_items(const DiceRates *rates,
                            DiceRate *items,
                            size_t capacity,
                            size_t *needed);

// Gives the rate of the item that is written exactly so.
//
// Any other text is `DICE_STATUS_NOT_FOUND`, so that a slip is not taken for a chance of 0.
DiceStatus dice_rates_find(const DiceRates *rates,
                           const char *item,
                           size_t length,
                           DiceRate *rate,
                           DiceError *error);

// =================================================================================================
// Decks
//
// A deck is a table with a memory: its weights are copies, and each draw takes one. A row is known
// by its index in the table, and one that is too large is `DICE_STATUS_INVALID_ARGUMENT`.
// =================================================================================================

// A shuffle bag, or a stock of cards.
typedef struct DiceDeck DiceDeck;

// Makes a full deck, which you free with `dice_deck_free`.
//
// Fails with `DICE_STATUS_INVALID_TABLE` unless each row has a whole weight with no variable, and no
// link leads back to the table.
DiceStatus dice_deck_new(const DiceTable *table,
                         DiceDeck **deck,
                         DiceError *error);

// Makes a deck from the text that `dice_deck_save_text` gave. Its table may have been patched since.
//
// It fails as `dice_deck_new` does. Text that is damaged, or is that of another deck, is
// `DICE_STATUS_INVALID_STATE`.
DiceStatus dice_deck_restore(const DiceTable *table,
                             const char *saved,
                             size_t length,
                             DiceDeck **deck,
                             DiceError *error);

// Makes a snapshot: a new deck that has the same copies left.
DiceStatus dice_deck_clone(const DiceDeck *deck, DiceDeck **clone);

// Frees a deck.
void dice_deck_free(DiceDeck *deck);

// Writes it as one line of ASCII, which every platform and later release restores.
DiceStatus dice_deck_save_text(const DiceDeck *deck,
                               char *text,
                               size_t capacity,
                               size_t *needed);

// Rolls as `dice_table_roll_into` does, with the copies that are left as the weights, and takes one.
// An empty deck refills itself first. A call that fails leaves the deck as it was.
DiceStatus dice_deck_draw_into(DiceDeck *deck,
                               DiceSource *source,
                               const DiceInputs *inputs,
                               DiceDrops *drops,
                               DiceDropList *list,
                               DiceError *error);

// Gives how many copies are left in all.
DiceStatus dice_deck_left(const DiceDeck *deck, uint32_t *left);

// Gives how many copies are left of one row.
DiceStatus dice_deck_copies_left(const DiceDeck *deck, size_t row, uint32_t *copies);

// Sets how many copies are left of one row. They may be more than the table has, until the next refill.
//
// More than `INT32_MAX` copies in the whole deck is `DICE_STATUS_INVALID_ARGUMENT`.
DiceStatus dice_deck_set_copies_left(DiceDeck *deck,
                                     size_t row,
                                     uint32_t copies,
                                     DiceError *error);

// Gives each row the copies that the table has.
DiceStatus dice_deck_refill(DiceDeck *deck);

// Gives, for each row, the chance that it comes at least once in the next `draws`. They may pass a
// refill.
DiceStatus dice_deck_chances_within(const DiceDeck *deck,
                                    uint32_t draws,
                                    double *chances,
                                    size_t capacity,
                                    size_t *needed);

#ifdef __cplusplus
}
#endif

#endif // DICE_H
