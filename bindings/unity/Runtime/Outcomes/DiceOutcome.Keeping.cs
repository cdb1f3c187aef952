#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public sealed unsafe partial class DiceOutcome
    {
        // The record from which the roll can be replayed. Most rolls are never asked for it, so it is read on demand.
        private readonly Pool<long> draws = new Pool<long>();
        private readonly Pool<int> thrownAgain = new Pool<int>();
        private readonly Pool<KeyValuePair<string, DiceTotal>> variables = new Pool<KeyValuePair<string, DiceTotal>>();
        private readonly Pool<KeyValuePair<string, long>> wholeVariables = new Pool<KeyValuePair<string, long>>();
        private bool hasRecord;

        /// <summary>Every face in draw order, as <see cref="DiceExpression.Replay"/> and <see cref="SuppliedFaces"/> take them.</summary>
        public ReadOnlySlice<long> Draws => Recorded(draws);

        /// <summary>The <see cref="RolledDie.Index"/> of each die that a reroll threw again, ascending.</summary>
        public ReadOnlySlice<int> ThrownAgain => Recorded(thrownAgain);

        /// <summary>The name and value of each variable that the roll was given, in the order of their slots.</summary>
        public ReadOnlySlice<KeyValuePair<string, DiceTotal>> VariablesExact => Recorded(variables);

        /// <summary>The same as <see cref="VariablesExact"/>, for a roll whose variables were all whole.</summary>
        /// <exception cref="InvalidOperationException">A value is a fraction.</exception>
        public ReadOnlySlice<KeyValuePair<string, long>> Variables
        {
            get
            {
                foreach ((string name, DiceTotal value) in VariablesExact)
                {
                    if (!value.IsInteger)
                    {
                        throw new InvalidOperationException($"@{name} is {value}, which is not whole: use {nameof(VariablesExact)}");
                    }
                }
                return wholeVariables.Since(0);
            }
        }

        /// <summary>The <see cref="DiceInputs.WithDrawLimit">draw limit</see> that the roll was given, which a reroll keeps. It is null for the default.</summary>
        public int? DrawLimit { get; private set; }

        /// <summary>A new outcome with the same roll, which later changes to this one leave alone.</summary>
        public DiceOutcome Clone()
        {
            DiceOutcome copy = new DiceOutcome();
            CopyTo(copy);
            return copy;
        }

        /// <summary>Replaces the contents of <paramref name="destination"/> with this roll. Once that has held a roll as large, it makes no garbage.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="destination"/> is null.</exception>
        public void CopyTo(DiceOutcome destination)
        {
            using NativeHandle.Loan from = Borrow();
            if ((destination ?? throw new ArgumentNullException(nameof(destination))) != this)
            {
                using NativeHandle.Loan to = destination.BeginWriting();
                if ((notation, vocabulary) is (NotationText text, Vocabulary words))
                {
                    dice_outcome_copy(from.As<Native.DiceOutcome>(), to.As<Native.DiceOutcome>()).Check();
                    destination.Load(to.As<Native.DiceOutcome>(), text, words, DrawLimit);
                }
            }
        }

        /// <summary>Throws the chosen dice again, and works the rule out anew with the same variables. Every other die keeps its faces.</summary>
        /// <remarks>
        /// Dice that the rule only now needs come from <paramref name="rng"/> too. Slices that were taken before the reroll can no longer be read.
        /// A reroll that fails leaves the outcome as it was.
        /// </remarks>
        /// <param name="rng">The source of the new faces.</param>
        /// <param name="dice">The <see cref="RolledDie.Index"/> of each chosen die, in any order.</param>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="ArgumentOutOfRangeException">There is no such die.</exception>
        /// <exception cref="InvalidOperationException">The outcome holds no roll.</exception>
        /// <exception cref="DiceException">A chosen die is a card, or the new roll is refused. Our own sources are left as they were.</exception>
        public void Reroll(IRandomSource rng, params int[] dice) =>
            Reroll(rng, new ReadOnlySpan<int>(dice ?? throw new ArgumentNullException(nameof(dice))));

        /// <inheritdoc cref="Reroll(IRandomSource, int[])"/>
        public void Reroll(IRandomSource rng, ReadOnlySpan<int> dice)
        {
            if (!TryReroll(rng, dice, out DiceError? error))
            {
                throw new DiceException(error);
            }
        }

        /// <summary>Rerolls as <see cref="Reroll(IRandomSource, int[])"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> is null.</exception>
        /// <exception cref="ArgumentOutOfRangeException">There is no such die.</exception>
        /// <exception cref="InvalidOperationException">The outcome holds no roll.</exception>
        public bool TryReroll(IRandomSource rng, ReadOnlySpan<int> dice, [NotNullWhen(false)] out DiceError? error)
        {
            _ = rng ?? throw new ArgumentNullException(nameof(rng));
            using NativeHandle.Loan loan = handle.BorrowAlone();
            RequireRoll();
            (NotationText text, Vocabulary words) = (notation!, vocabulary!);

            Native.DiceOutcome* spare = null;
            try
            {
                if (SourceCall.IsForeign(rng))
                {
                    dice_outcome_new(&spare).Check();
                    dice_outcome_copy(loan.As<Native.DiceOutcome>(), spare).Check();
                }
                Native.DiceError refusal;
                SourceCall call = default;
                fixed (int* chosen = &dice.Start())
                {
                    for (int index = 0; index < dice.Length; index++)
                    {
                        if ((uint)chosen[index] >= Parts.Dice.Count)
                        {
                            throw new ArgumentOutOfRangeException(nameof(dice), $"there is no die {chosen[index]}: the outcome has {Parts.Dice.Count}, numbered from 0");
                        }
                    }
                    DiceStatus status = dice_outcome_reroll(loan.As<Native.DiceOutcome>(), (uint*)chosen, (nuint)dice.Length, call.Begin(rng), &refusal);
                    error = call.End(rng, status == DiceStatus.Ok ? null : new DiceError(&refusal, text.Text));
                }
                if (error == null)
                {
                    int? drawLimit = DrawLimit;
                    Clear();
                    Load(loan.As<Native.DiceOutcome>(), text, words, drawLimit);
                }
                else if (spare != null)
                {
                    spare = loan.Exchange(spare);
                }
                return error == null;
            }
            finally
            {
                dice_outcome_free(spare);
            }
        }

        private void ClearRecord()
        {
            hasRecord = false;
            draws.Clear();
            thrownAgain.Clear();
            variables.Clear();
            wholeVariables.Clear();
        }

        private ReadOnlySlice<T> Recorded<T>(Pool<T> part)
        {
            using NativeHandle.Loan loan = Borrow();
            // Threads may read one outcome together.
            lock (draws)
            {
                if (!hasRecord && vocabulary != null)
                {
                    LoadRecord(loan.As<Native.DiceOutcome>(), vocabulary);
                    hasRecord = true;
                }
            }
            return part.Since(0);
        }

        private void LoadRecord(Native.DiceOutcome* outcome, Vocabulary words)
        {
            fixed (long* first = draws.Extend(Parts.Faces.Count))
            {
                dice_outcome_draws(outcome, first, (nuint)Parts.Faces.Count, null).Check();
            }
            foreach (RolledDie die in Dice)
            {
                if (die.IsThrownAgain)
                {
                    thrownAgain.Add(die.Index);
                }
            }

            nuint count = 0;
            _ = dice_outcome_variables_exact(outcome, null, null, 0, &count);
            DiceText* names = stackalloc DiceText[(int)count];
            Native.DiceTotal* totals = stackalloc Native.DiceTotal[(int)count];
            dice_outcome_variables_exact(outcome, names, totals, count, null).Check();
            for (nuint slot = 0; slot < count; slot++)
            {
                string name = words.Spell(names[slot]);
                variables.Add(new KeyValuePair<string, DiceTotal>(name, new DiceTotal(totals[slot])));
                wholeVariables.Add(new KeyValuePair<string, long>(name, totals[slot].numerator));
            }
        }
    }
}
