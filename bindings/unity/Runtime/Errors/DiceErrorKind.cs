namespace DiceCore
{
    /// <summary>Why something was refused. The numbers are permanent, and later releases may add more.</summary>
    public enum DiceErrorKind
    {
        /// <summary>None of the other kinds applies. The message has the cause.</summary>
        None = 0,

        /// <summary>The text is empty or is not notation.</summary>
        Syntax = 1,

        /// <summary>The text has two common meanings. The hint spells each.</summary>
        Ambiguous = 2,

        /// <summary>The text is good notation, but more than a <see cref="DiceRoll"/> can hold.</summary>
        NotSimple = 3,

        /// <summary>A number is not allowed where it stands: a die of no sides, half a die.</summary>
        OutOfRange = 4,

        /// <summary>A modifier clashes with another, can never apply or can never stop.</summary>
        InvalidModifier = 5,

        /// <summary>A limit on text, sides, results or faces drawn was passed.</summary>
        Limit = 6,

        /// <summary>A number does not fit its integer type.</summary>
        Overflow = 7,

        /// <summary>A divisor was zero.</summary>
        DivisionByZero = 8,

        /// <summary>A variable was given no value.</summary>
        MissingVariable = 9,

        /// <summary>One total was asked of a line that has several results.</summary>
        SeveralResults = 10,

        /// <summary>A buffer is too short for what was asked.</summary>
        BufferTooSmall = 11,

        /// <summary>The supplied faces ran out. <see cref="DiceError.NeededDie"/> says what to throw next.</summary>
        FacesExhausted = 12,

        /// <summary>Supplied faces were left over.</summary>
        FacesLeftOver = 13,

        /// <summary>A source gave a face that the die does not have.</summary>
        InvalidFace = 14,

        /// <summary>A source of faces, or the operating system's entropy, failed.</summary>
        SourceFailed = 15,

        /// <summary>A saved generator state is damaged or of an unknown format.</summary>
        InvalidState = 16,

        /// <summary>Bytes are not text in a supported encoding.</summary>
        Encoding = 17,

        /// <summary>A roll list has no entry of that name, or a roll has no such name or word.</summary>
        UnknownName = 18,

        /// <summary>A roll list has several entries of that name.</summary>
        AmbiguousName = 19,

        /// <summary>Computing the odds would pass the work limit. Simulate instead.</summary>
        TooComplex = 20,
    }
}
