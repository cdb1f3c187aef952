// Gives every export each bad argument that it can detect. `cargo xtask test c/misuse` fails if an
// export, or a marker for one of its pointers or sizes, is missing here.

#include <math.h>

#include "sweep.h"

static void library(void) {
    CHECK(dice_version() && dice_abi_version() && dice_sequence_version());
    CHECK(dice_status_message(INT32_MIN));
    SWEEP(dice_self_test(ERROR));
    SWEEP(dice_error_kind_name(ENUM(DICE_ERROR_KIND_LIMIT), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_notation_caret(UTF8("2d6"), LENGTH(3), 1, 2, OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_total_floor(TOTAL, OUT(0)));
    SWEEP(dice_total_from_double(strike(DICE_STATUS_INVALID_ARGUMENT) ? NAN : 0.5, OUT(0), ERROR));
}

static void generator(void) {
    const uint32_t weights[] = {1, 2};
    const uint8_t state[DICE_RNG_STATE_SIZE] = {1, 1};
    char text[DICE_RNG_STATE_TEXT_SIZE];
    DiceRng rng = seeded(1);
    CHECK_OK(dice_rng_save_text(&rng, text, sizeof text, NULL));

    SWEEP(dice_rng_seed(OUT(0), 1));
    SWEEP(dice_rng_seed_stream(OUT(0), 1, NEED("\xFF"), LENGTH(1)));
    SWEEP(dice_rng_seed_stream_id(OUT(0), 1, 2));
    SWEEP(dice_rng_seed_entropy(OUT(0), MAY(world.outputs[1])));
    SWEEP(dice_rng_draw_count(RNG, OUT(0)));
    SWEEP(dice_rng_next_word(RNG, OUT(0)));
    SWEEP(dice_rng_next_int(RNG, INT64_MIN, INT64_MAX, OUT(0)));
    SWEEP(dice_rng_next_double(RNG, OUT(0)));
    SWEEP(dice_rng_shuffle(RNG, OUT(0), LENGTH(5), LENGTH(3)));
    SWEEP(dice_rng_pick_weighted(RNG, NEED(weights), LENGTH(2), OUT(0)));
    SWEEP(dice_rng_save(RNG, OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_rng_restore(OUT(0), NEED(state), LENGTH(sizeof state), ERROR));
    SWEEP(dice_rng_save_text(RNG, OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_rng_restore_text(OUT(0), UTF8(text), LENGTH(sizeof text - 1), ERROR));
}

static void simple_roll(void) {
    SWEEP(dice_roll_parse(UTF8("2d6"), OUT(0), ERROR));
    SWEEP(dice_roll_parse_n(UTF8("2d6"), LENGTH(3), OUT(0), ERROR));
    SWEEP(dice_roll_check(ROLL, ERROR));
    SWEEP(dice_roll_print(ROLL, OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_roll_summary(ROLL, OUT(0), OUT(1), OUT(2)));
    SWEEP(dice_roll_roll(ROLL, RNG, OUT(0)));
    SWEEP(dice_roll_roll_faces(ROLL, RNG, OUT(0), OUT(1), CAPACITY(2), NEEDED));
    SWEEP(dice_roll_roll_from(ROLL, SOURCE, OUT(0), OUT(1), CAPACITY(2), NEEDED, ERROR));
}

static void expressions(void) {
    DiceExpression *one = parsed("4d6k3"), *two = parsed("2x2d6[fire]"), *named = parsed("@str");
    DiceOutcome *outcome;
    CHECK_OK(dice_outcome_new(&outcome));

    SWEEP(dice_expression_parse(UTF8("2d6"), LENGTH(3), NEED(&world.expression), ERROR));
    SWEEP(dice_expression_info(NEED(one), OUT(0)));
    SWEEP(dice_expression_print(NEED(one), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_expression_slot(NEED(named), UTF8("str"), LENGTH(3), OUT(0)));
    SWEEP(dice_expression_text(NEED(named), ENUM(DICE_TEXT_TYPED), INDEX(0), OUT(0), CAPACITY(256),
                               NEEDED));
    SWEEP(dice_expression_text(NEED(named), DICE_TEXT_VARIABLE, INDEX(0), OUT(0), 256, NEEDED));
    SWEEP(dice_expression_text(NEED(two), DICE_TEXT_RESULT, INDEX(1), OUT(0), 256, NEEDED));
    SWEEP(dice_expression_roll(NEED(one), RNG, INPUTS, OUT(0), ERROR));
    SWEEP(
        dice_expression_roll_totals(NEED(two), SOURCE, INPUTS, OUT(0), CAPACITY(2), NEEDED, ERROR));
    SWEEP(dice_expression_roll_into(NEED(two), SOURCE, INPUTS, NEED(outcome), ERROR));

    SWEEP(dice_outcome_new(NEED(&world.outcome)));
    SWEEP(dice_outcome_breakdown(NEED(outcome), OUT(0)));
    SWEEP(dice_outcome_print(NEED(outcome), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_outcome_print_result(ROLLED(outcome), INDEX(1), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_outcome_label_total(ROLLED(outcome), INDEX(1), UTF8("fire"), LENGTH(4), OUT(0)));
    SWEEP(dice_outcome_check_label(ROLLED(outcome), INDEX(1), UTF8("fire"), LENGTH(4), ERROR));
    SWEEP(dice_outcome_check_name(ROLLED(outcome), INDEX(0), UTF8("side"), LENGTH(4), ERROR));

    dice_outcome_free(outcome);
    dice_expression_free(named);
    dice_expression_free(two);
    dice_expression_free(one);
}

static void rules(void) {
    DiceExpression *rule = parsed("let @n = d6, @side = d{\"heads\", \"tails\"} in @side");
    DiceRng rng = seeded(1);
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};
    DiceOutcome *outcome;
    DiceOdds *odds;
    CHECK_OK(dice_outcome_new(&outcome));
    CHECK_OK(dice_expression_roll_into(rule, &source, NULL, outcome, NULL));

    SWEEP(dice_expression_words(NEED(rule), INDEX(0), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_words(ROLLED(outcome), INDEX(0), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_roles(ROLLED(outcome), INDEX(0), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_text(NEED(outcome), INDEX(1), OUT(0)));
    SWEEP(dice_outcome_name(ROLLED(outcome), INDEX(0), NAME("side"), LENGTH(4), OUT(0)));

    CHECK_OK(dice_expression_odds(rule, 0, NULL, &odds, NULL));
    SWEEP(dice_expression_odds_of(NEED(rule), INDEX(0), NAME("side"), LENGTH(4), INPUTS,
                                  NEED(&world.odds), ERROR));
    SWEEP(dice_expression_odds_into(NEED(rule), INDEX(0), NAME("side"), LENGTH(4), INPUTS,
                                    NEED(odds), ERROR));
    SWEEP(dice_odds_words(ODDS(odds), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_odds_probability_of_word(ODDS(odds), NAME("heads"), LENGTH(5), OUT(0), ERROR));

    dice_odds_free(odds);
    dice_outcome_free(outcome);
    dice_expression_free(rule);
}

static void notes_and_names(void) {
    DiceExpression *line = parsed("let @n = d66 in @n + d66");
    SWEEP(dice_expression_notes(NEED(line), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_expression_text(NEED(line), DICE_TEXT_NOTE_MESSAGE, INDEX(1), OUT(0), 999, NEEDED));
    SWEEP(dice_expression_text(NEED(line), DICE_TEXT_NOTE_SPELLING, INDEX(1), OUT(0), 999, NEEDED));
    SWEEP(dice_expression_text(NEED(line), DICE_TEXT_NAME, INDEX(0), OUT(0), 999, NEEDED));
    dice_expression_free(line);
}

static void composing(void) {
    DiceExpression *sword = parsed("d8[cold]+2d6[fire]+@str"), *half = parsed("@it//2");
    DiceExpression **made = &world.expression;
    SWEEP(dice_expression_terms(NEED(sword), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_expression_labels(NEED(sword), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_expression_substitute(NEED(sword),
                                     UTF8(strike(DICE_STATUS_INVALID_NOTATION) ? "dex" : "str"),
                                     LENGTH(3), NEED(half), NEED(made), ERROR));
    SWEEP(dice_expression_plus(NEED(sword), NEED(half), NEED(made), ERROR));
    SWEEP(dice_expression_wrap(NEED(sword), PART,
                               NEED(strike(DICE_STATUS_INVALID_NOTATION) ? sword : half),
                               NEED(made), ERROR));
    SWEEP(dice_expression_add_dice(NEED(sword), PART,
                                   strike(DICE_STATUS_INVALID_NOTATION)   ? INT64_MAX
                                   : strike(DICE_STATUS_INVALID_NOTATION) ? INT64_MIN
                                                                          : 1,
                                   NEED(made), ERROR));
    SWEEP(dice_expression_multiply_dice(NEED(sword), PART, 2, NEED(made), ERROR));
    SWEEP(dice_expression_add_modifier(NEED(sword), PART,
                                       UTF8(strike(DICE_STATUS_INVALID_NOTATION) ? "??" : "r1"),
                                       LENGTH(2), NEED(made), ERROR));
    SWEEP(dice_expression_floored(NEED(sword), NEED(made), ERROR));
    dice_expression_free(half);
    dice_expression_free(sword);
}

static void sending_and_describing(void) {
    DiceExpression *two = parsed("2d6"), *named = parsed("2d6+@a+@b");
    const int64_t draws[] = {3, 4}, off_the_die[] = {3, 7};
    const uint32_t both[] = {0, 1}, missing[] = {0, 2};
    const DiceInputs slots = {.slot_values = draws, .slot_count = 2};
    DiceOutcome *outcome, *other;
    DiceDescription *description;
    CHECK_OK(dice_outcome_new(&outcome));
    CHECK_OK(dice_outcome_new(&other));
    CHECK_OK(dice_description_new(&description));
    CHECK_OK(dice_expression_replay(named, draws, 2, both, 2, &slots, outcome, NULL));

    SWEEP(dice_outcome_copy(NEED(outcome), NEED(other)));
    SWEEP(dice_outcome_draws(NEED(outcome), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_thrown_again(NEED(outcome), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_variables(NEED(outcome), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_outcome_variables_exact(NEED(outcome), MAY((void *)world.outputs[1]), OUT(0),
                                       CAPACITY(2), NEEDED));
    SWEEP(dice_expression_replay(
        NEED(two), NEED(strike(DICE_STATUS_SOURCE_FAILED) ? off_the_die : draws), LENGTH(2),
        NEED(strike(DICE_STATUS_CANNOT_EVALUATE) ? missing : both), LENGTH(2), INPUTS, NEED(other),
        ERROR));
    SWEEP(dice_outcome_reroll(ROLLED(outcome),
                              NEED(strike(DICE_STATUS_INVALID_ARGUMENT) ? missing : both),
                              LENGTH(2), SOURCE, ERROR));
    SWEEP(dice_checksum_add_outcome(OUT(0), NEED(outcome)));
    SWEEP(dice_checksum_add_total(OUT(0), TOTAL));
    SWEEP(dice_description_new(NEED(&world.description)));
    SWEEP(dice_outcome_describe(ROLLED(outcome), INDEX(0), ENUM(DICE_DESCRIBE_STEPS),
                                NEED(description), OUT(0), ERROR));

    dice_description_free(description);
    dice_outcome_free(other);
    dice_outcome_free(outcome);
    dice_expression_free(named);
    dice_expression_free(two);
}

static void lists(void) {
    DiceRollList *list;
    CHECK_OK(dice_roll_list_parse(TEXT("Hit = d20\nbad"), &list, NULL));
    SWEEP(dice_roll_list_parse(NEED("d6\xFF"), LENGTH(3), NEED(&world.list), ERROR));
    SWEEP(dice_roll_list_counts(NEED(list), OUT(0), OUT(1)));
    SWEEP(dice_roll_list_entry(NEED(list), INDEX(0), OUT(0)));
    SWEEP(dice_roll_list_bad_line(NEED(list), INDEX(0), OUT(0)));
    SWEEP(dice_roll_list_find(NEED(list), UTF8("Hit"), LENGTH(3), OUT(0), ERROR));
    SWEEP(dice_roll_list_resolve(
        NEED(list), UTF8(strike(DICE_STATUS_INVALID_NOTATION) ? "roll(\"bad\")" : "roll(\"Hit\")"),
        LENGTH(11), NEED(&world.expression), ERROR));
    dice_roll_list_free(list);
}

static void odds_and_simulation(void) {
    DiceExpression *two = parsed("2xd4");
    DiceOdds *odds;
    DiceHistogram *histograms[2];
    CHECK_OK(dice_expression_odds(two, 0, NULL, &odds, NULL));
    CHECK_OK(dice_expression_simulate(two, 1, 20, NULL, histograms, 2, NULL, NULL));

    SWEEP(dice_expression_odds(NEED(two), INDEX(1), INPUTS, NEED(&world.odds), ERROR));
    SWEEP(dice_expression_summary(NEED(two), INDEX(1), INPUTS, OUT(0), ERROR));
    SWEEP(dice_odds_new(NEED(&world.odds)));
    SWEEP(dice_roll_odds_into(ROLL, INPUTS, NEED(odds), ERROR));
    SWEEP(dice_expression_odds_into(NEED(two), INDEX(1), NULL, 0, INPUTS, NEED(odds), ERROR));
    SWEEP(dice_odds_info(ODDS(odds), OUT(0)));
    SWEEP(dice_odds_rows(ODDS(odds), OUT(0), CAPACITY(4), NEEDED));
    SWEEP(dice_odds_at(ODDS(odds), TOTAL, OUT(0)));
    SWEEP(dice_odds_quantile(ODDS(odds), strike(DICE_STATUS_INVALID_ARGUMENT) ? NAN : 1, OUT(0)));
    SWEEP(dice_odds_compare(ODDS(odds), ODDS(odds), OUT(0)));
    SWEEP(dice_expression_simulate(NEED(two), 1, strike(DICE_STATUS_INVALID_ARGUMENT) ? 0 : 5,
                                   INPUTS, NEED(world.histograms), CAPACITY(2), NEEDED, ERROR));
    SWEEP(dice_histogram_info(NEED(histograms[0]), OUT(0)));
    SWEEP(dice_histogram_rows(NEED(histograms[0]), OUT(0), CAPACITY(4), NEEDED));

    dice_histogram_free(histograms[0]);
    dice_histogram_free(histograms[1]);
    dice_odds_free(odds);
    dice_expression_free(two);
}

static const DiceText *some_cells(void) {
    static DiceText bad[2];
    static const DiceText cells[] = {{TEXT("Item")}, {TEXT("rope")}};
    memcpy(bad, cells, sizeof cells);
    if (strike(DICE_STATUS_NULL_POINTER)) {
        bad[1].text = NULL;
    } else if (strike(DICE_STATUS_INVALID_TEXT)) {
        bad[1].text = not_utf8();
    } else if (strike(DICE_STATUS_INVALID_ARGUMENT)) {
        bad[1].length = SIZE_MAX;
    }
    return bad;
}

#define TABLE(good) NEED(strike(DICE_STATUS_INVALID_TABLE) ? bad : (good))

static void tables_and_decks(void) {
    DiceTables *tables = tables_of("Table,Item,Weight,Icon,Price\nBag,rope,1,,\nBag,gem,2,,\n"
                                   "Bad,gem,lots,,\nLucky,gem,@a+@b,,\n");
    const DiceTable *bag = table_at(tables, 0), *bad = table_at(tables, 1);
    DiceDrops *drops;
    DiceRates *rates;
    DiceDeck *deck;
    char saved[256];
    CHECK_OK(dice_drops_new(&drops));
    CHECK_OK(dice_table_rates(bag, NULL, &rates, NULL));
    CHECK_OK(dice_deck_new(bag, &deck, NULL));
    CHECK_OK(dice_deck_save_text(deck, saved, sizeof saved, NULL));

    SWEEP(dice_tables_from_bytes(NEED(strike(DICE_STATUS_INVALID_TABLE) ? "      " : "Item\nx"),
                                 LENGTH(6), UTF8("Bag"), LENGTH(3), NEED(&world.tables), ERROR));
    SWEEP(dice_tables_from_rows(NEED(some_cells()),
                                LENGTH(strike(DICE_STATUS_INVALID_TABLE) ? 0 : 2),
                                LENGTH(strike(DICE_STATUS_INVALID_TABLE) ? 0 : 1), UTF8("Bag"),
                                LENGTH(3), NEED(&world.tables), ERROR));
    SWEEP(dice_tables_counts(NEED(tables), OUT(0), OUT(1)));
    SWEEP(dice_tables_table(NEED(tables), INDEX(1), OUT(0)));
    SWEEP(dice_tables_problem(NEED(tables), INDEX(0), OUT(0)));
    SWEEP(dice_tables_find(NEED(tables), NAME(strike(DICE_STATUS_INVALID_TABLE) ? "Bad" : "Bag"),
                           LENGTH(3), OUT(0), ERROR));
    SWEEP(dice_table_info(NEED(bad), OUT(0)));
    SWEEP(dice_table_problem(NEED(strike(DICE_STATUS_NOT_FOUND) ? bag : bad), OUT(0)));
    SWEEP(dice_table_variables(NEED(table_at(tables, 2)), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_table_row(NEED(bag), INDEX(1), OUT(0)));
    SWEEP(dice_table_fields(NEED(bag), INDEX(1), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_table_field(NEED(bag), INDEX(1), NAME("icon"), LENGTH(4), OUT(0)));

    SWEEP(dice_drops_new(NEED(&world.drops)));
    SWEEP(dice_table_roll_into(TABLE(bag), SOURCE, INPUTS, NEED(drops), OUT(0), ERROR));
    SWEEP(dice_drops_print(NEED(drops), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_checksum_add_drops(OUT(0), NEED(drops)));

    SWEEP(dice_table_rates(TABLE(bag), INPUTS, NEED(&world.rates), ERROR));
    SWEEP(dice_table_simulate(TABLE(bag), 1, strike(DICE_STATUS_INVALID_ARGUMENT) ? 0 : 5, INPUTS,
                              NEED(&world.rates), ERROR));
    SWEEP(dice_rates_info(NEED(rates), OUT(0)));
    SWEEP(dice_rates_items(NEED(rates), OUT(0), CAPACITY(2), NEEDED));
    SWEEP(dice_rates_find(NEED(rates), NAME("gem"), LENGTH(3), OUT(0), ERROR));

    SWEEP(dice_deck_new(TABLE(bag), NEED(&world.deck), ERROR));
    SWEEP(dice_deck_restore(TABLE(bag), UTF8(saved),
                            LENGTH(strike(DICE_STATUS_INVALID_STATE) ? 9 : strlen(saved)),
                            NEED(&world.deck), ERROR));
    SWEEP(dice_deck_clone(NEED(deck), NEED(&world.deck)));
    SWEEP(dice_deck_save_text(NEED(deck), OUT(0), CAPACITY(256), NEEDED));
    SWEEP(dice_deck_draw_into(NEED(deck), SOURCE, INPUTS, NEED(drops), OUT(0), ERROR));
    SWEEP(dice_deck_left(NEED(deck), OUT(0)));
    SWEEP(dice_deck_copies_left(NEED(deck), INDEX(1), OUT(0)));
    SWEEP(dice_deck_set_copies_left(NEED(deck), INDEX(1),
                                    strike(DICE_STATUS_INVALID_ARGUMENT) ? UINT32_MAX : 5, ERROR));
    SWEEP(dice_deck_refill(NEED(deck)));
    SWEEP(dice_deck_chances_within(NEED(deck), UINT32_MAX, OUT(0), CAPACITY(2), NEEDED));

    dice_deck_free(deck);
    dice_rates_free(rates);
    dice_drops_free(drops);
    dice_tables_free(tables);
}

void test_misuse(void) {
    CHECK_OK(dice_odds_new(&empty_odds));
    CHECK_OK(dice_outcome_new(&empty_outcome));
    library();
    generator();
    simple_roll();
    expressions();
    lists();
    odds_and_simulation();
    rules();
    notes_and_names();
    composing();
    sending_and_describing();
    tables_and_decks();
    dice_outcome_free(empty_outcome);
    dice_odds_free(empty_odds);

    dice_expression_free(NULL);
    dice_outcome_free(NULL);
    dice_description_free(NULL);
    dice_roll_list_free(NULL);
    dice_odds_free(NULL);
    dice_histogram_free(NULL);
    dice_tables_free(NULL);
    dice_drops_free(NULL);
    dice_rates_free(NULL);
    dice_deck_free(NULL);
}
