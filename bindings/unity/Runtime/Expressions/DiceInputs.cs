#nullable enable

using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Interop.VariableValues;

namespace DiceCore
{
    /// <summary>What a roll or its odds take besides the notation: values for its variables, and limits.</summary>
    /// <remarks>
    /// <c>default</c> has no variables and the default limits. A dictionary converts to one, and so does
    /// an array or span of slots. It refers to them and makes no garbage, so build it where it is passed.
    /// The values are integers, floats, doubles or totals. A float or a double is read as <see cref="DiceTotal.FromDouble"/>
    /// reads it. If that refuses it, a call that needs it fails, and its error names the variable.
    /// </remarks>
    public readonly ref struct DiceInputs
    {
        // A field, because a property would copy it at each use.
        internal readonly VariableValues Values;

        private readonly uint drawLimit;
        private readonly uint flags;
        private readonly ulong workLimit;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private DiceInputs(Kind kind, object? named, ReadOnlySpan<byte> slots)
        {
            Values = new VariableValues(kind, named, slots);
            (drawLimit, workLimit, flags) = (0, 0, 0);
        }

        private DiceInputs(VariableValues values, uint drawLimit, ulong workLimit, uint flags)
        {
            Values = values;
            this.drawLimit = drawLimit;
            this.workLimit = workLimit;
            this.flags = flags;
        }

        internal int? DrawLimit => drawLimit == 0 ? null : (int)drawLimit;

        /// <summary>Gives variables by name, without the @. Those that are not used are ignored.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="variables"/> is null.</exception>
        public static DiceInputs ByName(IReadOnlyDictionary<string, int> variables) => Named(Kind.Int, variables);

        /// <inheritdoc cref="ByName(IReadOnlyDictionary{string, int})"/>
        public static DiceInputs ByName(IReadOnlyDictionary<string, long> variables) => Named(Kind.Long, variables);

        /// <inheritdoc cref="ByName(IReadOnlyDictionary{string, int})"/>
        public static DiceInputs ByName(IReadOnlyDictionary<string, float> variables) => Named(Kind.Float, variables);

        /// <inheritdoc cref="ByName(IReadOnlyDictionary{string, int})"/>
        public static DiceInputs ByName(IReadOnlyDictionary<string, double> variables) => Named(Kind.Double, variables);

        /// <inheritdoc cref="ByName(IReadOnlyDictionary{string, int})"/>
        public static DiceInputs ByName(IReadOnlyDictionary<string, DiceTotal> variables) => Named(Kind.Total, variables);

        /// <summary>Asks a function for each variable by name. It returns null for one that has no value.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="variables"/> is null.</exception>
        public static DiceInputs ByName(Func<string, long?> variables) => Named(Kind.Long, variables);

        /// <inheritdoc cref="ByName(Func{string, long?})"/>
        public static DiceInputs ByName(Func<string, double?> variables) => Named(Kind.Double, variables);

        /// <inheritdoc cref="ByName(Func{string, long?})"/>
        public static DiceInputs ByName(Func<string, DiceTotal?> variables) => Named(Kind.Total, variables);

        /// <summary>Gives variables in the order of <see cref="DiceExpression.Variables"/> or <see cref="DiceTable.Variables"/>, which spares a hot loop the look-up.</summary>
        /// <remarks>A call that is given more values than there are variables is refused.</remarks>
        public static DiceInputs BySlot(ReadOnlySpan<long> slots) => new DiceInputs(Kind.Long, null, MemoryMarshal.AsBytes(slots));

        // These are not overloads of BySlot, because C# 12 could then not choose one for BySlot([1, 2]).

        /// <inheritdoc cref="BySlot"/>
        public static DiceInputs FractionsBySlot(ReadOnlySpan<float> slots) => new DiceInputs(Kind.Float, null, MemoryMarshal.AsBytes(slots));

        /// <inheritdoc cref="BySlot"/>
        public static DiceInputs FractionsBySlot(ReadOnlySpan<double> slots) => new DiceInputs(Kind.Double, null, MemoryMarshal.AsBytes(slots));

        /// <inheritdoc cref="BySlot"/>
        public static DiceInputs FractionsBySlot(ReadOnlySpan<DiceTotal> slots) => new DiceInputs(Kind.Total, null, MemoryMarshal.AsBytes(slots));

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, int>? variables) => new DiceInputs(Kind.Int, variables, default);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, long>? variables) => new DiceInputs(Kind.Long, variables, default);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, float>? variables) => new DiceInputs(Kind.Float, variables, default);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, double>? variables) => new DiceInputs(Kind.Double, variables, default);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, DiceTotal>? variables) => new DiceInputs(Kind.Total, variables, default);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(long[]? slots) => BySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(Span<long> slots) => BySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(ReadOnlySpan<long> slots) => BySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(float[]? slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(Span<float> slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(ReadOnlySpan<float> slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(double[]? slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(Span<double> slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(ReadOnlySpan<double> slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(DiceTotal[]? slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(Span<DiceTotal> slots) => FractionsBySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(ReadOnlySpan<DiceTotal> slots) => FractionsBySlot(slots);

        /// <summary>Sets how many faces one roll of a line may draw, which bounds its time and memory. The default is 100,000.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="faces"/> is below 1.</exception>
        public DiceInputs WithDrawLimit(int faces) =>
            new DiceInputs(Values, faces > 0 ? (uint)faces : throw NotPositive(nameof(faces)), workLimit, flags);

        /// <summary>Sets how many steps of work computing odds may take, which bounds its time and memory.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="steps"/> is below 1.</exception>
        public DiceInputs WithWorkLimit(long steps) =>
            new DiceInputs(Values, drawLimit, steps > 0 ? (ulong)steps : throw NotPositive(nameof(steps)), flags);

        /// <summary>
        /// Makes odds, summaries and simulation those of the exact total, which <see cref="DiceExpression.RollExact"/> and an outcome
        /// give. Otherwise they are rounded down, as <see cref="DiceExpression.Roll"/> is. It changes no roll.
        /// </summary>
        public DiceInputs WithExactTotals() => new DiceInputs(Values, drawLimit, workLimit, flags | NativeMethods.DICE_INPUTS_EXACT_TOTALS);

        /// <inheritdoc cref="VariableValues.WriteTo"/>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        internal unsafe void WriteTo(out Native.DiceInputs inputs, VariableNames variables, byte* spelling, long* room, byte* pinned)
        {
            inputs = default;
            inputs.flags = flags;
            inputs.draw_limit = drawLimit;
            inputs.work_limit = workLimit;
            Values.WriteTo(ref inputs, variables, spelling, room, pinned);
        }

        private static DiceInputs Named(Kind kind, object? variables) =>
            new DiceInputs(kind, variables ?? throw new ArgumentNullException(nameof(variables)), default);

        private static ArgumentOutOfRangeException NotPositive(string name) => new ArgumentOutOfRangeException(name, "a limit is at least 1");
    }
}
