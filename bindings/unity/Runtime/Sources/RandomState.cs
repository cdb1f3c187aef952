#nullable enable

using System;
using System.ComponentModel;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.Serialization;
using DiceCore.Saving;

namespace DiceCore
{
    /// <summary>A saved generator, as a field that Unity and <c>JsonUtility</c> serialise.</summary>
    /// <remarks>It is a snapshot: later rolls do not change it. Every platform and later release restores it.</remarks>
    [Serializable]
    [DataContract]
    [TypeConverter(typeof(TextConverter))]
    public partial struct RandomState : IEquatable<RandomState>
    {
#if UNITY_5_3_OR_NEWER
        [UnityEngine.SerializeField]
#endif
        [DataMember]
        private string? state;

        /// <summary>Saves <paramref name="rng"/>.</summary>
        public RandomState(DiceRng rng) => state = rng.ToString();

        /// <summary>Whether anything was saved.</summary>
        public readonly bool IsSet => !string.IsNullOrEmpty(state);

        /// <summary>A new source that carries on from here.</summary>
        /// <exception cref="InvalidOperationException">Nothing was saved.</exception>
        /// <exception cref="FormatException">The state is damaged or of an unknown format.</exception>
        public readonly RandomSource Restore() =>
            IsSet ? RandomSource.Parse(state!) : throw new InvalidOperationException("the RandomState is not set: nothing was saved in it");

        /// <summary>The state as 82 hex digits, or the empty string if it is not set.</summary>
        public override readonly string ToString() => state ?? "";

        /// <summary>Whether both hold the same state, or neither is set.</summary>
        public readonly bool Equals(RandomState other) => StringComparer.OrdinalIgnoreCase.Equals(ToString(), other.ToString());

        /// <inheritdoc/>
        public override readonly bool Equals([NotNullWhen(true)] object? obj) => obj is RandomState other && Equals(other);

        /// <inheritdoc/>
        public override readonly int GetHashCode() => StringComparer.OrdinalIgnoreCase.GetHashCode(ToString());

        /// <inheritdoc cref="Equals(RandomState)"/>
        public static bool operator ==(RandomState left, RandomState right) => left.Equals(right);

        /// <summary>Whether the two differ.</summary>
        public static bool operator !=(RandomState left, RandomState right) => !left.Equals(right);
    }
}
