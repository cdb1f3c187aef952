//! Explains a rule that is written as another language would have it.

use alloc::format;

use crate::error::{Error, refusal};
use crate::span::Span;
use crate::syntax::ast::Node;
use crate::syntax::characters::{LINE_BREAK, plain};
use crate::syntax::cursor::{Cursor, KEYWORDS, joins_keyword};
use crate::syntax::hints::{is_no_name, up_to_end};
use crate::syntax::parse::{Commas, Opening, Parser};

const IF: &str = "write a choice as in `if d20 >= 11 then 2d6 else 0`";
const LET: &str = "name a roll as in `let @n = d20 in @n + @n`";
const LOOP: &str = "write a loop as in `let @n = 0 while @n < 10 do @n = @n + d6 in @n`";
pub(super) const TWO_COUNTS: &str = "add or subtract two counts of one pool, as in `let @p = 6d6 in count(@p == 1) + count(@p == 6)`";
const RANGE: &str = "for a whole number in a range, write it as in `between(40, 45)`; to pick a row, as in `weighted(3: \"common\", 1: \"rare\")`";
const POWER: &str = "there are no powers, so multiply, as in `@level*@level`, or work it out in the game and pass it as a variable";
const SPACE: &str = "put a space on each side of it";

/// Words of other languages and slips of the finger, with what to write here.
const WORDS: [(&str, &str); 18] = [
    ("than thn thne tehn hten", "write `then`"),
    ("els ele esle eles otherwise", "write `else`"),
    ("whlie wihle whil wile", "write `while`"),
    ("is equals eq", "to test for equality, write `==`"),
    ("elif elsif elseif", "write `else if`"),
    ("end endif fi done", "leave it out: an `if` ends with its `else`, and a loop with `in`"),
    ("var const def", LET),
    ("for until loop", LOOP),
    ("true false", "write 1 for true and 0 for false"),
    ("pick choose choice oneof", "write it as in `weighted(3: \"common\", 1: \"rare\")`"),
    ("random rand randi randint rnd range uniform", RANGE),
    ("percent prob probability odds", "write it as in `chance(25%)` or `chance(1 in 4)`"),
    ("draw shuffle sample", "for cards, with none twice, write it as in `deal(5, 4: 2..14)`"),
    ("pow power", POWER),
    (
        "sqrt log ln exp sin cos",
        "its result is no exact fraction, so work it out in the game and pass it as a variable",
    ),
    ("switch match case lookup", "write it as in `table(d6, 1..3: \"miss\", else: \"hit\")`"),
    (
        "sum total len size",
        "dice are added up already; to count some, write it as in `count(3d6 >= 4)`",
    ),
    ("nth best worst top", "write it as in `nth_highest(3d6, 2)` or `sum_highest(3d6, 2)`"),
];

