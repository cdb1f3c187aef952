//! Refuses a number, a word, a count or symbol dice where they cannot stand.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::sorts::{Sorts, Value};
use crate::error::{Result, refusal};
use crate::meaning::{Choice, Comparison, Condition, Key, Sort};
use crate::syntax::ast::Node;

impl Sorts<'_> {
    pub(super) fn check_keys(
        &self,
        choice: &Choice,
        subject: &Value,
        rows: &[&mut Value],
    ) -> Result<()> {
        for (key, row) in choice.keys.iter().zip(rows) {
            let error = match (key, subject.sort) {
                (Key::Word(word), Sort::Word) if !subject.words.contains(word) => refusal!(
                    OutOfRange,
                    "the value that this table looks up is never \"{}\"",
                    self.ast.words[usize::from(*word)]
                )
                .with_hint(self.possible_words(subject)),
                (Key::Range(None, None), _) | (Key::Word(_), Sort::Word) => continue,
                (_, Sort::Word) => {
                    refusal!(Syntax, "this table looks up a word, so each key must be a word")
                        .with_hint(self.possible_words(subject))
                }
                (Key::Word(_), _) => {
                    refusal!(Syntax, "this table looks up a number, so a key cannot be a word")
                        .with_hint(
                            "put the key first, as in `table(d6, 1..3: \"miss\", else: \"hit\")`",
                        )
                }
                _ => continue,
            };
            return Err(error.at(self.ast.nodes[row.node].whole));
        }
        Ok(())
    }

    pub(super) fn check_comparison(&self, a: &Value, test: Comparison, b: &Value) -> Result<()> {
        [a, b].into_iter().try_for_each(|side| self.check_has_a_value(side))?;
        let word = match (a.sort, b.sort) {
            (Sort::Number, Sort::Number) => return self.check_pool_is_not_counted(a, test, b),
            (Sort::Word, _) if a.lone_word.is_none() || b.sort != Sort::Word => a,
            _ => b,
        };
        let error = if a.sort != b.sort {
            refusal!(Syntax, "a word cannot be compared with a number")
        } else if !matches!(test, Comparison::Equal | Comparison::NotEqual) {
            return Err(
                refusal!(Syntax, "words have no order").with_hint("test them with `==` or `!=`")
            );
        } else if !a.shares_a_word(b) {
            refusal!(OutOfRange, "these can never be the same word")
        } else {
            return Ok(());
        };
        Err(error.with_hint(self.possible_words(word)))
    }

    pub(super) fn check_condition(&self, value: &Value) -> Result<()> {
        if value.is_condition {
            return Ok(());
        }
        let (node, text) = (&self.ast.nodes[value.node], self.text(value));
        let error =
            |cause: &str| refusal!(Ambiguous, "this is not a condition: {cause}").at(node.span);
        let last = node
            .modifiers()
            .last()
            .filter(|last| matches!(last.action.condition(), Some(Condition::Compare(..))));
        Err(match last {
            _ if value.sort != Sort::Number => self.check_has_a_value(value).err().unwrap_or_else(|| {
                let word = &self.ast.words[usize::from(value.words[0])];
                error("it is a word").with_hint(format_args!("compare it, as in `{text} == \"{word}\"`"))
            }),
            _ if value.is_count => error("it counts dice")
                .with_hint(format_args!("say how many are needed, as in `({text}) >= 1`; for a total, put the dice in brackets before the comparison")),
            Some(last) => {
                // A sign may be typed in its wide form, which has more bytes than its spelling.
                let typed = last.span.of(self.notation).char_indices().nth(last.spelling.len());
                let sign = last.span.start() + typed.unwrap_or_default().0;
                let (dice, test) = text.split_at(sign - node.span.start());
                error("its comparison belongs to a modifier")
                    .with_hint(format_args!("to test the total, write `({dice}){test}`"))
            }
            None if node.integer().is_some() => error("it is a number")
                .with_hint("put a whole comparison on each side of `and` or `or`, as in `@n == 19 or @n == 20`"),
            None => error("it compares nothing").with_hint(format_args!("compare it, as in `({text}) > 0`")),
        })
    }

    pub(super) fn check_state(&self, value: &Value) -> Result<()> {
        let error = if value.sort != Sort::Number {
            refusal!(Syntax, "a name bound before `while` must be a number")
                .with_hint("keep a number, and turn it into a word with a `table` after `in`")
        } else if value.has_labels
            || self.ast.nodes[value.first..=value.node].iter().any(Node::is_label)
        {
            refusal!(Syntax, "a name bound before `while` cannot have a label")
                .with_hint("label the name after `in`, as in `@total[fire]`")
        } else {
            return Ok(());
        };
        Err(error.at(self.span(value)))
    }

    pub(super) fn check_number(&self, value: &Value) -> Result<()> {
        match value.sort {
            Sort::Word => {
                Err(refusal!(Syntax, "a word cannot be used in arithmetic or given a label")
                    .at(self.span(value))
                    .with_hint("test it with `==`, or turn it into a number with a `table`"))
            }
            _ => self.check_has_a_value(value),
        }
    }

    pub(super) fn check_has_a_value(&self, value: &Value) -> Result<()> {
        if value.sort != Sort::Symbols {
            return Ok(());
        }
        let error = refusal!(Syntax, "symbol dice have no total, and do not mix with numbers");
        Err(error.at(self.span(value)).with_hint(self.how_to_count(value)))
    }

    pub(super) fn how_to_count(&self, symbols: &Value) -> String {
        let symbol =
            symbols.words.first().map_or("hit", |&word| &self.ast.words[usize::from(word)]);
        format!("count a symbol, as in `count({} == \"{symbol}\")`", self.text(symbols))
    }

    pub(super) fn possible_words(&self, value: &Value) -> String {
        let quoted = |&word: &u16| format!("\"{}\"", self.ast.words[usize::from(word)]);
        let words: Vec<_> = value.words.iter().take(8).map(quoted).collect();
        let more = if value.words.len() > words.len() { " and more" } else { "" };
        format!("words are compared as typed, and the possible ones are {}{more}", words.join(", "))
    }
}
