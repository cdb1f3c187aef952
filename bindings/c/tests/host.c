// The optimised library, in a host that is short of stack or has changed its floating-point state.
// It runs on Linux x64, from the root of the checkout.

#define _GNU_SOURCE

#include <fenv.h>
#include <math.h>
#include <pmmintrin.h>
#include <pthread.h>

#include "table.h"

enum { STACK = 64 * 1024, DEEPEST = 64, LONGEST = 32768 };

static void study(DiceOdds *odds) {
    DiceContest contest;
    DiceTotal total;
    size_t word_count;
    dice_odds_words(odds, NULL, 0, &word_count);
    CHECK_EQUAL(dice_odds_compare(odds, odds, &contest),
                word_count ? DICE_STATUS_NOT_COMPARABLE : DICE_STATUS_OK);
    CHECK_OK(dice_odds_quantile(odds, 0.75, &total));
    CHECK_EQUAL(dice_odds_quantile(odds, NAN, &total), DICE_STATUS_INVALID_ARGUMENT);
    dice_odds_free(odds);
}

// A refusal is an answer too, unless it tells of a bug.
static int succeeds(DiceStatus status, const char *notation, const DiceError *error) {
    if (status == DICE_STATUS_INTERNAL) {
        fprintf(stderr, "%s\n%s\n", notation, error->message);
        exit(1);
    }
    return status == DICE_STATUS_OK;
}

static void inspect_and_compose(const DiceExpression *expression, const char *notation) {
    static DiceNote notes[LONGEST];
    static DiceWrittenTerm terms[LONGEST];
    DiceExpression *half = parsed("@it//2"), *made[4] = {0};
    DiceError error;
    CHECK_OK(dice_expression_notes(expression, notes, COUNT(notes), NULL));
    CHECK_OK(dice_expression_terms(expression, terms, COUNT(terms), NULL));
    succeeds(dice_expression_substitute(expression, TEXT("a"), half, &made[0], &error), notation,
             &error);
    succeeds(dice_expression_wrap(expression, NULL, half, &made[1], &error), notation, &error);
    succeeds(dice_expression_multiply_dice(expression, NULL, 2, &made[2], &error), notation,
             &error);
    succeeds(dice_expression_floored(expression, &made[3], &error), notation, &error);
    for (size_t index = 0; index < COUNT(made); index++) {
        dice_expression_free(made[index]);
    }
    dice_expression_free(half);
}

static void reroll_and_describe(DiceOutcome *outcome, DiceSource *source, const char *notation) {
    const uint32_t first = 0;
    DiceDescription *description;
    DicePieces pieces;
    DiceError error;
    CHECK_OK(dice_description_new(&description));
    succeeds(dice_outcome_reroll(outcome, &first, 1, source, &error), notation, &error);
    succeeds(dice_outcome_describe(outcome, 0, DICE_DESCRIBE_STEPS, description, &pieces, &error),
             notation, &error);
    dice_description_free(description);
}

// Parses, prints, composes, rolls, studies and simulates, and gives the status of the parse.
static DiceStatus use(const char *notation, uint64_t work_limit) {
    static char text[1 << 24];
    const DiceVariable variables[] = {{TEXT("a"), 2}, {TEXT("b"), -1}, {TEXT("c.d"), 5}};
    const DiceInputs inputs = {
        .variables = variables, .variable_count = COUNT(variables), .work_limit = work_limit};
    DiceExpression *expression;
    DiceError error;
    DiceStatus status = dice_expression_parse(notation, strlen(notation), &expression, &error);
    if (!succeeds(status, notation, &error)) {
        return status;
    }
    CHECK_OK(dice_expression_print(expression, text, sizeof text, NULL));

    DiceRng rng = seeded(1);
    DiceSource source = {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng};
    DiceOutcome *outcome;
    CHECK_OK(dice_outcome_new(&outcome));
    succeeds(dice_expression_roll_into(expression, &source, &inputs, outcome, &error), notation,
             &error);
    CHECK_OK(dice_outcome_print(outcome, text, sizeof text, NULL));
    reroll_and_describe(outcome, &source, notation);
    dice_outcome_free(outcome);
    inspect_and_compose(expression, notation);

    DiceSummary summary;
    DiceOdds *odds;
    succeeds(dice_expression_summary(expression, 0, &inputs, &summary, &error), notation, &error);
    if (succeeds(dice_expression_odds(expression, 0, &inputs, &odds, &error), notation, &error)) {
        study(odds);
    }
    if (succeeds(dice_expression_odds_of(expression, 0, TEXT("n"), &inputs, &odds, &error),
                 notation, &error)) {
        study(odds);
    }
    DiceHistogram *histogram;
    if (succeeds(dice_expression_simulate(expression, 1, 5, &inputs, &histogram, 1, NULL, &error),
                 notation, &error)) {
        DiceHistogramInfo info;
        CHECK_OK(dice_histogram_info(histogram, &info));
        dice_histogram_free(histogram);
    }
    dice_expression_free(expression);
    return status;
}