impl Parser<'_> {
    /// What may be wrong where an operator or the end should be.
    #[cold]
    pub(crate) fn foreign_after_value(&self) -> Option<Error> {
        let (mut ahead, start) = (self.cursor, self.cursor.position());
        let signs = [
            ("&&", "write `and`"),
            ("||", "write `or`"),
            ("|", "write `or`"),
            ("?", IF),
            ("^", POWER),
        ];
        if let Some((sign, hint)) = signs.iter().find(|sign| ahead.eat_all(sign.0)) {
            let error = refusal!(Syntax, "`{sign}` is not part of the notation");
            return Some(error.at(ahead.since(start)).with_hint(hint));
        }
        let before = self.notation[..start].trim_end_matches([' ', '\t']);
        let ends_line = before.ends_with(|last| plain(last) == LINE_BREAK);
        let error = match self.cursor.keyword() {
            None if self.is_at_binding(self.cursor) && self.in_lines => {
                refusal!(Syntax, "a comma is missing before this name")
                    .with_hint("put commas between the names of one `let`")
            }
            None if self.scope.commas == Commas::Separate && self.is_at_row() => {
                refusal!(Syntax, "a comma is missing before this row").with_hint("put a comma after each row but the last")
            }
            None if self.cursor.peek() == Some(',') && self.scope.opening == Opening::Tested => {
                refusal!(Syntax, "a comma cannot stand in a condition").with_hint(IF)
            }
            None if matches!(self.cursor.peek(), Some(',' | 'f')) && self.scope.reader_sign.is_some() => {
                refusal!(Syntax, "`count` takes one comparison").with_hint(TWO_COUNTS)
            }
            None if self.atom_before(start).is_some_and(Node::is_name) && matches!(self.cursor.peek(), Some('k' | '!')) => {
                refusal!(Syntax, "a name is already rolled, so it takes no modifiers").with_hint(
                    "put them on its dice, or read its pool, as in `let @p = 4d6 in sum_highest(@p, 3)`",
                )
            }
            None if ends_line && self.cursor.is_at_die() => {
                refusal!(Syntax, "there is a line break before this die").with_hint(
                    "keep a count on one line with its `d`; to add the die, put `+` before it",
                )
            }
            None if self.cursor.peek() == Some(':') && self.scope.bracket_depth > 0 => {
                refusal!(Syntax, "a colon cannot stand here")
                    .with_hint("put a comma after the value that a table looks up, and between its rows")
            }
            None if self.cursor.is_at_die() && self.follows_a_call() => {
                refusal!(Syntax, "there is a space between this call and its die").with_hint(
                    "for a count, leave out the space; to add the die, put `+` before it",
                )
            }
            None => return self.foreign_word(start, false),
            Some("let") => refusal!(Syntax, "`let` cannot follow a value").with_hint(
                "one `let` binds several names, as in `let @a = d6, @b = d8 in @a * @b`",
            ),
            Some("not") => refusal!(Syntax, "`not` cannot follow a value")
                .with_hint("put it before the comparison, as in `not @n == 1`"),
            Some(keyword) => {
                refusal!(Syntax, "`{keyword}` cannot stand here").with_hint(form_of(keyword))
            }
        };
        Some(error.at(self.next_word()))
    }

    /// What may be wrong where a value should be.
    #[cold]
    pub(crate) fn foreign_for_value(&self) -> Option<Error> {
        let error = match (self.cursor.keyword(), self.cursor.peek()) {
            (Some(keyword @ ("let" | "if" | "not")), _) => {
                refusal!(Syntax, "`{keyword}` needs brackets around it here")
                    .with_hint("write it as in `1 + (if d6 > 3 then 2 else 0)`")
            }
            (Some(keyword), _) => refusal!(Syntax, "found `{keyword}` where a value should be")
                .with_hint(form_of(keyword)),
            (_, Some('!')) if matches!(self.cursor.after_next().peek(), Some('@' | '(')) => {
                refusal!(Syntax, "`!` explodes dice, and there are none before it")
                    .with_hint("write `not`")
            }
            (_, Some('\'' | '‘')) => {
                refusal!(Syntax, "a word needs double quotes").with_hint("write it as in `\"hit\"`")
            }
            (_, Some('<' | '=' | '>'))
                if self.notation[..self.cursor.position()].trim_end().ends_with('=') =>
            {
                refusal!(Syntax, "this is not a comparison")
                    .with_hint("the comparisons are `>`, `>=`, `<`, `<=`, `==` and `!=`")
            }
            (_, Some('#')) if self.cursor.rest().contains('\n') => {
                refusal!(Syntax, "a comment cannot come first")
                    .with_hint("move it after the first `let`, `if` or bracket, or to the end")
            }
            (_, None | Some(')' | ';' | ',')) if self.in_lines => {
                refusal!(Syntax, "a value is missing here")
                    .with_hint("write a number, a roll or a word, such as `0`, `2d6` or `\"miss\"`")
            }
            (_, Some('$')) => refusal!(Syntax, "`$` is not part of the notation")
                .with_hint("a name or variable starts with `@`"),
            _ => return self.foreign_word(self.cursor.position(), true),
        };
        Some(error.at(self.next_word()))
    }

    /// The word that has a letter at `position`.
    pub(crate) fn foreign_word(&self, position: usize, is_for_value: bool) -> Option<Error> {
        let span = self.word_at(position);
        let word = span.of(self.notation).to_ascii_lowercase();
        let mut after = self.cursor;
        while after.position() < span.end() {
            after.bump();
        }
        let is_call = after.after_spaces().peek() == Some('(');
        let is_rule = self.in_lines
            || self.has_construct
            || self.ast.nodes.iter().any(|node| node.as_rule().is_some());
        let known = WORDS.iter().find(|(words, _)| words.split(' ').any(|known| known == word));
        let hint = match (word.as_str(), known) {
            _ if span.end() <= position => return None,
            _ if is_for_value && self.names.iter().any(|name| name.text == span.of(self.notation)) => {
                format!("a name starts with `@`, so write `@{}`", span.of(self.notation))
            }
            ("roll", _) if is_call => "`roll` stands for a line of a roll list; elsewhere, write that roll out in brackets".into(),
            (word, _) if KEYWORDS.contains(&word) || matches!(word, "xif" | "xlet") => {
                let error = refusal!(Syntax, "the keyword `{}` runs into the text beside it", word.trim_start_matches('x'));
                return Some(error.at(span).with_hint(SPACE));
            }
            (_, Some((_, hint))) if is_rule || (is_for_value && (is_call || *hint == LET)) => (*hint).into(),
            _ if !is_rule || !is_for_value || is_call || after.rest().starts_with(joins_keyword) => return None,
            _ => {
                let word = span.of(self.notation);
                format!("for a word, write `\"{word}\"`; for a variable, write `@{word}`")
            }
        };
        let error =
            refusal!(Syntax, "the word `{}` is not notation", span.of(self.notation)).at(span);
        let error = error.with_hint(&hint);
        if hint != RANGE || !is_call {
            return Some(error);
        }
        let bounds = up_to_end(after.after_spaces().after_next().rest(), false);
        Some(error.offer(
            "for a whole number with both ends included, write",
            format_args!("between({bounds})"),
        ))
    }

    /// The error for a missing `keyword`.
    #[cold]
    pub(super) fn missing_keyword(&mut self, keyword: &str) -> Error {
        let (message, hint) = match keyword {
            "then" => ("this `if` needs a `then` after its condition", IF),
            "else" => {
                ("this `if` needs an `else`", "add the result for the other case, such as `else 0`")
            }
            "do" => ("this `while` needs a `do` after its condition", LOOP),
            _ => ("this `let` needs an `in`, followed by its result", LET),
        };
        let ahead = self.cursor.after_spaces();
        if ahead.peek() == Some(';')
            && keyword == "in"
            && self.is_at_binding(ahead.after_next().after_spaces())
        {
            return self.missing(
                "a `;` ends the roll, so this `let` cannot go on after it",
                "put commas between the names of one `let`",
            );
        }
        // The value that should follow the missing keyword may be on the next line.
        let begins_value =
            matches!(ahead.peek(), Some('0'..='9' | '@' | '"' | '{')) || ahead.is_at_die();
        let is_for_this = match ahead.keyword() {
            Some(found) => found != "let" && found != "not",
            None => begins_value && !self.is_at_binding(ahead),
        };
        if is_for_this || ahead.peek() == Some(':') {
            self.cursor = ahead;
            return refusal!(Syntax, "{message}").at(self.next_word()).with_hint(hint);
        }
        self.missing(message, hint)
    }

    /// The error for something missing. If other text follows, that text is reported instead.
    #[cold]
    pub(crate) fn missing(&mut self, message: &str, hint: &str) -> Error {
        self.cursor.skip_spaces();
        match self.cursor.peek() {
            None | Some(';' | '#' | ')' | '}' | ',' | ':') => {
                refusal!(Syntax, "{message}").at(self.cursor.next_span()).with_hint(hint)
            }
            Some(_) => self.unexpected_after_value(),
        }
    }

    #[cold]
    pub(super) fn missing_name(&self) -> Error {
        let (span, error) =
            (self.next_word(), refusal!(Syntax, "a name should follow, and it starts with `@`"));
        let name =
            self.cursor.rest().trim_start_matches('$').split(is_no_name).next().unwrap_or_default();
        match self.cursor.keyword() {
            Some(keyword @ ("in" | "while")) => {
                error.with_hint(format_args!("leave out the comma before `{keyword}`"))
            }
            Some(_) => error.with_hint(
                "put the choice after the `=`, as in `@hp = if d6 > 3 then @hp - 1 else @hp`",
            ),
            None if name.starts_with(|first: char| first.is_ascii_alphabetic())
                && !self.cursor.is_at_die() =>
            {
                error.with_hint(format_args!("write `@{name}`, here and wherever it is used"))
            }
            None => error.with_hint(LET),
        }
        .at(span)
    }

    #[cold]
    pub(super) fn missing_equals(&self, name: &str) -> Error {
        let ahead = self.cursor.after_spaces();
        let hint = match ahead.peek() {
            Some(sign @ ('+' | '-' | '*' | '/')) => {
                format!("write it out, as in `@{name} = @{name} {sign} 1`")
            }
            _ => format!("write it as in `@{name} = d20`"),
        };
        refusal!(Syntax, "a single `=` should follow this name")
            .at(ahead.next_span())
            .with_hint(hint)
    }

    fn is_at_binding(&self, mut ahead: Cursor<'_>) -> bool {
        ahead.eat_keyword("let");
        let is_name = ahead.eat('@');
        while ahead.eat_if(|next| !is_no_name(next)) {}
        is_name && ahead.after_spaces().is_at("=") && !ahead.after_spaces().is_at("==")
    }

    /// Whether a colon comes before any comma or bracket.
    fn is_at_row(&self) -> bool {
        let mut ahead = self.cursor;
        while ahead.peek().is_some_and(|next| !"(){},:".contains(next)) {
            ahead.skip_token();
        }
        ahead.peek() == Some(':') && ahead.position() > self.cursor.position()
    }

    fn follows_a_call(&self) -> bool {
        self.atom_before(self.cursor.position()).is_some_and(|atom| {
            let is_call = atom.span.of(self.notation).starts_with(char::is_alphabetic);
            is_call && atom.as_term().is_none()
        })
    }

    /// The letters that are next, or else the next character.
    fn next_word(&self) -> Span {
        let (start, letters) = (self.cursor.position(), self.word_at(self.cursor.position()));
        if letters.end() > start {
            Span::new(start, letters.end())
        } else {
            self.cursor.next_span()
        }
    }
}

/// The construct that a keyword belongs to.
fn form_of(keyword: &str) -> &'static str {
    match keyword {
        "while" | "do" => LOOP,
        "in" => LET,
        "and" | "or" => "put a whole comparison on each side, as in `@n == 19 or @n == 20`",
        _ => IF,
    }
}
