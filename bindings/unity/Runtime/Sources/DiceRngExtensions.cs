#nullable enable

using System;
using DiceCore.Interop;
using DiceCore.Native;
using Unity.Burst;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The draws of a <see cref="DiceRng"/>.</summary>
    /// <remarks>
    /// Each takes the generator by <c>ref</c>, so it does not compile on a property, a readonly field or a list's item.
    /// There a method of the struct would draw from a copy, and give the same number every time.
    /// </remarks>
    public static unsafe class DiceRngExtensions
    {
        /// <summary>Draws the next 64-bit word.</summary>
        public static ulong NextWord(this ref DiceRng rng)
        {
            DicePlugin.Require();
            ulong word;
            fixed (Native.DiceRng* state = &rng.State)
            {
                dice_rng_next_word(state, &word).Check();
            }
            return word;
        }

        /// <inheritdoc cref="NextLong"/>
        public static int NextInt(this ref DiceRng rng, int minInclusive, int maxExclusive) => (int)rng.NextLong(minInclusive, maxExclusive);

        /// <summary>Draws an integer, without bias, from <paramref name="minInclusive"/> up to but not including <paramref name="maxExclusive"/>.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The range is empty.</exception>
        public static long NextLong(this ref DiceRng rng, long minInclusive, long maxExclusive)
        {
            DicePlugin.Require();
            long value;
            fixed (Native.DiceRng* state = &rng.State)
            {
                DiceStatus status = dice_rng_next_int(state, minInclusive, maxExclusive, &value);
                if (status == DiceStatus.InvalidArgument)
                {
                    ThrowEmptyRange(maxExclusive);
                }
                status.Check();
            }
            return value;
        }

        /// <summary>Draws a double that is at least 0 and below 1.</summary>
        public static double NextDouble(this ref DiceRng rng)
        {
            DicePlugin.Require();
            double value;
            fixed (Native.DiceRng* state = &rng.State)
            {
                dice_rng_next_double(state, &value).Check();
            }
            return value;
        }

        /// <summary>Shuffles <paramref name="items"/> in place.</summary>
        public static void Shuffle<T>(this ref DiceRng rng, Span<T> items)
            where T : unmanaged
        {
            DicePlugin.Require();
            fixed (Native.DiceRng* state = &rng.State)
            fixed (T* first = items)
            {
                dice_rng_shuffle(state, first, (nuint)items.Length, (nuint)sizeof(T)).Check();
            }
        }

        /// <summary>Picks an index with a chance in proportion to its weight.</summary>
        /// <exception cref="ArgumentException">A weight is negative, or none is above zero.</exception>
        public static int PickWeighted(this ref DiceRng rng, ReadOnlySpan<int> weights)
        {
            DicePlugin.Require();
            nuint index;
            fixed (Native.DiceRng* state = &rng.State)
            fixed (int* first = &weights.Start())
            {
                for (int position = 0; position < weights.Length; position++)
                {
                    if (first[position] < 0)
                    {
                        ThrowBadWeights(weights, isNegative: true);
                        DiceStatus.InvalidArgument.Check();
                        return 0;
                    }
                }
                DiceStatus status = dice_rng_pick_weighted(state, (uint*)first, (nuint)weights.Length, &index);
                if (status == DiceStatus.InvalidArgument)
                {
                    ThrowBadWeights(weights, isNegative: false);
                }
                status.Check();
            }
            return (int)index;
        }

        [BurstDiscard]
        private static void ThrowEmptyRange(long maxExclusive) =>
            throw new ArgumentOutOfRangeException(nameof(maxExclusive), "the range is empty: maxExclusive must be above minInclusive");

        [BurstDiscard]
        private static void ThrowBadWeights(ReadOnlySpan<int> weights, bool isNegative) =>
            throw new ArgumentException(isNegative ? "a weight is negative" : "a weighted pick needs a weight above zero", nameof(weights));
    }
}
