using static DiceCore.Native.NativeMethods;

namespace DiceCore
{
    /// <summary>What a <see cref="DicePiece"/> is. Later releases may add kinds, so show one that you do not know as its text.</summary>
    public enum DicePieceKind
    {
        /// <summary>One space.</summary>
        Space = (int)DICE_PIECE_KIND_SPACE,

        /// <summary>Between two steps: a line feed, and two spaces for each level. Its value is the level.</summary>
        LineBreak = (int)DICE_PIECE_KIND_LINE_BREAK,

        /// <summary>One bracket, comma, colon or question mark, or the <c>..</c> of a range.</summary>
        Punctuation = (int)DICE_PIECE_KIND_PUNCTUATION,

        /// <summary>The <c>@</c> of a variable or name, a quote of a word or symbol, or a square bracket of a label.</summary>
        Delimiter = (int)DICE_PIECE_KIND_DELIMITER,

        /// <summary>A sign, such as <c>+</c>, <c>&gt;=</c> or <c>=</c>.</summary>
        Operator = (int)DICE_PIECE_KIND_OPERATOR,

        /// <summary>The name of a function, such as <c>max</c> or <c>count</c>. If the function reads a pool, the value is what it read.</summary>
        Function = (int)DICE_PIECE_KIND_FUNCTION,

        /// <summary>A number as it was written, or that of a pass or row. It has its value.</summary>
        Number = (int)DICE_PIECE_KIND_NUMBER,

        /// <summary>Dice without their modifiers, such as <c>4d6</c>. Its value is the term's subtotal, if that is a number.</summary>
        Dice = (int)DICE_PIECE_KIND_DICE,

        /// <summary>One modifier, such as <c>kh3</c> or <c>&gt;=5</c>.</summary>
        Modifier = (int)DICE_PIECE_KIND_MODIFIER,

        /// <summary>A variable, without its <c>@</c>. It has its value.</summary>
        Variable = (int)DICE_PIECE_KIND_VARIABLE,

        /// <summary>A name that <c>let</c> binds, without its <c>@</c>. It has its value, if that is a number and not a pool.</summary>
        Name = (int)DICE_PIECE_KIND_NAME,

        /// <summary>A label, without its brackets.</summary>
        Label = (int)DICE_PIECE_KIND_LABEL,

        /// <summary>A word, without its quotes.</summary>
        Word = (int)DICE_PIECE_KIND_WORD,

        /// <summary>A symbol that a die shows, without its quotes. For a blank face the text is empty.</summary>
        Symbol = (int)DICE_PIECE_KIND_SYMBOL,

        /// <summary>A face that a die showed. It has its value.</summary>
        Face = (int)DICE_PIECE_KIND_FACE,

        /// <summary>What a die, an entry, a variable, a name, a reader or a table's subject came to. It has its value.</summary>
        Value = (int)DICE_PIECE_KIND_VALUE,

        /// <summary>The result, if it is a number. It has its value, and ends the line.</summary>
        Total = (int)DICE_PIECE_KIND_TOTAL,

        /// <summary><c>r</c>, after a face that was rerolled.</summary>
        Rerolled = (int)DICE_PIECE_KIND_REROLLED,

        /// <summary><c>!</c>, after a face that exploded.</summary>
        Exploded = (int)DICE_PIECE_KIND_EXPLODED,

        /// <summary><c>^</c>, after a die that was thrown again.</summary>
        ThrownAgain = (int)DICE_PIECE_KIND_THROWN_AGAIN,

        /// <summary><c>*</c>, after a die or entry that is a success.</summary>
        Success = (int)DICE_PIECE_KIND_SUCCESS,

        /// <summary><c>f</c>, after a die or entry that is a failure.</summary>
        Failure = (int)DICE_PIECE_KIND_FAILURE,

        /// <summary><c>~</c>, before a die or entry that was dropped.</summary>
        DropStart = (int)DICE_PIECE_KIND_DROP_START,

        /// <summary><c>~</c>, after a die or entry that was dropped.</summary>
        DropEnd = (int)DICE_PIECE_KIND_DROP_END,

        /// <summary><c>yes</c>, after a condition that held.</summary>
        Yes = (int)DICE_PIECE_KIND_YES,

        /// <summary><c>no</c>, after a condition that did not hold.</summary>
        No = (int)DICE_PIECE_KIND_NO,

        /// <summary><c>and</c>.</summary>
        And = (int)DICE_PIECE_KIND_AND,

        /// <summary><c>or</c>.</summary>
        Or = (int)DICE_PIECE_KIND_OR,

        /// <summary><c>not</c>.</summary>
        Not = (int)DICE_PIECE_KIND_NOT,

        /// <summary><c>picks</c>, before the row that a <c>table</c> or <c>weighted</c> took.</summary>
        Picks = (int)DICE_PIECE_KIND_PICKS,

        /// <summary><c>row</c>, before the number of a row of a <c>weighted</c>.</summary>
        Row = (int)DICE_PIECE_KIND_ROW,

        /// <summary><c>else</c>, the last row of a <c>table</c>.</summary>
        Else = (int)DICE_PIECE_KIND_ELSE,

        /// <summary><c>repeat</c>, before how many times.</summary>
        Repeat = (int)DICE_PIECE_KIND_REPEAT,

        /// <summary><c>pass</c>, before the number of a pass.</summary>
        Pass = (int)DICE_PIECE_KIND_PASS,

        /// <summary><c>...</c>, in place of the passes that are left out.</summary>
        Omitted = (int)DICE_PIECE_KIND_OMITTED,
    }
}
