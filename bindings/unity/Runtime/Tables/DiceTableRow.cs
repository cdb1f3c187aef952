#nullable enable

using System;
using System.Collections.Generic;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One row of a table. Every drop of a row gives the same object, so it can be the key of a dictionary.</summary>
    public sealed unsafe partial class DiceTableRow
    {
        private readonly DiceTable table;

        // Read when first needed, because a sheet may have many columns that no code asks for.
        private Pool<KeyValuePair<string, string>>? fields;

        internal DiceTableRow(DiceTable table, int index)
        {
            Native.DiceTableRow row;
            dice_table_row(table.Pointer, (nuint)index, &row).Check();
            (this.table, Index, Number, Item) = (table, index, (int)row.number, Utf8.Decode(row.item));
        }

        /// <summary>Its index in <see cref="DiceTable.Rows"/>.</summary>
        public int Index { get; }

        /// <summary>The index of its table in <see cref="DiceTables.Tables"/>.</summary>
        public int TableIndex => table.Index;

        /// <summary>The name of its table.</summary>
        public string TableName => table.Name;

        /// <summary>Where it stands in its file or among its rows, counted as <see cref="DiceTableProblem.Row"/> is.</summary>
        public int Number { get; }

        /// <summary>Its item as it is written, which is empty if it drops nothing.</summary>
        public string Item { get; }

        /// <summary>The heading and the cell of each of its other columns, from the left. A cell may be empty.</summary>
        public ReadOnlySlice<KeyValuePair<string, string>> Fields => (fields ??= ReadFields()).Since(0);

        /// <summary>The cell under a heading, in any letter case and spacing. It is null only if there is no such field.</summary>
        /// <remarks>With the heading as it is written, only a row's first call makes garbage.</remarks>
        /// <exception cref="ArgumentNullException"><paramref name="heading"/> is null.</exception>
        public string? Field(string heading)
        {
            foreach (KeyValuePair<string, string> field in Fields)
            {
                if (field.Key == heading)
                {
                    return field.Value;
                }
            }
            Span<byte> bytes = Utf8.Encode(heading ?? throw new ArgumentNullException(nameof(heading)), stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = table.Set.Borrow();
            DiceText cell;
            fixed (byte* first = bytes)
            {
                return dice_table_field(table.Pointer, (nuint)Index, first, (nuint)bytes.Length, &cell) == DiceStatus.Ok ? Utf8.Decode(cell) : null;
            }
        }

        /// <summary>Its item.</summary>
        public override string ToString() => Item;

        private Pool<KeyValuePair<string, string>> ReadFields()
        {
            using NativeHandle.Loan loan = table.Set.Borrow();
            Native.DiceTableRow row;
            dice_table_row(table.Pointer, (nuint)Index, &row).Check();
            Pool<KeyValuePair<string, string>> all = new Pool<KeyValuePair<string, string>>();
            fixed (DiceTableField* lent = new DiceTableField[row.field_count])
            {
                dice_table_fields(table.Pointer, (nuint)Index, lent, row.field_count, null).Check();
                for (int index = 0; index < row.field_count; index++)
                {
                    all.Add(new KeyValuePair<string, string>(Utf8.Decode(lent[index].heading), Utf8.Decode(lent[index].cell)));
                }
            }
            return all;
        }
    }
}
