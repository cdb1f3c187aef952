using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>What a <see cref="DiceTerm"/> is. Later releases may add kinds.</summary>
    public enum DiceTermKind
    {
        /// <summary>A pool of dice with its modifiers: <c>4d6k3</c>. The die of a <c>weighted</c> is one too.</summary>
        Dice = (int)DICE_TERM_KIND_DICE,

        /// <summary>A group with its modifiers: <c>{d6,d8}kh</c>.</summary>
        Group = (int)DICE_TERM_KIND_GROUP,

        /// <summary>One entry of a group.</summary>
        Entry = (int)DICE_TERM_KIND_ENTRY,

        /// <summary>Anything else that has a label: <c>2[rage]</c>, <c>(d6+1)[fire]</c>.</summary>
        Value = (int)DICE_TERM_KIND_VALUE,

        /// <summary>A binding of a <c>let</c>: <c>@n = d20</c>.</summary>
        Binding = (int)DICE_TERM_KIND_BINDING,

        /// <summary>A name or a variable where a rule uses it: <c>@ac</c>.</summary>
        Variable = (int)DICE_TERM_KIND_VARIABLE,

        /// <summary>What an <c>if</c> or a loop tested, whose subtotal is 1 or 0, or the subject of a <c>table</c>.</summary>
        Condition = (int)DICE_TERM_KIND_CONDITION,

        /// <summary>The branch or the row that was taken: <c>7..9: "weak hit"</c>.</summary>
        Branch = (int)DICE_TERM_KIND_BRANCH,

        /// <summary>One pass of a <c>repeat</c> or of a loop. A loop's pass has the subtotal 0.</summary>
        Pass = (int)DICE_TERM_KIND_PASS,

        /// <summary>A question about a pool: <c>count(@p &gt;= 5)</c>.</summary>
        Reader = (int)DICE_TERM_KIND_READER,
    }
}
