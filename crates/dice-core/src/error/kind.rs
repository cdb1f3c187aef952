use crate::kinds::kinds;

kinds! {
    /// Why something was refused. Programs branch on this; the wording of messages may change.
    pub enum ErrorKind {
        /// The text is empty or is not notation.
        Syntax = "syntax",
        /// The text has two common meanings. The hint spells each.
        Ambiguous = "ambiguous",
        /// The text is good notation, but more than a `DiceRoll` can hold.
        NotSimple = "not_simple",
        /// A number is not allowed where it stands: a die of no sides, half a die, an empty range.
        OutOfRange = "out_of_range",
        /// A modifier clashes with another, can never apply or can never stop.
        InvalidModifier = "invalid_modifier",
        /// A limit on text, sides, results or faces drawn was passed.
        Limit = "limit",
        /// A number does not fit its integer type.
        Overflow = "overflow",
        /// A divisor was zero.
        DivisionByZero = "division_by_zero",
        /// A variable was given no value.
        MissingVariable = "missing_variable",
        /// One total was asked of a line that has several results.
        SeveralResults = "several_results",
        /// A buffer is too short for what was asked.
        BufferTooSmall = "buffer_too_small",
        /// The supplied faces ran out. [`Error::needed_die`](crate::Error::needed_die) says what is next.
        FacesExhausted = "faces_exhausted",
        /// Supplied faces were left over.
        FacesLeftOver = "faces_left_over",
        /// A source gave a face that the die does not have.
        InvalidFace = "invalid_face",
        /// A source of faces, or the operating system's entropy, failed.
        SourceFailed = "source_failed",
        /// A saved generator state is damaged or of an unknown format.
        InvalidState = "invalid_state",
        /// Bytes are not text in a supported encoding.
        Encoding = "encoding",
        /// A roll list has no entry of that name, or a roll has no such name, word or variable.
        UnknownName = "unknown_name",
        /// A roll list has several entries of that name.
        AmbiguousName = "ambiguous_name",
        /// Computing the odds would pass the work limit. Simulate instead.
        TooComplex = "too_complex",
    }
}
