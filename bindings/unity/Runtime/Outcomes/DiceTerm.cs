#nullable enable

using System;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A part of a result that has a subtotal of its own.</summary>
    public readonly partial struct DiceTerm
    {
        private readonly NotationText? text;
        private readonly uint flags;
        private readonly uint start;
        private readonly uint end;
        private readonly uint labelStart;
        private readonly uint labelEnd;

        internal unsafe DiceTerm(Native.DiceTerm* record, uint firstOfResult, NotationText text, in OutcomeTexts lent, ReadOnlySlice<RolledDie> dice)
        {
            this.text = text;
            flags = record->flags;
            (start, end) = (record->start, record->end);
            (labelStart, labelEnd) = (record->label_start, record->label_end);
            Kind = (DiceTermKind)record->kind;
            Sides = (int)record->sides;
            Subtotal = new DiceTotal(record->subtotal);
            Parent = record->parent < 0 ? null : record->parent - (int)firstOfResult;
            (Word, Name) = (lent.One(record->word), lent.One(record->name));
            Dice = dice;
        }

        /// <summary>What it is.</summary>
        public DiceTermKind Kind { get; }

        /// <summary>Where it stands in <see cref="DiceOutcome.Text"/>, without its label.</summary>
        public Range Span => text?.ToRange(start, end) ?? default;

        /// <summary>The text of its span.</summary>
        public string Text => text?.Part(start, end) ?? "";

        /// <summary>Its label, as typed and without the brackets, or null.</summary>
        public string? Label => Has(DICE_TERM_LABELLED) ? text!.Part(labelStart, labelEnd) : null;

        /// <summary>Where its label stands in <see cref="DiceOutcome.Text"/>, without the brackets, or null.</summary>
        public Range? LabelSpan => Has(DICE_TERM_LABELLED) ? text!.ToRange(labelStart, labelEnd) : null;

        /// <summary>How many sides its dice have, or how many cards a deal's deck has. Zero for a kind that has no dice.</summary>
        public int Sides { get; }

        /// <summary>Its own value, before any arithmetic around it. Zero unless <see cref="IsNumber"/>.</summary>
        public DiceTotal Subtotal { get; }

        /// <summary>Whether its value is a number, and neither a word nor symbol dice.</summary>
        public bool IsNumber => !Has(DICE_TERM_NOT_A_NUMBER);

        /// <summary>Its value if that is a word, or null.</summary>
        public string? Word { get; }

        /// <summary>The name that it binds, without its @, or null if it is no binding.</summary>
        public string? Name { get; }

        /// <summary>The index in <see cref="DiceResult.Terms"/> of the term that it stands inside, or null.</summary>
        public int? Parent { get; }

        /// <summary>Its dice, as they joined the pool or as <c>s</c> sorted them. Only a dice term, a <c>chance</c>, a <c>between</c> and a <c>deal</c> have any.</summary>
        public ReadOnlySlice<RolledDie> Dice { get; }

        /// <summary>Whether its dice have listed faces, as <c>dF</c> has, and are not numbered from 1.</summary>
        public bool IsCustom => Has(DICE_TERM_CUSTOM);

        /// <summary>Whether its subtotal is successes less failures, and not a sum.</summary>
        public bool IsCount => Has(DICE_TERM_COUNT);

        /// <summary>Whether an odd number of minus signs apply to it, as to the d4 of <c>d20-d4</c>.</summary>
        public bool IsSubtracted => Has(DICE_TERM_SUBTRACTED);

        /// <summary>Whether it is, or is inside, an entry that its group dropped or an argument that lost a <c>min</c>, <c>max</c> or <c>clamp</c>.</summary>
        public bool IsDropped => Has(DICE_TERM_DROPPED);

        /// <summary>Whether it is an entry that its group counted.</summary>
        public bool IsSuccess => Has(DICE_TERM_SUCCESS);

        /// <summary>Whether it is an entry that its group's <c>f</c> subtracted.</summary>
        public bool IsFailure => Has(DICE_TERM_FAILURE);

        /// <summary>Its text and its value: "2d6 = 7". Symbol dice have only their text.</summary>
        public override string ToString() => IsNumber ? $"{Text} = {Subtotal}" : Word == null ? Text : $"{Text} = \"{Word}\"";

        private bool Has(uint flag) => (flags & flag) != 0;
    }
}
