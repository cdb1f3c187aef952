#nullable enable

using System;
using DiceCore.Interop;
using DiceCore.Native;

namespace DiceCore
{
    /// <summary>Faces that are already known, for tutorials, tests and physics dice.</summary>
    /// <remarks>
    /// They are taken in draw order, each as the die shows it. A roll that fails takes none, so when
    /// they run out, throw the <see cref="DiceError.NeededDie"/>, add its face and roll again.
    /// All this holds when a source of your own passes its calls on to them, on the rolling thread.
    /// </remarks>
    public sealed unsafe partial class SuppliedFaces : IRandomSource
    {
        private long[] faces;
        private int count;

        /// <summary>A source that gives these faces in order.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="faces"/> is null.</exception>
        public SuppliedFaces(params long[] faces)
        {
            this.faces = (long[])(faces ?? throw new ArgumentNullException(nameof(faces))).Clone();
            count = faces.Length;
        }

        /// <summary>The faces that no roll has taken.</summary>
        public ReadOnlySpan<long> Remaining => Untaken;

        /// <summary>Whether a roll that leaves faces over fails, with <see cref="DiceErrorKind.FacesLeftOver"/>.</summary>
        public bool RefuseLeftovers { get; set; }

        internal int Taken { get; set; }

        internal ArraySegment<long> Untaken => new ArraySegment<long>(faces, Taken, count - Taken);

        /// <summary>Adds a face after the others.</summary>
        public void Add(long face)
        {
            if (count == faces.Length)
            {
                Array.Resize(ref faces, Math.Max(8, 2 * count));
            }
            faces[count++] = face;
        }

        /// <summary>Removes every face, and keeps the memory.</summary>
        public void Clear() => Taken = count = 0;

        /// <summary>A source that takes these faces while there are any, and then asks <paramref name="rest"/>.</summary>
        /// <remarks>It shares the faces with this object, so one that is added later comes next.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="rest"/> is null.</exception>
        /// <exception cref="ArgumentException"><paramref name="rest"/> is this object.</exception>
        public IRandomSource Then(IRandomSource rest) => rest == this
            ? throw new ArgumentException("supplied faces cannot follow themselves", nameof(rest))
            : new Followed(this, rest ?? throw new ArgumentNullException(nameof(rest)));

        /// <summary>
        /// Takes the next face as that of the die being thrown. Outside a roll, or for a range of another
        /// width, it is that of a die numbered from 1, which has a side for each integer of the range.
        /// </summary>
        /// <exception cref="ArgumentOutOfRangeException">The range is empty, or is wider than any die.</exception>
        /// <exception cref="DiceException">No face is left, or that die lacks it.</exception>
        int IRandomSource.NextInt(int minInclusive, int maxExclusive)
        {
            DiceDie die = ForeignRoll.DieFor(minInclusive, maxExclusive);
            ForeignRoll.Reach(this);
            if (Taken == count)
            {
                NeededDie needed = new NeededDie(die);
                throw Refuse(DiceErrorKind.FacesExhausted, $"the supplied faces ran out before a {needed}", needed);
            }
            long index = die.custom_faces == null ? faces[Taken] - 1 : new Span<long>(die.custom_faces, (int)die.sides).IndexOf(faces[Taken]);
            if (index < 0 || index >= die.sides)
            {
                throw Refuse(DiceErrorKind.InvalidFace, $"a {new NeededDie(die)} does not have the supplied face {faces[Taken]}");
            }
            Taken++;
            return (int)(minInclusive + index);
        }

        internal DiceError? Leftovers() => RefuseLeftovers && Taken < count
            ? new DiceError(DiceErrorKind.FacesLeftOver, $"faces are left over: the roll did not use {count - Taken} of those supplied")
            : null;

        private static DiceException Refuse(DiceErrorKind kind, string message, NeededDie? needed = null) =>
            new DiceException(new DiceError(kind, message, neededDie: needed)) { IsOfSuppliedFaces = true };

        internal sealed class Followed : IRandomSource
        {
            public Followed(SuppliedFaces faces, IRandomSource rest) => (Faces, Rest) = (faces, rest);

            public SuppliedFaces Faces { get; }

            public IRandomSource Rest { get; }

            public int NextInt(int minInclusive, int maxExclusive) => (Faces.Taken < Faces.count ? Faces : Rest).NextInt(minInclusive, maxExclusive);
        }
    }
}
