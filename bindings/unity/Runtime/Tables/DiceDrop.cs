#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    /// <summary>One drop. It is a plain value, which you may keep after its <see cref="DiceDrops"/> are rolled into again.</summary>
    public readonly partial struct DiceDrop : IEquatable<DiceDrop>
    {
        private readonly string? made;

        internal DiceDrop(DiceTableRow row, long amount, string? made) => (Row, Amount, this.made) = (row, amount, made);

        /// <summary>Its text, with any links and notation in it filled in.</summary>
        public string Item => made ?? Row?.Item ?? "";

        /// <summary>How many dropped, which is at least 1.</summary>
        public long Amount { get; }

        /// <summary>The row that gave it, whose fields a game can read.</summary>
        public DiceTableRow Row { get; }

        /// <summary>Whether its text was made for this roll. If not, it is the <see cref="DiceTableRow.Item"/> of its row.</summary>
        public bool IsMade => made != null;

        /// <inheritdoc cref="Equals(DiceDrop)"/>
        public static bool operator ==(DiceDrop left, DiceDrop right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceDrop left, DiceDrop right) => !left.Equals(right);

        /// <summary>Whether both have the same row, text and amount.</summary>
        public bool Equals(DiceDrop other) => Row == other.Row && Amount == other.Amount && made == other.made;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DiceDrop other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Item, Amount);

        /// <summary>Its item, after its amount unless that is 1.</summary>
        public override string ToString() => Amount == 1 ? Item : FormattableString.Invariant($"{Amount} {Item}");
    }
}
