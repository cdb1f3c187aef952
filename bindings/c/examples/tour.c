// The C interface, one topic at a time. It prints tour.txt.

#include <dice.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void must(DiceStatus status) {
    if (status != DICE_STATUS_OK) {
        fprintf(stderr, "%s\n", dice_status_message(status));
        exit(1);
    }
}

static DiceExpression *parse(const char *notation) {
    DiceExpression *expression = NULL;
    DiceError error;
    if (dice_expression_parse(notation, strlen(notation), &expression, &error) != DICE_STATUS_OK) {
        char caret[1024] = "";
        dice_notation_caret(notation, strlen(notation), error.start, error.end, caret, sizeof caret,
                            NULL);
        printf("%s\n", caret);
        fprintf(stderr, "%s (%s)\n", error.message, error.hint);
    }
    return expression;
}

static void variables(DiceRng *rng) {
    DiceExpression *attack = parse("2d20kh+@str");
    DiceVariable strength = {"str", 3, 4};
    DiceInputs inputs = {.variables = &strength, .variable_count = 1};
    int64_t total;
    must(dice_expression_roll(attack, rng, &inputs, &total, NULL));
    dice_expression_free(attack);
    printf("attack: %lld\n", (long long)total);
}

static void fractions(DiceRng *rng) {
    DiceExpression *hit = parse("between(40, 45) * (if chance(@crit%) then @mult else 1)");
    const DiceVariable names[] = {{"crit", 4, 0}, {"mult", 4, 0}};
    const double values[] = {12.5, 1.75};
    DiceInputs inputs = {.variables = names, .variable_count = 2, .doubles = values};
    int64_t total;
    must(dice_expression_roll(hit, rng, &inputs, &total, NULL));
    dice_expression_free(hit);
    printf("damage: %lld\n", (long long)total);
}

static void breakdown(DiceRng *rng) {
    DiceExpression *damage = parse("d6[slashing]+2d6[fire]");
    DiceOutcome *outcome;
    must(dice_outcome_new(&outcome));

    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = rng};
    must(dice_expression_roll_into(damage, &source, NULL, outcome, NULL));

    DiceBreakdown all;
    must(dice_outcome_breakdown(outcome, &all));
    for (uint32_t index = 0; index < all.die_count; index++) {
        const DiceRolledDie *die = &all.dice[index];
        printf("d%u: %lld%s\n", (unsigned)die->sides, (long long)die->value,
               die->flags & DICE_DIE_NATURAL_HIGHEST ? ", the highest" : "");
    }

    DiceTotal fire;
    must(dice_outcome_label_total(outcome, 0, "fire", 4, &fire));
    printf("fire: %lld\n", (long long)fire.numerator);

    dice_outcome_free(outcome);
    dice_expression_free(damage);
}

// A stand-in for a die that tumbles across a table.
static int64_t throw_die(uint32_t sides) {
    static int thrown;
    return thrown++ == 0 ? sides : 2;
}

static void physics_dice(void) {
    DiceExpression *wild_die = parse("d6!");
    int64_t faces[64];
    DiceSource source = {.kind = DICE_SOURCE_KIND_FACES, .faces = faces};
    DiceTotal total;
    DiceError error;
    DiceStatus status;
    for (;;) {
        status = dice_expression_roll_totals(wild_die, &source, NULL, &total, 1, NULL, &error);
        if (status != DICE_STATUS_FACES_EXHAUSTED || source.face_count == 64) {
            break;
        }
        faces[source.face_count++] = throw_die(error.needed_sides);
    }
    must(status);
    printf("thrown: %lld\n", (long long)total.numerator);
    dice_expression_free(wild_die);
}

static void odds(void) {
    DiceExpression *attack = parse("d20+5");
    DiceOdds *chances;
    must(dice_expression_odds(attack, 0, NULL, &chances, NULL));

    DiceTotal armour = {13, 1};
    DiceOddsRow row;
    must(dice_odds_at(chances, &armour, &row));
    printf("%.0f%% to hit\n", 100 * row.at_least);

    dice_odds_free(chances);
    dice_expression_free(attack);
}

static void words(DiceRng *rng) {
    DiceExpression *move = parse(
        "let @roll = 2d6+1 in table(@roll, ..6: \"miss\", 7..9: \"weak hit\", 10..: \"hit\")");
    DiceOutcome *outcome;
    must(dice_outcome_new(&outcome));
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = rng};
    must(dice_expression_roll_into(move, &source, NULL, outcome, NULL));

    DiceBreakdown all;
    DiceText word;
    DiceTerm roll;
    must(dice_outcome_breakdown(outcome, &all));
    must(dice_outcome_text(outcome, all.results[0].word, &word));
    must(dice_outcome_name(outcome, 0, "roll", 4, &roll));
    printf("%lld: %.*s\n", (long long)roll.subtotal.numerator, (int)word.length, word.text);

    DiceOdds *chances;
    double chance;
    must(dice_expression_odds(move, 0, NULL, &chances, NULL));
    must(dice_odds_probability_of_word(chances, "miss", 4, &chance, NULL));
    printf("%.0f%% to miss\n", 100 * chance);

    dice_odds_free(chances);
    dice_outcome_free(outcome);
    dice_expression_free(move);
}