static const char *nested(const char *const parts[3], int depth) {
    static char text[8192];
    text[0] = '\0';
    for (int index = 0; index <= 2 * depth; index++) {
        strcat(text, parts[(index >= depth) + (index > depth)]);
    }
    return text;
}

static DiceStatus use_nested(const char *const parts[3], int depth) {
    return use(nested(parts, depth), 0);
}

// What opens a level, what stands innermost and what closes a level, and how many brackets a level
// counts as.
typedef struct Nest {
    const char *parts[3];
    int brackets;
} Nest;

// It goes through every level of the grammar on its way to an atom.
#define DESCENT "@b>0 or @a and not 1<1+1*-"

static void use_the_deepest_rules(void) {
    const Nest legal[] = {
        {{"let @n=d2 in ", "@n", ""}, 1},
        {{"let @n=", "d2", " in @n+@n"}, 1},
        {{"let @n=d2 in " DESCENT "(@n+@n)*(", "@n", ")"}, 2},
        {{"if d2>1 then ", "\"a\"", " else \"b\""}, 1},
        {{"if d2>0 then ", "d6", " else 0"}, 1},
        {{"if " DESCENT "(", "d2", ") then 1 else 0"}, 2},
        {{DESCENT "table(", "d2+@a", ",..0:1,else:d2)"}, 1},
        {{DESCENT "table(d2+@a,9:1,else:", "d2", ")"}, 1},
        {{DESCENT "table(1,(", "1", ")..:1,else:2)"}, 2},
        {{DESCENT "weighted(0:1,1:", "d2", ")"}, 1},
        {{DESCENT "weighted(1:1,1:", "d2", ")[x]"}, 1},
        {{DESCENT "repeat(1,", "d2", ")"}, 1},
        {{"repeat(2,", "d2", ")"}, 1},
        {{"repeat(", "d2", ",d1)"}, 1},
        {{"highest(", "2d2", ")d2"}, 1},
        {{"count(", "2d2", ">0)d2"}, 1},
        {{DESCENT "sum_highest({d2,1+", "d2", "},1)"}, 2},
        {{DESCENT "{1,1}k(", "1", ")"}, 1},
        {{DESCENT "{1,", "d2", "}k+0"}, 1},
        {{DESCENT "count((", "1", ")d2>1)"}, 2},
        {{DESCENT "chance(", "d2", "%)"}, 1},
        {{DESCENT "between(-9,", "d2", ")"}, 1},
        {{DESCENT "clamp(", "d2", ",0,1)"}, 1},
        {{DESCENT "deal(", "1", ",1..6)"}, 1},
        {{"let @n=0 while @n<1 do @n=@n+1 in ", "d2", ""}, 1},
        {{"let @n=0 while @n<1 do @n=", "d2", " in @n"}, 1},
        {{"let @n=", "d2", " while @n<2 do @n=d2 in @n"}, 1},
        {{"let @n=0 while @n<1 and 0<(", "d2", ") do @n=1 in @n+1"}, 2},
    };
    for (size_t index = 0; index < COUNT(legal); index++) {
        const int depth = DEEPEST / legal[index].brackets;
        CHECK_OK(use_nested(legal[index].parts, depth));
        CHECK_EQUAL(use_nested(legal[index].parts, depth + 1), DICE_STATUS_INVALID_NOTATION);
    }
    const char *const illegal[][3] = {
        {"let n=d2 in ", "n", ""},
        {"let @n=d2 in ", "@n>1 && @n<3", ""},
        {"let @n=d2 in ", "@n>1 ? 1 : 0", ""},
        {"if d2>1 then ", "1", ""},
        {"if d2>1 then ", "\"a\"", " else 0"},
        {DESCENT "table(d2+@a,9:1,else:", "table(d6,1-3:1,4-6:2)", ")"},
        {DESCENT "weighted(1:", "weighted(50%:1,20%:2)", ")"},
        {DESCENT "repeat(1,", "4d6 drop", ")"},
        {DESCENT "repeat(1,", "highest(3d6,2)", ")"},
        {"let @n=0 while @n<1 do @n=", "if 5d10>=8 then 1 else 0", " in @n"},
    };
    for (size_t index = 0; index < COUNT(illegal); index++) {
        CHECK_EQUAL(use_nested(illegal[index], DEEPEST - 1), DICE_STATUS_INVALID_NOTATION);
        CHECK_EQUAL(use_nested(illegal[index], DEEPEST), DICE_STATUS_INVALID_NOTATION);
    }
}

