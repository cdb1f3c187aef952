#nullable enable

using System;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One piece of a <see cref="DiceDescription"/>.</summary>
    public partial struct DicePiece
    {
        private Pool<char>? text;
        private string? key;
        private int version;
        private int start;
        private int length;

        /// <summary>What it is.</summary>
        public DicePieceKind Kind { get; private set; }

        /// <summary>Its English text. Escape it for your markup: it may be a user's own, and an operator may hold a &lt;.</summary>
        /// <exception cref="InvalidOperationException">The description has been filled again or disposed.</exception>
        public readonly ReadOnlySpan<char> Text => new ReadOnlySlice<char>(text, version, start, length).AsSpan();

        /// <summary>The text of a variable, name, label, word or symbol as a string, to look up a translation. Otherwise it is null.</summary>
        public readonly string? Key => key;

        /// <summary>The number that it stands for, such as what a variable was, or null.</summary>
        public DiceTotal? Value { get; private set; }

        /// <summary>The index in <see cref="DiceResult.Terms"/> of the innermost term that it belongs to, or null.</summary>
        public int? TermIndex { get; private set; }

        /// <summary>The index in <see cref="DiceOutcome.Dice"/> of the die that it shows or marks, or null.</summary>
        public int? DieIndex { get; private set; }

        /// <summary>Its <see cref="Text"/>.</summary>
        public override readonly string ToString() => Text.ToString();

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe void Fill(Native.DicePiece* record, int firstTerm, Pool<char> text, int start, int length, string? key)
        {
            Pool.Store(ref this.text, text);
            Pool.Store(ref this.key, key);
            (version, this.start, this.length) = (text.Version, start, length);
            Kind = (DicePieceKind)record->kind;
            Value = (record->flags & DICE_PIECE_HAS_VALUE) != 0 ? new DiceTotal(record->value) : null;
            TermIndex = record->term < 0 ? null : record->term - firstTerm;
            DieIndex = record->die < 0 ? null : record->die;
        }
    }
}
