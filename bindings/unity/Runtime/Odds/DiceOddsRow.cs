#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    /// <summary>The chances of one total.</summary>
    public readonly struct DiceOddsRow : IEquatable<DiceOddsRow>
    {
        /// <summary>A row with these chances. A serialiser reads it back with this.</summary>
#if NET8_0_OR_GREATER
        [System.Text.Json.Serialization.JsonConstructor]
#endif
        [Saving.Preserve]
        public DiceOddsRow(DiceTotal value, string? word, double probability, double atLeast, double atMost) =>
            (Value, Word, Probability, AtLeast, AtMost) = (value, word, probability, atLeast, atMost);

        internal DiceOddsRow(in Native.DiceOddsRow row, ReadOnlySlice<string> words)
        {
            (Value, Probability, AtLeast, AtMost) = (new DiceTotal(row.value), row.probability, row.at_least, row.at_most);
            Word = words.Count == 0 ? null : words[Value.FloorToInt()];
        }

        /// <summary>The total.</summary>
        public DiceTotal Value { get; }

        /// <summary>The word that the total stands for, or null if the roll is a number.</summary>
        public string? Word { get; }

        /// <summary>The chance of exactly that.</summary>
        public double Probability { get; }

        /// <summary>The chance of that or more.</summary>
        public double AtLeast { get; }

        /// <summary>The chance of that or less.</summary>
        public double AtMost { get; }

        /// <summary>Whether both have the same total and word, and exactly the same chances.</summary>
        public bool Equals(DiceOddsRow other) =>
            Value == other.Value && Word == other.Word && Probability == other.Probability && AtLeast == other.AtLeast && AtMost == other.AtMost;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceOddsRow other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Value, Word, Probability);

        /// <inheritdoc cref="Equals(DiceOddsRow)"/>
        public static bool operator ==(DiceOddsRow left, DiceOddsRow right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceOddsRow left, DiceOddsRow right) => !left.Equals(right);
    }
}
