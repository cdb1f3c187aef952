#nullable enable

namespace DiceCore
{
    /// <summary>A slip that makes a table bad.</summary>
    public sealed partial record DiceTableProblem
    {
        internal unsafe DiceTableProblem(Native.DiceTableProblem* problem) =>
            (Row, Column, Error) = ((int)problem->row, (int)problem->column, new DiceError(&problem->error));

        /// <summary>Its row as a spreadsheet numbers it, or its line in Markdown. The first is 1.</summary>
        public int Row { get; }

        /// <summary>Its column, counted in cells. The first is 1.</summary>
        public int Column { get; }

        /// <summary>Its kind, its cause and a hint. It has no span.</summary>
        public DiceError Error { get; }

        /// <summary>Its place and its error.</summary>
        public override string ToString() => $"row {Row}, column {Column}: {Error}";
    }
}
