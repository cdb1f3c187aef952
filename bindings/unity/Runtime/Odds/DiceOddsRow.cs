#nullable enable

namespace DiceCore
{
    /// <summary>The chances of one total.</summary>
    public readonly struct DiceOddsRow
    {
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
    }
}
