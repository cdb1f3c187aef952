using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>What a <see cref="DiceNote"/> warns of. Later releases may add kinds.</summary>
    public enum DiceNoteKind
    {
        /// <summary>A count is an error for some values of its numbers: <c>7d10&gt;=@tn</c>.</summary>
        CountCanFail = (int)DICE_NOTE_KIND_COUNT_CAN_FAIL,

        /// <summary>One die has many sides, where games roll a die for each digit: <c>d66</c>.</summary>
        DigitDice = (int)DICE_NOTE_KIND_DIGIT_DICE,

        /// <summary>An <c>x</c> explodes, and looks like a multiplication: <c>3d6x5</c>.</summary>
        XExplodes = (int)DICE_NOTE_KIND_X_EXPLODES,

        /// <summary>Every roll of the line is an error, whatever its faces, variables and limits: <c>d6/0</c>.</summary>
        NeverRolls = (int)DICE_NOTE_KIND_NEVER_ROLLS,

        /// <summary>Every roll of the line draws more faces than the default limit allows: <c>200000d6</c>.</summary>
        PastDrawLimit = (int)DICE_NOTE_KIND_PAST_DRAW_LIMIT,
    }
}
