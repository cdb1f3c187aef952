#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using DiceCore.Interop;
using DiceCore.Saving;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A running checksum of rolls, which is the same on every platform and in every release: <c>checksum += outcome</c>.</summary>
    /// <remarks>
    /// Each peer starts from <c>default</c> and adds what it rolls. Their checksums differ from the first roll that differs
    /// in a die, a face or a total. It finds mistakes, and is no defence against cheating. Adding makes no garbage.
    /// </remarks>
    [Serializable]
    [TypeConverter(typeof(TextConverter))]
    public unsafe partial struct DiceChecksum : IEquatable<DiceChecksum>, IFormattable
    {
#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        private ulong value;

        /// <summary>Carries on from a <see cref="Value"/>.</summary>
        public DiceChecksum(ulong value) => this.value = value;

        /// <summary>The number to send to a peer.</summary>
        public readonly ulong Value => value;

        /// <summary>Adds every face of an outcome with the sides of its die, and every total.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="outcome"/> is null.</exception>
        /// <exception cref="InvalidOperationException">The outcome holds no roll.</exception>
        public static DiceChecksum operator +(DiceChecksum checksum, DiceOutcome outcome)
        {
            using NativeHandle.Loan loan = (outcome ?? throw new ArgumentNullException(nameof(outcome))).Borrow();
            outcome.RequireRoll();
            dice_checksum_add_outcome(&checksum.value, loan.As<Native.DiceOutcome>()).Check();
            return checksum;
        }

        /// <summary>Adds the number of drops, and then the item and the amount of each.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="drops"/> is null.</exception>
        public static DiceChecksum operator +(DiceChecksum checksum, DiceDrops drops)
        {
            using NativeHandle.Loan loan = (drops ?? throw new ArgumentNullException(nameof(drops))).Borrow();
            // The library does not see every failure, so its own drops may still be those of an earlier roll.
            if (drops.Count == 0)
            {
                return checksum + default(DiceTotal);
            }
            dice_checksum_add_drops(&checksum.value, loan.As<Native.DiceDrops>()).Check();
            return checksum;
        }

        /// <summary>Adds the total of a roll that has no outcome, such as a <see cref="DiceRoll"/>'s, or any other number that peers should agree on.</summary>
        public static DiceChecksum operator +(DiceChecksum checksum, DiceTotal total)
        {
            DicePlugin.Require();
            Native.DiceTotal added = total.ToNative();
            dice_checksum_add_total(&checksum.value, &added).Check();
            return checksum;
        }

        /// <inheritdoc cref="Equals(DiceChecksum)"/>
        public static bool operator ==(DiceChecksum left, DiceChecksum right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceChecksum left, DiceChecksum right) => !left.Equals(right);

        /// <summary>Whether both have the same <see cref="Value"/>.</summary>
        public readonly bool Equals(DiceChecksum other) => value == other.value;

        /// <inheritdoc/>
        public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is DiceChecksum other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => value.GetHashCode();

        /// <summary>Its value as 16 hex digits.</summary>
        public override readonly string ToString() => value.ToString("x16", CultureInfo.InvariantCulture);

        /// <summary>Its <see cref="Value"/> in a numeric format, such as "X16". With no format, or "G", it is <see cref="ToString()"/>.</summary>
        public readonly string ToString(string? format, IFormatProvider? formatProvider = null) =>
            format is null or "" or "G" ? ToString() : value.ToString(format, formatProvider);
    }
}
