//! A roll that is written out inside another, and what could change its meaning there.

use alloc::string::String;
use alloc::vec::Vec;

use smol_str::SmolStr;

use super::references::skip_comment;
use crate::meaning::Op;
use crate::sorting::sorted;
use crate::span::Span;
use crate::syntax::ast::Rule;
use crate::syntax::characters::{LINE_BREAK, is_blank, plain};
use crate::syntax::cursor::{Cursor, joins_keyword};
use crate::syntax::{Parsed, parse};

/// What a reference to a line stands for.
pub(crate) struct Operand {
    pub(crate) text: String,
    /// Each use of a variable in the text, from the left.
    pub(crate) uses: Vec<Use>,
    /// The variables, sorted.
    pub(crate) variables: Vec<SmolStr>,
}

pub(crate) struct Use {
    pub(crate) variable: SmolStr,
    pub(crate) span: Span,
    /// It is a whole condition, which a variable may be but a number may not.
    pub(crate) is_condition: bool,
}

impl Operand {
    /// `notation` is good, has one result and has these variables.
    pub(crate) fn new<'a>(notation: &str, variables: impl Iterator<Item = &'a str>) -> Self {
        let mut text = in_brackets(notation);
        let variables = sorted(variables.map(SmolStr::from), Ord::cmp);
        // Any fault is reported when the whole roll is parsed.
        let mut parsed = (!variables.is_empty()).then(|| Parsed::in_doubt(&text).ok()).flatten();
        if let Some(bracketed) = parsed.as_ref().and_then(with_compared_dice_in_brackets) {
            (parsed, text) = (Parsed::in_doubt(&bracketed).ok(), bracketed);
        }
        let uses = parsed.iter().flat_map(|Parsed { tree, .. }| {
            tree.nodes.iter().filter_map(|node| {
                let &Op::Variable(slot) = node.op()? else { return None };
                let (variable, is_condition) =
                    (tree.variables[slot].name.clone(), node.part.is_condition());
                Some(Use { variable, span: node.span, is_condition })
            })
        });
        Self { uses: uses.collect(), text, variables }
    }
}

/// `(d100) <= @aim*2`, which stays a comparison when an argument takes the place of its variable.
fn with_compared_dice_in_brackets(parsed: &Parsed) -> Option<String> {
    let dice = (0..parsed.ast.nodes.len()).filter(|&id| parsed.is_bare_compared_die(id));
    let marks =
        dice.map(|id| parsed.tree[id].span).flat_map(|die| [(die.start(), '('), (die.end(), ')')]);
    let marks = Some(sorted(marks, |a, b| b.cmp(a))).filter(|marks| !marks.is_empty())?;
    let mut text = String::from(parsed.text.as_str());
    marks.into_iter().for_each(|(at, mark)| text.insert(at, mark));
    Some(text)
}

/// The notation in brackets and without what they cannot hold: its comments, a `1x` before it and a
/// `;` after it.
fn in_brackets(notation: &str) -> String {
    let mut operand = String::from("(");
    if let Ok(mut cursor) = Cursor::new(notation).map(Cursor::after_repeat) {
        while let Some(next) = cursor.peek().filter(|&next| next != ';') {
            let start = cursor.position();
            if next == '#' {
                skip_comment(&mut cursor);
            } else {
                cursor.skip_token();
                operand += cursor.since(start).of(notation);
            }
        }
    }
    operand.truncate(operand.trim_end_matches(is_blank).len());
    operand + ")"
}

/// Each use of a name, with the byte at which the binding that it reads begins.
pub(crate) fn uses_of_names(notation: &str) -> Vec<(Span, usize)> {
    // Any fault is reported when the whole roll is parsed.
    let (ast, _) = parse(notation);
    let mut bindings = alloc::vec![None; ast.name_count.into()];
    let uses = ast.nodes.iter().filter_map(|node| match node.as_rule()? {
        Rule::Bind { name, .. } => {
            bindings[usize::from(name.local)].get_or_insert(node.span.start());
            None
        }
        Rule::Name(name) => Some((node.span, bindings[usize::from(name.local)]?)),
        _ => None,
    });
    uses.collect()
}

/// A count of dice that would test their total instead, at the start of a condition.
pub(crate) struct ExposedCount {
    pub(crate) span: Span,
    /// It counts a single die, so it may be a condition by itself.
    pub(crate) is_condition: bool,
}

/// The count that `operand` begins with, if it would be read in another way after the text `before`.
pub(crate) fn exposed_count(before: &str, operand: &str) -> Option<ExposedCount> {
    let mut cursor = Cursor::new(operand).ok().filter(|_| opens_condition(before))?;
    cursor.spans_lines = true;
    while cursor.eat('(') || cursor.skip_spaces() {}
    parse(operand).0.nodes.iter().rev().find_map(|node| {
        let term = node.as_term().filter(|term| term.start <= cursor.position())?;
        let (is_condition, count) = (node.counts_one_die(), term.count()?);
        let reads_alike = is_condition && count.span.end() == node.span.end();
        (!reads_alike).then_some(ExposedCount { span: node.span, is_condition })
    })
}

/// Whether the text ends in a keyword that a condition follows, and then only in opening brackets.
fn opens_condition(mut text: &str) -> bool {
    loop {
        text = text.trim_end_matches(|last| matches!(plain(last), '(' | ' '));
        let Some(above) = text.strip_suffix(|last| plain(last) == LINE_BREAK) else { break };
        text = without_last_comment(above);
    }
    let word = &text[text.trim_end_matches(joins_keyword).len()..];
    let keyword = Cursor::new(word).ok().and_then(|cursor| cursor.keyword());
    matches!(keyword, Some("if" | "while" | "and" | "or" | "not"))
}

fn without_last_comment(text: &str) -> &str {
    let start = text.trim_end_matches(|last| plain(last) != LINE_BREAK).len();
    let Ok(mut cursor) = Cursor::new(&text[start..]) else { return text };
    while cursor.peek().is_some_and(|next| next != '#') {
        cursor.skip_token();
    }
    &text[..start + cursor.position()]
}
