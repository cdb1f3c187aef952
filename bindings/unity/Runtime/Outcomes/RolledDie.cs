#nullable enable

using System;
using System.Globalization;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One die of a term.</summary>
    public partial struct RolledDie : IFormattable
    {
        private Breakdown? parts;
        private int version;
        private uint flags;
        private int firstFace;
        private int faceCount;
        private int firstSymbol;
        private int symbolCount;

        /// <summary>What it is worth after rerolls, explosions and clamps. For a symbol die, the number of its side, and for a card with symbols, the number of its entry in the deck.</summary>
        public long Value { get; private set; }

        /// <summary>The symbols that it shows. The list is empty for a numbered die and for a blank face.</summary>
        public readonly ReadOnlySlice<string> Symbols => symbolCount == 0 ? default : new ReadOnlySlice<string>(parts?.Texts, version, firstSymbol, symbolCount);

        /// <summary>How many sides it has. For a card, that is how many cards were left.</summary>
        public int Sides { get; private set; }

        /// <summary>Its index in <see cref="DiceOutcome.Dice"/>, by which a reroll chooses it.</summary>
        public int Index { get; private set; }

        /// <summary>The index of its term in <see cref="DiceResult.Terms"/>.</summary>
        public int TermIndex { get; private set; }

        /// <summary>Every face that it showed, in order: those that were rerolled, the one that stood, then its chain.</summary>
        public readonly ReadOnlySlice<DiceFace> Faces => new ReadOnlySlice<DiceFace>(parts?.Faces, version, firstFace, faceCount);

        /// <summary>Whether neither it nor its term was dropped.</summary>
        public readonly bool IsKept => Has(DICE_DIE_KEPT);

        /// <summary>Whether a keep or drop of its own term left it out.</summary>
        public readonly bool IsDropped => Has(DICE_DIE_DROPPED);

        /// <summary>Whether a modifier replaced its first face.</summary>
        public readonly bool IsRerolled => Has(DICE_DIE_REROLLED);

        /// <summary>Whether <see cref="DiceOutcome.Reroll(IRandomSource, int[])"/> threw it again.</summary>
        public readonly bool IsThrownAgain => Has(DICE_DIE_THROWN_AGAIN);

        /// <summary>Whether it drew another face, for its own chain or for an extra die.</summary>
        public readonly bool IsExploded => Has(DICE_DIE_EXPLODED);

        /// <summary>Whether another die's explosion added it to the pool.</summary>
        public readonly bool IsExtra => Has(DICE_DIE_EXTRA);

        /// <summary>Whether <c>min</c> or <c>max</c> changed its value.</summary>
        public readonly bool IsClamped => Has(DICE_DIE_CLAMPED);

        /// <summary>Whether its term counted it.</summary>
        public readonly bool IsSuccess => Has(DICE_DIE_SUCCESS);

        /// <summary>Whether its term's <c>f</c> subtracted it.</summary>
        public readonly bool IsFailure => Has(DICE_DIE_FAILURE);

        /// <summary>Whether the face that stood after any rerolls is the die's highest: a natural 20.</summary>
        public readonly bool IsNaturalHighest => Has(DICE_DIE_NATURAL_HIGHEST);

        /// <summary>Whether the face that stood after any rerolls is the die's lowest: a natural 1.</summary>
        public readonly bool IsNaturalLowest => Has(DICE_DIE_NATURAL_LOWEST);

        /// <summary>Its <see cref="Value"/>.</summary>
        public override readonly string ToString() => Value.ToString(CultureInfo.InvariantCulture);

        /// <summary>Its <see cref="Value"/> in a numeric format, such as "+0;-0".</summary>
        public readonly string ToString(string? format, IFormatProvider? formatProvider = null) => ((DiceTotal)Value).ToString(format, formatProvider);

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe void Fill(Breakdown parts, Native.DiceRolledDie* record, int index, uint firstTermOfResult)
        {
            Pool.Store(ref this.parts, parts);
            (version, flags) = (parts.Dice.Version, record->flags);
            (firstFace, faceCount) = ((int)record->first_face, (int)record->face_count);
            (firstSymbol, symbolCount) = ((int)record->first_symbol - 1, (int)record->symbol_count);
            Value = record->value;
            Sides = (int)record->sides;
            (Index, TermIndex) = (index, (int)(record->term - firstTermOfResult));
        }

        private readonly bool Has(uint flag) => (flags & flag) != 0;
    }
}
