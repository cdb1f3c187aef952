#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    /// <summary>What a change to an expression applies to: the whole roll, a label or one term. A label and a term convert to it.</summary>
    public readonly partial struct DicePart : IEquatable<DicePart>
    {
        private DicePart(string? label, WrittenTerm? term) => (Label, Term) = (label, term);

        /// <summary>The whole roll, which is also <c>default</c>. A change to the whole of a line that has several rolls with ; between them is refused.</summary>
        public static DicePart Whole => default;

        internal string? Label { get; }

        internal WrittenTerm? Term { get; }

        /// <summary>Everything that has this label, which is matched exactly. If nothing has, a change gives the same roll.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="label"/> is null.</exception>
        public static implicit operator DicePart(string label) => new DicePart(label ?? throw new ArgumentNullException(nameof(label)), null);

        /// <summary>One of the <see cref="DiceExpression.Terms"/> of the expression that is to be changed.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="term"/> is null.</exception>
        public static implicit operator DicePart(WrittenTerm term) => new DicePart(null, term ?? throw new ArgumentNullException(nameof(term)));

        /// <summary>Whether both are the whole roll, the same label or the same term.</summary>
        public bool Equals(DicePart other) => Label == other.Label && Term == other.Term;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => obj is DicePart other && Equals(other);

        /// <inheritdoc/>
        public override int GetHashCode() => HashCode.Combine(Label, Term);

        /// <inheritdoc cref="Equals(DicePart)"/>
        public static bool operator ==(DicePart left, DicePart right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DicePart left, DicePart right) => !left.Equals(right);
    }
}
