#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    /// <summary>The chances of one roll against another.</summary>
    public readonly struct DiceContest : IEquatable<DiceContest>
    {
        /// <summary>A contest with these chances. A serialiser reads it back with this.</summary>
#if NET8_0_OR_GREATER
        [System.Text.Json.Serialization.JsonConstructor]
#endif
        [Saving.Preserve]
        public DiceContest(double beats, double ties, double loses) =>
            (Beats, Ties, Loses) = (beats, ties, loses);

        internal DiceContest(in Native.DiceContest contest) => (Beats, Ties, Loses) = (contest.beats, contest.ties, contest.loses);

        /// <summary>The chance that the first is greater.</summary>
        public double Beats { get; }

        /// <summary>The chance that they are equal.</summary>
        public double Ties { get; }

        /// <summary>The chance that the first is less.</summary>
        public double Loses { get; }

        /// <summary>Whether both have exactly the same chances.</summary>
        public bool Equals(DiceContest other) => Beats == other.Beats && Ties == other.Ties && Loses == other.Loses;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceContest other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Beats, Ties, Loses);

        /// <inheritdoc cref="Equals(DiceContest)"/>
        public static bool operator ==(DiceContest left, DiceContest right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceContest left, DiceContest right) => !left.Equals(right);
    }
}