// Writes `first`, then `part` for as long as the line has room, then `last`. In the part, each $ is
// a name of its own, and each ~ is the name of the part before.
static DiceStatus use_chain(const char *first, const char *part, const char *last) {
    static char text[LONGEST + 1];
    size_t length = (size_t)sprintf(text, "%s", first);
    for (int index = 1; length + 4 * strlen(part) + strlen(last) <= LONGEST; index++) {
        for (const char *next = part; *next; next++) {
            const int name = index - (*next == '~');
            if (*next == '$' || *next == '~') {
                length += (size_t)sprintf(text + length, "@%c%c%c", 'a' + name / 676,
                                          'a' + name / 26 % 26, 'a' + name % 26);
            } else {
                text[length++] = *next;
            }
        }
    }
    strcpy(text + length, last);
    return use(text, 0);
}

static void use_the_longest_rules(void) {
    const char *const legal[][3] = {
        {"", "if @a then 0 else ", "1"},
        {"let @n=d400 in ", "if @n<9 then 1 else ", "@n"},
        {"", "if d9<2 then 1 else ", "0"},
        {"let ", "$=d2,", "@n=d2 in @aab+@n"},
        {"let @aaa=d2,", "$=~,", "@n=d2 in @aaa+@n"},
        {"let @aaa=d2,", "$=~+d2,", "@n=d2 in @aaa+@n"},
        {"let @aaa=d2,", "$=~+~,", "@n=d2 in highest(@aac)"},
        {"let ", "$=1,", "@n=0 while @n<3 do @n=@n+d2*@aab in @n"},
        {"", "d2>1 or ", "@a"},
        {"", "not ", "d2>1"},
        {"weighted(", "1:d2,", "1:0)"},
        {"weighted(", "1:\"$\",", "1:\"\")"},
        {"table(d6,", "(@a):d2,", "else:0)"},
        {"let @p=3d6 in ", "count(@p>3)+", "@p"},
        {"count(1000d{\"\",", "\"a\"+", "\"b\"}==\"a\")"},
    };
    for (size_t index = 0; index < COUNT(legal); index++) {
        CHECK_OK(use_chain(legal[index][0], legal[index][1], legal[index][2]));
    }
    CHECK_EQUAL(use_chain("", "if @a then 0 else ", ""), DICE_STATUS_INVALID_NOTATION);
    CHECK_EQUAL(use_chain("let ", "$=d2,", "@aab=1 in 1"), DICE_STATUS_INVALID_NOTATION);
}

// Endless loops, pools of thousands and chances too small for a double.
static void use_the_largest_rules(void) {
    const char *const rules[] = {
        "let @n=0 while @n>=0 do @n=@n+1 in @n",
        "let @n=0 while @n>=0 do @n=@n in @n",
        "let @n=0 while @n>=0 do @n=@n+d6 in @n",
        "let @n=1 while @n>0 do @n=@n+dF in @n",
        "let @n=1 while d2>1 do @n=2*@n in @n",
        "let @n=0 while d1000000>1 do @n=1-@n in @n",
        "let @n=0,@k=0 while @n<2000 and @k<1 do @n=@n+1,@k=d1000>1 in @n",
        "repeat(5000,if d1000>1 then 0 else d6)",
        "let @n=5000d6 in count(@n>=5)-count(@n==1)",
        "let @n=5000d6 in sum_highest(@n,2500)+set_size(@n)+straight(@n)",
        "let @n=2000d2 in if highest(@n)==1 then \"never\" else \"always\"",
        "let @n=3000d1000 in nth_highest(@n,1500)+set_face(@n,2)",
        "weighted(0:1/0,1:0)",
        "let @n=deal(5000,1000:1..100) in count(@n>=50)+highest(@n)",
        "count(deal(2000,2000:1,98000:0)==1)",
    };
    for (size_t index = 0; index < COUNT(rules); index++) {
        CHECK_OK(use(rules[index], 0));
    }
}

