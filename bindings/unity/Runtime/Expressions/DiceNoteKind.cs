using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>What a <see cref="DiceNote"/> warns of. Later releases may add kinds.</summary>
    public enum DiceNoteKind
    {
        /// <summary>A comparison counts dice or entries, and looks like a test of their total: <c>2d6&gt;=4</c>.</summary>
        CountsDice = (int)DICE_NOTE_KIND_COUNTS_DICE,

        /// <summary>A count is an error for some values of its numbers: <c>2d6&gt;=@tn</c>.</summary>
        CountCanFail = (int)DICE_NOTE_KIND_COUNT_CAN_FAIL,

        /// <summary>One die has many sides, where games roll a die for each digit: <c>d66</c>.</summary>
        DigitDice = (int)DICE_NOTE_KIND_DIGIT_DICE,

        /// <summary>An <c>x</c> explodes, and looks like a multiplication: <c>3d6x5</c>.</summary>
        XExplodes = (int)DICE_NOTE_KIND_X_EXPLODES,

        /// <summary>A number is a face, and looks like a cap on explosions or rerolls: <c>1d8x3=8</c>.</summary>
        FaceNotCap = (int)DICE_NOTE_KIND_FACE_NOT_CAP,

        /// <summary>A group works on its entries' totals, and looks like one pool of dice: <c>{2d6,d8}k2</c>.</summary>
        GroupOfTotals = (int)DICE_NOTE_KIND_GROUP_OF_TOTALS,

        /// <summary>A label names only the number before it, and not the dice: <c>1d8+3[slashing]</c>.</summary>
        LabelOnNumber = (int)DICE_NOTE_KIND_LABEL_ON_NUMBER,

        /// <summary>Every roll of the line is an error, whatever its faces, variables and limits: <c>d6/0</c>.</summary>
        NeverRolls = (int)DICE_NOTE_KIND_NEVER_ROLLS,

        /// <summary>Every roll of the line draws more faces than the default limit allows: <c>200000d6</c>.</summary>
        PastDrawLimit = (int)DICE_NOTE_KIND_PAST_DRAW_LIMIT,
    }
}
