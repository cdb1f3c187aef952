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
        private const string GiveAnIndex = "give the index of a result";

        /// <summary>Computes the odds of what <see cref="Roll"/> returns, which is rounded down, for a line of one result. No generator is touched.</summary>
        /// <exception cref="DiceException">Some roll would fail, or the work would pass its limit.</exception>
        public DiceOdds Odds(DiceInputs inputs = default) => NewOdds(null, null, inputs);

        /// <summary>Computes the odds of the result with this index.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such result.</exception>
        /// <inheritdoc cref="Odds(DiceInputs)"/>
        public DiceOdds Odds(int result, DiceInputs inputs = default) => NewOdds(result, null, inputs);

        /// <summary>Computes the odds of what <see cref="RollExact"/> returns, which keeps its fraction, for a line of one result.</summary>
        /// <inheritdoc cref="Odds(DiceInputs)"/>
        public DiceOdds OddsExact(DiceInputs inputs = default) => Odds(inputs.WithExactTotals());

        /// <summary>Computes the odds of the exact total of the result with this index.</summary>
        /// <inheritdoc cref="Odds(int, DiceInputs)"/>
        public DiceOdds OddsExact(int result, DiceInputs inputs = default) => Odds(result, inputs.WithExactTotals());

        /// <summary>Computes the odds of a name, given without its @, in the chain of <c>let</c>s that makes up a line of one result.</summary>
        /// <remarks>If the name is bound twice, the inner binding counts. For the state of a loop, the last value counts. A name keeps its fraction.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        /// <exception cref="DiceException">There is no such name, some roll would fail, or the work would pass its limit.</exception>
        public DiceOdds OddsOf(string name, DiceInputs inputs = default) => NewOdds(null, Required(name), inputs);

        /// <summary>Computes the odds of a name in the result with this index.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such result.</exception>
        /// <inheritdoc cref="OddsOf(string, DiceInputs)"/>
        public DiceOdds OddsOf(int result, string name, DiceInputs inputs = default) => NewOdds(result, Required(name), inputs);

        /// <summary>
        /// Replaces the contents of <paramref name="odds"/> with the odds of a line of one result. It makes no
        /// garbage. A call that fails leaves them <see cref="DiceOdds.IsEmpty">empty</see>.
        /// </summary>
        /// <exception cref="ArgumentNullException"><paramref name="odds"/> is null.</exception>
        /// <inheritdoc cref="Odds(DiceInputs)"/>
        public void OddsInto(DiceOdds odds, DiceInputs inputs = default) => DiceException.ThrowIfAny(ComputeOdds(null, null, odds, inputs));

        /// <summary>Does what <see cref="OddsInto(DiceOdds, DiceInputs)"/> does, for the result with this index.</summary>
        /// <inheritdoc cref="Odds(int, DiceInputs)"/>
        public void OddsInto(int result, DiceOdds odds, DiceInputs inputs = default) => DiceException.ThrowIfAny(ComputeOdds(result, null, odds, inputs));

        /// <summary>Does what <see cref="OddsInto(DiceOdds, DiceInputs)"/> does, for a name.</summary>
        /// <inheritdoc cref="OddsOf(string, DiceInputs)"/>
        public void OddsOfInto(string name, DiceOdds odds, DiceInputs inputs = default) => DiceException.ThrowIfAny(ComputeOdds(null, Required(name), odds, inputs));

        /// <summary>Does what <see cref="OddsInto(DiceOdds, DiceInputs)"/> does, for a name in the result with this index.</summary>
        /// <inheritdoc cref="OddsOf(int, string, DiceInputs)"/>
        public void OddsOfInto(int result, string name, DiceOdds odds, DiceInputs inputs = default) =>
            DiceException.ThrowIfAny(ComputeOdds(result, Required(name), odds, inputs));

        /// <summary>Does what <see cref="OddsInto(DiceOdds, DiceInputs)"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        public bool TryOddsInto(DiceOdds odds, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = ComputeOdds(null, null, odds, inputs)) == null;

        /// <summary>Does what <see cref="OddsInto(int, DiceOdds, DiceInputs)"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        public bool TryOddsInto(int result, DiceOdds odds, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = ComputeOdds(result, null, odds, inputs)) == null;

        /// <summary>Does what <see cref="OddsOfInto(string, DiceOdds, DiceInputs)"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        public bool TryOddsOfInto(string name, DiceOdds odds, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = ComputeOdds(null, Required(name), odds, inputs)) == null;

        /// <summary>Does what <see cref="OddsOfInto(int, string, DiceOdds, DiceInputs)"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        public bool TryOddsOfInto(int result, string name, DiceOdds odds, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = ComputeOdds(result, Required(name), odds, inputs)) == null;

        /// <summary>The range and mean of what <see cref="Roll"/> returns. A plain sum that needs no rounding is answered whatever its size. It makes no garbage.</summary>
        /// <inheritdoc cref="Odds(DiceInputs)"/>
        public DiceSummary Summary(DiceInputs inputs = default) =>
            TrySummary(out DiceSummary summary, out DiceError? error, inputs) ? summary : throw new DiceException(error);

        /// <summary>The range and mean of the result with this index.</summary>
        /// <inheritdoc cref="Odds(int, DiceInputs)"/>
        public DiceSummary Summary(int result, DiceInputs inputs = default) =>
            TrySummary(result, out DiceSummary summary, out DiceError? error, inputs) ? summary : throw new DiceException(error);

        /// <summary>Gives what <see cref="Summary(DiceInputs)"/> gives, or returns false, gives <c>default</c> and says why.</summary>
        public bool TrySummary(out DiceSummary summary, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = Summarise(null, out summary, inputs)) == null;

        /// <summary>Gives what <see cref="Summary(int, DiceInputs)"/> gives, or returns false, gives <c>default</c> and says why.</summary>
        /// <exception cref="ArgumentOutOfRangeException">There is no such result.</exception>
        public bool TrySummary(int result, out DiceSummary summary, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = Summarise(result, out summary, inputs)) == null;

        /// <summary>Really rolls the line many times, on this thread, and gives a histogram for each result.</summary>
        /// <remarks>Each total is rounded down, as <see cref="Roll"/> rounds it. The counts depend only on the seed, but may change between releases.</remarks>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="trials"/> is below 1.</exception>
        /// <exception cref="DiceException">A roll failed.</exception>
        public DiceHistogram[] Simulate(ulong seed, long trials, DiceInputs inputs = default)
        {
            if (trials < 1)
            {
                throw new ArgumentOutOfRangeException(nameof(trials), "a simulation has at least 1 trial");
            }
            IntPtr[] histograms = new IntPtr[ResultCount];
            try
            {
                fixed (IntPtr* first = histograms)
                {
                    DiceException.ThrowIfAny(Ask(new Question { Histograms = (Native.DiceHistogram**)first, Seed = seed, Trials = (ulong)trials }, inputs));
                }
                DiceHistogram[] counted = new DiceHistogram[ResultCount];
                for (int result = 0; result < ResultCount; result++)
                {
                    counted[result] = new DiceHistogram((Native.DiceHistogram*)histograms[result], Words(result));
                }
                return counted;
            }
            finally
            {
                Array.ForEach(histograms, histogram => dice_histogram_free((Native.DiceHistogram*)histogram));
            }
        }

        private static string Required(string name) => name ?? throw new ArgumentNullException(nameof(name));

        private DiceOdds NewOdds(int? result, string? name, in DiceInputs inputs)
        {
            DiceOdds odds = new DiceOdds();
            DiceException.ThrowIfAny(ComputeOdds(result, name, odds, inputs));
            return odds;
        }

        [SkipLocalsInit]
        private DiceError? ComputeOdds(int? result, string? name, DiceOdds odds, in DiceInputs inputs)
        {
            using NativeHandle.Loan into = (odds ?? throw new ArgumentNullException(nameof(odds))).BeginWriting();
            Span<byte> scratch = stackalloc byte[Utf8.ScratchSize];
            Span<byte> bytes = name == null ? default : Utf8.Encode(name, scratch);
            DiceError? error;
            // An empty name must not be NULL, which asks for the result itself.
            fixed (byte* first = bytes.IsEmpty ? scratch : bytes)
            {
                Question question = new Question { Odds = into.As<Native.DiceOdds>(), Name = name == null ? null : first, NameLength = (nuint)bytes.Length };
                error = PickResult(result, ref question) ?? Ask(question, inputs);
            }
            if (error == null)
            {
                odds.Load(into.As<Native.DiceOdds>(), vocabulary);
            }
            return error;
        }

        private DiceError? Summarise(int? result, out DiceSummary summary, in DiceInputs inputs)
        {
            Native.DiceSummary found;
            Question question = new Question { Summary = &found };
            DiceError? error = PickResult(result, ref question) ?? Ask(question, inputs);
            summary = error == null ? new DiceSummary(found) : default;
            return error;
        }

        /// <summary>With no index, the line must have one result.</summary>
        private DiceError? PickResult(int? result, ref Question question)
        {
            if (result == null)
            {
                return UnlessOneResult(GiveAnIndex);
            }
            CheckResult(result.Value);
            question.Result = (nuint)result.Value;
            return null;
        }

        /// <summary>Returns any refusal.</summary>
        [SkipLocalsInit]
        private DiceError? Ask(in Question question, in DiceInputs inputs)
        {
            long* room = stackalloc long[inputs.Values.Room(variables)];
            Native.DiceError error;
            fixed (byte* spelling = variables.Spelling, slots = &inputs.Values.Slots(variables))
            {
                inputs.WriteTo(out Native.DiceInputs given, variables, spelling, room, slots);
                NativeHandle.Loan loan = handle.Borrow();
                Native.DiceExpression* expression = loan.As<Native.DiceExpression>();
                DiceStatus status =
                    question.Odds != null ? dice_expression_odds_into(expression, question.Result, question.Name, question.NameLength, &given, question.Odds, &error)
                    : question.Summary != null ? dice_expression_summary(expression, question.Result, &given, question.Summary, &error)
                    : dice_expression_simulate(expression, question.Seed, question.Trials, &given, question.Histograms, (nuint)ResultCount, null, &error);
                loan.Dispose();
                return status == DiceStatus.Ok ? null : new DiceError(&error, Text);
            }
        }

        /// <summary>A request for odds, a summary or histograms: the output that is not null says which. A closure would make garbage.</summary>
        private struct Question
        {
            public nuint Result;
            public byte* Name;
            public nuint NameLength;
            public Native.DiceOdds* Odds;
            public Native.DiceSummary* Summary;
            public ulong Seed;
            public ulong Trials;
            public Native.DiceHistogram** Histograms;
        }
    }
}
