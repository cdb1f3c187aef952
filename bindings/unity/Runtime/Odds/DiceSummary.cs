#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The true range and the mean of a result.</summary>
    public readonly struct DiceSummary : IEquatable<DiceSummary>
    {
        /// <summary>A summary with this range and mean. A serialiser reads it back with this.</summary>
#if NET8_0_OR_GREATER
        [System.Text.Json.Serialization.JsonConstructor]
#endif
        [Saving.Preserve]
        public DiceSummary(DiceTotal? min, DiceTotal? max, bool knowsBounds, double mean) =>
            (Min, Max, KnowsBounds, Mean) = (min, max, knowsBounds, mean);

        internal DiceSummary(in Native.DiceSummary summary)
        {
            Min = (summary.flags & DICE_SUMMARY_HAS_MIN) != 0 ? new DiceTotal(summary.min) : default(DiceTotal?);
            Max = (summary.flags & DICE_SUMMARY_HAS_MAX) != 0 ? new DiceTotal(summary.max) : default(DiceTotal?);
            KnowsBounds = (summary.flags & DICE_SUMMARY_UNKNOWN_BOUND) == 0;
            Mean = summary.mean;
        }

        /// <summary>The least total, or null if there is none.</summary>
        /// <remarks>It is also null if it is only unknown, which <see cref="KnowsBounds"/> tells apart.</remarks>
        public DiceTotal? Min { get; }

        /// <summary>The greatest total, or null if there is none, as for <c>d6!</c>.</summary>
        /// <inheritdoc cref="Min" path="/remarks"/>
        public DiceTotal? Max { get; }

        /// <summary>
        /// Whether a <see cref="Min"/> or <see cref="Max"/> that is null does not exist. In a rule with a loop or with a name that
        /// explodes, it may only be that none could be proved.
        /// </summary>
        public bool KnowsBounds { get; }

        /// <summary>The mean total.</summary>
        public double Mean { get; }

        /// <summary>Whether both have the same range and exactly the same mean.</summary>
        public bool Equals(DiceSummary other) => Min == other.Min && Max == other.Max && KnowsBounds == other.KnowsBounds && Mean == other.Mean;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceSummary other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Min, Max, KnowsBounds, Mean);

        /// <inheritdoc cref="Equals(DiceSummary)"/>
        public static bool operator ==(DiceSummary left, DiceSummary right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceSummary left, DiceSummary right) => !left.Equals(right);
    }
}
