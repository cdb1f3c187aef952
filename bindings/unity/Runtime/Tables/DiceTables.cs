#nullable enable

using System;
using System.Collections.Generic;
using System.Diagnostics.CodeAnalysis;
using System.Linq;
using System.Text;
using DiceCore.Interop;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>The loot tables of one file, or of some rows. A bad table does not hide the good ones.</summary>
    /// <remarks>
    /// It never changes, so threads may share it. It needs no disposing: the garbage collector frees its native memory
    /// once nothing refers to it, to one of its tables or to one of their rows.
    /// </remarks>
    [SuppressMessage("Design", "CA1001", Justification = "Its tables and rows outlive any owner, and share the handle.")]
    public sealed unsafe partial class DiceTables
    {
        // The rows of each table, by the two indices that a drop gives.
        internal readonly DiceTableRow[][] Rows;

        private readonly NativeHandle handle;

        private DiceTables(Native.DiceTables* made)
        {
            handle = new NativeHandle(made, nameof(DiceTables), pointer => dice_tables_free((Native.DiceTables*)pointer));
            using NativeHandle.Loan loan = Borrow();
            nuint tableCount, problemCount;
            dice_tables_counts(made, &tableCount, &problemCount).Check();

            Rows = new DiceTableRow[tableCount][];
            Pool<DiceTable> tables = new Pool<DiceTable>();
            for (nuint index = 0; index < tableCount; index++)
            {
                Native.DiceTable* table;
                dice_tables_table(made, index, &table).Check();
                tables.Add(new DiceTable(this, table));
                Rows[index] = tables[(int)index].Rows.ToArray();
            }
            Tables = tables.Since(0);

            Pool<DiceTableProblem> problems = new Pool<DiceTableProblem>();
            for (nuint index = 0; index < problemCount; index++)
            {
                Native.DiceTableProblem problem;
                dice_tables_problem(made, index, &problem).Check();
                problems.Add(new DiceTableProblem(&problem));
            }
            Problems = problems.Since(0);
        }

        /// <summary>Every table, good or bad, in the order of the file. There is at least one.</summary>
        public ReadOnlySlice<DiceTable> Tables { get; }

        /// <summary>Each slip once, in the order of the file. A link to a bad table is no slip of its own.</summary>
        public ReadOnlySlice<DiceTableProblem> Problems { get; }

        /// <summary>Reads a spreadsheet that was saved as CSV or TSV, or the pipe tables of Markdown.</summary>
        /// <param name="bytes">The contents of the file.</param>
        /// <param name="name">The name of a table that has none of its own, which is usually that of the file.</param>
        /// <exception cref="ArgumentNullException">An argument is null.</exception>
        /// <exception cref="FormatException">The file is too large, is not text or has no table. Any other slip is among the <see cref="Problems"/>.</exception>
        public static DiceTables FromBytes(ReadOnlySpan<byte> bytes, string name)
        {
            DicePlugin.Require();
            byte[] spelling = Encoding.UTF8.GetBytes(name ?? throw new ArgumentNullException(nameof(name)));
            Native.DiceTables* made;
            Native.DiceError error;
            fixed (byte* first = &bytes.Start(), named = spelling)
            {
                return Made(dice_tables_from_bytes(first, (nuint)bytes.Length, named, (nuint)spelling.Length, &made, &error), &made, &error);
            }
        }

        /// <summary>Reads the text of a file, as <see cref="FromBytes"/> reads its bytes.</summary>
        /// <param name="text">The contents of the file.</param>
        /// <param name="name">The name of a table that has none of its own.</param>
        /// <inheritdoc cref="FromBytes" path="/exception"/>
        public static DiceTables Parse(string text, string name) =>
            FromBytes(Encoding.UTF8.GetBytes(text ?? throw new ArgumentNullException(nameof(text))), name);

        /// <summary>Makes tables of rows of cells, as of a spreadsheet whose first row has the headings.</summary>
        /// <param name="rows">The rows, which may differ in length. A null cell is empty.</param>
        /// <param name="name">The name of a table that has none of its own.</param>
        /// <inheritdoc cref="FromBytes" path="/exception"/>
        public static DiceTables FromRows(IEnumerable<IEnumerable<string?>> rows, string name)
        {
            DicePlugin.Require();
            byte[] spelling = Encoding.UTF8.GetBytes(name ?? throw new ArgumentNullException(nameof(name)));
            string?[][] all = (rows ?? throw new ArgumentNullException(nameof(rows)))
                .Select(row => (row ?? throw new ArgumentNullException(nameof(rows), "a row is null")).ToArray())
                .ToArray();
            int columns = all.Length == 0 ? 0 : all.Max(row => row.Length);
            byte[] texts = new byte[all.Sum(row => row.Sum(cell => Encoding.UTF8.GetByteCount(cell ?? "")))];
            Native.DiceTables* made;
            Native.DiceError error;
            fixed (byte* first = texts, named = spelling)
            fixed (DiceText* cells = new DiceText[checked(all.Length * columns)])
            {
                for (int row = 0, start = 0; row < all.Length; row++)
                {
                    for (int column = 0; column < all[row].Length; column++)
                    {
                        string cell = all[row][column] ?? "";
                        int length = Encoding.UTF8.GetBytes(cell, 0, cell.Length, texts, start);
                        cells[(row * columns) + column] = new DiceText { text = first + start, length = (nuint)length };
                        start += length;
                    }
                }
                return Made(dice_tables_from_rows(cells, (nuint)all.Length, (nuint)columns, named, (nuint)spelling.Length, &made, &error), &made, &error);
            }
        }

        /// <summary>The table of this name, in any letter case and spacing.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        /// <exception cref="DiceException">No table has the name, or that table is bad.</exception>
        public DiceTable Find(string name) =>
            TryFind(name, out DiceTable? table, out DiceError? error) ? table : throw new DiceException(error);

        /// <summary>Gives what <see cref="Find"/> does, or returns false and says why.</summary>
        /// <exception cref="ArgumentNullException"><paramref name="name"/> is null.</exception>
        public bool TryFind(string name, [NotNullWhen(true)] out DiceTable? table, [NotNullWhen(false)] out DiceError? error)
        {
            Span<byte> bytes = Utf8.Encode(name ?? throw new ArgumentNullException(nameof(name)), stackalloc byte[Utf8.ScratchSize]);
            using NativeHandle.Loan loan = Borrow();
            Native.DiceTable* found;
            Native.DiceError refusal;
            fixed (byte* first = bytes)
            {
                if (dice_tables_find(loan.As<Native.DiceTables>(), first, (nuint)bytes.Length, &found, &refusal) != DiceStatus.Ok)
                {
                    (table, error) = (null, new DiceError(&refusal));
                    return false;
                }
            }
            DiceTableInfo info;
            dice_table_info(found, &info).Check();
            (table, error) = (Tables[(int)info.index], null);
            return true;
        }

        /// <summary>Keeps the tables that the library lent alive.</summary>
        internal NativeHandle.Loan Borrow() => handle.Borrow();

        /// <summary>Only a finaliser that brought these tables back to life can find them freed.</summary>
        internal void ThrowIfCollected() => handle.ThrowIfDisposed();

        private static DiceTables Made(DiceStatus status, Native.DiceTables** made, Native.DiceError* error) =>
            status == DiceStatus.Ok ? new DiceTables(*made) : throw new DiceError(error).ToFormatException();
    }
}
