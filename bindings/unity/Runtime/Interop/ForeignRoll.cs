#nullable enable

using System;
using System.Collections.Generic;
using DiceCore.Native;

namespace DiceCore.Interop
{
    /// <summary>Makes our sources behave the same when a program's own source passes its calls on to them.</summary>
    /// <remarks>
    /// <see cref="IRandomSource"/> passes on only a range, so the die that is being thrown is kept here, for each thread.
    /// A source may itself roll, so rolls nest.
    /// </remarks>
    internal static unsafe class ForeignRoll
    {
        [ThreadStatic]
        private static IntPtr asked;

        // The supplied faces that each roll has reached, and how many had been taken then. A null begins a roll.
        [ThreadStatic]
        private static List<(SuppliedFaces? Faces, int Taken)>? reached;

        public static void Begin() => (reached ??= new List<(SuppliedFaces?, int)>()).Add(default);

        public static int Ask(IRandomSource source, DiceDie* die)
        {
            IntPtr outer = asked;
            asked = (IntPtr)die;
            try
            {
                return source.NextInt(0, (int)die->sides);
            }
            finally
            {
                asked = outer;
            }
        }

        /// <summary>The die that a range stands for: the one being thrown if it has so many sides, and otherwise a numbered one.</summary>
        /// <exception cref="ArgumentOutOfRangeException">The range is empty, or is wider than any die.</exception>
        public static DiceDie DieFor(int minInclusive, int maxExclusive)
        {
            long sides = (long)maxExclusive - minInclusive;
            if (sides is < 1 or > int.MaxValue)
            {
                throw new ArgumentOutOfRangeException(nameof(maxExclusive), $"no die has {sides} sides");
            }
            DiceDie* die = (DiceDie*)asked;
            return die != null && die->sides == sides ? *die : new DiceDie { sides = (uint)sides, highest_index = (uint)sides - 1 };
        }

        /// <summary>Comes before a face is taken, so that a roll that fails can give it back.</summary>
        public static void Reach(SuppliedFaces faces)
        {
            if (asked == IntPtr.Zero)
            {
                return;
            }
            for (int index = reached!.Count - 1; reached[index].Faces != faces; index--)
            {
                if (reached[index].Faces == null)
                {
                    reached.Add((faces, faces.Taken));
                    return;
                }
            }
        }

        /// <summary>Ends the innermost roll. It refuses a roll that left faces over, and gives back the faces that a refused roll took.</summary>
        public static DiceError? End(DiceError? refusal)
        {
            int start = reached!.Count - 1;
            for (; reached[start].Faces is SuppliedFaces faces; start--)
            {
                refusal ??= faces.Leftovers();
            }
            for (int index = start + 1; refusal != null && index < reached.Count; index++)
            {
                (SuppliedFaces? faces, int taken) = reached[index];
                // The source may have cleared them meanwhile.
                faces!.Taken = Math.Min(taken, faces.Taken);
            }
            reached.RemoveRange(start, reached.Count - start);
            return refusal;
        }
    }
}
