#nullable enable

using System;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A dice term, a group, a <c>chance</c>, a <c>between</c>, a <c>deal</c>, another labelled value or a binding, as it is written: see <see cref="DiceExpression.Terms"/>.</summary>
    public sealed partial record WrittenTerm
    {
        private readonly uint flags;

        internal WrittenTerm(in Native.DiceWrittenTerm record, int index, NotationText text, ReadOnlySlice<string> names)
        {
            (flags, Index, Notation) = (record.flags, index, text.Text);
            Kind = (DiceTermKind)record.kind;
            Span = text.ToRange(record.start, record.end);
            LabelSpan = (flags & DICE_TERM_LABELLED) != 0 ? text.ToRange(record.label_start, record.label_end) : null;
            Name = record.name < 0 ? null : names[record.name];
            Count = record.count < 0 ? null : record.count;
            Sides = record.sides < 0 ? null : record.sides;
        }

        /// <summary>Its index among the terms of its expression.</summary>
        public int Index { get; }

        /// <summary>What it is.</summary>
        public DiceTermKind Kind { get; }

        /// <summary>Where it stands in <see cref="DiceExpression.Text"/>, without its label.</summary>
        public Range Span { get; }

        /// <summary>The text of its span.</summary>
        public string Text => Notation[Span];

        /// <summary>Its label, as typed and without the brackets, or null.</summary>
        public string? Label => LabelSpan is Range span ? Notation[span] : null;

        /// <summary>Where its label stands in <see cref="DiceExpression.Text"/>, without the brackets, or null.</summary>
        public Range? LabelSpan { get; }

        /// <summary>The name that it binds, without its @, or null if it is no binding.</summary>
        public string? Name { get; }

        /// <summary>How many dice it begins with. It is null unless this is a dice term or a deal and that number is literal.</summary>
        public long? Count { get; }

        /// <summary>How many sides its dice have. It is null unless this is a dice term and they are literal.</summary>
        public int? Sides { get; }

        /// <inheritdoc cref="DiceTerm.IsCustom"/>
        public bool IsCustom => (flags & DICE_TERM_CUSTOM) != 0;

        /// <inheritdoc cref="DiceTerm.IsCount"/>
        public bool IsCount => (flags & DICE_TERM_COUNT) != 0;

        internal string Notation { get; }

        /// <summary>Its <see cref="Text"/>.</summary>
        public override string ToString() => Text;
    }
}
