#nullable enable

using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    // Each list is read once, when it is first asked for. Threads that race read equal lists.
    public sealed unsafe partial class DiceExpression
    {
        private volatile Pool<WrittenTerm>? terms;
        private volatile Pool<string>? labels;
        private volatile Pool<string>? names;
        private volatile Pool<DiceNote>? notes;

        /// <summary>Its dice terms, groups, chances, ranges, deals, other labelled values and bindings, in every branch. Each follows those inside it.</summary>
        public ReadOnlySlice<WrittenTerm> Terms() => (terms ??= ReadTerms()).Since(0);

        /// <summary>Each of its labels once, without the brackets.</summary>
        public ReadOnlySlice<string> Labels() => (labels ??= ReadLabels()).Since(0);

        /// <summary>The names that its <c>let</c>s bind, without their @. None is listed twice.</summary>
        public ReadOnlySlice<string> Names() => (names ??= ReadNames()).Since(0);

        /// <summary>Warnings of text that often means something else, in the order of the text. A later release may give others.</summary>
        public ReadOnlySlice<DiceNote> Notes() => (notes ??= ReadNotes()).Since(0);

        private Pool<WrittenTerm> ReadTerms()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            nuint count = 0;
            _ = dice_expression_terms(loan.As<Native.DiceExpression>(), null, 0, &count);
            Pool<WrittenTerm> read = new Pool<WrittenTerm>();
            fixed (DiceWrittenTerm* records = new DiceWrittenTerm[count])
            {
                dice_expression_terms(loan.As<Native.DiceExpression>(), records, count, null).Check();
                for (int index = 0; index < (int)count; index++)
                {
                    read.Add(new WrittenTerm(records[index], index, text, Names()));
                }
            }
            return read;
        }

        private Pool<string> ReadLabels()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            return Utf8.ReadAll((lent, capacity, needed) => dice_expression_labels(loan.As<Native.DiceExpression>(), lent, capacity, needed));
        }

        private Pool<string> ReadNames()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            DiceExpressionInfo info;
            dice_expression_info(loan.As<Native.DiceExpression>(), &info).Check();
            return TextsOf(loan.As<Native.DiceExpression>(), DICE_TEXT_NAME, info.name_count);
        }

        private Pool<DiceNote> ReadNotes()
        {
            using NativeHandle.Loan loan = handle.Borrow();
            Native.DiceExpression* expression = loan.As<Native.DiceExpression>();
            nuint count = 0;
            _ = dice_expression_notes(expression, null, 0, &count);
            Pool<DiceNote> read = new Pool<DiceNote>();
            fixed (Native.DiceNote* records = new Native.DiceNote[count])
            {
                dice_expression_notes(expression, records, count, null).Check();
                for (int index = 0; index < (int)count; index++)
                {
                    Native.DiceNote note = records[index];
                    string message = TextOf(expression, DICE_TEXT_NOTE_MESSAGE, index);
                    string? spelling = (note.flags & DICE_NOTE_HAS_SPELLING) != 0 ? TextOf(expression, DICE_TEXT_NOTE_SPELLING, index) : null;
                    read.Add(new DiceNote((DiceNoteKind)note.kind, text.ToRange(note.start, note.end), message, spelling));
                }
            }
            return read;
        }
    }
}
