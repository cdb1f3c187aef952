#nullable enable

using DiceCore.Interop;

namespace DiceCore
{
    /// <summary>A line of a <see cref="DiceRollList"/> that was refused.</summary>
    public sealed partial record DiceBadLine
    {
        internal unsafe DiceBadLine(Native.DiceBadLine* line)
        {
            Line = (int)line->line;
            Column = (int)line->column;
            Name = line->name == null ? null : Utf8.Decode(line->name, line->name_length);
            Text = Utf8.Decode(line->text, line->text_length);
            Error = new DiceError(&line->error, Text);
        }

        /// <summary>Its line in the file, from 1.</summary>
        public int Line { get; }

        /// <summary>Where the fault begins, in characters from 1.</summary>
        public int Column { get; }

        /// <summary>The name that it would have had, or null.</summary>
        public string? Name { get; }

        /// <summary>The whole line. The error's span is a range of this text.</summary>
        public string Text { get; }

        /// <summary>What is wrong with it.</summary>
        public DiceError Error { get; }

        /// <summary>Its place and its error.</summary>
        public override string ToString() => $"line {Line}, column {Column}: {Error}";
    }
}