static void log_line(const DiceOutcome *outcome) {
    DiceDescription *description;
    DicePieces line;
    must(dice_description_new(&description));
    must(dice_outcome_describe(outcome, 0, 0, description, &line, NULL));
    for (uint32_t index = 0; index < line.piece_count; index++) {
        const DicePiece *piece = &line.pieces[index];
        if (piece->kind == DICE_PIECE_KIND_THROWN_AGAIN) {
            printf(" by luck");
        } else {
            printf("%.*s", (int)(piece->end - piece->start), line.text + piece->start);
        }
    }
    dice_description_free(description);
    putchar('\n');
}

static void critical(DiceRng *rng) {
    DiceExpression *sword = parse("d8+3"), *doubled;
    must(dice_expression_multiply_dice(sword, NULL, 2, &doubled, NULL));

    DiceOutcome *outcome;
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = rng};
    must(dice_outcome_new(&outcome));
    must(dice_expression_roll_into(doubled, &source, NULL, outcome, NULL));

    const uint32_t first_die = 0;
    must(dice_outcome_reroll(outcome, &first_die, 1, &source, NULL));

    log_line(outcome);
    dice_outcome_free(outcome);
    dice_expression_free(doubled);
    dice_expression_free(sword);
}

static void save(void) {
    DiceRng loot, loaded;
    must(dice_rng_seed_stream(&loot, 42, "loot", 4));

    uint8_t state[DICE_RNG_STATE_SIZE];
    must(dice_rng_save(&loot, state, sizeof state, NULL));
    must(dice_rng_restore(&loaded, state, sizeof state, NULL));

    uint64_t next, replayed;
    must(dice_rng_next_word(&loot, &next));
    must(dice_rng_next_word(&loaded, &replayed));
    puts(next == replayed ? "the save replays" : "the save differs");
}

static void deck(const DiceTable *table, DiceSource *source, DiceDrops *drops) {
    DiceDeck *bag, *loaded;
    DiceDropList list;
    char saved[256];
    uint32_t left;
    must(dice_deck_new(table, &bag, NULL));
    must(dice_deck_draw_into(bag, source, NULL, drops, &list, NULL));
    must(dice_deck_save_text(bag, saved, sizeof saved, NULL));
    must(dice_deck_restore(table, saved, strlen(saved), &loaded, NULL));
    must(dice_deck_left(loaded, &left));
    printf("%u left in the deck\n", (unsigned)left);
    dice_deck_free(loaded);
    dice_deck_free(bag);
}

static void tables_and_rates(DiceRng *rng) {
    const char *file = "Item,Weight,Amount\ngold,3,3d6*10\nruby,1,1\n";
    DiceTables *tables;
    const DiceTable *chest;
    must(dice_tables_from_bytes(file, strlen(file), "Chest", 5, &tables, NULL));
    must(dice_tables_find(tables, "Chest", 5, &chest, NULL));

    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = rng};
    DiceDrops *drops;
    DiceDropList list;
    must(dice_drops_new(&drops));
    must(dice_table_roll_into(chest, &source, NULL, drops, &list, NULL));
    for (size_t index = 0; index < list.count; index++) {
        const DiceDrop *drop = &list.drops[index];
        printf("%lld %.*s\n", (long long)drop->amount, (int)drop->item.length, drop->item.text);
    }

    DiceRates *rates;
    DiceRate ruby;
    must(dice_table_rates(chest, NULL, &rates, NULL));
    must(dice_rates_find(rates, "ruby", 4, &ruby, NULL));
    printf("%.0f%% for a ruby\n", 100 * ruby.chance);
    dice_rates_free(rates);

    deck(chest, &source, drops);
    dice_drops_free(drops);
    dice_tables_free(tables);
}

int main(void) {
    DiceRng rng;
    must(dice_rng_seed(&rng, 42));
    dice_expression_free(parse("2d6 ? 5"));
    variables(&rng);
    breakdown(&rng);
    physics_dice();
    odds();
    must(dice_rng_seed(&rng, 42));
    words(&rng);
    must(dice_rng_seed(&rng, 42));
    critical(&rng);
    must(dice_rng_seed(&rng, 42));
    fractions(&rng);
    save();
    must(dice_rng_seed(&rng, 42));
    tables_and_rates(&rng);
    return 0;
}
