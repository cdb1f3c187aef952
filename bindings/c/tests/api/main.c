// The behaviour of the C interface. The vectors are replayed by ../replay.c.

#include "tests.h"

int main(void) {
    test_library();
    test_rng();
    test_roll();
    test_sources();
    test_expression();
    test_fractions();
    test_draws();
    test_outcome();
    test_compose();
    test_sending();
    test_description();
    test_list();
    test_odds();
    test_tables();
    test_decks();
    test_threads();
    test_misuse();
    puts("the C interface: passed");
    return 0;
}
