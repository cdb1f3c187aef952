//! Turns a syntax tree into a program. Spelling is left behind, and what is literal is settled.
//!
//! Each node becomes one operation. For a rule, `sorts` first checks what its value is, and `jumps`
//! links it to the other parts of its construct.

mod jumps;
mod misfits;
mod pools;
mod sorts;

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::ast::{self, Ast, Kind, Node, Rule, Subject};
use super::line::operations_in;
use super::two_meanings;
use crate::error::Result;
use crate::program::{
    Block, Dice, Group, Item, Modifier, Op, Operation, Postfix, Program, Read, Variable,
};
use crate::total::Total;
use jumps::Jumps;
use sorts::{Sorts, Value};

/// The tree may end in nodes that belong to no item yet. Their terms are checked too.
pub(super) fn lower(notation: &str, ast: &Ast) -> Result<Program> {
    let mut program = Program { local_count: ast.name_count.into(), ..Program::default() };
    for item in &ast.items {
        let item = lower_item(notation, ast, item, &mut program)?;
        program.items.push(item);
    }
    for node in &ast.nodes[ast.items.last().map_or(0, |item| item.nodes.end)..] {
        node.as_term().map(term).transpose().map_err(|error| error.at(node.span))?;
    }
    program.words = ast.words.clone();
    program.finish();
    Ok(program)
}

fn lower_item(notation: &str, ast: &Ast, item: &ast::Item, program: &mut Program) -> Result<Item> {
    let (mut operations, mut height) = (Vec::with_capacity(item.nodes.len()), 0);
    let (mut sorts, mut jumps) = (Sorts::new(notation, ast), Jumps::default());
    for index in item.nodes.clone() {
        let node = &ast.nodes[index];
        // No node is shorter than half a byte, so the limit on notation keeps these within 16 bits.
        let (operand_count, cost) = (operands_as_run(node) as u16, cost(node) as u16);
        let place = height - operand_count;
        height = place + 1;
        program.stack_height = program.stack_height.max(height.into());
        let op = match &node.kind {
            Kind::Rule(rule) => {
                if let Rule::Bind { name, .. } = rule
                    && !program.names.contains(&name.text)
                {
                    program.names.push(name.text.clone());
                }
                let value = sorts.add(index)?;
                match rule_op(rule, value, item.nodes.start, &mut operations, program) {
                    Some(op) => op,
                    None => {
                        let control = jumps.link(rule, value, place, &mut operations, program);
                        height = height.min(jumps.height_after(&control));
                        Op::Control(control)
                    }
                }
            }
            _ => {
                let op = op(node, &ast.nodes[..index], &mut program.variables)?;
                item.is_rule.then(|| sorts.add(index)).transpose()?;
                op
            }
        };
        let (node, span) = (index as u16, node.span);
        operations.push(Operation { op, operand_count, node, place, cost, entry: 0, span });
    }
    let results = program.result_count..program.result_count + item.repeat;
    program.result_count = results.end;
    program.has_rules |= item.is_rule;
    let (words, names) = if item.is_rule { sorts.finish()? } else { Default::default() };
    if !words.is_empty() {
        program.word_results.push((results.clone(), words));
    }
    let (block, span, is_rule) = (Block(operations.into()), item.span, item.is_rule);
    Ok(Item { results, block, span, is_rule, names, exit: 0 })
}

/// A construct's parts are not on the stack together, since each has done its work when it ends.
fn operands_as_run(node: &Node) -> usize {
    match node.as_rule() {
        Some(Rule::If(_) | Rule::Pass(_)) => 1,
        Some(Rule::Let(_)) => 2,
        Some(Rule::Choice(choice)) => 1 + usize::from(choice.worked_out),
        _ => node.operand_count(),
    }
}

fn cost(node: &Node) -> usize {
    match node.as_rule() {
        None => operations_in(node),
        Some(Rule::Choice(choice)) => choice.keys.len(),
        Some(Rule::Word(_) | Rule::Name(_) | Rule::Not | Rule::Gate(_) | Rule::Read { .. }) => 1,
        Some(_) => 0,
    }
}

fn op(node: &Node, before: &[Node], variables: &mut Vec<Variable>) -> Result<Op> {
    Ok(match &node.kind {
        Kind::Number(number) => Op::Number(*number),
        Kind::Variable(name) => {
            let slot = variables.iter().take_while(|known| known.name != *name).count();
            if slot == variables.len() {
                variables.push(Variable { name: name.clone(), first_use: node.span });
            }
            Op::Variable(slot)
        }
        Kind::Unary(unary) => Op::Unary(*unary),
        Kind::Binary(binary) => Op::Binary(*binary),
        Kind::Extreme(end, _) => Op::Extreme(*end),
        Kind::Label { text, subject } => {
            let names_a_term = before.last().and_then(Node::as_term).is_some();
            Op::Label { text: *text, value: Some(*subject).filter(|_| !names_a_term) }
        }
        Kind::Term(written) => term(written).map_err(|error| error.at(node.span))?,
        Kind::Rule(_) => unreachable!("a rule has a lowering of its own"),
    })
}

/// The operation of a rule's node, unless that is a control. The item begins with the node `first`.
fn rule_op(
    rule: &Rule,
    value: &Value,
    first: usize,
    earlier: &mut [Operation],
    program: &mut Program,
) -> Option<Op> {
    Some(match rule {
        Rule::Word(word) => Op::Number(i64::from(*word).into()),
        Rule::Name(name) => Op::Name { local: name.local, sort: value.sort },
        Rule::Not => Op::Not,
        Rule::Read { reader, .. } => {
            // The reader has no use for their totals, and the breakdown should not show them.
            for &name in &value.read.names {
                earlier[usize::from(name) - first].op = Op::Number(Total::ZERO);
            }
            let terms = value.read.terms.iter().map(|&node| {
                let pooled = match &mut earlier[usize::from(node) - first].op {
                    Op::Dice(dice) => {
                        dice.quick = None;
                        &mut dice.pooled
                    }
                    Op::Group(group) => &mut group.pooled,
                    _ => unreachable!("a pool is made of terms"),
                };
                *pooled.get_or_insert_with(|| program.add_locals(2))
            });
            let labels = value.read.labels.iter().filter(|_| !reader.counts_dice());
            let labels = labels.map(|&(label, terms)| (label, terms == value.read.terms.len()));
            let read = Read { reader: *reader, terms: terms.collect(), labels: labels.collect() };
            program.has_pools = true;
            Op::Read(Box::new(read))
        }
        _ => return None,
    })
}

fn term(term: &ast::Term) -> Result<Op> {
    let modifiers = term.modifiers.iter().map(|ast::Modifier { action, span, .. }| Modifier {
        action: action.clone(),
        check: two_meanings::check_for(action, term),
        span: *span,
    });
    Ok(match &term.subject {
        Subject::Dice { count, sides, .. } => {
            Op::Dice(Box::new(Dice::new(*count, sides.clone(), modifiers.collect())?))
        }
        Subject::Group { entries } => {
            Op::Group(Box::new(Group::new(entries[..].into(), modifiers.collect())?))
        }
    })
}
