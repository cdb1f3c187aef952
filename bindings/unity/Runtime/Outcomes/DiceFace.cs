#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using System.Globalization;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One face that a die showed.</summary>
    public readonly struct DiceFace : IFormattable, IEquatable<DiceFace>
    {
        private readonly uint flags;

        /// <summary>A face with these marks. A serialiser reads it back with this.</summary>
#if NET8_0_OR_GREATER
        [System.Text.Json.Serialization.JsonConstructor]
#endif
        [Saving.Preserve]
        public DiceFace(long value, bool isRerolled, bool isExploded) =>
            (Value, flags) = (value, (isRerolled ? DICE_FACE_REROLLED : 0) | (isExploded ? DICE_FACE_EXPLODED : 0));

        internal unsafe DiceFace(Native.DiceFace* record)
        {
            flags = record->flags;
            Value = record->value;
        }

        /// <summary>The number on the face, before any penetration or clamp.</summary>
        public long Value { get; }

        /// <summary>Whether the next face replaced it.</summary>
        public bool IsRerolled => (flags & DICE_FACE_REROLLED) != 0;

        /// <summary>Whether it made the die explode.</summary>
        public bool IsExploded => (flags & DICE_FACE_EXPLODED) != 0;

        /// <summary>Its <see cref="Value"/>.</summary>
        public override string ToString() => Value.ToString(CultureInfo.InvariantCulture);

        /// <summary>Its <see cref="Value"/> in a numeric format, such as "+0;-0".</summary>
        public string ToString(string? format, IFormatProvider? formatProvider = null) => ((DiceTotal)Value).ToString(format, formatProvider);

        /// <summary>Whether both have the same number and marks.</summary>
        public bool Equals(DiceFace other) => Value == other.Value && flags == other.flags;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceFace other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Value, flags);

        /// <inheritdoc cref="Equals(DiceFace)"/>
        public static bool operator ==(DiceFace left, DiceFace right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceFace left, DiceFace right) => !left.Equals(right);
    }
}
