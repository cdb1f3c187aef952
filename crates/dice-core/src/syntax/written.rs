//! The terms of a line as they are written, which need no roll.

use alloc::vec::Vec;

use smol_str::SmolStr;

use super::Parsed;
use super::ast::{Kind, Rule, Subject};
use crate::meaning::Sides;
use crate::span::Span;

#[derive(Clone, Debug)]
pub(crate) struct Written {
    pub(crate) form: Form,
    /// Without its label.
    pub(crate) span: Span,
    pub(crate) label: Option<Span>,
    pub(crate) is_count: bool,
    /// The last node of its value.
    pub(crate) root: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    /// A number is `None` unless it is literal.
    Dice {
        count: Option<u64>,
        sides: Option<u32>,
        is_custom: bool,
    },
    Group,
    Chance,
    Between,
    /// A number is `None` unless it is literal.
    Deal {
        count: Option<u64>,
    },
    /// Anything else that has a label.
    Value,
    Binding(SmolStr),
}

impl Parsed {
    /// Each follows those inside it.
    pub(crate) fn written_terms(&self) -> Vec<Written> {
        let (nodes, mut terms) = (&self.ast.nodes, Vec::<Written>::new());
        for (index, node) in nodes.iter().enumerate() {
            let term =
                |form, span, root| Written { form, span, label: None, is_count: false, root };
            match &node.kind {
                Kind::Term(written) => {
                    let term = term(form(&written.subject), node.span, index);
                    terms.push(Written { is_count: written.count().is_some(), ..term });
                }
                Kind::Between => terms.push(term(Form::Between, node.span, index)),
                Kind::Rule(Rule::Chance(_)) => {
                    terms.push(Written { is_count: true, ..term(Form::Chance, node.span, index) })
                }
                Kind::Label { text, subject } => {
                    if nodes[index - 1].as_term().is_none() {
                        terms.push(term(Form::Value, *subject, index - 1));
                    }
                    terms.last_mut().into_iter().for_each(|term| term.label = Some(*text));
                }
                Kind::Rule(Rule::Bind { name, .. }) => {
                    terms.push(term(Form::Binding(name.text.clone()), node.span, index - 1));
                }
                _ => {}
            }
        }
        terms
    }
}

fn form(subject: &Subject) -> Form {
    let Subject::Dice { count, sides, .. } = subject else { return Form::Group };
    let count = count.literal().map(i64::unsigned_abs);
    if sides.deck().is_some() {
        return Form::Deal { count };
    }
    Form::Dice {
        count,
        // Only the `0d0` of a stat block is literal and no die.
        sides: sides.literal_die().map_or(Some(0), |die| die.map(|die| die.sides())),
        is_custom: matches!(sides, Sides::Listed(_)),
    }
}
