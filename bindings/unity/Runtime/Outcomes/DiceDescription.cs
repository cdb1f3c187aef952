#nullable enable

using System;
using System.Runtime.CompilerServices;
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

        [SkipLocalsInit]
        internal void Load(Native.DiceOutcome* outcome, int result, int firstTerm, uint flags, Vocabulary vocabulary)
        {
            using NativeHandle.Loan loan = handle.BorrowAlone();
            Clear();
            DicePieces lent;
            Native.DiceError error;
            if (dice_outcome_describe(outcome, (nuint)result, flags, loan.As<Native.DiceDescription>(), &lent, &error) != DiceStatus.Ok)
            {
                throw new DiceException(new DiceError(&error));
            }

            ReadOnlySpan<byte> bytes = new ReadOnlySpan<byte>(lent.text, (int)lent.text_length);
            bool isAscii = Encoding.UTF8.GetChars(bytes, text.Extend(Encoding.UTF8.GetCharCount(bytes))) == bytes.Length;
            Span<DicePiece> copies = pieces.Extend((int)lent.piece_count);
            for (int index = 0, start = 0; index < copies.Length; index++)
            {
                Native.DicePiece* record = lent.pieces + index;
                DiceText spelling = new DiceText { text = lent.text + record->start, length = record->end - record->start };
                int length = isAscii ? (int)spelling.length : Encoding.UTF8.GetCharCount(spelling.text, (int)spelling.length);
                bool isKey = record->kind is DICE_PIECE_KIND_VARIABLE or DICE_PIECE_KIND_NAME or DICE_PIECE_KIND_LABEL or DICE_PIECE_KIND_WORD or DICE_PIECE_KIND_SYMBOL;
                copies[index].Fill(record, firstTerm, text, start, length, isKey ? vocabulary.Spell(spelling) : null);
                start += length;
            }
        }

        private void Clear()
        {
            pieces.Clear();
            text.Clear();
        }
    }
}
