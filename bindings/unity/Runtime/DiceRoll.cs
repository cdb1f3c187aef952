#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using System.Runtime.InteropServices;
using DiceCore.Interop;
using DiceCore.Native;
using DiceCore.Saving;
using Unity.Burst;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A roll such as 2d6+5: 1 to 100 dice of at least 2 faces, whose every total fits an <c>int</c>.</summary>
    /// <remarks>
    /// It is immutable, and is not declared readonly only because Unity serialises no readonly field.
    /// <c>default</c>, which <c>new DiceRoll()</c> also gives, is all zeros: it prints and compares,
    /// but rolling it throws.
    /// </remarks>
    [Serializable]
    [StructLayout(LayoutKind.Sequential)]
    [TypeConverter(typeof(TextConverter))]
    public unsafe partial struct DiceRoll : IEquatable<DiceRoll>
    {
        /// <summary>The most dice that one roll holds.</summary>
        [SuppressMessage("Naming", "CA1707", Justification = "The name is Scylla's.")]
        public const int MAX_DICE = DICE_ROLL_MAX_DICE;

#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        private int diceCount;

#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        private int faceCount;

#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        private int modifier;

        /// <summary>Checks the numbers and makes a roll of them. It needs no plugin, so it is safe in a field initialiser.</summary>
        /// <param name="diceCount">How many dice are rolled: 1 to <see cref="MAX_DICE"/>.</param>
        /// <param name="faceCount">How many faces each has: at least 2.</param>
        /// <param name="modifier">What is added to their sum.</param>
        /// <exception cref="ArgumentOutOfRangeException">A number is out of its range, or some total would not fit an <c>int</c>.</exception>
        public DiceRoll(int diceCount = 1, int faceCount = 6, int modifier = 0)
        {
            this.diceCount = diceCount;
            this.faceCount = faceCount;
            this.modifier = modifier;
            if (!IsValid)
            {
                ThrowOutOfRange(this);
                DiceStatus.InvalidRoll.Check();
            }
        }

        /// <summary>How many dice are rolled.</summary>
        public readonly int DiceCount => diceCount;

        /// <summary>How many faces each die has.</summary>
        public readonly int FaceCount => faceCount;

        /// <summary>What is added to the sum of the dice.</summary>
        public readonly int Modifier => modifier;

        /// <summary>The least total.</summary>
        public readonly int MinResult => unchecked(diceCount + modifier);

        /// <summary>The greatest total.</summary>
        public readonly int MaxResult => unchecked((diceCount * faceCount) + modifier);

        /// <summary>The mean total.</summary>
        public readonly float AverageResult => (float)(((double)MinResult + MaxResult) / 2);

        /// <summary>Whether it can be rolled. It cannot if it is <c>default</c>, or was deserialised from bad numbers.</summary>
        public readonly bool IsValid => HasValidCount && HasValidFaces && Greatest <= int.MaxValue;

        // The library has these rules too, and a test holds the two together.
        private readonly bool HasValidCount => diceCount >= 1 && diceCount <= MAX_DICE;

        private readonly bool HasValidFaces => faceCount >= 2;

        private readonly long Greatest => ((long)diceCount * faceCount) + modifier;

        /// <summary>Reads <c>[count]d&lt;faces&gt;[+n|-n]</c>, such as "d20" or "3d8-2". Spaces around it are ignored.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="notation"/> is null.</exception>
        /// <exception cref="FormatException">The text is anything else. Its inner exception is a <see cref="DiceException"/>.</exception>
        public static DiceRoll Parse(string notation) =>
            TryParse(notation ?? throw new ArgumentNullException(nameof(notation)), out DiceRoll roll, out DiceError? error)
                ? roll
                : throw error.ToFormatException();

        /// <summary>Reads what <see cref="Parse"/> reads. For null or any other text it returns false and gives <c>default</c>.</summary>
        public static bool TryParse([NotNullWhen(true)] string? notation, out DiceRoll roll) => TryParse(notation ?? "", out roll, null);

        /// <summary>Reads what <see cref="Parse"/> reads, or returns false and says why.</summary>
        public static bool TryParse([NotNullWhen(true)] string? notation, out DiceRoll roll, [NotNullWhen(false)] out DiceError? error)
        {
            Native.DiceError refusal;
            error = TryParse(notation ?? "", out roll, &refusal) ? null : new DiceError(&refusal, notation ?? "");
            return error == null;
        }

        /// <summary>Writes notation that <see cref="Parse"/> reads, without a count of 1 or a modifier of 0: "d6", "2d6+5", "3d8-2".</summary>
        public override readonly string ToString()
        {
            // Not the library's printer, which refuses the invalid rolls that logs most need to show.
            CultureInfo culture = CultureInfo.InvariantCulture;
            string count = diceCount == 1 ? "" : diceCount.ToString(culture);
            return count + "d" + faceCount.ToString(culture) + modifier.ToString("+0;-0;''", culture);
        }

        /// <summary>The same roll as an expression, to compose it or to roll it into an outcome.</summary>
        /// <exception cref="InvalidOperationException">This roll is not <see cref="IsValid">valid</see>.</exception>
        public readonly DiceExpression ToExpression()
        {
            ThrowUnlessValid(this);
            return DiceExpression.Parse(ToString());
        }

        /// <summary>Whether both have the same dice count, face count and modifier.</summary>
        public readonly bool Equals(DiceRoll other) =>
            diceCount == other.diceCount && faceCount == other.faceCount && modifier == other.modifier;

        /// <inheritdoc/>
        public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is DiceRoll other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => unchecked((((diceCount * 397) + faceCount) * 397) + modifier);

        /// <inheritdoc cref="Equals(DiceRoll)"/>
        public static bool operator ==(DiceRoll left, DiceRoll right) => left.Equals(right);

        /// <summary>Whether the two differ in any of their three numbers.</summary>
        public static bool operator !=(DiceRoll left, DiceRoll right) => !left.Equals(right);

        private static bool TryParse(string notation, out DiceRoll roll, Native.DiceError* error)
        {
            DicePlugin.Require();
            DiceRoll parsed = default;
            Span<byte> bytes = Utf8.Encode(notation, stackalloc byte[Utf8.ScratchSize]);
            fixed (byte* text = bytes)
            {
                DiceStatus status = dice_roll_parse_n(text, (nuint)bytes.Length, (Native.DiceRoll*)&parsed, error);
                roll = parsed;
                return status == DiceStatus.Ok;
            }
        }

        [BurstDiscard]
        private static void ThrowOutOfRange(DiceRoll roll)
        {
            (string name, string cause) = roll.Fault();
            throw new ArgumentOutOfRangeException(name, cause);
        }

        /// <summary>Which number keeps it from being valid, and why.</summary>
        private readonly (string Name, string Cause) Fault() =>
            !HasValidCount ? (nameof(diceCount), FormattableString.Invariant($"a DiceRoll has 1 to {MAX_DICE} dice, not {diceCount}"))
            : !HasValidFaces ? (nameof(faceCount), FormattableString.Invariant($"a DiceRoll has 2 to {int.MaxValue} faces, not {faceCount}"))
            : (Greatest - modifier > int.MaxValue ? nameof(faceCount) : nameof(modifier), $"the greatest total, {Greatest}, does not fit a 32-bit integer");
    }
}
