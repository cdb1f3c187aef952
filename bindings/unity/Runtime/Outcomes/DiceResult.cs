#nullable enable

using System;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One total of a <see cref="DiceOutcome"/>, with the terms that made it.</summary>
    public unsafe partial struct DiceResult
    {
        private DiceOutcome? outcome;
        private int version;
        private int index;
        private int firstTerm;
        private int termCount;
        private int firstDie;
        private int dieCount;
        private int firstKept;
        private int keptCount;

        /// <summary>The exact total. For a word, its index in <see cref="Words"/>.</summary>
        public DiceTotal Total { get; private set; }

        /// <summary>The result if it is a word, which may be empty. It is null if the result is a number.</summary>
        public string? Word { get; private set; }

        /// <summary>Every word that it could have been, or none if it is a number.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public readonly ReadOnlySlice<string> Words
        {
            get
            {
                if (outcome == null)
                {
                    return default;
                }
                using NativeHandle.Loan loan = outcome.Borrow();
                Terms.ThrowIfStale();
                return outcome.Vocabulary.Words(loan.As<Native.DiceOutcome>(), index, (owner, result, words, capacity, needed) =>
                    dice_outcome_words((Native.DiceOutcome*)owner, result, words, capacity, needed));
            }
        }

        /// <summary>Where its notation stands in <see cref="DiceOutcome.Text"/>, without the repeat.</summary>
        public Range Span { get; private set; }

        /// <summary>Its terms, in the order in which they were rolled. A term follows those inside it.</summary>
        public readonly ReadOnlySlice<DiceTerm> Terms => new ReadOnlySlice<DiceTerm>(outcome?.Parts.Terms, version, firstTerm, termCount);

        /// <summary>Every die of every term.</summary>
        public readonly ReadOnlySlice<RolledDie> Dice => new ReadOnlySlice<RolledDie>(outcome?.Parts.Dice, version, firstDie, dieCount);

        /// <summary>The dice that were not dropped, either alone or with their term.</summary>
        public readonly ReadOnlySlice<RolledDie> KeptDice => keptCount == dieCount ? Dice : new ReadOnlySlice<RolledDie>(outcome?.Parts.KeptDice, version, firstKept, keptCount);

        /// <summary>What part each of its <see cref="Dice"/> played, in their order. Unlike the other views, this allocates.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public readonly DiceRole[] GetRoles()
        {
            if (outcome == null)
            {
                return Array.Empty<DiceRole>();
            }
            using NativeHandle.Loan loan = outcome.Borrow();
            Terms.ThrowIfStale();
            DiceRole[] roles = new DiceRole[Dice.Count];
            fixed (DiceRole* first = roles)
            {
                dice_outcome_roles(loan.As<Native.DiceOutcome>(), (nuint)index, (uint*)first, (nuint)roles.Length, null).Check();
            }
            return roles;
        }

        /// <summary>The last binding of <paramref name="name"/> that ran, or null if none did. The name has no @.</summary>
        /// <remarks>Its <see cref="DiceTerm.Subtotal"/> or its <see cref="DiceTerm.Word"/> is the name's value.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        /// <exception cref="DiceException">The text has the name only in another letter case or spacing.</exception>
        public readonly DiceTerm? Binding(string name)
        {
            _ = name ?? throw new ArgumentNullException(nameof(name));
            Span<DiceTerm> terms = Terms.Items();
            for (int term = terms.Length - 1; term >= 0; term--)
            {
                if (terms[term].Name == name)
                {
                    return terms[term];
                }
            }
            RefuseNearMiss(name);
            return null;
        }

        /// <summary>How much of the total came from what has this label, which is matched exactly. Zero if nothing has.</summary>
        /// <remarks>
        /// A subtotal is carried through the arithmetic around it, though not through rounding: in
        /// <c>(8d6[fire]+d4)//2</c> it is halved exactly.
        /// </remarks>
        /// <exception cref="ArgumentNullException"><paramref name="label"/> is null.</exception>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        /// <exception cref="DiceException">The text has the label only in another letter case or spacing, or the share overflows.</exception>
        [SkipLocalsInit]
        public readonly DiceTotal LabelTotal(string label)
        {
            Span<byte> bytes = Utf8.Encode(label ?? throw new ArgumentNullException(nameof(label)), stackalloc byte[Utf8.ScratchSize]);
            if (outcome == null)
            {
                return default;
            }
            using NativeHandle.Loan loan = outcome.Borrow();
            Terms.ThrowIfStale();
            Native.DiceTotal total;
            fixed (byte* first = bytes)
            {
                if (dice_outcome_label_total(loan.As<Native.DiceOutcome>(), (nuint)index, first, (nuint)bytes.Length, &total) != DiceStatus.Ok)
                {
                    Native.DiceError error;
                    dice_outcome_check_label(loan.As<Native.DiceOutcome>(), (nuint)index, first, (nuint)bytes.Length, &error);
                    throw new DiceException(new DiceError(&error));
                }
            }
            return new DiceTotal(total);
        }

        /// <summary>Replaces the contents of <paramref name="description"/> with the line that <see cref="ToString"/> writes, as typed pieces.</summary>
        /// <param name="description">Once it has held as many pieces, this makes no garbage.</param>
        /// <param name="inSteps">Whether to give each step of a rule an indented line, and leave out the total.</param>
        /// <exception cref="ArgumentNullException"><paramref name="description"/> is null.</exception>
        /// <exception cref="InvalidOperationException">This is no result of a roll, or the outcome has been rolled into again.</exception>
        /// <exception cref="DiceException">There would be more than a million pieces.</exception>
        public readonly void DescribeInto(DiceDescription description, bool inSteps = false)
        {
            _ = description ?? throw new ArgumentNullException(nameof(description));
            using NativeHandle.Loan loan = (outcome ?? throw new InvalidOperationException("the DiceResult is not set: take one from an outcome")).Borrow();
            Terms.ThrowIfStale();
            description.Load(loan.As<Native.DiceOutcome>(), index, firstTerm, inSteps ? DICE_DESCRIBE_STEPS : 0, outcome.Vocabulary);
        }

        /// <summary>One line for people to read, such as <c>2d20kh (~7~, 20) + 5 = 25</c>.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public override readonly string ToString()
        {
            if (outcome == null)
            {
                return "";
            }
            using NativeHandle.Loan loan = outcome.Borrow();
            Terms.ThrowIfStale();
            nuint result = (nuint)index;
            return Utf8.Read((buffer, capacity, needed) => dice_outcome_print_result(loan.As<Native.DiceOutcome>(), result, buffer, capacity, needed));
        }

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal void Fill(DiceOutcome outcome, int index, Native.DiceResult* record, Range span, int firstKept, int keptCount)
        {
            Pool.Store(ref this.outcome, outcome);
            (version, this.index) = (outcome.Parts.Results.Version, index);
            (firstTerm, termCount) = ((int)record->first_term, (int)record->term_count);
            (firstDie, dieCount) = ((int)record->first_die, (int)record->die_count);
            (this.firstKept, this.keptCount) = (firstKept, keptCount);
            Word = outcome.Parts.Text(record->word);
            Total = new DiceTotal(record->total);
            Span = span;
        }

        private readonly void RefuseNearMiss(string name)
        {
            if (outcome == null)
            {
                return;
            }
            Span<byte> bytes = Utf8.Encode(name, stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = outcome.Borrow();
            Native.DiceError error;
            fixed (byte* first = bytes)
            {
                if (dice_outcome_check_name(loan.As<Native.DiceOutcome>(), (nuint)index, first, (nuint)bytes.Length, &error) != DiceStatus.Ok)
                {
                    throw new DiceException(new DiceError(&error));
                }
            }
        }
    }
}
