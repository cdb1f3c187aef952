#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using Unity.Burst;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public unsafe partial struct DiceRng
    {
        /// <summary>The length of a saved state in bytes. Its text has twice as many hex digits.</summary>
        public const int StateLength = (int)DICE_RNG_STATE_SIZE;

        /// <summary>Restores what <see cref="ToBytes"/> saved.</summary>
        /// <exception cref="FormatException">The state is damaged or of an unknown format.</exception>
        public static DiceRng FromBytes(ReadOnlySpan<byte> bytes)
        {
            DicePlugin.Require();
            DiceRng rng;
            Native.DiceError error;
            fixed (byte* first = &bytes.Start())
            {
                DiceStatus status = dice_rng_restore(&rng.State, first, (nuint)bytes.Length, &error);
                return status == DiceStatus.Ok ? rng : throw new DiceError(&error).ToFormatException();
            }
        }

        /// <summary>Restores what <see cref="ToString"/> saved.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="text"/> is null.</exception>
        /// <exception cref="FormatException">The state is damaged or of an unknown format.</exception>
        public static DiceRng Parse(string text) =>
            TryParse(text ?? throw new ArgumentNullException(nameof(text)), out DiceRng rng, out DiceError? error)
                ? rng
                : throw error.ToFormatException();

        /// <summary>Restores what <see cref="ToString"/> saved, or returns false.</summary>
        public static bool TryParse([NotNullWhen(true)] string? text, out DiceRng rng) => TryParse(text, out rng, out _);

        /// <summary>Restores what <see cref="ToString"/> saved, or returns false and says why.</summary>
        public static bool TryParse([NotNullWhen(true)] string? text, out DiceRng rng, [NotNullWhen(false)] out DiceError? error)
        {
            DicePlugin.Require();
            DiceRng restored = default;
            Native.DiceError refusal;
            Span<byte> bytes = Utf8.Encode(text ?? "", stackalloc byte[Utf8.ScratchSize]);
            fixed (byte* first = bytes)
            {
                DiceStatus status = dice_rng_restore_text(&restored.State, first, (nuint)bytes.Length, &refusal);
                error = status == DiceStatus.Ok ? null : new DiceError(&refusal);
            }
            rng = restored;
            return error == null;
        }

        /// <summary>Saves the generator in a form that every platform and later release restores.</summary>
        public readonly byte[] ToBytes()
        {
            byte[] bytes = new byte[StateLength];
            WriteBytes(bytes);
            return bytes;
        }

        /// <summary>Writes what <see cref="ToBytes"/> returns to the start of <paramref name="destination"/>, with no garbage.</summary>
        /// <exception cref="ArgumentException"><paramref name="destination"/> is shorter than <see cref="StateLength"/>.</exception>
        public readonly void WriteBytes(Span<byte> destination)
        {
            DicePlugin.Require();
            Native.DiceRng rng = State;
            fixed (byte* first = destination)
            {
                DiceStatus status = dice_rng_save(&rng, first, (nuint)destination.Length, null);
                if (status == DiceStatus.BufferTooSmall)
                {
                    ThrowNoRoom(destination);
                }
                status.Check();
            }
        }

        /// <summary>Saves the generator as 82 hex digits. An unseeded one gives the empty string.</summary>
        public override readonly string ToString()
        {
            if (!IsSeeded)
            {
                return "";
            }
            Native.DiceRng rng = State;
            byte* text = stackalloc byte[(int)DICE_RNG_STATE_TEXT_SIZE];
            dice_rng_save_text(&rng, text, DICE_RNG_STATE_TEXT_SIZE, null).Check();
            return Utf8.Decode(text);
        }

        [BurstDiscard]
        private static void ThrowNoRoom(Span<byte> destination) =>
            throw new ArgumentException($"a saved state needs room for {StateLength} bytes, not {destination.Length}", nameof(destination));
    }
}
