// The C interface as it was released. This file stops compiling when a function, constant or layout
// goes away or changes, and still compiles when something is added or a reserved word is put to
// use.
//
// Append to it whatever a release adds. Never change or remove a line.

#include <dice.h>

#define SAME_TYPE(value, type) __builtin_types_compatible_p(__typeof__(value), type)
#define BY_POINTER_SIZE(on_64, on_32) (sizeof(void *) == 8 ? (on_64) : (on_32))

#define CONSTANT(name, value) _Static_assert(name == (value), #name)
#define FUNCTION(name, type) _Static_assert(SAME_TYPE(name, type), #name)
#define SIZE(type, on_64, on_32) \
    _Static_assert(sizeof(type) == BY_POINTER_SIZE(on_64, on_32), #type)
#define FIELD(record, field, type, on_64, on_32) \
    _Static_assert(SAME_TYPE(((record *)0)->field, type) && \
                       offsetof(record, field) == BY_POINTER_SIZE(on_64, on_32), \
                   #record "." #field)

// clang-format off

// These rise with releases.
_Static_assert(DICE_ABI_VERSION >= 1 && sizeof DICE_VERSION > 1, "the versions");
_Static_assert(DICE_VERSION_MAJOR + DICE_VERSION_MINOR + DICE_VERSION_PATCH > 0, "the release");

CONSTANT(DICE_ERROR_HAS_SPAN, 1);
CONSTANT(DICE_ERROR_NEEDS_CUSTOM_DIE, 2);
CONSTANT(DICE_STATUS_OK, 0);
CONSTANT(DICE_STATUS_NULL_POINTER, 1);
CONSTANT(DICE_STATUS_INVALID_ARGUMENT, 2);
CONSTANT(DICE_STATUS_BUFFER_TOO_SMALL, 3);
CONSTANT(DICE_STATUS_INVALID_TEXT, 4);
CONSTANT(DICE_STATUS_INVALID_NOTATION, 5);
CONSTANT(DICE_STATUS_INVALID_ROLL, 6);
CONSTANT(DICE_STATUS_INVALID_RNG, 7);
CONSTANT(DICE_STATUS_INVALID_STATE, 8);
CONSTANT(DICE_STATUS_CANNOT_EVALUATE, 9);
CONSTANT(DICE_STATUS_FACES_EXHAUSTED, 10);
CONSTANT(DICE_STATUS_SOURCE_FAILED, 11);
CONSTANT(DICE_STATUS_NOT_FOUND, 12);
CONSTANT(DICE_STATUS_TOO_COMPLEX, 13);
CONSTANT(DICE_STATUS_SELF_TEST_FAILED, 14);
CONSTANT(DICE_STATUS_INTERNAL, 15);
CONSTANT(DICE_ERROR_KIND_NONE, 0);
CONSTANT(DICE_ERROR_KIND_SYNTAX, 1);
CONSTANT(DICE_ERROR_KIND_AMBIGUOUS, 2);
CONSTANT(DICE_ERROR_KIND_NOT_SIMPLE, 3);
CONSTANT(DICE_ERROR_KIND_OUT_OF_RANGE, 4);
CONSTANT(DICE_ERROR_KIND_INVALID_MODIFIER, 5);
CONSTANT(DICE_ERROR_KIND_LIMIT, 6);
CONSTANT(DICE_ERROR_KIND_OVERFLOW, 7);
CONSTANT(DICE_ERROR_KIND_DIVISION_BY_ZERO, 8);
CONSTANT(DICE_ERROR_KIND_MISSING_VARIABLE, 9);
CONSTANT(DICE_ERROR_KIND_SEVERAL_RESULTS, 10);
CONSTANT(DICE_ERROR_KIND_BUFFER_TOO_SMALL, 11);
CONSTANT(DICE_ERROR_KIND_FACES_EXHAUSTED, 12);
CONSTANT(DICE_ERROR_KIND_FACES_LEFT_OVER, 13);
CONSTANT(DICE_ERROR_KIND_INVALID_FACE, 14);
CONSTANT(DICE_ERROR_KIND_SOURCE_FAILED, 15);
CONSTANT(DICE_ERROR_KIND_INVALID_STATE, 16);
CONSTANT(DICE_ERROR_KIND_ENCODING, 17);
CONSTANT(DICE_ERROR_KIND_UNKNOWN_NAME, 18);
CONSTANT(DICE_ERROR_KIND_AMBIGUOUS_NAME, 19);
CONSTANT(DICE_ERROR_KIND_TOO_COMPLEX, 20);
CONSTANT(DICE_SEQUENCE_VERSION, 1);
CONSTANT(DICE_RNG_STATE_SIZE, 41);
CONSTANT(DICE_RNG_STATE_TEXT_SIZE, 83);
CONSTANT(DICE_SOURCE_KIND_RNG, 1);
CONSTANT(DICE_SOURCE_KIND_FACES, 2);
CONSTANT(DICE_SOURCE_KIND_CALLBACK, 3);
CONSTANT(DICE_SOURCE_TAKE_ALL_FACES, 1);
CONSTANT(DICE_ROLL_MAX_DICE, 100);
CONSTANT(DICE_ROLL_TEXT_SIZE, 32);
CONSTANT(DICE_TERM_KIND_DICE, 1);
CONSTANT(DICE_TERM_KIND_GROUP, 2);
CONSTANT(DICE_TERM_KIND_ENTRY, 3);
CONSTANT(DICE_TERM_KIND_VALUE, 4);
CONSTANT(DICE_TERM_LABELLED, 1);
CONSTANT(DICE_TERM_CUSTOM, 2);
CONSTANT(DICE_TERM_COUNT, 4);
CONSTANT(DICE_TERM_SUBTRACTED, 8);
CONSTANT(DICE_TERM_DROPPED, 16);
CONSTANT(DICE_TERM_SUCCESS, 32);
CONSTANT(DICE_TERM_FAILURE, 64);
CONSTANT(DICE_DIE_KEPT, 1);
CONSTANT(DICE_DIE_DROPPED, 2);
CONSTANT(DICE_DIE_REROLLED, 4);
CONSTANT(DICE_DIE_EXPLODED, 8);
CONSTANT(DICE_DIE_EXTRA, 16);
CONSTANT(DICE_DIE_CLAMPED, 32);
CONSTANT(DICE_DIE_SUCCESS, 64);
CONSTANT(DICE_DIE_FAILURE, 128);
CONSTANT(DICE_DIE_NATURAL_HIGHEST, 256);
CONSTANT(DICE_DIE_NATURAL_LOWEST, 512);
CONSTANT(DICE_FACE_REROLLED, 1);
CONSTANT(DICE_FACE_EXPLODED, 2);
CONSTANT(DICE_EXPRESSION_SIMPLE, 1);
CONSTANT(DICE_EXPRESSION_COMMENTED, 2);
CONSTANT(DICE_TEXT_TYPED, 1);
CONSTANT(DICE_TEXT_COMMENT, 2);
CONSTANT(DICE_TEXT_VARIABLE, 3);
CONSTANT(DICE_TEXT_RESULT, 4);
CONSTANT(DICE_SUMMARY_HAS_MIN, 1);
CONSTANT(DICE_SUMMARY_HAS_MAX, 2);

SIZE(DiceStatus, 4, 4);
SIZE(DiceErrorKind, 4, 4);

SIZE(DiceError, 640, 640);
FIELD(DiceError, status, DiceStatus, 0, 0);
FIELD(DiceError, kind, DiceErrorKind, 4, 4);
FIELD(DiceError, flags, uint32_t, 8, 8);
FIELD(DiceError, start, uint32_t, 12, 12);
FIELD(DiceError, end, uint32_t, 16, 16);
FIELD(DiceError, needed_sides, uint32_t, 20, 20);
FIELD(DiceError, needed_die, char[64], 24, 24);
FIELD(DiceError, message, char[256], 88, 88);
FIELD(DiceError, hint, char[256], 344, 344);

SIZE(DiceRng, 40, 40);
FIELD(DiceRng, opaque, uint64_t[5], 0, 0);

SIZE(DiceDie, 24, 20);
FIELD(DiceDie, custom_faces, const int64_t *, 0, 0);
FIELD(DiceDie, sides, uint32_t, 8, 4);

SIZE(DiceSource, 88, 64);
FIELD(DiceSource, kind, uint32_t, 0, 0);
FIELD(DiceSource, flags, uint32_t, 4, 4);
FIELD(DiceSource, rng, DiceRng *, 8, 8);
FIELD(DiceSource, faces, const int64_t *, 16, 12);
FIELD(DiceSource, face_count, size_t, 24, 16);
FIELD(DiceSource, faces_taken, size_t, 32, 20);
FIELD(DiceSource, draw, int32_t (*)(void *, const DiceDie *), 40, 24);
FIELD(DiceSource, context, void *, 48, 28);

SIZE(DiceRoll, 12, 12);
FIELD(DiceRoll, dice_count, int32_t, 0, 0);
FIELD(DiceRoll, face_count, int32_t, 4, 4);
FIELD(DiceRoll, modifier, int32_t, 8, 8);

SIZE(DiceTotal, 16, 16);
FIELD(DiceTotal, numerator, int64_t, 0, 0);
FIELD(DiceTotal, denominator, int64_t, 8, 8);

SIZE(DiceVariable, 24, 16);
FIELD(DiceVariable, name, const char *, 0, 0);
FIELD(DiceVariable, name_length, size_t, 8, 4);
FIELD(DiceVariable, value, int64_t, 16, 8);

SIZE(DiceInputs, 80, 64);
FIELD(DiceInputs, flags, uint32_t, 0, 0);
FIELD(DiceInputs, draw_limit, uint32_t, 4, 4);
FIELD(DiceInputs, work_limit, uint64_t, 8, 8);
FIELD(DiceInputs, variables, const DiceVariable *, 16, 16);
FIELD(DiceInputs, variable_count, size_t, 24, 20);
FIELD(DiceInputs, slot_values, const int64_t *, 32, 24);
FIELD(DiceInputs, slot_count, size_t, 40, 28);

SIZE(DiceResult, 64, 64);
FIELD(DiceResult, total, DiceTotal, 0, 0);
FIELD(DiceResult, start, uint32_t, 16, 16);
FIELD(DiceResult, end, uint32_t, 20, 20);
FIELD(DiceResult, first_term, uint32_t, 24, 24);
FIELD(DiceResult, term_count, uint32_t, 28, 28);
FIELD(DiceResult, first_die, uint32_t, 32, 32);
FIELD(DiceResult, die_count, uint32_t, 36, 36);

SIZE(DiceTerm, 80, 80);
FIELD(DiceTerm, subtotal, DiceTotal, 0, 0);
FIELD(DiceTerm, kind, uint32_t, 16, 16);
FIELD(DiceTerm, flags, uint32_t, 20, 20);
FIELD(DiceTerm, start, uint32_t, 24, 24);
FIELD(DiceTerm, end, uint32_t, 28, 28);
FIELD(DiceTerm, label_start, uint32_t, 32, 32);
FIELD(DiceTerm, label_end, uint32_t, 36, 36);
FIELD(DiceTerm, sides, uint32_t, 40, 40);
FIELD(DiceTerm, parent, int32_t, 44, 44);
FIELD(DiceTerm, first_die, uint32_t, 48, 48);
FIELD(DiceTerm, die_count, uint32_t, 52, 52);

SIZE(DiceRolledDie, 40, 40);
FIELD(DiceRolledDie, value, int64_t, 0, 0);
FIELD(DiceRolledDie, flags, uint32_t, 8, 8);
FIELD(DiceRolledDie, sides, uint32_t, 12, 12);
FIELD(DiceRolledDie, term, uint32_t, 16, 16);
FIELD(DiceRolledDie, first_face, uint32_t, 20, 20);
FIELD(DiceRolledDie, face_count, uint32_t, 24, 24);

SIZE(DiceFace, 24, 24);
FIELD(DiceFace, value, int64_t, 0, 0);
FIELD(DiceFace, flags, uint32_t, 8, 8);

SIZE(DiceBreakdown, 96, 72);
FIELD(DiceBreakdown, notation, const char *, 0, 0);
FIELD(DiceBreakdown, notation_length, size_t, 8, 4);
FIELD(DiceBreakdown, results, const DiceResult *, 16, 8);
FIELD(DiceBreakdown, terms, const DiceTerm *, 24, 12);
FIELD(DiceBreakdown, dice, const DiceRolledDie *, 32, 16);
FIELD(DiceBreakdown, faces, const DiceFace *, 40, 20);
FIELD(DiceBreakdown, result_count, uint32_t, 48, 24);
FIELD(DiceBreakdown, term_count, uint32_t, 52, 28);
FIELD(DiceBreakdown, die_count, uint32_t, 56, 32);
FIELD(DiceBreakdown, face_count, uint32_t, 60, 36);

SIZE(DiceExpressionInfo, 64, 64);
FIELD(DiceExpressionInfo, flags, uint32_t, 0, 0);
FIELD(DiceExpressionInfo, result_count, uint32_t, 4, 4);
FIELD(DiceExpressionInfo, variable_count, uint32_t, 8, 8);
FIELD(DiceExpressionInfo, roll, DiceRoll, 12, 12);

SIZE(DiceListEntry, 56, 48);
FIELD(DiceListEntry, name, const char *, 0, 0);
FIELD(DiceListEntry, expression, const DiceExpression *, 8, 4);
FIELD(DiceListEntry, name_length, uint32_t, 16, 8);
FIELD(DiceListEntry, line, uint32_t, 20, 12);

SIZE(DiceBadLine, 704, 696);
FIELD(DiceBadLine, name, const char *, 0, 0);
FIELD(DiceBadLine, text, const char *, 8, 4);
FIELD(DiceBadLine, name_length, uint32_t, 16, 8);
FIELD(DiceBadLine, text_length, uint32_t, 20, 12);
FIELD(DiceBadLine, line, uint32_t, 24, 16);
FIELD(DiceBadLine, column, uint32_t, 28, 20);
FIELD(DiceBadLine, error, DiceError, 32, 24);

SIZE(DiceSummary, 64, 64);
FIELD(DiceSummary, min, DiceTotal, 0, 0);
FIELD(DiceSummary, max, DiceTotal, 16, 16);
FIELD(DiceSummary, mean, double, 32, 32);
FIELD(DiceSummary, flags, uint32_t, 40, 40);

SIZE(DiceOddsInfo, 128, 128);
FIELD(DiceOddsInfo, summary, DiceSummary, 0, 0);
FIELD(DiceOddsInfo, std_dev, double, 64, 64);
FIELD(DiceOddsInfo, omitted, double, 72, 72);
FIELD(DiceOddsInfo, row_count, uint32_t, 80, 80);

SIZE(DiceOddsRow, 48, 48);
FIELD(DiceOddsRow, value, DiceTotal, 0, 0);
FIELD(DiceOddsRow, probability, double, 16, 16);
FIELD(DiceOddsRow, at_least, double, 24, 24);
FIELD(DiceOddsRow, at_most, double, 32, 32);

SIZE(DiceContest, 32, 32);
FIELD(DiceContest, beats, double, 0, 0);
FIELD(DiceContest, ties, double, 8, 8);
FIELD(DiceContest, loses, double, 16, 16);

SIZE(DiceHistogramInfo, 64, 64);
FIELD(DiceHistogramInfo, trials, uint64_t, 0, 0);
FIELD(DiceHistogramInfo, mean, double, 8, 8);
FIELD(DiceHistogramInfo, std_dev, double, 16, 16);
FIELD(DiceHistogramInfo, row_count, uint32_t, 24, 24);

SIZE(DiceHistogramRow, 32, 32);
FIELD(DiceHistogramRow, value, DiceTotal, 0, 0);
FIELD(DiceHistogramRow, count, uint64_t, 16, 16);

FUNCTION(dice_status_message, const char *(int32_t));
FUNCTION(dice_error_kind_name, DiceStatus(int32_t, char *, size_t, size_t *));
FUNCTION(dice_notation_caret, DiceStatus(const char *, size_t, uint32_t, uint32_t, char *, size_t,
    size_t *));
FUNCTION(dice_version, const char *(void));
FUNCTION(dice_abi_version, uint32_t(void));
FUNCTION(dice_sequence_version, uint32_t(void));
FUNCTION(dice_self_test, DiceStatus(DiceError *));
FUNCTION(dice_rng_seed, DiceStatus(DiceRng *, uint64_t));
FUNCTION(dice_rng_seed_stream, DiceStatus(DiceRng *, uint64_t, const void *, size_t));
FUNCTION(dice_rng_seed_stream_id, DiceStatus(DiceRng *, uint64_t, uint64_t));
FUNCTION(dice_rng_seed_entropy, DiceStatus(DiceRng *, uint64_t *));
FUNCTION(dice_rng_draw_count, DiceStatus(const DiceRng *, uint64_t *));
FUNCTION(dice_rng_next_word, DiceStatus(DiceRng *, uint64_t *));
FUNCTION(dice_rng_next_int, DiceStatus(DiceRng *, int64_t, int64_t, int64_t *));
FUNCTION(dice_rng_next_double, DiceStatus(DiceRng *, double *));
FUNCTION(dice_rng_shuffle, DiceStatus(DiceRng *, void *, size_t, size_t));
FUNCTION(dice_rng_pick_weighted, DiceStatus(DiceRng *, const uint32_t *, size_t, size_t *));
FUNCTION(dice_rng_save, DiceStatus(const DiceRng *, uint8_t *, size_t, size_t *));
FUNCTION(dice_rng_restore, DiceStatus(DiceRng *, const uint8_t *, size_t, DiceError *));
FUNCTION(dice_rng_save_text, DiceStatus(const DiceRng *, char *, size_t, size_t *));
FUNCTION(dice_rng_restore_text, DiceStatus(DiceRng *, const char *, size_t, DiceError *));
FUNCTION(dice_roll_parse, DiceStatus(const char *, DiceRoll *, DiceError *));
FUNCTION(dice_roll_parse_n, DiceStatus(const char *, size_t, DiceRoll *, DiceError *));
FUNCTION(dice_roll_check, DiceStatus(const DiceRoll *, DiceError *));
FUNCTION(dice_roll_print, DiceStatus(const DiceRoll *, char *, size_t, size_t *));
FUNCTION(dice_roll_summary, DiceStatus(const DiceRoll *, int32_t *, int32_t *, double *));
FUNCTION(dice_roll_roll, DiceStatus(const DiceRoll *, DiceRng *, int32_t *));
FUNCTION(dice_roll_roll_faces, DiceStatus(const DiceRoll *, DiceRng *, int32_t *, int32_t *, size_t,
    size_t *));
FUNCTION(dice_roll_roll_from, DiceStatus(const DiceRoll *, DiceSource *, int32_t *, int32_t *,
    size_t, size_t *, DiceError *));
FUNCTION(dice_total_floor, DiceStatus(const DiceTotal *, int64_t *));
FUNCTION(dice_outcome_new, DiceStatus(DiceOutcome **));
FUNCTION(dice_outcome_free, void(DiceOutcome *));
FUNCTION(dice_outcome_breakdown, DiceStatus(const DiceOutcome *, DiceBreakdown *));
FUNCTION(dice_outcome_print, DiceStatus(const DiceOutcome *, char *, size_t, size_t *));
FUNCTION(dice_outcome_print_result, DiceStatus(const DiceOutcome *, size_t, char *, size_t,
    size_t *));
FUNCTION(dice_outcome_label_total, DiceStatus(const DiceOutcome *, size_t, const char *, size_t,
    DiceTotal *));
FUNCTION(dice_expression_parse, DiceStatus(const char *, size_t, DiceExpression **, DiceError *));
FUNCTION(dice_expression_free, void(DiceExpression *));
FUNCTION(dice_expression_info, DiceStatus(const DiceExpression *, DiceExpressionInfo *));
FUNCTION(dice_expression_print, DiceStatus(const DiceExpression *, char *, size_t, size_t *));
FUNCTION(dice_expression_text, DiceStatus(const DiceExpression *, uint32_t, size_t, char *, size_t,
    size_t *));
FUNCTION(dice_expression_slot, DiceStatus(const DiceExpression *, const char *, size_t, size_t *));
FUNCTION(dice_expression_roll, DiceStatus(const DiceExpression *, DiceRng *, const DiceInputs *,
    int64_t *, DiceError *));
FUNCTION(dice_expression_roll_totals, DiceStatus(const DiceExpression *, DiceSource *,
    const DiceInputs *, DiceTotal *, size_t, size_t *, DiceError *));
FUNCTION(dice_expression_roll_into, DiceStatus(const DiceExpression *, DiceSource *,
    const DiceInputs *, DiceOutcome *, DiceError *));
FUNCTION(dice_roll_list_parse, DiceStatus(const void *, size_t, DiceRollList **, DiceError *));
FUNCTION(dice_roll_list_free, void(DiceRollList *));
FUNCTION(dice_roll_list_counts, DiceStatus(const DiceRollList *, size_t *, size_t *));
FUNCTION(dice_roll_list_entry, DiceStatus(const DiceRollList *, size_t, DiceListEntry *));
FUNCTION(dice_roll_list_bad_line, DiceStatus(const DiceRollList *, size_t, DiceBadLine *));
FUNCTION(dice_roll_list_find, DiceStatus(const DiceRollList *, const char *, size_t, size_t *,
    DiceError *));
FUNCTION(dice_expression_odds, DiceStatus(const DiceExpression *, size_t, const DiceInputs *,
    DiceOdds **, DiceError *));
FUNCTION(dice_expression_summary, DiceStatus(const DiceExpression *, size_t, const DiceInputs *,
    DiceSummary *, DiceError *));
FUNCTION(dice_odds_free, void(DiceOdds *));
FUNCTION(dice_odds_info, DiceStatus(const DiceOdds *, DiceOddsInfo *));
FUNCTION(dice_odds_rows, DiceStatus(const DiceOdds *, DiceOddsRow *, size_t, size_t *));
FUNCTION(dice_odds_at, DiceStatus(const DiceOdds *, const DiceTotal *, DiceOddsRow *));
FUNCTION(dice_odds_quantile, DiceStatus(const DiceOdds *, double, DiceTotal *));
FUNCTION(dice_odds_compare, DiceStatus(const DiceOdds *, const DiceOdds *, DiceContest *));
FUNCTION(dice_expression_simulate, DiceStatus(const DiceExpression *, uint64_t, uint64_t,
    const DiceInputs *, DiceHistogram **, size_t, size_t *, DiceError *));
FUNCTION(dice_histogram_free, void(DiceHistogram *));
FUNCTION(dice_histogram_info, DiceStatus(const DiceHistogram *, DiceHistogramInfo *));
FUNCTION(dice_histogram_rows, DiceStatus(const DiceHistogram *, DiceHistogramRow *, size_t,
    size_t *));

// Since ABI version 2.
_Static_assert(DICE_ABI_VERSION >= 2, "the version that added rules");
CONSTANT(DICE_STATUS_NOT_COMPARABLE, 16);
CONSTANT(DICE_TERM_KIND_BINDING, 5);
CONSTANT(DICE_TERM_KIND_VARIABLE, 6);
CONSTANT(DICE_TERM_KIND_CONDITION, 7);
CONSTANT(DICE_TERM_KIND_BRANCH, 8);
CONSTANT(DICE_TERM_KIND_PASS, 9);
CONSTANT(DICE_TERM_KIND_READER, 10);
CONSTANT(DICE_TERM_NOT_A_NUMBER, 128);

SIZE(DiceText, 16, 8);
FIELD(DiceText, text, const char *, 0, 0);
FIELD(DiceText, length, size_t, 8, 4);
FIELD(DiceResult, word, uint32_t, 40, 40);
FIELD(DiceTerm, word, uint32_t, 56, 56);
FIELD(DiceTerm, name, uint32_t, 60, 60);
FIELD(DiceRolledDie, first_symbol, uint32_t, 28, 28);
FIELD(DiceRolledDie, symbol_count, uint32_t, 32, 32);

FUNCTION(dice_outcome_text, DiceStatus(const DiceOutcome *, size_t, DiceText *));
FUNCTION(dice_outcome_words, DiceStatus(const DiceOutcome *, size_t, DiceText *, size_t, size_t *));
FUNCTION(dice_outcome_name, DiceStatus(const DiceOutcome *, size_t, const char *, size_t,
    DiceTerm *));
FUNCTION(dice_expression_words, DiceStatus(const DiceExpression *, size_t, DiceText *, size_t,
    size_t *));
FUNCTION(dice_expression_odds_of, DiceStatus(const DiceExpression *, size_t, const char *, size_t,
    const DiceInputs *, DiceOdds **, DiceError *));
FUNCTION(dice_odds_words, DiceStatus(const DiceOdds *, DiceText *, size_t, size_t *));
FUNCTION(dice_odds_probability_of_word, DiceStatus(const DiceOdds *, const char *, size_t, double *,
    DiceError *));

CONSTANT(DICE_SOURCE_KIND_HIGHEST, 4);
CONSTANT(DICE_SOURCE_KIND_LOWEST, 5);
CONSTANT(DICE_SOURCE_FACES_FIRST, 2);
CONSTANT(DICE_DIE_THROWN_AGAIN, 1024);
CONSTANT(DICE_PIECE_KIND_SPACE, 1);
CONSTANT(DICE_PIECE_KIND_LINE_BREAK, 2);
CONSTANT(DICE_PIECE_KIND_PUNCTUATION, 3);
CONSTANT(DICE_PIECE_KIND_DELIMITER, 4);
CONSTANT(DICE_PIECE_KIND_OPERATOR, 5);
CONSTANT(DICE_PIECE_KIND_FUNCTION, 6);
CONSTANT(DICE_PIECE_KIND_NUMBER, 7);
CONSTANT(DICE_PIECE_KIND_DICE, 8);
CONSTANT(DICE_PIECE_KIND_MODIFIER, 9);
CONSTANT(DICE_PIECE_KIND_VARIABLE, 10);
CONSTANT(DICE_PIECE_KIND_NAME, 11);
CONSTANT(DICE_PIECE_KIND_LABEL, 12);
CONSTANT(DICE_PIECE_KIND_WORD, 13);
CONSTANT(DICE_PIECE_KIND_SYMBOL, 14);
CONSTANT(DICE_PIECE_KIND_FACE, 15);
CONSTANT(DICE_PIECE_KIND_VALUE, 16);
CONSTANT(DICE_PIECE_KIND_TOTAL, 17);
CONSTANT(DICE_PIECE_KIND_REROLLED, 18);
CONSTANT(DICE_PIECE_KIND_EXPLODED, 19);
CONSTANT(DICE_PIECE_KIND_THROWN_AGAIN, 20);
CONSTANT(DICE_PIECE_KIND_SUCCESS, 21);
CONSTANT(DICE_PIECE_KIND_FAILURE, 22);
CONSTANT(DICE_PIECE_KIND_DROP_START, 23);
CONSTANT(DICE_PIECE_KIND_DROP_END, 24);
CONSTANT(DICE_PIECE_KIND_YES, 25);
CONSTANT(DICE_PIECE_KIND_NO, 26);
CONSTANT(DICE_PIECE_KIND_AND, 27);
CONSTANT(DICE_PIECE_KIND_OR, 28);
CONSTANT(DICE_PIECE_KIND_NOT, 29);
CONSTANT(DICE_PIECE_KIND_PICKS, 30);
CONSTANT(DICE_PIECE_KIND_ROW, 31);
CONSTANT(DICE_PIECE_KIND_ELSE, 32);
CONSTANT(DICE_PIECE_KIND_REPEAT, 33);
CONSTANT(DICE_PIECE_KIND_PASS, 34);
CONSTANT(DICE_PIECE_KIND_OMITTED, 35);
CONSTANT(DICE_PIECE_HAS_VALUE, 1);
CONSTANT(DICE_DESCRIBE_STEPS, 1);
CONSTANT(DICE_TEXT_NAME, 5);
CONSTANT(DICE_PART_KIND_WHOLE, 0);
CONSTANT(DICE_PART_KIND_LABEL, 1);
CONSTANT(DICE_PART_KIND_TERM, 2);

FIELD(DiceDie, highest_index, uint32_t, 12, 8);
FIELD(DiceDie, lowest_index, uint32_t, 16, 12);

SIZE(DicePiece, 48, 48);
FIELD(DicePiece, value, DiceTotal, 0, 0);
FIELD(DicePiece, kind, uint32_t, 16, 16);
FIELD(DicePiece, flags, uint32_t, 20, 20);
FIELD(DicePiece, start, uint32_t, 24, 24);
FIELD(DicePiece, end, uint32_t, 28, 28);
FIELD(DicePiece, term, int32_t, 32, 32);
FIELD(DicePiece, die, int32_t, 36, 36);

SIZE(DicePieces, 40, 32);
FIELD(DicePieces, text, const char *, 0, 0);
FIELD(DicePieces, pieces, const DicePiece *, 8, 4);
FIELD(DicePieces, text_length, uint32_t, 16, 8);
FIELD(DicePieces, piece_count, uint32_t, 20, 12);

FIELD(DiceExpressionInfo, name_count, uint32_t, 24, 24);

SIZE(DiceWrittenTerm, 64, 64);
FIELD(DiceWrittenTerm, count, int64_t, 0, 0);
FIELD(DiceWrittenTerm, sides, int32_t, 8, 8);
FIELD(DiceWrittenTerm, kind, uint32_t, 12, 12);
FIELD(DiceWrittenTerm, flags, uint32_t, 16, 16);
FIELD(DiceWrittenTerm, start, uint32_t, 20, 20);
FIELD(DiceWrittenTerm, end, uint32_t, 24, 24);
FIELD(DiceWrittenTerm, label_start, uint32_t, 28, 28);
FIELD(DiceWrittenTerm, label_end, uint32_t, 32, 32);
FIELD(DiceWrittenTerm, name, int32_t, 36, 36);

SIZE(DicePart, 40, 32);
FIELD(DicePart, kind, uint32_t, 0, 0);
FIELD(DicePart, term, uint32_t, 4, 4);
FIELD(DicePart, label, const char *, 8, 8);
FIELD(DicePart, label_length, size_t, 16, 12);

FUNCTION(dice_description_new, DiceStatus(DiceDescription **));
FUNCTION(dice_description_free, void(DiceDescription *));
FUNCTION(dice_outcome_describe, DiceStatus(const DiceOutcome *, size_t, uint32_t, DiceDescription *,
    DicePieces *, DiceError *));
FUNCTION(dice_expression_terms, DiceStatus(const DiceExpression *, DiceWrittenTerm *, size_t,
    size_t *));
FUNCTION(dice_expression_labels, DiceStatus(const DiceExpression *, DiceText *, size_t, size_t *));
FUNCTION(dice_expression_substitute, DiceStatus(const DiceExpression *, const char *, size_t,
    const DiceExpression *, DiceExpression **, DiceError *));
FUNCTION(dice_expression_plus, DiceStatus(const DiceExpression *, const DiceExpression *,
    DiceExpression **, DiceError *));
FUNCTION(dice_expression_wrap, DiceStatus(const DiceExpression *, const DicePart *,
    const DiceExpression *, DiceExpression **, DiceError *));
FUNCTION(dice_expression_add_dice, DiceStatus(const DiceExpression *, const DicePart *, int64_t,
    DiceExpression **, DiceError *));
FUNCTION(dice_expression_multiply_dice, DiceStatus(const DiceExpression *, const DicePart *,
    uint32_t, DiceExpression **, DiceError *));
FUNCTION(dice_expression_add_modifier, DiceStatus(const DiceExpression *, const DicePart *,
    const char *, size_t, DiceExpression **, DiceError *));
FUNCTION(dice_expression_floored, DiceStatus(const DiceExpression *, DiceExpression **,
    DiceError *));
FUNCTION(dice_outcome_copy, DiceStatus(const DiceOutcome *, DiceOutcome *));
FUNCTION(dice_outcome_draws, DiceStatus(const DiceOutcome *, int64_t *, size_t, size_t *));
FUNCTION(dice_outcome_thrown_again, DiceStatus(const DiceOutcome *, uint32_t *, size_t, size_t *));
FUNCTION(dice_outcome_variables, DiceStatus(const DiceOutcome *, DiceVariable *, size_t, size_t *));
FUNCTION(dice_expression_replay, DiceStatus(const DiceExpression *, const int64_t *, size_t,
    const uint32_t *, size_t, const DiceInputs *, DiceOutcome *, DiceError *));
FUNCTION(dice_outcome_reroll, DiceStatus(DiceOutcome *, const uint32_t *, size_t, DiceSource *,
    DiceError *));
FUNCTION(dice_checksum_add_outcome, DiceStatus(uint64_t *, const DiceOutcome *));
FUNCTION(dice_checksum_add_total, DiceStatus(uint64_t *, const DiceTotal *));
FUNCTION(dice_odds_new, DiceStatus(DiceOdds **));
FUNCTION(dice_expression_odds_into, DiceStatus(const DiceExpression *, size_t, const char *, size_t,
    const DiceInputs *, DiceOdds *, DiceError *));
FUNCTION(dice_roll_odds_into, DiceStatus(const DiceRoll *, const DiceInputs *, DiceOdds *,
    DiceError *));

CONSTANT(DICE_TEXT_NOTE_MESSAGE, 6);
CONSTANT(DICE_TEXT_NOTE_SPELLING, 7);
CONSTANT(DICE_NOTE_KIND_COUNT_CAN_FAIL, 2);
CONSTANT(DICE_NOTE_KIND_DIGIT_DICE, 3);
CONSTANT(DICE_NOTE_KIND_X_EXPLODES, 4);
CONSTANT(DICE_NOTE_KIND_NEVER_ROLLS, 8);
CONSTANT(DICE_NOTE_KIND_PAST_DRAW_LIMIT, 9);
CONSTANT(DICE_NOTE_HAS_SPELLING, 1);

SIZE(DiceNote, 32, 32);
FIELD(DiceNote, kind, uint32_t, 0, 0);
FIELD(DiceNote, flags, uint32_t, 4, 4);
FIELD(DiceNote, start, uint32_t, 8, 8);
FIELD(DiceNote, end, uint32_t, 12, 12);

FUNCTION(dice_expression_notes, DiceStatus(const DiceExpression *, DiceNote *, size_t, size_t *));

_Static_assert(DICE_ABI_VERSION >= 3, "the version that rounded odds down");
CONSTANT(DICE_INPUTS_EXACT_TOTALS, 1);
CONSTANT(DICE_SUMMARY_UNKNOWN_BOUND, 4);
FUNCTION(dice_outcome_check_label, DiceStatus(const DiceOutcome *, size_t, const char *, size_t,
    DiceError *));
FUNCTION(dice_outcome_check_name, DiceStatus(const DiceOutcome *, size_t, const char *, size_t,
    DiceError *));

CONSTANT(DICE_ROLE_ADDS, 1);
CONSTANT(DICE_ROLE_SUBTRACTS, 2);
CONSTANT(DICE_ROLE_COUNTS_FOR, 3);
CONSTANT(DICE_ROLE_COUNTS_AGAINST, 4);
CONSTANT(DICE_ROLE_DECIDES, 5);
CONSTANT(DICE_ROLE_UNUSED, 6);
FUNCTION(dice_outcome_roles, DiceStatus(const DiceOutcome *, size_t, uint32_t *, size_t, size_t *));

_Static_assert(DICE_ABI_VERSION >= 4, "the version that took fractions as variables");
CONSTANT(DICE_STATUS_NOT_WHOLE, 17);
CONSTANT(DICE_TERM_KIND_CHANCE, 11);
CONSTANT(DICE_TERM_KIND_BETWEEN, 12);
CONSTANT(DICE_TERM_KIND_DEAL, 13);
CONSTANT(DICE_PIECE_KIND_IN, 36);
FIELD(DiceInputs, doubles, const double *, 48, 32);
FIELD(DiceInputs, totals, const DiceTotal *, 56, 36);
FUNCTION(dice_total_from_double, DiceStatus(double, DiceTotal *, DiceError *));
FUNCTION(dice_outcome_variables_exact, DiceStatus(const DiceOutcome *, DiceText *, DiceTotal *, size_t,
    size_t *));

_Static_assert(DICE_ABI_VERSION >= 5, "the version that added tables");
CONSTANT(DICE_STATUS_INVALID_TABLE, 18);
CONSTANT(DICE_DROP_MADE, 1);

SIZE(DiceTableProblem, 680, 680);
FIELD(DiceTableProblem, row, uint32_t, 0, 0);
FIELD(DiceTableProblem, column, uint32_t, 4, 4);
FIELD(DiceTableProblem, error, DiceError, 8, 8);

SIZE(DiceTableInfo, 56, 48);
FIELD(DiceTableInfo, name, DiceText, 0, 0);
FIELD(DiceTableInfo, index, uint32_t, 16, 8);
FIELD(DiceTableInfo, row_count, uint32_t, 20, 12);

SIZE(DiceTableRow, 56, 48);
FIELD(DiceTableRow, item, DiceText, 0, 0);
FIELD(DiceTableRow, number, uint32_t, 16, 8);
FIELD(DiceTableRow, field_count, uint32_t, 20, 12);

SIZE(DiceTableField, 32, 16);
FIELD(DiceTableField, heading, DiceText, 0, 0);
FIELD(DiceTableField, cell, DiceText, 16, 8);

SIZE(DiceDrop, 48, 40);
FIELD(DiceDrop, item, DiceText, 0, 0);
FIELD(DiceDrop, amount, int64_t, 16, 8);
FIELD(DiceDrop, table, uint32_t, 24, 16);
FIELD(DiceDrop, row, uint32_t, 28, 20);
FIELD(DiceDrop, flags, uint32_t, 32, 24);

SIZE(DiceDropList, 32, 24);
FIELD(DiceDropList, drops, const DiceDrop *, 0, 0);
FIELD(DiceDropList, count, size_t, 8, 4);

SIZE(DiceRatesInfo, 64, 64);
FIELD(DiceRatesInfo, nothing, double, 0, 0);
FIELD(DiceRatesInfo, omitted, double, 8, 8);
FIELD(DiceRatesInfo, item_count, uint32_t, 16, 16);

SIZE(DiceRate, 64, 56);
FIELD(DiceRate, item, DiceText, 0, 0);
FIELD(DiceRate, chance, double, 16, 8);
FIELD(DiceRate, mean, double, 24, 16);
FIELD(DiceRate, rolls_for_even_chance, uint64_t, 32, 24);

FUNCTION(dice_tables_from_bytes, DiceStatus(const void *, size_t, const char *, size_t,
    DiceTables **, DiceError *));
FUNCTION(dice_tables_from_rows, DiceStatus(const DiceText *, size_t, size_t, const char *, size_t,
    DiceTables **, DiceError *));
FUNCTION(dice_tables_free, void(DiceTables *));
FUNCTION(dice_tables_counts, DiceStatus(const DiceTables *, size_t *, size_t *));
FUNCTION(dice_tables_table, DiceStatus(const DiceTables *, size_t, const DiceTable **));
FUNCTION(dice_tables_problem, DiceStatus(const DiceTables *, size_t, DiceTableProblem *));
FUNCTION(dice_tables_find, DiceStatus(const DiceTables *, const char *, size_t, const DiceTable **,
    DiceError *));
FUNCTION(dice_table_info, DiceStatus(const DiceTable *, DiceTableInfo *));
FUNCTION(dice_table_problem, DiceStatus(const DiceTable *, DiceTableProblem *));
FUNCTION(dice_table_variables, DiceStatus(const DiceTable *, DiceText *, size_t, size_t *));
FUNCTION(dice_table_row, DiceStatus(const DiceTable *, size_t, DiceTableRow *));
FUNCTION(dice_table_fields, DiceStatus(const DiceTable *, size_t, DiceTableField *, size_t,
    size_t *));
FUNCTION(dice_table_field, DiceStatus(const DiceTable *, size_t, const char *, size_t, DiceText *));
FUNCTION(dice_drops_new, DiceStatus(DiceDrops **));
FUNCTION(dice_drops_free, void(DiceDrops *));
FUNCTION(dice_table_roll_into, DiceStatus(const DiceTable *, DiceSource *, const DiceInputs *,
    DiceDrops *, DiceDropList *, DiceError *));
FUNCTION(dice_drops_print, DiceStatus(const DiceDrops *, char *, size_t, size_t *));
FUNCTION(dice_checksum_add_drops, DiceStatus(uint64_t *, const DiceDrops *));
FUNCTION(dice_table_rates, DiceStatus(const DiceTable *, const DiceInputs *, DiceRates **,
    DiceError *));
FUNCTION(dice_table_simulate, DiceStatus(const DiceTable *, uint64_t, uint64_t, const DiceInputs *,
    DiceRates **, DiceError *));
FUNCTION(dice_rates_free, void(DiceRates *));
FUNCTION(dice_rates_info, DiceStatus(const DiceRates *, DiceRatesInfo *));
FUNCTION(dice_rates_items, DiceStatus(const DiceRates *, DiceRate *, size_t, size_t *));
FUNCTION(dice_rates_find, DiceStatus(const DiceRates *, const char *, size_t, DiceRate *,
    DiceError *));
FUNCTION(dice_deck_new, DiceStatus(const DiceTable *, DiceDeck **, DiceError *));
FUNCTION(dice_deck_restore, DiceStatus(const DiceTable *, const char *, size_t, DiceDeck **,
    DiceError *));
FUNCTION(dice_deck_clone, DiceStatus(const DiceDeck *, DiceDeck **));
FUNCTION(dice_deck_free, void(DiceDeck *));
FUNCTION(dice_deck_save_text, DiceStatus(const DiceDeck *, char *, size_t, size_t *));
FUNCTION(dice_deck_draw_into, DiceStatus(DiceDeck *, DiceSource *, const DiceInputs *, DiceDrops *,
    DiceDropList *, DiceError *));
FUNCTION(dice_deck_left, DiceStatus(const DiceDeck *, uint32_t *));
FUNCTION(dice_deck_copies_left, DiceStatus(const DiceDeck *, size_t, uint32_t *));
FUNCTION(dice_deck_set_copies_left, DiceStatus(DiceDeck *, size_t, uint32_t, DiceError *));
FUNCTION(dice_deck_refill, DiceStatus(DiceDeck *));
FUNCTION(dice_deck_chances_within, DiceStatus(const DiceDeck *, uint32_t, double *, size_t,
    size_t *));
FUNCTION(dice_roll_list_resolve, DiceStatus(const DiceRollList *, const char *, size_t,
    DiceExpression **, DiceError *));
