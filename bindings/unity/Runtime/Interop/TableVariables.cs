#nullable enable

using System.Text;
using DiceCore.Native;
using static DiceCore.Native.NativeMethods;

namespace DiceCore.Interop
{
    /// <summary>The variables of a table, as <see cref="VariableValues"/> needs them.</summary>
    internal sealed unsafe class TableVariables
    {
        /// <summary>In longs. A table may have any number of variables, so room for more than this is not taken from the stack.</summary>
        public const int StackRoom = 512;

        public readonly ReadOnlySlice<string> Names;
        public readonly byte[] Spelling;

        public TableVariables(Native.DiceTable* table)
        {
            nuint count;
            dice_table_variables(table, null, 0, &count);
            Pool<string> names = new Pool<string>();
            fixed (DiceText* lent = new DiceText[count])
            {
                dice_table_variables(table, lent, count, null).Check();
                for (nuint slot = 0; slot < count; slot++)
                {
                    names.Add(Utf8.Decode(lent[slot]));
                }
            }
            Names = names.Since(0);
            Spelling = Encoding.UTF8.GetBytes(string.Concat(Names.ToArray()));
        }
    }
}
