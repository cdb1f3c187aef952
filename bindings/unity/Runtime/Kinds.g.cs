// Generated from crates/dice-ffi by `cargo xtask generate`. Do not edit.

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
        /// <summary>The text is good notation, but more than a <c>DiceRoll</c> can hold.</summary>
        NotSimple = 3,
        /// <summary>A number is not allowed where it stands: a die of no sides, half a die, an empty range.</summary>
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
        /// <summary>The supplied faces ran out. The error says which die to throw next.</summary>
        FacesExhausted = 12,
        /// <summary>Supplied faces were left over.</summary>
        FacesLeftOver = 13,
        /// <summary>A source gave a face that the die does not have.</summary>
        InvalidFace = 14,
        /// <summary>A source of faces, or the system's entropy, failed.</summary>
        SourceFailed = 15,
        /// <summary>A saved generator or deck is damaged or of an unknown format.</summary>
        InvalidState = 16,
        /// <summary>Bytes are not text in a supported encoding.</summary>
        Encoding = 17,
        /// <summary>There is no such entry, table, item, variable, name or word.</summary>
        UnknownName = 18,
        /// <summary>A roll list has several entries of that name.</summary>
        AmbiguousName = 19,
        /// <summary>Computing the odds would pass the work limit. Simulate instead.</summary>
        TooComplex = 20,
    }

    /// <summary>What a <see cref="DiceTerm"/> is. Later releases may add kinds.</summary>
    public enum DiceTermKind
    {
        /// <summary>A pool of dice with its modifiers, such as <c>4d6k3</c>, or the die that <c>weighted</c> rolls.</summary>
        Dice = 1,
        /// <summary>A group with its modifiers, such as <c>{d6,d8}kh</c>.</summary>
        Group = 2,
        /// <summary>One entry of a group.</summary>
        Entry = 3,
        /// <summary>Anything else that has a label, such as <c>2[rage]</c>.</summary>
        Value = 4,
        /// <summary>A binding of a <c>let</c>, such as <c>@n = d20</c>.</summary>
        Binding = 5,
        /// <summary>A name or a variable where a rule uses it, such as <c>@ac</c>.</summary>
        Variable = 6,
        /// <summary>What an <c>if</c> or a loop tested, which is 1 or 0, or the subject of a <c>table</c>.</summary>
        Condition = 7,
        /// <summary>The branch or the row that was taken, such as <c>7..9: "weak hit"</c>.</summary>
        Branch = 8,
        /// <summary>One pass of a <c>repeat</c> or of a loop. A loop's pass has the subtotal 0.</summary>
        Pass = 9,
        /// <summary>A question about a pool, such as <c>count(@p &gt;= 5)</c>.</summary>
        Reader = 10,
        /// <summary><c>chance(25%)</c>, whose subtotal is 1 or 0. It has one die, which is a success or not.</summary>
        Chance = 11,
        /// <summary><c>between(40, 45)</c>. It has one die, whose face is from 1 and whose value is the subtotal.</summary>
        Between = 12,
        /// <summary><c>deal(5, 4: 2..14)</c>. Each card is a die, whose face is a place among the cards that were left, and whose value is the card's.</summary>
        Deal = 13,
    }

    /// <summary>What part a die played in a result. Later releases may add roles.</summary>
    public enum DiceRole
    {
        /// <summary>The die's value went into the total, through any arithmetic around it.</summary>
        Adds = 1,
        /// <summary>The die's value was taken from the total, as that of the <c>d4</c> in <c>d20-d4</c> is.</summary>
        Subtracts = 2,
        /// <summary>The die added 1 to the total, alone or with the other dice of its entry.</summary>
        CountsFor = 3,
        /// <summary>The die took 1 from the total in the same way.</summary>
        CountsAgainst = 4,
        /// <summary>The die settled something, such as a comparison, a row or a number of dice, and gave no value.</summary>
        Decides = 5,
        /// <summary>The die was dropped, or a count or a reader passed it over, or nothing used its name.</summary>
        Unused = 6,
    }

    /// <summary>What a <see cref="DicePiece"/> is. Later releases may add kinds, so show one that you do not know as its text.</summary>
    public enum DicePieceKind
    {
        /// <summary>One space.</summary>
        Space = 1,
        /// <summary>Between two steps: a line feed, and two spaces for each level. Its value is the level.</summary>
        LineBreak = 2,
        /// <summary>One bracket, comma, colon or question mark, or the <c>..</c> of a range.</summary>
        Punctuation = 3,
        /// <summary>The <c>@</c> of a variable or name, a quote of a word or symbol, or a square bracket of a label.</summary>
        Delimiter = 4,
        /// <summary>A sign, such as <c>+</c>, <c>&gt;=</c> or <c>=</c>.</summary>
        Operator = 5,
        /// <summary>The name of a function, such as <c>max</c> or <c>count</c>. If the function reads a pool, the value is what it read.</summary>
        Function = 6,
        /// <summary>A number as it was written, or that of a pass or row. It has its value.</summary>
        Number = 7,
        /// <summary>Dice without their modifiers, such as <c>4d6</c>. Its value is the term's subtotal, if that is a number.</summary>
        Dice = 8,
        /// <summary>One modifier, such as <c>kh3</c> or <c>&gt;=5</c>.</summary>
        Modifier = 9,
        /// <summary>A variable, without its <c>@</c>. It has its value.</summary>
        Variable = 10,
        /// <summary>A name that <c>let</c> binds, without its <c>@</c>. It has its value, if that is a number and not a pool.</summary>
        Name = 11,
        /// <summary>A label, without its brackets.</summary>
        Label = 12,
        /// <summary>A word, without its quotes.</summary>
        Word = 13,
        /// <summary>A symbol that a die shows, without its quotes. For a blank face the text is empty.</summary>
        Symbol = 14,
        /// <summary>A face that a die showed. It has its value.</summary>
        Face = 15,
        /// <summary>What a die, an entry, a variable, a name, a reader or a table's subject came to. It has its value.</summary>
        Value = 16,
        /// <summary>The result, if it is a number. It has its value, and ends the line.</summary>
        Total = 17,
        /// <summary><c>r</c>, after a face that was rerolled.</summary>
        Rerolled = 18,
        /// <summary><c>!</c>, after a face that exploded.</summary>
        Exploded = 19,
        /// <summary><c>^</c>, after a die that was thrown again.</summary>
        ThrownAgain = 20,
        /// <summary><c>*</c>, after a die or entry that is a success.</summary>
        Success = 21,
        /// <summary><c>f</c>, after a die or entry that is a failure.</summary>
        Failure = 22,
        /// <summary><c>~</c>, before a die or entry that was dropped.</summary>
        DropStart = 23,
        /// <summary><c>~</c>, after a die or entry that was dropped.</summary>
        DropEnd = 24,
        /// <summary><c>yes</c>, after a condition that held.</summary>
        Yes = 25,
        /// <summary><c>no</c>, after a condition that did not hold.</summary>
        No = 26,
        /// <summary><c>and</c>.</summary>
        And = 27,
        /// <summary><c>or</c>.</summary>
        Or = 28,
        /// <summary><c>not</c>.</summary>
        Not = 29,
        /// <summary><c>picks</c>, before the row that a <c>table</c> or <c>weighted</c> took.</summary>
        Picks = 30,
        /// <summary><c>row</c>, before the number of a row of a <c>weighted</c>.</summary>
        Row = 31,
        /// <summary><c>else</c>, the last row of a <c>table</c>.</summary>
        Else = 32,
        /// <summary><c>repeat</c>, before how many times.</summary>
        Repeat = 33,
        /// <summary><c>pass</c>, before the number of a pass.</summary>
        Pass = 34,
        /// <summary><c>...</c>, in place of the passes that are left out.</summary>
        Omitted = 35,
        /// <summary><c>in</c>, between the two numbers of a <c>chance</c>.</summary>
        In = 36,
    }

    /// <summary>What a <see cref="DiceNote"/> warns of. Later releases may add kinds.</summary>
    public enum DiceNoteKind
    {
        /// <summary>A count is an error for some values of its numbers: <c>7d10&gt;=@tn</c>.</summary>
        CountCanFail = 2,
        /// <summary>One die has many sides, where games roll a die for each digit: <c>d66</c>.</summary>
        DigitDice = 3,
        /// <summary>An <c>x</c> explodes, and looks like a multiplication: <c>3d6x5</c>.</summary>
        XExplodes = 4,
        /// <summary>Every roll of the line is an error, whatever its faces, variables and limits: <c>d6/0</c>.</summary>
        NeverRolls = 8,
        /// <summary>Every roll of the line draws more faces than the default limit allows: <c>200000d6</c>.</summary>
        PastDrawLimit = 9,
    }
}
