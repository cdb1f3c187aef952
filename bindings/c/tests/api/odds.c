#include "tests.h"

static const DiceInputs EXACT = {.flags = DICE_INPUTS_EXACT_TOTALS};

static void any_value_has_a_row(void) {
    DiceOdds *odds = odds_of("2d6");
    DiceOddsRow row;
    CHECK_OK(dice_odds_at(odds, &(DiceTotal){8, 2}, &row));
    CHECK(row.value.numerator == 4 && row.value.denominator == 1);
    CHECK_NEAR(row.probability, 3.0 / 36);
    CHECK_NEAR(row.at_least, 33.0 / 36);
    CHECK_NEAR(row.at_most, 6.0 / 36);
    CHECK_OK(dice_odds_at(odds, &(DiceTotal){9, 2}, &row));
    CHECK(row.probability == 0);
    CHECK_NEAR(row.at_least, 30.0 / 36);

    DiceTotal median;
    CHECK_OK(dice_odds_quantile(odds, 0.5, &median));
    CHECK_EQUAL(median.numerator, 7);
    dice_odds_free(odds);
}

static void two_rolls_are_compared(void) {
    DiceOdds *d6 = odds_of("d6"), *d4 = odds_of("d4");
    DiceContest contest;
    CHECK_OK(dice_odds_compare(d6, d4, &contest));
    CHECK_NEAR(contest.beats, 14.0 / 24);
    CHECK_NEAR(contest.ties, 4.0 / 24);
    CHECK_NEAR(contest.loses, 6.0 / 24);
    dice_odds_free(d6);
    dice_odds_free(d4);
}

static void check_half_of_8d6(const DiceInputs *inputs, double at_most_14, double mean) {
    DiceExpression *half = parsed("8d6/2");
    DiceOdds *odds;
    DiceOddsRow row;
    CHECK_OK(dice_expression_odds(half, 0, inputs, &odds, NULL));
    CHECK_OK(dice_odds_at(odds, &(DiceTotal){14, 1}, &row));
    CHECK_NEAR(row.at_most, at_most_14);
    CHECK_OK(dice_expression_odds_into(half, 0, NULL, 0, inputs, odds, NULL));
    CHECK_OK(dice_odds_at(odds, &(DiceTotal){14, 1}, &row));
    CHECK_NEAR(row.at_most, at_most_14);

    DiceSummary summary;
    CHECK_OK(dice_expression_summary(half, 0, inputs, &summary, NULL));
    CHECK_NEAR(summary.mean, mean);

    DiceHistogram *histogram;
    DiceHistogramInfo info;
    CHECK_OK(dice_expression_simulate(half, 42, 10000, inputs, &histogram, 1, NULL, NULL));
    CHECK_OK(dice_histogram_info(histogram, &info));
    CHECK(distance(info.mean, mean) < 0.1);
    dice_histogram_free(histogram);
    dice_odds_free(odds);
    dice_expression_free(half);
}

// Of the 1,679,616 throws of 8d6, 1,041,073 are at most 29, 907,785 at most 28, and half are odd.
static void odds_round_down_as_a_roll_does(void) {
    check_half_of_8d6(NULL, 1041073.0 / 1679616, 13.75);
    check_half_of_8d6(&(DiceInputs){0}, 1041073.0 / 1679616, 13.75);
    check_half_of_8d6(&EXACT, 907785.0 / 1679616, 14);
}

static void an_unbounded_end_is_flagged(void) {
    DiceOdds *odds = odds_of("-d6!");
    DiceOddsInfo info;
    CHECK_OK(dice_odds_info(odds, &info));
    CHECK_EQUAL(info.summary.flags, DICE_SUMMARY_HAS_MAX);
    CHECK(info.summary.min.numerator == INT64_MIN && info.summary.max.numerator == -1);
    CHECK(info.omitted > 0 && info.omitted < 1e-13);
    dice_odds_free(odds);
}

static void a_bound_that_is_only_unknown_is_flagged(void) {
    const char *notation = "let @n = d6! in min(@n, 9) - @n + @n";
    DiceExpression *rule = parsed(notation);
    DiceOdds *odds = odds_of(notation);
    DiceOddsInfo info;
    DiceSummary summary;
    CHECK_OK(dice_odds_info(odds, &info));
    CHECK_OK(dice_expression_summary(rule, 0, NULL, &summary, NULL));
    CHECK(summary.flags & DICE_SUMMARY_UNKNOWN_BOUND && !(summary.flags & DICE_SUMMARY_HAS_MAX));
    CHECK_EQUAL(info.summary.flags, summary.flags);
    dice_odds_free(odds);
    dice_expression_free(rule);
}

static void odds_are_refused_by_name(void) {
    DiceExpression *line = parsed("d6/(d2-1); 100d1000000k50; 9d20k5; 100000d1000000");
    DiceInputs one_step = {.work_limit = 1};
    DiceOdds *odds = NULL;
    DiceError error;
    CHECK_EQUAL(dice_expression_odds(line, 0, NULL, &odds, &error), DICE_STATUS_CANNOT_EVALUATE);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_DIVISION_BY_ZERO);
    CHECK_EQUAL(dice_expression_odds(line, 1, NULL, &odds, &error), DICE_STATUS_TOO_COMPLEX);
    CHECK_EQUAL(error.kind, DICE_ERROR_KIND_TOO_COMPLEX);
    CHECK_EQUAL(dice_expression_odds(line, 2, &one_step, &odds, NULL), DICE_STATUS_TOO_COMPLEX);
    CHECK(odds == NULL);

    DiceSummary summary;
    CHECK_OK(dice_expression_summary(line, 3, NULL, &summary, NULL));
    CHECK(summary.min.numerator == 100000 && summary.max.numerator == 100000000000);
    CHECK(summary.mean == 50000050000.0);
    dice_expression_free(line);
}

