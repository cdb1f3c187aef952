#nullable enable

using DiceCore.Interop;
using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>One roll of a <see cref="DiceRollList"/>.</summary>
    public sealed partial record DiceListEntry
    {
        // Parsed again when it is first used, so that its expression does not depend on the list's memory.
        private readonly DiceNotation notation;

        internal unsafe DiceListEntry(Native.DiceListEntry* entry)
        {
            Name = entry->name == null ? null : Utf8.Decode(entry->name, entry->name_length);
            Line = (int)entry->line;
            notation = new DiceNotation(DiceExpression.TextOf(entry->expression, DICE_TEXT_TYPED, 0));
        }

        /// <summary>Its name, trimmed, or null if it has none.</summary>
        public string? Name { get; }

        /// <summary>Its line in the file, from 1.</summary>
        public int Line { get; }

        /// <summary>Its roll, which needs no disposing.</summary>
        public DiceExpression Expression => notation.Expression;

        /// <summary>Its name, if it has one, and its notation.</summary>
        public override string ToString() => Name == null ? notation.Text : $"{Name} = {notation.Text}";
    }
}
