#nullable enable

using System;
using System.ComponentModel;
using System.Runtime.Serialization;
using DiceCore.Saving;

namespace DiceCore
{
    /// <summary>A saved generator, as a field that Unity and <c>JsonUtility</c> serialise.</summary>
    /// <remarks>It is a snapshot: later rolls do not change it. Every platform and later release restores it.</remarks>
    [Serializable]
    [DataContract]
    [TypeConverter(typeof(TextConverter))]
    public partial struct RandomState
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
    }
}