// Reads a file, and rolls, studies and deals from each of its tables. Gives the status of the first
// one's roll.
static DiceStatus use_tables(const char *file, size_t length) {
    static char text[1 << 21];
    const DiceVariable variables[] = {{TEXT("a"), 2}, {TEXT("b"), -1}, {TEXT("luck"), 3}};
    const DiceInputs inputs = {.variables = variables, .variable_count = COUNT(variables)};
    DiceRng rng = seeded(1);
    DiceSource sources[] = {
        {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng},
        {.kind = DICE_SOURCE_KIND_RNG, .rng = &rng, .flags = DICE_SOURCE_FACES_FIRST}};
    DiceTables *tables;
    DiceDrops *drops;
    DiceDropList list;
    DiceRates *rates;
    DiceDeck *deck;
    DiceError error;
    DiceStatus status = DICE_STATUS_OK;
    size_t count, problems;
    CHECK_OK(dice_tables_from_bytes(file, length, TEXT("loot"), &tables, NULL));
    CHECK_OK(dice_tables_counts(tables, &count, &problems));
    CHECK_OK(dice_drops_new(&drops));
    while (count-- > 0) {
        const DiceTable *table = table_at(tables, count);
        for (size_t index = 0; index < COUNT(sources); index++) {
            status = dice_table_roll_into(table, &sources[index], &inputs, drops, &list, &error);
            succeeds(status, file, &error);
            CHECK_OK(dice_drops_print(drops, text, sizeof text, NULL));
        }
        if (succeeds(dice_table_rates(table, &inputs, &rates, &error), file, &error)) {
            static DiceRate items[256];
            CHECK_OK(dice_rates_items(rates, items, COUNT(items), NULL));
            dice_rates_free(rates);
        }
        if (succeeds(dice_table_simulate(table, 1, 3, &inputs, &rates, &error), file, &error)) {
            dice_rates_free(rates);
        }
        if (succeeds(dice_deck_new(table, &deck, &error), file, &error)) {
            static double chances[256];
            succeeds(dice_deck_draw_into(deck, sources, &inputs, drops, &list, &error), file,
                     &error);
            CHECK_OK(dice_deck_chances_within(deck, 2, chances, COUNT(chances), NULL));
            CHECK_OK(dice_deck_save_text(deck, text, sizeof text, NULL));
            dice_deck_free(deck);
        }
    }
    dice_drops_free(drops);
    dice_tables_free(tables);
    return status;
}

// The headings, the cells of a row before and after its link, and those of the innermost row before
// and after its formula.
typedef struct Links {
    const char *headings, *link[2], *last[2];
} Links;

static DiceStatus use_links(const Links *links, int depth, const char *formula) {
    static char file[1 << 16];
    int length = sprintf(file, "%s\n", links->headings);
    for (int index = 0; index < depth; index++) {
        length += sprintf(file + length, "T%d\t%s[[T%d]]%s\n", index, links->link[0], index + 1,
                          links->link[1]);
    }
    length +=
        sprintf(file + length, "T%d\t%s%s%s\n", depth, links->last[0], formula, links->last[1]);
    return use_tables(file, (size_t)length);
}

static void use_the_deepest_tables(void) {
    const Links all[] = {
        {"Table\tItem", {"a ", " of {d6}"}, {"{", "} gems"}},
        {"Table\tItem\tAmount\tUnique", {"", "\t1\tyes"}, {"gem\t", ""}},
        {"Table\tItem\tWeight\tChance", {"a ", "\t@a\t@a*100%"}, {"{", "} gems\t@a"}},
        {"Table\td2\tItem", {"1-2\ta ", ""}, {"1-2\t{", "} gems"}},
    };
    const Nest formulas[] = {
        {{"let @n=d2 in ", "@n", ""}, 1},
        {{"1+1*-{1,", "500d6k250sd", "}k+0"}, 1},
        {{DESCENT "table(", "d2+@a", ",..0:1,else:d2)"}, 1},
        {{DESCENT "sum_highest({d2,1+", "d2", "},1)"}, 2},
        {{"let @n=0 while @n<1 do @n=", "d2", " in @n"}, 1},
    };
    for (size_t index = 0; index < COUNT(all); index++) {
        for (size_t kind = 0; kind < COUNT(formulas); kind++) {
            const char *formula = nested(formulas[kind].parts, DEEPEST / formulas[kind].brackets);
            CHECK_OK(use_links(&all[index], DEEPEST, formula));
        }
        CHECK_EQUAL(use_links(&all[index], DEEPEST + 1, "d6"), DICE_STATUS_CANNOT_EVALUATE);
    }
}

