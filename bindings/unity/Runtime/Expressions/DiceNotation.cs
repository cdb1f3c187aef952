#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.Serialization;
using DiceCore.Saving;

namespace DiceCore
{
    /// <summary>The full notation as a field that Unity serialises, and shows with its odds in the Inspector.</summary>
    /// <remarks>It stores its text, parses it on first use and again when the text changes, and needs no disposing.</remarks>
    [Serializable]
    [DataContract]
    [TypeConverter(typeof(TextConverter))]
    public sealed partial class DiceNotation : IEquatable<DiceNotation>
    {
#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        [DataMember]
        private string? notation;

        [NonSerialized]
        private DiceExpression? parsed;

        /// <summary>An empty field.</summary>
        public DiceNotation()
        {
        }

        /// <summary>A field with this text, which is not read until it is used.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="notation"/> is null.</exception>
        public DiceNotation(string notation) => this.notation = notation ?? throw new ArgumentNullException(nameof(notation));

        /// <summary>The notation as it was typed.</summary>
        public string Text => notation ?? "";

        /// <summary>Whether it has any text.</summary>
        public bool IsSet => !string.IsNullOrWhiteSpace(notation);

        /// <summary>The parsed text, for outcomes and odds.</summary>
        /// <exception cref="FormatException">The text is refused. The inner exception is a <see cref="DiceException"/>.</exception>
        public DiceExpression Expression =>
            TryGetExpression(out DiceExpression? expression, out DiceError? error) ? expression : throw error.ToFormatException();

        /// <summary>Gives the parsed text, or returns false and says why it is refused.</summary>
        public bool TryGetExpression([NotNullWhen(true)] out DiceExpression? expression, [NotNullWhen(false)] out DiceError? error)
        {
            (expression, error) = (parsed, null);
            if (expression != null && !expression.IsDisposed && expression.Text == notation)
            {
                return true;
            }
            // The old expression is left to the collector, since a caller may still hold it.
            bool isValid = DiceExpression.TryParse(notation, out expression, out error);
            parsed = expression;
            return isValid;
        }

        /// <exception cref="FormatException">The text is refused.</exception>
        /// <inheritdoc cref="DiceExpression.Roll"/>
        public int Roll(IRandomSource rng, DiceInputs inputs = default) => Expression.Roll(rng, inputs);

        /// <inheritdoc cref="Text"/>
        public override string ToString() => Text;

        /// <summary>Whether both have exactly the same <see cref="Text"/>, which is not parsed for this.</summary>
        public bool Equals([NotNullWhen(true)] DiceNotation? other) => Text == other?.Text;

        /// <inheritdoc/>
        public override bool Equals([NotNullWhen(true)] object? obj) => Equals(obj as DiceNotation);

        /// <inheritdoc/>
        public override int GetHashCode() => Text.GetHashCode();

        /// <inheritdoc cref="Equals(DiceNotation)"/>
        public static bool operator ==(DiceNotation? left, DiceNotation? right) => Equals(left, right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(DiceNotation? left, DiceNotation? right) => !Equals(left, right);
    }
}
