#nullable enable

using System;
using System.Buffers;
using System.Collections.Generic;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Saving;

namespace DiceCore
{
    /// <summary>The generator that gives the same dice for the same seed on every platform and in every release.</summary>
    /// <remarks>
    /// One from a seed is xoshiro256**. For dice that no player can predict, use <see cref="FromEntropy"/>.
    /// A call that fails leaves it as it was. It holds nothing to dispose, and belongs to one thread at a time.
    /// </remarks>
    [TypeConverter(typeof(TextConverter))]
    public sealed partial class RandomSource : IRandomSource
    {
        private DiceRng rng;

        /// <summary>A source that carries on from a copy of <paramref name="rng"/>.</summary>
        /// <exception cref="ArgumentException"><paramref name="rng"/> was never seeded.</exception>
        public RandomSource(DiceRng rng) =>
            this.rng = rng.IsSeeded ? rng : throw new ArgumentException("the generator was never seeded", nameof(rng));

        /// <summary>The generator itself. Read it for a snapshot, and assign one to wind this source back.</summary>
        public ref DiceRng Rng => ref rng;

        /// <inheritdoc cref="DiceRng.DrawCount"/>
        public ulong DrawCount => rng.DrawCount;

        /// <inheritdoc cref="DiceRng.FromSeed"/>
        public static RandomSource CreateXoshiro256(ulong seed) => new RandomSource(DiceRng.FromSeed(seed));

        /// <inheritdoc cref="DiceRng.FromStream(ulong, string)"/>
        public static RandomSource FromStream(ulong seed, string key) => new RandomSource(DiceRng.FromStream(seed, key));

        /// <inheritdoc cref="DiceRng.FromStream(ulong, ReadOnlySpan{byte})"/>
        public static RandomSource FromStream(ulong seed, ReadOnlySpan<byte> key) => new RandomSource(DiceRng.FromStream(seed, key));

        /// <inheritdoc cref="DiceRng.FromStreamId"/>
        public static RandomSource FromStreamId(ulong seed, ulong id) => new RandomSource(DiceRng.FromStreamId(seed, id));

        /// <inheritdoc cref="DiceRng.FromEntropy"/>
        public static RandomSource FromEntropy() => new RandomSource(DiceRng.FromEntropy());

        /// <inheritdoc cref="DiceRng.RandomSeed"/>
        public static ulong RandomSeed() => DiceRng.RandomSeed();

        /// <inheritdoc cref="DiceRng.FromBytes"/>
        public static RandomSource FromBytes(ReadOnlySpan<byte> bytes) => new RandomSource(DiceRng.FromBytes(bytes));

        /// <inheritdoc cref="DiceRng.Parse"/>
        public static RandomSource Parse(string text) => new RandomSource(DiceRng.Parse(text));

        /// <inheritdoc cref="DiceRng.TryParse(string, out DiceRng)"/>
        public static bool TryParse([NotNullWhen(true)] string? text, [NotNullWhen(true)] out RandomSource? source)
        {
            source = DiceRng.TryParse(text, out DiceRng rng) ? new RandomSource(rng) : null;
            return source != null;
        }

        /// <inheritdoc cref="DiceRngExtensions.NextWord"/>
        public ulong NextWord() => rng.NextWord();

        /// <inheritdoc cref="DiceRngExtensions.NextInt"/>
        public int NextInt(int minInclusive, int maxExclusive) => rng.NextInt(minInclusive, maxExclusive);

        /// <inheritdoc cref="DiceRngExtensions.NextLong"/>
        public long NextLong(long minInclusive, long maxExclusive) => rng.NextLong(minInclusive, maxExclusive);

        /// <inheritdoc cref="DiceRngExtensions.NextDouble"/>
        public double NextDouble() => rng.NextDouble();

        /// <inheritdoc cref="DiceRngExtensions.PickWeighted"/>
        public int PickWeighted(ReadOnlySpan<int> weights) => rng.PickWeighted(weights);

        /// <inheritdoc cref="DiceRngExtensions.Shuffle"/>
        public void Shuffle<T>(Span<T> items)
            where T : unmanaged => rng.Shuffle(items);

        /// <summary>Shuffles an array or a list in place.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="items"/> is null.</exception>
        /// <exception cref="ArgumentException"><paramref name="items"/> is read-only.</exception>
        public void Shuffle<T>(IList<T> items)
        {
            // An array calls itself read-only, because it cannot grow.
            if ((items ?? throw new ArgumentNullException(nameof(items))) is not T[] && items.IsReadOnly)
            {
                throw new ArgumentException("a read-only list cannot be shuffled", nameof(items));
            }

            // The library cannot move managed objects, so it shuffles their indices.
            int[] rented = ArrayPool<int>.Shared.Rent(items.Count);
            Span<int> order = rented.AsSpan(0, items.Count);
            for (int index = 0; index < order.Length; index++)
            {
                order[index] = index;
            }
            rng.Shuffle(order);
            Rearrange(items, order);
            ArrayPool<int>.Shared.Return(rented);
        }

        /// <summary>A source that will draw what this one will, without advancing it.</summary>
        public RandomSource Clone() => new RandomSource(rng);

        /// <summary>Saves the generator as a value that Unity can serialise.</summary>
        public RandomState Save() => new RandomState(rng);

        /// <inheritdoc cref="DiceRng.ToBytes"/>
        public byte[] ToBytes() => rng.ToBytes();

        /// <summary>Saves the generator as 82 hex digits.</summary>
        public override string ToString() => rng.ToString();

        // Moves the item at order[i] to i, one cycle at a time.
        private static void Rearrange<T>(IList<T> items, Span<int> order)
        {
            for (int start = 0; start < order.Length; start++)
            {
                T first = items[start];
                int place = start;
                while (order[place] != start)
                {
                    int next = order[place];
                    items[place] = items[next];
                    order[place] = place;
                    place = next;
                }
                items[place] = first;
                order[place] = place;
            }
        }
    }
}