static void each_result_is_simulated(void) {
    DiceExpression *line = parsed("7; d4/2");
    DiceHistogram *histograms[2];
    DiceHistogramInfo info;
    DiceHistogramRow rows[4];
    size_t needed;
    CHECK_OK(dice_expression_simulate(line, 42, 1000, &EXACT, histograms, 2, &needed, NULL));
    CHECK_EQUAL(needed, 2);
    CHECK_OK(dice_histogram_info(histograms[0], &info));
    CHECK(info.trials == 1000 && info.mean == 7 && info.std_dev == 0 && info.row_count == 1);

    CHECK_OK(dice_histogram_rows(histograms[1], rows, COUNT(rows), &needed));
    CHECK(needed == 4 && rows[2].value.numerator == 3 && rows[2].value.denominator == 2);
    CHECK_EQUAL(rows[0].count + rows[1].count + rows[2].count + rows[3].count, 1000);
    CHECK(rows[0].count > 180 && rows[0].count < 320);
    dice_histogram_free(histograms[0]);
    dice_histogram_free(histograms[1]);
    dice_expression_free(line);
}

static void words_have_chances_and_no_order(void) {
    DiceOdds *loot = odds_of("weighted(3: \"\", 1: \"gem\", 0: \"crown\")"), *d4 = odds_of("d4");
    DiceText words[3];
    size_t count;
    CHECK_OK(dice_odds_words(loot, words, COUNT(words), &count));
    CHECK(count == 3 && is_text(words[0], "") && is_text(words[2], "crown"));
    const double chances[] = {0.75, 0.25, 0};
    double chance;
    for (size_t index = 0; index < count; index++) {
        DiceText word = words[index];
        CHECK_OK(dice_odds_probability_of_word(loot, word.text, word.length, &chance, NULL));
        CHECK_NEAR(chance, chances[index]);
    }
    CHECK_EQUAL(dice_odds_probability_of_word(d4, NULL, 0, &chance, NULL), DICE_STATUS_NOT_FOUND);

    DiceContest contest;
    CHECK_EQUAL(dice_odds_compare(loot, d4, &contest), DICE_STATUS_NOT_COMPARABLE);
    CHECK_EQUAL(dice_odds_compare(d4, loot, &contest), DICE_STATUS_NOT_COMPARABLE);
    CHECK(strstr(dice_status_message(DICE_STATUS_NOT_COMPARABLE), "words have no order"));
    dice_odds_free(loot);
    dice_odds_free(d4);
}

static void a_name_has_odds(void) {
    DiceExpression *line = parsed("d4; let @hit = d20+7 >= 15 in if @hit then 2d6 else 0");
    DiceOdds *odds;
    DiceOddsRow row;
    DiceError error;
    CHECK_EQUAL(dice_expression_odds_of(line, 1, TEXT("hot"), NULL, &odds, &error),
                DICE_STATUS_NOT_FOUND);
    CHECK(error.kind == DICE_ERROR_KIND_UNKNOWN_NAME && strstr(error.hint, "@hit"));
    CHECK_OK(dice_expression_odds_of(line, 1, TEXT("hit"), NULL, &odds, NULL));
    CHECK_OK(dice_odds_at(odds, &(DiceTotal){1, 1}, &row));
    CHECK_NEAR(row.probability, 0.65);
    dice_odds_free(odds);
    dice_expression_free(line);
}

static void odds_are_computed_into_again(void) {
    DiceExpression *rule = parsed("let @n = d4 in @n*2");
    DiceOdds *odds;
    DiceOddsInfo info;
    CHECK_OK(dice_odds_new(&odds));
    CHECK_EQUAL(dice_odds_info(odds, &info), DICE_STATUS_INVALID_ARGUMENT);
    CHECK_OK(dice_expression_odds_into(rule, 0, NULL, 0, NULL, odds, NULL));
    CHECK_OK(dice_odds_info(odds, &info));
    CHECK_NEAR(info.summary.mean, 5);
    CHECK_OK(dice_expression_odds_into(rule, 0, TEXT("n"), NULL, odds, NULL));
    CHECK_OK(dice_odds_info(odds, &info));
    CHECK_NEAR(info.summary.mean, 2.5);
    CHECK_OK(dice_roll_odds_into(&(DiceRoll){2, 6, 5}, NULL, odds, NULL));
    CHECK_OK(dice_odds_info(odds, &info));
    CHECK(info.row_count == 11 && info.summary.min.numerator == 7);

    CHECK_EQUAL(dice_expression_odds_into(rule, 0, TEXT(""), NULL, odds, NULL),
                DICE_STATUS_NOT_FOUND);
    CHECK_EQUAL(dice_odds_info(odds, &info), DICE_STATUS_INVALID_ARGUMENT);
    dice_odds_free(odds);
    dice_expression_free(rule);
}

void test_odds(void) {
    odds_are_computed_into_again();
    any_value_has_a_row();
    two_rolls_are_compared();
    odds_round_down_as_a_roll_does();
    an_unbounded_end_is_flagged();
    a_bound_that_is_only_unknown_is_flagged();
    odds_are_refused_by_name();
    each_result_is_simulated();
    words_have_chances_and_no_order();
    a_name_has_odds();
}
