//! Explains a word that is not notation: another roller's modifier, a label or a variable.

use alloc::format;

use super::Parser;
use crate::error::{Error, refusal};
use crate::meaning::{Amount, Sides};
use crate::span::Span;
use crate::syntax::ast::Subject;
use crate::syntax::characters::plain;
use crate::syntax::cursor::Cursor;
use crate::syntax::hints::{digits, is_arithmetic, is_integer, is_no_name};

const SUCCESSES: &str = "to count successes, write it as in `5d10>=8`; Roll20's `cs` only marks criticals, so leave it out";
const FAILURES: &str = "to subtract failures from a count, write it as in `5d10>=8f1`";
const MODIFIER_PLACE: &str =
    "put a modifier before any bracket, label or arithmetic, as in `(4d6k3[fire])+2`";
const LABEL_PLACE: &str = "a `[label]` or `# comment` follows the roll";

/// Words that name one die: `drop the lowest`.
const ENDS: &str = "the high highest best low lowest worst one die";

const KEEPS: [(&str, &str); 2] =
    [("to keep the highest, write", "kh"), ("to keep the lowest, write", "kl")];
const DROPS: [(&str, &str); 2] =
    [("to drop the lowest, write", "dl"), ("to drop the highest, write", "dh")];
const CLAMPS: [(&str, &str); 2] =
    [("to raise each die, write", "min"), ("to cap each die, write", "max")];

const MEETS: &str = "to meet or beat a number, write";
/// Words for operators.
const SIGNS: [(&str, &str, &str); 7] = [
    ("plus", "to add, write", "+"),
    ("minus", "to subtract, write", "-"),
    ("times", "to multiply, write", "*"),
    ("divided", "to divide, write", "/"),
    ("vs", MEETS, ">="),
    ("versus", MEETS, ">="),
    ("against", MEETS, ">="),
];

