#nullable enable

using System;
using System.Diagnostics.CodeAnalysis;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    public sealed unsafe partial class DiceExpression
    {
        /// <summary>Rolls a line of one result, and returns its total rounded down. It makes no garbage.</summary>
        /// <remarks>The total of a word is its index in <see cref="Words()"/>.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> is null.</exception>
        /// <exception cref="DiceException">The roll has no value, or none that fits. Our own sources are left as they were.</exception>
        public int Roll(IRandomSource rng, DiceInputs inputs = default) => RollOne(rng, inputs, mustFitInt: true).FloorToInt();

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
            using DiceOutcome.Access access = (outcome ?? throw new ArgumentNullException(nameof(outcome))).Enter();
            outcome.Clear();
            error = RollNative(rng, inputs, null, access.Pointer, mustFitInt: false);
            if (error == null)
            {
                outcome.Load(access.Pointer, text, vocabulary, inputs.DrawLimit);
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
            using DiceOutcome.Access access = (outcome ?? throw new ArgumentNullException(nameof(outcome))).Enter();
            outcome.Clear();
            using NativeHandle.Loan loan = handle.Borrow();
            long* room = stackalloc long[inputs.Values.Room(variables.Count)];
            Native.DiceError refusal;
            fixed (byte* spelling = variableSpelling, slots = &inputs.Values.Slots(variables.Count))
            fixed (long* faces = &draws.Start())
            fixed (int* marked = &thrownAgain.Start())
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                DiceStatus status = dice_expression_replay(
                    loan.As<Native.DiceExpression>(), faces, (nuint)draws.Length, (uint*)marked, (nuint)thrownAgain.Length, &given, access.Pointer, &refusal);
                error = status == DiceStatus.Ok ? null : new DiceError(&refusal, Text);
            }
            if (error == null)
            {
                outcome.Load(access.Pointer, text, vocabulary, inputs.DrawLimit);
            }
            return error == null;
        }

        private DiceTotal RollOne(IRandomSource rng, in DiceInputs inputs, bool mustFitInt)
        {
            RequireOneResult("use RollTotals or RollInto");
            DiceTotal total = default;
            DiceException.ThrowIfAny(RollNative(rng, inputs, &total, null, mustFitInt));
            return total;
        }

        /// <summary>Rolls into either <paramref name="totals"/> or <paramref name="outcome"/>, and returns any refusal.</summary>
        private DiceError? RollNative(IRandomSource rng, in DiceInputs inputs, DiceTotal* totals, Native.DiceOutcome* outcome, bool mustFitInt)
        {
            _ = rng ?? throw new ArgumentNullException(nameof(rng));
            using NativeHandle.Loan loan = handle.Borrow();
            Native.DiceExpression* expression = loan.As<Native.DiceExpression>();
            long* room = stackalloc long[inputs.Values.Room(variables.Count)];
            Native.DiceError error;
            DiceStatus status;
            SourceCall call = default;
            fixed (byte* spelling = variableSpelling, slots = &inputs.Values.Slots(variables.Count))
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                DiceSource* source = call.Begin(rng);
                status = outcome != null
                    ? dice_expression_roll_into(expression, source, &given, outcome, &error)
                    : dice_expression_roll_totals(expression, source, &given, (Native.DiceTotal*)totals, (nuint)ResultCount, null, &error);
            }

            bool overflows = status == DiceStatus.Ok && mustFitInt && totals->Floor() is < int.MinValue or > int.MaxValue;
            DiceError? refusal =
                overflows ? new DiceError(DiceErrorKind.Overflow, $"the total, {*totals}, does not fit a 32-bit integer", "use RollExact", Text)
                : status == DiceStatus.Ok ? null
                : new DiceError(&error, Text);
            return call.End(rng, refusal);
        }
    }
}
