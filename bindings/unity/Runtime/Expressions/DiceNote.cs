#nullable enable

using System;

namespace DiceCore
{
    /// <summary>A warning of text that is accepted, but often means something else: see <see cref="DiceExpression.Notes"/>.</summary>
    public sealed partial record DiceNote
    {
        internal DiceNote(DiceNoteKind kind, Range span, string message, string? spelling) =>
            (Kind, Span, Message, Spelling) = (kind, span, message, spelling);

        /// <summary>What it warns of. Branch on this: the wording of messages may change.</summary>
        public DiceNoteKind Kind { get; }

        /// <summary>The part of <see cref="DiceExpression.Text"/> that it is about.</summary>
        public Range Span { get; }

        /// <summary>What the text does here, in English.</summary>
        public string Message { get; }

        /// <summary>What to put in place of <see cref="Span"/> for the other meaning, or null. The whole text then parses.</summary>
        public string? Spelling { get; }

        /// <summary>The message, and the spelling on a second line.</summary>
        public override string ToString() => Spelling == null ? Message : $"{Message}\nhint: for the other meaning, write `{Spelling}`";
    }
}