impl Parser<'_> {
    /// The word that has a letter at `position`.
    #[cold]
    pub(super) fn free_word(&self, position: usize) -> Error {
        let mut span = self.word_at(position);
        let unread = Span::new(position, span.end());
        if ["cs", "cf"].iter().any(|word| unread.of(self.notation).eq_ignore_ascii_case(word)) {
            span = unread;
        }
        let (word, after) = (span.of(self.notation), &self.notation[span.end()..]);
        let before = self.quote(self.scope.start.min(span.start()), span.start());
        let error = refusal!(Syntax, "the word `{word}` is not notation").at(span);
        let follows_a_value = before.ends_with(|last| !"+-*/%&(<=>,".contains(plain(last)));
        let subtracted_from = before.strip_suffix(|last| plain(last) == '-').map(str::trim_end);
        let count = before.rsplit(|c| "+-*/%&<=> ".contains(plain(c))).next().unwrap_or_default();
        let is_like_a_die = word.chars().count() == 1
            && !digits(after).is_empty()
            && !after[digits(after).len()..].starts_with(['d', 'D'])
            && (is_integer(count) || !follows_a_value);
        let sign = SIGNS.iter().find(|sign| follows_a_value && sign.0.eq_ignore_ascii_case(word));
        if let Some((_, advice, sign)) = sign {
            return self.foreign_operator(error, span, advice, sign);
        }
        match (word.to_ascii_lowercase().as_str(), subtracted_from) {
            ("l", Some(dice)) => modify(error, dice, &DROPS[..1], after),
            ("h", Some(dice)) => modify(error, dice, &DROPS[1..], after),
            ("drop", _) => modify(error, before, &DROPS, after),
            ("keep" | "h" | "l" | "b", _) if follows_a_value => {
                modify(error, before, &KEEPS, after)
            }
            ("mi" | "ma", _) if follows_a_value => modify(error, before, &CLAMPS, after),
            ("cs", _) => self.foreign_count(
                error.with_hint(SUCCESSES),
                span,
                "Roll20's `cs` only marks criticals, which the breakdown does already, so write",
            ),
            ("cf", _) => self.foreign_count(
                error.with_hint(FAILURES),
                span,
                "Roll20's `cf` only marks fumbles, which the breakdown does already, so write",
            ),
            ("u" | "uo" | "unique", _) if follows_a_value => self.unique_dice(error, span),
            ("to", _) if follows_a_value && after.trim_start().starts_with(|next: char| next.is_numeric() || next == '@') => self.foreign_range(error, span.start(), after),
            ("df", _) => error.with_hint(FAILURES),
            ("xp" | "ep", _) => error.with_hint("to penetrate, write it as in `d6!p`"),
            ("adv" | "advantage", _) => error.with_hint("for advantage, write `2d20kh`"),
            ("dis" | "disadvantage", _) => error.with_hint("for disadvantage, write `2d20kl`"),
            ("chance" | "between" | "clamp" | "deal", _) if !follows_a_value => error.with_hint(
                "a function needs brackets, as in `chance(25%)`, `between(40, 45)`, `clamp(3d6, 5, 15)` or `deal(3, 1..8)`",
            ),
            ("floor" | "ceil" | "round" | "abs", _) => {
                error.offer("a function needs brackets, as in", format_args!("{word}(d6/2)"))
            }
            ("k" | "kh" | "kl" | "dl" | "dh" | "r" | "rr" | "ro" | "e" | "min" | "max", _)
                if !before.is_empty() =>
            {
                misplaced_modifier(span)
            }
            _ if is_like_a_die => {
                error.offer("for a die, write", format_args!("{count}d{}", digits(after)))
            }
            _ if follows_a_value => self.label_or_comment(error, before, span.start()),
            _ if after.trim_start().starts_with(|next| next == '(' || !is_no_name(next)) => {
                error.with_hint(LABEL_PLACE)
            }
            _ => {
                error.with_hint(LABEL_PLACE).offer("for a variable, write", format_args!("@{word}"))
            }
        }
    }

    /// `3d8u`, whose dice other rollers throw until they all differ.
    fn unique_dice(&self, error: Error, word: Span) -> Error {
        let error = error.with_hint("for numbers that all differ, write it as in `deal(3, 1..8)`");
        match self
            .atom_before(word.start())
            .and_then(|atom| atom.as_term())
            .map(|term| &term.subject)
        {
            Some(Subject::Dice {
                count: Amount::Literal(count),
                sides: Sides::Numbered(Amount::Literal(sides)),
                ..
            }) => error.offer(
                "for numbers that all differ, write",
                format_args!("deal({count}, 1..{sides})"),
            ),
            _ => error,
        }
    }

    /// `3d6 plus 2`, `d20+5 vs DC 15`
    fn foreign_operator(
        &self,
        error: Error,
        word: Span,
        advice: &'static str,
        sign: &str,
    ) -> Error {
        let (left, right) =
            (self.quote(self.scope.start, word.start()), self.quote_rest(word.end()));
        let right = right.trim_start_matches('.').trim_start();
        let filler = ["by ", "dc", "ac", "tn"]
            .iter()
            .find(|filler| right.to_ascii_lowercase().starts_with(**filler));
        let right = right[filler.map_or(0, |filler| filler.len())..].trim_start();
        // Straight after dice, a comparison would count them.
        let counts = sign == ">="
            && self.atom_before(word.start()).is_some_and(|atom| atom.as_term().is_some());
        let left = if counts { format!("({left})") } else { left.into() };
        error
            .with_hint(format_args!("{advice} `{sign}`"))
            .offer(advice, format_args!("{left}{sign}{right}"))
    }

    /// `5d10cs>7`. Foundry counts the dice that meet it, and Roll20 only marks them.
    fn foreign_count(&self, error: Error, word: Span, for_roll20: &'static str) -> Error {
        let atom = self.atom_before(word.start());
        let Some(term) = atom.and_then(|atom| atom.as_term()) else { return error };
        let Ok(mut ahead) = Cursor::new(self.quote_rest(word.end())) else { return error };
        let symbol = ahead.comparison().map_or("=", |comparison| comparison.symbol());
        let rest = ahead.after_spaces().rest();
        let tail = match rest.strip_prefix('@') {
            Some(name) => name.trim_start_matches(|next| !is_no_name(next)),
            None => &rest[digits(rest).len()..],
        };
        let number = &rest[..rest.len() - tail.len()];
        if number.is_empty() || term.count().is_some() {
            return error;
        }
        let (before, typed) =
            (self.quote(self.scope.start, term.start), self.typed(term, word.start()));
        let mut counted = typed.counting(&|_| true, &format!("{symbol}{number}"));
        if term.stands_alone && is_arithmetic(tail) {
            counted = format!("({counted})");
        }
        error
            .offer("to count those dice, write", format_args!("{before}{counted}{tail}"))
            .offer(for_roll20, format_args!("{before}{}{tail}", typed.with_only(&|_| true)))
    }

    fn label_or_comment(&self, error: Error, before: &str, start: usize) -> Error {
        let rest = &self.notation[start..];
        let end = rest.find(|next: char| !next.is_alphabetic() && next != ' ');
        let (words, after) = rest.split_at(end.unwrap_or(rest.len()));
        let error = error.with_hint(LABEL_PLACE);
        // `d6 or d8`
        if !words.ends_with(' ') && !digits(after).is_empty() {
            return error;
        }
        let words = words.trim_end();
        let error = error
            .offer("for a label, write", format_args!("{}[{words}]", self.quote_with_bonus(start)));
        match end {
            // A comment would swallow the rest of the roll.
            Some(_) => error,
            None => error.offer("for a comment, write", format_args!("{before} # {words}")),
        }
    }

    /// The run of letters around `position`. Modifiers may have taken the first of them.
    pub(super) fn word_at(&self, position: usize) -> Span {
        let (before, after) = self.notation.split_at(position);
        let start = before.trim_end_matches(char::is_alphabetic).len();
        Span::new(start, self.notation.len() - after.trim_start_matches(char::is_alphabetic).len())
    }
}

/// Offers `dice` with each modifier, and the number that follows the word or the words after it.
fn modify(error: Error, dice: &str, modifiers: &[(&'static str, &str)], after: &str) -> Error {
    let rest = after.trim_start_matches(|next: char| next.is_alphabetic() || next == ' ');
    let mut words = after[..after.len() - rest.len()].split_whitespace();
    let is_an_end = |word: &str| ENDS.split(' ').any(|end| end.eq_ignore_ascii_case(word));
    let number = match digits(rest) {
        "" if words.all(is_an_end) => "1",
        "" => return error.with_hint("write it with signs and digits, as in `4d6kh3`"),
        number => number,
    };
    // Without a space, it would join the name of a variable.
    let gap = if dice.trim_end_matches(|last| !is_no_name(last)).ends_with('@') { " " } else { "" };
    let error = error.with_hint(MODIFIER_PLACE);
    modifiers.iter().fold(error, |error, (advice, modifier)| {
        error.offer(advice, format_args!("{dice}{gap}{modifier}{number}"))
    })
}

pub(super) fn misplaced_modifier(here: Span) -> Error {
    refusal!(Syntax, "a modifier must follow its dice directly").at(here).with_hint(MODIFIER_PLACE)
}
