#nullable enable

using System;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A part of a result that has a subtotal of its own.</summary>
    public partial struct DiceTerm
    {
        private Breakdown? parts;
        private NotationText? text;
        private string? word;
        private string? name;
        private int version;
        private uint flags;
        private uint start;
        private uint end;
        private uint labelStart;
        private uint labelEnd;
        private int parent;
        private int firstDie;
        private int dieCount;

        /// <summary>What it is.</summary>
        public DiceTermKind Kind { get; private set; }

        /// <summary>Where it stands in <see cref="DiceOutcome.Text"/>, without its label.</summary>
        public readonly Range Span => text?.ToRange(start, end) ?? default;

        /// <summary>The text of its span.</summary>
        public readonly string Text => text?.Part(start, end) ?? "";

        /// <summary>Its label, as typed and without the brackets, or null.</summary>
        public readonly string? Label => Has(DICE_TERM_LABELLED) ? text!.Part(labelStart, labelEnd) : null;

        /// <summary>Where its label stands in <see cref="DiceOutcome.Text"/>, without the brackets, or null.</summary>
        public readonly Range? LabelSpan => Has(DICE_TERM_LABELLED) ? text!.ToRange(labelStart, labelEnd) : null;

        /// <summary>How many sides its dice have, or how many cards a deal's deck has. Zero for a kind that has no dice.</summary>
        public int Sides { get; private set; }

        /// <summary>Its own value, before any arithmetic around it. Zero unless <see cref="IsNumber"/>.</summary>
        public DiceTotal Subtotal { get; private set; }

        /// <summary>Whether its value is a number, and neither a word nor symbol dice.</summary>
        public readonly bool IsNumber => !Has(DICE_TERM_NOT_A_NUMBER);

        /// <summary>Its value if that is a word, or null.</summary>
        public readonly string? Word => word;

        /// <summary>The name that it binds, without its @, or null if it is no binding.</summary>
        public readonly string? Name => name;

        /// <summary>The index in <see cref="DiceResult.Terms"/> of the term that it stands inside, or null.</summary>
        public readonly int? Parent => parent < 0 || parts == null ? null : parent;

        /// <summary>Its dice, as they joined the pool or as <c>s</c> sorted them. Only a dice term, a <c>chance</c>, a <c>between</c> and a <c>deal</c> have any.</summary>
        public readonly ReadOnlySlice<RolledDie> Dice => new ReadOnlySlice<RolledDie>(parts?.Dice, version, firstDie, dieCount);

        /// <summary>Whether its dice have listed faces, as <c>dF</c> has, and are not numbered from 1.</summary>
        public readonly bool IsCustom => Has(DICE_TERM_CUSTOM);

        /// <summary>Whether its subtotal is successes less failures, and not a sum.</summary>
        public readonly bool IsCount => Has(DICE_TERM_COUNT);

        /// <summary>Whether an odd number of minus signs apply to it, as to the d4 of <c>d20-d4</c>.</summary>
        public readonly bool IsSubtracted => Has(DICE_TERM_SUBTRACTED);

        /// <summary>Whether it is, or is inside, an entry that its group dropped or an argument that lost a <c>min</c>, <c>max</c> or <c>clamp</c>.</summary>
        public readonly bool IsDropped => Has(DICE_TERM_DROPPED);

        /// <summary>Whether it is an entry that its group counted.</summary>
        public readonly bool IsSuccess => Has(DICE_TERM_SUCCESS);

        /// <summary>Whether it is an entry that its group's <c>f</c> subtracted.</summary>
        public readonly bool IsFailure => Has(DICE_TERM_FAILURE);

        /// <summary>Its text and its value: "2d6 = 7". Symbol dice have only their text.</summary>
        public override readonly string ToString() => IsNumber ? $"{Text} = {Subtotal}" : Word == null ? Text : $"{Text} = \"{Word}\"";

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe void Fill(Breakdown parts, Native.DiceTerm* record, uint firstOfResult, NotationText text)
        {
            Pool.Store(ref this.parts, parts);
            Pool.Store(ref this.text, text);
            Pool.Store(ref word, parts.Text(record->word));
            Pool.Store(ref name, parts.Text(record->name));
            (version, flags) = (parts.Terms.Version, record->flags);
            (start, end) = (record->start, record->end);
            (labelStart, labelEnd) = (record->label_start, record->label_end);
            (firstDie, dieCount) = ((int)record->first_die, (int)record->die_count);
            parent = record->parent - (int)firstOfResult;
            Kind = (DiceTermKind)record->kind;
            Sides = (int)record->sides;
            Subtotal = new DiceTotal(record->subtotal);
        }

        private readonly bool Has(uint flag) => (flags & flag) != 0;
    }
}
