#nullable enable

using System;
using System.Collections.Generic;
using DiceCore.Native;

namespace DiceCore
{
    /// <summary>What a roll or its odds take besides the notation: values for its variables, and limits.</summary>
    /// <remarks>
    /// <c>default</c> has no variables and the default limits. A dictionary converts to one, and so does
    /// an array or span of slots. It refers to them and makes no garbage, so build it where it is passed.
    /// </remarks>
    public readonly ref struct DiceInputs
    {
        private readonly object? named;
        private readonly uint drawLimit;
        private readonly ulong workLimit;
        private readonly uint flags;

        private DiceInputs(object? named, ReadOnlySpan<long> slots = default, uint drawLimit = 0, ulong workLimit = 0, uint flags = 0)
        {
            this.named = named;
            Slots = slots;
            this.drawLimit = drawLimit;
            this.workLimit = workLimit;
            this.flags = flags;
        }

        internal ReadOnlySpan<long> Slots { get; }

        internal bool IsNamed => named != null;

        internal int? DrawLimit => drawLimit == 0 ? null : (int)drawLimit;

        /// <summary>Gives variables by name, without the @. Those that are not used are ignored.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="variables"/> is null.</exception>
        public static DiceInputs ByName(IReadOnlyDictionary<string, int> variables) => Named(variables);

        /// <inheritdoc cref="ByName(IReadOnlyDictionary{string, int})"/>
        public static DiceInputs ByName(IReadOnlyDictionary<string, long> variables) => Named(variables);

        /// <summary>Asks a function for each variable by name. It returns null for one that has no value.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="variables"/> is null.</exception>
        public static DiceInputs ByName(Func<string, long?> variables) => Named(variables);

        /// <summary>Gives variables in the order of <see cref="DiceExpression.Variables"/>, which spares a hot loop the look-up.</summary>
        /// <remarks>A call that is given more values than there are variables is refused.</remarks>
        public static DiceInputs BySlot(ReadOnlySpan<long> slots) => new DiceInputs(null, slots);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, int>? variables) => new DiceInputs(variables);

        /// <summary>Gives variables by name.</summary>
        public static implicit operator DiceInputs(Dictionary<string, long>? variables) => new DiceInputs(variables);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(long[]? slots) => BySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(Span<long> slots) => BySlot(slots);

        /// <summary>Gives variables by slot.</summary>
        public static implicit operator DiceInputs(ReadOnlySpan<long> slots) => BySlot(slots);

        /// <summary>Sets how many faces one roll of a line may draw, which bounds its time and memory. The default is 100,000.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="faces"/> is below 1.</exception>
        public DiceInputs WithDrawLimit(int faces) =>
            new DiceInputs(named, Slots, faces > 0 ? (uint)faces : throw NotPositive(nameof(faces)), workLimit, flags);

        /// <summary>Sets how many steps of work computing odds may take, which bounds its time and memory.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="steps"/> is below 1.</exception>
        public DiceInputs WithWorkLimit(long steps) =>
            new DiceInputs(named, Slots, drawLimit, steps > 0 ? (ulong)steps : throw NotPositive(nameof(steps)), flags);

        /// <summary>
        /// Makes odds, summaries and simulation those of the exact total, which <see cref="DiceExpression.RollExact"/> and an outcome
        /// give. Otherwise they are rounded down, as <see cref="DiceExpression.Roll"/> is. It changes no roll.
        /// </summary>
        public DiceInputs WithExactTotals() => new DiceInputs(named, Slots, drawLimit, workLimit, flags | NativeMethods.DICE_INPUTS_EXACT_TOTALS);

        /// <param name="names">The expression's variables.</param>
        /// <param name="spelling">Those names, which are ASCII, end to end.</param>
        /// <param name="variables">Room for them all, if <see cref="IsNamed"/>.</param>
        /// <param name="slots"><see cref="Slots"/>, pinned.</param>
        internal unsafe Native.DiceInputs ToNative(ReadOnlySlice<string> names, byte* spelling, DiceVariable* variables, long* slots)
        {
            Native.DiceInputs inputs = new Native.DiceInputs { flags = flags, draw_limit = drawLimit, work_limit = workLimit };
            if (!IsNamed)
            {
                inputs.slot_values = slots;
                inputs.slot_count = (nuint)Slots.Length;
                return inputs;
            }

            inputs.variables = variables;
            foreach (string name in names)
            {
                if (ValueOf(name) is long value)
                {
                    variables[inputs.variable_count++] = new DiceVariable { name = spelling, name_length = (nuint)name.Length, value = value };
                }
                spelling += name.Length;
            }
            return inputs;
        }

        private static DiceInputs Named(object? variables) => new DiceInputs(variables ?? throw new ArgumentNullException(nameof(variables)));

        private static ArgumentOutOfRangeException NotPositive(string name) => new ArgumentOutOfRangeException(name, "a limit is at least 1");

        private long? ValueOf(string name) => named switch
        {
            IReadOnlyDictionary<string, int> values when values.TryGetValue(name, out int value) => value,
            IReadOnlyDictionary<string, long> values when values.TryGetValue(name, out long value) => value,
            Func<string, long?> valueOf => valueOf(name),
            _ => null,
        };
    }
}
