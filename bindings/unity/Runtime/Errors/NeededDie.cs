#nullable enable

using System;
using System.Globalization;

namespace DiceCore
{
    /// <summary>The die that a roll needs next, after its <see cref="SuppliedFaces"/> ran out.</summary>
    public sealed partial record NeededDie
    {
        private readonly string notation;

        internal NeededDie(int sides, bool isCustom, string notation) =>
            (Sides, IsCustom, this.notation) = (sides, isCustom, notation);

        /// <summary>Spells the die as the library's own refusal does.</summary>
        internal unsafe NeededDie(Native.DiceDie die)
        {
            const int Longest = 63;
            (Sides, IsCustom) = ((int)die.sides, die.custom_faces != null);
            long[] faces = new Span<long>(die.custom_faces, IsCustom ? Math.Min(Sides, Longest) : 0).ToArray();
            string list = string.Join(",", Array.ConvertAll(faces, face => face.ToString(CultureInfo.InvariantCulture)));
            string whole = !IsCustom ? $"d{Sides}" : list == "-1,0,1" ? "dF" : $"d{{{list}}}";
            notation = whole[..Math.Min(whole.Length, Longest)];
        }

        /// <summary>How many sides it has.</summary>
        public int Sides { get; }

        /// <summary>Whether its faces are listed, as those of dF are, and not numbered from 1.</summary>
        public bool IsCustom { get; }

        /// <summary>The die as notation: "d6", "dF", "d{1,1,2}". A long list of faces is cut short.</summary>
        public override string ToString() => notation;
    }
}
