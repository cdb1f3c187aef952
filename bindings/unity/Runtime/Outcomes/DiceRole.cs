using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>What part a die played in a result. Later releases may add roles.</summary>
    public enum DiceRole
    {
        /// <summary>Its value went into the total, through any arithmetic around it.</summary>
        Adds = (int)DICE_ROLE_ADDS,

        /// <summary>Its value was taken from the total: the <c>d4</c> of <c>d20-d4</c>.</summary>
        Subtracts = (int)DICE_ROLE_SUBTRACTS,

        /// <summary>It added 1 to the total, alone or with the other dice of its entry.</summary>
        CountsFor = (int)DICE_ROLE_COUNTS_FOR,

        /// <summary>It took 1 from the total in the same way.</summary>
        CountsAgainst = (int)DICE_ROLE_COUNTS_AGAINST,

        /// <summary>It settled something, such as a comparison, a row or a number of dice, and gave no value.</summary>
        Decides = (int)DICE_ROLE_DECIDES,

        /// <summary>It was dropped, or a count or a reader passed it over, or nothing used its name.</summary>
        Unused = (int)DICE_ROLE_UNUSED,
    }
}
