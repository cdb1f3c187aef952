#nullable enable

using System;
using System.Threading;
using DiceCore.Interop;
using DiceCore.Native;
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
        private readonly NativeHandle handle;

        // Copies of the native arrays, so that no reader can outlive the memory that it reads.
        private readonly Pool<DiceResult> results = new Pool<DiceResult>();
        private readonly Pool<DiceTerm> terms = new Pool<DiceTerm>();
        private readonly Pool<RolledDie> dice = new Pool<RolledDie>();
        private readonly Pool<RolledDie> keptDice = new Pool<RolledDie>();
        private readonly Pool<DiceFace> faces = new Pool<DiceFace>();
        private readonly Pool<string> texts = new Pool<string>();

        // Those of the expression that was rolled, or null while there is no roll.
        private NotationText? notation;
        private Vocabulary? vocabulary;

        // Not Monitor.IsEntered, which IL2CPP answers with true wherever it has no threads, as on the Web.
        private bool isEntered;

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
                return results.Since(0);
            }
        }

        /// <summary>The result of a line that has only one.</summary>
        /// <exception cref="InvalidOperationException">It has none or several.</exception>
        public DiceResult Result =>
            Results.Count == 1 ? results[0] : throw new InvalidOperationException($"the outcome has {results.Count} results, not one");

        /// <summary>Every die of every result, each at its <see cref="RolledDie.Index"/>.</summary>
        public ReadOnlySlice<RolledDie> Dice
        {
            get
            {
                handle.ThrowIfDisposed();
                return dice.Since(0);
            }
        }

        /// <summary>Each result as <see cref="DiceResult.ToString"/> writes it, with "; " between them.</summary>
        public override string ToString()
        {
            if (results.Count == 0)
            {
                return "";
            }
            using Access access = Enter();
            return Utf8.Read((buffer, capacity, needed) => dice_outcome_print(access.Pointer, buffer, capacity, needed));
        }

        /// <summary>Frees the native memory, once any roll under way has ended. Using the outcome or its slices then throws.</summary>
        public void Dispose()
        {
            handle.Dispose();
            Clear();
        }

        internal Access Enter() => new Access(this);

        internal void RequireRoll()
        {
            if (notation == null)
            {
                throw new InvalidOperationException("the DiceOutcome holds no roll");
            }
        }

        internal void Clear()
        {
            (notation, vocabulary, DrawLimit) = (null, null, null);
            results.Clear();
            terms.Clear();
            dice.Clear();
            keptDice.Clear();
            faces.Clear();
            texts.Clear();
            ClearRecord();
        }

        internal void Load(Native.DiceOutcome* outcome, NotationText text, Vocabulary vocabulary, int? drawLimit)
        {
            handle.ThrowIfDisposed();
            DiceBreakdown breakdown;
            dice_outcome_breakdown(outcome, &breakdown).Check();
            (notation, this.vocabulary, DrawLimit) = (text, vocabulary, drawLimit);
            OutcomeTexts lent = new OutcomeTexts(outcome, vocabulary, texts);
            for (int index = 0; index < breakdown.result_count; index++)
            {
                Native.DiceResult* result = breakdown.results + index;
                (int firstTerm, int firstDie, int firstKept) = (terms.Count, dice.Count, keptDice.Count);
                for (int term = 0; term < result->term_count; term++)
                {
                    Native.DiceTerm* record = breakdown.terms + result->first_term + term;
                    terms.Add(new DiceTerm(record, result->first_term, text, lent, LoadDice(&breakdown, record, term, lent)));
                }
                string? word = lent.One(result->word);
                results.Add(new DiceResult(this, index, result, text, vocabulary, word, terms.Since(firstTerm), dice.Since(firstDie), keptDice.Since(firstKept)));
            }
        }

        private ReadOnlySlice<RolledDie> LoadDice(DiceBreakdown* breakdown, Native.DiceTerm* term, int termIndex, in OutcomeTexts lent)
        {
            int firstDie = dice.Count;
            for (int index = 0; index < term->die_count; index++)
            {
                DiceRolledDie* record = breakdown->dice + term->first_die + index;
                int firstFace = faces.Count;
                for (int face = 0; face < record->face_count; face++)
                {
                    faces.Add(new DiceFace(breakdown->faces + record->first_face + face));
                }
                RolledDie die = new RolledDie(record, dice.Count, termIndex, faces.Since(firstFace), lent.Several(record->first_symbol, record->symbol_count));
                dice.Add(die);
                if (die.IsKept)
                {
                    keptDice.Add(die);
                }
            }
            return dice.Since(firstDie);
        }

        /// <summary>Sole use of the native outcome, which a roll rewrites: a second user at that time would read freed memory.</summary>
        internal readonly struct Access : IDisposable
        {
            private readonly DiceOutcome outcome;
            private readonly NativeHandle.Loan loan;

            public Access(DiceOutcome outcome)
            {
                this.outcome = outcome;
                loan = outcome.handle.Borrow();
                Monitor.Enter(outcome.handle);
                // Other threads wait for the lock, so only this one can be using the outcome.
                if (outcome.isEntered)
                {
                    Release();
                    throw new InvalidOperationException("the DiceOutcome is being rolled into, so the roll's source cannot use it");
                }
                outcome.isEntered = true;
            }

            public Native.DiceOutcome* Pointer => loan.As<Native.DiceOutcome>();

            public void Dispose()
            {
                outcome.isEntered = false;
                Release();
            }

            private void Release()
            {
                Monitor.Exit(outcome.handle);
                loan.Dispose();
            }
        }
    }
}
