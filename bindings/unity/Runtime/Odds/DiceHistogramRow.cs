#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    /// <summary>How often a simulation rolled one total.</summary>
    public readonly struct DiceHistogramRow : IEquatable<DiceHistogramRow>
    {
        /// <summary>A row with this count. A serialiser reads it back with this.</summary>
#if NET8_0_OR_GREATER
        [System.Text.Json.Serialization.JsonConstructor]
#endif
        [Saving.Preserve]
        public DiceHistogramRow(DiceTotal value, string? word, long count) =>
            (Value, Word, Count) = (value, word, count);

        internal DiceHistogramRow(in Native.DiceHistogramRow row, ReadOnlySlice<string> words)
        {
            (Value, Count) = (new DiceTotal(row.value), (long)row.count);
            Word = words.Count == 0 ? null : words[Value.FloorToInt()];
        }

        /// <summary>The total.</summary>
        public DiceTotal Value { get; }

        /// <summary>The word that the total stands for, or null if the roll is a number.</summary>
        public string? Word { get; }

        /// <summary>How often it was rolled.</summary>
        public long Count { get; }

        /// <summary>Whether both have the same total, word and count.</summary>
        public bool Equals(DiceHistogramRow other) => Value == other.Value && Word == other.Word && Count == other.Count;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceHistogramRow other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Value, Word, Count);

        /// <inheritdoc cref="Equals(DiceHistogramRow)"/>
        public static bool operator ==(DiceHistogramRow left, DiceHistogramRow right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceHistogramRow left, DiceHistogramRow right) => !left.Equals(right);
    }
}
