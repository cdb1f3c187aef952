#nullable enable

using System.Text;

namespace DiceCore.Interop
{
    /// <summary>The variables of an expression or a table, in the order of their slots.</summary>
    internal sealed class VariableNames
    {
        public static readonly VariableNames None = new VariableNames(default);

        public readonly ReadOnlySlice<string> Slice;
        public readonly string[] Names;

        /// <summary>The names, which are ASCII, end to end.</summary>
        public readonly byte[] Spelling;

        public VariableNames(ReadOnlySlice<string> names)
        {
            (Slice, Names) = (names, names.ToArray());
            Spelling = Encoding.UTF8.GetBytes(string.Concat(Names));
        }
    }
}
