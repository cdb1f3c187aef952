// The dice of DiceCore in bare C, to time the library against: xoshiro256** and a multiplication,
// with no validation, no rejection of biased words and no draw count.

#ifndef BARE_H
#define BARE_H

#include <stdint.h>

typedef struct {
    uint64_t a, b, c, d;
} Bare;

static inline uint64_t rotate(uint64_t word, int bits) {
    return word << bits | word >> (64 - bits);
}

static inline int64_t die(Bare *s, uint32_t sides) {
    __extension__ typedef unsigned __int128 Wide;
    uint64_t word = rotate(s->b * 5, 7) * 9, shifted = s->b << 17;
    s->c ^= s->a, s->d ^= s->b, s->b ^= s->c, s->a ^= s->d, s->c ^= shifted;
    s->d = rotate(s->d, 45);
    return (int64_t)((Wide)word * sides >> 64) + 1;
}

static inline int64_t dice(Bare *state, int64_t count, uint32_t sides) {
    Bare copy = *state;
    int64_t sum = 0;
    while (count-- > 0) {
        sum += die(&copy, sides);
    }
    *state = copy;
    return sum;
}

#endif
