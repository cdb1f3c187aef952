#nullable enable

namespace DiceCore
{
    /// <summary>How often a simulation rolled one total.</summary>
    public readonly struct DiceHistogramRow
    {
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
    }
}
