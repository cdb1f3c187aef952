#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;

namespace DiceCore
{
    public sealed partial class DiceExpression : IEquatable<DiceExpression>
    {
        private string? tidy;

        /// <summary>Whether both have the same tidy notation: spacing, the case of operators and needless brackets make no difference.</summary>
        public bool Equals([NotNullWhen(true)] DiceExpression? other) => other is not null && (Text == other.Text || Tidy() == other.Tidy());

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => Equals(obj as DiceExpression);

        /// <inheritdoc/>
        public override int GetHashCode() => Tidy().GetHashCode();

        /// <inheritdoc cref="Equals(DiceExpression)"/>
        public static bool operator ==(DiceExpression? left, DiceExpression? right) => Equals(left, right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceExpression? left, DiceExpression? right) => !Equals(left, right);

        private string Tidy()
        {
            if (tidy == null)
            {
                // From a copy, so that disposing of a dictionary's key does not change its hash code.
                using DiceExpression copy = Parse(Text);
                tidy = copy.ToString();
            }
            return tidy;
        }
    }
}
