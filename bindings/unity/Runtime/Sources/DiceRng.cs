#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using DiceCore.Saving;
using Unity.Burst;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The generator of <see cref="RandomSource"/> as a 40-byte struct, for jobs, Burst and ECS components.</summary>
    /// <remarks>
    /// A copy is a snapshot, so pass it by <c>ref</c> and keep it in a field that is not readonly. It is
    /// no <see cref="IRandomSource"/>, because a boxed copy would advance in its place.
    /// <c>default</c> is unseeded: drawing from it throws <see cref="InvalidOperationException"/>.
    /// </remarks>
    [TypeConverter(typeof(TextConverter))]
    public unsafe partial struct DiceRng : IEquatable<DiceRng>
    {
        internal Native.DiceRng State;

        /// <summary>How many words it has drawn. To find a desync, use a <see cref="DiceChecksum"/>.</summary>
        public readonly ulong DrawCount
        {
            get
            {
                DicePlugin.Require();
                Native.DiceRng rng = State;
                ulong count;
                dice_rng_draw_count(&rng, &count).Check();
                return count;
            }
        }

        /// <summary>Whether this is anything but <c>default</c>.</summary>
        public readonly bool IsSeeded => !Equals(default);

        /// <summary>The generator for a seed.</summary>
        public static DiceRng FromSeed(ulong seed)
        {
            DicePlugin.Require();
            DiceRng rng;
            dice_rng_seed(&rng.State, seed).Check();
            return rng;
        }

        /// <summary>A named stream, such as "loot": rolls on it change nothing in the seed's other streams.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="key"/> is null.</exception>
        public static DiceRng FromStream(ulong seed, string key) =>
            FromStream(seed, Utf8.Encode(key ?? throw new ArgumentNullException(nameof(key)), stackalloc byte[Utf8.ScratchSize]));

        /// <summary>The stream whose key is these bytes. A text key is its UTF-8.</summary>
        public static DiceRng FromStream(ulong seed, ReadOnlySpan<byte> key)
        {
            DicePlugin.Require();
            DiceRng rng;
            fixed (byte* bytes = &key.Start())
            {
                dice_rng_seed_stream(&rng.State, seed, bytes, (nuint)key.Length).Check();
            }
            return rng;
        }

        /// <summary>The stream whose key is a number, such as an entity's id.</summary>
        public static DiceRng FromStreamId(ulong seed, ulong id)
        {
            DicePlugin.Require();
            DiceRng rng;
            dice_rng_seed_stream_id(&rng.State, seed, id).Check();
            return rng;
        }

        /// <summary>A generator whose next roll no player can compute from earlier ones: ChaCha20, with a key from the operating system.</summary>
        /// <remarks>Its saved state, which <c>ToString</c> gives too, holds that key.</remarks>
        /// <exception cref="InvalidOperationException">The system has no entropy.</exception>
        public static DiceRng FromEntropy()
        {
            DicePlugin.Require();
            DiceRng rng;
            dice_rng_seed_entropy(&rng.State, null).Check();
            return rng;
        }

        /// <summary>A fresh seed from the operating system. Keep it, and the rolls can be replayed.</summary>
        /// <exception cref="InvalidOperationException">The system has no entropy.</exception>
        public static ulong RandomSeed()
        {
            DicePlugin.Require();
            Native.DiceRng rng;
            ulong seed;
            dice_rng_seed_entropy(&rng, &seed).Check();
            return seed;
        }

        /// <summary>Draws the next 64-bit word.</summary>
        public ulong NextWord()
        {
            DicePlugin.Require();
            ulong word;
            fixed (Native.DiceRng* rng = &State)
            {
                dice_rng_next_word(rng, &word).Check();
            }
            return word;
        }

        /// <inheritdoc cref="NextLong"/>
        public int NextInt(int minInclusive, int maxExclusive) => (int)NextLong(minInclusive, maxExclusive);

        /// <summary>Draws an integer, without bias, from <paramref name="minInclusive"/> up to but not including <paramref name="maxExclusive"/>.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The range is empty.</exception>
        public long NextLong(long minInclusive, long maxExclusive)
        {
            DicePlugin.Require();
            long value;
            fixed (Native.DiceRng* rng = &State)
            {
                DiceStatus status = dice_rng_next_int(rng, minInclusive, maxExclusive, &value);
                if (status == DiceStatus.InvalidArgument)
                {
                    ThrowEmptyRange(maxExclusive);
                }
                status.Check();
            }
            return value;
        }

        /// <summary>Draws a double that is at least 0 and below 1.</summary>
        public double NextDouble()
        {
            DicePlugin.Require();
            double value;
            fixed (Native.DiceRng* rng = &State)
            {
                dice_rng_next_double(rng, &value).Check();
            }
            return value;
        }

        /// <summary>Shuffles <paramref name="items"/> in place.</summary>
        public void Shuffle<T>(Span<T> items)
            where T : unmanaged
        {
            DicePlugin.Require();
            fixed (Native.DiceRng* rng = &State)
            fixed (T* first = items)
            {
                dice_rng_shuffle(rng, first, (nuint)items.Length, (nuint)sizeof(T)).Check();
            }
        }

        /// <summary>Picks an index with a chance in proportion to its weight.</summary>
        /// <exception cref="ArgumentException">A weight is negative, or none is above zero.</exception>
        public int PickWeighted(ReadOnlySpan<int> weights)
        {
            DicePlugin.Require();
            nuint index;
            fixed (Native.DiceRng* rng = &State)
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
                DiceStatus status = dice_rng_pick_weighted(rng, (uint*)first, (nuint)weights.Length, &index);
                if (status == DiceStatus.InvalidArgument)
                {
                    ThrowBadWeights(weights, isNegative: false);
                }
                status.Check();
            }
            return (int)index;
        }

        /// <summary>Whether both are at the same point of the same sequence.</summary>
        public readonly bool Equals(DiceRng other)
        {
            for (int index = 0; index < sizeof(DiceRng) / sizeof(ulong); index++)
            {
                if (State.opaque[index] != other.State.opaque[index])
                {
                    return false;
                }
            }
            return true;
        }

        /// <inheritdoc/>
        public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is DiceRng other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => (State.opaque[0] ^ State.opaque[1] ^ State.opaque[4]).GetHashCode();

        /// <inheritdoc cref="Equals(DiceRng)"/>
        public static bool operator ==(DiceRng left, DiceRng right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceRng left, DiceRng right) => !left.Equals(right);

        [BurstDiscard]
        private static void ThrowEmptyRange(long maxExclusive) =>
            throw new ArgumentOutOfRangeException(nameof(maxExclusive), "the range is empty: maxExclusive must be above minInclusive");

        [BurstDiscard]
        private static void ThrowBadWeights(ReadOnlySpan<int> weights, bool isNegative) =>
            throw new ArgumentException(isNegative ? "a weight is negative" : "a weighted pick needs a weight above zero", nameof(weights));
    }
}