// Rates that have a unique link and a circle, and those that have no answer.
static void use_circles(void) {
    const char *const file = "Table,Item,Weight,Amount,Unique\nHoard,[[Hoard]],1,2,\n"
                             "Hoard,[[Gems]],5,d4,yes\nGems,ruby,1E-09,,\nGems,opal,@a,d6!,\n"
                             "Gems,[[Hoard]],0.1,,\nGems,jet,0,,\nEndless,[[Endless]],9,2,\n"
                             "Endless,gem,1,,\nVast,[[Gems]],1,d6*1000000000000,\n";
    DiceTables *tables = tables_of(file);
    const DiceInputs inputs = {.slot_values = &(int64_t){2}, .slot_count = 1};
    DiceRates *rates;
    CHECK_OK(dice_table_rates(table_at(tables, 0), &inputs, &rates, NULL));
    dice_rates_free(rates);
    dice_tables_free(tables);
    CHECK_OK(use_tables(file, strlen(file)));
}

static void use_table_file(char **row) {
    const Line name = read_string(after(row[0], "\"file\": \""));
    size_t length;
    char *file = read_file("testdata/tables", name.text, &length);
    use_tables(file, length);
    free(file);
}

static void use_every_table(void) {
    replay_rows("testdata/tables", "expected.jsonl", use_table_file);
    use_the_deepest_tables();
    use_circles();
}

static void *use_the_deepest_and_longest(void *unused) {
    // Every way into a bracket, each through as many levels of the grammar as it can be.
    const char *const legal[][3] = {
        {"(", "7", ")"},
        {"(", "d2", ")d1"},
        {"1<1+1*-abs(", "7", ")[x]"},
        {"1<1+1*-{1,", "5000d6k2500sd", "}k+0"},
        {"1+0*-1d(", "1", ")k+0"},
        {"{1,1}>0f=-(", "1", ")"},
        {"0<1+1*-{1,1}k(", "1", ")+9"},
    };
    // A refusal's hint is parsed too.
    const char *const illegal[][3] = {
        {"(", "4d6 drop", ")"}, {"{1,", "2d6>=7", "}"}, {"(", "d6", ""}, {"(", "1", ")[a][b]"}};
    for (size_t index = 0; index < COUNT(legal); index++) {
        CHECK_OK(use_nested(legal[index], DEEPEST));
        CHECK_EQUAL(use_nested(legal[index], DEEPEST + 1), DICE_STATUS_INVALID_NOTATION);
    }
    for (size_t index = 0; index < COUNT(illegal); index++) {
        CHECK_EQUAL(use_nested(illegal[index], DEEPEST), DICE_STATUS_INVALID_NOTATION);
    }
    const char *const longest[][3] = {{"--", "d2", ""}, {"1+", "d2", ""}, {"", "d6", "kk"}};
    for (size_t index = 0; index < COUNT(longest); index++) {
        CHECK_OK(use_nested(longest[index], 2000));
    }
    CHECK_OK(use("{d6/7,d8!,d10,d12*1.5}k2+40d6ek3", 0));
    use_the_deepest_rules();
    use_the_longest_rules();
    use_the_largest_rules();
    use_every_table();
    CHECK_OK(dice_self_test(NULL));
    return unused;
}

static void fits_a_small_stack(void) {
    pthread_attr_t attributes;
    pthread_t thread;
    CHECK(pthread_attr_init(&attributes) == 0);
    CHECK(pthread_attr_setstacksize(&attributes, STACK) == 0);
    CHECK(pthread_create(&thread, &attributes, use_the_deepest_and_longest, NULL) == 0);
    CHECK(pthread_join(thread, NULL) == 0);
}

static void use_row(char **row) { CHECK_OK(use(row[0], 200000)); }

// Some released lines have two meanings, and are refused.
static void use_released_row(char **row) { use(row[0], 200000); }

