#nullable enable

using System;
using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>Every result, term, die and face of one roll: see <see cref="DiceExpression.RollInto"/>.</summary>
    /// <remarks>
    /// Reuse it, and neither rolling nor reading makes garbage. It belongs to one thread while it is
    /// rolled into. <see cref="Dispose"/> frees its native memory at once; otherwise the garbage collector does.
    /// In JSON it is a short record of its text and its draws, which reads back whole.
    /// </remarks>
    public sealed unsafe partial class DiceOutcome : IDisposable
    {
        internal readonly Breakdown Parts = new Breakdown();

        private readonly NativeHandle handle;

        // Those of the expression that was rolled, or null while there is no roll.
        private NotationText? notation;
        private Vocabulary? vocabulary;

        /// <summary>An outcome with no results, to roll into.</summary>
        public DiceOutcome()
        {
            DicePlugin.Require();
            Native.DiceOutcome* outcome;
            dice_outcome_new(&outcome).Check();
            handle = new NativeHandle(outcome, nameof(DiceOutcome), pointer => dice_outcome_free((Native.DiceOutcome*)pointer));
        }

        /// <summary>The notation that was rolled, as it was typed. Every span is a range of this text.</summary>
        public string Text => notation?.Text ?? "";

        /// <summary>One result for each item and repeat of the line.</summary>
        public ReadOnlySlice<DiceResult> Results
        {
            get
            {
                handle.ThrowIfDisposed();
                return Parts.Results.Since(0);
            }
        }

        /// <summary>The result of a line that has only one.</summary>
        /// <exception cref="InvalidOperationException">It has none or several.</exception>
        public DiceResult Result => Parts.Results.Count == 1
            ? Parts.Results[0]
            : throw new InvalidOperationException($"the outcome has {Results.Count} results, not one");

        /// <summary>Every die of every result, each at its <see cref="RolledDie.Index"/>.</summary>
        public ReadOnlySlice<RolledDie> Dice
        {
            get
            {
                handle.ThrowIfDisposed();
                return Parts.Dice.Since(0);
            }
        }

        /// <summary>That of the expression that was rolled. There must be a roll.</summary>
        internal Vocabulary Vocabulary => vocabulary!;

        /// <summary>Each result as <see cref="DiceResult.ToString"/> writes it, with "; " between them.</summary>
        public override string ToString()
        {
            if (notation == null)
            {
                return "";
            }
            using NativeHandle.Loan loan = Borrow();
            return Utf8.Read((buffer, capacity, needed) => dice_outcome_print(loan.As<Native.DiceOutcome>(), buffer, capacity, needed));
        }

        /// <summary>Frees the native memory, once any roll under way has ended. Using the outcome or its slices then throws.</summary>
        public void Dispose()
        {
            handle.Dispose();
            Clear();
        }

        internal NativeHandle.Loan Borrow() => handle.Borrow();

        /// <summary>Empties the outcome, and keeps every other user out until the loan is disposed.</summary>
        internal NativeHandle.Loan BeginWriting()
        {
            NativeHandle.Loan loan = handle.BorrowAlone();
            Clear();
            return loan;
        }

        internal void RequireRoll()
        {
            if (notation == null)
            {
                throw new InvalidOperationException("the DiceOutcome holds no roll");
            }
        }

        internal void Load(Native.DiceOutcome* outcome, NotationText text, Vocabulary vocabulary, int? drawLimit)
        {
            handle.ThrowIfDisposed();
            (notation, this.vocabulary, DrawLimit) = (text, vocabulary, drawLimit);
            Parts.Load(this, outcome, text, vocabulary);
        }

        private void Clear()
        {
            (notation, vocabulary, DrawLimit) = (null, null, null);
            Parts.Clear();
            ClearRecord();
        }
    }
}
