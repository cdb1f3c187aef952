#nullable enable

using System;
using System.Globalization;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One die of a term.</summary>
    public readonly partial struct RolledDie : IFormattable
    {
        private readonly uint flags;

        internal unsafe RolledDie(Native.DiceRolledDie* record, int index, int termIndex, ReadOnlySlice<DiceFace> faces, ReadOnlySlice<string> symbols)
        {
            flags = record->flags;
            Value = record->value;
            Sides = (int)record->sides;
            (Index, TermIndex) = (index, termIndex);
            Faces = faces;
            Symbols = symbols;
        }

        /// <summary>What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side, and for a card with symbols, the number of its entry in the deck.</summary>
        public long Value { get; }

        /// <summary>The symbols that it shows. The list is empty for a numbered die and for a blank face.</summary>
        public ReadOnlySlice<string> Symbols { get; }

        /// <summary>How many sides it has. For a card, that is how many cards were left.</summary>
        public int Sides { get; }

        /// <summary>Its index in <see cref="DiceOutcome.Dice"/>, by which a reroll chooses it.</summary>
        public int Index { get; }

        /// <summary>The index of its term in <see cref="DiceResult.Terms"/>.</summary>
        public int TermIndex { get; }

        /// <summary>Every face that it showed, in order: those that were rerolled, the one that stood, then its chain.</summary>
        public ReadOnlySlice<DiceFace> Faces { get; }

        /// <summary>Whether neither it nor its term was dropped.</summary>
        public bool IsKept => Has(DICE_DIE_KEPT);

        /// <summary>Whether a keep or drop of its own term left it out.</summary>
        public bool IsDropped => Has(DICE_DIE_DROPPED);

        /// <summary>Whether a modifier replaced its first face.</summary>
        public bool IsRerolled => Has(DICE_DIE_REROLLED);

        /// <summary>Whether <see cref="DiceOutcome.Reroll(IRandomSource, int[])"/> threw it again.</summary>
        public bool IsThrownAgain => Has(DICE_DIE_THROWN_AGAIN);

        /// <summary>Whether it drew another face, for its own chain or for an extra die.</summary>
        public bool IsExploded => Has(DICE_DIE_EXPLODED);

        /// <summary>Whether another die's explosion added it to the pool.</summary>
        public bool IsExtra => Has(DICE_DIE_EXTRA);

        /// <summary>Whether <c>min</c> or <c>max</c> changed its value.</summary>
        public bool IsClamped => Has(DICE_DIE_CLAMPED);

        /// <summary>Whether its term counted it.</summary>
        public bool IsSuccess => Has(DICE_DIE_SUCCESS);

        /// <summary>Whether its term's <c>f</c> subtracted it.</summary>
        public bool IsFailure => Has(DICE_DIE_FAILURE);

        /// <summary>Whether the face that stood after any rerolls is the die's highest: a natural 20.</summary>
        public bool IsNaturalHighest => Has(DICE_DIE_NATURAL_HIGHEST);

        /// <summary>Whether the face that stood after any rerolls is the die's lowest: a natural 1.</summary>
        public bool IsNaturalLowest => Has(DICE_DIE_NATURAL_LOWEST);

        /// <summary>Its <see cref="Value"/>.</summary>
        public override string ToString() => Value.ToString(CultureInfo.InvariantCulture);

        /// <summary>Its <see cref="Value"/> in a numeric format, such as "+0;-0".</summary>
        public string ToString(string? format, IFormatProvider? formatProvider = null) => ((DiceTotal)Value).ToString(format, formatProvider);

        private bool Has(uint flag) => (flags & flag) != 0;
    }
}
