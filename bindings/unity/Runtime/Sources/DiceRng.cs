#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Saving;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The generator of <see cref="RandomSource"/> as a 40-byte struct, for jobs, Burst and ECS components.</summary>
    /// <remarks>
    /// A copy is a snapshot, so pass it by <c>ref</c> and keep it in a field that is not readonly. <see cref="DiceRngExtensions"/>
    /// has its draws. It is no <see cref="IRandomSource"/>, because a boxed copy would advance in its place.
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
    }
}
