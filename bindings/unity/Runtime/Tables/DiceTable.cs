#nullable enable

using System;
using System.Buffers;
using System.Diagnostics.CodeAnalysis;
using System.Runtime.CompilerServices;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One table of a <see cref="DiceTables"/>. Any number of threads may roll it, and it needs no disposing.</summary>
    public sealed unsafe partial class DiceTable
    {
        // In longs. A table may have any number of variables, so room for more than this is not taken from the stack.
        private const int StackRoom = 512;

        internal readonly DiceTables Set;
        internal readonly Native.DiceTable* Pointer;

        // Read when first needed, because finding them walks every table that this one can reach.
        private VariableNames? variables;

        internal DiceTable(DiceTables set, Native.DiceTable* table)
        {
            Set = set;
            Pointer = table;
            DiceTableInfo info;
            dice_table_info(table, &info).Check();
            (Name, Index) = (Utf8.Decode(info.name), (int)info.index);

            Native.DiceTableProblem problem;
            Problem = dice_table_problem(table, &problem) == DiceStatus.Ok ? new DiceTableProblem(&problem) : null;

            Pool<DiceTableRow> rows = new Pool<DiceTableRow>();
            for (int index = 0; index < info.row_count; index++)
            {
                rows.Add(new DiceTableRow(this, index));
            }
            Rows = rows.Since(0);
        }

        /// <summary>Its name, as it was first written.</summary>
        public string Name { get; }

        /// <summary>Its index in <see cref="DiceTables.Tables"/>.</summary>
        public int Index { get; }

        /// <summary>What keeps it from being rolled, or null: its first problem, or that of a table to which it links.</summary>
        public DiceTableProblem? Problem { get; }

        /// <summary>Its rows, in written order.</summary>
        public ReadOnlySlice<DiceTableRow> Rows { get; }

        /// <summary>The variables of every table that it can reach, without their @. They are sorted, and that is the order of their slots.</summary>
        public ReadOnlySlice<string> Variables => (variables ?? ReadVariables()).Slice;

        /// <summary>Rolls it, and returns new drops. To make no garbage, use <see cref="RollInto"/>.</summary>
        /// <inheritdoc cref="RollInto" path="/exception"/>
        public DiceDrops Roll(IRandomSource rng, DiceInputs inputs = default)
        {
            DiceDrops drops = new DiceDrops();
            RollInto(rng, drops, inputs);
            return drops;
        }

        /// <summary>
        /// Rolls it, and replaces the contents of <paramref name="drops"/>. Once they have held a roll as large, the only garbage
        /// is the string of each drop whose text is made. A roll that fails leaves them empty.
        /// </summary>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="DiceException">The table is bad, or the roll is refused. Our own sources are left as they were.</exception>
        public void RollInto(IRandomSource rng, DiceDrops drops, DiceInputs inputs = default) =>
            DiceException.ThrowIfAny(Fill(null, rng, drops, inputs));

        /// <summary>Rolls as <see cref="RollInto"/> does, but returns false and says why in place of a <see cref="DiceException"/>.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="rng"/> or <paramref name="drops"/> is null.</exception>
        public bool TryRollInto(IRandomSource rng, DiceDrops drops, [NotNullWhen(false)] out DiceError? error, DiceInputs inputs = default) =>
            (error = Fill(null, rng, drops, inputs)) == null;

        /// <summary>Computes how often each item drops. The rates are as accurate as odds are, and have the same bits on every platform.</summary>
        /// <exception cref="DiceException">The table is bad, a variable is missing, or the rates are too complex: then use <see cref="Simulate"/>.</exception>
        public DiceRates Rates(DiceInputs inputs = default) => Study(0, null, inputs);

        /// <summary>Estimates its rates from so many rolls on this thread, where they are too complex to compute.</summary>
        /// <exception cref="ArgumentOutOfRangeException"><paramref name="trials"/> is below 1.</exception>
        /// <exception cref="DiceException">The table is bad, or a roll failed. Rolls that pass a limit are only left out, unless most do.</exception>
        public DiceRates Simulate(ulong seed, long trials, DiceInputs inputs = default) =>
            Study(seed, trials > 0 ? trials : throw new ArgumentOutOfRangeException(nameof(trials), "a simulation has at least 1 trial"), inputs);

        /// <summary>Its name.</summary>
        public override string ToString() => Name;

        /// <summary>Rolls this table, or draws from a <paramref name="deck"/> of it, and returns any refusal.</summary>
        internal DiceError? Fill(Native.DiceDeck* deck, IRandomSource rng, DiceDrops drops, in DiceInputs inputs)
        {
            _ = rng ?? throw new ArgumentNullException(nameof(rng));
            using NativeHandle.Loan loan = (drops ?? throw new ArgumentNullException(nameof(drops))).BeginWriting();
            return Call(deck, rng, drops, loan.As<Native.DiceDrops>(), inputs);
        }

        // Apart from Fill, because .NET cannot make a native call directly from a method that handles exceptions.
        [SkipLocalsInit]
        private DiceError? Call(Native.DiceDeck* deck, IRandomSource rng, DiceDrops drops, Native.DiceDrops* into, in DiceInputs inputs)
        {
            Set.ThrowIfCollected();
            VariableNames needed = variables ?? ReadVariables();
            int size = inputs.Values.Room(needed);
            long[]? rented = size > StackRoom ? ArrayPool<long>.Shared.Rent(size) : null;
            long* room = stackalloc long[rented == null ? size : 0];
            DiceDropList list;
            Native.DiceError error;
            DiceError? refusal;
            SourceCall call = default;
            fixed (byte* spelling = needed.Spelling, slots = &inputs.Values.Slots(needed))
            fixed (long* large = rented)
            {
                inputs.WriteTo(out Native.DiceInputs given, needed, spelling, large != null ? large : room, slots);
                DiceSource* source = call.Begin(rng);
                DiceStatus status = deck == null
                    ? dice_table_roll_into(Pointer, source, &given, into, &list, &error)
                    : dice_deck_draw_into(deck, source, &given, into, &list, &error);
                refusal = status == DiceStatus.Ok ? null : new DiceError(&error);
            }
            if (rented != null)
            {
                ArrayPool<long>.Shared.Return(rented);
            }
            refusal = call.End(rng, refusal);
            if (refusal == null)
            {
                drops.Load(&list, Set.Rows);
            }
            GC.KeepAlive(this);
            return refusal;
        }

        private DiceRates Study(ulong seed, long? trials, in DiceInputs inputs)
        {
            using NativeHandle.Loan loan = Set.Borrow();
            VariableNames needed = variables ?? ReadVariables();
            Native.DiceRates* rates;
            Native.DiceError error;
            DiceStatus status;
            fixed (byte* spelling = needed.Spelling, slots = &inputs.Values.Slots(needed))
            fixed (long* room = new long[inputs.Values.Room(needed)])
            {
                inputs.WriteTo(out Native.DiceInputs given, needed, spelling, room, slots);
                status = trials == null
                    ? dice_table_rates(Pointer, &given, &rates, &error)
                    : dice_table_simulate(Pointer, seed, (ulong)trials, &given, &rates, &error);
            }
            return status == DiceStatus.Ok ? new DiceRates(rates) : throw new DiceException(new DiceError(&error));
        }

        private VariableNames ReadVariables()
        {
            using NativeHandle.Loan loan = Set.Borrow();
            Pool<string> names = Utf8.ReadAll((lent, capacity, needed) => dice_table_variables(Pointer, lent, capacity, needed));
            return variables = new VariableNames(names.Since(0));
        }
    }
}
