//! What each piece of a description is. The printer knows, so the list is here.

use crate::kinds::kinds;

kinds! {
    /// What a [`Piece`](crate::Piece) of a description is. Show a kind that you do not know as its text.
    pub enum PieceKind {
        /// One space.
        Space = "space",
        /// Between two steps: a line feed, and two spaces for each level. Its value is the level.
        LineBreak = "line_break",
        /// One bracket, comma, colon, question mark or percent sign, or the `..` of a range.
        Punctuation = "punctuation",
        /// The `@` of a variable or name, a quote of a word or symbol, or a square bracket of a label.
        Delimiter = "delimiter",
        /// A sign, such as `+`, `>=` or `=`.
        Operator = "operator",
        /// The name of a function, such as `max` or `count`. For a reader, a `chance`, a `between` or a `deal` of
        /// numbers, its value is the answer.
        Function = "function",
        /// A number as it was written, or that of a pass or row. It has its value.
        Number = "number",
        /// Dice without their modifiers, such as `4d6`. Its value is the term's subtotal, if that is a number.
        Dice = "dice",
        /// One modifier, such as `kh3` or `>=5`.
        Modifier = "modifier",
        /// A variable, without its `@`. It has its value.
        Variable = "variable",
        /// A name that `let` binds, without its `@`. It has its value, if that is a number and not a pool.
        Name = "name",
        /// A label, without its brackets.
        Label = "label",
        /// A word, without its quotes.
        Word = "word",
        /// A symbol that a die shows, without its quotes. A blank face has one that is empty.
        Symbol = "symbol",
        /// A face that a die showed. It has its value.
        Face = "face",
        /// What a die, a card, an entry, a variable, a name, a reader or a table's subject came to. It has its value.
        Value = "value",
        /// The result, if it is a number. It has its value, and ends the line.
        Total = "total",
        /// `r`, after a face that was rerolled.
        Rerolled = "rerolled",
        /// `!`, after a face that exploded.
        Exploded = "exploded",
        /// `^`, after a die that was [thrown again](crate::Outcome::reroll).
        ThrownAgain = "thrown_again",
        /// `*`, after a die or entry that is a success.
        Success = "success",
        /// `f`, after a die or entry that is a failure.
        Failure = "failure",
        /// `~`, before a die or entry that was dropped.
        DropStart = "drop_start",
        /// `~`, after it.
        DropEnd = "drop_end",
        /// `yes`, after a condition or a `chance` that held.
        Yes = "yes",
        /// `no`, after a condition that did not.
        No = "no",
        /// `and`.
        And = "and",
        /// `or`.
        Or = "or",
        /// `not`.
        Not = "not",
        /// `picks`, before the row that a `table` or `weighted` took.
        Picks = "picks",
        /// `row`, before the number of a row of a `weighted`.
        Row = "row",
        /// `else`, the last row of a `table`.
        Else = "else",
        /// `repeat`, before how many times.
        Repeat = "repeat",
        /// `pass`, before the number of a pass.
        Pass = "pass",
        /// `...`, in place of the passes that are left out.
        Omitted = "omitted",
        /// `in`, between the two numbers of a `chance`.
        In = "in",
    }
}