// Many of these rows are refusals, which must raise nothing either.
static void use_rule_row(char **row) { use(row[0], 0); }

static void use_rule_with_odds(char **row) {
    Line notation = read_string(after(row[0], "\"notation\": \""));
    CHECK_OK(use(notation.text, 0));
}

static void use_double(double number) {
    DiceExpression *expression = parsed("chance(@x%)");
    const DiceInputs inputs = {.doubles = &number, .slot_count = 1};
    DiceRng rng = seeded(1);
    DiceTotal fraction;
    DiceSummary summary;
    int64_t total;
    const DiceStatus expected = dice_total_from_double(number, &fraction, NULL) == DICE_STATUS_OK
                                    ? DICE_STATUS_OK
                                    : DICE_STATUS_CANNOT_EVALUATE;
    CHECK_EQUAL(dice_expression_roll(expression, &rng, &inputs, &total, NULL), expected);
    CHECK_EQUAL(dice_expression_summary(expression, 0, &inputs, &summary, NULL), expected);
    dice_expression_free(expression);
}

static void use_float_row(char **row) {
    use_double(strtod(row[0], NULL));
    use_double(-strtod(row[0], NULL));
}

// A trapped exception ends the program with SIGFPE.
static void raises_no_exception(void) {
    const char *const rolls[] = {
        "2d20kh",     "4d2dl",          "d2r<3",    "d6/(1/d6!)",  "0/(1/d6!)",
        "d6/0",       "2000d6kl2",      "2000d2>1", "3d500dl1dh1", "9000000000000000000d6ek3",
        "d200+d3000", "{d4!,d6!,d8}k2", "(-3)*0",   "2d(d4!+1)!",  "d2e1k",
    };
    CHECK(feenableexcept(FE_DIVBYZERO | FE_INVALID | FE_OVERFLOW) != -1);
    for (size_t index = 0; index < COUNT(rolls); index++) {
        CHECK_OK(use(rolls[index], 0));
    }
    replay_rows("crates/dice-core/tests/core", "released.tsv", use_released_row);
    replay_rows("testdata", "mechanics-faces.tsv", use_rule_row);
    replay_rows("testdata", "mechanics-seeded.tsv", use_row);
    replay_rows("testdata", "mechanics.jsonl", use_rule_with_odds);
    replay_rows("testdata", "numbers.jsonl", use_rule_with_odds);
    replay_rows("testdata", "floats.tsv", use_float_row);
    use_the_deepest_rules();
    use_the_largest_rules();
    use_every_table();
    CHECK_OK(dice_self_test(NULL));
}

static void check_self_test_names(const char *mode) {
    DiceError error;
    CHECK_EQUAL(dice_self_test(&error), DICE_STATUS_SELF_TEST_FAILED);
    CHECK(strstr(error.message, mode));
    CHECK_OK(use("1000d6+4d6k3+{d4!,d6,d8}k2", 0));
    CHECK(fesetenv(FE_DFL_ENV) == 0);
}

static void the_self_test_names_another_mode(void) {
    fesetround(FE_TOWARDZERO);
    check_self_test_names("rounds toward zero");
    fesetround(FE_UPWARD);
    check_self_test_names("rounds upward");
    fesetround(FE_DOWNWARD);
    check_self_test_names("rounds downward");
    _MM_SET_FLUSH_ZERO_MODE(_MM_FLUSH_ZERO_ON);
    check_self_test_names("flushes denormals to zero");
    _mm_setcsr(_mm_getcsr() | _MM_DENORMALS_ZERO_ON);
    check_self_test_names("flushes denormals to zero");
    CHECK_OK(dice_self_test(NULL));
}

static void the_largest_draw_limit_cannot_exhaust_memory(void) {
    DiceExpression *expression = parsed("2000000000d6r");
    const DiceInputs inputs = {.draw_limit = UINT32_MAX};
    DiceRng rng = seeded(1);
    DiceError error;
    int64_t total;
    CHECK_EQUAL(dice_expression_roll(expression, &rng, &inputs, &total, &error),
                DICE_STATUS_CANNOT_EVALUATE);
    CHECK(error.kind == DICE_ERROR_KIND_LIMIT && strstr(error.message, "10000000 faces"));
    dice_expression_free(expression);
}

int main(void) {
    fits_a_small_stack();
    the_largest_draw_limit_cannot_exhaust_memory();
    the_self_test_names_another_mode();
    raises_no_exception();
    return 0;
}
