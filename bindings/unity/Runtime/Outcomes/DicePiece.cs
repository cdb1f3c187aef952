#nullable enable

using System;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One piece of a <see cref="DiceDescription"/>.</summary>
    public readonly partial struct DicePiece
    {
        private readonly ReadOnlySlice<char> text;

        internal unsafe DicePiece(Native.DicePiece* record, int firstTerm, ReadOnlySlice<char> text, string? key)
        {
            this.text = text;
            Key = key;
            Kind = (DicePieceKind)record->kind;
            Value = (record->flags & DICE_PIECE_HAS_VALUE) != 0 ? new DiceTotal(record->value) : null;
            TermIndex = record->term < 0 ? null : record->term - firstTerm;
            DieIndex = record->die < 0 ? null : record->die;
        }

        /// <summary>What it is.</summary>
        public DicePieceKind Kind { get; }

        /// <summary>Its English text. Escape it for your markup: it may be a user's own, and an operator may hold a &lt;.</summary>
        /// <exception cref="InvalidOperationException">The description has been filled again or disposed.</exception>
        public ReadOnlySpan<char> Text => text.AsSpan();

        /// <summary>The text of a variable, name, label, word or symbol as a string, to look up a translation. Otherwise it is null.</summary>
        public string? Key { get; }

        /// <summary>The number that it stands for, such as what a variable was, or null.</summary>
        public DiceTotal? Value { get; }

        /// <summary>The index in <see cref="DiceResult.Terms"/> of the innermost term that it belongs to, or null.</summary>
        public int? TermIndex { get; }

        /// <summary>The index in <see cref="DiceOutcome.Dice"/> of the die that it shows or marks, or null.</summary>
        public int? DieIndex { get; }

        /// <summary>Its <see cref="Text"/>.</summary>
        public override string ToString() => Text.ToString();
    }
}
