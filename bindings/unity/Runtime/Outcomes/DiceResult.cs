#nullable enable

using System;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One total of a <see cref="DiceOutcome"/>, with the terms that made it.</summary>
    public readonly unsafe partial struct DiceResult
    {
        private readonly DiceOutcome? outcome;
        private readonly int index;
        private readonly int firstTerm;
        private readonly Vocabulary vocabulary;

        internal DiceResult(
            DiceOutcome outcome,
            int index,
            Native.DiceResult* record,
            NotationText text,
            Vocabulary vocabulary,
            string? word,
            ReadOnlySlice<DiceTerm> terms,
            ReadOnlySlice<RolledDie> dice,
            ReadOnlySlice<RolledDie> keptDice)
        {
            this.outcome = outcome;
            this.index = index;
            firstTerm = (int)record->first_term;
            this.vocabulary = vocabulary;
            Word = word;
            Total = new DiceTotal(record->total);
            Span = text.ToRange(record->start, record->end);
            Terms = terms;
            Dice = dice;
            KeptDice = keptDice;
        }

        /// <summary>The exact total. For a word, its index in <see cref="Words"/>.</summary>
        public DiceTotal Total { get; }

        /// <summary>The result if it is a word, which may be empty. It is null if the result is a number.</summary>
        public string? Word { get; }

        /// <summary>Every word that it could have been, or none if it is a number.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public ReadOnlySlice<string> Words
        {
            get
            {
                if (outcome == null)
                {
                    return default;
                }
                using DiceOutcome.Access access = outcome.Enter();
                Terms.ThrowIfStale();
                return vocabulary.Words(access.Pointer, index, (owner, result, words, capacity, needed) =>
                    dice_outcome_words((Native.DiceOutcome*)owner, result, words, capacity, needed));
            }
        }

        /// <summary>Where its notation stands in <see cref="DiceOutcome.Text"/>, without the repeat.</summary>
        public Range Span { get; }

        /// <summary>Its terms, in the order in which they were rolled. A term follows those inside it.</summary>
        public ReadOnlySlice<DiceTerm> Terms { get; }

        /// <summary>Every die of every term.</summary>
        public ReadOnlySlice<RolledDie> Dice { get; }

        /// <summary>The dice that were not dropped, either alone or with their term.</summary>
        public ReadOnlySlice<RolledDie> KeptDice { get; }

        /// <summary>What part each of its <see cref="Dice"/> played, in their order. Unlike the other views, this allocates.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public DiceRole[] GetRoles()
        {
            if (outcome == null)
            {
                return Array.Empty<DiceRole>();
            }
            using DiceOutcome.Access access = outcome.Enter();
            Terms.ThrowIfStale();
            DiceRole[] roles = new DiceRole[Dice.Count];
            fixed (DiceRole* first = roles)
            {
                dice_outcome_roles(access.Pointer, (nuint)index, (uint*)first, (nuint)roles.Length, null).Check();
            }
            return roles;
        }

        /// <summary>The last binding of <paramref name="name"/> that ran, or null if none did. The name has no @.</summary>
        /// <remarks>Its <see cref="DiceTerm.Subtotal"/> or its <see cref="DiceTerm.Word"/> is the name's value.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        /// <exception cref="DiceException">The text has the name only in another letter case or spacing.</exception>
        public DiceTerm? Binding(string name)
        {
            _ = name ?? throw new ArgumentNullException(nameof(name));
            Terms.ThrowIfStale();
            for (int term = Terms.Count - 1; term >= 0; term--)
            {
                if (Terms[term].Name == name)
                {
                    return Terms[term];
                }
            }
            if (outcome == null)
            {
                return null;
            }
            Span<byte> bytes = Utf8.Encode(name, stackalloc byte[Utf8.ScratchSize]);
            using DiceOutcome.Access access = outcome.Enter();
            Native.DiceError error;
            fixed (byte* first = bytes)
            {
                DiceStatus status = dice_outcome_check_name(access.Pointer, (nuint)index, first, (nuint)bytes.Length, &error);
                return status == DiceStatus.Ok ? default(DiceTerm?) : throw new DiceException(new DiceError(&error));
            }
        }

        /// <summary>How much of the total came from what has this label, which is matched exactly. Zero if nothing has.</summary>
        /// <remarks>
        /// A subtotal is carried through the arithmetic around it, though not through rounding: in
        /// <c>(8d6[fire]+d4)//2</c> it is halved exactly.
        /// </remarks>
        /// <exception cref="ArgumentNullException"><paramref name="label"/> is null.</exception>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        /// <exception cref="DiceException">The text has the label only in another letter case or spacing, or the share overflows.</exception>
        public DiceTotal LabelTotal(string label)
        {
            Span<byte> bytes = Utf8.Encode(label ?? throw new ArgumentNullException(nameof(label)), stackalloc byte[Utf8.ScratchSize]);
            if (outcome == null)
            {
                return default;
            }
            using DiceOutcome.Access access = outcome.Enter();
            Terms.ThrowIfStale();
            Native.DiceTotal total;
            fixed (byte* first = bytes)
            {
                if (dice_outcome_label_total(access.Pointer, (nuint)index, first, (nuint)bytes.Length, &total) != DiceStatus.Ok)
                {
                    Native.DiceError error;
                    dice_outcome_check_label(access.Pointer, (nuint)index, first, (nuint)bytes.Length, &error);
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
        public void DescribeInto(DiceDescription description, bool inSteps = false)
        {
            _ = description ?? throw new ArgumentNullException(nameof(description));
            using DiceOutcome.Access access = (outcome ?? throw new InvalidOperationException("the DiceResult is not set: take one from an outcome")).Enter();
            Terms.ThrowIfStale();
            description.Load(access.Pointer, index, firstTerm, inSteps ? DICE_DESCRIBE_STEPS : 0, vocabulary);
        }

        /// <summary>One line for people to read, such as <c>2d20kh (~7~, 20) + 5 = 25</c>.</summary>
        /// <exception cref="InvalidOperationException">The outcome has been rolled into again.</exception>
        public override string ToString()
        {
            if (outcome == null)
            {
                return "";
            }
            using DiceOutcome.Access access = outcome.Enter();
            Terms.ThrowIfStale();
            nuint result = (nuint)index;
            return Utf8.Read((buffer, capacity, needed) => dice_outcome_print_result(access.Pointer, result, buffer, capacity, needed));
        }
    }
}
