#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public sealed unsafe partial class DiceExpression
    {
        private const string RollSeveral = "use RollTotals or RollInto";

        /// <summary>Rolls a line of one result, and returns its total rounded down. It makes no garbage.</summary>
        /// <remarks>The total of a word is its index in <see cref="Words()"/>.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> is null.</exception>
        /// <exception cref="DiceException">The roll has no value, or none that fits. Our own sources are left as they were.</exception>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public int Roll(IRandomSource rng, DiceInputs inputs = default) =>
            rng is RandomSource ours ? RollWithGenerator(ours, inputs) : RollOne(rng, inputs, mustFitInt: true).FloorToInt();

        /// <summary>Rolls a line of one result, and returns its exact total. It makes no garbage.</summary>
        /// <inheritdoc cref="Roll"/>
        public DiceTotal RollExact(IRandomSource rng, DiceInputs inputs = default) => RollOne(rng, inputs, mustFitInt: false);

        /// <summary>Rolls any line, and writes the total of each result to the start of <paramref name="totals"/>. It makes no garbage.</summary>
        /// <remarks>Each total is exact.</remarks>
        /// <exception cref="ArgumentException"><paramref name="totals"/> is shorter than <see cref="ResultCount"/>.</exception>
        /// <inheritdoc cref="Roll"/>
        public void RollTotals(IRandomSource rng, Span<DiceTotal> totals, DiceInputs inputs = default)
        {
            if (totals.Length < ResultCount)
            {
                throw new ArgumentException($"this line needs room for {ResultCount} totals, not {totals.Length}", nameof(totals));
            }
            fixed (DiceTotal* first = totals)
            {
                DiceException.ThrowIfAny(RollNative(rng, inputs, first, null, mustFitInt: false));
            }
        }

        /// <summary>
        /// Rolls any line, and replaces the contents of <paramref name="outcome"/> with every die of it. Once
        /// the outcome has held a roll as large, it makes no garbage. A roll that fails leaves it empty.
        /// </summary>
        /// <remarks>Each total is exact.</remarks>
        /// <inheritdoc cref="Roll"/>
        public void RollInto(IRandomSource rng, DiceOutcome outcome, DiceInputs inputs = default)
        {
            TryRollInto(rng, outcome, out DiceError? error, inputs);
            DiceException.ThrowIfAny(error);
        }

        /// <summary>Rolls as <see cref="RollInto"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> or <paramref name="outcome"/> is null.</exception>
        public bool TryRollInto(IRandomSource rng, DiceOutcome outcome, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default)
        {
            using NativeHandle.Loan into = (outcome ?? throw new ArgumentNullException(nameof(outcome))).BeginWriting();
            error = RollNative(rng, inputs, null, into.As<Native.DiceOutcome>(), mustFitInt: false);
            if (error == null)
            {
                outcome.Load(into.As<Native.DiceOutcome>(), text, vocabulary, inputs.DrawLimit);
            }
            return error == null;
        }

        /// <summary>Rebuilds an outcome exactly from its draws. Once <paramref name="outcome"/> has held a roll as large, it makes no garbage.</summary>
        /// <param name="draws">The <see cref="DiceOutcome.Draws"/> of the original.</param>
        /// <param name="thrownAgain">Its <see cref="DiceOutcome.ThrownAgain"/>.</param>
        /// <param name="outcome">What receives the roll. A replay that fails leaves it empty.</param>
        /// <param name="inputs">Its <see cref="DiceOutcome.VariablesExact"/> and <see cref="DiceOutcome.DrawLimit"/>.</param>
        /// <exception cref="ArgumentNullException"><paramref name="outcome"/> is null.</exception>
        /// <exception cref="DiceException">The draws are too few, too many or not on their dice, or the roll is refused.</exception>
        public void Replay(ReadOnlySpan<long> draws, ReadOnlySpan<int> thrownAgain, DiceOutcome outcome, DiceInputs inputs = default)
        {
            TryReplay(draws, thrownAgain, outcome, out DiceError? error, inputs);
            DiceException.ThrowIfAny(error);
        }

        /// <summary>Rebuilds an outcome as <see cref="Replay"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="outcome"/> is null.</exception>
        public bool TryReplay(
            ReadOnlySpan<long> draws, ReadOnlySpan<int> thrownAgain, DiceOutcome outcome, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default)
        {
            using NativeHandle.Loan into = (outcome ?? throw new ArgumentNullException(nameof(outcome))).BeginWriting();
            using NativeHandle.Loan loan = handle.Borrow();
            long* room = stackalloc long[inputs.Values.Room(variables)];
            Native.DiceError refusal;
            fixed (byte* spelling = variables.Spelling, slots = &inputs.Values.Slots(variables))
            fixed (long* faces = &draws.Start())
            fixed (int* marked = &thrownAgain.Start())
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                DiceStatus status = dice_expression_replay(
                    loan.As<Native.DiceExpression>(), faces, (nuint)draws.Length, (uint*)marked, (nuint)thrownAgain.Length, &given, into.As<Native.DiceOutcome>(), &refusal);
                error = status == DiceStatus.Ok ? null : new DiceError(&refusal, Text);
            }
            if (error == null)
            {
                outcome.Load(into.As<Native.DiceOutcome>(), text, vocabulary, inputs.DrawLimit);
            }
            return error == null;
        }

        /// <summary>The commonest roll, which needs no <see cref="SourceCall"/>.</summary>
        [SkipLocalsInit]
        private int RollWithGenerator(RandomSource rng, in DiceInputs inputs)
        {
            RequireOneResult(RollSeveral);
            long* room = stackalloc long[inputs.Values.Room(variables)];
            Native.DiceError error;
            fixed (byte* spelling = variables.Spelling, slots = &inputs.Values.Slots(variables))
            fixed (Native.DiceRng* state = &rng.Rng.State)
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                Native.DiceRng before = *state;
                long total;
                NativeHandle.Loan loan = handle.Borrow();
                DiceStatus status = dice_expression_roll(loan.As<Native.DiceExpression>(), state, &given, &total, &error);
                loan.Dispose();
                if (status == DiceStatus.Ok && total == (int)total)
                {
                    return (int)total;
                }
                *state = before;
                throw new DiceException(status == DiceStatus.Ok ? TooLarge(total) : new DiceError(&error, Text));
            }
        }

        private DiceError TooLarge(DiceTotal total) =>
            new DiceError(DiceErrorKind.Overflow, $"the total, {total}, does not fit a 32-bit integer", "use RollExact", Text);

        private DiceTotal RollOne(IRandomSource rng, in DiceInputs inputs, bool mustFitInt)
        {
            RequireOneResult(RollSeveral);
            DiceTotal total = default;
            DiceException.ThrowIfAny(RollNative(rng, inputs, &total, null, mustFitInt));
            return total;
        }

        /// <summary>Rolls into either <paramref name="totals"/> or <paramref name="outcome"/>, and returns any refusal.</summary>
        [SkipLocalsInit]
        private DiceError? RollNative(IRandomSource rng, in DiceInputs inputs, DiceTotal* totals, Native.DiceOutcome* outcome, bool mustFitInt)
        {
            _ = rng ?? throw new ArgumentNullException(nameof(rng));
            long* room = stackalloc long[inputs.Values.Room(variables)];
            Native.DiceError error;
            DiceStatus status;
            SourceCall call = default;
            fixed (byte* spelling = variables.Spelling, slots = &inputs.Values.Slots(variables))
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                NativeHandle.Loan loan = handle.Borrow();
                Native.DiceExpression* expression = loan.As<Native.DiceExpression>();
                DiceSource* source = call.Begin(rng);
                status = outcome != null
                    ? dice_expression_roll_into(expression, source, &given, outcome, &error)
                    : dice_expression_roll_totals(expression, source, &given, (Native.DiceTotal*)totals, (nuint)ResultCount, null, &error);
                loan.Dispose();
            }

            bool overflows = status == DiceStatus.Ok && mustFitInt && totals->Floor() is < int.MinValue or > int.MaxValue;
            return call.End(rng, overflows ? TooLarge(totals->Floor()) : status == DiceStatus.Ok ? null : new DiceError(&error, Text));
        }
    }
}
