#nullable enable

using System;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using DiceCore.Native;
using Unity.Burst;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public unsafe partial struct DiceRoll
    {
        /// <summary>Rolls, and returns the sum of the dice and the modifier. It makes no garbage.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> is null.</exception>
        /// <exception cref="InvalidOperationException">This roll is not <see cref="IsValid">valid</see>, or the source answered out of range.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public readonly int Roll(IRandomSource rng) => rng is RandomSource ours ? Roll(ref ours.Rng) : RollFrom(rng, default);

        /// <summary>Rolls, and also gives a new array with the face of each die.</summary>
        /// <inheritdoc cref="Roll(IRandomSource)"/>
        public readonly int Roll(IRandomSource rng, out int[] results)
        {
            // A damaged count is refused by the roll, and must not size the array.
            int[] faces = new int[Math.Clamp(diceCount, 0, MAX_DICE)];
            int total = Roll(rng, faces);
            results = faces;
            return total;
        }

        /// <summary>Rolls, and writes the face of each die to the start of <paramref name="results"/>. It makes no garbage.</summary>
        /// <exception cref="ArgumentException"><paramref name="results"/> is shorter than <see cref="DiceCount"/>.</exception>
        /// <inheritdoc cref="Roll(IRandomSource)"/>
        public readonly int Roll(IRandomSource rng, Span<int> results)
        {
            if (rng is RandomSource ours)
            {
                return Roll(ref ours.Rng, results);
            }
            // To the library, no room at all would mean that no faces are wanted.
            if (rng != null && results.Length < diceCount)
            {
                Explain(this, DiceStatus.BufferTooSmall, results);
            }
            return RollFrom(rng, results);
        }

        /// <summary>Rolls with the struct form of the generator, as a job or Burst code does.</summary>
        /// <exception cref="InvalidOperationException">This roll is not <see cref="IsValid">valid</see>, or the generator is unseeded.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public readonly int Roll(ref DiceRng rng)
        {
            DicePlugin.Require();
            int total;
            DiceStatus status;
            fixed (DiceRoll* roll = &this)
            fixed (Native.DiceRng* state = &rng.State)
            {
                status = dice_roll_roll((Native.DiceRoll*)roll, state, &total);
            }
            if (status != DiceStatus.Ok)
            {
                Throw(status);
            }
            return total;
        }

        /// <summary>Rolls with the struct form of the generator, and writes the face of each die to the start of <paramref name="results"/>.</summary>
        /// <exception cref="ArgumentException"><paramref name="results"/> is shorter than <see cref="DiceCount"/>.</exception>
        /// <inheritdoc cref="Roll(ref DiceRng)"/>
        public readonly int Roll(ref DiceRng rng, Span<int> results)
        {
            DicePlugin.Require();
            int total;
            DiceStatus status;
            fixed (DiceRoll* roll = &this)
            fixed (Native.DiceRng* state = &rng.State)
            fixed (int* faces = results)
            {
                status = dice_roll_roll_faces((Native.DiceRoll*)roll, state, &total, faces, (nuint)results.Length, null);
            }
            if (status != DiceStatus.Ok)
            {
                Explain(this, status, results);
                status.Check();
            }
            return total;
        }

        private readonly int RollFrom(IRandomSource? rng, Span<int> results)
        {
            _ = rng ?? throw new ArgumentNullException(nameof(rng));
            DicePlugin.Require();
            int total;
            DiceStatus status;
            Native.DiceError error;
            DiceRoll roll = this;
            SourceCall call = default;
            fixed (int* faces = results)
            {
                status = dice_roll_roll_from((Native.DiceRoll*)&roll, call.Begin(rng), &total, faces, (nuint)results.Length, null, &error);
            }
            if (call.End(rng, status == DiceStatus.Ok ? null : new DiceError(&error)) is DiceError refusal)
            {
                Explain(roll, status, results);
                throw new DiceException(refusal);
            }
            return total;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private readonly void Throw(DiceStatus status)
        {
            Explain(this, status, default);
            status.Check();
        }

        [BurstDiscard]
        private static void ThrowUnlessValid(DiceRoll roll)
        {
            if (!roll.IsValid)
            {
                throw new InvalidOperationException(roll == default
                    ? "the DiceRoll is not set: parse one, give it numbers or fill it in the Inspector"
                    : roll.Fault().Cause);
            }
        }

        /// <summary>Throws if the roll or the buffer is at fault.</summary>
        [BurstDiscard]
        private static void Explain(DiceRoll roll, DiceStatus status, Span<int> results)
        {
            ThrowUnlessValid(roll);
            if (status == DiceStatus.BufferTooSmall)
            {
                throw new ArgumentException($"{roll} needs room for {roll.diceCount} faces, not {results.Length}", nameof(results));
            }
        }
    }
}
