#nullable enable

using System;
using System.Text;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>A result's text as typed pieces, for a log that colours or translates it: see <see cref="DiceResult.DescribeInto"/>.</summary>
    /// <remarks>
    /// Reuse it, and neither describing nor reading makes garbage. It keeps its own text, so it may outlive the outcome.
    /// <see cref="Dispose"/> frees its native memory at once; otherwise the garbage collector does.
    /// </remarks>
    public sealed unsafe partial class DiceDescription : IDisposable
    {
        private readonly NativeHandle handle;
        private readonly Pool<DicePiece> pieces = new Pool<DicePiece>();
        private readonly Pool<char> text = new Pool<char>();

        /// <summary>A description with no pieces, to describe into.</summary>
        public DiceDescription()
        {
            DicePlugin.Require();
            Native.DiceDescription* description;
            dice_description_new(&description).Check();
            handle = new NativeHandle(description, nameof(DiceDescription), pointer => dice_description_free((Native.DiceDescription*)pointer));
        }

        /// <summary>The pieces, in the order in which they are read.</summary>
        public ReadOnlySlice<DicePiece> Pieces
        {
            get
            {
                handle.ThrowIfDisposed();
                return pieces.Since(0);
            }
        }

        /// <summary>The texts of all the pieces, joined.</summary>
        public override string ToString() => text.Part(0, text.Count).ToString();

        /// <summary>Frees the native memory. Using the description or its pieces then throws.</summary>
        public void Dispose()
        {
            handle.Dispose();
            Clear();
        }

        internal void Load(Native.DiceOutcome* outcome, int result, int firstTerm, uint flags, Vocabulary vocabulary)
        {
            using NativeHandle.Loan loan = handle.Borrow();
            // A second thread would free the pieces that are being copied.
            lock (handle)
            {
                Clear();
                DicePieces lent;
                Native.DiceError error;
                if (dice_outcome_describe(outcome, (nuint)result, flags, loan.As<Native.DiceDescription>(), &lent, &error) != DiceStatus.Ok)
                {
                    throw new DiceException(new DiceError(&error));
                }
                for (Native.DicePiece* record = lent.pieces; record < lent.pieces + lent.piece_count; record++)
                {
                    DiceText spelling = new DiceText { text = lent.text + record->start, length = record->end - record->start };
                    bool isKey = record->kind is DICE_PIECE_KIND_VARIABLE or DICE_PIECE_KIND_NAME or DICE_PIECE_KIND_LABEL or DICE_PIECE_KIND_WORD or DICE_PIECE_KIND_SYMBOL;
                    pieces.Add(new DicePiece(record, firstTerm, Append(spelling), isKey ? vocabulary.Spell(spelling) : null));
                }
            }
        }

        private ReadOnlySlice<char> Append(DiceText spelling)
        {
            int start = text.Count;
            if (spelling.length > 0)
            {
                int length = Encoding.UTF8.GetCharCount(spelling.text, (int)spelling.length);
                fixed (char* room = text.Extend(length))
                {
                    Encoding.UTF8.GetChars(spelling.text, (int)spelling.length, room, length);
                }
            }
            return text.Since(start);
        }

        private void Clear()
        {
            pieces.Clear();
            text.Clear();
        }
    }
}
